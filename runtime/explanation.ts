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
  /** What a player calls it. For `dice`, their notation. */
  readonly label?: string;
  /** Of a `modifier`. */
  readonly status?: "applied" | "not-applied" | "outstacked";
  /** Of an `outcome` or an unmet `requirement`: its prose, in Markdown. */
  readonly prose?: string;
  /** Of a `rule`: one line for its modifiers that did not apply and rolled nothing, if there are several. */
  readonly unapplied?: string;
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

export function rollsDice({ kind, children }: Reason): boolean {
  return kind === "dice" || children.some(rollsDice);
}

/**
 * An explanation as indented lines of text. Modifiers that did not apply share a line, and a
 * working with no dice in it is shown only the first time.
 */
export function explanationText(explanation: Reason): string {
  const lines: string[] = [];
  const told = new Set<string>();
  const tell = (reason: Reason, indent: string): void => {
    if (reason.kind === "rule" || reason.kind === "table") {
      if (told.has(reason.text) && !rollsDice(reason)) return;
      told.add(reason.text);
    }
    lines.push(
      indent + [reason.text, reason.prose?.replaceAll(/\s+/g, " ")].filter(Boolean).join(". "),
    );
    const { unapplied } = reason;
    for (const child of spokenChildren(reason)) {
      const isShared = unapplied && child.status === "not-applied" && !rollsDice(child);
      if (!isShared) tell(child, `${indent}  `);
    }
    if (unapplied) lines.push(`${indent}  ${unapplied}`);
  };
  tell(explanation, "");
  return lines.join("\n");
}
