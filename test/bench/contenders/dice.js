import { importBuilt, steadyTime } from "./steady.js";

const NOTATION = { check: "1d20+7", ability: "4d6kh3" };

async function diceRoller(work) {
  const { DiceRoll } = await import("@dice-roller/rpg-dice-roller");
  const parsed = new DiceRoll(NOTATION[work]);
  return () => {
    parsed.roll();
    return parsed.total;
  };
}

/** Both use Math.random, so only their means can be compared. */
export async function run(work, contender, folder) {
  const call =
    contender === "skywright"
      ? (await importBuilt(folder, "index.js"))[work]
      : await diceRoller(work);
  const inputs = Array.from({ length: 20_000 }, () => ({}));
  const mean = inputs.reduce((sum, input) => sum + call(input), 0) / inputs.length;
  return { results: [mean], time: steadyTime(call, inputs) };
}
