import type { ExpressionOf } from "../../model/expression.js";
import { fixedWork } from "../../model/work.js";
import { call, js, marked, ts, type Code } from "../code.js";
import { annotation, typeOf } from "../types.js";
import { finished } from "./drift.js";
import type { Scope } from "./scope.js";

function rangeNode({ left, right }: ExpressionOf<"range">, scope: Scope): Code {
  return { kind: "range", args: [scope.lower(left), scope.lower(right)], rule: scope.rule };
}

export function lowerRange(e: ExpressionOf<"range">, scope: Scope): Code {
  return scope.metered ? call("payTurns", rangeNode(e, scope), 1, scope.rule) : rangeNode(e, scope);
}

export function lowerLoop(loop: ExpressionOf<"loop">, scope: Scope): Code {
  const { source, filter, body } = loop;
  // The loop pays for its turns, so a range that it goes through is not paid for twice.
  const items: Code =
    source.kind === "range"
      ? { kind: "expression", source, code: rangeNode(source, scope) }
      : scope.lower(source);
  const work = scope.metered ? 1 + fixedWork([filter, body], scope.ruleset) : undefined;
  return { kind: "loop", source: loop, items, each: turnOf(loop, scope), rule: scope.rule, work };
}

/** A loop's body as a function of its item. */
function turnOf(loop: ExpressionOf<"loop">, scope: Scope): Code {
  const { gather, item, filter, body } = loop;
  const code = scope.lower(body, true);
  const value = gather === "sum" ? code : finished(body, code);
  const skipped = gather === "all" ? "true" : gather === "any" ? "false" : "undefined";
  const turn = filter ? js`(${scope.lower(filter)} ? ${value} : ${skipped})` : value;
  const returns = gather === "list" ? ts`: ${typeOf(body.type)} | undefined` : "";
  return js`(${scope.local(item)}${annotation(item.type)})${returns} => ${marked({ kind: "turn", loop }, turn)}`;
}
