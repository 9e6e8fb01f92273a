import type { Value } from "./value.js";
import { midSentence } from "./words.js";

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
  readonly label?: string;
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

/**
 * An explanation as indented lines of text. Modifiers that did not apply share a line, and a
 * working with no dice in it is shown only the first time.
 */
export function explanationText(explanation: Reason): string {
  const lines: string[] = [];
  const told = new Set<string>();
  const rolls = (reason: Reason): boolean => reason.kind === "dice" || reason.children.some(rolls);
  const tell = (reason: Reason, indent: string): void => {
    if (reason.kind === "rule" || reason.kind === "table") {
      if (told.has(reason.text) && !rolls(reason)) return;
      told.add(reason.text);
    }
    lines.push(
      indent + [reason.text, reason.prose?.replaceAll(/\s+/g, " ")].filter(Boolean).join(". "),
    );
    const children = spokenChildren(reason);
    const idle = children.filter((child) => child.status === "not-applied" && !rolls(child));
    const shared = new Set(idle.length > 1 ? idle : []);
    for (const child of children) if (!shared.has(child)) tell(child, `${indent}  `);
    if (shared.size > 0)
      lines.push(
        `${indent}  Do not apply: ${idle.map(({ label = "" }) => midSentence(label)).join("; ")}`,
      );
  };
  tell(explanation, "");
  return lines.join("\n");
}
