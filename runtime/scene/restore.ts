import type { Dice } from "../dice.js";
import { ruleError } from "../errors.js";
import { isObject, own } from "../inputs.js";
import { callableOf, type FieldMeta, type Meta } from "../meta.js";
import type { Fields } from "../value.js";
import { between, type Values } from "./figure.js";
import { Game } from "./game.js";
import { Move, newPrompt } from "./move.js";
import type { Observer } from "./observer.js";
import {
  current,
  figureNamed,
  held,
  partsOf,
  type MoveState,
  type SceneRules,
  type SceneState,
} from "./state.js";

/** The game that a state describes. Of a state from other rules, it takes what these still declare. */
export function gameOf(
  rules: SceneRules,
  state: SceneState,
  dice: Dice,
  observer?: Observer,
): Game {
  const { meta, about, code } = rules;
  const game = new Game(rules, dice, observer);
  const restore = (holder: Values, fields: readonly FieldMeta[], saved: Fields = {}): Values => {
    for (const { key, type } of fields) {
      const value = own(saved, key);
      if (value !== undefined) holder[key] = held(game, type, current(meta, type, value));
    }
    return holder;
  };
  const figures = Object.entries(state.figures)
    .toSorted(([, a], [, b]) => a.index - b.index)
    .map(([name, saved]) => {
      const kind = own(about.kinds, saved.kind);
      if (kind === undefined)
        throw ruleError(
          "bad-figure",
          `${name} is a ${saved.kind}, and the scene has no such kind now.`,
        );
      const stats = current(meta, { kind: "record", record: kind.record ?? "" }, saved.stats);
      return { figure: game.add(name, saved.kind, stats as Fields), saved, kind };
    });
  restore(game.world, about.world, state.world);
  for (const { figure, saved, kind } of figures) {
    const { side, tactic, out, initiative } = saved;
    Object.assign(figure, { side, tactic, out, initiative });
    restore(figure.tracks, kind.tracks, saved.tracks);
    for (const other of game.figures)
      if (other !== figure)
        restore(between(figure, other), about.between, own(saved.pairs, other.name));
  }
  const { round, stage, acted, ending, winner } = state;
  Object.assign(game, { round, stage, acted, ending, winner });
  game.phase = Math.max(0, code.phases?.indexOf(state.phase ?? "") ?? 0);
  game.order = state.order.map((name) => figureNamed(game, name));
  game.turn = Math.max(0, state.order.indexOf(state.turn ?? ""));
  const choicesOf = (key: string): readonly FieldMeta[] => own(about.actions, key)?.choices ?? [];
  const exists = (key: string | undefined): key is string =>
    key !== undefined && Object.hasOwn(code.actions, key);
  for (const saved of state.stack) {
    if ("figure" in saved) {
      const keys = [...saved.actions, saved.else].filter(exists);
      game.stack.push(
        newPrompt(
          figureNamed(game, saved.figure),
          saved.reason,
          saved.actions.filter(exists),
          saved.targets?.map((name) => figureNamed(game, name)),
          restore({}, keys.flatMap(choicesOf), saved.given),
          saved.depth,
          exists(saved.else) ? saved.else : undefined,
        ),
      );
    } else if (exists(saved.action)) {
      const [actor, target] = [figureNamed(game, saved.actor), figureNamed(game, saved.target)];
      const move = new Move(
        game,
        game.action(saved.action),
        actor,
        target,
        restore({}, choicesOf(saved.action), saved.choices),
      );
      game.stack.push(resumed(meta, move, saved));
    }
  }
  return game;
}

/** What is left of a move is dropped if its next part is gone, or if it needs a result that it lacks. */
function resumed(meta: Meta, move: Move, saved: MoveState): Move {
  const { rule, rulePart } = move.action;
  const { chosen, depth, result = null } = saved;
  const type = rule && callableOf(meta, rule.key).type;
  const ran = "result" in saved && (type?.kind !== "record" || isObject(result));
  const parts = partsOf(move.action);
  const next = parts.indexOf(saved.next);
  const isLost = next < 0 || (rule !== undefined && next > rulePart && !ran);
  return Object.assign(move, {
    chosen,
    depth,
    result,
    ran,
    part: isLost ? parts.length - 1 : next,
  });
}
