import type { Expression } from "../../model/expression.js";
import { camelCase } from "../../model/names.js";
import type { Ruleset } from "../../model/ruleset.js";
import type { Action, Scene } from "../../model/scene.js";
import { isSceneLocal } from "../../model/scene-walk.js";
import { memoised, rolls, within } from "../../model/walk.js";
import { joined, js, type Code } from "../code.js";
import { declaration, type Declaration } from "../emitter.js";
import { objectCode, quoted } from "../values.js";
import { Formulas } from "./formulas.js";
import { objectOfParts } from "./parts.js";

/** What the tracker needs beside a scene's code, as its `TrackerCode`. No package holds it. */
export const trackerCode: (scene: Scene) => Declaration = memoised((scene: Scene) =>
  declaration("scenes", camelCase(`${scene.name}_tracker`), ({ ruleset }) => {
    const sources = Array.from(
      scene.actions.values(),
      (action) => [camelCase(action.name), sourcesCode(action, ruleset)] as const,
    );
    return { kind: "constant", value: objectOfParts({ sources: objectCode(sources) }) };
  }),
);

/** Each input of an action's rule that the state of the scene settles alone, with no choice and no dice. */
function sourcesCode({ name, rule }: Action, ruleset: Ruleset): Code {
  const formulas = new Formulas(ruleset, name);
  const sources = (rule?.inputs ?? []).flatMap(({ input, from, value }) => {
    if (value === undefined || rolls(value)) return [];
    const locals = sceneLocalsIn(value);
    if (locals.some((local) => local.from === "choices")) return [];
    return [
      objectOfParts({
        key: quoted(input.key),
        shared: from === "scene",
        readsTarget: locals.some((local) => local.name === "target"),
        value: formulas.of(value),
      }),
    ];
  });
  return js`[${joined(sources)}]`;
}

function sceneLocalsIn(e: Expression): { readonly name: string; readonly from: string }[] {
  return within([e], "local").flatMap(({ local }) => (isSceneLocal(local) ? local : []));
}
