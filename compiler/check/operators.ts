import type { Expression } from "../model/expression.js";
import {
  BOOLEAN,
  commonType,
  fits,
  INTEGER,
  isNumeric,
  listOf,
  NUMBER,
  present,
  type Type,
} from "../model/type.js";
import type { ComparisonOperator, SyntaxOf } from "../syntax/ast.js";
import { widenComparison, widenMembership } from "./counts-as.js";
import type { Scope } from "./expression.js";
import { checkConcatenation } from "./lists.js";
import { mismatch, notAList, quoted, sharedType } from "./mismatch.js";
import { needForType } from "./resolve.js";

export function checkBinary(
  syntax: SyntaxOf<"binary">,
  expected: Type | undefined,
  scope: Scope,
): Expression {
  const { operator, span } = syntax;
  const { reporter } = scope.context;
  switch (operator) {
    case "+":
    case "-":
    case "*":
    case "/": {
      const wanted = operator === "+" && expected && present(expected).kind === "list";
      const first = scope.check(syntax.left, wanted ? expected : NUMBER);
      if (operator === "+" && first.type.kind === "list")
        return checkConcatenation(first, syntax, wanted ? expected : undefined, scope);
      if (first.type.kind === "list" && operator === "-")
        mismatch(
          first,
          NUMBER,
          reporter,
          "To take items out of a list, write `without(list, items)`.",
        );
      const left = fits(first.type, NUMBER) ? first : mismatch(first, NUMBER, reporter);
      const right = scope.require(syntax.right, NUMBER);
      const type = operator === "/" ? NUMBER : sharedType(left.type, [right], reporter);
      return { kind: "arithmetic", operator, left, right, type, span };
    }
    case "and":
    case "or": {
      const left = scope.require(syntax.left, BOOLEAN);
      const right = scope
        .inner()
        .assume(left, operator === "and")
        .require(syntax.right, BOOLEAN);
      return { kind: "logic", operator, left, right, type: BOOLEAN, span };
    }
    case "..": {
      const [left, right] = [
        scope.require(syntax.left, INTEGER),
        scope.require(syntax.right, INTEGER),
      ];
      return { kind: "range", left, right, type: listOf(INTEGER), span };
    }
    case "otherwise": {
      const left = scope.check(syntax.left, expected);
      const right = scope.check(syntax.right, left.type);
      return {
        kind: "otherwise",
        left,
        right,
        type: sharedType(present(left.type), [right], reporter),
        span,
      };
    }
    case "in":
      return checkMembership(syntax, scope);
    default:
      return checkComparison(operator, syntax, scope);
  }
}

function checkComparison(
  operator: ComparisonOperator,
  syntax: SyntaxOf<"binary">,
  scope: Scope,
): Expression {
  const { reporter } = scope.context;
  const [left, right] = scope.checkPair(syntax.left, syntax.right);
  if (operator !== "==" && operator !== "!=") {
    for (const side of [left, right]) {
      if (side.type.kind === "dice") mismatch(side, NUMBER, reporter);
      if (side.type.kind === "list") {
        const hint = `Compare its items one by one, as in \`count(x ${operator} 5 for x in ${quoted(side, "list")})\`.`;
        mismatch(side, NUMBER, reporter, hint);
      }
      if (!isNumeric(side.type) && side.type.kind !== "enum")
        mismatch(side, "a number or a value of an enum", reporter);
    }
  }
  sharedType(left.type, [right], reporter);
  return widenComparison(
    { kind: "compare", operator, left, right, type: BOOLEAN, span: syntax.span },
    scope,
  );
}

function checkMembership(syntax: SyntaxOf<"binary">, scope: Scope): Expression {
  const { reporter } = scope.context;
  const listFirst = needForType(syntax.left, scope) > 0 && syntax.right.kind !== "list";
  const list = listFirst ? scope.check(syntax.right) : undefined;
  const left = scope.check(syntax.left, list?.type.kind === "list" ? list.type.of : undefined);
  const right = list ?? scope.check(syntax.right, listOf(left.type));
  if (right.type.kind !== "list") return notAList(right, reporter);
  if (!commonType(left.type, right.type.of)) mismatch(left, right.type.of, reporter);
  return widenMembership({ kind: "in", left, right, type: BOOLEAN, span: syntax.span }, scope);
}
