import type { Expression } from "../model/expression.js";
import type { Measured, Named } from "../model/ruleset.js";

/** Any object or array in the model. Conversion changes these in place, before anything reads them. */
export type Part = Record<string, unknown>;

/** Whatever has a name and a type: a field, step, constant, rule, table or loop variable. */
export type Declared = Measured & Pick<Named, "label">;

export function isPart(value: unknown): value is Part {
  return typeof value === "object" && value !== null;
}

function isTyped(value: unknown): value is Part {
  return isPart(value) && isPart(value["type"]) && typeof value["type"]["kind"] === "string";
}

export function isDeclared(value: unknown): value is Declared {
  return isTyped(value) && typeof value["label"] === "string";
}

export function isExpression(value: unknown): value is Expression {
  return isTyped(value) && "kind" in value && isPart(value["span"]) && !("label" in value);
}

/**
 * Every part of the model that is not within an expression. The walk knows no kind of part, so a
 * new one cannot be left unconverted.
 */
export function modelParts(root: object): Part[] {
  const seen = new Set<unknown>();
  const parts: Part[] = [];
  const open: [unknown, boolean][] = [[root, false]];
  for (const [value, wasInside] of open) {
    if (!isPart(value) || seen.has(value)) continue;
    seen.add(value);
    const inside = isExpression(value) || (wasInside && !("label" in value));
    if (!inside) parts.push(value);
    const entries = value instanceof Map ? value.entries() : Object.entries(value);
    for (const [key, child] of entries)
      if (value instanceof Map || !["span", "expectedSpan", "foldedFrom"].includes(key))
        open.push([child, inside]);
  }
  return parts;
}
