import { withCreditsInLicences } from "../model/licence.js";
import { idOf, type Loaded } from "../load/loaded.js";
import type { Local } from "../model/expression.js";
import type { Prose, Ruleset, Source } from "../model/ruleset.js";
import { memoised } from "../model/walk.js";
import { Reporter } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
import type { Reference } from "../source/references.js";
import { child, scalarAt, type Mapping } from "../source/tree.js";
import { declareCallables, type UnsoundRule } from "./callables.js";
import { Context } from "./context.js";
import { declareConstants, declareTypes } from "./declarations.js";
import type { Journal } from "./incremental/journal.js";
import { Slice } from "./incremental/slice.js";
import { textAt } from "./named.js";
import { checkNewOutcomes } from "./new-outcomes.js";
import { passagesOf, type Passages } from "./passages.js";
import { checkPresentation } from "./presentation.js";
import { checkProse, type Template } from "./prose.js";
import { castingsIn, checkScenes } from "./scene/index.js";
import { spellingsIn, UnitNames } from "./unit-names.js";
import { warnOfUnused } from "./unused.js";

/** What checking found. It is whole only if no error was reported. */
export interface Checked {
  /** All that is sound. Anything at fault is left out, and so is whatever rests on it. */
  readonly model: Ruleset;
  /** What is sound within each rule that the model lacks. */
  readonly unsoundRules: ReadonlyMap<string, UnsoundRule>;
  readonly references: readonly Reference[];
  readonly locals: readonly Local[];
  readonly passages: Passages;
  readonly templates: ReadonlyMap<Prose, Template>;
  /** How much of the ruleset the model holds. */
  readonly slice: Slice;
  readonly journal?: Journal;
}

/** Names, types, tables and cycles. */
export function check(
  loaded: Loaded,
  reporter: Reporter,
  files: Files,
  slice = new Slice(),
  journal?: Journal,
): Checked {
  const { root, sources } = loaded;
  const spellings = (): Iterable<string> => slice.plan?.proof.spellings ?? spellingsIn(root);
  const units = new UnitNames(child(root, "measures"), spellings);
  const context = new Context(loaded, reporter, units, slice, journal);
  declareTypes(root, context);
  declareConstants(root, context);
  const unsoundRules = declareCallables(root, context);
  const faultsOf = memoised((base: Loaded) => {
    const apart = new Reporter();
    check(base, apart, files);
    return apart.diagnostics;
  });
  const scenes = checkScenes(loaded, context, faultsOf);
  const header = {
    id: idOf(root),
    // Only a ruleset whose header has a mistake lacks one.
    title: textAt(root, "title", reporter) ?? idOf(root),
    version: scalarAt(root, "version")?.text,
    text: context.checking("text", () => checkProse(scalarAt(root, "text"), context)),
    sources: withCreditsInLicences(sources.map((source) => checkSource(source, reporter))),
  };
  const presentation = checkPresentation(root, scenes, context, files);
  for (const task of context.later) task();
  checkNewOutcomes(loaded, context);

  const types = context.types.sound();
  const callables = context.callables.sound();
  const ruleset: Ruleset = {
    ...header,
    measures: context.measures.sound(),
    enums: ofKind(types, "enum"),
    records: ofKind(types, "record"),
    constants: context.constants.sound(),
    tables: ofKind(callables, "table"),
    rules: ofKind(callables, "rule"),
    requires: context.requires,
    guidance: ofKind(callables, "guidance"),
    ruleOrder: [...callables.values()].filter((callable) => callable.kind !== "table"),
    scenes,
    castings: castingsIn(scenes, context),
    presentation,
    placeholders: context.placeholders,
  };
  const passages = passagesOf(ruleset, context);
  if (!reporter.failed) warnOfUnused(ruleset, context);
  const { locals, templates } = context;
  const references = reporter.references.all;
  return { model: ruleset, unsoundRules, references, locals, passages, templates, slice, journal };
}

function ofKind<T extends { readonly kind: string }, Kind extends T["kind"]>(
  all: ReadonlyMap<string, T>,
  kind: Kind,
): Map<string, Extract<T, { kind: Kind }>> {
  const isWanted = (value: T): value is Extract<T, { kind: Kind }> => value.kind === kind;
  const found = new Map<string, Extract<T, { kind: Kind }>>();
  all.forEach((value, name) => isWanted(value) && found.set(name, value));
  return found;
}

function checkSource(source: Mapping, reporter: Reporter): Source {
  const text = (key: string): string | undefined => textAt(source, key, reporter);
  return {
    title: text("title"),
    author: text("author"),
    publisher: text("publisher"),
    year: text("year"),
    url: text("url"),
    license: text("license"),
    credit: text("credit"),
    licenseText: text("license_text"),
  };
}
