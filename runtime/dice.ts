import { badInput, ruleError } from "./errors.js";

/** Where rolls come from. An app may plug in its own. */
export interface Dice {
  /** A whole number from 1 to `sides`. */
  roll(sides: number): number;
}

const SPREAD = 2 ** 30;

/**
 * Dice that give the same faces for the same seed, on every machine and in every release.
 * The generator is Chris Doty-Humphrey's sfc32.
 */
export function seeded(seed: number): Dice {
  if (!Number.isSafeInteger(seed)) throw badInput("seeded", "seed", "a whole number", seed);
  let a = 0;
  let b = seed | 0;
  let c = Math.floor(seed / 2 ** 32) | 0;
  let counter = 1;
  const dice = {
    roll(sides: number): number {
      for (;;) {
        const word = (a + b + counter++) | 0;
        counter |= 0;
        a = b ^ (b >>> 9);
        b = (c + (c << 3)) | 0;
        c = (((c << 21) | (c >>> 11)) + word) | 0;
        const draw = word >>> 2;
        const face = draw % sides;
        // The last, incomplete run of faces would favour the low ones, so it is drawn again.
        if (!(draw - face > SPREAD - sides && sides <= SPREAD)) return face + 1;
      }
    },
  };
  for (let warmUp = 0; warmUp < 12; warmUp++) dice.roll(1);
  return dice;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

const random: Dice = { roll: (sides) => Math.floor(Math.random() * sides) + 1 };

/** The dice that a caller passed, or random ones. */
export function diceFor(rule: string, dice: Dice | undefined): Dice {
  if (dice === undefined) return random;
  if (typeof dice?.roll === "function") return dice;
  throw badInput(rule, "dice", "an object with a roll(sides) method", dice);
}

export interface ScriptedDice extends Dice {
  /** Throws if any face was not used. */
  finish(): void;
}

/** Dice that show the given faces in order. The error for one too few has the `sides` wanted. */
export function scripted(faces: readonly number[]): ScriptedDice {
  if (!Array.isArray(faces)) throw badInput("scripted", "faces", "a list of numbers", faces);
  let used = 0;
  return {
    roll(sides) {
      if (used < faces.length) return checkedFace(faces[used++], sides);
      const message = `Too few dice: a d${sides} is still to be rolled after the ${used} given.`;
      throw Object.assign(ruleError("too-few-dice", message), { sides });
    },
    finish() {
      if (used === faces.length) return;
      const message = `Too many dice: ${faces.length} given, but only ${used} rolled.`;
      throw ruleError("too-many-dice", message);
    },
  };
}

export function checkedFace(face: number, sides: number): number {
  if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
  throw badFace(face, sides);
}

/** Apart from `checkedFace`, which must stay short for V8 to inline a whole rule. */
function badFace(face: number, sides: number): Error {
  return ruleError("bad-face", `A d${sides} cannot show ${face}.`);
}

export interface RolledDie {
  readonly sides: number;
  readonly face: number;
}

/** Dice that note each roll of other dice in `rolled`. */
export function recorded(dice: Dice): Dice & { readonly rolled: RolledDie[] } {
  const rolled: RolledDie[] = [];
  return {
    rolled,
    roll(sides) {
      const face = dice.roll(sides);
      rolled.push({ sides, face });
      return face;
    },
  };
}
