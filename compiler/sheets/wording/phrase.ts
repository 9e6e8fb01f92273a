import type { Value } from "../../../runtime/value.js";
import type { Expression, Local } from "../../model/expression.js";
import type { Field, Measured } from "../../model/ruleset.js";

/** Words, and how tightly they hold together, which decides where brackets go. */
export interface Phrase {
  readonly text: string;
  readonly binds: Binding;
}

export const BINDS = {
  clause: 0,
  or: 1,
  and: 2,
  statement: 3,
  sum: 4,
  product: 5,
  word: 6,
} as const;
export type Binding = (typeof BINDS)[keyof typeof BINDS];

export function phrase(text: string, binds: Binding = BINDS.word): Phrase {
  return { text, binds };
}

/** A phrase's text, in brackets if it holds less tightly than its place needs. */
export function within({ text, binds }: Phrase, needs: Binding): string {
  if (binds >= needs) return text;
  return text.startsWith("(") ? `[${text}]` : `(${text})`;
}

/** What each part of the wording may ask of the others. */
export interface Voice {
  /** The inputs of the rule being put into words. */
  readonly inputs: readonly Field[];
  /** Notes that the words rest on a step or input, which a reader must then be shown. */
  mention(local: Local): void;
  /** What a step or input is called. */
  labelOf(local: Local): string;
  /** `measure` gives a bare number its unit and sign. */
  quantity(expression: Expression, measure?: Measured): Phrase;
  condition(expression: Expression, negated?: boolean): Phrase;
  /** The expression with each choice that constants settle already made. */
  settled(expression: Expression): Expression;
  /** Its value, where that is the same at every table: no input and no dice. */
  known(expression: Expression): Value | undefined;
}
