import type { Value } from "../../runtime/value.js";
import { joined, js, type Code } from "./code.js";

export function quoted(text: string): string {
  return JSON.stringify(text);
}

/** A value as JavaScript. */
export function literal(value: Value | undefined): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    return objectOf(
      Object.entries(value)
        .filter(([, field]) => field !== undefined)
        .map(([key, field]) => [key, literal(field)]),
    );
  }
  if (typeof value === "string") return quoted(value);
  return typeof value === "number" && value < 0 ? `(${value})` : String(value);
}

/** Most keys are names, and need no quotes. Those of a setup's values are paths. */
export function property(key: string, code: string): string {
  if (key.includes(".")) return `${quoted(key)}: ${code}`;
  return key === code ? key : `${key}: ${code}`;
}

/** An object literal whose values are already text. */
export function objectOf(
  properties: readonly (readonly [key: string, code: string])[],
  spread?: string,
): string {
  const written = properties.map(([key, code]) => property(key, code));
  return `{ ${(spread ? [`...${spread}`, ...written] : written).join(", ")} }`;
}

export type Entry = readonly [key: string, code: Code];

export function objectCode(entries: readonly Entry[], spread?: Code): Code {
  const properties = entries.map(([key, code]): Code => ({ kind: "property", key, code }));
  return js`{ ${joined(spread === undefined ? properties : [js`...${spread}`, ...properties])} }`;
}
