import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { CLI, figure, here, node, scratch } from "./measure.js";

const QUICK_ENOUGH = 5;
const ROUNDS = 3;
const { ICEPOOL, ONLY } = process.env;

function built(questions) {
  const { shared } = parse(readFileSync(here("pools.yaml"), "utf8"));
  const rules = questions.map(([name, { steps, formula }]) => [name, { steps, formula }]);
  const ruleset = { id: "pools", title: "Pools", ...shared, rules: Object.fromEntries(rules) };
  writeFileSync(join(scratch, "pools.yaml"), JSON.stringify(ruleset));
  node([CLI, "build", join(scratch, "pools.yaml"), "--format", "ts", "--out", scratch]);
  return join(scratch, "pools");
}

function icepool(code) {
  const env = { ...process.env, PYTHONPATH: join(ICEPOOL, "src") };
  return execFileSync("python3", [here("contenders/icepool_side.py")], {
    input: code,
    env,
    encoding: "utf8",
  });
}

/** Each question is answered by both sides in fresh processes, and their fractions must be equal. */
export function pools() {
  if (!ICEPOOL) {
    console.log("pools: skipped. Set ICEPOOL to a checkout of github.com/HighDiceRoller/icepool.");
    return;
  }
  const all = Object.entries(parse(readFileSync(here("pools.yaml"), "utf8")).questions);
  const questions = all.filter(([name]) => new RegExp(ONLY ?? "").test(name));
  const folder = built(questions);
  let met = 0;
  for (const [name, question] of questions) {
    const answers = [];
    const sides = [
      () => node([here("contender.js"), "pools", name, "skywright", folder]).stdout,
      () => icepool(question.icepool),
    ].map((side, index) => () => (answers[index] = JSON.parse(side())).time);
    // These runs are so short that one busy moment would swamp them, so the best is taken.
    const rounds = Array.from({ length: ROUNDS }, () => sides.map((side) => side()));
    const [ours, theirs] = sides.map((_, index) =>
      Math.min(...rounds.map((round) => round[index])),
    );
    const [mine, oracle] = answers.map(
      ({ fractions }) =>
        fractions &&
        Object.entries(fractions)
          .map((row) => row.join())
          .toSorted((a, b) => (a < b ? -1 : 1))
          .join(),
    );
    if (mine !== undefined && mine !== oracle) throw new Error(`Icepool disagrees on ${name}.`);
    const isMet = mine !== undefined && (ours < QUICK_ENOUGH || theirs / ours >= 2);
    const verdict = isMet ? "met" : mine === undefined ? "REFUSED" : "MISSED";
    met += Number(isMet);
    console.log(
      `${name.padEnd(28)} ${figure(theirs / ours).padStart(6)}×  ${verdict.padEnd(7)} ${figure(ours)} ms; Icepool ${figure(theirs)} ms`,
    );
  }
  console.log(
    `${met} of ${questions.length} are twice as fast as Icepool, or under ${QUICK_ENOUGH} ms.`,
  );
}
