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
  /** What its total is multiplied by: 1 or −1, or a power of ten for a digit of a d66. */
  readonly factor: number;
  readonly count: number;
  readonly sides: number;
  readonly kind: Die;
  readonly end: End;
  readonly keep: number;
}

/** One term of dice as it is written. An `Amount` is a count, a number of sides or a number kept. */
export interface WrittenDice<Amount> {
  readonly count: Amount;
  /** Absent for `dF`. */
  readonly sides?: Amount;
  readonly explodes: boolean;
  readonly keep?: { readonly end: End; readonly count: Amount };
  /** 2 for `d66` and 3 for `d666`, which roll a d6 for each digit. */
  readonly digits?: number;
}

const DICE = /^(\d+|\(\d+\))?d(\d+|\(\d+\)|%|f)(!?)(?:k([hl])(\d+|\(\d+\))?)?$/i;

/**
 * The grammar of a term, for formulas and for values alike. `amount` reads each number. A formula
 * can hold any expression in brackets, so its parser puts a number there that stands for it.
 */
export function readDice<Amount>(
  text: string,
  amount: (value: number, bracketed: boolean) => Amount,
): WrittenDice<Amount> | undefined {
  const [, count = "1", sides, bang, end, kept = "1"] = DICE.exec(text.toLowerCase()) ?? [];
  if (sides === undefined) return undefined;
  const read = (part: string): Amount =>
    amount(Number(part.replaceAll(/\D/g, "")), part.startsWith("("));
  return {
    count: read(count),
    sides: sides === "f" ? undefined : read(sides === "%" ? "100" : sides),
    explodes: bang === "!",
    keep: end ? { end: end === "h" ? "highest" : "lowest", count: read(kept) } : undefined,
    digits: sides === "66" || sides === "666" ? sides.length : undefined,
  };
}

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
  for (const part of text.split(/(?=[+-])/)) {
    const sign = part.startsWith("-") ? -1 : 1;
    const written = part.replaceAll(/^[+-]? *| +$/g, "");
    const dice = readDice(written, (value) => value);
    const found = dice && termsOf(dice, sign);
    if (found) terms.push(...found);
    else if (/^\d+$/.test(written)) bonus += sign * Number(written);
    else return undefined;
    if (Math.abs(bonus) > LARGEST_NUMBER) return undefined;
  }
  const rolled = terms.reduce((sum, { count }) => sum + count, 0);
  return rolled > MOST_DICE ? undefined : { terms, bonus };
}

/** Undefined for dice that cannot be rolled. */
function termsOf(
  { count, sides, explodes, keep, digits }: WrittenDice<number>,
  sign: number,
): NotationTerm[] | undefined {
  if (digits !== undefined) {
    if (count !== 1 || explodes || keep) return undefined;
    return Array.from({ length: digits }, (_, place) => ({
      factor: sign * 10 ** (digits - 1 - place),
      count,
      sides: 6,
      kind: rollDie,
      keep: 1,
      end: "highest",
    }));
  }
  if (sides === undefined ? explodes : sides > MOST_SIDES || sides < (explodes ? 2 : 1))
    return undefined;
  return [
    {
      factor: sign,
      count,
      sides: sides ?? 3,
      kind: sides === undefined ? fudgeDie : explodes ? explodingDie : rollDie,
      keep: Math.min(keep?.count ?? count, count),
      end: keep?.end ?? "highest",
    },
  ];
}

export function isNotation(value: unknown): boolean {
  return typeof value === "string" && parseNotation(value) !== undefined;
}

/** The parts of a value of type `dice`, which has been checked on its way in. */
export function notationOf(text: string): Notation {
  const notation = parseNotation(text);
  if (notation === undefined) throw new TypeError(`Not dice: ${text}`);
  return notation;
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
  for (const { count } of notationOf(text).terms) spend(count, rule);
  return text;
}

/** Rolls dice that arrive as a value. */
export function rollNotation(dice: Dice, text: string): number {
  const { terms, bonus } = notationOf(text);
  let sum = bonus;
  for (const { factor, count, sides, end, keep, kind } of terms) {
    sum += factor * rollKept(dice, count, sides, end, keep, kind);
  }
  return sum;
}
