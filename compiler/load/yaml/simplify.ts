import { CST } from "yaml";
import type { ListSyntax, MapSyntax, Pair, ScalarSyntax, Syntax } from "./syntax.js";

type Marks = readonly CST.SourceToken[];
type Item = Omit<CST.CollectionItem, "sep"> & { readonly sep?: Marks };

const NONE: Marks = [];
const LONGEST_KEY = 1000;
const COMMENT_AHEAD = /[^\S\n]*#/y;
/** A plain scalar is its own text, unless it has several lines or starts with a reserved mark. */
const NEEDS_RESOLVING = /^[\t,%|>@`]|\n/;
/** `key:[1]` lacks a space, and is no key. */
const RUN_TOGETHER = /^[\w.+-]+:[[{]/;

/**
 * Drops the punctuation from `yaml`'s concrete syntax tree. That tree may still be invalid YAML,
 * so this also notes whether it has met anything but the everyday forms, which are sure to be valid.
 */
export class Simplifier {
  doubtful: boolean;
  /** Just past the last value, and the rest of its line. */
  #after = 0;
  /** The anchor among the marks that were last looked at. */
  #anchor: CST.SourceToken | undefined;

  constructor(private readonly text: string) {
    this.doubtful = text.includes("\t");
  }

  document({ offset, start, value, end = [] }: CST.Document): Syntax {
    this.#marks(end, undefined, true);
    this.#marks(start, undefined, true);
    return this.#value(value, start, offset);
  }

  /** Whether the marks hold `indicator`. They may also hold spacing, and then one anchor. */
  #marks(marks: Marks, indicator: CST.TokenType | undefined, startsLine = false): boolean {
    let found = false;
    let spaced = startsLine;
    this.#anchor = undefined;
    for (let index = 0, mark; (mark = marks[index]); index++) {
      const { type } = mark;
      const isSpace = type === "space" || type === "newline";
      if (type === indicator) {
        if (found || this.#anchor) this.doubtful = true;
        found = true;
      } else if (type === "anchor") {
        const next = marks[index + 1]?.type;
        if (this.#anchor || (next !== "space" && next !== "newline")) this.doubtful = true;
        if (!found && indicator !== "comma") this.doubtful = true;
        this.#anchor = mark;
      } else if (!isSpace && (type !== "comment" || !spaced)) this.doubtful = true;
      spaced = isSpace;
    }
    return found;
  }

  /** `marks` come before the value, and have just been looked at. With none, it is at `offset`. */
  #value(token: CST.Token | null | undefined, marks: Marks, offset: number): Syntax {
    const anchor = this.#anchor;
    const value = token ? this.#token(token) : this.#empty(marks, offset);
    if (anchor === undefined) return value;
    const endsLine = marks.slice(marks.indexOf(anchor)).some(isNewline);
    if (!token || value.kind === "alias" || (value.kind === "list" && !endsLine))
      this.doubtful = true;
    return { kind: "anchor", start: value.start, end: value.end, name: nameOf(anchor), value };
  }

  #token(token: CST.Token): Syntax {
    switch (token.type) {
      case "scalar": {
        const { source, offset } = token;
        if (NEEDS_RESOLVING.test(source)) return this.#resolve(token);
        this.#lineEnd(offset + source.length, token.end);
        return this.#plain(source, offset, offset + source.length);
      }
      case "block-map":
        return this.#blockMap(token);
      case "flow-collection":
        return this.#flow(token);
      case "block-seq":
        return this.#blockList(token);
      case "alias":
        this.#lineEnd(endOf(token), token.end);
        return { kind: "alias", start: token.offset, end: endOf(token), name: nameOf(token) };
      case "single-quoted-scalar":
      case "double-quoted-scalar":
      case "block-scalar":
        return this.#resolve(token);
      default:
        this.doubtful = true;
        return this.#empty(NONE, token.offset);
    }
  }

  #plain(text: string, start: number, end: number): ScalarSyntax {
    COMMENT_AHEAD.lastIndex = end;
    return { kind: "plain", start, end, text, beforeComment: COMMENT_AHEAD.test(this.text) };
  }

  #resolve(token: CST.FlowScalar | CST.BlockScalar): ScalarSyntax {
    const { value: text, range } = CST.resolveAsScalar(token, true, () => (this.doubtful = true));
    const [start, end, after] = range;
    this.#after = after;
    if (token.type === "scalar") return this.#plain(text, start, end);
    const kind = token.type === "block-scalar" ? "block" : "quoted";
    return { kind, start, end, text, beforeComment: false };
  }

  /** A value that was left out lies after the last indicator and its spaces. */
  #empty(marks: Marks, offset: number): ScalarSyntax {
    const last = marks.findLastIndex((mark) => !isSpacing(mark));
    const [indicator, next] = [marks[last], marks[last + 1]];
    this.#after = indicator ? endOf(next?.type === "space" ? next : indicator) : offset;
    return this.#plain("", this.#after, this.#after);
  }

  /** `marks` follow a value that ends at `end`. */
  #lineEnd(end: number, marks: Marks = NONE): void {
    const last = marks.length > 0 ? marks[marks.length - 1] : undefined;
    this.#after = last ? last.offset + last.source.length : end;
    if (last && (marks.length > 1 || last.type !== "newline")) this.#marks(marks, undefined);
  }

  #blockMap({ offset, indent, items }: CST.BlockMap): MapSyntax {
    const pairs: Pair[] = [];
    for (let index = 0, item; (item = items[index]); index++) {
      const { start, key, sep, value } = item;
      this.#marks(start, undefined, true);
      if (sep === undefined && start.every(isSpacing)) {
        if (value || index < items.length - 1) this.doubtful = true;
        continue;
      }
      if (key && "indent" in key && key.indent !== indent) this.doubtful = true;
      if (value?.type === "block-map" && !sep?.some(isNewline)) this.doubtful = true;
      pairs.push(this.#pair(item));
    }
    return { kind: "map", start: offset, end: this.#after, pairs };
  }

  /** The marks before its key have just been looked at. */
  #pair({ start, key: token, sep = NONE, value: valueToken }: Item): Pair {
    const key = this.#value(token, start, sep[0]?.offset ?? this.#after);
    const isSimple =
      (key.kind === "plain" || key.kind === "quoted") &&
      token &&
      sep[0]?.type === "map-value-ind" &&
      sep[0].offset === key.end &&
      key.end - key.start < LONGEST_KEY &&
      !("source" in token && token.source.includes("\n"));
    const hasValue =
      this.#marks(sep, "map-value-ind") && !(key.kind === "plain" && RUN_TOGETHER.test(key.text));
    if (!isSimple || !hasValue) this.doubtful = true;
    return { key, value: hasValue ? this.#value(valueToken, sep, key.end) : undefined, shift: 0 };
  }

  #blockList({ offset, items: written }: CST.BlockSequence): ListSyntax {
    const items: Syntax[] = [];
    for (const { start, value } of written) {
      if (this.#marks(start, "seq-item-ind", true)) items.push(this.#value(value, start, offset));
      else if (value) this.doubtful = true;
    }
    return { kind: "list", start: offset, end: this.#after, items };
  }

  #flow({ offset, start: opener, items: written, end: closing }: CST.FlowCollection): Syntax {
    const isMap = opener.source === "{";
    const pairs: Pair[] = [];
    const items: Syntax[] = [];
    for (let index = 0, item; (item = written[index]); index++) {
      const { start, sep, value } = item;
      if (this.#marks(start, "comma") !== index > 0) this.doubtful = true;
      if (value?.type === "block-map" || value?.type === "block-seq") this.doubtful = true;
      if (!sep && !value && start.every((mark) => mark.type === "comma" || isSpacing(mark))) {
        if (index < written.length - 1) this.doubtful = true;
      } else if (isMap) pairs.push(this.#pair(item));
      else if (sep || start.some(isKeyMark)) items.push(this.#pairInList(item));
      else items.push(this.#value(value, start, offset));
    }
    const closer = closing[0];
    if (closer?.source !== (isMap ? "}" : "]")) this.doubtful = true;
    const end = closer ? closer.offset + 1 : this.#after;
    this.#lineEnd(end, closing.slice(1));
    return isMap
      ? { kind: "map", start: offset, end, pairs }
      : { kind: "flow-list", start: offset, end, items };
  }

  /** `[a: b]` is a list of one map. */
  #pairInList(item: Item): MapSyntax {
    this.doubtful = true;
    const pair = this.#pair(item);
    return { kind: "map", start: pair.key.start, end: (pair.value ?? pair.key).end, pairs: [pair] };
  }
}

const nameOf = ({ source }: { source: string }): string => source.slice(1);
const endOf = ({ offset, source }: { offset: number; source: string }): number =>
  offset + source.length;
const isNewline = ({ type }: CST.SourceToken): boolean => type === "newline";
const isKeyMark = ({ type }: CST.SourceToken): boolean => type === "explicit-key-ind";
const isSpacing = ({ type }: CST.SourceToken): boolean =>
  type === "space" || type === "newline" || type === "comment";
