import { RESULT } from "../../../runtime/script.js";
import type { Expression } from "../../model/expression.js";
import type { Rule } from "../../model/ruleset.js";
import { partsOf, rolls } from "../../model/walk.js";
import { message, series, type Phrase } from "../../wording/phrase.js";
import type { NarratingPhraser } from "./phraser.js";
import { live, shown, together } from "./template.js";

/** What the `{{ }}` of a cell roll, in order. */
function rolledIn(cell: Expression): Expression[] {
  const isText = cell.kind === "builtin" && cell.name === "words";
  return isText ? cell.args.filter(rolls) : partsOf(cell).flatMap(rolledIn);
}

/**
 * What a table that rolls gave, with the dice of the row that came up. The tests that found the row
 * go unsaid, and a call is told on a line of its own.
 */
export function rowPhrase(e: Expression, rule: Rule, phraser: NarratingPhraser): Phrase {
  if (e.kind === "if") {
    const [yes, no] = [rowPhrase(e.yes, rule, phraser), rowPhrase(e.no, rule, phraser)];
    return live("chosen", live("unsaid", phraser.condition(e.condition)), yes, no);
  }
  const parts = e.kind === "call" ? [e] : rolledIn(e);
  const isCall = (part: Expression): boolean =>
    part.kind === "call" || (part.kind === "field" && isCall(part.record));
  const calls = parts.filter(isCall).map((part) => live("unsaid", phraser.quantity(part)));
  const dice = parts.filter((part) => !isCall(part)).map((part) => phraser.worked(part));
  const value = shown(RESULT, rule);
  const reason = series(dice, "and");
  return together(dice.length > 0 ? message("told.from", { value, reason }) : value, ...calls);
}
