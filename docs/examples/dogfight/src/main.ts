import { randomInt } from "node:crypto";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { isRuleError, seeded } from "d20-aerial";
import { fight, type FightState, type Listener } from "d20-aerial/scene";
import { choose, type Ask } from "./menu.js";
import { lineOf, position } from "./story.js";

const PLAYER = "pegasus";

const { values } = parseArgs({ options: { seed: { type: "string" }, dice: { type: "boolean" } } });
const seed = Number(values.seed ?? randomInt(1_000_000));
const dice = seeded(seed);
const keyboard = createInterface(process.stdin);
const answers = keyboard[Symbol.asyncIterator]();

const ask: Ask = async (labels) => {
  for (const [index, label] of labels.entries()) console.log(`  ${index + 1}. ${label}`);
  for (let answer = await answers.next(); !answer.done; answer = await answers.next()) {
    const typed = answer.value.trim();
    if (typed === "") return "tactic";
    if (typed === "u") return "undo";
    if (labels[Number(typed) - 1]) return Number(typed) - 1;
    console.log(
      `Type a number from 1 to ${labels.length}, u to undo, or Enter to leave it to your tactic.`,
    );
  }
  return "quit";
};

const tell: Listener = (event) => {
  const line = lineOf(event, values.dice ?? false);
  if (line !== undefined) console.log(line);
};

console.log(`You fly the ${PLAYER}. Seed ${seed}.`);
// An unhurt griffon nearly always wins, so this one starts wounded.
let state = fight.set(fight.start("duel", dice, tell), { values: { "griffon.hp": 20 } });
// A state is never changed, so to undo is to go back to an earlier one.
const history: FightState[] = [];
while (state.acting !== null) {
  if (state.acting !== PLAYER) {
    state = fight.act(state, "tactic", dice, tell);
    continue;
  }
  console.log(position(state, PLAYER));
  const answer = await choose(state, ask);
  if (answer === "quit") break;
  if (answer === "undo") {
    state = history.pop() ?? state;
    continue;
  }
  try {
    const next = fight.act(state, answer, dice, tell);
    history.push(state);
    state = next;
  } catch (error) {
    if (!isRuleError(error)) throw error;
    console.log(error.message);
  }
}
if (state.ending === null) console.log("You fly home.");
keyboard.close();
