import type { Scalar } from "../../source/tree.js";
import type { Range } from "./lines.js";

/**
 * YAML as parsed. It refers to no file and resolves no alias, so it can be used again wherever
 * the same text turns up.
 */
export type Syntax = ScalarSyntax | AliasSyntax | AnchorSyntax | ListSyntax | MapSyntax;

export interface ScalarSyntax extends Range {
  readonly kind: Scalar["style"];
  readonly text: string;
  readonly beforeComment: boolean;
}

export interface AliasSyntax extends Range {
  readonly kind: "alias";
  readonly name: string;
}

export interface AnchorSyntax extends Range {
  readonly kind: "anchor";
  readonly name: string;
  readonly value: Syntax;
}

export interface ListSyntax extends Range {
  readonly kind: "list" | "flow-list";
  readonly items: readonly Syntax[];
}

export interface MapSyntax extends Range {
  readonly kind: "map";
  readonly pairs: readonly Pair[];
}

export interface Pair {
  readonly key: Syntax;
  /** Absent where the key has no colon. */
  readonly value: Syntax | undefined;
  /** What to add to every offset inside, for a pair that was parsed by itself. */
  readonly shift: number;
}
