import type { Span } from "./span.js";

/** Anything that has been given a name. Copies of one declaration share its span. */
export interface Declaration {
  readonly name: string;
  readonly span: Span;
}

export interface Reference {
  readonly declaration: Declaration;
  /** It may cover more than the name, as in `list of size`. */
  readonly span: Span;
  /** A `write` gives the thing a value, as `speed: 3` does in a preset. */
  readonly access: "read" | "write";
}

/** Which name refers to what, as the checker resolves each. The index is made from it on demand. */
export class References {
  readonly all: Reference[] = [];

  add(declaration: Declaration, span: Span, access: Reference["access"] = "read"): void {
    this.all.push({ declaration, span, access });
  }
}
