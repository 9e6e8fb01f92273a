import { joinSpans, positionOf, type SourceFile, type Span } from "../../source/span.js";
import type { Entry, List, Mapping, Node, Scalar } from "../../source/tree.js";
import { enforce, LIMITS } from "../limits.js";
import { markFlawed, type Reading } from "../reading.js";
import { reportEmptyValue, reportKeyWithoutValue, reportSplitNumber } from "./slips.js";
import type { ListSyntax, MapSyntax, ScalarSyntax, Syntax } from "./syntax.js";

const MOST_NODES = LIMITS.nodes.most;

/** What an alias brings with it each time that it is used. */
interface Anchored {
  readonly node: Node;
  readonly nodes: number;
  readonly characters: number;
  readonly height: number;
}

/** Gives syntax its places in a file. An alias shares the node of its anchor, and is charged in full. */
export class TreeBuilder {
  readonly #anchors = new Map<string, Anchored>();
  #nodes = 0;
  #characters = 0;
  #deepest = 0;

  /** `masks` holds the offsets of keys that stand in for entries already reported. */
  constructor(
    private readonly file: SourceFile,
    private readonly masks: ReadonlySet<number>,
    private readonly reading: Reading,
  ) {}

  build(syntax: Syntax): Node {
    const { budget } = this.reading;
    this.#nodes = budget.used.nodes;
    const root = this.#node(syntax, 0, 0);
    budget.spend("nodes", this.#nodes - budget.used.nodes, root.span);
    return root;
  }

  /** `shift` is what to add to the offsets of `syntax`. */
  #node(syntax: Syntax, shift: number, depth: number): Node {
    const span = { file: this.file, start: syntax.start + shift, end: syntax.end + shift };
    const { kind } = syntax;
    if (kind === "alias") return this.#alias(syntax.name, span, depth);
    if (kind === "anchor") return this.#anchor(syntax.name, syntax.value, shift, depth);
    if (++this.#nodes > MOST_NODES) enforce("nodes", this.#nodes, span);
    if ("text" in syntax) return this.#scalar(syntax, span);
    if (depth >= this.#deepest) this.#reach(depth + 1, span);
    return syntax.kind === "map"
      ? this.#map(syntax, span, shift, depth + 1)
      : this.#list(syntax, span, shift, depth + 1);
  }

  #anchor(name: string, value: Syntax, shift: number, depth: number): Node {
    const [nodes, characters, deepest] = [this.#nodes, this.#characters, this.#deepest];
    this.#deepest = depth;
    const node = this.#node(value, shift, depth);
    this.#anchors.set(name, {
      node,
      nodes: this.#nodes - nodes,
      characters: this.#characters - characters,
      height: this.#deepest - depth,
    });
    this.#deepest = Math.max(deepest, this.#deepest);
    return node;
  }

  #reach(depth: number, span: Span): void {
    enforce("nesting", depth, span);
    this.#deepest = Math.max(this.#deepest, depth);
  }

  #alias(name: string, span: Span, depth: number): Node {
    const { reporter, budget } = this.reading;
    const anchored = this.#anchors.get(name);
    if (anchored === undefined) {
      const mayBeMasked = this.masks.size > 0 && this.file.text.includes(`&${name}`);
      if (!mayBeMasked) reporter.report("unknown-anchor", span, { name });
      const node: Node = { kind: "scalar", text: name, span, style: "plain" };
      markFlawed(node, this.reading);
      return node;
    }
    enforce("nodes", (this.#nodes += anchored.nodes), span);
    budget.spend("rulesetSize", anchored.characters, span);
    this.#characters += anchored.characters;
    this.#reach(depth + anchored.height, span);
    return anchored.node;
  }

  #scalar({ kind: style, text, beforeComment }: ScalarSyntax, span: Span): Scalar {
    this.#characters += text.length;
    return { kind: "scalar", text, span, style, beforeComment };
  }

  #list(syntax: ListSyntax, span: Span, shift: number, depth: number): List {
    const items = syntax.items.map((item) => this.#node(item, shift, depth));
    const list: List = { kind: "list", items, span };
    for (const item of items) if (isEmpty(item)) reportEmptyValue(undefined, item, this.reading);
    if (syntax.kind === "flow-list") reportSplitNumber(list, this.reading);
    return list;
  }

  #map({ pairs }: MapSyntax, span: Span, shift: number, depth: number): Mapping {
    const { reporter, flawed } = this.reading;
    const entries = new Map<string, Entry>();
    const mapping: Mapping = { kind: "map", entries, span };
    let merged: Set<string> | undefined;
    let previous: Entry | undefined;
    // Counting is several times as quick as an iterator, until V8 has optimised this.
    for (let index = 0, pair; (pair = pairs[index]); index++) {
      const key = this.#node(pair.key, shift + pair.shift, depth);
      // Any other key is a problem that stops the file before this walk.
      if (key.kind !== "scalar") continue;
      if (this.masks.size > 0 && this.masks.has(key.span.start)) {
        markFlawed(mapping, this.reading);
        continue;
      }
      if (pair.value === undefined) {
        if (!flawed.has(mapping)) reportKeyWithoutValue(key, previous, this.reading);
        markFlawed(mapping, this.reading);
        continue;
      }
      const value = this.#node(pair.value, shift + pair.shift, depth);
      if (isEmpty(value)) reportEmptyValue(key, value, this.reading);
      previous = { key, value };
      const first = entries.get(key.text);
      if (key.text === "<<" && key.style === "plain") {
        for (const entry of this.#merging(value, mapping)) {
          if (entries.has(entry.key.text)) continue;
          entries.set(entry.key.text, entry);
          (merged ??= new Set()).add(entry.key.text);
        }
      } else if (first === undefined || merged?.delete(key.text)) {
        entries.set(key.text, previous);
      } else {
        const facts = () => ({ key: key.text, first: placeOf(first.key.span, key.span) });
        reporter.report("duplicate-key", key.span, facts, first.key.span);
        this.reading.damage.mark(mapping);
        this.reading.damage.lose(joinSpans(key.span, value.span));
      }
    }
    return mapping;
  }

  /** The entries that a `<<` key brings in. */
  #merging(value: Node, into: Mapping): Entry[] {
    return (value.kind === "list" ? value.items : [value]).flatMap((source) => {
      if (source.kind !== "map" || this.reading.flawed.has(source)) markFlawed(into, this.reading);
      if (source.kind === "map") return [...source.entries.values()];
      if (!this.reading.flawed.has(source)) {
        this.reading.reporter.report("bad-yaml", value.span, {
          problem: "`<<` copies keys from somewhere else, and this has no keys.",
          hint: "Mark a set of keys with `&name`, and write `<<: *name` here.",
        });
      }
      return [];
    });
  }
}

function isEmpty(node: Node): node is Scalar {
  return node.kind === "scalar" && node.text === "" && node.style !== "quoted";
}

/** Where `span` is, in words, for a reader who is looking at `from`. */
export function placeOf(span: Span, from: Span): string {
  const { line } = positionOf(span.file, span.start);
  return span.file === from.file ? `on line ${line}` : `on line ${line} of ${span.file.path}`;
}
