import { withCreditsInLicences } from "../model/licence.js";
import { idOf, type Loaded } from "../load/loaded.js";
import type { Named, Ruleset, Source } from "../model/ruleset.js";
import { memoised } from "../model/walk.js";
import type { Reporter } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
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
import { checkPresentation } from "./presentation.js";
import { checkProse } from "./prose.js";
import { checkRule } from "./rule.js";
import { declareRequirements } from "./shared-requirements.js";
import { checkTable } from "./table.js";
import { UnitNames } from "./unit-names.js";

const MOST_CALLABLES = 20_000;
const CALL_DEPTH = {
  what: "the depth of calls",
  limit: 200,
  hint: "Have fewer rules pass a value along.",
};

/** Names, types, tables and cycles. Gives the model unless an error was reported. */
export function check(loaded: Loaded, reporter: Reporter, files: Files): Ruleset | undefined {
  const { root, sources, ownFiles } = loaded;
  const context = new Context(reporter, ownFiles, new UnitNames(child(root, "measures")));
  declareTypes(root, context);
  declareConstants(root, context);
  declareCallables(root, context);
  const header = {
    id: idOf(root),
    title: textAt(root, "title", reporter)!,
    version: scalarAt(root, "version")?.text,
    text: checkProse(scalarAt(root, "text"), context),
    sources: withCreditsInLicences(sources.map((source) => checkSource(source, reporter))),
  };
  const presentation = checkPresentation(root, context, files);
  for (const task of context.later) task();
  checkNewOutcomes(loaded, context);
  if (reporter.failed) return undefined;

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
    presentation,
    placeholders: context.placeholders,
  };
  warnOfUnused(ruleset, context);
  return ruleset;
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

function declareCallables(root: Mapping, context: Context): void {
  const { callables, reporter } = context;
  const tables = entriesOf(child(root, "tables"));
  const rules = entriesOf(child(root, "rules"));
  const keys = [...tables, ...rules].map(({ key }) => key);
  checkNames(keys, reporter);
  for (const { text } of keys) callables.set(text, undefined);
  const extra = keys[MOST_CALLABLES];
  if (extra) {
    return reporter.report("over-limit", extra.span, {
      what: "rules and tables",
      limit: MOST_CALLABLES,
      hint: "Split the ruleset.",
    });
  }
  for (const table of tables)
    callables.set(
      table.key.text,
      attempt(() => checkTable(table, context)),
    );

  const requirementsOf = declareRequirements(root, context);
  const formulasOf = memoised(
    (rule: Entry) => new Formulas(rule.value, requirementsOf(rule), context),
  );
  // Mistakes of syntax are reported in the order written.
  rules.forEach((rule) => formulasOf(rule));
  const calledBy = (rule: Entry): Name[] =>
    formulasOf(rule).heads.filter(
      ({ name }) => name !== rule.key.text || !(BUILTINS.has(name) || context.types.has(name)),
    );
  for (const rule of inDependencyOrder(rules, calledBy, CALL_DEPTH, reporter)) {
    callables.set(
      rule.key.text,
      attempt(() => checkRule(rule, formulasOf(rule), context)),
    );
  }
}

function warnOfUnused(
  { enums, constants, requires, rules }: Ruleset,
  { used, constantsInFields, ownFiles, reporter }: Context,
): void {
  const warn = (what: string, all: Iterable<Named>): void => {
    for (const named of all) {
      if (!used.has(named) && ownFiles.has(named.span.file))
        reporter.report("unused-name", named.span, { what, name: named.name });
    }
  };
  warn("enum", enums.values());
  warn(
    "constant",
    [...constants.values()].filter(({ name }) => !constantsInFields.has(name)),
  );
  warn(
    "requirement",
    [...requires.values()].filter((each) => each.rules.length === 0),
  );
  for (const { inputs, steps } of rules.values()) {
    warn("input", inputs.values());
    warn("step", steps);
  }
}
