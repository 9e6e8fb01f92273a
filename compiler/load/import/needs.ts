import type { Declaration, Reference } from "../../source/references.js";
import type { SourceFile, Span } from "../../source/span.js";
import { child, entriesOf, locator } from "../../source/tree.js";
import type { Entry, Mapping, Node, Scalar } from "../../source/tree.js";
import { itemsOf } from "../edit-tree.js";

/** The sections whose things can be borrowed, in the order in which a ruleset is written. */
export const BORROWED = [
  "measures",
  "enums",
  "constants",
  "records",
  "tables",
  "rules",
  "requires",
];

/** One entry of such a section. */
export interface Thing extends Entry {
  readonly section: string;
}

/** A word that refers to a thing, or to one of its values or presets. */
export interface Use {
  readonly thing: Thing;
  /** Where the word starts in its scalar, if it is the thing's own name. */
  readonly at?: number;
  /** Prose that only points at a thing, in backticks, does not need it. */
  readonly needed: boolean;
}

const PATH = new RegExp(`\\b(${BORROWED.join("|")})\\.(\\w+)`, "gi");

export function scalarsIn(node: Node): Scalar[] {
  if (node.kind === "scalar") return [node];
  return node.kind === "list"
    ? node.items.flatMap(scalarsIn)
    : entriesOf(node).flatMap(({ key, value }) => [key, ...scalarsIn(value)]);
}

/** What refers to what in a ruleset that lends. The checker resolved the names, so none is guessed. */
export class Needs {
  readonly things: readonly Thing[];
  readonly #byPath = new Map<string, Thing>();
  readonly #resolved = new Map<SourceFile, { span: Span; name: string; thing: Thing }[]>();
  /** The scalars that hold paths: `tells_of` and `leaves_out`. */
  readonly #paths = new Set<Node>();

  constructor(root: Mapping, references: readonly Reference[]) {
    this.things = BORROWED.flatMap((section) =>
      entriesOf(child(root, section)).map((entry) => ({ ...entry, section })),
    );
    const owners = new Map<Span, Thing>();
    for (const thing of this.things) {
      const { section, key, value } = thing;
      this.#byPath.set(`${section}.${key.text}`, thing);
      const choices =
        section === "enums"
          ? scalarsIn(value)
          : entriesOf(child(value, "presets")).map((each) => each.key);
      for (const { span } of [key, ...choices]) owners.set(span, thing);
      this.#notePaths(value);
    }
    for (const { declaration, span } of references) {
      const thing = owners.get(declaration.span);
      const inFile = this.#resolved.get(span.file) ?? [];
      if (thing)
        inFile.push({ span, thing, name: isItself(declaration, thing) ? declaration.name : "" });
      this.#resolved.set(span.file, inFile);
    }
  }

  #notePaths(node: Node): void {
    for (const { key, value } of entriesOf(node)) {
      if (key.text === "tells_of" || key.text === "leaves_out")
        for (const item of itemsOf(value)) this.#paths.add(item);
      else this.#notePaths(value);
    }
  }

  /** The things that a bare name or a path such as `tables.wind` may mean. */
  named(typed: string): Thing[] {
    return ["", ...BORROWED.map((section) => `${section}.`)].flatMap(
      (start) => this.#byPath.get(start + typed) ?? [],
    );
  }

  usesIn(scalar: Scalar): Use[] {
    const { text, span } = scalar;
    const placeOf = locator(scalar);
    const holds = (outer: Span, { start, end }: Span): boolean =>
      outer.start <= start && end <= outer.end;
    const uses: Use[] = [];
    for (const { span: used, name, thing } of this.#resolved.get(span.file) ?? []) {
      if (!holds(span, used)) continue;
      const words = name === "" ? [] : [...text.matchAll(/\w+/g)];
      const word = words.findLast(
        ({ 0: typed, index }) =>
          typed.toLowerCase() === name && holds(used, placeOf(index, index + typed.length)),
      );
      uses.push({ thing, at: word?.index, needed: true });
    }
    // The checker records no use for a path into a thing, or for a name in a ruling's advice.
    const spots = this.#paths.has(scalar) ? /^.*/g : /\{\{\s*[\w.]+\s*\}\}|`[\w.]+`/g;
    for (const { 0: spot, index } of text.matchAll(spots)) {
      const needed = !spot.startsWith("`");
      const [path] = spot.matchAll(PATH);
      const [thing] = path
        ? this.named(path[0].toLowerCase())
        : needed
          ? []
          : this.named(spot.slice(1, -1));
      const at = index + (path ? path.index + path[0].indexOf(".") + 1 : 1);
      if (thing) uses.push({ thing, at, needed });
    }
    return uses;
  }

  /** These things and all that they need, in the order written. */
  closure(taken: readonly Thing[]): Thing[] {
    const all = new Set(taken);
    const shared = this.things.filter(({ section }) => section === "requires");
    // A set visits what is added to it meanwhile.
    for (const thing of all) {
      const { section, value } = thing;
      // A shared requirement comes with any rule that it lists, and brings none of the others.
      const listed = new Set(section === "requires" ? itemsOf(child(value, "rules")) : []);
      for (const scalar of scalarsIn(value).filter((each) => !listed.has(each)))
        for (const use of this.usesIn(scalar)) if (use.needed) all.add(use.thing);
      for (const word of unitsIn(value))
        for (const measure of this.named(`measures.${word}`)) all.add(measure);
      for (const requirement of section === "rules" ? shared : [])
        if (isHeldTo(thing, requirement)) all.add(requirement);
    }
    return this.things.filter((thing) => all.has(thing));
  }
}

/** What the checker makes of a rule, such as its `outcome`, shares the rule's place. */
function isItself({ name, span }: Declaration, { key }: Thing): boolean {
  return span === key.span && name === key.text;
}

/** The words of each `unit`, since a unit may go by the name of its measure. */
function unitsIn(node: Node): string[] {
  return entriesOf(node).flatMap(({ key, value }) =>
    key.text === "unit" && value.kind === "scalar"
      ? (value.text.match(/\w+/g) ?? [])
      : unitsIn(value),
  );
}

/** Whether a shared requirement lists a rule, and the rule has none of its own by that name. */
export function isHeldTo(rule: Thing, { key, value }: Thing): boolean {
  return (
    itemsOf(child(value, "rules")).some(
      (item) => item.kind === "scalar" && item.text === rule.key.text,
    ) && !child(child(rule.value, "requires"), key.text)
  );
}
