import type { Analysis } from "../analysis/index.js";
import { shapeOf, STAGE_KEYS, type Path } from "../load/house/forms.js";
import type { Field } from "../model/ruleset.js";
import type { Action, FigureKind, Scene } from "../model/scene.js";
import { fieldsWithin, INTEGER, listOf, present, type Type } from "../model/type.js";
import type { Suggestion } from "./suggestion.js";

/** The kind of thing in a scene that each key names. */
const NAMED_UNDER = new Map<string | undefined, string>([
  ...[...STAGE_KEYS, "do", "offer", "actions", "except"].map((key) => [key, "action"] as const),
  ["by", "kind"],
  ["phase", "phase"],
  ["tactic", "tactic"],
  ["setup", "setup"],
]);

/** The names that may stand at `path` in a scene. Undefined where it takes something else. */
export function namesInScene({ index }: Analysis, path: Path): Suggestion[] | undefined {
  const [section, scene] = path;
  const shape = shapeOf(path);
  if (section !== "scenes") return undefined;
  const key = shape.split(".").at(-1);
  const isAim = shape === "scenes.*.actions.*.at";
  const isCast = key === "is" || /(setups|examples)\.\*\.figures\.\*$/.test(shape);
  const isRefusal = /(before|after)\.\*\.else$/.test(shape);
  const own = isAim || isCast ? "kind" : isRefusal ? "action" : NAMED_UNDER.get(key);
  const global = isCast ? ["preset"] : key === "rule" ? ["rule", "table"] : [];
  if (own === undefined && global.length === 0) return undefined;
  return [
    ...(isAim ? ["enemy", "ally", "any"].map((label) => ({ label })) : []),
    ...index.definitions
      .filter(
        ({ kind, path: at }) =>
          global.includes(kind) || (kind === own && at[0] === section && at[1] === scene),
      )
      .map(({ name, kind }) => ({ label: name, detail: kind })),
  ];
}

/** The action that `path` is in, or that its tactic's line is named for. */
function actionAt(
  { actions, tactics }: Scene,
  [, , group, name = "", line]: Path,
): Action | undefined {
  if (group === "actions") return actions.get(name);
  const taken = group === "tactics" && tactics.get(name)?.lines.find((each) => each.name === line);
  return actions.get(taken ? taken.action : (line ?? ""));
}

/** The fields that the keys under `path` name: a rule's inputs, or the values that can be set. */
export function fieldsInScene(
  { model }: Analysis,
  path: Path,
): ReadonlyMap<string, Field> | undefined {
  const scene = model.scenes.get(path[1] ?? "");
  const action = scene && actionAt(scene, path);
  const shape = shapeOf(path);
  if (/^scenes\.\*\.actions\.\*\.(given|choose)$/.test(shape)) return action?.rule?.callable.inputs;
  if (shape === "scenes.*.tactics.*.*.choose")
    return new Map(action?.choices.map((choice) => [choice.name, choice]));
  if (scene === undefined || !/\.(then|spends)$/.test(shape)) return undefined;
  const tracks = (action?.by ?? [...scene.kinds.values()]).flatMap((kind) => [...kind.tracks]);
  return new Map([...scene.world, ...tracks, ...scene.between]);
}

/** What a formula at `path` in a scene can read, with the types that are known. */
export function localsInScene(
  { model, index }: Analysis,
  path: Path,
): Map<string, Type | undefined> {
  const [, name = "", group, part = ""] = path;
  const scene = model.scenes.get(name);
  const action = scene && actionAt(scene, path);
  const all = [...(scene?.kinds.values() ?? [])];
  const kind = group === "figures" ? scene?.kinds.get(part) : undefined;
  const figure = (kinds: readonly FigureKind[]): Type => ({ kind: "figure", kinds });
  const values = index.definitions.filter(
    ({ kind: what, path: at }) =>
      at[0] === "scenes" && at[1] === name && ["world value", "track", "pair value"].includes(what),
  );
  const locals = new Map<string, Type | undefined>([
    ...values.map(({ name: each, type }) => [each, type] as const),
    ["round", INTEGER],
    ["actor", figure(action?.by ?? (kind ? [kind] : all))],
    ["target", figure(action?.at?.kinds ?? all)],
    ["enemies", listOf(figure(all))],
    ["allies", listOf(figure(all))],
    ...(action?.choices.map(({ name: each, type }) => [each, type] as const) ?? []),
  ]);
  if (scene?.phases) locals.set("phase", { kind: "enum", enum: scene.phases });
  if (group === "after" || (group === "actions" && action?.rule))
    locals.set("result", action?.rule?.callable.type);
  return locals;
}

/** The fields of a record, or the values of a figure of `scene`. */
export function membersOf(
  type: Type | undefined,
  scene: Scene | undefined,
): ReadonlyMap<string, Field> {
  const inner = type && present(type);
  if (inner?.kind !== "figure") return fieldsWithin(type);
  const own = inner.kinds.flatMap(({ tracks, record }) => [...(record?.fields ?? []), ...tracks]);
  return new Map([...own, ...(scene?.between ?? [])]);
}
