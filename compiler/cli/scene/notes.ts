import { recordOf } from "../../../runtime/encounter/cast.js";
import { own } from "../../../runtime/inputs.js";
import type { FieldMeta } from "../../../runtime/meta.js";
import { isFields, isSameJson } from "../../../runtime/saved/json.js";
import { figuresOf, ownedValues, type OwnedValue } from "../../../runtime/saved/scene-values.js";
import { Teller } from "../../../runtime/saved/story-lines.js";
import { endingTold } from "../../../runtime/saved/story.js";
import type { Fields, Value } from "../../../runtime/value.js";
import { listed, midSentence } from "../../../runtime/words.js";
import { flow } from "../../execute/values.js";
import { columns, inert, styled } from "../terminal.js";
import { valuesByPath } from "./json.js";
import { said } from "./story.js";
import type { Table } from "./table.js";

const MOST_PAIR_LINES = 12;

/** A game master's notes: the round, the world, each figure in its order, and how they stand to each other. */
export function noteLines(table: Table): string[] {
  const { game, rules } = table;
  const { round, phase, ending, winner } = game.state;
  const values = groupBy(ownedValues(rules.meta, rules.about, game.state), ({ owners }) =>
    owners.join("."),
  );
  const phaseLabel = rules.about.phases.find(({ name }) => name === phase)?.label;
  const world = notes(table, values.get(""));
  const heading = [
    rules.about.label,
    `round ${round}`,
    ...(phaseLabel ? [midSentence(phaseLabel)] : []),
  ];
  return [
    styled("bold", heading.join(", ")) + inert(world && ` (${world})`),
    ...columns(figureRows(table, values)),
    ...pairLines(table, values).map(inert),
    ...(ending === null
      ? []
      : [styled("bold", `${said(endingTold({ ending, winner }, rules.about))}.`)]),
  ];
}

export function everyValue(table: Table): string[] {
  return valuesByPath(table).map(([path, value]) => inert(`${path}=${flow(value)}`));
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

function figureRows(table: Table, values: ReadonlyMap<string, OwnedValue[]>): string[][] {
  const { state, log } = table.game;
  const { meta, about } = table.rules;
  const joined = log.flatMap((entry) =>
    "act" in entry ? [] : (("start" in entry ? entry.start : entry.set).figures ?? []),
  );
  const figures = figuresOf(state).toSorted(
    ([a], [b]) => state.order.indexOf(a) - state.order.indexOf(b),
  );
  return figures.map(([name, { kind, side, out, stats }]) => {
    const described = own(about.kinds, kind);
    const first: Fields = joined.find((figure) => figure.name === name)?.stats ?? {};
    const { presets = [] } =
      described?.record === undefined ? {} : (meta.records[described.record] ?? {});
    const preset = [stats, first]
      .map((each) => presets.find(({ value }) => isSameJson(value, each)))
      .find(Boolean);
    // Statistics are on the figure's card, so only one that has changed is worth a note.
    const mine = (values.get(name) ?? []).filter(({ holder, field, value }) =>
      holder === "stats"
        ? !isSameJson(value, own(preset?.value ?? first, field.key) ?? field.default ?? null)
        : field.resets !== "turn" || name === state.turn || typeof value !== "number",
    );
    const what = [
      preset?.label ?? described?.label ?? kind,
      ...(side === name ? [] : [`side ${side}`]),
    ];
    return [
      `${name === state.acting ? ">" : " "} ${name}`,
      what.join(", "),
      out ? "out" : notes(table, mine),
    ];
  });
}

/** The values worth a note. A zero, a no and a none are not, unless they could be otherwise by default. */
function notes(table: Table, values: readonly OwnedValue[] = []): string {
  const teller = new Teller(table.rules.meta);
  return values
    .flatMap((owned) => {
      const { field, value, holder } = owned;
      if (value === undefined || (holder !== "stats" && isUnremarkable(table, owned, value)))
        return [];
      const noun = midSentence(field.label);
      if (isFields(value) && holder !== "stats") return [recordNote(table, field, value)];
      return [value === true ? noun : `${noun} ${said(teller.value(value, field))}`];
    })
    .join(", ");
}

/** A record goes by its preset's name, or else by the fields that are not at their defaults. */
function recordNote({ rules: { meta } }: Table, field: FieldMeta, value: Fields): string {
  const record = own(meta.records, recordOf(field) ?? "");
  const preset = record?.presets.find((each) => isSameJson(each.value, value));
  const fields = record?.fields ?? [];
  const news = Object.entries(value).filter(
    ([key, each]) => !isSameJson(each, fields.find((inner) => inner.key === key)?.default),
  );
  const items = new Teller(meta).labelled(Object.fromEntries(news), fields);
  return `${midSentence(field.label)} (${preset?.label ?? (said({ items }) || "as usual")})`;
}

function isUnremarkable(
  { scene, game }: Table,
  { owners, holder, field }: OwnedValue,
  value: Value,
): boolean {
  const kind = scene.kinds.get(own(game.state.figures, owners[0] ?? "")?.kind ?? "");
  const declared =
    holder === "world" ? scene.world : holder === "between" ? scene.between : kind?.tracks;
  const start = declared?.get(field.name)?.start;
  if (value === null || (Array.isArray(value) && value.length === 0)) return true;
  // A modifier of +0 modifies nothing, wherever its default comes from.
  if (value === 0 && field.signed) return true;
  if (value === false) return !(start?.kind === "literal" && start.value === true);
  return start?.kind === "literal" && start.value === value && (value === 0 || value === true);
}

/** Pairs that stand alike share a line. Those of the figure that must choose come first, and are never cut. */
function pairLines(table: Table, values: ReadonlyMap<string, OwnedValue[]>): string[] {
  const { state } = table.game;
  const names = figuresOf(state)
    .filter(([, { out }]) => !out)
    .map(([name]) => name)
    .toSorted((a, b) => Number(b === state.acting) - Number(a === state.acting));
  const standing = (from: string, to: string): string => {
    const [there = [], back = []] = [values.get(`${from}.${to}`), values.get(`${to}.${from}`)];
    const [mutual, mine, theirs] = [
      there.filter(({ field }) => field.mutual),
      there.filter(({ field }) => !field.mutual),
      back.filter(({ field }) => !field.mutual),
    ].map((each) => notes(table, each));
    const ways =
      mine === theirs
        ? [mine && `each way: ${mine}`]
        : [mine, theirs && `the other way: ${theirs}`];
    return [mutual, ...ways].filter(Boolean).join("; ");
  };
  const pairs = names.flatMap((from, index) =>
    names.slice(index + 1).map((to) => ({ from, to, text: standing(from, to) })),
  );
  const others = pairs.filter(({ from }) => from !== names[0]);
  const [usual = []] = [...groupBy(others, ({ text }) => text).values()].toSorted(
    (a, b) => b.length - a.length,
  );
  const summed = new Set(usual.length > 2 ? usual : []);
  const told = pairs.filter((pair) => pair.text !== "" && !summed.has(pair));
  const groups = [...groupBy(told, ({ from, text }) => `${from}.${text}`).values()];
  const shown = groups.filter(
    ([first], index) => first?.from === names[0] || index < MOST_PAIR_LINES,
  );
  const [sample] = summed;
  return [
    ...shown.flatMap((group) =>
      group
        .slice(0, 1)
        .map(({ from, text }) => `  ${from} to ${listed(group.map(({ to }) => to))}: ${text}`),
    ),
    ...(shown.length < groups.length
      ? ["  `scene status --all` has the other pairs."]
      : sample?.text
        ? [`  every other pair: ${sample.text}`]
        : []),
  ];
}
