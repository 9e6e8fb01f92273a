import { withCreditsInLicences } from "../model/licence.js";
import { idOf, type Loaded } from "../load/loaded.js";
import type { Local } from "../model/expression.js";
import type { Enum, Field, Named, Prose, Ruleset, Source, Step } from "../model/ruleset.js";
import { memoised } from "../model/walk.js";
import type { Reporter } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
import type { Reference } from "../source/references.js";
import type { Span } from "../source/span.js";
import { attempt } from "../source/stop.js";
import { child, entriesOf, scalarAt, type Entry, type Mapping } from "../source/tree.js";
import type { Name } from "../syntax/ast.js";
import { BUILTINS } from "./builtins.js";
import { Context } from "./context.js";
import { declareConstants, declareTypes } from "./declarations.js";
import { Formulas } from "./formulas.js";
import { textAt } from "./named.js";
import { checkNames } from "./namespace.js";
import { checkNewOutcomes } from "./new-outcomes.js";
import { inDependencyOrder } from "./order.js";
import { passagesOf, type Passages } from "./passages.js";
import { checkPresentation } from "./presentation.js";
import { checkProse, type Template } from "./prose.js";
import { checkRule } from "./rule.js";
import { checkScenes } from "./scene/index.js";
import { declareRequirements } from "./shared-requirements.js";
import { headsInTable } from "./table/cells.js";
import { checkTable } from "./table/index.js";
import { UnitNames } from "./unit-names.js";

const MOST_CALLABLES = 20_000;
const CALL_DEPTH = {
  what: "the depth of calls",
  limit: 200,
  hint: "Have fewer rules pass a value along.",
};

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
}

export interface UnsoundRule {
  readonly inputs: readonly Field[];
  readonly steps: readonly Step[];
}

/** Names, types, tables and cycles. */
export function check(loaded: Loaded, reporter: Reporter, files: Files): Checked {
  const { root, sources } = loaded;
  const context = new Context(loaded, reporter, new UnitNames(child(root, "measures")));
  declareTypes(root, context);
  declareConstants(root, context);
  const unsoundRules = declareCallables(root, context);
  const scenes = checkScenes(loaded, context);
  const header = {
    id: idOf(root),
    title: textAt(root, "title", reporter)!,
    version: scalarAt(root, "version")?.text,
    text: checkProse(scalarAt(root, "text"), context),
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
    presentation,
    placeholders: context.placeholders,
  };
  const passages = passagesOf(ruleset, context);
  if (!reporter.failed) warnOfUnused(ruleset, context);
  const { locals, templates } = context;
  const references = reporter.references.all;
  return { model: ruleset, unsoundRules, references, locals, passages, templates };
}

function ofKind<T extends { readonly kind: string }, Kind extends T["kind"]>(
  all: ReadonlyMap<string, T>,
  kind: Kind,
): Map<string, Extract<T, { kind: Kind }>> {
  return new Map(
    [...all].filter(
      (entry): entry is [string, Extract<T, { kind: Kind }>] => entry[1].kind === kind,
    ),
  );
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

function declareCallables(root: Mapping, context: Context): Map<string, UnsoundRule> {
  const { callables, reporter, locals } = context;
  const unsound = new Map<string, UnsoundRule>();
  const tables = entriesOf(child(root, "tables"));
  const rules = entriesOf(child(root, "rules"));
  const keys = [...tables, ...rules].map(({ key }) => key);
  checkNames(keys, reporter);
  for (const { text } of keys) callables.set(text, undefined);
  const extra = keys[MOST_CALLABLES];
  if (extra) {
    reporter.report("over-limit", extra.span, {
      what: "rules and tables",
      limit: MOST_CALLABLES,
      hint: "Split the ruleset.",
    });
    return unsound;
  }
  const tableHeads = new Map(tables.map((table) => [table, headsInTable(table.value)]));

  const requirementsOf = declareRequirements(root, context);
  const formulasOf = memoised(
    (rule: Entry) => new Formulas(rule.value, requirementsOf(rule), context),
  );
  // Mistakes of syntax are reported in the order written.
  rules.forEach((rule) => formulasOf(rule));
  const calledBy = (rule: Entry): Name[] =>
    tableHeads.get(rule) ??
    formulasOf(rule).heads.filter(
      ({ name }) => name !== rule.key.text || !(BUILTINS.has(name) || context.types.has(name)),
    );
  for (const rule of inDependencyOrder([...tables, ...rules], calledBy, CALL_DEPTH, reporter)) {
    if (tableHeads.has(rule)) {
      callables.set(
        rule.key.text,
        attempt(() => checkTable(rule, context)),
      );
      continue;
    }
    const first = locals.length;
    const checked = attempt(() => checkRule(rule, formulasOf(rule), context));
    callables.set(rule.key.text, checked);
    if (checked === undefined) unsound.set(rule.key.text, salvaged(rule, locals.slice(first)));
  }
  return unsound;
}

function salvaged({ value }: Entry, locals: readonly Local[]): UnsoundRule {
  const inputs = new Set(entriesOf(child(value, "inputs")).map(({ key }) => key.span));
  return {
    inputs: locals.filter((local) => local.kind === "field").filter(({ span }) => inputs.has(span)),
    steps: locals.filter((local) => local.kind === "step"),
  };
}

function warnOfUnused(
  { enums, constants, requires, rules }: Ruleset,
  { ownFiles, reporter }: Context,
): void {
  const read = new Set<Span>();
  for (const { declaration, access } of reporter.references.all)
    if (access === "read") read.add(declaration.span);
  const hasNoValueRead = ({ values }: Enum): boolean =>
    ![...values.values()].some(({ span }) => read.has(span));
  const warn = (what: string, all: Iterable<Named>): void => {
    for (const named of all) {
      if (!read.has(named.span) && ownFiles.has(named.span.file))
        reporter.report("unused-name", named.span, { what, name: named.name });
    }
  };
  warn("enum", [...enums.values()].filter(hasNoValueRead));
  warn("constant", constants.values());
  warn(
    "requirement",
    [...requires.values()].filter((each) => each.rules.length === 0),
  );
  for (const { inputs, steps, table } of rules.values()) {
    if (table) continue;
    warn("input", inputs.values());
    warn("step", steps);
  }
}
