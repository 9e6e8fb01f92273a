import { own } from "../../../../runtime/inputs.js";
import type { FieldMeta, Meta, PresetMeta, RecordMeta } from "../../../../runtime/meta.js";
import type { SceneValueMeta } from "../../../../runtime/scene/meta.js";
import type { Fields, Value } from "../../../../runtime/value.js";
import { differing, isValueList, wordsOf } from "../../shared/values.js";
import type { Fact } from "../facts.js";
import type { SceneTable } from "../table.js";

// A card leaves out what a game master would not write down. Overrule shows every value.

function factOf(meta: Meta, field: FieldMeta, value: Value): Fact {
  return value === true
    ? { label: field.label }
    : { label: field.label, value: wordsOf(meta, field, value) };
}

/** A no, a none and a 0 that is the usual value are not worth a note. */
export function factsOf(
  { scene }: SceneTable,
  fields: readonly SceneValueMeta[],
  usual: Fields = {},
  values: Fields = {},
): Fact[] {
  return fields.flatMap((field) => {
    const value = own(values, field.key) ?? null;
    const isUsual = value === own(usual, field.key);
    const isEmpty = value === null || (isValueList(value) && value.length === 0);
    const isDull =
      isEmpty ||
      (value === false && own(usual, field.key) !== true) ||
      (isUsual && (value === 0 || value === true));
    return isDull ? [] : factOf(scene.rules.meta, field, value);
  });
}

/** A figure's record, the statistics with which it joined, and the preset that those were. */
export interface Origin {
  readonly record?: RecordMeta;
  readonly joined: Fields;
  readonly preset?: PresetMeta;
}

export function originOf({ scene, game, presets }: SceneTable, name: string): Origin {
  const { meta, about } = scene.rules;
  const kind = own(about.kinds, own(game.state.figures, name)?.kind ?? "");
  const record = own(meta.records, kind?.record ?? "");
  const preset = record?.presets.find((each) => each.name === presets.get(name));
  for (const entry of game.log) {
    const setup = "start" in entry ? entry.start : "set" in entry ? entry.set : undefined;
    const figure = setup?.figures?.find((each) => each.name === name);
    if (figure) return { record, preset, joined: figure.stats ?? {} };
  }
  return { record, preset, joined: {} };
}

/** The statistics that have changed in play, and so differ from its card. */
export function changedStats(
  { scene }: SceneTable,
  { record, joined }: Origin,
  stats: Fields,
): Fact[] {
  return differing(record?.fields ?? [], joined, stats).map((field) =>
    factOf(scene.rules.meta, field, own(stats, field.key) ?? null),
  );
}
