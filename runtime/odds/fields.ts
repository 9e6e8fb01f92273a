import { draw, survive } from "./chances.js";
import type { Chances } from "./tally.js";

/** The keys of a result that a caller will read, with spaces between; undefined for all. */
export type Wanted = string | undefined;

export function isWanted(wanted: Wanted, key: string): boolean {
  return wanted === undefined || ` ${wanted} `.includes(` ${key} `);
}

/** A field that rolls. One that no one will read is not drawn, unless it might fail. */
export function drawField<T>(
  wanted: Wanted,
  key: string,
  mayFail: boolean,
  chances: () => Chances<T>,
): T {
  if (isWanted(wanted, key)) return draw(chances());
  if (mayFail) survive(chances());
  return null as T;
}

/** Only the wanted fields of a result, so that results which differ in no other way merge. */
export function selected<T extends object>(wanted: Wanted, result: T): T {
  if (wanted === undefined) return result;
  const part: Partial<T> = {};
  for (const key of wanted.split(" ") as (keyof T)[]) part[key] = result[key];
  return part as T;
}
