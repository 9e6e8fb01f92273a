import type { Expression } from "../../model/expression.js";
import type { Rule } from "../../model/ruleset.js";
import { partsOf, rolls } from "../../model/walk.js";
import { call, js, rewrite, type Code } from "../code.js";
import type { Scope } from "../lower/scope.js";
import { drawDice } from "../odds/draws.js";
import { chancesFunction, DICE } from "../pipeline.js";

const OPERATIONS = new Set([
  "arithmetic",
  "compare",
  "logic",
  "otherwise",
  "in",
  "not",
  "negate",
  "unwrap",
]);

/** The least of an expression that holds its dice is drawn, since that is the most often the same. */
function isDrawnWhole(e: Expression): boolean {
  if (!rolls(e) || e.kind === "if") return false;
  return !OPERATIONS.has(e.kind) || partsOf(e).filter(rolls).length > 1;
}

/** The pass that turns the rolls of a scene's own expression into draws, as for the odds of a rule. */
export function drawRolls(lowered: Code, name: string, scope: Scope): Code {
  return rewrite(lowered, (node) => {
    if (node.kind !== "expression" || !isDrawnWhole(node.source)) return undefined;
    const { source: root } = node;
    const rule: Rule = {
      kind: "rule",
      name,
      label: name,
      span: root.span,
      type: root.type,
      inputs: new Map(),
      examples: [],
      steps: [],
      body: { kind: "formula", formula: root },
      calls: new Set(),
      rolls: true,
    };
    const chances = drawDice(
      { opening: [], steps: [], root, code: node, scope },
      rule,
      chancesFunction,
    );
    return call("drawn", DICE, js`() => {\n${chances}\n}`);
  });
}
