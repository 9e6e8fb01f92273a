import { own } from "../inputs.js";
import { isKeyed, isSameJson } from "./json.js";

/** What turns a state back into the one before it. A path is keys with dots between. */
export interface Patch {
  /** The earlier value at each path that changed. */
  readonly was: Readonly<Record<string, unknown>>;
  /** The paths that had no value before. */
  readonly added?: readonly string[];
}

export function patchBetween(before: object, after: object): Patch {
  const was: [string, unknown][] = [];
  const added: string[] = [];
  const compare = (old: unknown, now: unknown, prefix: string): void => {
    if (!isKeyed(old) || !isKeyed(now)) return;
    for (const key of Object.keys(now)) if (!Object.hasOwn(old, key)) added.push(prefix + key);
    for (const key of Object.keys(old)) {
      const [earlier, later] = [old[key], own(now, key)];
      if (earlier === later) continue;
      if (isKeyed(earlier) && isKeyed(later)) compare(earlier, later, `${prefix}${key}.`);
      else if (!isSameJson(earlier, later)) was.push([prefix + key, earlier]);
    }
  };
  compare(before, after, "");
  return { was: Object.fromEntries(was), ...(added.length > 0 && { added }) };
}

/** The earlier state. It shares with the later one whatever did not change. */
export function patched(state: unknown, { was, added = [] }: Patch): unknown {
  const changes = [...Object.entries(was), ...added.map((path) => [path, undefined] as const)];
  return changes.reduce((held, [path, value]) => replaced(held, path.split("."), value), state);
}

function replaced(held: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const holder = isKeyed(held) ? held : {};
  const inner = replaced(own(holder, key), rest, value);
  if (inner !== undefined) return { ...holder, [key]: inner };
  const { [key]: _, ...others } = holder;
  return others;
}
