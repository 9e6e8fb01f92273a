import type { Diagram, Presentation, Section, Sheet, Shown } from "../model/presentation.js";
import type { Named } from "../model/ruleset.js";
import { BOOLEAN } from "../model/type.js";
import type { Files } from "../source/files.js";
import { attempt, fail } from "../source/stop.js";
import { suggest } from "../source/suggest.js";
import { child, entriesOf, type Entry, type Mapping, type Scalar } from "../source/tree.js";
import { Declared, type Context } from "./context.js";
import { byName } from "./fields.js";
import { readLiteral } from "./literal.js";
import { checkNamed, textAt } from "./named.js";
import { checkCards } from "./presentation-cards.js";
import { checkDiagram } from "./presentation-diagrams.js";
import { keptIfSound, scalarsAt } from "./presentation-readings.js";
import { checkStyle } from "./presentation-style.js";

export function checkPresentation(root: Mapping, context: Context, files: Files): Presentation {
  const diagrams = new Declared<Diagram>();
  for (const entry of entriesOf(child(root, "diagrams"))) {
    const check = (within: Context): Diagram => checkDiagram(entry, within);
    diagrams.set(entry.key.text, keptIfSound("The diagram", entry, context, check));
  }
  const sheets = entriesOf(child(root, "sheets")).map((entry) =>
    checkSheet(entry, diagrams, context),
  );
  return {
    sheets: byName(sheets),
    diagrams: diagrams.sound(),
    cards: checkCards(child(root, "cards"), context),
    style: checkStyle(child(root, "style"), context, files),
  };
}

function checkSheet({ key, value }: Entry, diagrams: Declared<Diagram>, context: Context): Sheet {
  const named = checkNamed(key, value, context);
  const quick = child(value, "quick");
  return {
    ...named,
    title: textAt(value, "title", context.reporter) ?? named.label,
    quick:
      quick !== undefined &&
      attempt(() => readLiteral(quick, { name: "quick", type: BOOLEAN }, context.reporter)) ===
        true,
    sections: entriesOf(child(value, "sections")).map((entry) =>
      checkSection(entry, diagrams, context),
    ),
  };
}

function checkSection(
  { key, value }: Entry,
  diagrams: Declared<Diagram>,
  context: Context,
): Section {
  const show = scalarsAt(value, "show")
    .map((name) => attempt(() => findShown(name, diagrams, context)))
    .filter((shown) => shown !== undefined);
  const rules = show.filter((item) => item.kind === "rule");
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

function findShown({ text, span }: Scalar, diagrams: Declared<Diagram>, context: Context): Shown {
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
  context.refer([section ?? [], Object.keys(places)].flat(), name, span);
  for (const [title, place] of Object.entries(places)) {
    const found = section === undefined || section === title ? place.get(name) : undefined;
    if (found) return found;
  }
  return fail(reporter, "unknown-name", span, () => ({
    what: "rule, table, diagram, constant, enum or record",
    name: text,
    hint: suggest(
      name,
      Object.values(places).flatMap((place) => place.names()),
    ),
  }));
}
