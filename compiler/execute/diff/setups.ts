import { same } from "../../../runtime/value.js";
import { camelCase } from "../../model/names.js";
import type { Scene, SceneSetup } from "../../model/scene.js";
import { chanceOf, sumOf, type Answer } from "../answer.js";
import { outcomesOf, type Batch, type Outcome } from "../batch.js";
import type { Program } from "../program.js";
import { isSetupReached, type SceneReach } from "./setup-reach.js";

interface Move {
  readonly before: number;
  readonly after: number;
}

/** How a setup that the change reaches plays under its tactics. Only what moved is listed. */
export interface SetupMove {
  readonly scene: string;
  readonly setup: string;
  readonly label: string;
  /** Each side's chance of winning. The side is null where nobody wins. */
  readonly winners: readonly (Move & { readonly side: string | null })[];
  /** The chance of an error, or of play that never ends. */
  readonly unresolved?: Move;
  /** The mean of the round in which it ends. */
  readonly rounds?: Move;
  /** The actions whose uses in a game moved most. */
  readonly actions: readonly (Move & { readonly figure: string; readonly action: string })[];
  /** Set where it was too large to solve. Each chance is within `margin`, 19 times in 20. */
  readonly estimate?: { readonly runs: number; readonly margin: number };
  /** Why it could not be played, as where a figure has no tactic. */
  readonly problem?: string;
}

// These keep a diff to a few seconds. They count work, so that it is the same every time.
const MOST_STATES = 10_000;
/** Where one setup of a scene is too large, most of the others are, and each refusal is work lost. */
const MOST_STATES_AFTER_REFUSAL = 1000;
const TRIAL_RUNS = 100;
const MOST_RUNS = 4000;
const MOST_ACTIONS = 20_000;
const SEED = 1;

const TOO_SMALL = 1e-9;
const MOST_ACTIONS_SHOWN = 3;

/** What some questions about a ruleset's setups came to, by the JSON of each question. */
export type KnownOutcomes = Map<string, Outcome>;

/**
 * Plays each setup that differs, or whose play may come to something in `reached`. `known` spares
 * it the earlier ruleset's side, and gains whatever it had to work out.
 */
export function setupMoves(
  before: Program,
  after: Program,
  reached: ReadonlyMap<string, SceneReach>,
  known?: KnownOutcomes,
): SetupMove[] {
  return [...after.ruleset.scenes.values()].flatMap((scene) => {
    const [earlier, reach] = [before.ruleset.scenes.get(scene.name), reached.get(scene.name)];
    let maxStates = MOST_STATES;
    return [...scene.setups.values()].flatMap((now): SetupMove[] => {
      const old = earlier?.setups.get(now.name);
      if (earlier === undefined || old === undefined) return [];
      const isReached =
        reach && (isSetupReached(scene, now, reach) || isSetupReached(earlier, old, reach));
      if (!isReached && isSame(old.setup, now.setup)) return [];
      const names = { scene: scene.name, setup: now.name, label: `${scene.label}: ${now.label}` };
      const [was, is] = compared(
        asker(before, scene, old, maxStates, known),
        asker(after, scene, now, maxStates),
      );
      const unplayed = { ...names, winners: [], actions: [] };
      if ("refusal" in is) return [{ ...unplayed, problem: is.refusal.message }];
      if ("refusal" in was) return [{ ...unplayed, problem: was.refusal.message }];
      if (is.answer.estimate) maxStates = MOST_STATES_AFTER_REFUSAL;
      return [{ ...names, ...movement(was.answer, is.answer, scene) }];
    });
  });
}

function isSame(a: object, b: object): boolean {
  return same(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}

type Ask = (method: Batch["method"], runs?: number) => Outcome;

function asker(
  program: Program,
  scene: Scene,
  { setup }: SceneSetup,
  maxStates: number,
  known?: KnownOutcomes,
): Ask {
  const cases = { scene: scene.name, all: [setup] };
  // To simulate `best` is first to solve the scene, which has been found too costly.
  const playsBest = setup.figures.some(({ tactic }) => tactic === "best");
  return (method, runs = 1) => {
    const asked = playsBest ? "solve" : method;
    const limits = asked === "solve" ? { maxStates, runs: 1 } : { runs };
    const batch: Batch = { cases, method: asked, fractions: false, seed: SEED, ...limits };
    const key = JSON.stringify(batch);
    const outcome = known?.get(key) ?? outcomesOf(program, batch)[0];
    if (outcome === undefined) throw new Error("A case has no outcome.");
    known?.set(key, outcome);
    return outcome;
  };
}

/** Both are solved or both are estimated, so that a move is never a change of method. */
function compared(old: Ask, now: Ask): [Outcome, Outcome] {
  const solved = old("solve");
  const next = "answer" in solved ? now("solve") : solved;
  if (!("refusal" in next) || next.refusal.code !== "odds-too-costly") return [solved, next];
  const [was, is] = [old("simulate", TRIAL_RUNS), now("simulate", TRIAL_RUNS)];
  // Games with one seed go alike, roll for roll, until the change first matters.
  if ("refusal" in was || "refusal" in is || isSame(was, is)) return [was, is];
  // The earlier ruleset sets the number of runs where it can, since its figures may be known.
  const runs = runsFor(Math.max(lengthOf(was.answer), lengthOf(is.answer) / 2));
  return runs > TRIAL_RUNS ? [old("simulate", runs), now("simulate", runs)] : [was, is];
}

function lengthOf({ actions = [] }: Answer): number {
  return sumOf(actions, ({ mean }) => mean);
}

function runsFor(length: number): number {
  return Math.min(MOST_RUNS, Math.floor(MOST_ACTIONS / length / TRIAL_RUNS) * TRIAL_RUNS);
}

/** Asks a ruleset what a diff against it is likely to. */
export function outcomesToKnow(program: Program): KnownOutcomes {
  const known: KnownOutcomes = new Map();
  for (const scene of program.ruleset.scenes.values()) {
    let maxStates = MOST_STATES;
    for (const setup of scene.setups.values()) {
      const ask = asker(program, scene, setup, maxStates, known);
      const solved = ask("solve");
      if (!("refusal" in solved) || solved.refusal.code !== "odds-too-costly") continue;
      const trial = ask("simulate", TRIAL_RUNS);
      if ("refusal" in trial) continue;
      ask("simulate", Math.max(TRIAL_RUNS, runsFor(lengthOf(trial.answer))));
      maxStates = MOST_STATES_AFTER_REFUSAL;
    }
  }
  return known;
}

function moveOf(before = 0, after = 0, noise = 0): Move | undefined {
  return Math.abs(after - before) > noise + TOO_SMALL ? { before, after } : undefined;
}

function movement(
  was: Answer,
  is: Answer,
  { actions, automatic }: Scene,
): Omit<SetupMove, "scene" | "setup" | "label"> {
  const rows = [...is.odds, ...was.odds];
  const margin = Math.max(0, ...rows.map((row) => row.margin ?? 0));
  const marginOf = ({ odds }: Answer, side: string | null): number =>
    odds.find(({ value }) => value === side)?.margin ?? 0;
  const sides = new Set(rows.map(({ value }) => (typeof value === "string" ? value : null)));
  const winners = [...sides].flatMap((side) => {
    const noise = Math.hypot(marginOf(was, side), marginOf(is, side));
    const move = moveOf(chanceOf(was, side), chanceOf(is, side), noise);
    return move ? [{ side, ...move }] : [];
  });
  const unresolved = moveOf(was.unresolved, is.unresolved, margin);
  const roundsNoise = Math.hypot(was.meanRoundsMargin ?? 0, is.meanRoundsMargin ?? 0);
  const rounds =
    was.meanRounds && is.meanRounds && moveOf(was.meanRounds, is.meanRounds, roundsNoise);

  const unchosen = new Set([...automatic.values()].flat());
  const chosen = [...actions.keys()].filter((name) => !unchosen.has(name));
  const uses = (is.actions ?? []).flatMap(({ figure, action: key, mean }) => {
    const action = chosen.find((name) => camelCase(name) === key);
    const old = was.actions?.find((use) => use.figure === figure && use.action === key)?.mean ?? 0;
    // Only a marked shift says that the game is played otherwise.
    const move = moveOf(old, mean, Math.max(0.2, Math.max(old, mean) / 4));
    return move && action ? [{ figure, action, ...move }] : [];
  });
  const size = ({ before, after }: Move): number => Math.abs(after - before);
  return {
    winners,
    ...(unresolved && { unresolved }),
    ...(rounds && { rounds }),
    actions: uses.toSorted((a, b) => size(b) - size(a)).slice(0, MOST_ACTIONS_SHOWN),
    ...(is.runs !== undefined && { estimate: { runs: is.runs, margin } }),
  };
}
