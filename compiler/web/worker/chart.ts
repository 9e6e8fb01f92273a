import type { Odds } from "../../../runtime/odds/index.js";
import type { Fields } from "../../../runtime/value.js";
import type { Program } from "../../execute/program.js";
import { oddsAtPoint } from "../../execute/sweep.js";
import { present } from "../../model/type.js";

export interface ChartQuestion {
  /** As the ruleset spells it. */
  readonly rule: string;
  readonly of?: string;
  /** A record may be the name of a preset, so that each ruleset uses its own figures for it. */
  readonly inputs: Fields;
  /** For each point of a sweep, the inputs that differ. */
  readonly sweep: readonly Fields[];
}

export interface Chart {
  readonly odds: Odds;
  /** Absent where the earlier rules cannot be asked the same question. */
  readonly before?: Odds;
  readonly sweep: readonly Odds[];
}

export function chart(
  question: ChartQuestion,
  program: Program,
  earlier: Program | undefined,
): Chart {
  const { inputs, sweep } = question;
  const before = earlier && oddsIn(earlier, question, inputs);
  const oddsAt = (point: Fields): Odds => {
    const odds = oddsIn(program, question, { ...inputs, ...point });
    if (odds === undefined) throw new Error("This rule has just changed.");
    return odds;
  };
  return {
    odds: oddsAt({}),
    sweep: sweep.map(oddsAt),
    before: before?.odds.length ? before : undefined,
  };
}

function oddsIn(program: Program, { rule, of }: ChartQuestion, inputs: Fields): Odds | undefined {
  const callable = program.ruleset.rules.get(rule);
  if (callable === undefined) return undefined;
  const resolved = Array.from(callable.inputs.values(), ({ key, type }) => {
    const [inner, value] = [present(type), inputs[key]];
    const isPreset = inner.kind === "record" && typeof value === "string";
    return [key, isPreset ? inner.record.presets.get(value)?.value : value];
  });
  return oddsAtPoint(program, callable, Object.fromEntries(resolved), of);
}
