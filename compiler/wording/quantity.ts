import type { Expression, ExpressionOf } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import type { Measured, Setting } from "../model/ruleset.js";
import { rolls } from "../model/walk.js";
import { bindingOf, bracketDepth, within } from "./brackets.js";
import { builtinPhrase } from "./builtins.js";
import { dicePhrase } from "./dice.js";
import { idiom, lossOf } from "./idioms.js";
import { presetsPhrase } from "./lists.js";
import { loopQuantity } from "./loops.js";
import { nounPhrase, presencePhrase, settingPhrase } from "./names.js";
import {
  BINDS,
  isMessage,
  logic,
  message,
  title,
  noun,
  series,
  type Cases,
  type Phrase,
} from "./phrase.js";
import { isOfResult } from "./scenes.js";
import type { Phraser } from "./phraser.js";

/** An expression that depends on inputs or dice, as a rulebook would print it. */
export function quantityPhrase(
  phraser: Phraser,
  expression: Expression,
  measure?: Measured,
): Phrase {
  if (expression.type.kind === "boolean") return phraser.condition(expression);
  const part = (operand: Expression): Phrase =>
    within(phraser.quantity(operand, measure), BINDS.sum);
  switch (expression.kind) {
    case "local":
    case "field":
    case "owned":
      return nounPhrase(phraser, expression);
    case "call": {
      const { callee, args } = expression;
      return callee.kind === "rule" && callee.table?.roll && args.length === 0
        ? message("cell.rolledOn", { table: title(callee.label) })
        : nounPhrase(phraser, expression);
    }
    case "negate":
      return (
        lossOf(phraser, expression.operand) ??
        message(
          "negative",
          { value: within(phraser.quantity(expression.operand), BINDS.word) },
          BINDS.product,
        )
      );
    case "arithmetic":
      return (
        idiom(phraser, expression) ??
        ("+-".includes(expression.operator)
          ? sum(phraser, expression)
          : product(phraser, expression, measure))
      );
    case "otherwise":
      return fallback(phraser, expression, measure);
    case "range":
      return message(
        "range",
        { from: part(expression.left), to: part(expression.right) },
        BINDS.sum,
      );
    case "if":
      return choice(phraser, expression, measure);
    case "list":
      return expression.items.length === 0
        ? message("value.none")
        : (presetsPhrase(expression) ?? series(expression.items.map(part), "and"));
    case "builtin":
      return builtinPhrase(phraser, expression, measure);
    case "record":
      return recordPhrase(phraser, expression, (setting) => settingPhrase(phraser, setting));
    case "dice":
      return dicePhrase(phraser, expression);
    case "roll":
      return phraser.quantity(expression.operand);
    case "loop":
      return loopQuantity(phraser, expression);
    default:
      return phraser.condition(expression);
  }
}

/** "foe with speed 30 ft and not diving". */
export function recordPhrase(
  phraser: Phraser,
  { base, sets, type }: ExpressionOf<"record">,
  word: (setting: Setting) => Phrase,
): Phrase {
  const record = base
    ? within(phraser.quantity(base), BINDS.sum)
    : noun(type.kind === "record" ? type.record.label : "");
  const settings = sets.map((setting) =>
    sets.length > 1 ? within(word(setting), BINDS.statement) : word(setting),
  );
  return sets.length === 0
    ? record
    : message("record", { record, settings: series(settings, "and") }, BINDS.clause);
}

/** "tail (0 if none)". A longer fallback is a clause of its own. */
function fallback(
  phraser: Phraser,
  { left, right }: ExpressionOf<"otherwise">,
  measure?: Measured,
): Phrase {
  const value = within(phraser.quantity(left, measure), BINDS.sum);
  // A result that gives no damage plainly does none.
  if (isOfResult(left) && phraser.known(right) === 0) return value;
  const instead = phraser.quantity(right, measure);
  if (instead.kind === "cases" && !rolls(left)) {
    const when = presencePhrase(phraser, phraser.simplified(left), "yes");
    return { ...instead, cases: [{ when, value }, ...instead.cases] };
  }
  const isShort = bindingOf(instead) >= BINDS.sum && bracketDepth(instead) === 0;
  return isShort
    ? message("fallback.aside", { noun: value, instead })
    : message("fallback.long", { value, instead }, BINDS.cases);
}

/** The branches of an `if`, with those of any `if` inside it, in the order that they are tried. */
export function casesOf(
  phraser: Phraser,
  written: Expression,
  word: (value: Expression) => Phrase,
): Omit<Cases, "kind"> {
  const expression = phraser.simplified(written);
  if (expression.kind !== "if") return { cases: [], otherwise: word(expression) };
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

/** A value that stands alone. In a sum "2 if diving" plainly adds nothing otherwise; here it must say so. */
export function wholeQuantity(phraser: Phraser, written: Expression, measure?: Measured): Phrase {
  const word = (value: Expression): Phrase => phraser.quantity(value, measure);
  const phrase = word(written);
  return isMessage(phrase, "case") ? { kind: "cases", ...casesOf(phraser, written, word) } : phrase;
}

function choice(phraser: Phraser, expression: ExpressionOf<"if">, measure?: Measured): Phrase {
  const isNothing = (branch: Expression): boolean =>
    phraser.known(branch) === (expression.type.kind === "optional" ? null : 0);
  const word = (value: Expression): Phrase => phraser.quantity(value, measure);
  const { condition, yes, no } = expression;
  const isChain = [yes, no].some((branch) => phraser.simplified(branch).kind === "if");
  if (isNothing(yes) === isNothing(no) || isChain)
    return { kind: "cases", ...casesOf(phraser, expression, word) };
  // "+2 if diving" needs no "otherwise 0".
  const [value, nothing] = isNothing(yes) ? [word(no), word(yes)] : [word(yes), word(no)];
  const test = (holds: boolean): Phrase =>
    within(phraser.condition(condition, holds === isNothing(yes)), BINDS.logic);
  // After "x, at least 0", an "if" would seem to belong to the limit.
  return bindingOf(value) <= BINDS.clause
    ? message("case.but", { value, nothing, when: test(false) }, BINDS.cases)
    : message("case", { value, when: test(true) }, BINDS.clause);
}

function sum(
  phraser: Phraser,
  { left, right, operator, type }: ExpressionOf<"arithmetic">,
): Phrase {
  // A bare number takes the unit of what it is added to.
  const unsigned = { type, unit: measureOf(phraser.simplified(left)).unit };
  const written = phraser.quantity(
    right,
    phraser.known(right) === undefined ? undefined : unsigned,
  );
  // "+ −2" is "− 2".
  const flips = written.kind === "number" && written.value < 0;
  const adds = (operator === "+") !== flips;
  const term = flips ? { ...written, value: -written.value } : written;
  const slots = {
    left: within(phraser.quantity(left), BINDS.sum),
    right: within(term, adds ? BINDS.sum : BINDS.product),
  };
  return message(adds ? "plus" : "minus", slots, BINDS.sum);
}

function product(
  phraser: Phraser,
  { operator, left, right }: ExpressionOf<"arithmetic">,
  measure?: Measured,
): Phrase {
  // In a percentage modifier, "−5% × turns".
  const isRate =
    operator === "*" &&
    measure?.signed &&
    measure.unit === "%" &&
    phraser.known(left) !== undefined;
  const first = phraser.quantity(left, isRate ? measure : undefined);
  const slots = {
    left: within(first, BINDS.product),
    right: within(phraser.quantity(right), operator === "*" ? BINDS.product : BINDS.word),
  };
  // A sum that has brackets of its own reads better with an afterthought than within more.
  if (isMessage(slots.left, "brackets.square") && bindingOf(first) === BINDS.sum) {
    const id = operator === "*" ? "times.after" : "over.after";
    return message(id, { ...slots, left: first }, BINDS.clause);
  }
  return message(operator === "*" ? "times" : "over", slots, BINDS.product);
}

/** The terms of a sum, each with whether it is added and without the brackets that it needed there. */
export function termsOf(phrase: Phrase): { adds: boolean; term: Phrase }[] {
  const { left, right, inner } = phrase.kind === "message" ? phrase.slots : {};
  if (typeof inner === "object") return [{ adds: true, term: inner }];
  const isSum = phrase.kind === "message" && (phrase.id === "plus" || phrase.id === "minus");
  if (!isSum || typeof left !== "object" || typeof right !== "object")
    return [{ adds: true, term: phrase }];
  const added = termsOf(right).map(({ adds, term }) => ({
    adds: adds === (phrase.id === "plus"),
    term,
  }));
  return [...termsOf(left), ...added];
}
