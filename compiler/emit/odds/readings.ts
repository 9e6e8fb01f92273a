import { isCustom } from "../../../runtime/dice-term.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import { rolls } from "../../model/walk.js";
import { isResult, type Plan } from "./plan.js";

// A list that is only counted, summed or searched need not be enumerated whole for its odds.

/** With more ways of reading a list than this, little would be merged. */
const MOST_FOLLOWED = 40;

export interface Readings {
  /** Each loop that sums up the list, rebuilt over another source. */
  readonly loops: ((source: Expression) => Expression)[];
  /** The keys of the result's fields that hand the list on as it is. */
  readonly shownAs: string[];
}

/** The expressions that take `e`'s value: the one above it, or those above its step's uses. */
function readersOf(
  e: Expression,
  plan: Plan,
): [reader: Expression | undefined, part: Expression][] {
  const step = plan.stepOf(e);
  return step?.formula === e
    ? plan.usesOf(step).map((use) => [isStep(use, plan) ? undefined : plan.parentOf(use), use])
    : [[plan.parentOf(e), e]];
}

function isStep(e: Expression, plan: Plan): boolean {
  return plan.stepOf(e)?.formula === e;
}

/** Every way in which a list is read, if none of them depends on anything else that is drawn. */
export function readingsOf(list: Expression, plan: Plan): Readings | undefined {
  const found: Readings = { loops: [], shownAs: [] };
  let followed = 0;
  const follow = (e: Expression, made: Readings["loops"][number]): boolean =>
    readersOf(e, plan).every(([reader, part]) => {
      if (++followed > MOST_FOLLOWED) return false;
      if (reader === undefined) return part !== e && follow(part, made);
      if (reader.kind === "if") return follow(reader, made);
      if (isResult(reader)) {
        const shown = reader.sets.filter(({ value }) => value === part).map(({ field }) => field);
        found.shownAs.push(...shown.map(({ key }) => key));
        return shown.every(({ unbounded }) => unbounded);
      }
      if (reader.kind !== "loop" || reader.source !== part || !isSteady(reader, plan)) return false;
      const over = (source: Expression): Expression => ({ ...reader, source: made(source) });
      if (reader.gather !== "list") return found.loops.push(over) > 0;
      // Making a list can fail, which only a reading of that list would show.
      const before = found.loops.length;
      return follow(reader, over) && found.loops.length > before;
    });
  return follow(list, (source) => source) ? found : undefined;
}

function isSteady({ filter, body, item }: ExpressionOf<"loop">, plan: Plan): boolean {
  return [filter, body].every(
    (e) => e === undefined || (!plan.draws(e) && plan.freeIn(e).every((local) => local === item)),
  );
}

/** The dice whose faces only this loop sees, once, so that each can be rolled as its turn comes. */
export function diceRolledInTurn(
  loop: ExpressionOf<"loop">,
  plan: Plan,
): ExpressionOf<"dice"> | undefined {
  const { source } = loop;
  const step = source.kind === "local" && source.local.kind === "step" ? source.local : undefined;
  const pool = step?.formula ?? source;
  if (
    pool.kind !== "dice" ||
    pool.explodes ||
    isCustom(pool) ||
    pool.keep ||
    pool.sides === undefined
  )
    return undefined;
  if (step && (plan.usesOf(step).length > 1 || plan.isRepeated(source))) return undefined;
  const keepsOrder = loop.gather === "list" && !rollsInTurn(loop);
  return keepsOrder || readingsOf(pool, plan) ? undefined : pool;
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
