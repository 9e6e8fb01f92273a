import type { Band } from "../../../runtime/bands.js";
import { isCustom } from "../../../runtime/dice-term.js";
import { throwsOf } from "../../../runtime/faces.js";
import { MOST_EXPLOSIONS } from "../../../runtime/limits.js";
import type { DiceTerm, Expression } from "../../model/expression.js";
import type { Reporter } from "../../source/diagnostic.js";
import { fail } from "../../source/stop.js";

const MOST_PAIRS = 1_000_000;

/** Sorted, with bands that touch made one. */
export function united(bands: readonly Band[]): Band[] {
  const all: Band[] = [];
  for (const band of bands.toSorted((a, b) => (a.low === b.low ? 0 : a.low - b.low))) {
    const last = all.at(-1);
    if (last === undefined || band.low > last.high + 1) all.push(band);
    else all[all.length - 1] = { low: last.low, high: Math.max(last.high, band.high) };
  }
  return all;
}

/** The whole numbers of some bands that lie in none of the others. Both are united. */
export function uncovered(bands: readonly Band[], others: readonly Band[]): Band[] {
  const gaps = [{ high: -Infinity }, ...others].map(({ high }, index) => ({
    low: high + 1,
    high: (others[index]?.low ?? Infinity) - 1,
  }));
  return bands
    .flatMap((band) =>
      gaps.map(({ low, high }) => ({
        low: Math.max(low, band.low),
        high: Math.min(high, band.high),
      })),
    )
    .filter(({ low, high }) => low <= high);
}

const point = (value: number): Band => ({ low: value, high: value });

/** Every total that a table's `roll` can show. */
export function totalsOf(roll: Expression, reporter: Reporter): Band[] {
  const refuse = ({ span }: Expression): never => fail(reporter, "bad-roll", span, undefined);
  const limit = (pairs: number): void => {
    if (pairs > MOST_PAIRS)
      fail(reporter, "over-limit", roll.span, {
        what: "the ways to combine the totals of a table's `roll`",
        limit: MOST_PAIRS,
        hint: "Roll fewer or smaller dice.",
      });
  };
  const size = (bands: readonly Band[]): number =>
    bands.reduce((sum, { low, high }) => sum + high - low + 1, 0);
  const each = (bands: readonly Band[]): number[] =>
    bands.flatMap(({ low, high }) => Array.from({ length: high - low + 1 }, (_, at) => low + at));
  const negated = (bands: readonly Band[]): Band[] =>
    bands.map(({ low, high }) => ({ low: 0 - high, high: 0 - low })).toReversed();
  const plus = (left: readonly Band[], right: readonly Band[]): Band[] => {
    limit(left.length * right.length);
    return united(
      left.flatMap((a) => right.map((b) => ({ low: a.low + b.low, high: a.high + b.high }))),
    );
  };
  const times = (left: readonly Band[], right: readonly Band[]): Band[] => {
    limit(size(left) * size(right));
    const factors = each(right);
    return united(each(left).flatMap((a) => factors.map((b) => point(a * b))));
  };
  const fixed = (e: Expression): number => {
    const [only, more] = totals(e);
    return only && !more && only.low === only.high ? only.low : refuse(e);
  };
  const die = (term: DiceTerm): Band[] => {
    if (term.sides === undefined) return [{ low: -1, high: 1 }];
    if (!isCustom(term) && !term.explodes) return [{ low: 1, high: fixed(term.sides) }];
    const { throws } = throwsOf(fixed(term.sides), term);
    const faces = (explodes: boolean): Band[] =>
      united(throws.filter((one) => one.explodes === explodes).map(({ face }) => point(face)));
    const [stays, goesOn] = [faces(false), faces(true)];
    let all = stays;
    for (let level = 0; level < MOST_EXPLOSIONS && goesOn.length > 0; level++)
      all = united([...stays, ...plus(goesOn, all)]);
    return all;
  };
  const manyOf = (one: readonly Band[], count: number): Band[] => {
    if (count <= 0) return [point(0)];
    const half = manyOf(one, count >> 1);
    return plus(plus(half, half), count % 2 === 1 ? one : [point(0)]);
  };
  const totals = (e: Expression): Band[] => {
    if (e.kind === "literal") return [point(Number(e.value))];
    if (e.kind === "constant") return [point(Number(e.constant.value))];
    if (e.kind === "negate") return negated(totals(e.operand));
    if (e.kind === "arithmetic") {
      const [left, right] = [totals(e.left), totals(e.right)];
      if (e.operator === "*") return times(left, right);
      return plus(left, e.operator === "-" ? negated(right) : right);
    }
    if (e.kind !== "dice") return refuse(e);
    // The dice that are kept can show anything, whatever the others show.
    const [count, named] = [fixed(e.count), fixed(e.keep?.count ?? e.count)];
    return manyOf(die(e), e.keep?.drops ? count - named : Math.min(count, named));
  };
  return totals(roll);
}
