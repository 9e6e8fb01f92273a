import { isInBand, type Band } from "./bands.js";
import { ruleError } from "./errors.js";
import { MOST_EXPLOSIONS } from "./limits.js";
import { explodingFaces, type DieRules } from "./roll.js";

// What a die can show, worked out from its rules with nothing rolled.

/** Explosions are followed until what is left of a term's chance is below this. */
export const SMALLEST_CHANCE = 1e-12;

/** Every face, rising: 1 to 6 for a d6, and 11 to 66 with gaps for a d66. */
function facesOf(sides: number, digits: number | undefined): number[] {
  const all = Array.from({ length: sides }, (_, index) => index + 1);
  return digits ? all.filter((face) => `${face}`.match(/[1-6]/g)?.length === digits) : all;
}

export interface Throw {
  readonly face: number;
  readonly ways: number;
  readonly explodes: boolean;
}

/** The faces that can stand once any reroll is done, each with the ways in which it comes up. */
export function throwsOf(sides: number, rules: DieRules): { throws: Throw[]; total: number } {
  const { digits, rerolls, rerollsAgain } = rules;
  const faces = facesOf(sides, digits);
  const lost = rerollsAgain ? 0 : faces.filter((face) => isInBand(face, rerolls)).length;
  const explosive = explodingFaces(sides, rules);
  const throws = [];
  let total = 0;
  for (const face of faces) {
    const ways = lost + (isInBand(face, rerolls) ? 0 : lost > 0 ? faces.length : 1);
    if (ways > 0) throws.push({ face, ways, explodes: isInBand(face, explosive) });
    total += ways;
  }
  return { throws, total };
}

/** How many throws of one die in a term of `count` are followed, where `chance` of them explode. */
export function levelsOf(count: number, chance: number): number {
  if (chance === 0) return 1;
  const levels = Math.floor(Math.log(count / SMALLEST_CHANCE) / -Math.log(chance)) + 1;
  return Math.min(levels, MOST_EXPLOSIONS + 1);
}

/** How many of a die's faces lie in a band. */
export function facesWithin(band: Band | undefined, sides: number, digits?: number): number {
  if (band === undefined) return 0;
  if (digits) return facesOf(sides, digits).filter((face) => isInBand(face, band)).length;
  return Math.max(0, Math.min(band.high, sides) - band.low + 1);
}

/** Why a die would not come to rest, if it would not. */
export function flawOf(sides: number, rules: DieRules): string | undefined {
  const count = (band: Band | undefined): number => facesWithin(band, sides, rules.digits);
  const gone = rules.rerollsAgain ? rules.rerolls : undefined;
  const all = count({ low: 1, high: sides });
  const left = all - count(gone);
  if (left === 0) return `a d${sides} would be rerolled for ever`;
  if (left * 100 < all) return `a d${sides} must keep at least 1 face in 100`;
  const band = explodingFaces(sides, rules);
  const both = band &&
    gone && { low: Math.max(band.low, gone.low), high: Math.min(band.high, gone.high) };
  return count(band) - count(both) === left ? `a d${sides} would explode for ever` : undefined;
}

/** A guard on the sides of a die with rerolls or a band of explosions. */
export function restingSides(sides: number, rules: DieRules, rule: string): number {
  const flaw = flawOf(sides, rules);
  if (flaw === undefined) return sides;
  throw ruleError("bad-dice", `${rule} asked for dice that cannot be rolled: ${flaw}.`);
}

/** The least and the most that one die can give. An explosion goes as far as the limit lets it. */
export function dieBounds(sides: number, rules: DieRules): Band {
  if (!rules.digits && !rules.rerollsAgain && !rules.explodesOn)
    return { low: 1, high: sides * (rules.explodes ? MOST_EXPLOSIONS + 1 : 1) };
  let [low, high, explosion] = [Infinity, 0, 0];
  for (const { face, explodes } of throwsOf(sides, rules).throws) {
    if (explodes) explosion = face;
    else [low, high] = [Math.min(low, face), face];
  }
  return { low, high: high + explosion * MOST_EXPLOSIONS };
}
