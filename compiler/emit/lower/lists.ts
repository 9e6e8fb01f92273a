import type { Expression, ExpressionOf } from "../../model/expression.js";
import { rangeOf } from "../../model/range.js";
import { innermost } from "../../model/type.js";
import { call, helper, joined, js, ts, type Code } from "../code.js";
import { rankOf } from "../enums.js";
import { typeOf } from "../types.js";
import { isExact } from "./operators.js";
import type { Scope } from "./scope.js";

/** A built-in whose first argument is a list. */
export function lowerListFunction(source: ExpressionOf<"builtin">, scope: Scope): Code {
  const { name, args, type } = source;
  const { rule, metered } = scope;
  const operand = (e: Expression): Code => {
    const code = scope.lower(e);
    if (e.type.kind === "list")
      return metered && name !== "index" && name !== "pick"
        ? call("payTurns", code, 1, rule)
        : code;
    const isCount = name === "highest" || name === "lowest";
    return isCount && rangeOf(e).low < 0 ? call("itemCount", code, rule) : code;
  };
  const codes = args.map(operand);
  const item = innermost(type);
  const rank = item.kind === "enum" ? [rankOf(item.enum)] : [];
  switch (name) {
    case "pick":
    case "draw":
      return { kind: "dice", source, args: [...codes, rule] };
    case "index":
      return call("itemAt", ...codes, rule);
    case "concat":
      return js`${helper("both")}${ts`<${typeOf(type.kind === "list" ? type.of : type)}>`}(${joined(codes)})`;
    case "without": {
      const exact = args.every((list) => list.type.kind === "list" && isExact(list.type.of));
      return call("without", ...codes, ...(exact ? [] : [false]));
    }
    default:
      return call(name === "highest" || name === "lowest" ? name : "sorted", ...codes, ...rank);
  }
}
