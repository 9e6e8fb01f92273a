import type { Value } from "../../runtime/value.js";

export function quoted(text: string): string {
  return JSON.stringify(text);
}

/** A value as JavaScript. The keys of a record are names, and need no quotes. */
export function literal(value: Value | undefined): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    return objectOf(
      Object.entries(value)
        .filter(([, field]) => field !== undefined)
        .map(([key, field]) => [key, literal(field)]),
    );
  }
  return typeof value === "string"
    ? quoted(value)
    : typeof value === "number" && value < 0
      ? `(${value})`
      : String(value);
}

export function objectOf(
  properties: readonly (readonly [key: string, code: string])[],
  spread?: string,
): string {
  const written = properties.map(([key, code]) => (key === code ? key : `${key}: ${code}`));
  return `{ ${(spread ? [`...${spread}`, ...written] : written).join(", ")} }`;
}
