import type { Expression } from "../model/expression.js";
import { overEach, type SceneMap } from "../model/presentation.js";
import type { Scene } from "../model/scene.js";
import { NUMBER } from "../model/type.js";
import { stop } from "../source/stop.js";
import { child, scalarAt, type Entry } from "../source/tree.js";
import type { Context } from "./context.js";
import type { Scope } from "./expression.js";
import { checkNamed } from "./named.js";
import { checkBearings, checkEachOf } from "./presentation-diagrams.js";
import { checkKeys } from "./presentation-readings.js";
import { sceneScope } from "./scene/names.js";
import { diceless, expressionAt, lookUp, someOrAll, syntaxOf } from "./scene/reading.js";

const KEYS = ["draw", "label", "ref", "by", "each", "radius", "bearing", "bearings", "height"];

/** A diagram with `draw: map`. Its expressions read a scene in play, as an action's do. */
export function checkMap(
  entry: Entry,
  scenes: ReadonlyMap<string, Scene>,
  context: Context,
): SceneMap {
  const { key, value: node } = entry;
  const has = (...names: string[]): boolean => names.some((name) => child(node, name));
  const needed = [
    "scene",
    "distance",
    ...(has("each", "radius") ? ["each", "radius"] : []),
    ...(has("bearings") ? ["bearing"] : []),
  ];
  checkKeys(entry, "A diagram with `draw: map`", { needed, others: KEYS }, context);
  const scene = lookUp(scalarAt(node, "scene") ?? stop(), scenes, "scene", context);
  context.journal?.read(`scenes.${scene.name}`);
  const by = someOrAll(node, "by", scene.kinds, "kind of figure", context);
  const scopeFor = (target?: typeof by): Scope =>
    sceneScope(
      { ...scene, context },
      { place: `the diagram \`${key.text}\``, actor: by, target, span: key.span },
    );
  const number = (name: string, scope: Scope): Expression | undefined =>
    diceless(expressionAt(node, name, NUMBER, scope), "a diagram", scope);

  function rings(): SceneMap["rings"] {
    const each = scalarAt(node, "each");
    if (each === undefined) return undefined;
    const { item, source } = checkEachOf(each, context);
    const scope = scopeFor();
    scope.declare(item.name, item);
    const radii = overEach([item], number("radius", scope) ?? stop());
    return { names: diceless(source, "a diagram", scope), type: item.type, radii };
  }

  function bearing(): Pick<SceneMap, "bearing" | "bearings"> {
    const [written, scope] = [child(node, "bearing"), scopeFor(by)];
    if (written === undefined || !has("bearings")) return { bearing: number("bearing", scope) };
    const e = diceless(scope.check(syntaxOf(written, context.reporter)), "a diagram", scope);
    return { bearing: e, bearings: checkBearings(node, e.type, e, context).bearings };
  }

  return {
    ...checkNamed(key, node, context),
    scene,
    by,
    distance: number("distance", scopeFor(by)) ?? stop(),
    height: number("height", scopeFor()),
    rings: rings(),
    ...bearing(),
  };
}
