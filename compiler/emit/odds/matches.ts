import type { Expression, ExpressionOf, Local } from "../../model/expression.js";
import { listOf } from "../../model/type.js";
import { identityOf, mapParts, within } from "../../model/walk.js";
import { isExact } from "../lower/operators.js";
import type { Plan } from "./plan.js";

// A loop such as `max(count(f == v for f in pool) for v in 1..10)` asks, in each turn, only how
// many of a pool's items match that turn's value. It can be answered one value at a time.

type Loop = ExpressionOf<"loop">;

export interface Matching {
  readonly loop: Loop;
  /** The step that holds the pool. */
  readonly pool: Local;
  /** What is matched of each item, as a loop over the pool. Absent where that is the item. */
  readonly by?: Loop;
}

export function isUseOf(local: Local, e: Expression): boolean {
  return e.kind === "local" && e.local === local;
}

/** The loop that counts matches in a pool, if this use of the pool is a part of one. */
export function matchingAt(use: Expression, plan: Plan): Matching | undefined {
  if (use.kind !== "local") return undefined;
  for (let above = plan.parentOf(use); above; above = plan.parentOf(above)) {
    const matching: Matching | undefined =
      above.kind === "loop" ? matchingOf(above, use.local, plan) : undefined;
    if (matching && within([matching.loop], "local").includes(use)) return matching;
  }
  return undefined;
}

function matchingOf(loop: Loop, pool: Local, plan: Plan): Matching | undefined {
  const { item, source, filter, body } = loop;
  const turn = filter ? [filter, body] : [body];
  const overPool = isUseOf(pool, source);
  if (!isExact(item.type) || !(overPool || plan.isSteady(source))) return undefined;
  if (!turn.every((part) => plan.isSteady(part, [item, pool]))) return undefined;
  const uses = within(turn, "local").filter(({ local }) => local === pool);
  const tests = uses.map((use) => testOf(use, item, plan));
  const [first] = tests;
  if (!first || tests.some((test) => test?.text !== first.text)) return undefined;
  return overPool && first.by ? undefined : { loop, pool, by: first.by };
}

/** What a use of the pool compares with `value`. `text` is equal for the same thing. */
function testOf(
  use: Expression,
  value: Local,
  plan: Plan,
): { text: string; by?: Loop } | undefined {
  const reader = plan.parentOf(use);
  if (reader?.kind === "in")
    return isUseOf(value, reader.left) && hasExactItems(use) ? { text: "" } : undefined;
  if (reader?.kind !== "loop" || reader.source !== use) return undefined;
  const { item, filter, body, gather } = reader;
  const test = filter ?? (gather === "count" || gather === "any" ? body : undefined);
  if (test?.kind !== "compare" || test.operator !== "==") return undefined;
  const key = isUseOf(value, test.left)
    ? test.right
    : isUseOf(value, test.right)
      ? test.left
      : undefined;
  if (!key || !isExact(key.type) || !plan.isSteady(key, [item])) return undefined;
  if (isUseOf(item, key)) return { text: "" };
  // Items that match may differ in other ways, which only a plain count cannot see.
  if (filter) return undefined;
  const text = identityOf(
    replaced(key, item, { kind: "list", items: [], type: key.type, span: key.span }),
  );
  return {
    text: `by ${text}`,
    by: { ...reader, gather: "list", body: key, type: listOf(key.type) },
  };
}

export function hasExactItems({ type }: Expression): boolean {
  return type.kind === "list" && isExact(type.of);
}

/** An expression with something else wherever it reads a local. */
export function replaced(e: Expression, local: Local, by: Expression): Expression {
  return isUseOf(local, e) ? by : mapParts(e, (part) => replaced(part, local, by));
}
