import type { Span } from "./span.js";

/** YAML as it was typed: every scalar is text, every map keeps its order, every node its place. */
export type Node = Scalar | List | Mapping;

export interface Scalar {
  readonly kind: "scalar";
  readonly text: string;
  /** Covers the scalar as written, quotes and block header included. */
  readonly span: Span;
  readonly style: "plain" | "quoted" | "block";
  /** A `#` follows this plain scalar on its line, which in prose may have cut it short. */
  readonly beforeComment?: boolean;
  /** Where each character came from in the file, for text that an import has rewritten. */
  readonly places?: readonly number[];
  /** It stands for a cell whose mistake has been reported. */
  readonly flawed?: boolean;
}

export interface List {
  readonly kind: "list";
  readonly items: readonly Node[];
  readonly span: Span;
}

export interface Mapping {
  readonly kind: "map";
  readonly entries: ReadonlyMap<string, Entry>;
  readonly span: Span;
}

export interface Entry {
  readonly key: Scalar;
  readonly value: Node;
  /** The base's value, where a house rule has replaced it. */
  readonly was?: Node;
}

/** The value under `key`, where `node` is a map that has one. */
export function child(node: Node | undefined, key: string): Node | undefined {
  return node?.kind === "map" ? node.entries.get(key)?.value : undefined;
}

export function scalarAt(node: Node | undefined, key: string): Scalar | undefined {
  const value = child(node, key);
  return value?.kind === "scalar" ? value : undefined;
}

/** The entries of a map, in the order written; none for anything else. */
export function entriesOf(node: Node | undefined): Entry[] {
  return node?.kind === "map" ? [...node.entries.values()] : [];
}

/** The scalar itself in a short form (`speed: integer`), or the one under `key` in a long form. */
export function shortOrLong(node: Node, key: string): Scalar | undefined {
  return node.kind === "scalar" ? node : scalarAt(node, key);
}

/** A scalar that no YAML file holds, such as a command-line argument. */
export function looseScalar(text: string, path: string): Scalar {
  const span = { file: { path, text }, start: 0, end: text.length };
  return { kind: "scalar", text, span, style: "plain" };
}

const placesByScalar = new WeakMap<Scalar, readonly number[]>();

/** Gives a function that finds where a part of a scalar's text lies in its file. */
export function locator(scalar: Scalar): (start: number, end: number) => Span {
  const { span, text } = scalar;
  if (span.end - span.start === text.length && !scalar.places) {
    return (start, end) => ({ file: span.file, start: span.start + start, end: span.start + end });
  }
  const places = scalar.places ?? placesByScalar.get(scalar) ?? placesOf(scalar);
  placesByScalar.set(scalar, places);
  return (start, end) => ({
    file: span.file,
    start: places[start] ?? span.end,
    end: (places[Math.max(start, end - 1)] ?? span.end - 1) + 1,
  });
}

/** Quotes, escapes and folding only add characters, so the visible ones can be matched in order. */
function placesOf({ span, text, style }: Scalar): number[] {
  const written = span.file.text.slice(span.start, span.end);
  let at = style === "block" ? written.indexOf("\n") : style === "quoted" ? 0 : -1;
  const places = [];
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    if (character > " ") at = written.indexOf(character, at + 1);
    if (at < 0) break;
    places.push(span.start + at);
  }
  return places;
}
