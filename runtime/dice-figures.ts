import { keepingOf } from "./dice-term.js";
import { ruleError } from "./errors.js";
import { levelsOf, throwsOf } from "./faces.js";
import { MOST_WORK } from "./limits.js";
import { notationOf, type Notation, type NotationDice } from "./notation.js";
import { keptCount, keptEnd } from "./roll.js";
import { countTurns, tooMuchWork } from "./work.js";

// The built-in functions of a value of type `dice`. None of them rolls it.

function amountsOf({ count, sides, keep }: NotationDice): Notation[] {
  return [count, sides, keep?.count].filter((amount) => amount !== undefined);
}

/** The least and the most that it can give, with no limit to explosions. */
function endsOf({ terms, bonus }: Notation): { low: number; high: number } {
  let [low, high] = [bonus, bonus];
  for (const { factor, parts } of terms) {
    const ends = parts.reduce(
      (sofar, part) => {
        const own = "terms" in part ? endsOf(part) : termEnds(part);
        return sofar.flatMap((end) => [end * own.low || 0, end * own.high || 0]);
      },
      [factor],
    );
    [low, high] = [low + Math.min(...ends), high + Math.max(...ends)];
  }
  return { low, high };
}

function termEnds(term: NotationDice): { low: number; high: number } {
  const isEndless = term.explodes || amountsOf(term).some((each) => endsOf(each).high === Infinity);
  return isEndless && term.high > 0 ? { low: term.low, high: Infinity } : term;
}

function bounded(end: number, word: string, text: string, rule: string): number {
  if (Number.isFinite(end)) return end;
  throw ruleError(
    "bad-dice",
    `${rule} asked for the ${word} of ${text}, but it explodes without end.`,
  );
}

export function leastOf(text: string, rule: string): number {
  return bounded(endsOf(notationOf(text)).low, "min", text, rule);
}

export function mostOf(text: string, rule: string): number {
  return bounded(endsOf(notationOf(text)).high, "max", text, rule);
}

/** The dice with no number added: `2d6` of `2d6+3`. */
export function diceOf(text: string): string {
  const terms = notationOf(text).terms.map((term) => term.text.replaceAll(/ *([+*-]) */g, "$1"));
  return terms.join("").trim().replace(/^\+/, "") || "0";
}

export function bonusOf(text: string): number {
  return notationOf(text).bonus;
}

const means = /* @__PURE__ */ new WeakMap<Notation, number>();

export function meanOf(text: string, rule: string): number {
  const ofSum = ({ terms, bonus }: Notation): number =>
    terms.reduce(
      (sum, { factor, parts }) =>
        sum +
        parts.reduce((all, part) => all * ("terms" in part ? ofSum(part) : ofTerm(part)), factor),
      bonus,
    );
  const ofTerm = (term: NotationDice): number => {
    const { count, sides, keep, die } = term;
    const isPlain = !term.explodes && die.rules === undefined;
    if (isPlain && !keep) return sides ? (ofSum(count) * (ofSum(sides) + 1)) / 2 : 0;
    if (amountsOf(term).some(({ terms }, place) => terms.length > 0 && (place > 0 || keep)))
      throw ruleError(
        "bad-dice",
        `${rule} asked for the mean of ${text}, which only odds can give.`,
      );
    return keep ? keptMean(term, rule) : ofSum(count) * dieMean(term);
  };
  const notation = notationOf(text);
  const mean = means.get(notation) ?? ofSum(notation);
  means.set(notation, mean);
  return mean;
}

/** Each throw adds its mean, and is the last with the chance that it does not explode. */
function dieMean(term: NotationDice): number {
  const { throws } = throwsOf(term.sides?.bonus ?? 3, term);
  let [sum, resting] = [0, 0];
  for (const { face, ways, explodes } of throws) {
    sum += face * ways;
    if (!explodes) resting += ways;
  }
  return sum / resting;
}

/** The chance of each total of one die, by total. */
function totalsOf(term: NotationDice, rule: string): number[] {
  const { throws, total } = throwsOf(term.sides?.bonus ?? 3, term);
  const explosive = throws.reduce((sum, { ways, explodes }) => sum + (explodes ? ways : 0), 0);
  const chances: number[] = [];
  let running = new Map([[0, 1]]);
  for (let level = levelsOf(term.count.bonus * 1e6, explosive / total); level > 0; level--) {
    if (running.size * throws.length * level > MOST_WORK) throw tooMuchWork(rule);
    const next = new Map<number, number>();
    for (const [sum, chance] of running) {
      for (const { face, ways, explodes } of throws) {
        const share = (chance * ways) / total;
        if (explodes) next.set(sum + face, (next.get(sum + face) ?? 0) + share);
        else chances[sum + face] = (chances[sum + face] ?? 0) + share;
      }
    }
    running = next;
  }
  return chances;
}

/** A total is the sum, over each value, of how many kept dice reach that value. */
function keptMean(term: NotationDice, rule: string): number {
  const count = term.count.bonus;
  const keeping = term.keep ? keepingOf(term.keep) : "highest";
  const kept = keptCount(count, keeping, term.keep?.count.bonus ?? count);
  const passedOver = keptEnd(keeping) === "highest" ? 0 : count - kept;
  const chances = totalsOf(term, rule);
  if (chances.length * count > MOST_WORK) throw tooMuchWork(rule);
  countTurns(chances.length * count);
  let mean = term.sides ? 0 : -2 * kept;
  for (let value = chances.length - 1, reach = 0; value > 0; value--) {
    reach += chances[value] ?? 0;
    if (reach > 1 - 1e-15) mean += kept;
    // The binomial terms are kept as logarithms, since the first of many dice would underflow.
    else {
      for (let n = 1, log = count * Math.log1p(-reach); n <= count; n++) {
        log += Math.log(((count - n + 1) * reach) / (n * (1 - reach)));
        mean += Math.exp(log) * Math.min(kept, Math.max(0, n - passedOver));
      }
    }
  }
  return mean;
}
