import { joined, js, type Code } from "../code.js";
import { objectCode, type Entry } from "../values.js";

/** An object literal, one property to a line, with those left out that have nothing to say. */
export function objectOfParts(parts: Readonly<Record<string, Code | undefined>>): Code {
  const entries = Object.entries(parts).flatMap(([key, code]): Entry[] =>
    code === undefined || code === false ? [] : [[key, code]],
  );
  return objectCode(entries);
}

/** A list, or nothing where it would be empty. */
export function listOfParts(items: readonly Code[]): Code | undefined {
  return items.length === 0 ? undefined : js`[${joined(items)}]`;
}
