import type { Expression, ExpressionOf } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import { identityOf, rolls } from "../model/walk.js";
import { bindingOf, bracketDepth, unbracketed, within } from "./brackets.js";
import { wholeQuantity } from "./cases.js";
import { definite, withArticle } from "./nouns.js";
import { BINDS, figure, message, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";

// A quantity that is halved, or that is adjusted under a condition: "damage, doubled if diving".

/** What is halved by `x / 2`. */
function halvedBy(phraser: Phraser, written: Expression): Expression | undefined {
  const e = phraser.simplified(written);
  if (e.kind !== "arithmetic" || e.operator !== "/" || phraser.known(e.right) !== 2)
    return undefined;
  return measureOf(phraser.simplified(e.right)).unit ? undefined : e.left;
}

/** "half of your speed". It is only for a place where no more arithmetic follows. */
export function halfOf(phraser: Phraser, written: Expression): Phrase | undefined {
  const whole = phraser.isTerse ? undefined : halvedBy(phraser, written);
  if (whole === undefined || phraser.known(whole) !== undefined) return undefined;
  const value = unbracketed(wholeQuantity(phraser, whole));
  return bindingOf(value) === BINDS.word && bracketDepth(value) === 0
    ? message("half", { value: definite(phraser, value) }, BINDS.statement)
    : undefined;
}

function remarked(phraser: Phraser, base: Expression, remark: Phrase): Phrase {
  const value = withArticle(phraser, base, within(wholeQuantity(phraser, base), BINDS.product));
  return message("remarked", { value, remark }, BINDS.cases);
}

function scaling(operator: string, factor: number, when: Phrase): Phrase {
  const [byTwo, byOther] = operator === "*" ? ["doubled", "times"] : ["halved", "over"];
  const how = factor === 2 ? byTwo : byOther;
  return message("scaled.if", { how, factor: figure(factor), when }, BINDS.clause);
}

/** `x * (if diving then 2 else 1)`. */
export function scaledIf(
  phraser: Phraser,
  { operator, left, right }: ExpressionOf<"arithmetic">,
): Phrase | undefined {
  const choice = phraser.simplified(right);
  if (phraser.isTerse || "+-".includes(operator) || choice.kind !== "if") return undefined;
  const [yes, no] = [phraser.known(choice.yes), phraser.known(choice.no)];
  const [factor, idle] = no === 1 ? [yes, no] : [no, yes];
  if (idle !== 1 || typeof factor !== "number" || measureOf(choice).unit) return undefined;
  const when = within(phraser.condition(choice.condition, no !== 1), BINDS.logic);
  return remarked(phraser, left, scaling(operator, factor, when));
}

/** `if diving then x + 1 else x`, which need name `x` only once. */
export function adjustedIf(
  phraser: Phraser,
  { condition, yes, no }: ExpressionOf<"if">,
): Phrase | undefined {
  if (phraser.isTerse) return undefined;
  const from = (base: Expression, changed: Expression, negated: boolean): Phrase | undefined => {
    if (phraser.known(base) !== undefined || rolls(base)) return undefined;
    const when = (): Phrase => within(phraser.condition(condition, negated), BINDS.logic);
    const remark = adjustment(phraser, phraser.simplified(base), phraser.simplified(changed), when);
    return remark && bindingOf(phraser.quantity(base)) === BINDS.word
      ? remarked(phraser, base, remark)
      : undefined;
  };
  return from(no, yes, false) ?? from(yes, no, true);
}

/** What is done to `base` to make `changed`, where that is one operation. */
function adjustment(
  phraser: Phraser,
  base: Expression,
  changed: Expression,
  when: () => Phrase,
): Phrase | undefined {
  const isBase = (e: Expression | undefined): boolean =>
    e !== undefined && identityOf(phraser.simplified(e)) === identityOf(base);
  if (changed.kind === "builtin" && (changed.name === "floor" || changed.name === "ceil")) {
    if (!changed.args.every((arg) => isBase(halvedBy(phraser, arg)))) return undefined;
    const rounded = message("rounded", { way: changed.name });
    return message("halved.if", { rounded, when: when() }, BINDS.clause);
  }
  if (changed.kind !== "arithmetic") return undefined;
  const { operator, left, right } = changed;
  const other = isBase(left) ? right : operator === "*" && isBase(right) ? left : undefined;
  if (other === undefined) return undefined;
  const given = phraser.known(other);
  if (operator === "*" || operator === "/")
    return typeof given === "number" && !measureOf(phraser.simplified(other)).unit
      ? scaling(operator, given, when())
      : undefined;
  const size = wholeQuantity(phraser, other, { ...measureOf(base), signed: false });
  const isPlain = size.kind === "number" ? size.value > 0 : bindingOf(size) === BINDS.word;
  if (!isPlain) return undefined;
  const amount = size.kind === "number" ? { ...size, signed: false } : definite(phraser, size);
  const how = operator === "+" ? "plus" : "minus";
  return message("added.if", { how, amount, when: when() }, BINDS.clause);
}
