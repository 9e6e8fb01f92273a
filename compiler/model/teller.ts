import type { Logic } from "./logic.js";
import type { Field, Named, Prose, Setting } from "./ruleset.js";

/** The keys of the model that hold prose, each with its key in YAML. */
export const PROSE_SLOTS = {
  text: "text",
  summary: "summary",
  ruling: "ruling",
  reason: "else",
  whenText: "when_text",
  thenText: "then_text",
  givenText: "given_text",
  spendsText: "spends_text",
  formulaText: "formula_text",
  otherwise: "otherwise",
} as const;

export type Slot = keyof typeof PROSE_SLOTS | "label";

export type Described = Named & { readonly [Key in keyof typeof PROSE_SLOTS]?: Prose };

/** What one piece of prose tells of, unless its author says more. */
export interface Subject {
  readonly told?: readonly Logic[];
  /** Logic whose figures are printed beside the prose, which so tells of them only if it has some. */
  readonly beside?: readonly Logic[];
}

/** Something that may carry prose. */
export interface Teller {
  readonly path: readonly string[];
  readonly named: Described;
  /** Its logic, for prose elsewhere that tells of it. */
  readonly logic?: () => Logic;
  /** Undefined for prose that tells of no logic. */
  readonly subject?: (slot: Slot) => Subject | undefined;
  /** Others in the model that were copied from something, and share its prose. */
  readonly copies?: () => readonly Described[];
}

/** Prose tells of the whole of it. */
export function whole(path: readonly string[], named: Described, logic: () => Logic): Teller {
  return {
    path,
    named,
    logic,
    subject: (slot) => (slot === "label" ? undefined : { told: [logic()] }),
  };
}

/** Data, which is printed with its prose. A ruling says why the figures are as they are. */
export function data(path: readonly string[], named: Described, logic: () => Logic): Teller {
  const subject = (slot: Slot): Subject | undefined =>
    slot === "label" || slot === "otherwise"
      ? undefined
      : { [slot === "ruling" ? "told" : "beside"]: [logic()] };
  return { path, named, logic, subject };
}

/** Whether a line of a `then` is printed for itself, and so is left out of its outcome's words. */
export function isToldApart({ shared }: Setting, result: Field | undefined): boolean {
  return result?.namedOnly === true || (shared === true && result?.toldApart === true);
}
