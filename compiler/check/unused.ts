import type { Named, Ruleset } from "../model/ruleset.js";
import type { Span } from "../source/span.js";
import { child, entriesOf } from "../source/tree.js";
import type { Context } from "./context.js";
import type { Journal } from "./incremental/journal.js";

/** Something that is worth a warning if nothing reads it. */
interface Usable {
  readonly what: string;
  readonly named: Named;
  /** To read any of these is to use it. */
  readonly spans: readonly Span[];
  /** The key of its declaration, which for an input or a step is its rule. */
  readonly key: string;
}

export function warnOfUnused(ruleset: Ruleset, context: Context): void {
  const { ownFiles, reporter, slice, journal } = context;
  const all = usablesIn(ruleset);
  const read = new Set<Span>();
  for (const { declaration, access } of reporter.references.all)
    if (access === "read") read.add(declaration.span);
  const isUsedOutside = usesOutsideSlice(context);
  for (const usable of all) {
    const { what, named, spans, key } = usable;
    if (!ownFiles.has(named.span.file) || spans.some((span) => read.has(span))) continue;
    const isLocal = key.startsWith("rules.");
    if ((isLocal && !slice.isDue(key)) || isUsedOutside(usable)) continue;
    reporter.report("unused-name", named.span, { what, name: named.name });
  }
  if (journal) noteUses(all, journal, context);
}

function usablesIn({ enums, constants, requires, rules }: Ruleset): Usable[] {
  const all: Usable[] = [];
  const add = (what: string, key: string, named: Named, parts: Iterable<Named> = []): void =>
    void all.push({ what, key, named, spans: [named, ...parts].map(({ span }) => span) });
  for (const each of enums.values()) add("enum", `enums.${each.name}`, each, each.values.values());
  for (const each of constants.values()) add("constant", `constants.${each.name}`, each);
  for (const each of requires.values())
    if (each.rules.length === 0) add("requirement", `requires.${each.name}`, each);
  for (const { name, inputs, steps, table } of rules.values()) {
    if (table) continue;
    for (const input of inputs.values()) add("input", `rules.${name}`, input);
    for (const step of steps) add("step", `rules.${name}`, step);
  }
  return all;
}

function idOf(key: string, name: string): string {
  return key.startsWith("rules.") ? `${key}.${name}` : key;
}

/** Tells whether a declaration that no edit has reached is known to read something. */
function usesOutsideSlice({ slice, root }: Context): (usable: Usable) => boolean {
  let used: Set<string> | undefined;
  // A YAML alias gives several rules one input or step, and a use by any is a use for all.
  const aliasesOf = ({ name, span }: Named): string[] =>
    entriesOf(child(root, "rules"))
      .filter(({ value }) =>
        ["inputs", "steps"].some((group) =>
          entriesOf(child(value, group)).some(({ key }) => key.span === span),
        ),
      )
      .map(({ key }) => idOf(`rules.${key.text}`, name));
  return ({ key, named }) => {
    if (slice.isWhole) return false;
    const known = (used ??= new Set(slice.usesOutside()));
    return key.startsWith("rules.") ? aliasesOf(named).some((id) => known.has(id)) : known.has(key);
  };
}

function noteUses(all: readonly Usable[], journal: Journal, { slice, ownFiles }: Context): void {
  const bySpan = new Map<Span, string>();
  for (const { key, named, spans } of all) {
    for (const span of spans) bySpan.set(span, idOf(key, named.name));
    // A rule that does not read its own input or step has a warning as soon as no other does.
    if (!key.startsWith("rules.") || !slice.isDue(key) || !ownFiles.has(named.span.file)) continue;
    const notes = journal.notesOf(key);
    notes.recheck ||= !notes.declarationsRead.has(named.span);
  }
  for (const notes of journal.notes.values())
    notes.uses = [
      ...new Set([...notes.declarationsRead].flatMap((span) => bySpan.get(span) ?? [])),
    ];
}
