import { PLAIN, unitProduct, type BaseUnit, type Unit } from "../model/unit.js";
import type { SourceFile } from "../source/span.js";
import { entriesOf, scalarAt, type Node, type Scalar } from "../source/tree.js";

/** Splits a rate, and keeps the dividers at the odd indexes. */
const PER = /((?:^|\s+)per\s+|\s*\/\s*)/;

/** One key for `hex`, `Hexes` and `hexes.`. */
function keyOf(spelling: string): string {
  const word = spelling.trim().toLowerCase().replace(/\.$/, "");
  return word.length > 2 ? word.replace(/e?s?$/, "") : word;
}

const DATA = new Set(["examples", "presets", "rows"]);

/** Each unit that is written within a node, as it is spelt and in the order written. */
export function spellingsIn(node: Node, found = new Set<string>()): Set<string> {
  for (const [name, { value }] of node.kind === "map" ? node.entries : []) {
    if (value.kind === "map" && !DATA.has(name)) spellingsIn(value, found);
    else if (value.kind === "scalar" && name === "unit") found.add(value.text.trimEnd());
  }
  return found;
}

/** The units of one ruleset, by every way in which it spells them. */
export class UnitNames {
  readonly #bases = new Map<string, BaseUnit>();
  readonly #units = new Map<string, Unit>();
  /** The file in which a house rule gave a measure's unit its present name. */
  readonly #renamedIn = new Map<BaseUnit, SourceFile>();
  #spellings?: () => Iterable<string>;

  /** A measure's unit also goes by the measure's name, and by what it was before a house rule. */
  constructor(measures: Node | undefined, spellings: () => Iterable<string>) {
    const declared = entriesOf(measures).flatMap(({ key, value, was }) => {
      const unit = scalarAt(value, "unit");
      const before =
        scalarAt(was, "unit") ??
        (value.kind === "map" ? value.entries.get("unit")?.was : undefined);
      const old = before?.kind === "scalar" && before.text !== unit?.text ? before.text : undefined;
      return unit && !PER.test(unit.text)
        ? [{ measure: key.text, word: key.text.slice(key.span.file.prefix?.length), unit, old }]
        : [];
    });
    // Renamed ones go first, so that another measure with the old spelling follows them.
    for (const { measure, word, unit, old } of declared.toSorted(
      (a, b) => Number(!a.old) - Number(!b.old),
    )) {
      const base = this.#base(
        [...unit.text.split("|"), ...(old?.split("|") ?? [])],
        unit.text,
        measure,
      );
      // An imported measure is still spelt by its old name in what came with it.
      for (const spelt of [keyOf(measure), keyOf(word)])
        if (!this.#bases.has(spelt)) this.#bases.set(spelt, base);
      if (old) this.#renamedIn.set(base, unit.span.file);
    }
    this.#spellings = spellings;
  }

  #base(spellings: readonly string[], name: string, measure?: string): BaseUnit {
    const keys = spellings.map(keyOf);
    if (keys.some((key) => !this.#bases.has(key))) this.#readAllSpellings();
    const base = keys.map((key) => this.#bases.get(key)).find(Boolean) ?? { name, measure };
    for (const key of keys) if (!this.#bases.has(key)) this.#bases.set(key, base);
    return base;
  }

  /**
   * A unit that is no measure's goes by its first spelling outside a rate, whichever rule is checked
   * first. A rate gives only the singular.
   */
  #readAllSpellings(): void {
    const spellings = [...(this.#spellings?.() ?? [])];
    this.#spellings = undefined;
    for (const text of spellings.toSorted((a, b) => Number(PER.test(a)) - Number(PER.test(b))))
      this.read(text);
  }

  /** What a `unit` means: `ft`, `hex|hexes`, `ft per round` or `ft/round`. */
  read(text: string): Unit {
    const unit = this.#units.get(text) ?? this.#parse(text);
    this.#units.set(text, unit);
    return unit;
  }

  #parse(text: string): Unit {
    const [above = "", ...below] = text
      .replace(/.*\|(?=.*(\sper\s|\/))/, "")
      .split(PER)
      .filter((_, index) => index % 2 === 0);
    // A multiplier is printed with a sign, but is a plain number.
    const simple = (name: string): Unit =>
      /^[×x]?$/.test(name.trim())
        ? PLAIN
        : { powers: new Map([[this.#base(name.split("|"), name), 1]]) };
    return below.reduce((unit, name) => unitProduct(unit, simple(name), -1), simple(above));
  }

  /** How a `unit` is printed: as typed, but for a measure's unit that a house rule has renamed. */
  printed({ text: typed, span }: Scalar): string {
    const text = typed.trimEnd();
    if (this.#renamedIn.size === 0) return text;
    const renamed = (spelling: string): string | undefined => {
      const base = this.#bases.get(keyOf(spelling));
      const file = base && this.#renamedIn.get(base);
      return file && file !== span.file ? base?.name : undefined;
    };
    if (!PER.test(text)) return text.split("|").map(renamed).find(Boolean) ?? text;
    const inRate = (part: string, index: number): string =>
      (index % 2 === 0 &&
        renamed(part)
          ?.split("|")
          .at(index === 0 ? -1 : 0)) ||
      part;
    return text
      .split("|")
      .map((form) => form.split(PER).map(inRate).join(""))
      .join("|");
  }
}
