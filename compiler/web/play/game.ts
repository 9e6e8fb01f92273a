import type { Step } from "../../../runtime/encounter.js";
import { isObject, own } from "../../../runtime/inputs.js";
import { callableOf, type Meta } from "../../../runtime/meta.js";
import type { Save } from "../../../runtime/saved/format.js";
import { fitsField } from "../../../runtime/validate.js";
import type { Fields } from "../../../runtime/value.js";
import type { RulesetData } from "../referee/ruleset-data.js";
import { filledIn } from "../shared/values.js";

/** A saved encounter, with two more keys that other readers of it pass over. */
export interface Game extends Save<never, Step> {
  /** What the players have set that no rule has yet been given. */
  readonly pending: Fields;
  /** What was pending as each step was taken, for undo. */
  readonly pendingBefore: readonly Fields[];
}

export function newGame({ id, version }: Meta): Game {
  return { format: 1, ruleset: id, version, log: [], pending: {}, pendingBefore: [] };
}

/** Reads a saved encounter, from this page or from a package. A referee has still to review it. */
export function readGame(text: string): Game {
  let saved: Partial<Game> | null;
  try {
    saved = JSON.parse(text) as typeof saved;
  } catch {
    throw new Error("This is not a saved encounter: it is not JSON.");
  }
  const { pending, pendingBefore } = saved ?? {};
  return {
    ...(saved as Game),
    // The page keeps only the log, from which the state is worked out again.
    ...(saved?.format === 2 && saved.scene === undefined && { format: 1, state: undefined }),
    pending: isObject(pending) ? pending! : {},
    pendingBefore:
      Array.isArray(pendingBefore) && pendingBefore.every(isObject) ? pendingBefore : [],
  };
}

export function withValues(game: Game, values: Fields): Game {
  return { ...game, pending: { ...game.pending, ...values } };
}

/** What the rule was given, or has set, is no longer pending: the encounter carries it. */
export function withStep(game: Game, step: Step): Game {
  const result = isObject(step.result) && "outcome" in (step.result as Fields) ? step.result : {};
  const set = Object.entries(result as Fields).filter(([, value]) => value !== null);
  const decided = new Set([...step.given, ...set.map(([key]) => key)]);
  return {
    ...game,
    log: [...game.log, step],
    pending: Object.fromEntries(Object.entries(game.pending).filter(([key]) => !decided.has(key))),
    pendingBefore: [...game.log.map((_, at) => game.pendingBefore[at] ?? {}), game.pending],
  };
}

/** The game as it stood just before a step was taken, with that step's form filled in. */
export function rewound(game: Game, steps: number): Game {
  const { given = [], inputs = {} } = game.log[steps] ?? {};
  const typed = Object.entries(inputs).filter(([key]) => given.includes(key));
  return {
    ...game,
    log: game.log.slice(0, steps),
    pending: { ...game.pendingBefore[steps], ...Object.fromEntries(typed) },
    pendingBefore: game.pendingBefore.slice(0, steps),
  };
}

/** The inputs of a rule for which the table has a value. */
export function knownTo(meta: Meta, rule: string, state: Fields, pending: Fields): Fields {
  const fitting = (values: Fields): Fields =>
    Object.fromEntries(
      callableOf(meta, rule).inputs.flatMap((input) => {
        const value = own(values, input.key);
        // A number out of bounds is shown, so that it is refused and not passed over.
        const fits = fitsField(meta, { ...input, min: undefined, max: undefined }, value);
        return fits ? [[input.key, value]] : [];
      }),
    );
  return { ...fitting(state), ...fitting(pending) };
}

export interface Setup {
  /** A value for every input. */
  readonly inputs: Fields;
  /** Those that the form shows and that are no default. */
  readonly given: Fields;
  /** The keys that nobody has set and that have no default, and so hold a sample. */
  readonly sampled: readonly string[];
}

export function setupOf(
  { meta, samples }: RulesetData,
  rule: string,
  state: Fields,
  pending: Fields,
): Setup {
  const { inputs: fields } = callableOf(meta, rule);
  const known = knownTo(meta, rule, state, pending);
  const inputs = filledIn(meta, fields, { ...samples[rule], ...known });
  const sampled = fields
    .filter((field) => field.default === undefined && !Object.hasOwn(known, field.key))
    .map(({ key }) => key);
  const given = Object.fromEntries(sampled.map((key) => [key, inputs[key]!]));
  return { inputs, given: { ...given, ...known }, sampled };
}
