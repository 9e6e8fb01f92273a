import type { Dice } from "./dice.js";
import { LARGEST_NUMBER, MOST_DICE, MOST_SIDES } from "./limits.js";
import { rollDie, explodingDie, fudgeDie, rollKept, type Die, type End } from "./roll.js";
import { spend } from "./work.js";

/** A value of type `dice`, such as "2d6+3", taken apart. */
export interface Notation {
  readonly terms: readonly NotationTerm[];
  readonly bonus: number;
}

export interface NotationTerm {
  readonly sign: number;
  readonly count: number;
  readonly sides: number;
  readonly kind: Die;
  readonly end: End;
  readonly keep: number;
}

const TERM = /([+-]|^) *(?:(\d*)d(\d+|%|f)(!?)(?:k([hl])(\d*))?|(\d+)) */giy;
const LONGEST_NOTATION = 200;
const MOST_REMEMBERED = 1000;
const remembered = /* @__PURE__ */ new Map<string, Notation | undefined>();

/** Undefined where the text is not dice, or is past a limit. */
export function parseNotation(text: string): Notation | undefined {
  const known = remembered.get(text);
  if (known !== undefined || text.length > LONGEST_NOTATION) return known;
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(text, parse(text));
  return remembered.get(text);
}

function parse(text: string): Notation | undefined {
  const terms: NotationTerm[] = [];
  let bonus = 0;
  let length = 0;
  let dice = 0;
  for (const [whole, mark, countText, shape = "", bang, end, keepText, flat] of text.matchAll(
    TERM,
  )) {
    length += whole.length;
    const sign = mark === "-" ? -1 : 1;
    if (flat !== undefined) {
      bonus += sign * Number(flat);
      if (Math.abs(bonus) > LARGEST_NUMBER) return undefined;
      continue;
    }
    const fudge = shape.toLowerCase() === "f";
    const count = Number(countText || 1);
    const sides = fudge ? 3 : shape === "%" ? 100 : Number(shape);
    dice += count;
    if (dice > MOST_DICE || sides > MOST_SIDES || sides < (bang ? 2 : 1) || (bang && fudge))
      return undefined;
    const kind = fudge ? fudgeDie : bang ? explodingDie : rollDie;
    const keep = end === undefined ? count : Math.min(Number(keepText || 1), count);
    terms.push({
      sign,
      count,
      sides,
      kind,
      keep,
      end: end?.toLowerCase() === "l" ? "lowest" : "highest",
    });
  }
  return length > 0 && length === text.length ? { terms, bonus } : undefined;
}

export function isNotation(value: unknown): boolean {
  return typeof value === "string" && parseNotation(value) !== undefined;
}

/** Whether two texts are the same dice, as `d6` and `1d6` are. */
export function isSameDice(a: string, b: string): boolean {
  const [first, second] = [a, b].map((text) =>
    JSON.stringify(parseNotation(text), (_, part: unknown) =>
      part === explodingDie ? "!" : part === fudgeDie ? "F" : part,
    ),
  );
  return first !== undefined && first === second;
}

/** Pays for the dice that `text` will roll, and hands it back. */
export function payForNotation(text: string, rule: string): string {
  for (const { count } of parseNotation(text)!.terms) spend(count, rule);
  return text;
}

/** Rolls dice that arrive as a value. The text has been checked on its way in. */
export function rollNotation(dice: Dice, text: string): number {
  const { terms, bonus } = parseNotation(text)!;
  let sum = bonus;
  for (const { sign, count, sides, end, keep, kind } of terms) {
    sum += sign * rollKept(dice, count, sides, end, keep, kind);
  }
  return sum;
}
