import type { Pair, ScalarSyntax, Syntax } from "../yaml/syntax.js";

// Syntax is packed as a string of small numbers. It is unpacked beside the text that it was parsed
// from, so most scalars need only their place.

/** The numbers, and the words that they refer to. */
export type Packed = readonly [numbers: string, words: readonly string[]];

const KINDS = ["plain", "quoted", "block", "alias", "anchor", "map", "list", "flow-list"] as const;
/** Each node starts with the index of its kind, plus these flags. */
const IS_WORD = 8;
const BEFORE_COMMENT = 16;

/** A number is written in this base, lowest digit first. All but the last have the base added. */
const BASE = 46;
const FIRST_DIGIT = "#".charCodeAt(0);

/** All that the schema looks inside is of this form, so no other text can make a packed tree invalid. */
const WORD = /^[\w-]*$/;

/** What a scalar most likely says, from how it is written. */
function likelyText(kind: ScalarSyntax["kind"], written: string): string {
  if (kind === "plain") return written;
  if (kind === "quoted") return written.slice(1, -1);
  return written.slice(written.indexOf("\n")).replaceAll(/\n */g, " ").trim();
}

export function pack(root: Syntax, source: string): Packed {
  const words = new Map<string, number>();
  let numbers = "";
  let offset = 0;
  const put = (value: number): void => {
    const rest = Math.floor(value / BASE);
    numbers += String.fromCharCode(FIRST_DIGIT + (value % BASE) + (rest > 0 ? BASE : 0));
    if (rest > 0) put(rest);
  };
  const putWord = (word: string): void => {
    const index = words.get(word) ?? words.size;
    words.set(word, index);
    put(index);
  };
  const putNode = (node: Syntax | undefined, shift: number): void => {
    if (node === undefined) throw new Error("A key with no value cannot be packed.");
    const [start, end] = [node.start + shift, node.end + shift];
    const isScalar = "text" in node;
    const isWord =
      isScalar &&
      (WORD.test(node.text) || node.text !== likelyText(node.kind, source.slice(start, end)));
    const flags = (isWord ? IS_WORD : 0) + (isScalar && node.beforeComment ? BEFORE_COMMENT : 0);
    put(KINDS.indexOf(node.kind) + flags);
    put(start - offset);
    put(end - start);
    offset = start;
    if (isWord) putWord(node.text);
    if ("name" in node) putWord(node.name);
    if (node.kind === "anchor") putNode(node.value, shift);
    if ("items" in node) {
      put(node.items.length);
      for (const item of node.items) putNode(item, shift);
    }
    if (node.kind !== "map") return;
    put(node.pairs.length);
    for (const pair of node.pairs) {
      putNode(pair.key, shift + pair.shift);
      putNode(pair.value, shift + pair.shift);
    }
  };
  putNode(root, 0);
  return [numbers, [...words.keys()]];
}

export function unpack([numbers, words]: Packed, source: string): Syntax {
  let at = 0;
  let offset = 0;
  const take = (): number => {
    const digit = numbers.charCodeAt(at++) - FIRST_DIGIT;
    return digit < BASE ? digit : digit - BASE + BASE * take();
  };
  const takeNode = (): Syntax => {
    const head = take();
    const kind = KINDS[head % IS_WORD] ?? damaged();
    const start = (offset += take());
    const end = start + take();
    switch (kind) {
      case "plain":
      case "quoted":
      case "block": {
        const text =
          head & IS_WORD
            ? (words[take()] ?? damaged())
            : likelyText(kind, source.slice(start, end));
        return { kind, start, end, text, beforeComment: head >= BEFORE_COMMENT };
      }
      case "map": {
        const pairs: Pair[] = [];
        for (let left = take(); left > 0; left--)
          pairs.push({ key: takeNode(), value: takeNode(), shift: 0 });
        return { kind, start, end, pairs };
      }
      case "alias":
        return { kind, start, end, name: words[take()] ?? damaged() };
      case "anchor":
        return { kind, start, end, name: words[take()] ?? damaged(), value: takeNode() };
      default: {
        const items: Syntax[] = [];
        for (let left = take(); left > 0; left--) items.push(takeNode());
        return { kind, start, end, items };
      }
    }
  };
  return takeNode();
}

function damaged(): never {
  throw new Error("A bundled ruleset was not packed as this code expects. Run `npm run bundle`.");
}
