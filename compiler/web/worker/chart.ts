import { isRuleError } from "../../../runtime/errors.js";
import type { Odds } from "../../../runtime/odds/index.js";
import type { Fields, Value } from "../../../runtime/value.js";
import type { Program } from "../../execute/program.js";
import { oddsAtPoint, usualPoints } from "../../execute/sweep.js";
import type { Field, Rule } from "../../model/ruleset.js";
import { present } from "../../model/type.js";

const MOST_POINTS = 40;

export interface ChartQuestion {
  /** As the ruleset spells it. */
  readonly rule: string;
  readonly of?: string;
  /** A record may be the name of a preset, so that each ruleset uses its own figures for it. */
  readonly inputs: Fields;
}

export interface Chart {
  readonly odds: Odds;
  /** Absent where the earlier rules cannot be asked the same question. */
  readonly before?: Odds;
}

export interface Sweep {
  /** Each value of the input that is swept. It has no odds where they are too much work. */
  readonly points: readonly (Partial<Chart> & { readonly value: Value })[];
  /** How many more values it has. */
  readonly omitted: number;
}

/** The keys of the inputs that have more than one value to try. */
export function variableInputs(rule: Rule | undefined, inputs: Fields): string[] {
  return [...(rule?.inputs.values() ?? [])]
    .filter((field) => usualPoints(field, inputs[field.key]).length > 1)
    .map(({ key }) => key);
}

export function chart(
  { rule: name, of, inputs }: ChartQuestion,
  program: Program,
  earlier: Program | undefined,
): Chart {
  const rule = ruleNamed(program, name);
  const odds = oddsAtPoint(program, rule, withPresets(rule, inputs), of);
  const old = earlier?.ruleset.rules.get(name);
  const before =
    earlier && old && ifAffordable(() => oddsAtPoint(earlier, old, withPresets(old, inputs), of));
  return { odds, before: before?.odds.length ? before : undefined };
}

export function sweep(
  question: ChartQuestion,
  vary: string,
  program: Program,
  earlier: Program | undefined,
): Sweep {
  const rule = ruleNamed(program, question.rule);
  const varied = [...rule.inputs.values()].find(({ key }) => key === vary);
  const all = varied ? pointsOf(varied, question.inputs[vary]) : [];
  const points = all.slice(0, MOST_POINTS).map(({ value, given }) => {
    const inputs = { ...question.inputs, [vary]: given };
    return { value, ...ifAffordable(() => chart({ ...question, inputs }, program, earlier)) };
  });
  return { points, omitted: all.length - points.length };
}

/** The values to try for an input. A preset is given by its name. */
export function pointsOf(
  field: Field,
  around: Value | undefined,
): { value: Value; given: Value }[] {
  const type = present(field.type);
  const presets = type.kind === "record" ? [...type.record.presets.values()] : [];
  return usualPoints(field, around).map((value) => ({
    value,
    given: presets.find((preset) => preset.value === value)?.name ?? value,
  }));
}

/** Undefined where exact odds are refused. That goes by a count of the work, and not by the clock. */
export function ifAffordable<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (isRuleError(error) && error.code === "odds-too-costly") return undefined;
    throw error;
  }
}

function ruleNamed(program: Program, name: string): Rule {
  const rule = program.ruleset.rules.get(name);
  if (rule === undefined) throw new Error("This rule has just changed.");
  return rule;
}

function withPresets(rule: Rule, inputs: Fields): Fields {
  const resolved = Array.from(rule.inputs.values(), ({ key, type }) => {
    const [inner, value] = [present(type), inputs[key]];
    const isPreset = inner.kind === "record" && typeof value === "string";
    return [key, isPreset ? inner.record.presets.get(value)?.value : value];
  });
  return Object.fromEntries(resolved);
}
