import { factorOf } from "../../runtime/units.js";
import type { Value } from "../../runtime/value.js";
import type { Expression, ExpressionOf } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import type { Measured } from "../model/ruleset.js";
import { isNumeric, present } from "../model/type.js";
import type { ComparisonOperator } from "../syntax/ast.js";
import { halfOf } from "./adjustments.js";
import { within } from "./brackets.js";
import { differenceOf } from "./builtins.js";
import { wholeQuantity } from "./cases.js";
import type { MessageId } from "./catalogue/index.js";
import { presencePhrase, statePhrase } from "./flags.js";
import { isState } from "./grammar.js";
import { bondPhrase, ownedPhrase } from "./names.js";
import { canOwn, withArticle } from "./nouns.js";
import {
  BINDS,
  isMessage,
  message,
  noun,
  series,
  slotOf,
  statement,
  title,
  cited,
  verbatim,
  type Phrase,
  type Slots,
} from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { groupOf } from "./scenes.js";
import { besideSubject, isNeverNegative } from "./values.js";

type Comparison = Pick<ExpressionOf<"compare">, "left" | "right" | "operator">;
type ByOperator = Readonly<Record<ComparisonOperator, ComparisonOperator>>;

const OPPOSITE: ByOperator = { "==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<" };
const MIRRORED: ByOperator = { "==": "==", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

const VERBS: Readonly<Record<ComparisonOperator, MessageId>> = {
  "==": "is",
  "!=": "is.not",
  "<": "is.under",
  "<=": "is.atMost",
  ">": "is.over",
  ">=": "is.atLeast",
};

const EITHER_WAY = {
  "==": "is.eitherWay",
  "!=": "is.notEitherWay",
  "<=": "is.withinEitherWay",
  ">": "is.overEitherWay",
} as const;

/** More of an enum's values than this are given as a range. */
const MOST_VALUES_NAMED = 3;

/** A comparison with any "not" taken into its operator, and any fixed value on the right. */
export function oriented(
  phraser: Phraser,
  { left, right, operator }: Comparison,
  negated: boolean,
): Comparison {
  const meant = negated ? OPPOSITE[operator] : operator;
  if (phraser.known(left) !== undefined)
    return { left: right, right: left, operator: MIRRORED[meant] };
  // "−rise is over 5" is "rise is under −5".
  const subject = phraser.simplified(left);
  return subject.kind === "negate" && typeof phraser.known(right) === "number"
    ? { left: subject.operand, right: { ...subject, operand: right }, operator: MIRRORED[meant] }
    : { left, right, operator: meant };
}

export function operand(phraser: Phraser, expression: Expression, measure?: Measured): Phrase {
  const words = within(wholeQuantity(phraser, expression, measure), BINDS.statement);
  return withArticle(phraser, expression, words);
}

/** The unit that a bare number takes from what it is compared with. A limit is no bonus, so has no sign. */
export function unitOf(phraser: Phraser, expression: Expression): Measured {
  const e = phraser.simplified(expression);
  const own = measureOf(e);
  const [first] =
    e.kind === "builtin" && e.name === "abs"
      ? e.args
      : e.kind === "arithmetic" && "+-".includes(e.operator)
        ? [e.left]
        : [];
  return { ...own, unit: own.unit ?? (first && unitOf(phraser, first).unit), signed: false };
}

export function comparisonPhrase(phraser: Phraser, written: Comparison, negated: boolean): Phrase {
  const comparison = oriented(phraser, written, negated);
  const { left, right, operator } = comparison;
  const value = phraser.known(right);
  // Of a value that may be none, only "is true" is as plain as the value itself.
  if (typeof value === "boolean" && (left.type.kind === "boolean" || value)) {
    return phraser.condition(left, value !== (operator === "=="));
  }
  if (value === null)
    return presencePhrase(phraser, phraser.simplified(left), operator === "!=" ? "yes" : "no");
  const bond = bondPhrase(
    phraser,
    phraser.simplified(left),
    operator === "==" ? "is" : "isNot",
    right,
  );
  if (bond) return bond;
  const special =
    typeof value === "string"
      ? enumTest(phraser, comparison, value)
      : numberTest(phraser, comparison, value);
  if (special) return special;
  const side = (expression: Expression, measure?: Measured): Phrase =>
    expression.type.kind === "boolean"
      ? message("whether", { when: within(phraser.condition(expression), BINDS.statement) })
      : operand(phraser, expression, measure);
  const object = halfOf(phraser, right) ?? side(right, unitOf(phraser, left));
  const subject = side(left);
  const slots = { subject, object: besideSubject(subject, object) };
  const holding = countHeld(phraser, comparison, slots.object);
  if (holding) return holding;
  if (operator === "<=" && value === 0) return statement("is.zeroOrLess", slots);
  const counted = isMessage(slots.subject, "count.where")
    ? slotOf(slots.subject, "items")
    : undefined;
  if (counted && value === 0 && (operator === "==" || operator === ">"))
    return statement("there.some", { items: counted, polarity: operator === ">" ? "yes" : "no" });
  const type = present(left.type);
  if (value !== undefined || type.kind === "figure") return statement(VERBS[operator], slots);
  const scale =
    type.kind === "enum" ? Array.from(type.enum.values.values(), ({ label }) => label) : [];
  if (
    (operator === "<" || operator === ">") &&
    phraser.language.grammar.isSize(scale) &&
    !phraser.isTerse
  )
    return statement(operator === ">" ? "is.larger" : "is.smaller", owners(phraser, slots));
  const areCounts = Object.values(slots).every(
    (side) => phraser.language.agreement(side) === "plural",
  );
  if (areCounts && type.kind === "integer" && operator !== "!=")
    return statement("is.asMany", { ...slots, bound: COUNTS[operator] ?? "" });
  if (operator === "==") return statement(isNumeric(type) ? "equals" : "is.sameAs", slots);
  return statement(operator === "!=" ? "differs" : VERBS[operator], slots);
}

const COUNTS: Readonly<Partial<Record<ComparisonOperator, string>>> = {
  "==": "exactly",
  "<": "under",
  "<=": "atMost",
  ">": "over",
  ">=": "atLeast",
};

/** "you have at most 2 figures", "the foe has no actions left". One would need the label's singular. */
function countHeld(
  phraser: Phraser,
  { left, operator }: Comparison,
  object: Phrase,
): Phrase | undefined {
  if (object.kind !== "number" || object.unit || !isNeverNegative(phraser.simplified(left)))
    return undefined;
  const subject = ownedPhrase(phraser, left);
  const [owner, things] = [slotOf(subject, "owner"), slotOf(subject, "noun")];
  if (left.type.kind !== "integer" || phraser.language.agreement(subject) !== "plural")
    return undefined;
  // A count that is nobody's reads so only with a clause: "there are no figures that fit".
  if (
    subject.kind === "label" &&
    object.value === 0 &&
    operator === "==" &&
    !canOwn(phraser, subject) &&
    !measureOf(left).unit
  )
    return statement("there.no", { noun: subject });
  if (!isMessage(subject, "possessive") || !owner || !things) return undefined;
  const isNone =
    object.value === 0 ? ["==", "<="].includes(operator) : object.value === 1 && operator === "<";
  if (isNone) return statement("has.no", { subject: owner, noun: things });
  if (object.value === 0 && [">", "!="].includes(operator))
    return statement("has.yes", { subject: owner, noun: things });
  const bound = COUNTS[operator];
  return bound && object.value > 1
    ? statement("has.count", { subject: owner, noun: things, amount: object, bound })
    : undefined;
}

/** "the foe" and "you", for "the foe's size" and "your size". */
function owners(phraser: Phraser, sides: { subject: Phrase; object: Phrase }): Slots {
  const both = [sides.subject, sides.object];
  const [subject, object] = both.map((side) => slotOf(side, "owner"));
  const [first, second] = both.map((side) => slotOf(side, "noun"));
  const isSize = first?.kind === "label" && /^size$/i.test(first.label);
  return subject && object && isSize && second && phraser.readsAs(first, second)
    ? { subject, object }
    : sides;
}

export function parityPhrase(phraser: Phraser, value: Expression, isOdd: boolean): Phrase {
  return statement(isOdd ? "is.odd" : "is.even", { subject: operand(phraser, value) });
}

/** "speed is odd", "speed is a multiple of 5", "turn is at most 45° either way". */
function numberTest(
  phraser: Phraser,
  { left, right, operator }: Comparison,
  value: Value | undefined,
): Phrase | undefined {
  const isHeadCount =
    left.kind === "loop" &&
    left.gather === "count" &&
    !left.filter &&
    phraser.known(left.body) === true;
  const group = isHeadCount && operator === "==" && value === 0 && groupOf(left.source);
  if (group) return statement("scene.noneLeft", { group });
  if (left.kind !== "builtin") return undefined;
  const [first, divisor] = left.args;
  const near = first && left.name === "abs" && operator === "<=" && nearness(phraser, first, right);
  if (near) return near;
  if (
    first &&
    left.name === "abs" &&
    !differenceOf(phraser, first) &&
    operator !== "<" &&
    operator !== ">="
  ) {
    const slots = {
      subject: operand(phraser, first),
      object: operand(phraser, right, unitOf(phraser, first)),
    };
    return statement(EITHER_WAY[operator], slots);
  }
  if (!first || !divisor || left.name !== "mod" || (operator !== "==" && operator !== "!="))
    return undefined;
  if (
    phraser.known(divisor) === 2 &&
    factorOf(measureOf(divisor).unit) === undefined &&
    first.type.kind === "integer" &&
    (value === 0 || value === 1)
  ) {
    return parityPhrase(phraser, first, (value === 1) === (operator === "=="));
  }
  if (value !== 0) return undefined;
  const slots = {
    subject: operand(phraser, first),
    object: operand(phraser, divisor, unitOf(phraser, first)),
  };
  return statement(operator === "==" ? "is.multiple" : "is.notMultiple", slots);
}

/** `abs(a - b - c) <= 3`: "a is within 3 of b + c". */
function nearness(phraser: Phraser, written: Expression, limit: Expression): Phrase | undefined {
  const gap = phraser.simplified(written);
  if (phraser.isTerse || gap.kind !== "arithmetic" || gap.operator !== "-") return undefined;
  const first = phraser.simplified(gap.left);
  if (first.kind !== "arithmetic" || first.operator !== "-") return undefined;
  return statement("is.near", {
    subject: operand(phraser, first.left),
    distance: operand(phraser, limit, unitOf(phraser, first.left)),
    object: operand(phraser, { ...gap, operator: "+", left: first.right }),
  });
}

/** "the check is a tie", "foe is diving", "range is near or far". */
function enumTest(
  phraser: Phraser,
  { left: written, operator }: Comparison,
  value: string,
): Phrase | undefined {
  const left = phraser.simplified(written);
  const type = present(left.type);
  const named = type.kind === "enum" ? type.enum.values.get(value) : undefined;
  if (type.kind !== "enum" || named === undefined) return undefined;
  if (operator === "==" || operator === "!=") {
    const [figure] =
      left.kind === "owned" && left.holder === "own" && left.field.name === "kind"
        ? left.figures
        : [];
    if (figure) {
      const polarity = operator === "==" ? "yes" : "no";
      return statement("scene.isKind", {
        subject: operand(phraser, figure),
        noun: noun(named.label),
        polarity,
      });
    }
    if (type.enum.origin) {
      const verdict = phraser.isTerse ? undefined : phraser.language.grammar.verdict(named.label);
      if (verdict !== undefined)
        return statement(VERBS[operator], {
          subject: operand(phraser, left),
          object: verbatim(verdict),
        });
      return statement(operator === "==" ? "gives" : "gives.not", {
        subject: operand(phraser, left),
        object: cited(named.label),
      });
    }
    const isOwnState =
      ((left.kind === "field" && phraser.simplified(left.record).kind === "local") ||
        (left.kind === "owned" && left.figures.length === 1)) &&
      isState(named.label);
    return isOwnState ? statePhrase(phraser, left, named.label, operator === "==") : undefined;
  }
  // An ordering names the values that pass, so that a reader need not know which way the enum runs.
  const scale = Array.from(type.enum.values.values(), ({ label }) => label);
  const labels = scale.map(noun);
  const cut = named.rank + (operator === ">" || operator === "<=" ? 1 : 0);
  const [below, above] = [labels.slice(0, cut), labels.slice(cut)];
  const [span, [other, ...others]] = operator.startsWith("<") ? [below, above] : [above, below];
  const [from, to, subject] = [span[0], span.at(-1), operand(phraser, left)];
  if (!from || !to) return undefined;
  if (span.length <= MOST_VALUES_NAMED && (span.length <= 2 || others.length > 0))
    return statement("is", { subject, object: series(span, "or") });
  if (other && others.length === 0) return statement("is.not", { subject, object: other });
  if (phraser.language.grammar.isSize(scale)) {
    const [way, end] = span === below ? ["smaller", cut - 1] : ["larger", cut];
    return statement("is.orBeyond", { subject, object: title(scale[end] ?? ""), way });
  }
  return statement("is.from", { subject, object: message("range", { from, to }) });
}
