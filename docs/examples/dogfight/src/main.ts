import { randomInt } from "node:crypto";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { presets, seeded } from "d20-aerial";
import type { Reason } from "d20-aerial/explain";
import { fight } from "./fight.js";
import type { Move } from "./moves.js";

const { values } = parseArgs({ options: { seed: { type: "string" }, why: { type: "boolean" } } });
const seed = Number(values.seed ?? randomInt(1_000_000));
const dice = seeded(seed);
const keyboard = createInterface(process.stdin);
const answers = keyboard[Symbol.asyncIterator]();

async function ask(moves: readonly Move[]): Promise<Move | undefined> {
  for (const [index, { label, chance }] of moves.entries())
    console.log(`  ${index + 1}. ${label} (${Math.round(100 * chance)}%)`);
  for (let answer = await answers.next(); !answer.done; answer = await answers.next()) {
    const move = moves[Number(answer.value.trim() || 1) - 1];
    if (move) return move;
    console.log(`Type a number from 1 to ${moves.length}.`);
  }
  return undefined;
}

/** The lines of an explanation in which dice are rolled. */
function rollsIn({ text, children }: Reason): string[] {
  return children.some(({ kind }) => kind === "dice") ? [text] : children.flatMap(rollsIn);
}

const { pegasus, griffon } = presets.flyer;
console.log(`You fly the pegasus. Seed ${seed}.`);
await fight(
  { name: "Pegasus", flyer: pegasus, hitPoints: 34, angle: "front", choose: ask },
  {
    name: "Griffon",
    flyer: griffon,
    hitPoints: 30,
    angle: "front",
    choose: async ([first]) => first,
  },
  dice,
  (line, why) => console.log([line, ...(why && values.why ? rollsIn(why) : [])].join("\n    ")),
);
keyboard.close();
