import type { Band } from "./bands.js";
import { dieRulesOf, isCustom, keepingOf, readDice, wantsBand } from "./dice-term.js";
import type { WrittenDice } from "./dice-term.js";
import type { Dice } from "./dice.js";
import { dieBounds, facesWithin, flawOf } from "./faces.js";
import { notDice, type Holder } from "./inputs.js";
import { LARGEST_NUMBER, MOST_DICE, MOST_SIDES } from "./limits.js";
import { customDie, explodingDie, fudgeDie, keptCount, rollDie, rollKept } from "./roll.js";
import type { Die } from "./roll.js";
import { spend } from "./work.js";

/** What any part of a value of type `dice` can come to, and the most dice that it takes. */
interface Extent extends Band {
  readonly work: number;
}

/** A value of type `dice`, such as "2d6*10+3", taken apart: a sum of products, and a number. */
export interface Notation extends Extent {
  readonly terms: readonly Product[];
  readonly bonus: number;
}

export interface Product {
  /** Its sign, times any plain numbers in it. */
  readonly factor: number;
  readonly parts: readonly (Notation | NotationDice)[];
  /** As it was written, with its sign. */
  readonly text: string;
}

export interface NotationDice extends WrittenDice<Notation>, Extent {
  readonly die: Die;
}

const LONGEST_NOTATION = 200;
const MOST_REMEMBERED = 1000;
const remembered = /* @__PURE__ */ new Map<string, Notation | undefined>();

/** Undefined where the text is not dice, or is past a limit. */
export function parseNotation(text: string): Notation | undefined {
  const known = remembered.get(text);
  if (known !== undefined || text.length > LONGEST_NOTATION) return known;
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(text, parseSum(text));
  return remembered.get(text);
}

/** Cuts text before each of `marks` that stands outside all brackets. */
function cutBefore(text: string, marks: string): string[] {
  const pieces = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const mark = text.charAt(at);
    if (depth === 0 && at > 0 && marks.includes(mark)) pieces.push(text.slice(start, (start = at)));
    depth += mark === "(" ? 1 : mark === ")" ? -1 : 0;
  }
  return [...pieces, text.slice(start)];
}

function plainNumber(bonus: number): Notation {
  return { terms: [], bonus, low: bonus, high: bonus, work: 0 };
}

function parseSum(whole: string): Notation | undefined {
  const terms: Product[] = [];
  let [bonus, low, high, work] = [0, 0, 0, 0];
  for (const text of cutBefore(whole, "+-")) {
    let factor = text.startsWith("-") ? -1 : 1;
    let ends = [factor];
    const parts = [];
    for (const written of cutBefore(`*${text.replace(/^[+-]/, "")}`, "*")) {
      const part = parsePart(written.replaceAll(/^\* *| +$/g, ""));
      if (part === undefined) return undefined;
      if ("terms" in part && part.terms.length === 0) factor *= part.bonus;
      else parts.push(part);
      const products = ends.flatMap((end) => [end * part.low, end * part.high]);
      ends = [Math.min(...products), Math.max(...products)];
      work += part.work;
      if (Math.abs(factor) > LARGEST_NUMBER || !ends.every(isWithinLimit)) return undefined;
    }
    if (parts.length === 0) bonus += factor;
    else terms.push({ factor, parts, text });
    [low, high] = [low + Math.min(...ends), high + Math.max(...ends)];
    if (Math.abs(bonus) > LARGEST_NUMBER || ![low, high].every(isWithinLimit)) return undefined;
  }
  return work > MOST_DICE ? undefined : { terms, bonus, low, high, work };
}

function isWithinLimit(total: number): boolean {
  return Math.abs(total) <= 2 * LARGEST_NUMBER;
}

/** A number, a sum in brackets, or a term of dice. */
function parsePart(written: string): Notation | NotationDice | undefined {
  if (/^\d+$/.test(written)) return plainNumber(Number(written));
  const inner: Notation[] = [];
  let text = "";
  for (const piece of cutBefore(written, "(")) {
    if (!piece.startsWith("(") || wantsBand(text)) text += piece;
    else {
      const end = piece.lastIndexOf(")");
      const sum = end < 0 ? undefined : parseSum(piece.slice(1, end).trim());
      if (sum === undefined) return undefined;
      text += `(${inner.push(sum) - 1}${piece.slice(end)}`;
    }
  }
  if (text === "(0)") return inner[0];
  const dice = readDice(text, (value, stands) => (stands && inner[value]) || plainNumber(value));
  return dice && measured(dice);
}

/** Undefined for dice that cannot be rolled. */
function measured(dice: WrittenDice<Notation>): NotationDice | undefined {
  const { count, sides, keep, explodes, rerolls, explodesOn, digits } = dice;
  if (count.low < 0 || (keep && keep.count.low < 0)) return undefined;
  if (sides === undefined ? explodes || rerolls : sides.low < 1 || sides.high > MOST_SIDES)
    return undefined;
  if (sides && (flawOf(sides.low, dice) ?? flawOf(sides.high, dice))) return undefined;
  if ([rerolls, explodesOn].some((band) => band && !facesWithin(band, sides?.high ?? 0, digits)))
    return undefined;
  const kept = (rolled: number, amounts: readonly number[]): number[] =>
    keep ? amounts.map((amount) => keptCount(rolled, keepingOf(keep), amount)) : [rolled];
  const amounts = keep ? [keep.count.low, keep.count.high] : [];
  const fewest = Math.min(...kept(count.low, amounts));
  const most = Math.max(...kept(count.high, amounts));
  const simple = sides === undefined ? fudgeDie : explodes ? explodingDie : rollDie;
  return {
    ...dice,
    die: isCustom(dice) ? customDie(dieRulesOf(dice)) : simple,
    low: sides ? fewest * dieBounds(sides.low, dice).low : -most,
    high: sides ? most * dieBounds(sides.high, dice).high : most,
    work: count.high + count.work + (sides?.work ?? 0) + (keep?.count.work ?? 0),
  };
}

export function isNotation(value: unknown): boolean {
  return typeof value === "string" && parseNotation(value) !== undefined;
}

export function checkNotation(value: unknown, holder: Holder, key: string): void {
  if (!isNotation(value)) throw notDice(value, holder, key);
}

/** The parts of a value of type `dice`, which has been checked on its way in. */
export function notationOf(text: string): Notation {
  const notation = parseNotation(text);
  if (notation === undefined) throw new TypeError(`Not dice: ${text}`);
  return notation;
}

/** Text that is equal for the same dice, such as `d6` and `1d6`. */
function spelling({ terms, bonus }: Notation): string {
  const ofPart = (part: Notation | NotationDice): unknown => {
    if ("terms" in part) return spelling(part);
    const { count, sides, keep } = part;
    const keepsAll = keep && (keep.drops ? keep.count.high === 0 : keep.count.low >= count.high);
    const kept = keep && !keepsAll ? [keepingOf(keep), spelling(keep.count)] : [];
    return [spelling(count), sides && spelling(sides), JSON.stringify(dieRulesOf(part)), kept];
  };
  return `(${terms.map(({ factor, parts }) => [factor, parts.map(ofPart)]).join(";")};${bonus})`;
}

export function isSameDice(a: string, b: string): boolean {
  const [first, second] = [parseNotation(a), parseNotation(b)];
  return first !== undefined && second !== undefined && spelling(first) === spelling(second);
}

/** Pays for the dice that `text` may roll, and hands it back. */
export function payForNotation(text: string, rule: string): string {
  spend(notationOf(text).work, rule);
  return text;
}

/** Rolls dice that arrive as a value. */
export function rollNotation(dice: Dice, text: string): number {
  return rollSum(dice, notationOf(text));
}

function rollSum(dice: Dice, { terms, bonus }: Notation): number {
  let sum = bonus;
  for (const { factor, parts } of terms) {
    let product = factor;
    for (const part of parts)
      product *= "terms" in part ? rollSum(dice, part) : rollTerm(dice, part);
    sum += product;
  }
  return sum;
}

function rollTerm(dice: Dice, term: NotationDice): number {
  const { keep, die } = term;
  const count = rollSum(dice, term.count);
  const sides = term.sides ? rollSum(dice, term.sides) : 3;
  return keep
    ? rollKept(dice, count, sides, keepingOf(keep), rollSum(dice, keep.count), die)
    : rollKept(dice, count, sides, "highest", count, die);
}
