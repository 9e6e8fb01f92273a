import { appendFileSync, cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { CLI, figure, here, medians, node, race, report, scratch } from "./measure.js";

let folder;

function built() {
  if (folder === undefined)
    node([CLI, "build", here("rules.yaml"), "--format", "ts", "--out", scratch]);
  return (folder = join(scratch, "bench"));
}

/** A processor learns the branches of a short round of inputs; on a long one, wrong guesses dominate. */
export function rules() {
  for (const count of [1000, 50_000]) {
    console.log(`Going round ${count.toLocaleString("en")} random inputs:`);
    for (const work of ["formula", "modifiers", "bands"]) {
      const [ours, theirs] = race(
        "rules",
        `${work} ${count}`,
        ["skywright", "json-logic-engine"],
        built(),
      );
      report(
        `${work}, faster than json-logic-engine`,
        `${figure(ours)} ns, ${figure(theirs)} ns`,
        theirs / ours,
        { atLeast: 3 },
      );
    }
    for (const work of ["formula", "modifiers", "shooting", "morale", "defence", "opposed"]) {
      const [ours, theirs] = race("rules", `${work} ${count}`, ["skywright", "by hand"], built());
      report(
        `${work}, time over unchecked code by hand`,
        `${figure(ours)} ns, ${figure(theirs)} ns`,
        ours / theirs,
        { atMost: 2 },
      );
    }
  }
}

export function dice() {
  for (const [work, notation] of [
    ["check", "1d20+7"],
    ["ability", "4d6kh3"],
  ]) {
    const [ours, theirs] = race("dice", work, ["skywright", "rpg-dice-roller"], built());
    report(
      `${notation}, faster than rpg-dice-roller`,
      `${figure(ours)} ns, ${figure(theirs)} ns`,
      theirs / ours,
      { atLeast: 30 },
    );
  }
}

const ODDS = {
  hundred: "100d6",
  bestThree: "10d10kh3",
  pool: "a pool of 20d6",
  saves: "twelve saves",
  contest: "an opposed d20",
  exploding: "3d6!",
  rolledCount: "(d6)d6",
};

/** Most of a small roll's first call is V8 compiling, so its goal is for a second, with other inputs. */
export function odds() {
  const again = ["pool", "saves", "contest", "rolledCount"].map((work) => [
    `${work} again`,
    `${ODDS[work]}, second call`,
  ]);
  for (const [work, name] of [...Object.entries(ODDS), ...again]) {
    const [ours, yipe, pool] = race(
      "odds",
      work,
      ["skywright", "@yipe/dice", "dice-pool-calc"],
      built(),
      7,
    );
    const detail = `${figure(ours)} ms; @yipe/dice ${figure(yipe)} ms, dice-pool-calc ${figure(pool)} ms`;
    report(`odds of ${name}, faster than both`, detail, Math.min(yipe, pool) / ours, {
      atLeast: work === "hundred" ? 4 : 2,
    });
  }
}

/** A bundled ruleset of 108 kB with a comment added to each file, so that nothing shipped serves it. */
function stranger() {
  const copy = join(scratch, "stranger");
  cpSync(here("../../rulesets/pony-flight"), copy, { recursive: true });
  for (const name of readdirSync(copy).filter((each) => each.endsWith(".yaml")))
    appendFileSync(join(copy, name), "# Edited.\n");
  const runs = [
    [CLI, "check", copy],
    ["-e", "0"],
  ].map((args) => () => node(args).time);
  const [ours, nothing] = medians(runs, 11);
  report(
    "check of 100 kB, over an empty process",
    `${figure(ours)} ms, ${figure(nothing)} ms`,
    ours / nothing,
    { atMost: 10 },
  );
}

export function large() {
  stranger();
  const [ours, theirs] = race("large", "rules", ["skywright", "publicodes"], "");
  report(
    "10,000 rules, faster than Publicodes",
    `${figure(ours)} ms, ${figure(theirs)} ms`,
    theirs / ours,
    { atLeast: 2 },
  );
}
