import { drawItems, enoughFor, itemAt } from "../lists.js";
import { keptCount, keptEnd, keptFaces, rollDie, type Die, type Keeping } from "../roll.js";
import { called, certain, draw, drawFrom, enumerate, keyOf } from "./chances.js";
import { oneDie, throwChances } from "./dice.js";
import { poolsOf, survivalOf, type Group } from "./groups.js";
import { errorsOf, guarded } from "./guarded.js";
import { charge, job, lengthOf, tooCostly } from "./job.js";
import { summaryOf, together, wholePool, type Reading, type Summary } from "./readings.js";
import type { Tracker } from "./stages.js";
import { advance, itemsOf, noItems, runsOf, type State, type States } from "./states.js";
import { withFailures } from "./sums.js";
import { rowsOf, type Chances } from "./tally.js";
import { walk } from "./walk.js";

type Pool<T> = readonly T[];
/** Every way in which a rule reads a pool. Undefined where it may do anything with it. */
type Readings<T> = readonly Reading<T>[] | undefined;

/** More whole pools than this would never fit in a job, so they are refused before the walk. */
const MOST_POOLS = 2_000_000;

/** `poolChances`, where the groups depend on what has just been drawn. */
export function drawPool<T>(groups: readonly Group<T>[], readings: Readings<NoInfer<T>>): Pool<T> {
  return drawFrom(() => poolChances(groups, readings));
}

/** The pools that some groups can make. One stands for all those on which the readings agree. */
export function poolChances<T>(
  all: readonly Group<T>[],
  readings: Readings<NoInfer<T>>,
): Chances<Pool<T>> {
  const groups = all.filter(({ count }) => count > 0);
  if (readings === undefined && job.ordered) return sequences(groups);
  if (readings === undefined) job.pooled = true;
  const failed = new Set<Reading<T>>();
  const safe = (readings ?? [wholePool()]).map((reading) => guarded(reading, failed));
  const chances = mergedOn(groups, safe);
  return failed.size === 0 ? chances : withErrors(groups, safe, failed);
}

/** The same pools, told apart also by the errors that the `failed` readings meet. */
function withErrors<T>(
  groups: readonly Group<T>[],
  safe: readonly Reading<T>[],
  failed: Set<Reading<T>>,
): Chances<Pool<T>> {
  // A search stops at what it finds, so whether it comes to an error depends on the order.
  if ([...failed].some(({ gather }) => gather === "any" || gather === "all"))
    return sequences(groups);
  const errors = [...failed].flatMap((reading): Reading<T>[] => {
    const { matchBy } = reading;
    const own = { ...guarded(reading, failed), keep: undefined, ...errorsOf(reading) };
    return matchBy ? [own, errorsOf({ gather: "set", read: matchBy })] : [own];
  });
  return mergedOn(groups, [...safe, ...errors]);
}

function mergedOn<T>(groups: readonly Group<T>[], asked: readonly Reading<T>[]): Chances<Pool<T>> {
  const isOrdered = ({ ranks, matchBy }: Reading<T>): boolean => (ranks ?? matchBy) !== undefined;
  const readings = asked.some(isOrdered) ? suited(groups, asked) : asked;
  const trackers = readings.map((reading) => ({ reading, summary: summaryOf(reading) }));
  const summary = together(trackers.map((tracker) => tracker.summary));
  const survival = survivalOf(groups);
  const length = lengthOf(survival.total) ** 1.5;
  let states = noItems<T>(summary);
  if (readings.some(isOrdered)) states = walk(groups, trackers, summary, length);
  else {
    for (const group of groups) {
      const steps = group.deck ? undefined : oneOf(group, trackers, summary);
      // With two kinds of face, the walk needs only one row of Pascal's triangle.
      if (steps && (group.throws || steps.length > 2 || group.count < 40)) {
        for (let die = 0; die < group.count; die++)
          states = extended(states, steps, summary, length);
      } else {
        const ends = [...walk([group], trackers, summary, length).values()];
        const whole = ends.map((state) => ({ ...state, runs: runsOf(state) }));
        states = extended(states, whole, summary, length);
      }
    }
  }
  const rows = [...states.values()];
  return withFailures(
    survival,
    certain(null),
    rows.map(itemsOf),
    rows.map(({ weight }) => weight),
  );
}

/** The readings in forms that these groups allow. A form that tells more apart is always safe. */
function suited<T>(groups: readonly Group<T>[], asked: readonly Reading<T>[]): Reading<T>[] {
  const whole = asked.find(({ gather }) => gather === "whole");
  if (whole && groups.some((group) => poolsOf(group) > MOST_POOLS)) throw tooCostly();
  const readings = whole ? [whole] : asked;
  const explodes = groups.some(({ throws }) => throws);
  const items = explodes ? [] : groups.flatMap(({ each }) => each().values);
  const keysBy = (reading: Reading<T>): unknown[] =>
    items.map((item) => (item === undefined ? item : keyOf(reading.matchBy?.([item])[0])));
  // One walk follows one key, so the finest is taken.
  const keys = new Map(readings.filter((each) => each.matchBy).map((each) => [each, keysBy(each)]));
  const [finest] = [...keys.values()].sort((a, b) => new Set(b).size - new Set(a).size);
  const isFinest = (own: readonly unknown[] = []): boolean =>
    !explodes && (finest ?? own).every((key, index) => key === own[index]);
  const canRank = isFinest(items) && !items.includes(undefined);
  return readings.map((reading): Reading<T> => {
    const { ranks } = reading;
    if (ranks && !canRank)
      return { gather: "bag", read: (some) => some, keep: { end: ranks.end, count: ranks.to } };
    if (!reading.matchBy || isFinest(keys.get(reading))) return reading;
    return { gather: "bag", read: (some) => reading.matchBy?.(some) ?? [] };
  });
}

/** What one die of a group can add to a pool, with the faces that no reading tells apart merged. */
function oneOf<T>(
  { count, each, throws }: Group<T>,
  trackers: readonly Tracker<T>[],
  summary: Summary,
): State<T>[] {
  const addedBy = (item: T | undefined): number =>
    summary.of(
      trackers.map((own) => own.summary.of(own.reading.read(item === undefined ? [] : [item], []))),
    );
  if (throws) return thrownSteps(count, throws, summary, addedBy);
  const steps: States<T> = new Map();
  for (const { value: item, weight } of rowsOf(each())) {
    const adds = addedBy(item);
    const known = steps.get(adds);
    charge(1 + trackers.length);
    if (known) known.weight += weight;
    else steps.set(adds, { summary: adds, weight, runs: [{ item, times: 1 }] });
  }
  return [...steps.values()];
}

/** The same for an exploding die, each of whose throws is an item. */
function thrownSteps<T>(
  count: number,
  throws: NonNullable<Group<T>["throws"]>,
  summary: Summary,
  addedBy: (item: T) => number,
): State<T>[] {
  const faces: number[] = [];
  const add = (before: State<T>, face: number): State<T> => ({
    summary: summary.add(before.summary, (faces[face] ??= addedBy(throws.item(face)))),
    weight: 0n,
    before,
    runs: [{ item: throws.item(face), times: 1 }],
  });
  const start: State<T> = { summary: summary.empty, weight: 0n, runs: [] };
  const die = throwChances(count, throws.sides, throws.kind, start, add, (state) => state.summary);
  return rowsOf(die).map(({ value, weight }) => ({
    summary: value.summary,
    weight,
    runs: runsOf(value),
  }));
}

function extended<T>(
  states: States<T>,
  steps: readonly State<T>[],
  summary: Summary,
  length: number,
): States<T> {
  const from = [...states.values()];
  const next: States<T> = new Map();
  for (const step of steps) advance(from, step, next, summary, length);
  return next;
}

/** Every pool in every order. */
function sequences<T>(groups: readonly Group<T>[]): Chances<Pool<T>> {
  let pools = certain<Pool<T>>([]);
  for (const group of groups) {
    const more = sequencesOfOne(group);
    for (let rolled = 0; rolled < (group.deck ? 1 : group.count); rolled++) {
      const smaller = pools;
      charge((smaller.values.length * more.values.length * rolled) >> 4);
      pools = enumerate(() => [...draw(smaller), ...draw(more)]);
    }
  }
  return pools;
}

function sequencesOfOne<T>({ count, deck, each, throws }: Group<T>): Chances<Pool<T>> {
  if (deck) return enumerate(() => drawItems({ roll: drawFace }, deck, count, ""));
  if (throws) {
    const add = (before: Pool<T>, face: number): Pool<T> => [...before, throws.item(face)];
    return throwChances<Pool<T>>(count, throws.sides, throws.kind, [], add, keyOf);
  }
  const one = each();
  return { ...one, values: one.values.map((item) => (item === undefined ? [] : [item])) };
}

function drawFace(sides: number): number {
  return draw(called(oneDie, 1, sides, rollDie));
}

/** `pick`. */
export function drawItem<T>(items: readonly T[], rule: string): T {
  return itemAt(items, drawFace(enoughFor(items, 1, rule).length), rule);
}

/** A pool that is not rolled yet: the sides of each die, for `rolledInTurn`. */
export function unrolled(count: number, sides: number): Pool<number> {
  return Array.from({ length: count }, () => sides);
}

/** A loop's body that rolls each die of an `unrolled` pool as it comes to it. */
export function rolledInTurn<T>(each: (face: number) => T): (sides: number) => T {
  return (sides) => each(drawFace(sides));
}

export function keptPoolChances(
  count: number,
  sides: number,
  keeping: Keeping,
  amount: number,
  kind: Die,
): Chances<Pool<number>> {
  const ranks = { end: keptEnd(keeping), from: 0, to: keptCount(count, keeping, amount) };
  job.pooled = true;
  const pools = poolChances(
    [{ count, each: () => called(oneDie, count, sides, kind) }],
    job.ordered ? undefined : [{ gather: "bag", read: (faces) => faces, ranks }],
  );
  return enumerate(() => keptFaces(draw(pools), keeping, amount));
}
