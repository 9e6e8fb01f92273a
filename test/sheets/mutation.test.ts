import { expect, test } from "vitest";
import { seeded } from "../../runtime/dice.js";
import { diskFiles } from "../../compiler/build/disk.js";
import { compile } from "../../compiler/index.js";
import { pathText } from "../../compiler/load/house/forms.js";
import { expressionsOf, within } from "../../compiler/model/walk.js";
import { SheetContext } from "../../compiler/sheets/context.js";
import { entryOf, groupsOf } from "../../compiler/sheets/entries/index.js";
import { paletteOf } from "../../compiler/sheets/frame.js";
import { linesOf, plainText } from "../../compiler/sheets/lines.js";
import { child, entriesOf, scalarAt } from "../../compiler/source/tree.js";
import { bundledIds, compilePath } from "../support/index.js";

const EACH_KIND = Number(process.env.MUTATIONS ?? 5);

/** A change to each constant, numeric cell and condition, by kind. */
function mutationsOf({ analysis }) {
  const scalars = analysis.outline.all.filter(({ kind }) => kind === "scalar");
  const changed = (text) =>
    ({ true: "false", false: "true" })[text] ??
    (/^[-+]?\d+$/.test(text) ? Number(text) + 1 : undefined);
  const of = (isWanted, change) =>
    scalars
      .filter(({ path, text }) => isWanted(path) && change(text) !== undefined)
      .map(({ path, text }) => ({ path, set: `${pathText(path)}=${change(text)}` }));
  return [
    of((path) => path[0] === "constants" && path[2] === "value", changed),
    of((path) => path[0] === "tables" && path[2] === "rows", changed),
    of(
      (path) => path[0] === "rules" && path[4] === "when",
      (text) => `not (${text.replaceAll("\n", " ")})`,
    ),
  ];
}

/** What a rule gives for the inputs of its examples, under a few runs of the dice. */
function behaviourOf(program, name, examples) {
  const results = examples.flatMap(({ given }) =>
    [1, 2, 3, 4, 5, 6].map((seed) => {
      try {
        return program.run(program.ruleset.rules.get(name), given, seeded(seed));
      } catch (error) {
        return error.message;
      }
    }),
  );
  return JSON.stringify(results);
}

/** What each section that shows a rule prints for it, with no marks. */
function printedFor(program, name) {
  const { ruleset } = program;
  return [...ruleset.presentation.sheets.values()].flatMap(({ name: sheet, quick, sections }) =>
    sections.flatMap((section) => {
      const context = new SheetContext(program, paletteOf(ruleset), quick ? "quick" : "full");
      const show = section.show.filter((item) => item.kind === "rule" && item.name === name);
      return groupsOf({ ...section, show }).map((group) => ({
        sheet,
        text: linesOf(entryOf(group, context).blocks).map(plainText).join("\n"),
      }));
    }),
  );
}

/**
 * Whether a rule's words would have to restate what is at `path`: it is the rule's own, or is
 * reached by a way on which the rule's author has named nothing. This reads the YAML as written.
 */
function mustTell(rule, [section, name, , part], root, hasProse) {
  const node = child(child(root, "rules"), rule.name);
  const typed = ["text", "summary"].map((key) => scalarAt(node, key)?.text ?? "").join();
  const named = new Set([
    ...(typed.match(/\{\{.*?\}\}/gs) ?? []).flatMap((each) => each.toLowerCase().match(/\w+/g)),
    ...(child(node, "leaves_out")?.items ?? []).map(({ text }) => text.split(".").at(-1)),
    ...["rules", "tables", "constants"]
      .flatMap((key) => entriesOf(child(root, key)))
      .filter(({ value }) => child(value, "named_only"))
      .map(({ key }) => key.text),
  ]);
  if (section === "rules" && name === rule.name) return !named.has(part);
  // A shared requirement is told by its section, and one with a summary by that.
  const apart = new Set(
    (rule.body.requires ?? [])
      .filter((each) => each.shared ?? each.toldApart)
      .map(({ when }) => when),
  );
  const reaches = (caller) => {
    const expressions = expressionsOf(caller).filter((each) => !apart.has(each));
    const reads = within(expressions, "constant").some(
      ({ constant }) => section === "constants" && constant.name === name,
    );
    // Derived words name what a rule calls, and so stay true.
    const callees = hasProse ? within(expressions, "call").map(({ callee }) => callee) : [];
    return (
      (reads && !named.has(name)) ||
      callees.some(
        (callee) =>
          !named.has(callee.name) &&
          (callee.name === name || (callee.kind === "rule" && reaches(callee))),
      )
    );
  };
  return reaches(rule);
}

test.each(bundledIds)("where a rule of %s behaves differently, it reads differently", (id) => {
  const base = compilePath(id);
  const dice = seeded(14);
  const chosen = mutationsOf(base).flatMap((all) =>
    all.length === 0 ? [] : Array.from({ length: EACH_KIND }, () => all[dice.roll(all.length) - 1]),
  );
  const rules = [...base.ruleset.rules.values()];
  const before = new Map(
    rules.map(({ name, examples }) => [name, behaviourOf(base.program, name, examples)]),
  );
  const [untold, told] = [[], []];
  for (const { path, set } of chosen) {
    // Some mutations break a bound, or a test for none that a later line rests on.
    const { program } = compile(id, diskFiles(), { set: [set], examples: false });
    for (const { name, examples } of program ? rules : []) {
      if (behaviourOf(program, name, examples) === before.get(name)) continue;
      const [was, now] = [printedFor(base.program, name), printedFor(program, name)];
      const rule = program.ruleset.rules.get(name);
      for (const [at, { sheet, text }] of now.entries()) {
        if (text !== was[at].text) told.push(name);
        else if (mustTell(rule, path, base.loaded.root, Boolean(rule.text ?? rule.summary)))
          untold.push(`${set}: ${name} on ${sheet}`);
      }
    }
  }
  expect(untold).toEqual([]);
  expect(told.length).toBeGreaterThan(EACH_KIND);
});
