import { isObject } from "../../../runtime/inputs.js";
import { isEqual } from "../../../runtime/loops.js";
import type { Fields } from "../../../runtime/value.js";
import { casesFor } from "../../execute/diff/cases.js";
import { changesBetween } from "../../execute/diff/changes.js";
import type { Compared } from "../../execute/diff/index.js";
import { callablesReached, subjectsOf } from "../../execute/diff/reach.js";
import type { Rule } from "../../model/ruleset.js";
import { present } from "../../model/type.js";
import { chart, ifAffordable, pointsOf, type Chart, type ChartQuestion } from "./chart.js";

/** A question whose answer a change has moved. */
export interface Moved extends ChartQuestion, Chart {}

const MOST_TRIED = 1000;

/**
 * Looks for odds that differ, with the inputs of the rules' examples and with each preset
 * and choice in turn, since a change may bear on a creature that no example uses.
 */
export function firstMoved(before: Compared, after: Compared): Moved | undefined {
  const changes = changesBetween(before.analysis.outline, after.analysis.outline).filter(
    ({ change }) => change.role === "play",
  );
  const subjects = changes.flatMap(({ change, keys }) =>
    subjectsOf(keys, (change.kind === "removed" ? before : after).analysis),
  );
  // A change to a preset reaches no rule, yet moves the odds of any that is given it.
  const ofPresets = changes.some(({ keys }) => keys[2] === "presets");
  const reached = callablesReached(after.analysis, new Set(subjects));
  const rules = [
    ...new Set([...reached, ...(ofPresets ? after.program.ruleset.rules.values() : [])]),
  ]
    .filter((each) => each.kind === "rule")
    .filter(({ rolls }) => rolls)
    .sort((a, b) => Number(b.type.kind === "record") - Number(a.type.kind === "record"));
  const examples = rules.map((rule) => {
    const old = before.program.ruleset.rules.get(rule.name);
    const cases = old
      ? casesFor(
          { callable: old, program: before.program },
          { callable: rule, program: after.program },
        )
      : [];
    return namedFirst(cases.map(({ is }) => questionOf(rule, is)));
  });
  const variations = rules.flatMap((rule, at) => {
    const [first] = examples[at] ?? [];
    if (first === undefined) return [];
    return [...rule.inputs.values()].flatMap((field) =>
      pointsOf(field, undefined).map(({ given }) => ({
        ...first,
        inputs: { ...first.inputs, [field.key]: given },
      })),
    );
  });
  for (const question of namedFirst([...examples.flat(), ...variations].slice(0, MOST_TRIED))) {
    const answer = ifAffordable(() => chart(question, after.program, before.program));
    if (
      answer?.before &&
      answer.odds.odds.length > 0 &&
      !isEqual(sharesIn(answer.odds), sharesIn(answer.before))
    )
      return { ...question, ...answer };
  }
  return undefined;
}

/** A question about presets says more to its reader than one about a record made up for an example. */
function namedFirst(questions: readonly ChartQuestion[]): ChartQuestion[] {
  const madeUp = ({ inputs }: ChartQuestion): number =>
    Object.values(inputs).filter(isObject).length;
  return questions.toSorted((a, b) => madeUp(a) - madeUp(b));
}

function sharesIn({ odds }: Chart["odds"]): string[] {
  return odds.map(({ value, probability }) => JSON.stringify([value, probability.toFixed(9)]));
}

/** A record that is just a preset goes by its name, so that each version uses its own figures. */
function questionOf(rule: Rule, given: Fields): ChartQuestion {
  const inputs = [...rule.inputs.values()].flatMap((field) => {
    const value = given[field.key];
    if (value === undefined) return [];
    const preset = pointsOf(field, undefined).find((point) => isEqual(point.value, value));
    return [[field.key, preset ? preset.given : value]];
  });
  const fields = rule.type.kind === "record" ? [...rule.type.record.fields.values()] : [];
  const of = fields.find(({ type }) => !["record", "list"].includes(present(type).kind))?.key;
  return { rule: rule.name, of, inputs: Object.fromEntries(inputs) };
}
