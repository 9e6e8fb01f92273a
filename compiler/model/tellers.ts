import type { Expression, Local } from "./expression.js";
import { allOf, constantLogic, fieldLogic, logicOf, modifierLogic, outcomeLogic } from "./logic.js";
import { partsLogic, presetLogic, requirementLogic, ruleLogic, settingsLogic } from "./logic.js";
import { stepLogic, tableLogic, type Logic } from "./logic.js";
import { labelFromName } from "./names.js";
import type { Diagram } from "./presentation.js";
import type { Callable, Field, Named, Requirement, Rule, Ruleset, Setting } from "./ruleset.js";
import { sceneTellers } from "./scene-tellers.js";
import { data, isToldApart, whole, type Teller } from "./teller.js";
import { innermost, type Type } from "./type.js";
import { requirementsOf, within } from "./walk.js";

function fields(path: readonly string[], all: ReadonlyMap<string, Field>): Teller[] {
  return Array.from(all.values(), (field) =>
    data([...path, field.name], field, () => fieldLogic(field)),
  );
}

function fieldsOf(type: Type): ReadonlyMap<string, Field> {
  return type.kind === "record" && type.record.origin ? type.record.fields : new Map();
}

/** Everything in a ruleset that may carry prose, less each rule in `skipped` and its parts. */
export function tellersOf(ruleset: Ruleset, skipped?: ReadonlySet<Rule>): Teller[] {
  const { enums, constants, records, tables, rules, guidance, requires, presentation } = ruleset;
  const each = <T extends Named>(
    section: string,
    all: ReadonlyMap<string, T>,
    tellers: (thing: T, path: string[]) => Teller | Teller[],
  ): Teller[] => [...all.values()].flatMap((thing) => tellers(thing, [section, thing.name]));
  const plain = (path: string[], all: Iterable<Named>): Teller[] =>
    Array.from(all, (named) => ({ path: [...path, named.name], named }));
  const sharing = (name: string): Requirement[] =>
    [...rules.values()].flatMap(requirementsOf).filter(({ shared }) => shared?.name === name);
  return [
    ...each("enums", enums, (named, path) => [
      { path, named, logic: () => allOf([...named.values.keys()].join(), [], named) },
      ...plain([...path, "values"], named.values.values()),
    ]),
    ...each("constants", constants, (named, path) => data(path, named, () => constantLogic(named))),
    ...each("records", records, (named, path) => [
      { path, named },
      ...fields([...path, "fields"], named.fields),
      ...Array.from(named.presets.values(), (preset) =>
        data([...path, "presets", preset.name], preset, () => presetLogic(preset)),
      ),
    ]),
    ...each("tables", tables, tableTellers),
    // Its `when` is the same in each of its rules, so the first stands for all.
    ...each("requires", requires, (named, path) =>
      whole(path, named, () => allOf("", sharing(named.name).slice(0, 1).map(requirementLogic))),
    ),
    ...[...rules.values()].filter((rule) => !skipped?.has(rule)).flatMap(tellersOfRule),
    ...plain(["rules"], guidance.values()),
    ...each("scenes", ruleset.scenes, sceneTellers),
    ...each("diagrams", presentation.diagrams, diagramTellers),
    ...each("sheets", presentation.sheets, (named, path) => [
      { path, named },
      ...plain([...path, "sections"], named.sections),
    ]),
  ];
}

export function tellersOfRule(rule: Rule): Teller[] {
  return rule.table
    ? tableTellers(rule, ["tables", rule.name])
    : ruleTellers(rule, ["rules", rule.name]);
}

/** Its own prose stands beside its dice and its rows. Other prose may tell of all that it leads to. */
function rollingTeller(rule: Rule, path: string[]): Teller {
  const { lookUp, roll } = rule.table ?? {};
  const printed = (): Logic =>
    allOf("", [
      logicOf([["roll", roll]]),
      ...(lookUp ? [{ ...tableLogic(lookUp), subject: rule }] : []),
    ]);
  return { ...data(path, rule, printed), logic: () => ruleLogic(rule) };
}

function tableTellers(table: Callable, path: string[]): Teller[] {
  return [
    table.kind === "table"
      ? data(path, table, () => tableLogic(table))
      : rollingTeller(table, path),
    ...fields([...path, "inputs"], table.inputs),
    ...fields([...path, "columns"], fieldsOf(table.type)),
  ];
}

function ruleTellers(rule: Rule, path: string[]): Teller[] {
  const { body, steps, inputs, type } = rule;
  const requires = requirementsOf(rule);
  // A requirement that is shared, or has a summary, is told by its own words.
  const apart = new Set(
    requires.filter((each) => each.shared ?? each.toldApart).map(requirementLogic),
  );
  const results = [...fieldsOf(type).values()];
  const own: Teller = {
    path,
    named: rule,
    logic: () => ruleLogic(rule),
    subject: (slot) => {
      if (slot === "label") return undefined;
      const parts = partsLogic(rule).filter((part) => !apart.has(part));
      return body.kind === "modifiers" && slot !== "ruling" ? { beside: parts } : { told: parts };
    },
    copies: () => [
      ...requires,
      ...results.flatMap((field) => {
        const inner = innermost(field.type);
        return [
          field,
          ...(inner.kind === "enum" && inner.enum.origin ? inner.enum.values.values() : []),
        ];
      }),
    ],
  };
  return [
    own,
    ...fields([...path, "inputs"], inputs),
    ...steps.map((step) => whole([...path, "steps", step.name], step, () => stepLogic(step))),
    ...requires
      .filter(({ shared }) => !shared)
      .map((each) => whole([...path, "requires", each.name], each, () => requirementLogic(each))),
    ...bodyTellers(rule, path),
  ];
}

function bodyTellers({ body }: Rule, path: string[]): Teller[] {
  const condition = (when: Expression | undefined): Logic => logicOf([["when", when]]);
  if (body.kind === "formula" || body.kind === "repeat") return [];
  if (body.kind === "modifiers")
    return body.modifiers.map((modifier) => ({
      path: [...path, "modifiers", modifier.name],
      named: modifier,
      logic: () => modifierLogic(modifier),
      subject: (slot) => {
        const told = [condition(modifier.when)];
        if (slot !== "label") return { told, beside: [modifierLogic(modifier)] };
        // A sheet prints a label that an author wrote in place of the condition.
        return modifier.when && modifier.label !== labelFromName(modifier.name)
          ? { told }
          : undefined;
      },
    }));
  const { fields: results } = body.result;
  const common = body.outcomes.flatMap(({ sets }) => sets.filter(({ shared }) => shared));
  const resultTellers = Array.from(results.values(), (named): Teller => ({
    path: [...path, "results", named.name],
    named,
    subject: (slot) => {
      const setting = slot === "thenText" && common.find(({ field }) => field.name === named.name);
      return setting ? { told: [settingsLogic([setting])] } : undefined;
    },
  }));
  const outcomeTellers = body.outcomes.map((outcome, at): Teller => ({
    path: [...path, "outcomes", outcome.name],
    named: outcome,
    logic: () => outcomeLogic(outcome),
    subject: (slot) => {
      const { when, whenText, summary, sets } = outcome;
      if (slot === "label") return undefined;
      if (slot === "whenText") return { told: [condition(when)] };
      // A summary also stands in for what every outcome sets, unless that has words of its own.
      const isTold = (setting: Setting): boolean =>
        (!setting.shared || summary !== undefined) &&
        !isToldApart(setting, results.get(setting.field.name));
      const settings = sets.filter(isTold);
      const tests = body.outcomes.slice(0, at + 1).flatMap((each) => each.when ?? []);
      const effects = [settingsLogic(settings), ...testsBehind(settings, tests).map(condition)];
      return { told: slot === "summary" || whenText ? effects : [condition(when), ...effects] };
    },
  }));
  return [...resultTellers, ...outcomeTellers];
}

/**
 * A line that every outcome shares has other words in each, such as "Nothing is lost". Those hold
 * only while the tests of what the line reads are the same.
 */
function testsBehind(settings: readonly Setting[], tests: readonly Expression[]): Expression[] {
  const localsIn = (all: readonly Expression[]): Local[] =>
    within(all, "local").map(({ local }) => local);
  const read = localsIn(settings.filter(({ shared }) => shared).map(({ value }) => value));
  return tests.filter((test) => localsIn([test]).some((local) => read.includes(local)));
}

/** A diagram is drawn afresh, so its figures stand beside its captions. */
function diagramTellers(diagram: Diagram, path: string[]): Teller[] {
  const { drawing } = diagram;
  const drawn = (at: string[], named: Named, all: readonly (Expression | undefined)[]): Teller =>
    data(at, named, () => logicOf(all.map((e) => ["", e])));
  switch (drawing.kind) {
    case "profile": {
      const points = (["path", "obstacles"] as const).flatMap((key) =>
        drawing[key].map((point) => drawn([...path, key, point.name], point, [point.x, point.y])),
      );
      return [{ path, named: diagram }, ...points];
    }
    case "rings":
    case "compass": {
      const noted = (drawing.note ?? []).filter((part) => typeof part !== "string");
      return [drawn(path, diagram, drawing.kind === "rings" ? [drawing.radius, ...noted] : noted)];
    }
    default: {
      const { reading } = drawing;
      if (reading.kind === "scene")
        return [
          drawn(
            path,
            diagram,
            reading.given.map(({ value }) => value),
          ),
        ];
      return [drawn(path, diagram, [reading.kind === "amount" ? reading.value : reading.call])];
    }
  }
}
