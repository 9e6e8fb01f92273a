import type { Expression } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import type { Measured } from "../model/ruleset.js";
import { identityOf, rolls } from "../model/walk.js";
import { halfOf } from "./adjustments.js";
import { bindingOf, bracketDepth, unbracketed, withAside, within } from "./brackets.js";
import { limitOf, shiftSlots } from "./builtins.js";
import { sizeOfPenalty } from "./cases.js";
import { operand } from "./comparison.js";
import { opensWithIf } from "./inline.js";
import { subjectPhrase, type Naming } from "./names.js";
import { definite, withArticle } from "./nouns.js";
import { BINDS, isMessage, message, slotOf, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { besideSubject, unitOf } from "./values.js";

export function isTarget(phraser: Phraser, target: Naming, written: Expression): boolean {
  const value = phraser.simplified(written);
  return (
    ["local", "field", "owned"].includes(value.kind) && identityOf(value) === identityOf(target)
  );
}

/** What is added to the target, or taken from it. `x + a + b` adds `a + b`. */
function stepFrom(
  phraser: Phraser,
  target: Naming,
  value: Expression,
): { adds: boolean; amount: Expression } | undefined {
  if (value.kind !== "arithmetic" || !"+-".includes(value.operator)) return undefined;
  const from = phraser.simplified(value.left);
  const isCounted = from.kind === "otherwise" && phraser.known(from.right) === 0;
  const adds = value.operator === "+";
  if (isTarget(phraser, target, isCounted ? from.left : from)) return { adds, amount: value.right };
  const first = stepFrom(phraser, target, from);
  return first?.adds === adds
    ? { adds, amount: { ...value, operator: "+", left: first.amount } }
    : undefined;
}

/** "height rises by 30 ft, but not above 90 ft", "range moves 1 step toward melee". */
export function movement(
  phraser: Phraser,
  target: Naming,
  written: Expression,
): Phrase | undefined {
  const value = phraser.simplified(written);
  const step = stepFrom(phraser, target, value);
  if (step) {
    const isFixed = phraser.known(step.amount) !== undefined;
    const measure = isFixed ? { ...measureOf(target), signed: false } : undefined;
    const words = excessOf(phraser, step.amount) ?? amountOf(phraser, step.amount, measure);
    const size = sizeOfPenalty(words);
    const subject = subjectPhrase(phraser, target);
    const amount = besideSubject(subject, afterBy(size ?? words));
    return message(
      step.adds === (size === undefined) ? "change.rises" : "change.falls",
      { subject, amount },
      bindingOf(amount) === BINDS.clause ? BINDS.clause : BINDS.statement,
    );
  }
  const scaled = scaling(phraser, target, value);
  if (scaled || value.kind !== "builtin") return scaled;
  const [first, by] = value.args;
  if (value.name === "shift" && first && by && isTarget(phraser, target, first)) {
    const slots = { subject: subjectPhrase(phraser, target), ...shiftSlots(phraser, first, by) };
    return message("change.moves", slots, BINDS.statement);
  }
  const [, least, most] = value.args;
  if (value.name === "clamp" && first && least && most && isTarget(phraser, target, first)) {
    const end = (e: Expression): Phrase =>
      withArticle(phraser, e, within(phraser.quantity(e, measureOf(target)), BINDS.sum));
    const slots = { subject: subjectPhrase(phraser, target), least: end(least), most: end(most) };
    return message("change.kept", slots, BINDS.clause);
  }
  const reach = value.name === "clamp" && least && most && reachOf(phraser, target, least, most);
  if (first && reach) {
    const slots = {
      goal: operand(phraser, first),
      limit: operand(phraser, reach, measureOf(target)),
    };
    return message(
      "change.nears",
      { subject: subjectPhrase(phraser, target), ...slots },
      BINDS.clause,
    );
  }
  if (value.name !== "min" && value.name !== "max") return undefined;
  const bound = (limit: Expression): Phrase =>
    besideSubject(subjectPhrase(phraser, target), operand(phraser, limit, unitOf(phraser, target)));
  const [other, ...more] = value.args.filter((arg) => !isTarget(phraser, target, arg));
  if (other && more.length === 0 && value.args.length === 2) {
    const slots = { subject: subjectPhrase(phraser, target), limit: bound(other) };
    return message(value.name === "min" ? "change.capped" : "change.raised", slots, BINDS.clause);
  }
  const limited = limitOf(phraser, value.args);
  const change = limited && movement(phraser, target, limited.value);
  if (!limited || !change) return undefined;
  return message(
    value.name === "min" ? "change.atMost" : "change.atLeast",
    { change: withClosedAmount(change), limit: bound(limited.limit) },
    BINDS.clause,
  );
}

/** The `d` of the bounds `x - d` and `x + d`, where `x` is the target. */
function reachOf(
  phraser: Phraser,
  target: Naming,
  ...bounds: Expression[]
): Expression | undefined {
  const [down, up] = bounds.map((bound) => stepFrom(phraser, target, phraser.simplified(bound)));
  const isEven =
    down?.adds === false && up?.adds && identityOf(down.amount) === identityOf(up.amount);
  return isEven && !rolls(up.amount) ? up.amount : undefined;
}

/** An amount that follows "by" and closes its sentence: "2 if you are diving, and otherwise by 1". */
export function afterBy(amount: Phrase): Phrase {
  // "Rises by 2d6, to a maximum of 9" would seem to limit the total.
  if (amount.kind === "message" && isMessage(amount, "min.limit", "max.limit"))
    return { ...amount, id: amount.id === "min.limit" ? "min.by" : "max.by" };
  const [only, ...more] = amount.kind === "cases" && !opensWithIf(amount) ? amount.cases : [];
  if (amount.kind !== "cases" || only === undefined || more.length > 0)
    return within(unbracketed(amount), BINDS.clause);
  const when = within(only.when, BINDS.logic);
  const instead = within(amount.otherwise, BINDS.clause);
  return message("case.by", { value: only.value, when, instead }, BINDS.clause);
}

/** An amount that stands alone, so that a remark on it can go in brackets: "the damage (doubled if diving)". */
export function amountOf(phraser: Phraser, amount: Expression, measure?: Measured): Phrase {
  const words = halfOf(phraser, amount) ?? phraser.quantity(amount, measure);
  const [value, remark] = ["value", "remark"].map((name) => slotOf(unbracketed(words), name));
  return value && remark && bracketDepth(value) + bracketDepth(remark) === 0
    ? withAside(definite(phraser, value), remark)
    : definite(phraser, words);
}

/** `max(damage - armour, 0)`: "however much the damage exceeds the armour". */
function excessOf(phraser: Phraser, written: Expression): Phrase | undefined {
  const amount = phraser.simplified(written);
  if (phraser.isTerse || amount.kind !== "builtin" || amount.name !== "max") return undefined;
  const limited = limitOf(phraser, amount.args);
  const gap = limited && phraser.known(limited.limit) === 0 && phraser.simplified(limited.value);
  if (!gap || gap.kind !== "arithmetic" || gap.operator !== "-") return undefined;
  const [subject, right] = [amountOf(phraser, gap.left), amountOf(phraser, gap.right)];
  if ([subject, right].some((side) => bindingOf(side) < BINDS.word)) return undefined;
  return message("excess", { subject, right }, BINDS.statement);
}

/** "figures are halved, rounded down". */
function scaling(phraser: Phraser, target: Naming, value: Expression): Phrase | undefined {
  if (value.kind === "builtin" && (value.name === "floor" || value.name === "ceil")) {
    const [change] = value.args.map((arg) => scaling(phraser, target, phraser.simplified(arg)));
    return change && message(value.name, { value: change }, BINDS.clause);
  }
  if (value.kind !== "arithmetic" || "+-".includes(value.operator)) return undefined;
  if (!isTarget(phraser, target, value.left) || phraser.known(value.right) !== 2) return undefined;
  const id = value.operator === "*" ? "change.doubled" : "change.halved";
  return message(id, { subject: subjectPhrase(phraser, target) }, BINDS.statement);
}

/** In "falls by a − b, at least 0, but not below 0", the first limit needs brackets. */
function withClosedAmount(change: Phrase): Phrase {
  const amount = slotOf(change, "amount");
  return amount && change.kind === "message"
    ? { ...change, slots: { ...change.slots, amount: within(amount, BINDS.statement) } }
    : change;
}
