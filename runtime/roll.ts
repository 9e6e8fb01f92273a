import { isInBand, type Band } from "./bands.js";
import { checkedFace, type Dice } from "./dice.js";
import { ruleError } from "./errors.js";
import { MOST_EXPLOSIONS, MOST_REROLLS } from "./limits.js";

/** What a die does beyond showing one face. */
export interface DieRules {
  /** 2 for `d66` and 3 for `d666`, which roll a d6 for each digit. */
  readonly digits?: number;
  /** The faces that are rolled again: once, or with `rerollsAgain` until they are gone. */
  readonly rerolls?: Band;
  readonly rerollsAgain?: boolean;
  /** It explodes on the faces of `explodesOn`, or else on its highest. */
  readonly explodes?: boolean;
  readonly explodesOn?: Band;
}

/** One die. Each kind has this shape, so that any of them can be summed, kept or listed. */
export interface Die {
  (dice: Dice, sides: number): number;
  /** Set on a `customDie`. */
  readonly rules?: DieRules;
}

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
  throw pastLimit(sides, `${MOST_EXPLOSIONS} explosions`);
}

function pastLimit(sides: number, limit: string): Error {
  return ruleError("over-limit", `A d${sides} went past the limit of ${limit}.`);
}

/** A die with rerolls, digits or a band of explosions. */
export function customDie(rules: DieRules): Die {
  const die = (dice: Dice, sides: number): number =>
    throwsFor(dice, sides, rules).reduce((sum, face) => sum + face);
  return Object.assign(die, { rules });
}

export function rulesOf(kind: Die): DieRules {
  return kind.rules ?? { explodes: kind === explodingDie };
}

export function explodingFaces(sides: number, rules: DieRules): Band | undefined {
  return rules.explodes ? (rules.explodesOn ?? { low: sides, high: sides }) : undefined;
}

/** The faces that stand for one die: the first, and one for each explosion. */
function throwsFor(dice: Dice, sides: number, rules: DieRules): number[] {
  const explosive = explodingFaces(sides, rules);
  const faces = [];
  while (faces.length <= MOST_EXPLOSIONS) {
    const face = standingFace(dice, sides, rules);
    faces.push(face);
    if (!isInBand(face, explosive)) return faces;
  }
  throw pastLimit(sides, `${MOST_EXPLOSIONS} explosions`);
}

function standingFace(dice: Dice, sides: number, rules: DieRules): number {
  const { digits, rerolls, rerollsAgain } = rules;
  for (let again = 0; again <= MOST_REROLLS; again++) {
    let face = rollDie(dice, digits ? 6 : sides);
    for (let place = 1; place < (digits ?? 1); place++) face = face * 10 + rollDie(dice, 6);
    if (!isInBand(face, rerolls) || (again > 0 && !rerollsAgain)) return face;
  }
  throw pastLimit(sides, `${MOST_REROLLS.toLocaleString("en")} rerolls`);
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
export function rollExplodingFaces(
  dice: Dice,
  count: number,
  sides: number,
  kind: Die = explodingDie,
): number[] {
  const rules = rulesOf(kind);
  const rolled = [];
  for (let i = 0; i < count; i++) rolled.push(...throwsFor(dice, sides, rules));
  return rolled;
}

export type End = "highest" | "lowest";

/** Which dice of a term count. It goes with a number: "all but lowest", 1. */
export type Keeping = End | `all but ${End}`;

export function keptEnd(keeping: Keeping): End {
  return keeping === "highest" || keeping === "all but lowest" ? "highest" : "lowest";
}

export function keptCount(count: number, keeping: Keeping, amount: number): number {
  const named = amount < count ? amount : count;
  return keeping === "highest" || keeping === "lowest" ? named : count - named;
}

/** The faces that are kept, in the order rolled. */
export function keptFaces(rolled: readonly number[], keeping: Keeping, amount: number): number[] {
  const sign = keptEnd(keeping) === "highest" ? 1 : -1;
  const bestFirst = [...rolled.entries()].sort(([, a], [, b]) => sign * (b - a));
  const best = bestFirst.slice(0, keptCount(rolled.length, keeping, amount));
  const chosen = new Set(best.map(([index]) => index));
  return rolled.filter((_, index) => chosen.has(index));
}

export function rollKeptFaces(
  dice: Dice,
  count: number,
  sides: number,
  keeping: Keeping,
  amount: number,
  kind: Die = rollDie,
): number[] {
  return keptFaces(rollFaces(dice, count, sides, kind), keeping, amount);
}

export function rollKept(
  dice: Dice,
  count: number,
  sides: number,
  keeping: Keeping,
  amount: number,
  kind: Die = rollDie,
): number {
  const end = keptEnd(keeping);
  const keep = keptCount(count, keeping, amount);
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
