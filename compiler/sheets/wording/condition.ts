import { measureOf } from "../../model/names.js";
import { midSentence } from "../../../runtime/words.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import { present } from "../../model/type.js";
import type { ComparisonOperator } from "../../syntax/ast.js";
import { said, series } from "./grammar.js";
import { loopCondition } from "./loops.js";
import { flagPhrase, statePhrase } from "./names.js";
import { BINDS, phrase, within, type Phrase, type Voice } from "./phrase.js";

/** A yes-or-no expression as a statement. A "not" is carried inward until a verb can take it. */
export function conditionPhrase(voice: Voice, expression: Expression, negated: boolean): Phrase {
  switch (expression.kind) {
    case "not":
      return voice.condition(expression.operand, !negated);
    case "logic":
      return logic(voice, expression, negated);
    case "compare":
      return comparison(voice, expression, negated);
    case "in":
      return membership(voice, expression, negated);
    case "local":
    case "field":
    case "call":
      return flagPhrase(voice, expression, negated);
    case "loop":
      return loopCondition(voice, expression, negated);
    case "if": {
      const [yes, no] = [expression.yes, expression.no].map((branch) =>
        within(voice.condition(branch, negated), BINDS.or),
      );
      const test = voice.condition(expression.condition).text;
      return phrase(`if ${test}, then ${yes}; otherwise ${no}`, BINDS.clause);
    }
    case "otherwise": {
      const [left, right] = [expression.left, expression.right].map((side) =>
        within(voice.condition(side, negated), BINDS.statement),
      );
      return phrase(`${left} or, if that is not known, ${right}`, BINDS.clause);
    }
    default:
      return phrase(negated ? "no" : "yes");
  }
}

function logic(voice: Voice, expression: ExpressionOf<"logic">, negated: boolean): Phrase {
  const joiner = (expression.operator === "and") === negated ? "or" : "and";
  const parts = operands(voice, expression, expression.operator).map((operand) =>
    voice.condition(operand, negated),
  );
  // Readers do not know that "and" binds first, so a mixture always has brackets.
  const texts = parts.map((part) =>
    part.binds === BINDS[joiner] ? part.text : within(part, BINDS.statement),
  );
  const tangled = texts.some((text) => /,| or | and /.test(text));
  return phrase(tangled ? texts.join(`, ${joiner} `) : series(texts, joiner), BINDS[joiner]);
}

function operands(voice: Voice, written: Expression, operator: "and" | "or"): Expression[] {
  const expression = voice.settled(written);
  if (expression.kind !== "logic" || expression.operator !== operator) return [expression];
  return [expression.left, expression.right].flatMap((side) => operands(voice, side, operator));
}

type ByOperator<T> = Readonly<Record<ComparisonOperator, T>>;

const COMPARISONS: ByOperator<{
  opposite: ComparisonOperator;
  mirrored: ComparisonOperator;
  verb: string;
}> = {
  "==": { opposite: "!=", mirrored: "==", verb: "is" },
  "!=": { opposite: "==", mirrored: "!=", verb: "is not" },
  "<": { opposite: ">=", mirrored: ">", verb: "is under" },
  "<=": { opposite: ">", mirrored: ">=", verb: "is at most" },
  ">": { opposite: "<=", mirrored: "<", verb: "is over" },
  ">=": { opposite: "<", mirrored: "<=", verb: "is at least" },
};

function comparison(voice: Voice, expression: ExpressionOf<"compare">, negated: boolean): Phrase {
  let { left, right, operator } = expression;
  if (negated) operator = COMPARISONS[operator].opposite;
  if (voice.known(left) !== undefined) {
    [left, right, operator] = [right, left, COMPARISONS[operator].mirrored];
  }
  const value = voice.known(right);
  if (typeof value === "boolean") return voice.condition(left, value !== (operator === "=="));
  if (
    left.kind === "builtin" &&
    left.name === "mod" &&
    voice.known(left.args[1]!) === 2 &&
    /^[=!]/.test(operator) &&
    (value === 0 || value === 1)
  ) {
    const parity = (value === 1) === (operator === "==") ? "odd" : "even";
    return phrase(
      `${within(voice.quantity(left.args[0]!), BINDS.sum)} is ${parity}`,
      BINDS.statement,
    );
  }
  const named = typeof value === "string" ? namedValue(voice, left, operator, value) : undefined;
  if (named) return named;
  const subject = within(voice.quantity(left), BINDS.sum);
  if (value === null) return presence(subject, operator === "!=");
  const object = within(voice.quantity(right, measureOf(voice.settled(left))), BINDS.sum);
  const predicate =
    enumSpan(left, operator, value) ??
    (operator === "<=" && value === 0 ? `is ${object} or less` : undefined) ??
    `${operator === "==" && value === undefined ? "equals" : COMPARISONS[operator].verb} ${object}`;
  return phrase(said(subject, predicate), BINDS.statement);
}

/** "the check gives Tie" for a rule's outcome; "foe is diving" for a field that holds a state. */
function namedValue(
  voice: Voice,
  written: Expression,
  operator: ComparisonOperator,
  value: string,
): Phrase | undefined {
  const left = voice.settled(written);
  const type = present(left.type);
  if (type.kind !== "enum" || !/^[=!]/.test(operator)) return undefined;
  const { label } = type.enum.values.get(value)!;
  if (type.enum.origin) {
    const verb = operator === "==" ? "gives" : "does not give";
    return phrase(`${within(voice.quantity(left), BINDS.sum)} ${verb} ${label}`, BINDS.statement);
  }
  const isState =
    left.kind === "field" && left.record.kind === "local" && /^\w+(ing|ed)$/.test(label);
  return isState ? statePhrase(voice, left, label, operator === "!=") : undefined;
}

/** "foe has no rider", "there is a limit". */
function presence(subject: string, isThere: boolean): Phrase {
  const [, owner, noun = subject] = /^(?:(.*?)'s|your) (.*)$/.exec(subject) ?? [];
  const thing = `${isThere ? (/^[aeiou]/.test(noun) ? "an" : "a") : "no"} ${noun}`;
  const words = noun === subject ? `there is ${thing}` : said(owner ?? "you", `has ${thing}`);
  return phrase(words, BINDS.statement);
}

/** "is near or far", for an ordering of an enum: a reader need not know which way it runs. */
function enumSpan(
  left: Expression,
  operator: ComparisonOperator,
  value: unknown,
): string | undefined {
  const type = present(left.type);
  if (type.kind !== "enum" || typeof value !== "string" || /^[=!]/.test(operator)) return undefined;
  const labels = [...type.enum.values.values()].map(({ label }) => midSentence(label));
  const cut = type.enum.values.get(value)!.rank + (operator === ">" || operator === "<=" ? 1 : 0);
  const span = operator.startsWith("<") ? labels.slice(0, cut) : labels.slice(cut);
  if (span.length === 0) return undefined;
  if (span.length > 2 && span.length === labels.length - 1)
    return `is not ${labels.at(cut === 1 ? 0 : -1)}`;
  return `is ${span.length > 2 ? `${span[0]} to ${span.at(-1)}` : series(span, "or")}`;
}

function membership(voice: Voice, expression: ExpressionOf<"in">, negated: boolean): Phrase {
  const { left } = expression;
  const right = voice.settled(expression.right);
  const item = within(voice.quantity(left), BINDS.sum);
  const is = negated ? "is not" : "is";
  const words = (text: string): Phrase => phrase(text, BINDS.statement);
  if (right.kind === "range") return words(`${item} ${is} ${voice.quantity(right).text}`);
  const items = itemsOf(voice, right);
  if (items !== undefined && items.length > 0) {
    const choices = items.map((each) =>
      within(voice.quantity(each, measureOf(voice.settled(left))), BINDS.sum),
    );
    return words(`${item} ${is} ${series(choices, "or")}`);
  }
  const list = within(voice.quantity(right), BINDS.word);
  if (voice.known(left) === undefined) return words(`${item} ${is} among ${list}`);
  return words(`${list} ${negated ? "do not include" : "include"} ${item}`);
}

function itemsOf(voice: Voice, list: Expression): readonly Expression[] | undefined {
  if (list.kind === "list") return list.items;
  const values = voice.known(list);
  if (!Array.isArray(values) || list.type.kind !== "list") return undefined;
  const type = list.type.of;
  return values.map((value) => ({ kind: "literal", value, type, span: list.span }));
}
