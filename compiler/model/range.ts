import { isCustom } from "../../runtime/dice-term.js";
import { dieBounds } from "../../runtime/faces.js";
import { LARGEST_NUMBER, MOST_DICE, MOST_EXPLOSIONS, MOST_SIDES } from "../../runtime/limits.js";
import { MOST_FIGURES } from "../../runtime/scene/limits.js";
import type { Value } from "../../runtime/value.js";
import { FUNCTIONS, ROLLED, type Builtin } from "./builtins.js";
import type { DiceTerm, Expression, ExpressionOf, Loop } from "./expression.js";
import type { Callable, Field, Row, Rule } from "./ruleset.js";
import { innermost, present } from "./type.js";
import { memoised } from "./walk.js";

/**
 * What a number can be; for a list, what its numbers can be and how long it can get. A guard
 * that a range proves needless is left out of the generated code.
 */
export interface Range {
  readonly low: number;
  readonly high: number;
  readonly longest: number;
}

const SAFE = Number.MAX_SAFE_INTEGER;
const EMPTY: Range = { low: Infinity, high: -Infinity, longest: 0 };
const ANY: Range = { low: -SAFE, high: SAFE, longest: Infinity };

function between(low: number, high: number): Range {
  return { low, high, longest: 0 };
}

function spanning(...values: number[]): Range {
  return values.some(Number.isNaN)
    ? between(-Infinity, Infinity)
    : between(Math.min(...values), Math.max(...values));
}

function union(ranges: readonly Range[]): Range {
  return ranges.reduce(
    (a, b) => ({
      low: Math.min(a.low, b.low),
      high: Math.max(a.high, b.high),
      longest: Math.max(a.longest, b.longest),
    }),
    EMPTY,
  );
}

function limited(range: Range, low: number, high: number): Range {
  if (lies(range, low, high)) return range;
  return { ...range, low: Math.max(range.low, low), high: Math.min(range.high, high) };
}

export function lies(range: Range, low: number, high: number): boolean {
  return range.low >= low && range.high <= high;
}

/** The bounds that a value must keep to be stored in a field. */
export function boundsOf({ min, max }: Pick<Field, "min" | "max">): Range {
  return { low: min ?? -LARGEST_NUMBER, high: max ?? LARGEST_NUMBER, longest: Infinity };
}

function rangeOfValue(value: Value): Range {
  if (typeof value === "number") return between(value, value);
  if (!Array.isArray(value)) return EMPTY;
  const items = union(value.map(rangeOfValue));
  return { ...items, longest: Math.max(items.longest, value.length) };
}

/** The range of an expression's value, which is past any overflow guard. */
export function rangeOf(e: Expression): Range {
  return limited(unguardedRange(e), -SAFE, SAFE);
}

export function mayOverflow(e: Expression): boolean {
  return !lies(unguardedRange(e), -SAFE, SAFE);
}

/** The range of a number or a call is quicker to find again than to remember. A list's is not. */
function unguardedRange(e: Expression): Range {
  if (e.kind === "literal" && !Array.isArray(e.value)) return rangeOfValue(e.value);
  return e.kind === "call" ? resultRange(e.callee) : workedRange(e);
}

const workedRange: (e: Expression) => Range = memoised((e: Expression): Range => {
  switch (e.kind) {
    case "literal":
      return rangeOfValue(e.value);
    case "constant":
      return rangeOfValue(e.constant.value);
    case "local": {
      const { local } = e;
      // A scene's only lists of its own are `enemies` and `allies`.
      if (
        "from" in local &&
        local.from === "moment" &&
        local.name !== "result" &&
        local.type.kind === "list"
      )
        return { ...EMPTY, longest: MOST_FIGURES };
      if (local.kind === "field") return boundsOf(local);
      return rangeOf(local.kind === "step" ? local.formula : local.source);
    }
    case "field":
      return fieldRange(e.record, e.field);
    case "owned":
      return boundsOf(e.field);
    case "unwrap":
      return rangeOf(e.operand);
    case "negate":
      return between(-rangeOf(e.operand).high, -rangeOf(e.operand).low);
    case "arithmetic":
      return arithmeticRange(e);
    case "otherwise":
      return union([rangeOf(e.left), rangeOf(e.right)]);
    case "if":
      return union([rangeOf(e.yes), rangeOf(e.no)]);
    case "range": {
      const [{ low }, { high }] = [rangeOf(e.left), rangeOf(e.right)];
      return { low, high: Math.max(low, high), longest: Math.max(0, high - low + 1) };
    }
    case "list": {
      const items = union(e.items.map(rangeOf));
      return { ...items, longest: Math.max(items.longest, e.items.length) };
    }
    case "builtin":
      return builtinRange(e);
    case "dice":
      return diceRange(e);
    case "roll":
      return between(ROLLED.low, ROLLED.high);
    case "loop":
      return loopRange(e);
    default:
      return EMPTY;
  }
});

function fieldRange(record: Expression, field: Field): Range {
  if (record.kind === "local" && record.local.kind === "step")
    return fieldRange(record.local.formula, field);
  if (record.kind === "call" && record.callee.kind === "table") {
    const inner = innermost(record.type);
    if (inner.kind === "record" && inner.record.origin === "row")
      return columnRanges(record.callee.rows)(field);
  }
  return field.unbounded ? ANY : boundsOf(field);
}

function cellsOf(rows: readonly Row[]): Value[] {
  return rows.flatMap((row) => (row.rows ? cellsOf(row.rows) : [row.cell]));
}

const columnRanges = memoised((rows: readonly Row[]) =>
  memoised(({ key }: Field) => {
    const values = cellsOf(rows).flatMap((cell) =>
      Object.entries(cell ?? {}).filter(([column]) => column === key),
    );
    return union(values.map(([, value]) => rangeOfValue(value)));
  }),
);

const resultRange: (callable: Callable) => Range = memoised((callable: Callable) =>
  callable.kind === "table" ? union(cellsOf(callable.rows).map(rangeOfValue)) : ruleRange(callable),
);

function ruleRange({ steps, body }: Rule): Range {
  if (body.kind === "outcomes" || body.kind === "repeat") return EMPTY;
  // In order, so that a long chain of steps is not followed back by recursion.
  for (const step of steps) rangeOf(step.formula);
  if (body.kind === "formula") return rangeOf(body.formula);
  const ranges = body.modifiers.map(({ add }) => rangeOf(add));
  return between(
    ranges.reduce((sum, { low }) => sum + Math.min(low, 0), 0),
    ranges.reduce((sum, { high }) => sum + Math.max(high, 0), 0),
  );
}

function arithmeticRange({ operator, left, right }: ExpressionOf<"arithmetic">): Range {
  const [a, b] = [rangeOf(left), rangeOf(right)];
  if (operator === "+") return spanning(a.low + b.low, a.high + b.high);
  if (operator === "-") return spanning(a.low - b.high, a.high - b.low);
  if (operator === "*")
    return spanning(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high);
  if (b.low > 0 || b.high < 0)
    return spanning(a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high);
  const most = right.type.kind === "integer" ? Math.max(-a.low, a.high) : Infinity;
  return between(-most, most);
}

function builtinRange({ name, args, type }: ExpressionOf<"builtin">): Range {
  if (type.kind === "enum") return EMPTY;
  const [list, second] = args;
  if (list && FUNCTIONS[name].takes === "list") return listFunctionRange(name, list, second);
  const ranked = name === "rank" ? args[0]?.type : undefined;
  if (ranked?.kind === "enum") return between(0, ranked.enum.values.size - 1);
  const { low, high } = FUNCTIONS[name].range?.(...args.map(rangeOf)) ?? ANY;
  return between(low, high);
}

function listFunctionRange(name: Builtin, list: Expression, second?: Expression): Range {
  const items = rangeOf(list);
  if (second === undefined || name === "index" || name === "without") return items;
  const other = rangeOf(second);
  if (name === "concat")
    return { ...union([items, other]), longest: items.longest + other.longest };
  // A list of lists has one length for every level, so taking few of them does not shorten it.
  const isFlat = list.type.kind === "list" && present(list.type.of).kind !== "list";
  return isFlat ? { ...items, longest: Math.max(0, Math.min(items.longest, other.high)) } : items;
}

function diceRange(term: DiceTerm): Range {
  const { count, sides, explodes, keep, faces } = term;
  const rolled = limited(rangeOf(count), 0, MOST_DICE);
  const kept = keep ? limited(rangeOf(keep.count), 0, MOST_DICE) : rolled;
  const [fewest, most] = keep?.drops
    ? [Math.max(0, rolled.low - kept.high), Math.max(0, rolled.high - kept.low)]
    : [Math.min(rolled.low, kept.low), Math.min(rolled.high, kept.high)];
  const isKnown = sides?.kind === "literal" && isCustom(term) && !explodes;
  const die = isKnown ? dieBounds(Number(sides.value), term) : undefined;
  if (die && !faces) return between(fewest * die.low, most * die.high);
  const rollsEach = explodes ? MOST_EXPLOSIONS + 1 : 1;
  const highest = sides ? Math.min(rangeOf(sides).high, MOST_SIDES) * rollsEach : 1;
  if (faces) return { low: sides ? 1 : -1, high: highest, longest: most * rollsEach };
  return between(sides ? fewest : -most, most * highest);
}

function loopRange({ gather, source, body }: Loop): Range {
  const turns = rangeOf(source).longest;
  const each = rangeOf(body);
  if (gather === "count") return between(0, Math.min(turns, LARGEST_NUMBER));
  if (gather === "list") return { ...each, longest: Math.max(turns, each.longest) };
  if (gather !== "sum") return each;
  // The running total is guarded as it grows.
  return limited(spanning(0, turns * each.low || 0, turns * each.high || 0), -SAFE, SAFE);
}
