import { checkedFace, type Dice } from "./dice.js";
import { ruleError } from "./errors.js";
import { MOST_EXPLOSIONS } from "./limits.js";

/** One die. Each kind has this shape, so that any of them can be summed, kept or listed. */
export type Die = (dice: Dice, sides: number) => number;

export function rollDie(dice: Dice, sides: number): number {
  return checkedFace(dice.roll(sides), sides);
}

/** `dF`: a d3 read as −1, 0 and +1. */
export function fudgeDie(dice: Dice): number {
  return rollDie(dice, 3) - 2;
}

/** `d6!`: each highest face adds another roll. */
export function explodingDie(dice: Dice, sides: number): number {
  for (let explosions = 0; explosions <= MOST_EXPLOSIONS; explosions++) {
    const face = rollDie(dice, sides);
    if (face < sides) return explosions * sides + face;
  }
  throw ruleError(
    "over-limit",
    `A d${sides} went past the limit of ${MOST_EXPLOSIONS} explosions.`,
  );
}

/** The faces that made up an exploding die's total: 15 on a d6 is 6, 6 and 3. */
export function explodedFaces(total: number, sides: number): number[] {
  return [...Array.from({ length: Math.floor(total / sides) }, () => sides), total % sides];
}

export function rollTotal(dice: Dice, count: number, sides: number, kind: Die = rollDie): number {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += kind(dice, sides);
  return sum;
}

export function rollFaces(dice: Dice, count: number, sides: number, kind: Die = rollDie): number[] {
  const rolled = [];
  for (let i = 0; i < count; i++) rolled.push(kind(dice, sides));
  return rolled;
}

/** Every face of exploding dice, each explosion as a face of its own. */
export function rollExplodingFaces(dice: Dice, count: number, sides: number): number[] {
  return rollFaces(dice, count, sides, explodingDie).flatMap((sum) => explodedFaces(sum, sides));
}

export type End = "highest" | "lowest";

/** The `keep` highest or lowest, in the order rolled. */
export function keptFaces(rolled: readonly number[], end: End, keep: number): number[] {
  const sign = end === "highest" ? 1 : -1;
  const bestFirst = [...rolled.keys()].sort((a, b) => sign * (rolled[b]! - rolled[a]!));
  const chosen = new Set(bestFirst.slice(0, keep));
  return rolled.filter((_, index) => chosen.has(index));
}

export function rollKeptFaces(
  dice: Dice,
  count: number,
  sides: number,
  end: End,
  keep: number,
  kind: Die = rollDie,
): number[] {
  return keptFaces(rollFaces(dice, count, sides, kind), end, keep);
}

export function rollKept(
  dice: Dice,
  count: number,
  sides: number,
  end: End,
  keep: number,
  kind: Die = rollDie,
): number {
  if (keep >= count) return rollTotal(dice, count, sides, kind);
  if (keep !== 1 && keep !== count - 1) {
    return rollKeptFaces(dice, count, sides, end, keep, kind).reduce((sum, face) => sum + face, 0);
  }
  // Keeping one and dropping one, the usual cases, need only the sum and the face at one end.
  const sign = (keep === 1) === (end === "highest") ? 1 : -1;
  let sum = kind(dice, sides);
  let most = sign * sum;
  for (let i = 1; i < count; i++) {
    const face = kind(dice, sides);
    sum += face;
    // This is Math.max, without a branch that the processor would guess wrong half the time.
    const lead = most - sign * face;
    most -= lead & (lead >> 31);
  }
  return keep === 1 ? sign * most + 0 : sum - sign * most;
}
