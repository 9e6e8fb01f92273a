import { endsIn, type Ends } from "../../../runtime/bands.js";
import type { Field, RowKey } from "../../model/ruleset.js";
import { isNumeric } from "../../model/type.js";
import type { Reporter } from "../../source/diagnostic.js";
import type { Hint } from "../../source/hint.js";
import { fail } from "../../source/stop.js";
import { suggest } from "../../source/suggest.js";
import type { Scalar } from "../../source/tree.js";
import { plainMarks } from "../../syntax/typography.js";
import { byNameOrLabel } from "../literal.js";
import { booleanIn, numberIn } from "../scalars.js";

/** `00` ends a percentile band, and `000` one of a d1000. */
const ZEROS = /^0{2,4}$/;

/** Reads the heading of a row: one value, or a band. `next` heads the row below the first. */
export function readRowKey(
  { text, span }: Scalar,
  input: Field,
  reporter: Reporter,
  next?: Scalar,
): RowKey {
  const bad = (hint: () => Hint): never =>
    fail(reporter, "bad-row-key", span, () => ({ key: text, hint: hint() }));
  const { type } = input;
  if (isNumeric(type) && ZEROS.test(text)) {
    const value =
      loneZeros(text, input, next) ??
      bad(
        () =>
          `At the top of a table it may be 0 or 1${text}. Write that number, or give \`${input.name}\` a \`min\` and a \`max\`.`,
      );
    return { low: value, high: value, text, span };
  }
  const point = (word: string): number | undefined => {
    if (type.kind !== "enum") return pointIn(word.trim(), input);
    const value = byNameOrLabel(type.enum.values, word.trim());
    if (value) reporter.references.add(value, span);
    return value?.rank;
  };
  const ends =
    endsIn(plainMarks(text).trim(), point) ??
    bad(() => {
      if (/, | or (?!more|less)|^\d{1,2},\d{1,2}$/.test(text) && type.kind !== "number")
        return "A row is one value, or one band such as `3-4` or `small to large`. Give any other value its own row.";
      if (type.kind === "enum") {
        const words = text.replaceAll(/[<>=+]/g, "").split(/ to | or more| or less|\.\./);
        const unknown = words.map((word) => word.trim()).find((word) => point(word) === undefined);
        return suggest(unknown ?? text, type.enum.values.keys());
      }
      if (type.kind === "boolean") return "Its rows are `true` and `false`.";
      if (text.includes("%")) return 'Leave out the `%`; the input can have `unit: "%"`.';
      if (/\d,\d/.test(text)) return "Write numbers with no comma: `1500`, `0.75`.";
      if (type.kind === "integer" && /\d\.\d/.test(text))
        return `\`${input.name}\` is a whole number, so its rows must be too.`;
      return "Write a number or a band, such as `5`, `0-10`, `31+`, `<=0` or `-5 to -1`.";
    });
  const key = type.kind === "number" ? ends : closed(ends, input);
  if (key.low > key.high || (key.low === key.high && (key.lowExcluded || key.highExcluded))) {
    bad(() => "It covers nothing. Put the lower end first.");
  }
  return { ...key, text, span };
}

/** Percentile dice show `00` for 100 in some books, and for 0 in others. Undefined if unclear. */
function loneZeros(
  text: string,
  { min, max }: Field,
  next: Scalar | undefined,
): number | undefined {
  const top = 10 ** text.length;
  if (max !== undefined && max < top) return 0;
  const opensRisingTable = next !== undefined && /^0*1(?!\d)/.test(next.text);
  if (!opensRisingTable || (min !== undefined && min > 0)) return top;
  return min === undefined && text === "00" ? undefined : 0;
}

function pointIn(word: string, { type }: Field): number | undefined {
  if (type.kind === "boolean")
    return booleanIn(word) === undefined ? undefined : Number(booleanIn(word));
  const value = ZEROS.test(word) ? 10 ** word.length : numberIn(word);
  return type.kind === "number" || Number.isSafeInteger(value) ? value : undefined;
}

/** Among whole numbers or ranks, an end that is left out is the next one in. */
function closed({ low, high, lowExcluded, highExcluded }: Ends, { type }: Field): Ends {
  const [first, last] =
    type.kind === "integer"
      ? [-Infinity, Infinity]
      : [0, type.kind === "enum" ? type.enum.values.size - 1 : 1];
  return {
    low: Math.max(first, low + (lowExcluded ? 1 : 0)),
    high: Math.min(last, high - (highExcluded ? 1 : 0)),
  };
}
