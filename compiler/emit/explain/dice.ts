import type { Expression, ExpressionOf } from "../../model/expression.js";
import { bandPhrase } from "../../wording/dice.js";
import { message, series, type Phrase } from "../../wording/phrase.js";
import { valuePhrase } from "../../wording/values.js";
import type { NarratingPhraser } from "./phraser.js";
import { live, shown, thrown, together } from "./template.js";

/** Dice with the numbers of this run in their notation, and then their faces: "3d6 (2, 5, 1)". */
export function thrownPhrase(phraser: NarratingPhraser, e: ExpressionOf<"dice" | "roll">): Phrase {
  return thrown(
    phraser.places.noted(e),
    e.kind === "roll" ? bare(phraser, e.operand) : notation(phraser, e),
  );
}

/** A value with no name, unit or working. */
function bare(phraser: NarratingPhraser, written: Expression): Phrase {
  const e = phraser.simplified(written);
  if (e.kind === "literal") return valuePhrase(e.value, { type: e.type });
  const value = shown(phraser.places.exactPathOf(e), { type: e.type });
  return e.kind === "local" ? value : together(value, live("unsaid", phraser.quantity(e)));
}

function notation(phraser: NarratingPhraser, term: ExpressionOf<"dice">): Phrase {
  const { count, sides, keep } = term;
  const die = sides ? message("dice.die", { sides: bare(phraser, sides) }) : message("dice.fate");
  const plain =
    phraser.known(count) === 1 ? die : message("dice.fixed", { count: bare(phraser, count), die });
  const marked =
    term.explodes && !term.explodesOn ? message("told.explodes", { dice: plain }) : plain;
  const remarks = [
    term.rerolls &&
      message(term.rerollsAgain ? "told.rerollingAll" : "told.rerolling", {
        faces: bandPhrase(term.rerolls),
      }),
    term.explodesOn && message("told.explodingOn", { faces: bandPhrase(term.explodesOn) }),
    keep &&
      message(keep.drops ? "told.dropping" : "told.keeping", {
        end: keep.end,
        count: bare(phraser, keep.count),
      }),
  ].filter((remark) => remark !== undefined);
  return remarks.length === 0
    ? marked
    : message("told.dice", { dice: marked, remarks: series(remarks, "and") });
}
