import type {
  Diagram,
  Presentation,
  SceneMap,
  Section,
  Sheet,
  Shown,
} from "../model/presentation.js";
import type { Named } from "../model/ruleset.js";
import { playOf, viewsOf } from "../model/scene-views.js";
import { BOOLEAN } from "../model/type.js";
import type { Files } from "../source/files.js";
import { attempt, fail } from "../source/stop.js";
import { suggest } from "../source/suggest.js";
import {
  child,
  entriesOf,
  scalarAt,
  type Entry,
  type Mapping,
  type Scalar,
} from "../source/tree.js";
import type { Context, Declared } from "./context.js";
import { byName } from "./fields.js";
import { readLiteral } from "./literal.js";
import { checkNamed, textAt } from "./named.js";
import { checkCards } from "./presentation-cards.js";
import { checkDiagram } from "./presentation-diagrams.js";
import { checkMap } from "./presentation-maps.js";
import { keptIfSound, scalarsAt } from "./presentation-readings.js";
import type { Scenes } from "./presentation-scenes.js";
import { checkStyle } from "./presentation-style.js";

/** What a sheet can show, beside what the context holds. */
interface Showable {
  readonly diagrams: Declared<Diagram>;
  readonly scenes: Scenes;
}

export function checkPresentation(
  root: Mapping,
  scenes: Scenes,
  context: Context,
  files: Files,
): Presentation {
  const diagrams = context.declared<Diagram>("diagrams");
  const maps: SceneMap[] = [];
  for (const entry of entriesOf(child(root, "diagrams"))) {
    const key = `diagrams.${entry.key.text}`;
    const kept = <T>(check: (within: Context) => T): T | undefined =>
      context.checking(key, () => keptIfSound("The diagram", entry, context, check));
    if (scalarAt(entry.value, "draw")?.text === "map") {
      if (!context.slice.has(key)) continue;
      // A scene that is at fault, or that a house rule has left out, has been reported already.
      const name = scalarAt(entry.value, "scene")?.text ?? "";
      if (
        !scenes.has(name) &&
        (child(child(root, "scenes"), name) || !context.ownFiles.has(entry.key.span.file))
      )
        continue;
      const map = kept((within) => checkMap(entry, scenes, within));
      if (map) maps.push(map);
      continue;
    }
    const check = (): Diagram | undefined => kept((within) => checkDiagram(entry, scenes, within));
    if (context.slice.has(key)) diagrams.set(entry.key.text, check());
    else diagrams.defer(entry.key.text, check);
  }
  const sheets = entriesOf(child(root, "sheets"))
    .map((entry) =>
      context.checking(`sheets.${entry.key.text}`, () =>
        checkSheet(entry, { diagrams, scenes }, context),
      ),
    )
    .filter((sheet) => sheet !== undefined);
  return {
    sheets: byName(sheets),
    diagrams: diagrams.sound(),
    maps: byName(maps),
    cards: checkCards(child(root, "cards"), scenes, context),
    style: checkStyle(child(root, "style"), context, files),
  };
}

/** Undefined where all that it shows is of scenes that a house rule has done away with. */
function checkSheet(
  { key, value }: Entry,
  showable: Showable,
  context: Context,
): Sheet | undefined {
  const named = checkNamed(key, value, context);
  const quick = child(value, "quick");
  const written = entriesOf(child(value, "sections"));
  const sections = written.flatMap((entry) => {
    const sectionKey = `sheets.${key.text}.sections.${entry.key.text}`;
    return context.slice.has(sectionKey)
      ? context.checking(sectionKey, () => checkSection(entry, showable, context), "outline")
      : [];
  });
  const asksForSome =
    sections.length === written.length &&
    written.some((entry) => scalarsAt(entry.value, "show").length > 0);
  if (asksForSome && !context.reporter.failed && sections.every(({ show }) => show.length === 0))
    return undefined;
  return {
    ...named,
    title: textAt(value, "title", context.reporter) ?? named.label,
    quick:
      quick !== undefined &&
      attempt(() => readLiteral(quick, { name: "quick", type: BOOLEAN }, context.reporter)) ===
        true,
    sections,
  };
}

function checkSection({ key, value }: Entry, showable: Showable, context: Context): Section {
  const show = scalarsAt(value, "show").flatMap(
    (name) => attempt(() => findShown(name, showable, context)) ?? [],
  );
  const rules = show.filter((item) => item.kind === "rule");
  // A table counts as a rule only for as long as some cell rolls.
  for (const { name, table } of rules)
    if (table) context.journal?.read(`callable.${name}`, "quote");
  const parts = rules.flatMap(({ steps, body }) => [
    ...steps,
    ...(body.kind === "outcomes" ? body.requires : []),
  ]);

  const keep = namesAmong(
    scalarsAt(value, "keep"),
    parts,
    "requirement or step of this section's rules",
    context,
  );
  const told = rules.filter(({ text, summary }) => text ?? summary);
  return {
    ...checkNamed(key, value, context),
    show,
    fold: textAt(value, "fold", context.reporter),
    keep,
    inWords: new Set(
      namesAmong(scalarsAt(value, "in_words"), told, "rule with prose in this section", context),
    ),
  };
}

/** An inherited name is passed over where a house rule has removed what it named. */
function namesAmong(
  typed: readonly Scalar[],
  choices: readonly Named[],
  what: string,
  { reporter, ownFiles }: Context,
): string[] {
  const names = new Set(choices.map(({ name }) => name));
  for (const { text, span } of typed) {
    for (const choice of choices)
      if (choice.name === text) reporter.references.add(choice, span, "write");
    if (names.has(text) || !ownFiles.has(span.file) || reporter.failed) continue;
    reporter.report("unknown-name", span, { what, name: text, hint: suggest(text, names) });
  }
  return typed.map(({ text }) => text).filter((name) => names.has(name));
}

function findShown(typed: Scalar, { diagrams, scenes }: Showable, context: Context): Shown[] {
  const { text, span } = typed;
  const { callables, constants, types, reporter } = context;
  const [name = "", section] = text.split(".").toReversed();
  const places = {
    rules: callables,
    tables: callables,
    diagrams,
    constants,
    enums: types,
    records: types,
  };
  for (const [title, place] of Object.entries(places)) {
    if ((section !== undefined && section !== title) || !place.has(name)) continue;
    // Looking up something at fault gives up, so the use is recorded first.
    context.refer([section ?? [], Object.keys(places)].flat(), name, span);
    const found = place.get(name);
    if (found) return [found];
  }
  const views = findViews(typed, scenes, context);
  if (views) return views;
  context.refer([section ?? [], Object.keys(places)].flat(), name, span);
  return fail(reporter, "unknown-name", span, () => ({
    what: "rule, table, diagram, constant, enum, record or scene",
    name: text,
    hint: suggest(name, [
      ...Object.values(places).flatMap((place) => place.names()),
      ...scenes.keys(),
    ]),
  }));
}

/** `NAME` or `scenes.NAME`, perhaps followed by a part. Undefined where it names no scene. */
function findViews({ text, span }: Scalar, scenes: Scenes, context: Context): Shown[] | undefined {
  const [name = "", ...rest] = text.replace(/^scenes\./, "").split(".");
  context.journal?.read(`scenes.${name}`);
  const scene = scenes.get(name);
  if (scene === undefined) {
    // The scene has a mistake of its own, or a house rule has done away with it.
    const isDeclared = child(child(context.root, "scenes"), name) !== undefined;
    const isInherited = text.startsWith("scenes.") && !context.ownFiles.has(span.file);
    return isDeclared || isInherited ? [] : undefined;
  }
  context.refer(["scenes"], name, span);
  if (rest.length === 0) return playOf(scene);
  const [views, part] = [Object.values(viewsOf(scene)), rest.join(".")];
  const view = views.find((each) => each.part === part);
  if (view) return [view];
  return fail(context.reporter, "unknown-name", span, {
    what: "part of a scene that a sheet can show",
    name: part,
    hint: "Write `sequence`, `actions` or `record`.",
  });
}
