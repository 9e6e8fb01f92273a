import { listed } from "../../../runtime/words.js";
import { offering, type Hint } from "../hint.js";
import { error, warning } from "./entry.js";

const quoted = (names: readonly string[]): string => listed(names.map((name) => `\`${name}\``));

export const valueMessages = {
  "bad-value": error<{ wanted: string; found: string; hint: Hint; names?: readonly string[] }>(
    "A constant, cell, default, preset or input is not a value of its type.",
    ({ wanted, found, hint }) => [`I expected ${wanted} here, but found ${found}.`, hint],
    ({ names = [] }) => names,
  ),
  "value-out-of-bounds": error<{ name: string; value: string; bound: string }>(
    "A number is outside the `min` and `max` of its field.",
    ({ name, value, bound }) => [
      `\`${name}\` is ${value}, but it cannot be ${bound}.`,
      "Change the number, or the bound if that is what is wrong.",
    ],
    ({ name }) => [name],
  ),
  "missing-value": error<{ owner: string; names: readonly string[]; example: string }>(
    "A preset, row or set of inputs leaves out a field that has no default.",
    ({ owner, names, example }) => [
      `${owner} needs a value for ${quoted(names)}.`,
      `Give each one, as in \`${example}\`.`,
    ],
    ({ names }) => names,
  ),
  "misplaced-key": error<{ key: string; belongs: string }>(
    "A key is used where it would have no effect.",
    ({ key, belongs }) => [`\`${key}\` has no meaning here.`, `It goes only with ${belongs}.`],
  ),
  "prose-cut-short": error<{ typed: string; mended: string }>(
    "A `#` follows prose, where YAML takes it for a comment and drops the rest.",
    ({ typed, mended }) => [
      "Everything from the `#` on is read as a comment, and would be lost.",
      offering(
        `If it is part of the text, quote it all: ${mended}. If it is a comment, give it its own line.`,
        { typed, text: mended },
      ),
    ],
  ),
  "bad-row-key": error<{ key: string; hint: Hint }>(
    "A table's row is headed by something that is neither a value nor a band.",
    ({ key, hint }) => [`I cannot read \`${key}\` as a row of this table.`, hint],
    ({ key }) => [key],
  ),
  "missing-row": error<{ table: string; input: string; values: readonly string[] }>(
    "A table has no row for some value of an enum, or for something that its dice can show.",
    ({ table, values }) => [
      `The table \`${table}\` has no row for ${quoted(values)}.`,
      "Add a row for each.",
    ],
    ({ table, input, values }) => [table, input, ...values],
  ),
  "rows-overlap": error<{ first: string; second: string; hint: Hint }>(
    "Two rows of a table cover the same value.",
    ({ first, second, hint }) => [`The rows \`${first}\` and \`${second}\` overlap.`, hint],
  ),
  "rows-stop-short": warning<{ table: string; name: string; value: number }>(
    "A table's rows do not reach the `min` or the `max` of its input.",
    ({ table, name, value }) => [
      `The table \`${table}\` has no row for ${value}, which \`${name}\` can be.`,
      "Looking it up would be an error. Widen a row, add one, or change the input's bounds.",
    ],
  ),
  "rows-gap": error<{ first: string; second: string; hint: Hint }>(
    "Some numbers fall between two rows of a table.",
    ({ first, second, hint }) => [
      `There is a gap between the rows \`${first}\` and \`${second}\`.`,
      hint,
    ],
  ),
};
