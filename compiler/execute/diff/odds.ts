import { outcomesOf } from "../../model/repeat.js";
import type { Callable, Field } from "../../model/ruleset.js";
import { innermost } from "../../model/type.js";
import { rolls } from "../../model/walk.js";
import { casesFor } from "./cases.js";
import { AN_ERROR, ChanceFinder, type Chances, type Figure } from "./chances.js";
import type { Version } from "./examples.js";

export interface OddsMove {
  readonly rule: string;
  /** The example whose inputs were used: the one for which the odds moved most. */
  readonly example: string | null;
  /** The field of the result; null for a rule that gives one value. */
  readonly of: string | null;
  /** Each value whose chance moved. Where `mean` is given, it stands for the numbers among them. */
  readonly chances: readonly (Move & { readonly value: string })[];
  /** Over the results that are numbers, as in `odds`. */
  readonly mean?: Move & {
    /** Set where some rolls give no number, and so are left out. */
    readonly partial?: true;
  };
  /** Set where the figures come from random runs. */
  readonly estimate?: true;
}

interface Move {
  readonly before: number;
  readonly after: number;
}

/** An example whose exact odds are too much work, so that a small move may have gone unseen. */
export interface OddsEstimated {
  readonly rule: string;
  readonly example: string | null;
  readonly runs: number;
}

/** How the odds moved for the inputs of a rule's examples. Undefined where none could be compared. */
export function oddsMoves(
  old: Version,
  now: Version,
): { moves: OddsMove[]; estimated: OddsEstimated[] } | undefined {
  const rule = now.callable.name;
  const cases = casesFor(old, now).map(({ example, was, is }) => ({
    example,
    earlier: new ChanceFinder(old, was),
    later: new ChanceFinder(now, is),
  }));
  const moves: OddsMove[] = [];
  let compared = false;
  for (const field of fieldsOf(old.callable, now.callable)) {
    // What merely follows from a change of outcome would only repeat it.
    if (field && moves[0]?.of === "outcome" && !isRolled(field, now.callable)) continue;
    let best: { move: OddsMove; size: number } | undefined;
    for (const { example, earlier, later } of cases) {
      const before = earlier.of(field);
      const after = before && later.of(field);
      if (before === undefined || after === undefined) continue;
      compared = true;
      const { size, ...moved } = movement(before, after);
      if (size <= (best?.size ?? 0) + TOO_SMALL) continue;
      const estimate = (earlier.runs ?? later.runs) !== undefined;
      const of = field?.name ?? null;
      best = { size, move: { rule, example, of, ...moved, ...(estimate && { estimate }) } };
    }
    if (best) moves.push(best.move);
  }
  const estimated = cases.flatMap(({ example, earlier, later }) => {
    const runs = Math.min(earlier.runs ?? Infinity, later.runs ?? Infinity);
    return runs === Infinity ? [] : [{ rule, example, runs }];
  });
  return compared ? { moves, estimated } : undefined;
}

function isRolled({ name }: Field, callable: Callable): boolean {
  if (callable.kind === "table") return false;
  if (callable.body.kind === "repeat" && name === "times") return true;
  const outcomes = outcomesOf(callable)?.outcomes ?? [];
  return outcomes.some(({ sets }) =>
    sets.some(({ field, value }) => field.name === name && rolls(value)),
  );
}

/** The fields to ask about: `outcome` first, and none that is a record. Undefined is the whole value. */
function fieldsOf(old: Callable, now: Callable): (Field | undefined)[] {
  const [was, is] = [old.type, now.type];
  if (was.kind !== "record" || is.kind !== "record") return [undefined];
  return [...is.record.fields.values()].filter(
    ({ name, type }) =>
      was.record.fields.has(name) && innermost(type).kind !== "record" && name !== "unmet",
  );
}

const TOO_SMALL = 1e-9;
const NEVER: Figure = { value: 0, margin: 0 };

/** Undefined where the two figures may be the same. */
function moveOf(before: Figure, after: Figure): Move | undefined {
  return Math.abs(after.value - before.value) > before.margin + after.margin + TOO_SMALL
    ? { before: before.value, after: after.value }
    : undefined;
}

/** What moved, and a size by which to pick the example that moved most. */
function movement(
  before: Chances,
  after: Chances,
): Pick<OddsMove, "chances" | "mean"> & { size: number } {
  const chances = [...new Set([...after.byValue.keys(), ...before.byValue.keys()])].flatMap(
    (value) => {
      const move = moveOf(before.byValue.get(value) ?? NEVER, after.byValue.get(value) ?? NEVER);
      return move ? [{ value, ...move }] : [];
    },
  );
  const size = chances.reduce((sum, chance) => sum + Math.abs(chance.after - chance.before), 0);
  const mean = before.mean && after.mean && moveOf(before.mean, after.mean);
  const others = ["none", AN_ERROR];
  const ofOthers = chances.filter(({ value }) => others.includes(value));
  // Where only the chance of having a number moved, every number's chance moves along with it.
  const onlyFollow = before.mean && after.mean && ofOthers.length > 0;
  if (mean === undefined) return { chances: onlyFollow ? ofOthers : chances, size };
  const partial = others.some((value) => before.byValue.has(value) || after.byValue.has(value));
  return {
    chances: ofOthers,
    mean: { ...mean, ...(partial && { partial }) },
    // An estimate can show a mean moving where no single value is seen to.
    size: Math.max(size, 2 * TOO_SMALL),
  };
}
