import { own } from "../../../../runtime/inputs.js";
import type { FieldMeta, Meta, NamedMeta, TypeMeta } from "../../../../runtime/meta.js";
import type { ValueCode } from "../../../../runtime/scene/code.js";
import type { SceneMeta } from "../../../../runtime/scene/index.js";
import type { SceneRules } from "../../../../runtime/scene/state.js";
import { BEST } from "../../../../runtime/scene/tactics.js";
import { say } from "../../shared/words.js";

/** Some of a scene's values that have one owner. Each field's key is its whole path. */
export interface Group {
  readonly title: string;
  readonly fields: readonly FieldMeta[];
}

// A ruleset's own names cannot begin with a dollar sign.
const [FIGURES, TACTICS] = ["$figures", "$tactics"];

export function tacticsOf({ tactics }: SceneMeta): NamedMeta[] {
  return [...tactics, { name: BEST, label: say("figure.best") }];
}

/** The ruleset with these figures and the scene's tactics as enums, so that a form can offer them. */
export function metaFor({ meta, about }: SceneRules, figures: readonly string[]): Meta {
  const enumOf = (name: string, values: readonly NamedMeta[]): object => ({
    [name]: { name, label: name, values },
  });
  const named = figures.map((name) => ({ name, label: name }));
  return {
    ...meta,
    enums: { ...meta.enums, ...enumOf(FIGURES, named), ...enumOf(TACTICS, tacticsOf(about)) },
  };
}

function withFigures(type: TypeMeta): TypeMeta {
  if (type.kind === "figure") return { kind: "enum", enum: FIGURES };
  return "of" in type ? { ...type, of: withFigures(type.of) } : type;
}

function group(title: string, owners: readonly string[], fields: readonly FieldMeta[]): Group[] {
  const placed = fields.map((field) => ({
    ...field,
    key: [...owners, field.key].join("."),
    type: withFigures(field.type),
  }));
  return fields.length > 0 ? [{ title, fields: placed }] : [];
}

/** No scene can have a value of this name, since its expressions read the round by it. */
export function roundField(): FieldMeta {
  return {
    name: "round",
    key: "round",
    label: say("ruling.round"),
    type: { kind: "integer" },
    min: 1,
  };
}

export function worldGroups({ about }: SceneRules, ...others: FieldMeta[]): Group[] {
  return group(say("ruling.world"), [], [...about.world, ...others]);
}

export function trackGroups({ about }: SceneRules, name: string, kind: string): Group[] {
  return group(name, [name], own(about.kinds, kind)?.tracks ?? []);
}

/** What every figure has, and its record. */
export function figureGroups({ meta, about }: SceneRules, name: string, kind: string): Group[] {
  const field = (key: "side" | "tactic" | "out", type: TypeMeta): FieldMeta => ({
    name: key,
    key,
    label: say(`figure.${key}`),
    type,
  });
  const common = [
    field("side", { kind: "text" }),
    field("tactic", { kind: "optional", of: { kind: "enum", enum: TACTICS } }),
    field("out", { kind: "boolean" }),
  ];
  const { tracks = [], record = "" } = about.kinds[kind] ?? {};
  return [
    ...group(name, [name], [...tracks, ...common]),
    ...group(say("figure.stats"), [name], own(meta.records, record)?.fields ?? []),
  ];
}

export function pairGroups({ about }: SceneRules, figure: string, other: string): Group[] {
  const oneWay = about.between.filter(({ mutual }) => !mutual);
  return [
    ...group(
      say("ruling.between", { figure, other }),
      [figure, other],
      about.between.filter(({ mutual }) => mutual),
    ),
    ...group(say("story.pair", { figure, other }), [figure, other], oneWay),
    ...group(say("story.pair", { figure: other, other: figure }), [other, figure], oneWay),
  ];
}

/** The values of a newcomer, and between it and the others, that have no default and so must be given. */
export function requiredGroups(
  rules: SceneRules,
  { name, kind }: { readonly name: string; readonly kind: string },
  others: readonly { readonly name: string }[],
): Group[] {
  const { code } = rules;
  const only = (groups: readonly Group[], values: readonly ValueCode[] = []): Group[] =>
    groups.flatMap(({ title, fields }) =>
      group(
        title,
        [],
        fields.filter(({ key }) =>
          values.some((value) => !value.start && key.endsWith(`.${value.key}`)),
        ),
      ),
    );
  return [
    ...only(trackGroups(rules, name, kind), own(code.kinds, kind)?.tracks),
    ...others.flatMap((other) => only(pairGroups(rules, name, other.name), code.between)),
  ];
}
