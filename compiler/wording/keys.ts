import { factorOf, withoutWord } from "../../runtime/units.js";
import { shownBand } from "../model/bands.js";
import { formatOf } from "../model/names.js";
import type { Field, RowKey } from "../model/ruleset.js";
import { message, noun, series, title, verbatim, type Phrase } from "./phrase.js";

/** One end of a key. A fraction stays as it was written, since 1/3 has no exact decimal. */
function endPhrase(value: number, { text }: RowKey, unit?: string, signed?: boolean): Phrase {
  const written = [...text.matchAll(/(?:(\d+) +)?(\d+)\/(\d+)/g)].find(
    ([, whole = 0, top, bottom]) =>
      Number(whole) + Number(top) / Number(bottom) === Math.abs(value),
  );
  return { kind: "number", value, unit, signed, digits: written?.[0] };
}

/** The values that a table's row covers: "11–30 mph", "Tiny or small". */
export function keyPhrase(key: RowKey, input: Field): Phrase {
  const { low, high, lowExcluded, highExcluded } = shownBand(key, input);
  const { type } = input;
  if (type.kind === "boolean") return message(low === 0 ? "key.no" : "key.yes");
  if (type.kind === "enum") {
    const [first, ...rest] = [...type.enum.values.values()].filter(
      ({ rank }) => rank >= low && rank <= high,
    );
    const [from, last] = [title(first?.label ?? key.text), rest.at(-1)];
    if (last === undefined) return from;
    return rest.length === 1
      ? series([from, noun(last.label)], "or")
      : message("range", { from, to: noun(last.label) });
  }
  const { unit, signed } = formatOf(input);
  const [from, to] = [endPhrase(low, key, unit, signed), endPhrase(high, key, unit, signed)];
  if (low === high) return from;
  if (low === -Infinity)
    return high === Infinity
      ? message("key.any")
      : message(highExcluded ? "key.under" : "key.atMost", { to });
  if (high === Infinity)
    return message(
      lowExcluded ? "key.over" : unit || signed || low < 0 ? "key.atLeast" : "key.plus",
      { from },
    );
  const ends = { from: endPhrase(low, key, withoutWord(unit), signed), to };
  if (!lowExcluded && !highExcluded && low >= 0 && !signed) return message("key.span", ends);
  // Most converted bands leave out an end, and words for that would crowd the table.
  if (factorOf(unit) !== undefined && low >= 0 && !signed) {
    return message("key.span", {
      from: lowExcluded ? series([verbatim(">"), ends.from], "none") : ends.from,
      to: highExcluded ? series([verbatim("<"), to], "none") : to,
    });
  }
  return message("key.between", {
    ...ends,
    low: lowExcluded ? "excluded" : "included",
    high: highExcluded ? "excluded" : "included",
  });
}
