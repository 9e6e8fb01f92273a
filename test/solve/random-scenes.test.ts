import { expect, test } from "vitest";
import { seeded } from "../../runtime/dice.js";
import { bruteForce, chanceOf, openedText } from "./support.js";

/** A small fight, with a random choice of the features that a solver could get wrong. */
function randomScene(seed: number) {
  const dice = seeded(seed);
  const one = (...options) => options[dice.roll(options.length) - 1];
  const maybe = (text) => one(text, "");
  const canWait = dice.roll(4) === 1;
  const rules = `
rules:
  strike:
    inputs: {bonus: integer}
    steps: {swing: d3 + bonus}
    outcomes:
      tie: {when: swing == 2}
      hit: {when: swing >= 3, then: {damage: ${one("1", "d2")}}}
      miss: {}`;
  // No action reads `tense`, so states share their edges though their endings read different values.
  const isTense = seed % 3 === 0;
  const body = `
world: {tense: {type: boolean, default: ${isTense ? "d2 == 2" : "false"}}}
figures:
  fighter:
    tracks:
      hp: {type: integer, default: ${one("2", "3", "1 + d2")}}
      moves: {type: integer, default: ${one(1, 2)}, resets: turn}
      guard: {type: boolean, default: false${one("", ", resets: turn", ", resets: round")}}
    out: ${one("hp <= 0", "hp <= 0 or (guard and hp == 1 and any(foe.hp == 1 for foe in enemies))")}
${one("", "order: d2", "order: {formula: d2, every: round}", "order: {formula: hp, every: round}")}
actions:
  strike:
    choose: {wild: "[false, true]"}
    given: {bonus: "if target.guard then 0 else ${one("0", "(if round == 2 then 1 else 0)", "(if wild then 1 else 0)")}"}
    spends: {moves: 1}
    ${dice.roll(4) === 1 ? "again: result.outcome == tie and not wild and not target.guard" : ""}
    after:
      wound: {when: result.damage != none, then: {target.hp: target.hp - result.damage}}
      ${maybe("strain: {when: wild and d2 == 1, then: {hp: hp - 1}}")}
      opening: {when: ${one("result.outcome == miss", "false")}, ${one("offer: [jab]", "do: jab")}, to: target}
  jab:
    offered: true
    when: ${one("true", "moves > 0")}
    then: {target.hp: target.hp - ${one("1", "(d2 - 1)")}}
  brace:
    when: not guard
    spends: {moves: 1}
    then: {guard: true, hp: "min(3, hp + ${canWait ? 1 : 0})"}
    ${canWait ? "" : "after: {chance: {when: d2 == 1, then: {hp: hp - 1}}}"}
  ${canWait ? "wait: {when: moves > 0, ends_turn: true}" : ""}
ends:
  routed: {when: tense and hp == 1}
  ${maybe("spared: {when: hp == 1 and guard, at: round_end}")}
tactics:
  bold:
    jab: {}
    strike: {choose: {wild: ${one("true", "hp > 1")}}}
  wary:
    jab: {when: hp > 1}
    ${canWait ? "wait: {when: hp == 2}" : ""}
    brace: {when: hp == 2}
    strike: {choose: {wild: false}}
setups:
  duel:
    figures:
      red: {is: fighter, tactic: ${one("bold", "wary")}}
      blue: {is: fighter, tactic: ${one("bold", "wary")}}`;
  return { ...openedText(body, rules), canWait };
}

const seeds = Array.from({ length: 16 }, (_, index) => index + 1);
const leadOf = (odds) => chanceOf(odds, "red") - chanceOf(odds, "blue");

test.each(seeds)("scene %i: the solver agrees with brute force and the simulator", (seed) => {
  const { scene, solver, setup } = randomScene(seed);
  const mean = bruteForce(scene, setup());
  const [exact, bounded] = [true, false].map((fractions) => solver.odds(setup(), { fractions }));
  const estimate = solver.simulate(setup(), { runs: 2000, seed, maxRounds: 100 });
  for (const winner of ["red", "blue", null]) {
    const chance = chanceOf(exact, winner);
    expect(chance).toBeCloseTo(
      mean((state) => Number(state.winner === winner)),
      9,
    );
    expect(Math.abs(chanceOf(bounded, winner) - chance)).toBeLessThanOrEqual(
      chance * bounded.errorBound,
    );
    expect(Math.abs(chanceOf(estimate, winner) - chance)).toBeLessThan(0.045);
  }
  expect(exact.unresolved).toBeCloseTo(1 - mean(() => 1), 9);
  expect(Math.abs(estimate.unresolved - exact.unresolved)).toBeLessThan(0.045);
  if (exact.unresolved > 0) return;
  expect(exact.meanRounds).toBeCloseTo(
    mean(() => 0, 1),
    8,
  );
  const rounds = solver.odds(setup(), { of: "rounds" }).odds;
  expect(rounds.reduce((sum, { value, probability }) => sum + value * probability, 0)).toBeCloseTo(
    exact.meanRounds,
    9,
  );
  expect(solver.odds(setup(), { of: "red.hp" }).mean).toBeCloseTo(
    mean(({ figures }) => figures.red.tracks.hp),
    9,
  );
  exact.actions.forEach((use, index) =>
    expect(Math.abs(use.mean - estimate.actions[index].mean)).toBeLessThan(0.05 + 0.12 * use.mean),
  );
});

test.each(seeds)("scene %i: best does at least as well as any written tactic", (seed) => {
  const { scene, solver, setup, canWait } = randomScene(seed);
  const lead = (red, blue) =>
    leadOf(solver.odds(setup({ "red.tactic": red, "blue.tactic": blue })));
  const value = lead("best", "best");
  for (const tactic of ["bold", "wary"]) {
    const best = lead("best", tactic);
    for (const own of ["bold", "wary"])
      expect(best).toBeGreaterThanOrEqual(lead(own, tactic) - 1e-12);
    expect(best).toBeGreaterThanOrEqual(value - 1e-12);
    expect(lead(tactic, "best")).toBeLessThanOrEqual(value + 1e-12);
  }
  // Iterating on values is right only where nobody can stall.
  if (canWait) return;
  const mean = bruteForce(scene, setup({ "blue.tactic": "bold" }), "red");
  expect(lead("best", "bold")).toBeCloseTo(
    mean(({ winner }) => ({ red: 1, blue: -1 })[winner] ?? 0),
    9,
  );
});
