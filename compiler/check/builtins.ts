import { FUNCTIONS, isBuiltin } from "../model/builtins.js";
import type { Expression } from "../model/expression.js";
import { DICE, INTEGER, isNumeric, listOf, NUMBER, type Type } from "../model/type.js";
import { partsOf, rolls } from "../model/walk.js";
import type { Span } from "../source/span.js";
import { fail } from "../source/stop.js";
import type { Syntax, SyntaxOf } from "../syntax/ast.js";
import { checkDice } from "./dice.js";
import { checkDiceFunction, facesOfKnown, rolled } from "./dice-values.js";
import type { Scope } from "./expression.js";
import { checkListFunction } from "./lists.js";
import { checkLoop, checkSource } from "./loop.js";
import { mismatch, sharedType } from "./mismatch.js";

/** Each built-in, by an example of its use, which also gives the number of its arguments. */
export const BUILTINS: ReadonlyMap<string, string> = new Map(
  [
    ...Object.values(FUNCTIONS)
      .filter(({ hidden }) => !hidden)
      .map(({ usage }) => usage),
    "sum(list)",
    "count(list)",
    "any(list)",
    "all(list)",
    "faces(3d6)",
    "roll(dice)",
    "with(record, field = value)",
  ].map((usage) => [usage.slice(0, usage.indexOf("(")), usage]),
);

/** What people call some of them. */
export const BUILTINS_ELSEWHERE: ReadonlyMap<string, string> = new Map([
  ["round_down", "floor"],
  ["round_up", "ceil"],
  ["ceiling", "ceil"],
  ["sorted", "sort"],
  ["average", "mean"],
  ["choose", "pick"],
  ["random", "pick"],
  ["deal", "draw"],
  ["total", "sum"],
  ["len", "count"],
  ["length", "count"],
]);

/** A record could have one of these names before they were built in, and so it comes first. */
export const YIELDING_BUILTINS: ReadonlySet<string> = new Set(
  "odd sort highest lowest without pick draw mean dice_of bonus_of".split(" "),
);

const MOST_CHOICES = 1000;

export function checkBuiltin(
  { head, args: given, span }: SyntaxOf<"call">,
  usage: string,
  expected: Type | undefined,
  scope: Scope,
): Expression {
  const { reporter } = scope.context;
  const { name } = head;
  const wrong = (problem: string): never =>
    fail(reporter, "wrong-arguments", span, { callee: name, problem, usage });
  const wanted = usage.split(",").length;
  const anyNumber = name === "min" || name === "max";
  if (given.some((argument) => argument.name)) wrong("takes its values in order, with no names");
  if ((name === "highest" || name === "lowest") && given.length !== wanted)
    wrong(`gives part of a list; for one value, use \`${name === "highest" ? "max" : "min"}\``);
  if (anyNumber ? given.length === 0 : given.length !== wanted) {
    const comma = /\d,\d/.test(span.file.text.slice(span.start, span.end))
      ? " (a number has no comma in it)"
      : "";
    wrong(
      `takes ${wanted} ${wanted === 1 ? "value" : "values"}, but is given ${given.length}${comma}`,
    );
  }
  if (given.length > MOST_CHOICES)
    wrong(`takes at most ${MOST_CHOICES} values; put more in a list, in square brackets`);
  const [first, second] = given.map(({ value }) => value) as [Syntax, Syntax];
  switch (name) {
    case "sum":
    case "count":
    case "any":
    case "all":
      return checkLoop(name, first, span, scope);
    case "faces":
      return first.kind === "dice"
        ? checkDice(first, true, scope)
        : (facesOfKnown(scope.check(first, DICE), span) ??
            wrong("takes one term of dice, written out or named by a constant"));
    case "roll": {
      if (first.kind === "dice") return checkDice(first, false, scope);
      const dice = scope.check(first, DICE);
      if (dice.type.kind === "dice") return rolled(dice, span);
      // `roll(d20 + bonus)` says twice that it rolls.
      return isNumeric(dice.type) && rolls(dice) ? dice : mismatch(dice, DICE, reporter);
    }
  }
  if (!isBuiltin(name)) throw new TypeError(`${name} is not a function of values.`);
  const { takes, gives } = FUNCTIONS[name];
  if (takes === "list") return checkListFunction(name, first, second, span, expected, scope);
  if (takes === "dice") return checkDiceFunction(name, scope.require(first, DICE), span, reporter);
  const builtin = (args: readonly Expression[], type: Type): Expression => ({
    kind: "builtin",
    name,
    args,
    type,
    span,
  });
  if (name === "shift" || name === "rank") {
    const value = scope.check(first, name === "shift" ? expected : undefined);
    if (value.type.kind !== "enum") mismatch(value, "a value of an enum", reporter);
    return name === "rank"
      ? builtin([value], INTEGER)
      : builtin([value, scope.require(second, INTEGER)], value.type);
  }
  if (anyNumber && given.length === 1) {
    const source = first.kind === "for" ? undefined : checkSource(first, scope);
    return source?.type.kind === "dice"
      ? checkDiceFunction(name === "min" ? "least" : "most", source, span, reporter)
      : checkLoop(name, first, span, scope, undefined, source);
  }
  const args = anyNumber
    ? alike(
        given.map(({ value }) => value),
        span,
        expected,
        scope,
      )
    : given.map(({ value }) => scope.require(value, name === "odd" ? INTEGER : NUMBER));
  const [lead] = args;
  if (lead?.type.kind === "enum") return builtin(args, lead.type);
  return builtin(args, gives ? { kind: gives } : sharedType(INTEGER, args, reporter));
}

/** The values that `min` or `max` chooses among: numbers, or values of one enum. */
function alike(
  items: readonly Syntax[],
  span: Span,
  expected: Type | undefined,
  scope: Scope,
): readonly Expression[] {
  const list = scope.check(
    { kind: "list", items, span },
    expected?.kind === "enum" ? listOf(expected) : undefined,
  );
  const values = partsOf(list);
  const odd = values.find(({ type }) => type.kind !== "enum" && !isNumeric(type));
  return odd ? mismatch(odd, NUMBER, scope.context.reporter) : values;
}
