import type { Meta, PresetMeta } from "../../../../runtime/meta.js";
import { isKeyed, isListOf, isText } from "../../../../runtime/saved/json.js";
import { current } from "../../../../runtime/scene/state.js";
import type { Fields } from "../../../../runtime/value.js";
import { store, stored } from "../../shared/storage.js";

/** A figure that the players made. The browser keeps it apart from any game, for the next. */
interface OwnFigure {
  readonly name: string;
  /** The key of its record. */
  readonly record: string;
  readonly stats: Fields;
}

function isOwnFigure(value: unknown): value is OwnFigure {
  return (
    isKeyed(value) && isText(value["name"]) && isText(value["record"]) && isKeyed(value["stats"])
  );
}

function ownFigures({ id }: Meta): OwnFigure[] {
  const figures: unknown = JSON.parse(stored(`figures:${id}`) ?? "[]");
  return isListOf(figures, isOwnFigure) ? figures : [];
}

/** Keeps a figure in place of any of its name, or with no `stats` forgets it. */
export function keepFigure(meta: Meta, record: string, name: string, stats?: Fields): void {
  const others = ownFigures(meta).filter((each) => each.record !== record || each.name !== name);
  store(
    `figures:${meta.id}`,
    JSON.stringify(stats ? [...others, { name, record, stats }] : others),
  );
}

/** The players' own figures of one record, as presets whose names no ruleset can have. */
export function ownPresets(meta: Meta, record: string): PresetMeta[] {
  return ownFigures(meta)
    .filter((each) => each.record === record)
    .map(({ name, stats }) => ({
      name: `$${name}`,
      label: name,
      value: Object(current(meta, { kind: "record", record }, stats)),
    }));
}

/** The ruleset with the players' own figures among its presets. */
export function withOwnFigures(meta: Meta): Meta {
  const records = Object.entries(meta.records).map(([key, record]) => [
    key,
    { ...record, presets: [...record.presets, ...ownPresets(meta, key)] },
  ]);
  return { ...meta, records: Object.fromEntries(records) };
}
