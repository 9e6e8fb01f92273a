import type { Local } from "../model/expression.js";
import type { Callable, Field, Guidance, Step } from "../model/ruleset.js";
import { memoised } from "../model/walk.js";
import { attempt } from "../source/stop.js";
import { child, entriesOf, type Entry, type Mapping } from "../source/tree.js";
import type { Name } from "../syntax/ast.js";
import { BUILTINS } from "./builtins.js";
import type { Context } from "./context.js";
import { Formulas } from "./formulas.js";
import { checkNames } from "./namespace.js";
import { inDependencyOrder } from "./order.js";
import { checkRule } from "./rule.js";
import { declareRequirements } from "./shared-requirements.js";
import { headsInTable } from "./table/cells.js";
import { checkTable } from "./table/index.js";

const MOST_CALLABLES = 20_000;
const CALL_DEPTH = {
  what: "the depth of calls",
  limit: 200,
  hint: "Have fewer rules pass a value along.",
};

/** What is sound within a rule that has a mistake. */
export interface UnsoundRule {
  readonly inputs: readonly Field[];
  readonly steps: readonly Step[];
}

/** Checks the tables and rules, each after those that it calls. Any outside the slice waits to be asked for. */
export function declareCallables(root: Mapping, context: Context): Map<string, UnsoundRule> {
  const { callables, reporter, locals, slice, journal } = context;
  const unsound = new Map<string, UnsoundRule>();
  const tables = new Set(entriesOf(child(root, "tables")));
  const all = [...tables, ...entriesOf(child(root, "rules"))];
  const keys = all.map(({ key }) => key);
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

  const keyOf = (entry: Entry): string =>
    `${tables.has(entry) ? "tables" : "rules"}.${entry.key.text}`;
  const requirementsOf = declareRequirements(root, context);
  const formulasOf = memoised(
    (rule: Entry) => new Formulas(rule.value, requirementsOf(rule), context),
  );
  const headsOf = (entry: Entry): Name[] =>
    tables.has(entry)
      ? headsInTable(entry.value)
      : formulasOf(entry).heads.filter(
          ({ name }) => name !== entry.key.text || !(BUILTINS.has(name) || context.types.has(name)),
        );
  const calledBy = (entry: Entry): Name[] => {
    const key = keyOf(entry);
    const known = slice.has(key) ? undefined : slice.factsOf(key);
    if (known) return known.calls.map((name) => ({ name, span: entry.key.span }));
    const heads = context.checking(key, () => headsOf(entry));
    if (journal) journal.notesOf(key).calls = [...new Set(heads.map(({ name }) => name))];
    return heads;
  };
  const check = (entry: Entry): Callable | Guidance | undefined =>
    context.checking(keyOf(entry), () => {
      if (tables.has(entry)) return attempt(() => checkTable(entry, context));
      const first = locals.length;
      const rule = attempt(() => checkRule(entry, formulasOf(entry), context));
      if (rule === undefined) unsound.set(entry.key.text, salvaged(entry, locals.slice(first)));
      return rule;
    });

  // Mistakes of syntax are reported in the order written.
  const heads = new Map(all.map((entry) => [entry, calledBy(entry)]));
  const needsOf = (entry: Entry): Name[] => heads.get(entry) ?? [];
  for (const entry of inDependencyOrder(all, needsOf, CALL_DEPTH, reporter)) {
    if (slice.has(keyOf(entry))) callables.set(entry.key.text, check(entry));
    else
      callables.defer(entry.key.text, () => {
        // Callees go first, so that a long chain is not followed from deep within formulas.
        for (const { name } of needsOf(entry)) callables.settle(name);
        return check(entry);
      });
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
