import { isRuleError } from "../../../runtime/errors.js";
import type { Odds } from "../../../runtime/odds/index.js";
import type { Fields, Value } from "../../../runtime/value.js";
import type { Callable, Field } from "../../model/ruleset.js";
import { innermost, isNumeric, present } from "../../model/type.js";
import { rolls } from "../../model/walk.js";
import { asYaml } from "../yaml-names.js";
import type { Version } from "./examples.js";

export interface OddsMove {
  readonly rule: string;
  /** The example whose inputs were used: the one for which the odds moved most. */
  readonly example: string | null;
  /** The field of the result; null for a rule that gives one value. */
  readonly of: string | null;
  /** Each value whose chance moved. A number has `mean` instead, unless its mean stays put. */
  readonly chances: readonly {
    readonly value: string;
    readonly before: number;
    readonly after: number;
  }[];
  readonly mean?: { readonly before: number; readonly after: number };
}

const MOST_CASES = 4;

/** How the odds moved for the inputs of a rule's examples. Undefined where none could be compared. */
export function oddsMoves(old: Version, now: Version): OddsMove[] | undefined {
  const own = casesOf(old.callable, now.callable);
  const cases = own.length > 0 ? own : borrowedCases(old, now);
  const moves: OddsMove[] = [];
  let compared = false;
  for (const field of fieldsOf(old.callable, now.callable)) {
    // What merely follows from a change of outcome would only repeat it.
    if (moves[0]?.of === "outcome" && !isRolled(field!, now.callable)) continue;
    let best: { move: OddsMove; size: number } | undefined;
    for (const { example, was, is } of cases) {
      const before = oddsOf(old, was, field);
      const after = before && oddsOf(now, is, field);
      if (before === undefined || after === undefined) continue;
      compared = true;
      const chances = movedChances(before.chances, after.chances);
      const size = chances.reduce((sum, chance) => sum + Math.abs(chance.after - chance.before), 0);
      if (size <= (best?.size ?? 0) + TOO_SMALL) continue;
      const [from, to] = [before.mean, after.mean];
      const moved =
        from !== undefined && to !== undefined && Math.abs(from - to) > TOO_SMALL
          ? { chances: [], mean: { before: from, after: to } }
          : { chances };
      best = {
        size,
        move: { rule: now.callable.name, example, of: field?.name ?? null, ...moved },
      };
    }
    if (best) moves.push(best.move);
  }
  return compared ? moves : undefined;
}

function isRolled({ name }: Field, callable: Callable): boolean {
  const outcomes =
    callable.kind === "rule" && callable.body.kind === "outcomes" ? callable.body.outcomes : [];
  return outcomes.some(({ sets }) =>
    sets.some(({ field, value }) => field.name === name && rolls(value)),
  );
}

/** The inputs of one example, as each ruleset has them. */
interface Case {
  readonly example: string | null;
  readonly was: Fields;
  readonly is: Fields;
}

/** A rule with no examples tries its defaults, and the inputs of the examples of a rule that calls it. */
function borrowedCases(old: Version, now: Version): Case[] {
  const caller = [...now.program.ruleset.rules.values()].find(
    ({ calls, examples }) => calls.has(now.callable) && examples.length > 0,
  );
  const earlier = caller && old.program.ruleset.rules.get(caller.name);
  const cases = earlier ? casesOf(earlier, caller) : [];
  return [
    { example: null, was: {}, is: {} },
    ...cases.map((each) => ({ ...each, example: `${caller!.name}.${each.example}` })),
  ];
}

function casesOf(old: Callable, now: Callable): Case[] {
  const current = new Map(now.examples.map(({ name, given }) => [name, given]));
  const cases = new Map<string, Case>();
  // Examples that roll come first: the others are mostly refusals.
  for (const { name, given } of old.examples.toSorted(
    (a, b) => Math.sign(b.dice.length) - Math.sign(a.dice.length),
  )) {
    const [key, is] = [JSON.stringify(given), current.get(name)];
    if (is && !cases.has(key)) cases.set(key, { example: name, was: given, is });
  }
  for (const { name, given, inherited } of now.examples) {
    const key = JSON.stringify(given);
    if (!inherited && !cases.has(key) && !old.examples.some((other) => other.name === name))
      cases.set(key, { example: name, was: given, is: given });
  }
  return [...cases.values()].slice(0, MOST_CASES);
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

function oddsOf(
  { callable, program }: Version,
  given: Fields,
  field: Field | undefined,
): { chances: Map<string, number>; mean?: number } | undefined {
  let odds: Odds;
  try {
    odds = program.odds(callable, given, { of: field?.key });
  } catch (error) {
    if (isRuleError(error)) return undefined;
    throw error;
  }
  const type =
    field && callable.type.kind === "record"
      ? callable.type.record.fields.get(field.name)!.type
      : callable.type;
  const chances = new Map(
    odds.odds.map(({ value, probability }) => [asYaml(value, type), probability]),
  );
  const failing = odds.errors.reduce((sum, { probability }) => sum + probability, 0);
  if (failing > 0) chances.set("an error", failing);
  // `none`, as for the damage of a miss, counts as 0.
  const term = ({ value, probability }: { value: Value; probability: number }): number =>
    Number(value) * probability;
  return {
    chances,
    mean:
      isNumeric(present(type)) && failing === 0
        ? odds.odds.reduce((sum, chance) => sum + term(chance), 0)
        : undefined,
  };
}

const TOO_SMALL = 1e-9;

function movedChances(
  before: ReadonlyMap<string, number>,
  after: ReadonlyMap<string, number>,
): OddsMove["chances"] {
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((value) => ({ value, before: before.get(value) ?? 0, after: after.get(value) ?? 0 }))
    .filter((chance) => Math.abs(chance.after - chance.before) > TOO_SMALL);
}
