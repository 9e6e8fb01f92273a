import type { Checked } from "../check/index.js";
import type { Expression } from "../model/expression.js";
import type { Named } from "../model/ruleset.js";
import { expressionsOf, within } from "../model/walk.js";
import { languageOf } from "../wording/language.js";
import { isRounding } from "./infer.js";

/**
 * An author's "rounded down" means to whole feet, and a reader in metres would take it for whole
 * metres. So prose that stands in for such a formula is followed by the step to round to.
 */
export function noteRounding({ model, templates }: Checked): void {
  const language = languageOf(model);
  const note = ({ text, summary }: Named, formulas: readonly Expression[]): void => {
    const rounded = within(formulas, "arithmetic").find(
      ({ onlyShown, operator, left, right }) =>
        onlyShown && operator === "*" && isRounding(left) && isOfUnit(left, right.unit),
    );
    if (rounded === undefined) return;
    const step = { kind: "number", value: 1, unit: rounded.right.unit } as const;
    for (const prose of new Set([text, summary])) {
      if (prose === undefined) continue;
      // Prose that a switch may blank must stay blank, to make way for derived words.
      const branches = templates.get(prose)?.branches ?? [];
      const isSteady = prose.some(
        (part, at) =>
          (typeof part !== "string" || part.trim() !== "") &&
          !branches.some(({ start, end }) => at >= start && at < end),
      );
      if (isSteady)
        Object.assign(prose, { [prose.length]: ` ${language.say("units.rounding", { step })}` });
    }
  };
  for (const rule of model.rules.values()) {
    note(rule, expressionsOf(rule));
    for (const step of rule.steps) note(step, [step.formula]);
  }
}

/** Whether what is rounded is a figure in that unit, and was not a count to begin with. */
function isOfUnit(rounding: Expression, unit: string | undefined): boolean {
  return within([rounding], "arithmetic").some(
    ({ onlyShown, right }) => onlyShown && right.unit === unit,
  );
}
