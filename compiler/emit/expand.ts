import { isCustom } from "../../runtime/dice-term.js";
import type { Callable } from "../model/ruleset.js";
import { call, isNode, joined, js, rewrite, unwrapped, type Code, type NodeOf } from "./code.js";

/** Where rolls come from, and which function stands for a rule or a table. */
export interface Links {
  readonly dice: Code;
  readonly functionOf: (callable: Callable) => Code;
}

/** The pass that turns the dice, calls and loops that are left into ordinary calls. */
export function expand(code: Code, { dice, functionOf }: Links): Code {
  return rewrite(code, (node, recur) => {
    switch (node.kind) {
      case "dice":
        return recur(roll(node, dice));
      case "invoke": {
        const { callee } = node.source;
        const rolled = callee.kind === "rule" && callee.rolls ? [dice] : [];
        return js`${functionOf(callee)}(${joined([...node.args.map(recur), ...rolled])})`;
      }
      case "range":
        return call("integersFrom", ...node.args.map(recur), node.rule);
      case "loop":
        return recur(loop(node));
      case "draw":
        return call("draw", recur(node.code));
      case "nullish": {
        const inner = unwrapped(node.code);
        return recur(isNode(inner) && inner.kind === "orNull" ? inner.code : inner);
      }
      case "not":
        return recur(negation(node.code));
      case "compare":
        return js`(${joined(node.args.map(recur), ` ${node.operator} `)})`;
      case "expression":
      case "mark":
        return recur(node.code);
      default:
        return undefined;
    }
  });
}

/** No value is NaN, so each of these holds exactly where the other does not. */
const OPPOSITES = {
  "===": "!==",
  "!==": "===",
  "==": "!=",
  "!=": "==",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
} as const;

function negation(code: Code): Code {
  const inner = unwrapped(code);
  if (isNode(inner) && inner.kind === "not") return inner.code;
  return isNode(inner) && inner.kind === "compare"
    ? { ...inner, operator: OPPOSITES[inner.operator] }
    : js`(!${inner})`;
}

function roll({ source, args, die = [] }: NodeOf<"dice">, dice: Code): Code {
  if (source.kind === "roll") return call("rollNotation", dice, ...args);
  if (source.kind === "builtin")
    return call(source.name === "pick" ? "pickItem" : "drawItems", dice, ...args);
  const { count, sides, keep, faces, explodes } = source;
  if (count.kind === "literal" && count.value === 1 && !keep && !faces)
    return js`${die}(${joined([dice, ...(sides ? args.slice(1) : [])])})`;
  const apart = faces && explodes && !keep;
  const [all, kept] = faces
    ? ([apart ? "rollExplodingFaces" : "rollFaces", "rollKeptFaces"] as const)
    : (["rollTotal", "rollKept"] as const);
  const isUsual = sides && !isCustom(source) && (apart || !explodes);
  return call(keep ? kept : all, dice, ...args, ...(isUsual ? [] : [die]));
}

/** The list that a loop goes through, paid for where the rule counts its work. */
export function paidItems({ items, work, rule }: NodeOf<"loop">): Code {
  return work === undefined ? items : call("payTurns", items, work, rule);
}

function loop(node: NodeOf<"loop">): Code {
  const { each, rule, work } = node;
  const items = paidItems(node);
  switch (node.source.gather) {
    case "sum": {
      // A sum over a range needs no list, unless an earlier pass has found a use for one.
      const range = unwrapped(node.items);
      if (!isNode(range) || range.kind !== "range") return call("sumOf", items, each, rule);
      return call("sumOver", ...range.args, each, rule, ...(work === undefined ? [] : [work]));
    }
    case "count":
      return call("countOf", items, each);
    case "any":
      return call("anyOf", items, each);
    case "all":
      return call("allOf", items, each);
    case "list":
      return call("listOf", items, each);
    case "min":
      return call("lowestOf", call("listOf", items, each), rule);
    case "max":
      return call("highestOf", call("listOf", items, each), rule);
  }
}
