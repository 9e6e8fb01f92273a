import { importBuilt, stopwatch } from "./steady.js";

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
/** As deep as Skywright follows a d6 before it stops. */
const EXPLOSIONS = 16;

async function yipe(work) {
  const { PMF } = await import("@yipe/dice");
  const { d6, d20, roll } = await import("@yipe/dice/builder");
  const oneIn = (chance) =>
    PMF.fromMap(
      new Map([
        [0, 1 - chance],
        [1, chance],
      ]),
    );
  const explodingD6 = () =>
    PMF.fromMap(
      new Map(
        upTo(EXPLOSIONS).flatMap((level) =>
          upTo(5).map((face) => [(level - 1) * 6 + face, 6 ** -level]),
        ),
      ),
    );
  const solve = {
    hundred: () => roll(100, d6).toPMF(),
    bestThree: () => roll(1, 10).keepHighestAll(10, 3).toPMF(),
    pool: (step) =>
      d6
        .toPMF()
        .mapDamage((face) => Number(face >= 5))
        .power(20 - step),
    saves: (step) =>
      PMF.convolveMany(
        upTo(12).map((n) => oneIn(upTo(20).filter((face) => face + 3 + step >= 8 + n).length / 20)),
      ),
    contest: (step) =>
      d20
        .plus(7 + step)
        .toPMF()
        .convolve(
          d20
            .plus(2 + step)
            .toPMF()
            .mapDamage((total) => -total),
        ),
    exploding: () => explodingD6().power(3),
    rolledCount: (step) => PMF.mix(upTo(6).map((count) => [roll(count, 6 - step).toPMF(), 1 / 6])),
  }[work];
  return [solve, (pmf) => pmf.support().map((value) => [value, pmf.pAt(value)])];
}

async function poolCalc(work) {
  const { Die } = await import("dice-pool-calc");
  const sum = (dice) => Die.pool((total, face) => total + face, 0, dice);
  const explodingD6 = (levels) =>
    levels === 1
      ? Die.d(6)
      : Die.d(6).reroll((face) =>
          face < 6
            ? Die.singleOutcome(face)
            : explodingD6(levels - 1).interpret((more) => more + 6),
        );
  // The three best faces so far are packed into one number, which merges far faster than a list.
  const keepBest = (packed, face) => {
    const [a, b, c] = [packed >> 8, (packed >> 4) & 15, packed & 15, face].sort((x, y) => y - x);
    return (a << 8) | (b << 4) | c;
  };
  const solve = {
    hundred: () => sum(Die.nd(100, 6)),
    bestThree: () =>
      Die.pool(keepBest, 0, Die.nd(10, 10)).interpret(
        (packed) => (packed >> 8) + ((packed >> 4) & 15) + (packed & 15),
      ),
    pool: (step) => sum(Array(20 - step).fill(Die.d(6).interpret((face) => Number(face >= 5)))),
    saves: (step) =>
      sum(upTo(12).map((n) => Die.d(20).interpret((face) => Number(face + 3 + step >= 8 + n)))),
    contest: (step) =>
      Die.pair((mine, theirs) => mine + 7 + step - (theirs + 2 + step), Die.d(20), Die.d(20)),
    exploding: () => sum(Array(3).fill(explodingD6(EXPLOSIONS))),
    rolledCount: (step) => Die.d(6).reroll((count) => sum(Die.nd(count, 6 - step))),
  }[work];
  return [solve, (die) => [...die.outcomes]];
}

async function skywright(work, folder) {
  const built = await importBuilt(folder, "odds.js");
  return [
    (step) => built[work]({ step }),
    ({ odds }) => odds.map(({ value, probability }) => [value, probability]),
  ];
}

/** Milliseconds for the first call, or with "again" for the second, with loading left out. */
export async function run(job, contender, folder) {
  const [work, again] = job.split(" ");
  const [solve, rowsOf] = await { skywright, "@yipe/dice": yipe, "dice-pool-calc": poolCalc }[
    contender
  ](work, folder);
  if (again) solve(1);
  const clock = stopwatch();
  const answer = solve(0);
  const time = clock();
  const chances = new Map(rowsOf(answer));
  return { time, results: upTo(700).map((n) => chances.get(n - 50) ?? 0) };
}
