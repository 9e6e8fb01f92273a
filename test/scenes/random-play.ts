import { camelCase } from "../../compiler/model/names.js";
import { ownedAt } from "../../compiler/model/scene-walk.js";
import { Figure } from "../../runtime/scene/figure.js";
import { Move } from "../../runtime/scene/move.js";
import {
  draft,
  isFor,
  mayBegin,
  mayFinish,
  someCombination,
  targetsOf,
} from "../../runtime/scene/openness.js";

// `random` is a set of dice that only makes the players' choices.

export const oneOf = (items, random) => items[random.roll(items.length) - 1];

function shuffled(items, random) {
  const all = [...items];
  for (let last = all.length - 1; last > 0; last--) {
    const other = random.roll(last + 1) - 1;
    [all[last], all[other]] = [all[other], all[last]];
  }
  return all;
}

/** Any move that is open. It tries them in a random order, which is quicker than listing them all. */
export function randomMove(game, prompt, random) {
  const pick = (_choice, values) => shuffled(values, random);
  for (const key of shuffled(prompt.actions, random)) {
    const action = game.action(key);
    if (!isFor(game, action, prompt)) continue;
    for (const target of shuffled(targetsOf(game, action, prompt), random)) {
      const move = draft(game, action, prompt, target);
      if (mayBegin(move) && someCombination(move, prompt, pick, mayFinish)) return move;
    }
  }
  return undefined;
}

/** The roles whose values an action sets: `actor`, `target`, or `other`, as for a rider's mount. */
function rolesSetBy({ spends, rule, before, after }) {
  const writes = [...before, ...after].flatMap((entry) => entry.writes ?? []);
  const figures = [...spends, ...(rule?.keeps ?? []), ...writes].flatMap(
    ({ place }) => ownedAt(place).figures,
  );
  return new Set(
    figures.map(({ local }) => (["actor", "target"].includes(local?.name) ? local.name : "other")),
  );
}

/** The names of the figures that a move can reach by following values whose type is `figure`. */
function reachedBy({ game, actor, target, choices }) {
  const held = (values) =>
    Object.values(values)
      .flat()
      .filter((value) => value instanceof Figure);
  const found = new Set([actor, target, ...held(choices), ...held(game.world)]);
  for (const figure of found) for (const other of held(figure.tracks)) found.add(other);
  return [...found].map(({ name }) => name);
}

/** Makes observers, one for a game, that throw where an action changes a figure that it does not name. */
export function bystanderWatch(scene) {
  const roles = new Map(
    [...scene.actions.values()].map((action) => [camelCase(action.name), rolesSetBy(action)]),
  );
  return () => watch(roles);
}

function watch(roles) {
  let game;
  const reached = [];
  const ignore = () => {};
  return {
    follow: (followed) => (game = followed),
    staged: ignore,
    ran: ignore,
    declined: ignore,
    // An action may clear the very value by which it names a figure.
    began: (move) => (reached[game.stack.length] = reachedBy(move)),
    changed(owner, key) {
      const move = game?.stack.at(-1);
      if (!(move instanceof Move) || key === "out") return;
      const sets = roles.get(move.key);
      const named = [
        ...["actor", "target"].filter((role) => sets.has(role)).map((role) => move[role].name),
        ...(sets.has("other") ? [...reached[game.stack.length - 1], ...reachedBy(move)] : []),
      ];
      if (owner.every((name) => named.includes(name))) return;
      throw new Error(`${move.actor.name}'s ${move.key} changed ${[...owner, key].join(".")}.`);
    },
  };
}
