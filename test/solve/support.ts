import { scripted } from "../../runtime/dice.js";
import { sceneText } from "../scenes/support.js";
import { compileText, programOf } from "../support/index.js";

export function opened(compilation, name?: string) {
  const program = programOf(compilation);
  const { scenes } = program.ruleset;
  const model = name ? scenes.get(name) : [...scenes.values()][0];
  const scene = program.scene(model);
  /** A setup with some values changed. The first is taken unless one is named. */
  const setup = (values = {}, key = Object.keys(scene.about.setups)[0]) => {
    const { figures, values: own } = scene.about.setups[key];
    return { figures, values: { ...own, ...values } };
  };
  return { scene, solver: program.solver(model), setup };
}

export const openedText = (body: string, rest = "") => opened(compileText(sceneText(body, rest)));

export const chanceOf = ({ odds }, value) =>
  odds.find((each) => each.value === value)?.probability ?? 0;

export const fractionsOf = ({ odds }) =>
  Object.fromEntries(odds.map((each) => [each.value, each.fraction]));

/** Every way for the dice of one call to fall, face by face. */
function everyRoll(play, faces = [], chance = 1) {
  if (chance < 1e-13) return [];
  try {
    return [{ chance, state: play(scripted(faces)) }];
  } catch (error) {
    if (error.code !== "too-few-dice") throw error;
    return Array.from({ length: error.sides }, (_, face) =>
      everyRoll(play, [...faces, face + 1], chance / error.sides),
    ).flat();
  }
}

function commandsAt(scene, state) {
  const moves = scene
    .options(state)
    .filter(({ open }) => open)
    .flatMap(({ action, target, choices }) => {
      const [key] = Object.keys(choices);
      const each = key ? choices[key].map((value) => ({ [key]: value })) : [{}];
      return each.map((chosen) => ({ action, target, choices: chosen }));
    });
  return scene.mayDecline(state) ? [...moves, "decline"] : moves;
}

/**
 * The mean of `score` at the end, found with nothing but `start` and `act`, by iterating on every
 * state. Play that never ends scores 0. `seeker` names a figure that makes the score as high as it
 * can. The scene may tell no round after the third from another.
 */
export function bruteForce(scene, setup, seeker?: string) {
  const nodes = new Map();
  const linked = (rolls, round) =>
    rolls.map(({ chance, state }) => {
      const kept = { ...state, round: Math.min(state.round, 3) };
      const key = JSON.stringify(kept, (name, value) => (name === "initiative" ? null : value));
      if (!nodes.has(key)) nodes.set(key, { state: JSON.parse(key), choices: [], value: 0 });
      return { chance, to: nodes.get(key), rounds: state.round - round };
    });
  const start = linked(
    everyRoll((dice) => scene.start(setup, dice)),
    0,
  );
  for (const node of nodes.values()) {
    const { state } = node;
    if (state.ending !== null) continue;
    node.choices = (state.acting === seeker ? commandsAt(scene, state) : ["tactic"]).map(
      (command) =>
        linked(
          everyRoll((dice) => scene.act(state, command, dice)),
          state.round,
        ),
    );
  }
  const all = [...nodes.values()].toReversed();
  return (score, eachRound = 0) => {
    const mean = (edges) =>
      edges.reduce(
        (sum, { chance, to, rounds }) => sum + chance * (to.value + eachRound * rounds),
        0,
      );
    for (const node of all) node.value = node.state.ending === null ? 0 : score(node.state);
    for (let change = 1; change > 1e-13;) {
      change = 0;
      for (const node of all) {
        if (node.choices.length === 0) continue;
        const value = Math.max(...node.choices.map(mean));
        change = Math.max(change, Math.abs(value - node.value));
        node.value = value;
      }
    }
    return mean(start);
  };
}
