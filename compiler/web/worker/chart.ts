import type { Odds } from "../../../runtime/odds/index.js";
import type { Fields, Value } from "../../../runtime/value.js";
import type { Program } from "../../execute/program.js";
import { oddsAtPoint, usualPoints } from "../../execute/sweep.js";
import type { Rule } from "../../model/ruleset.js";
import { present } from "../../model/type.js";

const MOST_POINTS = 40;

export interface ChartQuestion {
  /** As the ruleset spells it. */
  readonly rule: string;
  readonly of?: string;
  /** A record may be the name of a preset, so that each ruleset uses its own figures for it. */
  readonly inputs: Fields;
  /** The key of the input to sweep. */
  readonly vary?: string;
}

export interface Chart {
  readonly odds: Odds;
  /** Absent where the earlier rules cannot be asked the same question. */
  readonly before?: Odds;
  /** The values of the input that is swept, and the odds at each. */
  readonly points: readonly Value[];
  readonly sweep: readonly Odds[];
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
  { rule: name, of, inputs, vary = "" }: ChartQuestion,
  program: Program,
  earlier: Program | undefined,
): Chart {
  const rule = program.ruleset.rules.get(name);
  if (rule === undefined) throw new Error("This rule has just changed.");
  const old = earlier?.ruleset.rules.get(name);
  const before = earlier && old && oddsAtPoint(earlier, old, withPresets(old, inputs), of);
  const given = withPresets(rule, inputs);
  const varied = [...rule.inputs.values()].find(({ key }) => key === vary);
  const all = varied ? usualPoints(varied, given[vary]) : [];
  const points = all.slice(0, MOST_POINTS);
  return {
    odds: oddsAtPoint(program, rule, given, of),
    before: before?.odds.length ? before : undefined,
    points,
    sweep: points.map((point) => oddsAtPoint(program, rule, { ...given, [vary]: point }, of)),
    omitted: all.length - points.length,
  };
}

function withPresets(rule: Rule, inputs: Fields): Fields {
  const resolved = Array.from(rule.inputs.values(), ({ key, type }) => {
    const [inner, value] = [present(type), inputs[key]];
    const isPreset = inner.kind === "record" && typeof value === "string";
    return [key, isPreset ? inner.record.presets.get(value)?.value : value];
  });
  return Object.fromEntries(resolved);
}
