import { isCustom } from "../../../runtime/dice-term.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import { rolls } from "../../model/walk.js";
import type { Plan } from "./plan.js";

/** An expression that takes a value, and the part of it that gives the value. */
type Reader = [reader: Expression | undefined, part: Expression];

/** The expressions that take `e`'s value: the one above it, or those above its step's uses. */
export function readersOf(e: Expression, plan: Plan): Reader[] {
  const step = plan.stepOf(e);
  return step?.formula === e
    ? plan.usesOf(step).map((use) => [isStep(use, plan) ? undefined : plan.parentOf(use), use])
    : [[plan.parentOf(e), e]];
}

function isStep(e: Expression, plan: Plan): boolean {
  return plan.stepOf(e)?.formula === e;
}

/** Whether a loop's turns depend on nothing that is drawn, but for its own item. */
export function hasSteadyTurns({ filter, body, item }: ExpressionOf<"loop">, plan: Plan): boolean {
  return [filter, body].every((e) => e === undefined || plan.isSteady(e, [item]));
}

/** The dice whose faces only this loop sees, once, so that each can be rolled as its turn comes. */
export function diceRolledInTurn(
  loop: ExpressionOf<"loop">,
  plan: Plan,
): ExpressionOf<"dice"> | undefined {
  const { source } = loop;
  const step = source.kind === "local" && source.local.kind === "step" ? source.local : undefined;
  const pool = step?.formula ?? source;
  if (pool.kind !== "dice" || pool.explodes || isCustom(pool) || pool.keep || !pool.sides)
    return undefined;
  if (step && (plan.usesOf(step).length > 1 || plan.isRepeated(source))) return undefined;
  const keepsOrder = loop.gather === "list" && !rollsInTurn(loop);
  return keepsOrder || hasSteadyTurns(loop, plan) ? undefined : pool;
}

export function rollsInTurn({ filter, body }: ExpressionOf<"loop">): boolean {
  return [filter, body].some((part) => part && rolls(part));
}

export function isRolledInTurn(pool: Expression, plan: Plan): boolean {
  const [reader] = readersOf(pool, plan)[0] ?? [];
  return reader?.kind === "loop" && diceRolledInTurn(reader, plan) === pool;
}

/** The keys that are read of a call's result, unless it is also used whole. */
export function fieldsRead(call: Expression, plan: Plan): string[] | undefined {
  const keys = readersOf(call, plan).map(([reader, part]) =>
    reader?.kind === "field" && reader.record === part ? reader.field.key : undefined,
  );
  return keys.every((key) => key !== undefined) ? [...new Set(keys)] : undefined;
}
