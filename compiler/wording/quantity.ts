import type { Expression, ExpressionOf } from "../model/expression.js";
import type { Measured, Setting } from "../model/ruleset.js";
import { isNumeric } from "../model/type.js";
import { rolls } from "../model/walk.js";
import { adjustedIf } from "./adjustments.js";
import { argumentPhrase, asideOf } from "./arguments.js";
import { bindingOf, bracketDepth, withAside, within } from "./brackets.js";
import { builtinPhrase } from "./builtins.js";
import { choice, sizeOfPenalty, wholeQuantity } from "./cases.js";
import { dicePhrase } from "./dice.js";
import { presencePhrase } from "./flags.js";
import { idiom, lossOf } from "./idioms.js";
import { presetsPhrase } from "./lists.js";
import { loopQuantity } from "./loops.js";
import { nounPhrase } from "./names.js";
import { withArticle } from "./nouns.js";
import { BINDS, isMessage, message, noun, series, title, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { isOfResult } from "./scenes.js";
import { unitOf } from "./values.js";

/** An expression that depends on inputs or dice, as a rulebook would print it. */
export function quantityPhrase(
  phraser: Phraser,
  expression: Expression,
  measure?: Measured,
): Phrase {
  if (expression.type.kind === "boolean") return phraser.condition(expression);
  const part = (operand: Expression): Phrase =>
    withArticle(phraser, operand, within(phraser.quantity(operand, measure), BINDS.sum));
  switch (expression.kind) {
    case "local":
    case "field":
    case "owned":
      return nounPhrase(phraser, expression);
    case "call": {
      const { callee, args } = expression;
      const [only] = callee.inputs.size === 1 && !phraser.isTerse ? args : [];
      if (only && isNumeric(callee.type) && phraser.language.grammar.isTreatment(callee.label)) {
        const value = within(phraser.quantity(only.value, only.field), BINDS.clause);
        return message("remarked", { value, remark: noun(callee.label) }, BINDS.clause);
      }
      return callee.kind === "rule" && callee.table?.roll && args.length === 0
        ? message("cell.rolledOn", { table: title(callee.label) })
        : nounPhrase(phraser, expression);
    }
    case "negate": {
      const value = within(phraser.quantity(expression.operand), BINDS.word);
      const form = isMessage(value, "possessive") ? "owned" : "plain";
      return (
        lossOf(phraser, expression.operand) ?? message("negative", { value, form }, BINDS.product)
      );
    }
    case "arithmetic":
      return (
        idiom(phraser, expression) ??
        ("+-".includes(expression.operator)
          ? sum(phraser, expression)
          : product(phraser, expression, measure))
      );
    case "otherwise":
      return fallback(phraser, expression, measure);
    case "range": {
      // Rounding that closes a range can only be that of its end.
      const end = phraser.quantity(expression.right, measure);
      const isRounded = isMessage(end, "floor", "ceil");
      const slots = { from: part(expression.left), to: isRounded ? end : part(expression.right) };
      return message("range", slots, isRounded ? BINDS.clause : BINDS.sum);
    }
    case "if":
      return adjustedIf(phraser, expression) ?? choice(phraser, expression, measure);
    case "list":
      return expression.items.length === 0
        ? message("value.none")
        : (presetsPhrase(expression) ?? series(expression.items.map(part), "and"));
    case "builtin":
      return builtinPhrase(phraser, expression, measure);
    case "record": {
      const { base, sets, type } = expression;
      const record = base
        ? within(phraser.quantity(base), BINDS.sum)
        : message("indefinite", { noun: noun(type.kind === "record" ? type.record.label : "") });
      // "Is sharp" is said of the record itself.
      const all = sets.map((setting) => {
        const isOfThis = phraser.language.grammar.lacksSubject(setting.field.label);
        const owner =
          isOfThis && setting.value.type.kind === "boolean" ? message("role.this") : undefined;
        return argumentPhrase(phraser, setting, { owner });
      });
      return all.length === 0 ? record : withAside(record, asideOf(all));
    }
    case "dice":
      return dicePhrase(phraser, expression);
    case "roll":
      return phraser.quantity(expression.operand);
    case "loop":
      return loopQuantity(phraser, expression, measure);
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
  // A value that is worked out may have commas of its own.
  const areFixed = sets.every(({ value }) => value.kind === "literal");
  return sets.length === 0
    ? record
    : message(
        base ? "record.but" : "record",
        { record, settings: series(sets.map(word), areFixed ? "and" : "semicolon") },
        BINDS.clause,
      );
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
  const instead = withArticle(phraser, right, phraser.quantity(right, measure));
  if (phraser.known(right) === null) return value;
  if (instead.kind === "cases" && !rolls(left)) {
    const when = presencePhrase(phraser, phraser.simplified(left), "yes");
    return { ...instead, cases: [{ when, value }, ...instead.cases] };
  }
  const isShort = bindingOf(instead) >= BINDS.sum && bracketDepth(instead) === 0;
  return isShort
    ? message("fallback.aside", { noun: value, instead })
    : message("fallback.long", { value, instead }, BINDS.cases);
}

function sum(
  phraser: Phraser,
  { left, right, operator, type }: ExpressionOf<"arithmetic">,
): Phrase {
  // A bare number takes the unit of what it is added to.
  const isBare = phraser.known(right) !== undefined || phraser.simplified(right).kind === "if";
  const written = phraser.quantity(
    right,
    isBare ? { type, unit: unitOf(phraser, left).unit } : undefined,
  );
  // "+ −2" is "− 2".
  const size = sizeOfPenalty(written);
  const [adds, term] = [(operator === "+") === (size === undefined), size ?? written];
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
  const first = wholeQuantity(phraser, left, isRate ? measure : undefined);
  const slots = {
    left: within(first, BINDS.product),
    right: within(wholeQuantity(phraser, right), operator === "*" ? BINDS.product : BINDS.word),
  };
  // A sum that has brackets of its own reads better with an afterthought than within more.
  if (bracketDepth(first) > 0 && bindingOf(first) === BINDS.sum) {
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
