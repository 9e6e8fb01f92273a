import { BEST } from "../../../runtime/scene/tactics.js";
import { ownedAt } from "../../model/scene-walk.js";
import type { Action, Scene, SceneSetup } from "../../model/scene.js";

/** The actions and tactics of one scene that a change reaches. `whole` is for what they all share. */
export interface SceneReach {
  readonly actions: Set<string>;
  readonly tactics: Set<string>;
  whole: boolean;
}

/** Whether a game from this setup can come to anything that is reached. */
export function isSetupReached(scene: Scene, { setup }: SceneSetup, reach: SceneReach): boolean {
  const tactics = setup.figures.map(({ tactic }) => tactic);
  const mayTakeAny =
    tactics.some((tactic) => tactic === undefined || tactic === BEST) ||
    Object.keys(setup.values ?? {}).some((path) => path.endsWith(".tactic")) ||
    [...scene.actions.values()].some(setsTactic);
  if (reach.whole || mayTakeAny) return true;
  const followed = [...scene.tactics.values()].filter(({ name }) => tactics.includes(name));
  if (followed.some(({ name }) => reach.tactics.has(name))) return true;
  // A set visits what is added to it meanwhile.
  const taken = new Set([
    ...[...scene.automatic.values()].flat(),
    ...followed.flatMap(({ lines }) => lines.map(({ action }) => action)),
  ]);
  for (const name of taken) {
    if (reach.actions.has(name)) return true;
    const { before = [], after = [] } = scene.actions.get(name) ?? {};
    for (const entry of [...before, ...after])
      if (entry.kind !== "change")
        for (const next of [entry.actions, entry.else ?? []].flat()) taken.add(next);
  }
  return false;
}

function setsTactic({ before, after }: Action): boolean {
  return [...before, ...after].some(
    (entry) =>
      entry.kind === "change" &&
      entry.writes.some(({ place }) => ownedAt(place)?.field.name === "tactic"),
  );
}
