import { camelCase } from "../../model/names.js";
import type { Scene, SceneValue } from "../../model/scene.js";
import {
  changesFigures,
  expressionsOfScene,
  lastRoundRead,
  readOnlyOnTurn,
} from "../../model/scene-reads.js";
import { memoised, rolls } from "../../model/walk.js";
import { helper, js, type Code } from "../code.js";
import { declaration, type Context, type Declaration } from "../emitter.js";
import { comparesListsIn } from "../exports.js";
import { literal, objectCode } from "../values.js";
import { drawnActionCode, rollsItself } from "./bodies.js";
import { kindCode, valuesCode } from "./index.js";
import { lazyProperty } from "./lazy.js";
import { objectOfParts } from "./parts.js";
import { trustedRules } from "./trusted.js";

/** What a solver needs beside a scene's code, as the runtime's `SolvingCode`. */
export const solvingCode: (scene: Scene) => Declaration = memoised((scene: Scene) =>
  declaration("solving", camelCase(`${scene.name}_solving`), (context, typed) => {
    const kinds = [...scene.kinds.values()];
    const ofTurn = Array.from(readOnlyOnTurn(scene), camelCase);
    const value = objectOfParts({
      ofTurn: ofTurn.length > 0 && literal(ofTurn),
      changesFigures: changesFigures(scene),
      lastRound: lastRoundRead(scene),
      comparesLists: comparesListsIn(
        expressionsOfScene(scene),
        [...scene.actions.values()].flatMap(({ rule }) => rule?.callable ?? []),
      ),
      rules: trustedRules(scene, context.ruleset, typed),
      drawn: drawnCode(scene, context, typed),
      rollsOrder: kinds.some(({ order }) => order && rolls(order)),
    });
    return { kind: "constant", type: js`${helper("SolvingCode")}<never>`, value };
  }),
);

function drawnCode(scene: Scene, context: Context, typed: boolean): Code | undefined {
  const kinds = [...scene.kinds.values()];
  const anyRolls = (values: ReadonlyMap<string, SceneValue>): boolean =>
    [...values.values()].some(({ start }) => start && rolls(start));
  const actions = [...scene.actions.values()].filter(rollsItself);
  const parts = {
    world: anyRolls(scene.world) && valuesCode(scene.world, scene, context, true),
    kinds:
      kinds.some(({ tracks, order }) => anyRolls(tracks) || (order && rolls(order))) &&
      objectCode(kinds.map((kind) => [kind.name, kindCode(kind, scene, context, true)])),
    between: anyRolls(scene.between) && valuesCode(scene.between, scene, context, true),
    actions:
      actions.length > 0 &&
      objectOfParts(
        {},
        ...actions.map((action) =>
          lazyProperty(typed, camelCase(action.name), () => drawnActionCode(scene)(action)),
        ),
      ),
  };
  return Object.values(parts).some(Boolean) ? objectOfParts(parts) : undefined;
}
