import { isRuleError } from "../errors.js";
import { own } from "../inputs.js";
import type { Meta } from "../meta.js";
import type { History } from "../saved/history.js";
import { carry, type Carrying } from "./carry.js";
import { bare, type SavedStep, type Step } from "./log.js";
import { Owners } from "./owners.js";
import { completed } from "./presets.js";
import { fieldsSet, remember } from "./remember.js";
import type { EncounterState } from "./state.js";

/** Works out the state of a save that has only a log. Each step stands on the values that it ran on. */
export function readFormat1(
  meta: Meta,
  steps: readonly Step[],
  history: History<EncounterState, SavedStep>,
): void {
  // Format 1 carried whatever had been given or set under an input's name.
  const seen = new Set<string>();
  for (const [index, step] of steps.entries()) {
    const carried = Object.keys(step.inputs).filter(
      (key) => seen.has(key) && !step.given.includes(key),
    );
    const supplied = { ...step, given: [...step.given, ...carried] };
    const { state } = history;
    const after = remember(meta, state, supplied, index + 1, carryingOf(meta, state, step));
    history.record({ ...bare(step), carried }, after);
    for (const key of [...step.given, ...Object.keys(fieldsSet(step))]) seen.add(key);
  }
}

function carryingOf(
  meta: Meta,
  state: EncounterState,
  step: Step,
): Omit<Carrying, "inputs" | "parts"> {
  const { rule, inputs } = step;
  const callable = own(meta.rules, rule) ?? own(meta.tables, rule);
  const logged = (callable?.inputs ?? []).flatMap(({ key, type }) => {
    const value = own(inputs, key);
    return value === undefined ? [] : [[key, completed(meta, type, value)]];
  });
  const given = logged.filter(([key]) => step.given.some((each) => each === key));
  // Records that today's rules cannot read, or cannot tell apart, are taken for the figures already in play.
  for (const attempt of [logged, given, []]) {
    try {
      return carry(meta, state, rule, Object.fromEntries(attempt));
    } catch (error) {
      if (!isRuleError(error)) throw error;
    }
  }
  const nobody = {
    cast: {},
    figures: state.figures,
    doubtful: new Set<string>(),
    asked: new Map(),
  };
  return { ...nobody, owners: new Owners(meta, rule, {}), sources: new Map() };
}
