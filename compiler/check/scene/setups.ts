import type { FigureSetup, Setup } from "../../../runtime/scene/meta.js";
import { placeOf, type Owners, type Place } from "../../../runtime/scene/paths.js";
import type { Value } from "../../../runtime/value.js";
import { listed } from "../../../runtime/words.js";
import { itemsOf, scalarOf } from "../../load/edit-tree.js";
import type { Field, Preset } from "../../model/ruleset.js";
import type { FigureKind, SceneValues } from "../../model/scene.js";
import { BOOLEAN, innermost, optional, present, TEXT } from "../../model/type.js";
import type { Reporter } from "../../source/diagnostic.js";
import type { Hint } from "../../source/hint.js";
import type { Declaration } from "../../source/references.js";
import type { Span } from "../../source/span.js";
import { checkEach, fail } from "../../source/stop.js";
import { suggest } from "../../source/suggest.js";
import { child, entriesOf, type Entry, type Node, type Scalar } from "../../source/tree.js";
import { typeOf } from "../infer.js";
import { byName } from "../fields.js";
import { byNameOrLabel, readFields, readLiteral } from "../literal.js";
import { isNone } from "../scalars.js";
import { madeField } from "./names.js";

/** What a setup may name. */
export interface Vocabulary extends SceneValues {
  readonly tactics: ReadonlyMap<string, Declaration>;
}

export interface Reading {
  readonly setup: Setup;
  /** The preset that each figure was given, by the figure's name. */
  readonly presets: ReadonlyMap<string, string>;
}

export interface Start {
  /** A setup to go on from. */
  readonly setup?: Setup;
  /** The kind of each figure that is already in play, by name. */
  readonly inPlay?: ReadonlyMap<string, string>;
}

/** A setup as it is written, as the `name.is`, `name.side` and other paths that it comes to. */
export function pathsOfSetup(node: Node): Entry[] {
  const figures = entriesOf(child(node, "figures")).flatMap(({ key, value }) => {
    const path = (last: string): Scalar => scalarOf(`${key.text}.${last}`, key.span);
    if (value.kind === "scalar") return [{ key: path("is"), value }];
    return entriesOf(value).map((entry) => ({ key: path(entry.key.text), value: entry.value }));
  });
  return [...figures, ...entriesOf(child(node, "values"))];
}

/**
 * Reads `red=swift`, `red.tactic=bold` and `red.blue.range=far`, from a ruleset or a command line.
 * What concerns a new figure's own record, side or tactic goes into that figure, and the rest into `values`.
 */
export function readSetup(
  entries: readonly Entry[],
  scene: Vocabulary,
  reporter: Reporter,
  start: Start = {},
): Reading {
  const { setup = { figures: [] }, inPlay = new Map<string, string>() } = start;
  const figures = new Map(setup.figures.map((figure) => [figure.name, figure]));
  const presets = new Map<string, string>();
  const spans = new Map<string, Span>();
  const isCast = ({ key: { text } }: Entry): boolean => {
    const [name = "", last, more] = text.split(".");
    if (last === undefined)
      return !scene.world.has(name) && !inPlay.has(name) && !isOwned(scene, name);
    return last === "is" && more === undefined && !inPlay.has(name);
  };
  checkEach(entries.filter(isCast), ({ key, value }) => {
    const [name = ""] = key.text.split(".");
    const { kind, preset } = castOf(key, value, scene, reporter);
    reporter.references.add(preset ?? kind, value.span);
    figures.set(name, { ...figures.get(name), name, kind: kind.name, stats: preset?.value ?? {} });
    spans.set(name, key.span);
    if (preset) presets.set(name, preset.name);
  });

  const owners = ownersOf(
    scene,
    new Map([
      ...inPlay,
      ...Array.from(figures.values(), ({ name, kind }) => [name, kind] as const),
    ]),
  );
  const values = new Map<string, Value>(Object.entries(setup.values ?? {}));
  const stats = new Map<string, Entry[]>();
  checkEach(
    entries.filter((entry) => !isCast(entry)),
    ({ key, value }) => {
      if (inPlay.has(key.text) && !scene.world.has(key.text))
        fail(reporter, "name-clash", key.span, {
          name: key.text,
          other: `the figure of that name. To change what it is, write \`${key.text}.is\``,
        });
      const place = readPath(key, owners, reporter);
      const figure = figures.get(place.figures[0] ?? "");
      if (figure && place.holder === "stats") {
        const inner = scalarOf(place.fields.map(({ name }) => name).join("."), key.span);
        stats.set(figure.name, [...(stats.get(figure.name) ?? []), { key: inner, value }]);
        return;
      }
      const read = readValue(value, place, scene, owners, reporter);
      if (figure && place.holder === "own" && ["side", "tactic"].includes(place.last.name))
        figures.set(figure.name, { ...figure, [place.last.name]: read });
      else {
        // The later of two lines wins, so it must also be applied later.
        values.delete(keyOf(place));
        values.set(keyOf(place), read);
      }
    },
  );

  const whole = checkEach(figures.values(), (figure): FigureSetup => {
    const [fields, changes] = [
      scene.kinds.get(figure.kind)?.record?.fields,
      stats.get(figure.name) ?? [],
    ];
    const span = spans.get(figure.name) ?? changes[0]?.key.span;
    if (fields === undefined || span === undefined) return figure;
    return {
      ...figure,
      stats: readFields(
        changes,
        fields,
        `The figure \`${figure.name}\``,
        span,
        reporter,
        figure.stats,
      ),
    };
  });
  return { setup: { figures: whole, values: Object.fromEntries(values) }, presets };
}

/** Whether a value of this name belongs to a figure or a pair, and so needs its owner in a path. */
function isOwned({ between, kinds }: SceneValues, name: string): boolean {
  return between.has(name) || [...kinds.values()].some(({ tracks }) => tracks.has(name));
}

/** A path as states and packages spell it. */
export function keyOf({ figures, fields }: Place<Field>): string {
  return [...figures, ...fields.map(({ key }) => key)].join(".");
}

/** What `is` names: a preset, a preset in full such as `kite.swift`, or a kind. */
function castOf(
  key: Scalar,
  node: Node,
  { kinds, world }: Vocabulary,
  reporter: Reporter,
): { kind: FigureKind; preset?: Preset } {
  const text = node.kind === "scalar" ? node.text : "";
  const whole = kinds.get(text);
  if (whole) return { kind: whole };
  const found = [...kinds.values()].flatMap((kind) => {
    const name = text.startsWith(`${kind.name}.`) ? text.slice(kind.name.length + 1) : text;
    const preset = kind.record && byNameOrLabel(kind.record.presets, name);
    return preset ? [{ kind, preset }] : [];
  });
  const [first, second] = found;
  if (first && !second) return first;
  if (first) {
    const full = found.map(({ kind, preset }) => `\`${kind.name}.${preset.name}\``);
    fail(reporter, "ambiguous-name", node.span, {
      name: text,
      meanings: listed(full, "or"),
      hint: `Write it in full, as in ${full[0]}.`,
    });
  }
  const names = [...kinds.values()].flatMap(({ name, record }) =>
    record ? [...record.presets.keys()] : [name],
  );
  // `mhp=10` is far more likely a misspelt value than a figure.
  if (!key.text.includes(".") && !/^[a-z]/i.test(text) && world.size > 0)
    fail(reporter, "unknown-name", key.span, () => ({
      what: "value of the world",
      name: key.text,
      hint: suggest(key.text, world.keys()),
    }));
  return fail(reporter, "unknown-name", node.span, () => ({
    what: "preset or kind of figure",
    name: text,
    hint: suggest(text, names),
  }));
}

/** `figures` gives the kind of each figure, by name. */
export function ownersOf(
  { world, between, kinds }: SceneValues,
  figures: ReadonlyMap<string, string>,
): Owners<Field> {
  return {
    world,
    between,
    figureNames: [...figures.keys()],
    figure(name) {
      const kind = kinds.get(figures.get(name) ?? "");
      if (kind === undefined) return undefined;
      const { tracks, record, span } = kind;
      const own = [
        madeField("side", TEXT, span),
        madeField("tactic", optional(TEXT), span),
        madeField("out", BOOLEAN, span),
        ...(record ? [madeField("is", typeOf(record), span)] : []),
      ];
      return { tracks, stats: record?.fields ?? new Map(), own: byName(own) };
    },
    within({ type }) {
      const inner = present(type);
      return inner.kind === "record" ? inner.record.fields : new Map();
    },
  };
}

export function readPath(
  { text, span }: Scalar,
  owners: Owners<Field>,
  reporter: Reporter,
): Place<Field> {
  const place = placeOf(text, owners);
  if (!("unknown" in place)) {
    for (const field of place.fields) reporter.references.add(field, span, "write");
    return place;
  }
  const { unknown: name, known } = place;
  const [figure] = text.split(".");
  const owner = owners.figureNames.find((each) => owners.figure(each)?.tracks.has(name));
  const hint = (): Hint =>
    owners.between.has(name)
      ? `It lies between two figures, so name both, as in \`${owners.figureNames.slice(0, 2).join(".")}.${name}\`.`
      : owner !== undefined && name === figure
        ? `Each figure has its own, so name the figure, as in \`${owner}.${name}\`.`
        : suggest(name, known);
  const what =
    name === figure
      ? "figure or value of the world"
      : `value in \`${text.slice(0, text.lastIndexOf(name) - 1)}\``;
  return fail(reporter, "unknown-name", span, () => ({ what, name, hint: hint() }));
}

export function readValue(
  node: Node,
  { holder, last }: Place<Field>,
  scene: Vocabulary,
  owners: Owners<Field>,
  reporter: Reporter,
): Value {
  const isTactic = holder === "own" && last.name === "tactic";
  const tactic = isTactic && node.kind === "scalar" && scene.tactics.get(node.text);
  if (tactic) reporter.references.add(tactic, node.span);
  return isTactic
    ? readName(node, [...scene.tactics.keys(), "best"], "tactic", reporter)
    : readHeld(node, last, owners.figureNames, reporter);
}

/** Reads a value by its type, in which a figure is one of these names. */
export function readHeld(
  node: Node,
  field: Field,
  figures: readonly string[],
  reporter: Reporter,
): Value {
  const type = present(field.type);
  if (innermost(type).kind !== "figure") return readLiteral(node, field, reporter);
  if (type.kind === "list")
    return itemsOf(node).map((item) => readName(item, figures, "figure", reporter, false));
  return readName(node, figures, "figure", reporter, field.type.kind === "optional");
}

export function readName(
  node: Node,
  names: readonly string[],
  what: string,
  reporter: Reporter,
  mayBeNone = true,
): string | null {
  const name = node.kind === "scalar" ? node.text : "";
  if (names.includes(name)) return name;
  if (mayBeNone && node.kind === "scalar" && isNone(node)) return null;
  return fail(reporter, "unknown-name", node.span, () => ({
    what,
    name,
    hint: suggest(name, names),
  }));
}
