import type { Expression } from "./expression.js";
import type { SceneView } from "./presentation.js";
import type { Field, RecordType, Rule } from "./ruleset.js";
import { ownedAt } from "./scene-walk.js";
import type { Scene, SceneEntry, Write } from "./scene.js";
import { memoised } from "./walk.js";

/** The three things that a sheet can print of a scene. */
export const viewsOf = memoised((scene: Scene): Record<SceneView["part"], SceneView> => {
  const { name, label, span } = scene;
  const view = (part: SceneView["part"]): SceneView => ({
    kind: "scene",
    name,
    label,
    span,
    part,
    scene,
  });
  return { sequence: view("sequence"), actions: view("actions"), record: view("record") };
});

/** What a sheet prints for a scene that it names with no part. */
export function playOf(scene: Scene): SceneView[] {
  const { sequence, actions } = viewsOf(scene);
  return [sequence, actions];
}

/** The statistics that play can change, which a record sheet must therefore have room for. */
export function changingFields(scene: Scene, record: RecordType): Field[] {
  const changed = new Set<Field>();
  const follow = memoised((e: Expression): true => {
    if (e.kind === "record") for (const { field } of e.base ? e.sets : []) changed.add(field);
    for (const source of sourcesOf(e)) follow(source);
    return true;
  });
  const writesOf = (entry: SceneEntry): readonly Write[] =>
    entry.kind === "change" ? entry.writes : [];
  for (const { spends, before, rule, after } of scene.actions.values()) {
    const writes = [...spends, ...(rule?.keeps ?? []), ...[...before, ...after].flatMap(writesOf)];
    for (const { place, value } of writes) {
      const owned = ownedAt(place);
      if (owned?.holder === "stats") changed.add(owned.field);
      if (owned?.holder !== "own" || owned.field.name !== "stats") continue;
      follow(value);
      if (rule?.callable.kind === "rule") resultsOf(rule.callable).forEach((e) => follow(e));
    }
  }
  return [...record.fields.values()].filter((field) => changed.has(field));
}

/** The expressions that a record may have come from. */
function sourcesOf(e: Expression): Expression[] {
  switch (e.kind) {
    case "record":
      return e.base ? [e.base] : [];
    case "if":
      return [e.yes, e.no];
    case "otherwise":
      return [e.left, e.right];
    case "unwrap":
      return [e.operand];
    case "field":
      return e.type.kind === "record" ? [e.record] : [];
    case "local":
      return e.local.kind === "step" ? [e.local.formula] : [];
    case "call":
      return e.type.kind === "record" && e.callee.kind === "rule"
        ? [...resultsOf(e.callee), ...e.args.map(({ value }) => value)]
        : [];
    default:
      return [];
  }
}

function resultsOf({ body }: Rule): Expression[] {
  if (body.kind === "formula") return [body.formula];
  if (body.kind === "repeat") return resultsOf(body.callee);
  if (body.kind === "modifiers") return [];
  return body.outcomes.flatMap(({ sets }) => sets.map(({ value }) => value));
}
