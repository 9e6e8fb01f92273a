import type { Explanation } from "../../../../runtime/explanation.js";
import type { SceneEntry } from "../../../../runtime/saved/index.js";
import type { Game } from "../../../../runtime/scene/game.js";
import { openScene, type Command, type Ruling } from "../../../../runtime/scene/index.js";
import { gameOf } from "../../../../runtime/scene/restore.js";
import type { SceneState } from "../../../../runtime/scene/state.js";
import { fillDefaults, MIDDLING } from "../../../../runtime/scene/values.js";
import type { Value } from "../../../../runtime/value.js";
import { witness } from "../dice/rehearse.js";
import type { Session } from "../session.js";
import { notePresets, type SceneTable } from "../table.js";

export interface SceneProps {
  readonly session: Session;
  readonly table: SceneTable;
}

/** The working of the steps that were taken since the page was opened. A save does not hold it. */
export const workings = new WeakMap<SceneEntry, () => Explanation<Value>[]>();

export function act({ session, table }: SceneProps, command: Command | "decline" | "tactic"): void {
  const { game, scene } = table;
  session.perform({
    about: scene.rules.about,
    rehearse: (dice, listener) => openScene(scene.rules).act(game.state, command, dice, listener),
    commit(dice) {
      const { listener, explain } = witness(session.rules);
      workings.set(game.act(command, dice, listener), explain);
      session.changed();
    },
  });
}

export function overrule({ session, table }: SceneProps, ruling: Ruling): void {
  const { game, scene } = table;
  session.perform({
    about: scene.rules.about,
    rehearse: (dice, listener) => openScene(scene.rules).set(game.state, ruling, dice, listener),
    commit(dice) {
      game.set(ruling, dice);
      notePresets(table, ruling.figures ?? []);
      session.changed();
    },
  });
}

const views = new WeakMap<SceneState, Game>();

/** The game as it stands, for expressions to be read in. It must not be played on. */
export function viewOf({ scene, game: { state } }: SceneTable): Game {
  const view = views.get(state) ?? gameOf(scene.rules, state, MIDDLING);
  if (!views.has(state)) fillDefaults(view);
  views.set(state, view);
  return view;
}
