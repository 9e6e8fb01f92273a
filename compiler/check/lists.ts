import type { Builtin } from "../model/builtins.js";
import type { Expression } from "../model/expression.js";
import { rangeOf } from "../model/range.js";
import { INTEGER, isNumeric, listOf, present, type Type } from "../model/type.js";
import type { Span } from "../source/span.js";
import { fail } from "../source/stop.js";
import type { Syntax, SyntaxOf } from "../syntax/ast.js";
import type { Scope } from "./expression.js";
import { checkSource } from "./loop.js";
import { mismatch, notAList, quoted, sharedType } from "./mismatch.js";

/** A built-in whose first argument is a list. `second` is absent where it takes only that. */
export function checkListFunction(
  name: Builtin,
  first: Syntax,
  second: Syntax | undefined,
  span: Span,
  expected: Type | undefined,
  scope: Scope,
): Expression {
  const { reporter } = scope.context;
  const givesItem = name === "pick" || name === "index";
  const hint = expected && givesItem ? listOf(expected) : expected;
  // `sort(f * 2 for f in xs)` reads as `sum` does, with no brackets of its own.
  const written: Syntax =
    first.kind === "for" ? { kind: "list", items: [first], span: first.span } : first;
  const list = checkSource(written, scope, hint);
  if (list.type.kind !== "list") return notAList(list, reporter);
  const item = list.type.of;
  const isOrdered = isNumeric(item) || item.kind === "enum" || item.kind === "nothing";
  if (["sort", "highest", "lowest"].includes(name) && !isOrdered) {
    const advice = `Make a list of what to put in order, as in \`[x.speed for x in ${quoted(list, "list")}]\`.`;
    mismatch(list, "a list of numbers, or of an enum's values", reporter, advice);
  }
  const made = (...more: Expression[]): Expression => ({
    kind: "builtin",
    name,
    args: [list, ...more],
    type: givesItem ? item : list.type,
    span,
  });
  if (givesItem && item.kind === "nothing")
    fail(reporter, "no-such-item", span, { wanted: 1, longest: 0 });
  if (second === undefined) return made();
  if (name === "without") {
    const gone = checkSource(second, scope, list.type);
    if (gone.type.kind !== "list") mismatch(gone, list.type, reporter);
    sharedType(list.type, [gone], reporter);
    return made(gone);
  }
  const amount = scope.require(second, INTEGER);
  if (amount.kind === "literal") {
    const wanted = Number(amount.value);
    // The length of a list that is worked out is known only once every rule is checked.
    const isWritten = ["list", "literal", "constant"].includes(list.kind) && item.kind !== "list";
    const longest = isWritten ? lengthOf(list) : Infinity;
    const isTooMany = wanted > longest && (name === "index" || name === "draw");
    if (isTooMany || wanted < (name === "index" ? 1 : 0))
      fail(reporter, "no-such-item", amount.span, { wanted, longest });
  }
  return made(amount);
}

function lengthOf(list: Expression): number {
  return list.kind === "list" ? list.items.length : rangeOf(list).longest;
}

/** `xs[k]`. */
export function checkIndex(
  { target, position, span }: SyntaxOf<"index">,
  expected: Type | undefined,
  scope: Scope,
): Expression {
  const { callables, reporter } = scope.context;
  if (target.kind === "name" && !scope.hasVariable(target.name) && callables.has(target.name)) {
    fail(reporter, "bad-expression", span, {
      wanted: "`(`",
      found: "[",
      advice: `Square brackets take an item of a list. Call a table or a rule with round ones: \`${target.name}(...)\`.`,
    });
  }
  return checkListFunction("index", target, position, span, expected, scope);
}

/** `xs + ys`, where `left` has turned out to be a list. */
export function checkConcatenation(
  left: Expression,
  syntax: SyntaxOf<"binary">,
  expected: Type | undefined,
  scope: Scope,
): Expression {
  const { reporter } = scope.context;
  const right = scope.check(syntax.right, expected ? present(expected) : left.type);
  if (right.type.kind !== "list") {
    const [list, item] = [
      quoted({ ...left, span: syntax.left.span }, "list"),
      quoted(right, "item"),
    ];
    const hint = `To add an item, write \`${list} + [${item}]\`. To add to the total, write \`sum(${list}) + ${item}\`.`;
    mismatch(right, "a list", reporter, hint);
  }
  const type = sharedType(left.type, [right], reporter);
  return { kind: "builtin", name: "concat", args: [left, right], type, span: syntax.span };
}
