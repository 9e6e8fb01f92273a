import type { Value } from "../../../runtime/value.js";
import type { Expression, Local } from "../../model/expression.js";
import { measureOf } from "../../model/names.js";
import type { Measured, Preset, Rule } from "../../model/ruleset.js";
import { isNumeric, present } from "../../model/type.js";
import { expressionsOf, partsOf } from "../../model/walk.js";
import { message, noun, series, type Phrase } from "../../wording/phrase.js";
import { valuePhrase } from "../../wording/values.js";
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
const DEPTH = 3;

/** The largest named parts of a rule that the preset alone decides. */
export function figuresIn(rule: Rule, scope: Scope, preset: Preset, folder: Folder): Figure[] {
  const found = new Map<string, Figure>();
  const own = new Set<string | undefined>();
  const mark = (value: Value | undefined): void => {
    if (!isFields(value)) return;
    own.add(JSON.stringify(value));
    Object.values(value).forEach(mark);
  };
  mark(preset.value);

  function search(within: Rule, names: Scope, depth: number): void {
    const steps = new Map<Local, boolean>();
    const isOwn = (e: Expression): boolean => {
      if (e.kind !== "local") return partsOf(e).some(isOwn);
      const { local } = e;
      if (local.kind !== "step") return own.has(JSON.stringify(valueOf(names(e))));
      if (!steps.has(local)) steps.set(local, isOwn(local.formula));
      return steps.get(local) === true;
    };
    // A bonus of +0 tells a player something, unless it is one that only play gives.
    const isRolled = (e: Expression): boolean =>
      measureOf(e).signed === true && !(e.kind === "field" && folder.canChange(e.field, 0));
    const note = (e: Expression, label: string, measure: Measured, keys: string[]): boolean => {
      const type = present(e.type);
      const value = isOwn(e) ? folder.value(e, names) : undefined;
      const isFigure = isNumeric(type) || type.kind === "dice";
      if (value === undefined || (type.kind === "record" && e.kind !== "call")) return false;
      const figure = { label, keys, value, measure };
      if (isFigure && value !== null && (value !== 0 || isRolled(e)))
        found.set(keyOf(figure), figure);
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
          if (value.kind === "field" && isNumeric(value.type) && isOwn(value))
            return [value.field.label];
          const [{ type }, key] = [value, isOwn(value) ? undefined : folder.value(value, names)];
          const label =
            type.kind === "enum" && typeof key === "string" && type.enum.values.get(key);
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

export function keyOf({ label, keys, value }: Figure): string {
  return JSON.stringify([label, keys, value]);
}

const MOST_REPEATS = 3;

/** The figures that are printed once for all moves. A bonus stays beside each roll that takes it. */
export function commonAmong(figures: readonly Figure[]): Map<string, Figure> {
  const keys = figures.map(keyOf);
  const isCommon = (figure: Figure): boolean =>
    typeof figure.value === "number" &&
    !figure.measure.signed &&
    keys.filter((key) => key === keyOf(figure)).length > MOST_REPEATS;
  return new Map(figures.filter(isCommon).map((figure) => [keyOf(figure), figure]));
}

export function figurePhrase(label: Phrase, value: Value, field: Measured): Phrase {
  const id = typeof value === "number" || field.type.kind === "dice" ? "figure" : "setting";
  return value === true
    ? label
    : message(`character.${id}`, { label, value: valuePhrase(value, field, noun) });
}

export function figuresPhrase(figures: readonly Figure[]): Phrase {
  const phrases = figures.map(({ label, keys, value, measure }) => {
    const slots = { label: noun(label), keys: series(keys.map(noun), "comma") };
    const name = keys.length > 0 ? message("character.keyed", slots) : slots.label;
    return figurePhrase(name, value, measure);
  });
  return series(phrases, "semicolon");
}
