import type { Band } from "../../runtime/bands.js";
import { MOST_SIDES } from "../../runtime/limits.js";
import type { Expression, ExpressionOf } from "../model/expression.js";
import { rolls } from "../model/walk.js";
import { bindingOf, unbracketed, within } from "./brackets.js";
import { definite } from "./nouns.js";
import {
  BINDS,
  figure,
  isMessage,
  message,
  series,
  slotOf,
  substituted,
  type Phrase,
} from "./phrase.js";
import type { Phraser } from "./phraser.js";

/** "4d6 (keep the highest 3)", "(rank + 1) d6". */
export function dicePhrase(phraser: Phraser, term: ExpressionOf<"dice">): Phrase {
  const { count, sides, rerolls, explodes, explodesOn, keep } = term;
  const number = (value: Expression): Phrase => {
    const amount = phraser.known(value);
    if (typeof amount === "number") return figure(amount);
    return message("brackets.round", { inner: unbracketed(phraser.quantity(value)) });
  };
  const die = sides ? message("dice.die", { sides: number(sides) }) : message("dice.fate");
  const remarks: Phrase[] = [];
  if (rerolls) {
    const id = term.rerollsAgain ? "dice.rerollsAll" : "dice.rerolls";
    remarks.push(message(id, { faces: bandPhrase(rerolls) }));
  }
  if (explodes) {
    const top =
      sides && phraser.known(sides) !== undefined ? number(sides) : message("dice.topFace");
    const face = explodesOn ? bandPhrase(explodesOn) : top;
    remarks.push(message(keep ? "dice.compounds" : "dice.explodes", { face }));
  }
  if (keep) {
    const verb = keep.drops ? "dice.drop" : "dice.keep";
    const id = phraser.known(keep.count) === 1 ? (`${verb}One` as const) : verb;
    remarks.push(message(id, { end: keep.end, count: number(keep.count) }));
  }
  const rolled = counted(phraser, count, number(count), die, remarks.length > 0);
  return remarks.length === 0
    ? rolled
    : message("dice.remarks", { dice: rolled, remarks: series(remarks, "semicolon") });
}

/** "1", "1 or 2", "1–3", "9 or more". */
export function bandPhrase({ low, high }: Band): Phrase {
  if (low === high) return figure(low);
  const id = high === MOST_SIDES ? "faces.upwards" : high === low + 1 ? "faces.pair" : "faces.band";
  return message(id, { low: figure(low), high: figure(high) });
}

function counted(
  phraser: Phraser,
  written: Expression,
  count: Phrase,
  die: Phrase,
  hasRemarks: boolean,
): Phrase {
  if (count.kind === "number")
    return count.value === 1 ? die : message("dice.fixed", { count, die });
  if (hasRemarks) return message("dice.variable", { count, die });
  return poolOf(phraser, die, written);
}

/** "a number of d6 equal to the level", "1d6 for every full 10 ft of height, at most 20d6". */
function poolOf(phraser: Phraser, die: Phrase, written: Expression): Phrase {
  const count = within(definite(phraser, phraser.quantity(written)), BINDS.clause);
  if (bindingOf(count) === BINDS.word && phraser.language.agreement(count) === "plural")
    return message(
      "dice.each",
      { dice: message("dice.fixed", { count: figure(1), die }), count },
      BINDS.clause,
    );
  const rate = isMessage(count, "min.limit") ? slotOf(count, "value") : count;
  if (!rate || !isMessage(rate, "rate")) return message("dice.pool", { die, count }, BINDS.clause);
  const counts = [slotOf(rate, "amount"), slotOf(count, "limit")];
  return substituted(count, (part) =>
    counts.includes(part) ? message("dice.fixed", { count: part, die }) : undefined,
  );
}

/** `(n)d6` as a whole formula. A step that only works out `n` is spelt out in its place. */
export function poolPhrase(phraser: Phraser, term: Expression): Phrase | undefined {
  if (term.kind !== "dice" || term.keep || term.explodes || term.rerolls || !term.sides)
    return undefined;
  const [count, sides] = [phraser.simplified(term.count), phraser.known(term.sides)];
  if (phraser.known(count) !== undefined || typeof sides !== "number") return undefined;
  const step = count.kind === "local" && count.local.kind === "step" ? count.local : undefined;
  const isBare = step && !step.text && !step.summary && !rolls(step.formula);
  const die = message("dice.die", { sides: figure(sides) });
  const pool = poolOf(phraser, die, isBare ? step.formula : count);
  // A limit after "a number of d6 equal to" could be that of the dice or of their total.
  const spelt = isMessage(pool, "dice.pool") ? slotOf(pool, "count") : undefined;
  const isUnclear = spelt !== undefined && bindingOf(spelt) < BINDS.sum;
  return isBare && isUnclear ? poolOf(phraser, die, count) : pool;
}
