import { endsIn, type Band } from "./bands.js";
import { MOST_SIDES } from "./limits.js";
import type { DieRules, End, Keeping } from "./roll.js";

/** One term of dice as it is written. An `Amount` is a count, a number of sides or a number kept. */
export interface WrittenDice<Amount> extends DieRules {
  readonly count: Amount;
  /** Absent for `dF`. */
  readonly sides?: Amount;
  /** With `drops`, that many go from that end, and the rest are kept. */
  readonly keep?: { readonly end: End; readonly count: Amount; readonly drops?: boolean };
}

const AMOUNT = String.raw`\d+|\(\d+\)`;
const BAND = String.raw`\([^()]*\)`;
const EXPLODE = `!(?:${BAND})?`;
const DICE = /* @__PURE__ */ new RegExp(
  `^(${AMOUNT})?d(${AMOUNT}|%|f)(${EXPLODE})?(?:r([or])(\\d+|${BAND})(${EXPLODE})?)?(?:([kd])([hl])(${AMOUNT})?)?$`,
);

/**
 * The grammar of a term, for formulas and for values alike. `amount` reads each number. Brackets
 * can hold any expression, so a caller puts a number there that stands for it.
 */
export function readDice<Amount>(
  text: string,
  amount: (value: number, bracketed: boolean) => Amount,
): WrittenDice<Amount> | undefined {
  const [, count = "1", sides, before, again, rerolled, after, verb, end, kept = "1"] =
    DICE.exec(text.toLowerCase()) ?? [];
  const bang = before ?? after;
  const rerolls = rerolled === undefined ? undefined : facesIn(rerolled);
  const explodesOn = bang && bang !== "!" ? facesIn(bang.slice(1)) : undefined;
  if (sides === undefined || (before && after) || rerolls === null || explodesOn === null)
    return undefined;
  const read = (part: string): Amount =>
    amount(Number(part.replaceAll(/\D/g, "")), part.startsWith("("));
  return {
    count: read(count),
    sides: sides === "f" ? undefined : read(sides === "%" ? "100" : sides),
    digits: sides === "66" || sides === "666" ? sides.length : undefined,
    rerolls,
    rerollsAgain: again === "r" || undefined,
    explodes: bang !== undefined,
    explodesOn,
    keep: end
      ? { end: end === "h" ? "highest" : "lowest", count: read(kept), drops: verb === "d" }
      : undefined,
  };
}

/** `1` or `(9+)` as a band of faces. Null where it is not one. */
function facesIn(text: string): Band | null {
  const ends = endsIn(text.replaceAll(/[()]/g, "").trim(), (word) =>
    /^ *\d+ *$/.test(word) ? Number(word) : undefined,
  );
  if (ends === undefined) return null;
  return {
    low: Math.max(1, ends.low + (ends.lowExcluded ? 1 : 0)),
    high: Math.min(MOST_SIDES, ends.high - (ends.highExcluded ? 1 : 0)),
  };
}

/** Whether brackets after this much of a term hold a band of faces, and not an amount. */
export function wantsBand(text: string): boolean {
  return /(!|r[or])$/i.test(text);
}

/** What follows a die's sides to give it these rules: `ro1!(9+)`. */
export function suffixOf({ rerolls, rerollsAgain, explodes, explodesOn }: DieRules): string {
  const band = ({ low, high }: Band): string =>
    low === high ? `(${low})` : high === MOST_SIDES ? `(${low}+)` : `(${low}-${high})`;
  const faces = rerolls && (rerolls.low === rerolls.high ? rerolls.low : band(rerolls));
  const reroll = faces === undefined ? "" : `${rerollsAgain ? "rr" : "ro"}${faces}`;
  return `${reroll}${explodes ? "!" : ""}${explodesOn ? band(explodesOn) : ""}`;
}

/** The rules of a term's die, and nothing else of the term. */
export function dieRulesOf(term: DieRules): DieRules {
  const { digits, rerolls, rerollsAgain, explodes, explodesOn } = term;
  return { digits, rerolls, rerollsAgain, explodes: explodes || undefined, explodesOn };
}

/** Whether its die needs `customDie`. The others have functions of their own. */
export function isCustom({ digits, rerolls, explodesOn }: DieRules): boolean {
  return (digits ?? rerolls ?? explodesOn) !== undefined;
}

export function keepingOf({ end, drops }: { end: End; drops?: boolean }): Keeping {
  return drops ? `all but ${end}` : end;
}
