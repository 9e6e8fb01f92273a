import { factorOf } from "../../runtime/units.js";
import type { Value } from "../../runtime/value.js";
import type { Expression, ExpressionOf } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import type { Measured } from "../model/ruleset.js";
import { isNumeric, present } from "../model/type.js";
import type { ComparisonOperator } from "../syntax/ast.js";
import { halfOf } from "./adjustments.js";
import { withFigureRunIn, within } from "./brackets.js";
import { differenceOf } from "./builtins.js";
import { wholeQuantity } from "./cases.js";
import type { MessageId } from "./catalogue/index.js";
import { countPhrase } from "./counts.js";
import { presencePhrase, statePhrase } from "./flags.js";
import { bondPhrase } from "./names.js";
import { withArticle } from "./nouns.js";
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
} from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { groupOf } from "./scenes.js";
import { besideSubject, unitOf } from "./values.js";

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

const SIZES: Readonly<Partial<Record<ComparisonOperator, MessageId>>> = {
  "<": "is.smaller",
  "<=": "is.noLarger",
  ">": "is.larger",
  ">=": "is.noSmaller",
};

const EITHER_WAY = {
  "==": "is.eitherWay",
  "!=": "is.notEitherWay",
  "<=": "is.withinEitherWay",
  ">": "is.overEitherWay",
} as const;

/** More of an enum's values than this are given as a range. */
export const MOST_VALUES_NAMED = 3;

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
  const single = doubledIn(phraser, subject);
  if (single && phraser.known(right) === undefined) {
    // "a × 2 is at least b" is "a is at least half of b".
    const half: Expression = { ...single.product, operator: "/", left: right, right: single.two };
    if (halfOf(phraser, half)) return { left: single.value, right: half, operator: meant };
  }
  return subject.kind === "negate" && typeof phraser.known(right) === "number"
    ? { left: subject.operand, right: { ...subject, operand: right }, operator: MIRRORED[meant] }
    : { left, right, operator: meant };
}

function doubledIn(
  phraser: Phraser,
  product: Expression,
): { product: ExpressionOf<"arithmetic">; value: Expression; two: Expression } | undefined {
  if (product.kind !== "arithmetic" || product.operator !== "*") return undefined;
  const { left, right } = product;
  const [value, two] = phraser.known(left) === 2 ? [right, left] : [left, right];
  return phraser.known(two) === 2 && !measureOf(two).unit ? { product, value, two } : undefined;
}

export function operand(phraser: Phraser, expression: Expression, measure?: Measured): Phrase {
  const words = within(wholeQuantity(phraser, expression, measure), BINDS.statement);
  return withArticle(phraser, expression, withFigureRunIn(words));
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
  const holding = countPhrase(phraser, left, operator, slots);
  if (holding) return holding;
  if (operator === "<=" && value === 0) return statement("is.zeroOrLess", slots);
  if (operator === ">=" && value === 0) return statement("is.zeroOrMore", slots);
  const counted = isMessage(slots.subject, "count.where")
    ? slotOf(slots.subject, "items")
    : undefined;
  if (counted && value === 0 && (operator === "==" || operator === ">"))
    return statement("there.some", { items: counted, polarity: operator === ">" ? "yes" : "no" });
  const type = present(left.type);
  if (value !== undefined || type.kind === "figure") return statement(VERBS[operator], slots);
  const scale =
    type.kind === "enum" ? Array.from(type.enum.values.values(), ({ label }) => label) : [];
  const bySize = SIZES[operator];
  if (bySize && phraser.language.grammar.isSize(scale) && !phraser.isTerse) {
    const [first, second] = [whoseSize(slots.subject), whoseSize(slots.object)];
    return statement(bySize, first && second ? { subject: first, object: second } : slots);
  }
  if ((operator === "<" || operator === ">") && phraser.language.grammar.isQuality(scale))
    return statement("is.better", { ...slots, way: operator === ">" ? "better" : "worse" });
  if (operator === "==") return statement(isNumeric(type) ? "equals" : "is.sameAs", slots);
  return statement(operator === "!=" ? "differs" : VERBS[operator], slots);
}

/** "the foe" for "the foe's size", and "what you hit" for "the size of what you hit". */
function whoseSize(side: Phrase): Phrase | undefined {
  const [owner, name] = [slotOf(side, "owner"), slotOf(side, "noun") ?? side];
  const [isSize, of] = (name.kind === "label" && /^size(?: of (.+))?$/i.exec(name.label)) || [];
  if (isSize === undefined) return undefined;
  return of === undefined ? owner : owner ? undefined : verbatim(of);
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
    return statePhrase(phraser, left, value, operator === "==" ? "yes" : "no");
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
