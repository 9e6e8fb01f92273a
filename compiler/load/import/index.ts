import { listed } from "../../../runtime/words.js";
import type { Reporter } from "../../source/diagnostic.js";
import { suggest } from "../../source/suggest.js";
import { child, entriesOf, type Entry, type Mapping, type Node } from "../../source/tree.js";
import { itemsOf, mappingOf, scalarOf } from "../edit-tree.js";
import type { Import, Loaded } from "../loaded.js";
import type { Resolution } from "../reading.js";
import { BORROWED, Needs, type Thing } from "./needs.js";
import { Renamer } from "./rename.js";

/** What one entry of `import` brings from a ruleset that has been loaded. */
export function borrow(
  { key, value }: Entry,
  lender: Loaded,
  resolved: Resolution,
  reporter: Reporter,
): Import {
  const needs = new Needs(lender.root, resolved.references);
  const taken = itemsOf(child(value, "take")).flatMap(
    (name) => thingNamed(name, needs, reporter) ?? [],
  );
  const things = needs.closure(taken);
  const renamer = new Renamer(`${key.text}_`, things, needs, resolved.isStale);
  const sections = BORROWED.flatMap((section): Entry | [] => {
    const entries = things
      .filter((thing) => thing.section === section)
      .map((thing) => renamer.entryOf(thing));
    return entries.length > 0
      ? { key: scalarOf(section, key.span), value: mappingOf(entries, key.span) }
      : [];
  });
  const header = entriesOf(lender.root).filter((entry) => /^(id|title)$/.test(entry.key.text));
  const root = mappingOf([...header, ...sections], key.span);
  const ownFiles = new Set(renamer.files.values());
  const borrowed = { root, sources: lender.sources, ownFiles, edits: [], parents: [], imports: [] };
  return { prefix: key, lender, sections, borrowed };
}

function thingNamed(name: Node, needs: Needs, reporter: Reporter): Thing | undefined {
  if (name.kind !== "scalar") return undefined;
  const { text, span } = name;
  const [thing, ...others] = needs.named(text);
  if (thing === undefined)
    return reporter.report("unknown-name", span, () => ({
      what: "rule, table, constant, enum, record or measure to import",
      name: text,
      hint: suggest(
        text,
        needs.things.map(({ key }) => key.text),
      ),
    }));
  if (others.length === 0) return thing;
  const paths = [thing, ...others].map(({ section }) => `\`${section}.${text}\``);
  return reporter.report("ambiguous-name", span, {
    name: text,
    meanings: listed(paths, "or"),
    hint: `Write it in full, as in ${paths[0]}.`,
  });
}

/** A tree with what was imported at the end of each section. */
export function withImports(
  root: Mapping,
  imports: readonly Import[],
  reporter: Reporter,
): Mapping {
  const all = new Map(root.entries);
  for (const { prefix, sections } of imports) {
    for (const { key, value } of sections) {
      const own = all.get(key.text) ?? { key, value: mappingOf([], key.span) };
      for (const { key: name } of entriesOf(value)) {
        const other = child(own.value, name.text);
        const hint = "Import under another prefix, or rename the other.";
        if (other)
          reporter.report(
            "already-exists",
            prefix.span,
            { path: `${key.text}.${name.text}`, hint },
            other.span,
          );
      }
      const entries = [...entriesOf(own.value), ...entriesOf(value)];
      all.set(key.text, { key: own.key, value: mappingOf(entries, own.value.span) });
    }
  }
  return { ...root, entries: all };
}
