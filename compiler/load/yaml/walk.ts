import { isAlias, isMap, isSeq } from "yaml";
import type * as Yaml from "yaml";
import { positionOf, type SourceFile, type Span } from "../../source/span.js";
import type { Entry, List, Mapping, Node, Scalar } from "../../source/tree.js";
import { enforce } from "../limits.js";
import type { Reading } from "../reading.js";
import { reportEmptyValue, reportKeyWithoutValue, reportSplitNumber } from "./slips.js";

/** What an alias brings with it each time that it is used. */
interface Anchored {
  readonly node: Node;
  readonly nodes: number;
  readonly characters: number;
  readonly height: number;
}

/** Turns `yaml`'s nodes into ours. An alias shares the node of its anchor, and is charged in full. */
export class TreeBuilder {
  readonly #anchors = new Map<string, Anchored>();
  #characters = 0;
  #deepest = 0;

  /** `masks` holds the offsets of keys that stand in for entries already reported. */
  constructor(
    private readonly file: SourceFile,
    private readonly masks: ReadonlySet<number>,
    private readonly reading: Reading,
  ) {}

  build(source: Yaml.ParsedNode, depth = 0): Node {
    if (isAlias(source)) return this.#alias(source, depth);
    if (source.anchor === undefined) return this.#node(source, depth);
    const { used } = this.reading.budget;
    const [nodes, characters, deepest] = [used.nodes, this.#characters, this.#deepest];
    this.#deepest = depth;
    const node = this.#node(source, depth);
    this.#anchors.set(source.anchor, {
      node,
      nodes: used.nodes - nodes,
      characters: this.#characters - characters,
      height: this.#deepest - depth,
    });
    this.#deepest = Math.max(deepest, this.#deepest);
    return node;
  }

  #span({ range }: Yaml.ParsedNode): Span {
    return { file: this.file, start: range[0], end: range[1] };
  }

  #reach(depth: number, span: Span): void {
    enforce("nesting", depth, span);
    this.#deepest = Math.max(this.#deepest, depth);
  }

  #alias(alias: Yaml.Alias.Parsed, depth: number): Node {
    const { reporter, budget, flawed } = this.reading;
    const span = this.#span(alias);
    const anchored = this.#anchors.get(alias.source);
    if (anchored === undefined) {
      const mayBeMasked = this.masks.size > 0 && this.file.text.includes(`&${alias.source}`);
      if (!mayBeMasked) reporter.report("unknown-anchor", span, { name: alias.source });
      const node: Node = { kind: "scalar", text: alias.source, span, style: "plain" };
      flawed.add(node);
      return node;
    }
    budget.spend("nodes", anchored.nodes, span);
    budget.spend("rulesetSize", anchored.characters, span);
    this.#characters += anchored.characters;
    this.#reach(depth + anchored.height, span);
    return anchored.node;
  }

  #node(source: Exclude<Yaml.ParsedNode, Yaml.Alias>, depth: number): Node {
    const span = this.#span(source);
    this.reading.budget.spend("nodes", 1, span);
    if (!isMap(source) && !isSeq(source)) return this.#scalar(source, span);
    this.#reach(depth + 1, span);
    return isMap(source) ? this.#map(source, span, depth + 1) : this.#list(source, span, depth + 1);
  }

  #scalar({ source: text, type }: Yaml.Scalar.Parsed, span: Span): Scalar {
    this.#characters += text.length;
    const style = type === "PLAIN" ? "plain" : type?.startsWith("QUOTE") ? "quoted" : "block";
    COMMENT_AHEAD.lastIndex = span.end;
    const beforeComment = style === "plain" && COMMENT_AHEAD.test(this.file.text);
    return { kind: "scalar", text, span, style, beforeComment };
  }

  #list(source: Yaml.YAMLSeq.Parsed, span: Span, depth: number): List {
    const items = source.items.map((item) => this.build(item as Yaml.ParsedNode, depth));
    for (const item of items) if (isEmpty(item)) reportEmptyValue(undefined, item, this.reading);
    if (source.flow) reportSplitNumber(items, this.reading);
    return { kind: "list", items, span };
  }

  #map(source: Yaml.YAMLMap.Parsed, span: Span, depth: number): Mapping {
    const { reporter, flawed } = this.reading;
    const entries = new Map<string, Entry>();
    const mapping: Mapping = { kind: "map", entries, span };
    const merged = new Set<string>();
    let previous: Entry | undefined;
    for (const pair of source.items) {
      // With `stringKeys`, any other key is a problem that stops the file before this walk.
      const key = this.build(pair.key, depth) as Scalar;
      if (this.masks.has(key.span.start)) {
        flawed.add(mapping);
        continue;
      }
      if (pair.value === null || (key.style === "plain" && /^[\w.+-]+:[[{]/.test(key.text))) {
        if (!flawed.has(mapping)) reportKeyWithoutValue(key, previous, this.reading);
        flawed.add(mapping);
        continue;
      }
      const value = this.build(pair.value, depth);
      if (isEmpty(value)) reportEmptyValue(key, value, this.reading);
      previous = { key, value };
      const first = entries.get(key.text);
      if (key.text === "<<" && key.style === "plain") {
        for (const entry of this.#merging(value, mapping)) {
          if (entries.has(entry.key.text)) continue;
          entries.set(entry.key.text, entry);
          merged.add(entry.key.text);
        }
      } else if (first === undefined || merged.delete(key.text)) {
        entries.set(key.text, previous);
      } else {
        const facts = () => ({ key: key.text, first: placeOf(first.key.span, key.span) });
        reporter.report("duplicate-key", key.span, facts, first.key.span);
      }
    }
    return mapping;
  }

  /** The entries that a `<<` key brings in. */
  #merging(value: Node, into: Mapping): Entry[] {
    return (value.kind === "list" ? value.items : [value]).flatMap((source) => {
      if (source.kind !== "map" || this.reading.flawed.has(source)) this.reading.flawed.add(into);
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

const COMMENT_AHEAD = /[^\S\n]*#/y;

function isEmpty(node: Node): node is Scalar {
  return node.kind === "scalar" && node.text === "" && node.style !== "quoted";
}

/** Where `span` is, in words, for a reader who is looking at `from`. */
export function placeOf(span: Span, from: Span): string {
  const { line } = positionOf(span.file, span.start);
  return span.file === from.file ? `on line ${line}` : `on line ${line} of ${span.file.path}`;
}
