import type { Value } from "./value.js";

/** One thing that happened while a rule ran. It is plain JSON. */
export interface Reason {
  readonly kind:
    | "rule"
    | "table"
    | "dice"
    | "comparison"
    | "step"
    | "modifier"
    | "requirement"
    | "test"
    | "outcome"
    | "result"
    | "more";
  /** As the ruleset spells it, where the thing has a name. */
  readonly name?: string;
  /** The whole line, as a game master would say it. */
  readonly text: string;
  readonly value: Value;
  /** Of `dice`: the faces, in the order rolled. */
  readonly faces?: readonly number[];
  /** Of a `table`: the heading of the row used, for each input. */
  readonly row?: readonly string[];
  /** Of a `modifier`. */
  readonly status?: "applied" | "not-applied" | "outstacked";
  /** Of an `outcome` or an unmet `requirement`: its prose, in Markdown. */
  readonly prose?: string;
  readonly children: readonly Reason[];
}

export interface Explanation<Result> extends Reason {
  /** What the plain function gives for the same dice. */
  readonly result: Result;
}

/** The children worth a line of their own: dice and comparisons are already in their parent's. */
export function spokenChildren({ children }: Reason): Reason[] {
  return children.flatMap((child) =>
    child.kind === "dice" || child.kind === "comparison" ? spokenChildren(child) : [child],
  );
}

/** An explanation as indented lines of text. */
export function explanationText(reason: Reason, indent = ""): string {
  const line = [reason.text, reason.prose?.replaceAll(/\s+/g, " ")].filter(Boolean).join(". ");
  const below = spokenChildren(reason).map((child) => explanationText(child, `${indent}  `));
  return [indent + line, ...below].join("\n");
}
