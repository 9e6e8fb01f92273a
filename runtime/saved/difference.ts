import { isObject, own } from "../inputs.js";
import type { Fields, Value } from "../value.js";

/** Says where two values first differ. `input` is what went in at this place, so a new field that only hands it back is no change. */
export function firstDifference(
  was: Value | undefined,
  now: Value | undefined,
  input: Value | undefined,
  path: string,
): string | undefined {
  const bothLists = Array.isArray(was) && Array.isArray(now) && was.length === now.length;
  if (bothLists || (isObject(was) && isObject(now))) {
    const [before, after, given]: [Fields, Fields, Fields] = [
      Object(was),
      Object(now),
      Object(input),
    ];
    for (const key of new Set([...Object.keys(after), ...Object.keys(before)])) {
      const inner = `${path}.${key.slice(0, 80)}`;
      const found = firstDifference(own(before, key), own(after, key), own(given, key), inner);
      if (found !== undefined) return found;
    }
    return undefined;
  }
  const saysNothing = input === undefined ? !now : JSON.stringify(now) === JSON.stringify(input);
  if (was === now || (was === undefined && saysNothing)) return undefined;
  return `${path} was ${shown(was)}, and is now ${shown(now)}.`;
}

function shown(value: Value | undefined): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isObject(value)) return "an object";
  return value === undefined ? "absent" : JSON.stringify(value).slice(0, 80);
}
