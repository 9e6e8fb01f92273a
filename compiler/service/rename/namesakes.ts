import type { Analysis } from "../../analysis/index.js";
import type { Definition } from "../../analysis/symbols.js";
import { textOf, type Span } from "../../source/span.js";
import { inputsHandedOn } from "../by-name.js";
import { occurrencesIn, placeKey, type Occurrence } from "../occurrences.js";

// The language ties some things together by their names: an action and its rule, a kind of figure
// and its record, the inputs of the rules that share a requirement. They are renamed together.

/** An occurrence, with the ruleset in which it was found. */
export interface Namesake extends Occurrence {
  readonly analysis: Analysis;
}

/** Every occurrence that must change with `start`, in rulesets that may share files. */
export function namesakesOf(start: Occurrence, analyses: readonly Analysis[]): Namesake[] {
  const { name } = start.definition;
  const all = analyses.flatMap((analysis) =>
    [...occurrencesIn(analysis), ...inputsHandedOn(analysis)]
      .filter(({ definition }) => definition.name === name)
      .map(({ span, definition }) => ({ span, definition, analysis })),
  );
  const places = new Set([placeKey(start.span)]);
  const definitions = new Set<Definition>();
  for (let count = -1; count < places.size + definitions.size;) {
    count = places.size + definitions.size;
    for (const { span, definition } of all) {
      if (definitions.has(definition)) places.add(placeKey(span));
      else if (places.has(placeKey(span))) definitions.add(definition);
    }
  }
  return all.filter(({ definition }) => definitions.has(definition));
}

/** The new name as it should be written at `span`. Undefined where something else stands for the old one. */
export function respelt(span: Span, old: string, name: string): string | undefined {
  const typed = textOf(span);
  if (typed.toLowerCase().replaceAll(/[ -]/g, "_") !== old) return undefined;
  // In a placeholder, a capital asks for the label as it starts a sentence.
  return /^[A-Z]/.test(typed) ? name.charAt(0).toUpperCase() + name.slice(1) : name;
}
