import type { Expression } from "../../model/expression.js";
import type { Enum, Named } from "../../model/ruleset.js";
import type { FigureKind, SceneValue } from "../../model/scene.js";
import { BOOLEAN, innermost, NUMBER } from "../../model/type.js";
import { within } from "../../model/walk.js";
import { itemsOf, without } from "../../load/edit-tree.js";
import { checkEach, fail } from "../../source/stop.js";
import {
  child,
  entriesOf,
  scalarAt,
  shortOrLong,
  type Entry,
  type Node,
  type Scalar,
} from "../../source/tree.js";
import { checkSetting } from "../call.js";
import type { Context } from "../context.js";
import type { Scope } from "../expression.js";
import { byName, checkField, checkFieldNames, checkType } from "../fields.js";
import { readLiteral } from "../literal.js";
import { checkNamed } from "../named.js";
import { checkNames } from "../namespace.js";
import { figureOf, MOMENT_NAMES, sceneScope, type Declarations } from "./names.js";
import { diceless, expressionAt, flagAt, syntaxOf } from "./reading.js";
import { refuseMisspeltKind } from "./slips.js";

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/**
 * The values of a scene and its kinds of figure. Types come first and expressions after, because a
 * value may hold a figure, and a figure's `out` reads values.
 */
export function declareValues({ key, value: scene }: Entry, context: Context): Declarations {
  const written = new Map<Mutable<SceneValue>, Node>();
  const kindEntries = entriesOf(child(scene, "figures"));
  checkNames(
    kindEntries.map((entry) => entry.key),
    context.reporter,
  );
  const drafts = kindEntries.map((entry) => {
    const declared = context.types.get(entry.key.text);
    const record = declared?.kind === "record" ? declared : undefined;
    if (record) context.reporter.references.add(record, entry.key.span);
    else refuseMisspeltKind(entry.key, scene, context);
    const named = checkNamed(entry.key, entry.value, context);
    const label = record && !child(entry.value, "label") ? record.label : named.label;
    const kind: Mutable<FigureKind> = { ...named, label, record, tracks: new Map() };
    return { kind, node: entry.value };
  });
  const kinds = byName(drafts.map(({ kind }) => kind));
  const valuesOf = (node: Node | undefined): Map<string, SceneValue> => {
    checkFieldNames(
      entriesOf(node).map((entry) => entry.key),
      context,
    );
    return byName(
      checkEach(entriesOf(node), (entry) => {
        const value = checkValue(entry, kinds, context);
        written.set(value, entry.value);
        return value;
      }),
    );
  };
  const world = valuesOf(child(scene, "world"));
  const between = valuesOf(child(scene, "between"));
  checkEach(drafts, ({ kind, node }) => (kind.tracks = valuesOf(child(node, "tracks"))));

  const phaseNode = child(scene, "phases");
  const declared: Declarations = {
    context,
    world,
    kinds,
    between,
    kindEnum: madeEnum(key, "kinds", [...kinds.values()], context),
    phases: phaseNode && madeEnum(key, "phases", phasesOf(phaseNode, context), context),
  };
  checkClashes(declared);
  checkDefaults(declared, written);
  checkEach(drafts, ({ kind, node }) => {
    const scope = sceneScope(declared, {
      place: `the kind \`${kind.name}\``,
      actor: [kind],
      span: kind.span,
    });
    kind.out = diceless(expressionAt(node, "out", BOOLEAN, scope), "a figure's `out`", scope);
    const order = child(node, "order") ?? child(scene, "order");
    const formula = order && shortOrLong(order, "formula");
    kind.order = formula && scope.require(syntaxOf(formula, context.reporter), NUMBER);
  });
  return declared;
}

/** A type slot in a scene may also name `figure`. */
export function checkSceneField(
  entry: Entry,
  kinds: ReadonlyMap<string, FigureKind>,
  context: Context,
): SceneValue {
  const written = shortOrLong(entry.value, "type");
  return checkField(
    entry,
    context,
    written && checkType(written, context, figureOf(kinds.values())),
  );
}

function checkValue(
  { key, value }: Entry,
  kinds: ReadonlyMap<string, FigureKind>,
  context: Context,
): Mutable<SceneValue> {
  const { reporter } = context;
  const bare = value.kind === "map" ? without(value, "default") : value;
  const field = checkSceneField({ key, value: bare }, kinds, context);
  const resets = scalarAt(value, "resets");
  const mutual = flagAt(value, "mutual", reporter);
  if (resets && mutual && resets.text === "turn")
    fail(reporter, "misplaced-key", resets.span, {
      key: "resets: turn",
      belongs: "a value that is not `mutual`, since a mutual one has no turn",
    });
  if (resets && field.default === undefined && !child(value, "default"))
    fail(reporter, "misplaced-key", resets.span, {
      key: "resets",
      belongs: "a value that has a `default` to go back to",
    });
  return {
    ...field,
    default: undefined,
    mutual,
    resets: resets && (resets.text === "turn" ? "turn" : "round"),
  };
}

function phasesOf(node: Node, context: Context): Named[] {
  const listed = itemsOf(node).flatMap((item) =>
    item.kind === "scalar" ? [{ key: item, value: item }] : [],
  );
  const entries = [...listed, ...entriesOf(node)];
  checkNames(
    entries.map(({ key }) => key),
    context.reporter,
    String,
  );
  return entries.map(({ key, value }) => checkNamed(key, value, context));
}

function madeEnum(
  scene: Scalar,
  origin: Enum["origin"],
  values: readonly Named[],
  context: Context,
): Enum {
  const ranked = values.map(({ name, label, span, text, summary }, rank) => ({
    name,
    label,
    span,
    text,
    summary,
    rank,
  }));
  return { kind: "enum", ...checkNamed(scene, undefined, context), origin, values: byName(ranked) };
}

/** A bare name, and a path, must each mean one value. */
function checkClashes({ world, kinds, between, context }: Declarations): void {
  const check = (
    value: SceneValue,
    others: Record<string, ReadonlyMap<string, Named> | undefined>,
  ): void => {
    const { name, span } = value;
    if (
      [
        ...MOMENT_NAMES,
        ...(world.get(name) === value ? [] : ["is", "side", "tactic", "out"]),
      ].includes(name)
    )
      fail(context.reporter, "name-clash", span, {
        name,
        other: `the \`${name}\` that every scene has`,
      });
    for (const [other, all] of Object.entries(others)) {
      const clash = all?.get(name);
      if (clash) fail(context.reporter, "name-clash", span, { name, other }, clash.span);
    }
  };
  const ofWorld = { "the world's value of that name": world };
  // A house rule may be older than the scene. The scene's value then hides the field that it added.
  const statsOf = ({ record }: FigureKind, { span }: SceneValue): Parameters<typeof check>[1] =>
    context.ownFiles.has(span.file)
      ? { [`the field of that name in the record \`${record?.name}\``]: record?.fields }
      : {};
  const all = [...kinds.values()];
  checkEach(
    [
      ...Array.from(world.values(), (value) => () => check(value, {})),
      ...Array.from(
        between.values(),
        (value) => () =>
          check(value, Object.assign({}, ofWorld, ...all.map((kind) => statsOf(kind, value)))),
      ),
      ...all.flatMap((kind) =>
        Array.from(
          kind.tracks.values(),
          (track) => () =>
            check(track, {
              ...ofWorld,
              "the value of that name between figures": between,
              ...statsOf(kind, track),
            }),
        ),
      ),
    ],
    (task) => task(),
  );
}

/** Values are filled in as they are written, so a default may read only those before it. */
function checkDefaults(
  declared: Declarations,
  written: ReadonlyMap<Mutable<SceneValue>, Node>,
): void {
  const { world, kinds, between, context } = declared;
  const all = [...kinds.values()];
  const groups = [
    { values: world },
    ...all.map((kind) => ({ values: kind.tracks, actor: [kind] })),
    { values: between, actor: all, target: all },
  ];
  const inOrder = groups.flatMap(({ values, ...cast }) =>
    Array.from(values.values(), (value) => ({ value, cast })),
  );
  const waiting = new Set(inOrder.map(({ value }) => value.span));
  checkEach(inOrder, ({ value, cast }) => {
    const scope = sceneScope(declared, {
      ...cast,
      place: `the default of \`${value.name}\``,
      span: value.span,
    });
    const start = startOf(value, child(written.get(value), "default"), scope);
    const isTrack = "actor" in cast && !("target" in cast);
    const early = within(start ? [start] : [], "owned").find(
      ({ field, holder, figures: [figure] }) =>
        waiting.has(field.span) ||
        (isTrack &&
          holder === "tracks" &&
          !(figure?.kind === "local" && figure.local === scope.owned.actor)),
    );
    waiting.delete(value.span);
    if (early) {
      fail(context.reporter, "bad-value", early.span, {
        wanted: "a value that is already set",
        found: `\`${early.field.name}\``,
        hint: "A default may read the world, any figure's record, and its owner's values that are written above it.",
      });
    }
    Object.assign(value, { start });
  });
}

function startOf(value: SceneValue, node: Node | undefined, scope: Scope): Expression | undefined {
  const { type, span } = value;
  const { reporter } = scope.context;
  if (node === undefined)
    return type.kind === "optional" ? { kind: "literal", value: null, type, span } : undefined;
  if (node.kind === "map" || innermost(type).kind === "text")
    return { kind: "literal", value: readLiteral(node, value, reporter), type, span: node.span };
  return checkSetting(value, syntaxOf(node, reporter), scope).value;
}
