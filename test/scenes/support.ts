import { fileURLToPath } from "node:url";
import { scripted } from "../../runtime/dice.js";
import { valuesOf } from "../../runtime/scene/index.js";
import { compilePath, compileText, programOf } from "../support/index.js";

export const kiteSkirmish = fileURLToPath(
  new URL("../fixtures/kite-skirmish.yaml", import.meta.url),
);

/** The first scene of a compilation. */
export function sceneIn(compilation) {
  const program = programOf(compilation);
  return program.scene([...program.ruleset.scenes.values()][0]);
}

export const skirmish = () => sceneIn(compilePath(kiteSkirmish));

/** A ruleset with one scene, whose keys are written with no indent. */
export function sceneText(body: string, rest = "") {
  return `${rest}\nscenes:\n  trial:\n${body.trim().replaceAll(/^/gm, "    ")}`;
}

export const sceneOf = (body: string, rest = "") => sceneIn(compileText(sceneText(body, rest)));

/** Plays a scene by hand. Each call is given exactly the faces that it must roll. */
export function table(scene, setup, ...faces) {
  const rolling = (list, play) => {
    const dice = scripted(list);
    game.state = JSON.parse(JSON.stringify(play(dice)));
    dice.finish();
    return game;
  };
  const game = {
    state: undefined,
    get values() {
      return valuesOf(game.state);
    },
    get options() {
      return scene.options(game.state);
    },
    act: (command, ...list) =>
      rolling(list, (dice) =>
        scene.act(
          game.state,
          /^(?!decline$|tactic$)\w+$/.test(command) ? { action: command } : command,
          dice,
        ),
      ),
    set: (ruling, ...list) => rolling(list, (dice) => scene.set(game.state, ruling, dice)),
  };
  return rolling(faces, (dice) => scene.start(setup, dice));
}
