import { capitalised, labelFromName } from "../../model/names.js";
import type { SourceFile, Span } from "../../source/span.js";
import { child, entriesOf, locator } from "../../source/tree.js";
import type { Entry, Node, Scalar } from "../../source/tree.js";
import { itemsOf, mappingOf, scalarOf } from "../edit-tree.js";
import { longForm } from "../house/forms.js";
import { isHeldTo, type Needs, type Thing } from "./needs.js";

/** Prose that names a diagram or a scene, neither of which can be borrowed. */
const NAMES_WHAT_STAYS = /\{\{\s*(diagrams|scenes)\./i;

/** Copies borrowed things under a prefix. The copies point into the lender's text, for messages. */
export class Renamer {
  /** Each file as this import sees it, so that a copy is never taken for its original. */
  readonly files = new Map<SourceFile, SourceFile>();
  readonly #things: ReadonlySet<Thing>;

  constructor(
    private readonly prefix: string,
    things: readonly Thing[],
    private readonly needs: Needs,
    private readonly isStale: (prose: Node) => boolean,
  ) {
    this.#things = new Set(things);
  }

  entryOf(thing: Thing): Entry {
    const { section, key } = thing;
    const written =
      section === "measures" ? thing.value : longForm(thing.value, [section, key.text]);
    const parts = entriesOf(written).map((part) =>
      section === "requires" && part.key.text === "rules" ? this.#listing(thing, part) : part,
    );
    // The prefix is for formulas. A player reads the name that the thing had.
    if (section !== "measures" && !child(written, "label"))
      parts.push({
        key: scalarOf("label", { ...key.span, end: key.span.start }),
        value: scalarOf(labelFromName(key.text), { ...key.span, end: key.span.start }),
      });
    return {
      key: this.#prefixed(key, [0]),
      value: this.#copy(written.kind === "map" ? mappingOf(parts, written.span) : written),
    };
  }

  /** A shared requirement's list of rules, less those that stay behind. */
  #listing(requirement: Thing, { key, value }: Entry): Entry {
    const items = itemsOf(value).filter(
      (item) =>
        item.kind === "scalar" &&
        this.needs
          .named(`rules.${item.text}`)
          .some((rule) => this.#things.has(rule) && isHeldTo(rule, requirement)),
    );
    return { key, value: { kind: "list", items, span: value.span } };
  }

  #span({ file, start, end }: Span): Span {
    const seen = this.files.get(file) ?? { ...file, prefix: this.prefix + (file.prefix ?? "") };
    this.files.set(file, seen);
    return { file: seen, start, end };
  }

  #copy(node: Node): Node {
    if (node.kind === "scalar") return this.#scalar(node);
    const span = this.#span(node.span);
    if (node.kind === "list")
      return { ...node, items: node.items.map((item) => this.#copy(item)), span };
    const kept = entriesOf(node).filter(
      ({ value }) =>
        !this.isStale(value) && !(value.kind === "scalar" && NAMES_WHAT_STAYS.test(value.text)),
    );
    return mappingOf(
      kept.map((entry) => ({
        ...entry,
        key: this.#scalar(entry.key),
        value: this.#copy(entry.value),
      })),
      span,
    );
  }

  #scalar(scalar: Scalar): Scalar {
    const uses = this.needs.usesIn(scalar).filter(({ thing }) => this.#things.has(thing));
    return this.#prefixed(
      scalar,
      uses.flatMap(({ at }) => at ?? []),
    );
  }

  #prefixed(scalar: Scalar, starts: readonly number[]): Scalar {
    const span = this.#span(scalar.span);
    if (starts.length === 0) return { ...scalar, span };
    const placeOf = locator(scalar);
    const places: number[] = [];
    let text = "";
    for (let at = 0; at < scalar.text.length; at++) {
      const character = scalar.text.charAt(at);
      const piece = starts.includes(at) ? this.#start(character) : character;
      text += piece;
      places.push(...Array.from(piece, () => placeOf(at, at + 1).start));
    }
    return { ...scalar, text, span, places };
  }

  /** `{{ Fly_check }}` asks for a label with its capital, so the capital moves to the prefix. */
  #start(first: string): string {
    const name = this.prefix + first.toLowerCase();
    return first === first.toLowerCase() ? name : capitalised(name);
  }
}
