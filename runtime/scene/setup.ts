import { badInput, ruleError } from "../errors.js";
import { isObject, own } from "../inputs.js";
import type { FieldMeta, TypeMeta } from "../meta.js";
import { validValue } from "../validate.js";
import type { Fields, Value } from "../value.js";
import { listed } from "../words.js";
import { between, type Figure, type Values } from "./figure.js";
import type { Game } from "./game.js";
import type { FigureSetup, KindMeta, Setup } from "./meta.js";
import { placeOf, unknownInWords, type Owners } from "./paths.js";
import { figureNamed, held, type SceneRules } from "./state.js";
import { BEST } from "./tactics.js";
import { fillDefaults } from "./values.js";

/** Adds figures and sets values, checking each. Whatever still has no value takes its default. */
export function applySetup(rules: SceneRules, game: Game, setup: Partial<Setup>): Figure[] {
  const added = applyGiven(rules, game, setup);
  fillDefaults(game);
  return added;
}

/** The part of `applySetup` that rolls nothing. */
export function applyGiven(
  rules: SceneRules,
  game: Game,
  { figures = [], values = {} }: Partial<Setup>,
): Figure[] {
  if (!Array.isArray(figures)) throw badInput(rules.about.name, "figures", "a list", figures);
  if (!isObject(values)) throw badInput(rules.about.name, "values", "an object", values);
  const added = figures.map((figure: FigureSetup) => addFigure(rules, game, figure));
  const owners = ownersOf(rules, game);
  for (const [path, value] of Object.entries(values)) setValue(rules, game, owners, path, value);
  return added;
}

function addFigure(rules: SceneRules, game: Game, setup: FigureSetup): Figure {
  const { about } = rules;
  if (!isObject(setup)) throw badInput(about.name, "a figure", "an object", setup);
  const { name, kind, stats = {}, side = name, tactic = null } = setup;
  if (typeof name !== "string" || !/^[^.=]+$/.test(name))
    throw badInput(about.name, "a figure's name", "some text with no . or = in it", name);
  if (game.figures.some((figure) => figure.name === name))
    throw ruleError("bad-figure", `There is already a figure named ${name}.`);
  const described = own(about.kinds, kind);
  if (described === undefined)
    throw badInput(about.name, `${name}'s kind`, listed(Object.keys(about.kinds), "or"), kind);
  const figure = game.add(name, kind, {});
  const owners = ownersOf(rules, game);
  if (described.record !== undefined) setValue(rules, game, owners, `${name}.is`, stats);
  setValue(rules, game, owners, `${name}.side`, side);
  setValue(rules, game, owners, `${name}.tactic`, tactic);
  return figure;
}

function setValue(
  rules: SceneRules,
  game: Game,
  owners: Owners<FieldMeta>,
  path: string,
  given: unknown,
): void {
  const { meta, about } = rules;
  const place = placeOf(path, owners);
  if ("unknown" in place) throw ruleError("bad-input", unknownInWords(path, place));
  const value = validValue(meta, about.name, place.last, given, path);
  const keys = place.fields.map(({ key }) => key);
  const [figure, other] = place.figures.map((name) => figureNamed(game, name));
  const write = (holder: Values): void => {
    const [key = "", ...inner] = keys;
    holder[key] =
      inner.length === 0
        ? held(game, place.last.type, value)
        : replaced(holder[key], inner, value, path);
  };
  if (figure === undefined) write(game.world);
  else if (other) {
    write(between(figure, other));
    if (about.between.some(({ key, mutual }) => mutual && key === keys[0]))
      write(between(other, figure));
  } else if (place.holder === "tracks") write(figure.tracks);
  else if (place.holder === "stats" || keys[0] === "is")
    figure.stats = replaced(
      figure.stats,
      place.holder === "stats" ? keys : keys.slice(1),
      value,
      path,
    ) as Fields;
  else {
    const tactics = [...about.tactics.map(({ name }) => name), BEST];
    if (keys[0] === "tactic" && value !== null && !tactics.includes(value as string))
      throw badInput(about.name, path, listed([...tactics, "none"], "or"), value);
    Object.assign(figure, { [place.last.key]: value });
  }
}

/** A copy of a record with one value changed, however deep. */
function replaced(
  record: unknown,
  [key, ...rest]: readonly string[],
  value: Value,
  path: string,
): Value {
  if (key === undefined) return value;
  if (!isObject(record))
    throw ruleError(
      "bad-input",
      `${path} cannot be set, since what it is part of is none. Give that first.`,
    );
  const fields = record as Fields;
  return { ...fields, [key]: replaced(own(fields, key), rest, value, path) };
}

function byKey(fields: readonly FieldMeta[] = []): Map<string, FieldMeta> {
  return new Map(fields.map((field) => [field.key, field]));
}

function ownFields({ record }: KindMeta): FieldMeta[] {
  const field = (name: string, type: TypeMeta): FieldMeta => ({
    name,
    key: name,
    label: name,
    type,
  });
  return [
    field("side", { kind: "text" }),
    field("tactic", { kind: "optional", of: { kind: "text" } }),
    field("out", { kind: "boolean" }),
    ...(record === undefined ? [] : [field("is", { kind: "record", record })]),
  ];
}

export function ownersOf({ meta, about }: SceneRules, { figures }: Game): Owners<FieldMeta> {
  const fieldsOf = (record = ""): Map<string, FieldMeta> =>
    byKey(own(meta.records, record)?.fields);
  return {
    world: byKey(about.world),
    between: byKey(about.between),
    figureNames: figures.map(({ name }) => name),
    figure(name) {
      const kind = own(about.kinds, figures.find((figure) => figure.name === name)?.kind ?? "");
      return (
        kind && {
          tracks: byKey(kind.tracks),
          stats: fieldsOf(kind.record),
          own: byKey(ownFields(kind)),
        }
      );
    },
    within({ type }) {
      const inner = type.kind === "optional" ? type.of : type;
      return fieldsOf(inner.kind === "record" ? inner.record : undefined);
    },
  };
}
