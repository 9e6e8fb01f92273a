import type { Presentation, Section, Sheet, Shown } from "../model/presentation.js";
import { attempt, fail } from "../source/stop.js";
import { suggest } from "../source/suggest.js";
import { child, entriesOf, type Entry, type Mapping, type Scalar } from "../source/tree.js";
import type { Context } from "./context.js";
import { byName } from "./fields.js";
import { checkNamed, textAt } from "./named.js";

export function checkPresentation(root: Mapping, context: Context): Presentation {
  return {
    sheets: byName(entriesOf(child(root, "sheets")).map((entry) => checkSheet(entry, context))),
  };
}

function checkSheet({ key, value }: Entry, context: Context): Sheet {
  const named = checkNamed(key, value, context);
  return {
    ...named,
    title: textAt(value, "title", context.reporter) ?? named.label,
    sections: entriesOf(child(value, "sections")).map((entry) => checkSection(entry, context)),
  };
}

function checkSection({ key, value }: Entry, context: Context): Section {
  const names = child(value, "show");
  const show = (names?.kind === "list" ? names.items : [])
    .map((name) => attempt(() => findShown(name as Scalar, context)))
    .filter((shown) => shown !== undefined);
  for (const shown of show) context.used.add(shown);
  return { ...checkNamed(key, value, context), show };
}

function findShown(
  { text, span }: Scalar,
  { callables, constants, types, reporter }: Context,
): Shown {
  const [name = "", section] = text.split(".").toReversed();
  const places = { rules: callables, tables: callables, constants, enums: types, records: types };
  for (const [title, place] of Object.entries(places)) {
    const found = section === undefined || section === title ? place.get(name) : undefined;
    if (found) return found;
  }
  return fail(reporter, "unknown-name", span, () => ({
    what: "rule, table, constant, enum or record",
    name: text,
    hint: suggest(name, [...callables.names(), ...constants.names(), ...types.names()]),
  }));
}
