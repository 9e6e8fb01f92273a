import type { Expression, ExpressionOf } from "../model/expression.js";
import { present } from "../model/type.js";
import { identityOf, rolls } from "../model/walk.js";
import { within } from "./brackets.js";
import { MOST_VALUES_NAMED, operand } from "./comparison.js";
import { definite } from "./nouns.js";
import { BINDS, cited, series, statement, type Logic, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { unitOf } from "./values.js";

export function membershipPhrase(
  phraser: Phraser,
  expression: ExpressionOf<"in">,
  negated: boolean,
): Phrase {
  const { left } = expression;
  const right = phraser.simplified(expression.right);
  const subject = operand(phraser, left);
  const unit = unitOf(phraser, left);
  if (right.kind === "range")
    return statement(negated ? "is.notFrom" : "is.from", {
      subject,
      object: phraser.quantity(right, unit),
    });
  const outcomes = outcomesAmong(phraser, left, right);
  if (outcomes) return statement(negated ? "gives.not" : "gives", { subject, object: outcomes });
  const choices = itemsOf(phraser, right).map((item) => operand(phraser, item, unit));
  const [first, second, third] = choices;
  if (negated && first && second) {
    return third
      ? statement("is.noneOf", { subject, choices: series(choices, "and") })
      : statement("is.neither", { subject, first, second });
  }
  if (first)
    return statement(negated ? "is.not" : "is", { subject, object: series(choices, "or") });
  const list = definite(phraser, within(phraser.quantity(right), BINDS.word));
  if (phraser.known(left) === undefined)
    return statement(negated ? "is.notAmong" : "is.among", { subject, list });
  return statement(negated ? "includes.not" : "includes", { list, item: subject });
}

/** `size <= large and size != tiny` as one test, which names the values that pass. */
export function withChoicesJoined(
  phraser: Phraser,
  terms: readonly Expression[],
  joiner: Logic["joiner"],
): Expression[] {
  const tests = terms.filter(
    (term): term is ExpressionOf<"compare"> =>
      term.kind === "compare" && !rolls(term) && typeof phraser.known(term.right) === "string",
  );
  const ordering = tests.find(({ operator }) => operator !== "==" && operator !== "!=");
  const subject = ordering && identityOf(ordering.left);
  const alike = tests.filter(({ left }) => subject !== undefined && identityOf(left) === subject);
  const [first, second] = alike;
  if (
    !first ||
    !second ||
    first.left.type.kind !== "enum" ||
    first.left.type.enum.origin ||
    phraser.isTerse
  )
    return [...terms];
  const { type, span } = first.left;
  const items = Array.from(type.enum.values.keys(), (value): Expression => ({
    kind: "literal",
    value,
    type,
    span,
  })).filter((item) =>
    alike[joiner === "and" ? "every" : "some"]((test) => phraser.known({ ...test, left: item })),
  );
  if (items.length === 0 || items.length > MOST_VALUES_NAMED) return [...terms];
  const right: Expression = { kind: "list", items, type: { kind: "list", of: type }, span };
  const among: Expression = { kind: "in", left: first.left, right, type: first.type, span };
  return terms.flatMap((term) =>
    term === first ? among : alike.some((test) => test === term) ? [] : term,
  );
}

/** A fixed list of a rule's outcomes, less any that only counts as another in it. */
function outcomesAmong(
  phraser: Phraser,
  { type }: Expression,
  list: Expression,
): Phrase | undefined {
  const [inner, names] = [present(type), phraser.known(list)];
  if (inner.kind !== "enum" || inner.enum.origin !== "outcomes" || !Array.isArray(names))
    return undefined;
  const told = [...inner.enum.values.values()].filter(
    ({ name, countsAs }) => names.includes(name) && !names.includes(countsAs),
  );
  return told.length === 0
    ? undefined
    : series(
        told.map(({ label }) => cited(label)),
        "or",
      );
}

/** The items of a list that is written out or fixed; none of any other. */
function itemsOf(phraser: Phraser, list: Expression): readonly Expression[] {
  if (list.kind === "list") return list.items;
  const values = phraser.known(list);
  if (!Array.isArray(values) || list.type.kind !== "list") return [];
  const type = list.type.of;
  return values.map((value) => ({ kind: "literal", value, type, span: list.span }));
}
