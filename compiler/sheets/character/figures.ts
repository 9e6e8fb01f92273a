import type { Value } from "../../../runtime/value.js";
import type { Expression, Local } from "../../model/expression.js";
import { measureOf } from "../../model/names.js";
import type { Measured, Preset, Rule } from "../../model/ruleset.js";
import { isNumeric, present } from "../../model/type.js";
import { expressionsOf, partsOf } from "../../model/walk.js";
import { isFields, valueOf, type Folder, type Scope } from "./fold.js";

/** One of a character's own numbers or dice, as a rule reads it. */
export interface Figure {
  readonly label: string;
  /** What it was looked up by, such as a range. */
  readonly keys: readonly string[];
  readonly value: Value;
  readonly measure: Measured;
}

/** How many calls deep a rule is searched. Further in, the figures are those of its workings. */
const DEPTH = 2;

/** The largest named parts of a rule that the preset alone decides. */
export function figuresIn(rule: Rule, scope: Scope, preset: Preset, folder: Folder): Figure[] {
  const found = new Map<string, Figure>();
  const own = new Set<Value>();
  const mark = (value: Value | undefined): void => {
    if (!isFields(value)) return;
    own.add(value);
    Object.values(value).forEach(mark);
  };
  mark(preset.value);

  function search(within: Rule, names: Scope, depth: number): void {
    const steps = new Map<Local, boolean>();
    const isOwn = (e: Expression): boolean => {
      if (e.kind !== "local") return partsOf(e).some(isOwn);
      const { local } = e;
      if (local.kind !== "step") return own.has(valueOf(names(e)) ?? null);
      if (!steps.has(local)) steps.set(local, isOwn(local.formula));
      return steps.get(local) === true;
    };
    const note = (e: Expression, label: string, measure: Measured, keys: string[]): boolean => {
      const type = present(e.type);
      const value = isOwn(e) ? folder.value(e, names) : undefined;
      const isFigure = isNumeric(type) || type.kind === "dice";
      if (value === undefined || (type.kind === "record" && e.kind !== "call")) return false;
      const figure = { label, keys, value, measure };
      if (isFigure && value !== null) found.set(JSON.stringify([label, keys, value]), figure);
      return true;
    };
    const visit = (e: Expression): void => {
      if (e.kind === "if" || e.kind === "logic") {
        const live = liveParts(e, (part) => folder.value(part, names));
        return live.forEach(visit);
      }
      if (e.kind === "field" && note(e, e.field.label, e.field, [])) return;
      if (e.kind === "call") {
        const keys = e.args.flatMap(({ value }) => {
          const [{ type }, key] = [value, isOwn(value) ? undefined : folder.value(value, names)];
          const label = type.kind === "enum" && typeof key === "string" && type.enum.values.get(key);
          return label ? [label.label] : [];
        });
        if (note(e, e.callee.label, measureOf(e), keys)) return;
        if (e.callee.kind === "rule" && depth < DEPTH && isOwn(e))
          search(e.callee, folder.scopeOfCall(e.callee, e.args, names), depth + 1);
      }
      partsOf(e).forEach(visit);
    };
    for (const e of expressionsOf(within)) {
      const step = within.steps.find(({ formula }) => formula === e);
      const isSum = step && e.kind !== "call" && e.kind !== "field";
      if (!isSum || !note(e, step.label, step, [])) visit(e);
    }
  }

  search(rule, scope, 0);
  return [...found.values()];
}

/** The parts of a choice that the preset has not ruled out. */
function liveParts(e: Expression, known: (part: Expression) => Value | undefined): Expression[] {
  if (e.kind !== "if") return known(e) === undefined ? [...partsOf(e)] : [];
  const holds = known(e.condition);
  return holds === undefined ? [...partsOf(e)] : [holds ? e.yes : e.no];
}
