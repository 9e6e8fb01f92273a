import { declarationsOf } from "../check/incremental/declarations.js";
import { partsOf } from "../check/incremental/plan.js";
import type { Loaded } from "../load/loaded.js";
import { child } from "../source/tree.js";

/**
 * What it takes to answer a question about a rule, a table, a scene or `SCENE.SETUP`. For an
 * unknown name that is everything, so that the message can suggest another.
 */
export function focusOn(name: string, { root }: Loaded): string[] | undefined {
  const section = ["rules", "tables"].find((each) => child(child(root, each), name));
  if (section) return [`${section}.${name}`];
  const scene = `scenes.${name.split(".")[0]}`;
  if (!declarationsOf(root).has(scene)) return undefined;
  const parts = partsOf(scene, root).filter(({ path }) => path[2] !== "examples");
  return [scene, ...parts.map(({ key }) => key)];
}
