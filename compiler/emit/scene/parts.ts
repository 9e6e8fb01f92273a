import { joined, js, ts, type Code } from "../code.js";
import { quoted, type Entry } from "../values.js";

export type Parts = Readonly<Record<string, Code | undefined>>;

/** An object literal, less the properties that have nothing to say. `more` are whole properties. */
export function objectOfParts(parts: Parts, ...more: readonly (Code | undefined)[]): Code {
  const properties = Object.entries(parts).map(([key, code]): Code | undefined =>
    code === undefined || code === false ? undefined : { kind: "property", key, code },
  );
  const all = [...properties, ...more].filter(
    (each): each is Code => each !== undefined && each !== false,
  );
  return js`{ ${joined(all)} }`;
}

/** An object literal whose keys are a ruleset's names. TypeScript must not take one for `Object`'s own. */
export function objectByName(entries: readonly Entry[]): Code {
  const properties = entries.map(([key, code]): Code =>
    key in Object.prototype
      ? js`[${quoted(key)}${ts` as string`}]: ${code}`
      : { kind: "property", key, code },
  );
  return objectOfParts({}, ...properties);
}

/** A list, or nothing where it would be empty. */
export function listOfParts(items: readonly Code[]): Code | undefined {
  return items.length === 0 ? undefined : js`[${joined(items)}]`;
}
