import type { Expression } from "../model/expression.js";
import { readsOf } from "../model/reads.js";
import type { Callable, Field } from "../model/ruleset.js";
import { identityOf, partsOf, rolls } from "../model/walk.js";
import type { Phraser } from "./phraser.js";

// A `then` sets everything at once, but a reader goes line by line. These find what each line
// reads and writes, so that the lines can be put in an order that comes to the same.

/** The path of an input, a field or a scene's value. That of a record opens those of its fields. */
export function placeOf(phraser: Phraser, written: Expression): string | undefined {
  const e = phraser.simplified(written);
  if (e.kind === "local") return `${e.local.name}.`;
  if (e.kind === "owned") {
    const owners = e.figures.map(identityOf).join();
    return `${owners}:${e.holder === "stats" ? "stats." : ""}${e.field.name}.`;
  }
  if (e.kind !== "field") return undefined;
  const record = placeOf(phraser, e.record);
  return record && `${record}${e.field.name}.`;
}

/** The places that the words for an expression have a reader look at. */
export function placesRead(phraser: Phraser, written: Expression): string[] {
  // A step that rolls was worked out before anything changed, even where its dice stand in for it.
  if (written.kind === "local" && written.local.kind === "step" && rolls(written.local.formula))
    return [];
  const e = phraser.simplified(written);
  const own = placeOf(phraser, e);
  const parts = e.kind === "owned" ? e.figures : partsOf(e);
  if (own !== undefined && e.kind !== "owned") return [own];
  if (e.kind !== "call")
    return [
      ...(own === undefined ? [] : [own]),
      ...parts.flatMap((part) => placesRead(phraser, part)),
    ];
  return e.args.flatMap(({ field, value }) => {
    const [place, reads] = [placeOf(phraser, value), readsOf(e.callee).get(field)];
    if (place === undefined || reads === "all") return placesRead(phraser, value);
    return Array.from(reads ?? [], ({ name }) => `${place}${name}.`);
  });
}

export function overlap(some: readonly string[], others: readonly string[]): boolean {
  return some.some((a) => others.some((b) => a.startsWith(b) || b.startsWith(a)));
}

/** The fields that a rule changes in the record that it is given, where that is all that it does. */
export function fieldsSetBy(callee: Callable): Field[] | undefined {
  const formula = callee.kind === "rule" && callee.body.kind === "formula" && callee.body.formula;
  if (!formula || formula.kind !== "record" || formula.base?.kind !== "local") return undefined;
  return formula.base.local.kind === "field" ? formula.sets.map(({ field }) => field) : undefined;
}
