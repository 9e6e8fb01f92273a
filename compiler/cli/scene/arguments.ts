import type { Command, SceneState, Setup } from "../../../runtime/scene/index.js";
import { listed } from "../../../runtime/words.js";
import { readCommand } from "../../check/scene/examples.js";
import { lookUp } from "../../check/scene/reading.js";
import { readSetup } from "../../check/scene/setups.js";
import type { Ruleset } from "../../model/ruleset.js";
import type { Scene, SceneSetup } from "../../model/scene.js";
import { looseScalar, type Entry, type Scalar } from "../../source/tree.js";
import { WrongCall } from "../failure.js";
import { checked, typedInputs } from "../inputs.js";

const typed = (text: string): Scalar => looseScalar(text, "command line");

/** Reads `SCENE[.SETUP]`, and the figures and values that follow it. */
export function findSetup(
  { id, scenes }: Ruleset,
  name: string,
  entries: readonly Entry[],
): { scene: Scene; setup: Setup; base?: SceneSetup } {
  if (scenes.size === 0)
    throw new WrongCall(`${id} has no scenes. \`run --state\` plays its rules one by one.`);
  const [sceneName = "", ...rest] = name.split(".");
  const { scene, setup, base } = checked((reporter) => {
    const found = lookUp(typed(sceneName), scenes, "scene", { reporter });
    const from =
      rest.length > 0
        ? lookUp(typed(rest.join(".")), found.setups, "setup", { reporter })
        : undefined;
    return {
      scene: found,
      base: from,
      ...readSetup(entries, found, reporter, { setup: from?.setup }),
    };
  });
  if (setup.figures.length > 0) return { scene, setup, base };
  const setups = Array.from(scene.setups.keys(), (each) => `${scene.name}.${each}`);
  const other = setups.length > 0 ? `, or start from ${listed(setups, "or")}` : "";
  throw new WrongCall(`${scene.name} needs figures. Add each as NAME=PRESET${other}.`);
}

export function commandOf(
  scene: Scene,
  { figures }: SceneState,
  action: string | undefined,
  pairs: readonly string[],
): Command | "decline" | "tactic" {
  if (action === undefined) return "tactic";
  if (action.includes("=")) throw new WrongCall(`Name the action before \`${action}\`.`);
  if (action === "decline" && pairs.length > 0) throw new WrongCall("`decline` takes no choices.");
  const entries = typedInputs(pairs, undefined);
  const target = entries.findLast(({ key }) => key.text === "target")?.value;
  const choices = entries.filter(({ key }) => key.text !== "target");
  return checked((reporter) =>
    readCommand(typed(action), target, choices, scene, Object.keys(figures), reporter),
  );
}

export function rulingOf(scene: Scene, { figures }: SceneState, pairs: readonly string[]): Setup {
  const inPlay = new Map(Object.entries(figures).map(([name, { kind }]) => [name, kind]));
  const entries = typedInputs(pairs, undefined);
  return checked((reporter) => readSetup(entries, scene, reporter, { inPlay }).setup);
}
