import type { Expression, ExpressionOf } from "../model/expression.js";
import type { Measured } from "../model/ruleset.js";
import { rolls } from "../model/walk.js";
import { bindingOf, within } from "./brackets.js";
import { withArticle } from "./nouns.js";
import { BINDS, isMessage, logic, message, slotOf, type Cases, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";

/** The branches of an `if`, with those of any `if` inside it, in the order that they are tried. */
export function casesOf(
  phraser: Phraser,
  written: Expression,
  word: (value: Expression) => Phrase,
): Omit<Cases, "kind"> {
  const expression = phraser.simplified(written);
  if (expression.kind !== "if") return { cases: [], otherwise: word(expression) };
  if (isBetterTurned(phraser, expression)) {
    const when = phraser.condition(expression.condition, true);
    return { cases: [{ when, value: word(expression.no) }], otherwise: word(expression.yes) };
  }
  const when = phraser.condition(expression.condition);
  // A condition is repeated for each case within it, so one that rolls must be left whole.
  const inner = rolls(expression.condition)
    ? { cases: [], otherwise: word(expression.yes) }
    : casesOf(phraser, expression.yes, word);
  const rest = casesOf(phraser, expression.no, word);
  return {
    cases: [
      ...inner.cases.map((each) => ({ when: logic("and", [when, each.when]), value: each.value })),
      { when, value: inner.otherwise },
      ...rest.cases,
    ],
    otherwise: rest.otherwise,
  };
}

/** "0 if there is no rider; otherwise its reach" reads better the other way about. */
function isBetterTurned(phraser: Phraser, { condition, yes, no }: ExpressionOf<"if">): boolean {
  const isDenial = (written: Expression): boolean => {
    const test = phraser.simplified(written);
    if (test.kind === "logic")
      return test.operator === "or" && [test.left, test.right].every(isDenial);
    return (
      test.kind === "not" ||
      (test.kind === "compare" && test.operator === "==" && phraser.known(test.right) === null)
    );
  };
  return isDenial(condition) && [yes, no].every((each) => phraser.simplified(each).kind !== "if");
}

/** A value that stands alone. In a sum "2 if diving" plainly adds nothing otherwise; here it must say so. */
export function wholeQuantity(phraser: Phraser, written: Expression, measure?: Measured): Phrase {
  const phrase = phraser.quantity(written, measure);
  return isMessage(phrase, "case")
    ? { kind: "cases", ...casesOf(phraser, written, branchWords(phraser, measure)) }
    : phrase;
}

function branchWords(phraser: Phraser, measure?: Measured): (value: Expression) => Phrase {
  return (value) => withArticle(phraser, value, phraser.quantity(value, measure));
}

export function choice(
  phraser: Phraser,
  expression: ExpressionOf<"if">,
  measure?: Measured,
): Phrase {
  const isNothing = (branch: Expression): boolean =>
    phraser.known(branch) === (expression.type.kind === "optional" ? null : 0);
  const word = branchWords(phraser, measure);
  const { condition, yes, no } = expression;
  const isChain = [yes, no].some((branch) => phraser.simplified(branch).kind === "if");
  if (isNothing(yes) === isNothing(no) || isChain)
    return { kind: "cases", ...casesOf(phraser, expression, word) };
  // "+2 if diving" needs no "otherwise 0".
  const [value, nothing] = isNothing(yes) ? [word(no), word(yes)] : [word(yes), word(no)];
  const test = (holds: boolean): Phrase =>
    within(phraser.condition(condition, holds === isNothing(yes)), BINDS.logic);
  // After "x, at least 0", an "if" would seem to belong to the limit.
  const when = test(true);
  if (bindingOf(value) > BINDS.clause) return message("case", { value, when }, BINDS.clause);
  // Several tests that must all hold are harder to follow when each is denied.
  return when.kind === "logic" && when.joiner === "and"
    ? { kind: "cases", cases: [{ when, value }], otherwise: nothing }
    : message("case.but", { value, nothing, when: test(false) }, BINDS.cases);
}

/** "4" for "−4", and "4 if diving" for "−4 if diving". */
export function sizeOfPenalty(phrase: Phrase): Phrase | undefined {
  if (phrase.kind === "number")
    return phrase.value < 0 ? { ...phrase, value: -phrase.value, signed: false } : undefined;
  const inner = phrase.kind === "message" && phrase.id === "case" && slotOf(phrase, "value");
  const value = inner ? sizeOfPenalty(inner) : undefined;
  return value && phrase.kind === "message"
    ? { ...phrase, slots: { ...phrase.slots, value } }
    : undefined;
}
