import { listed } from "../../../runtime/words.js";
import type { Hint } from "../hint.js";
import { error, warning } from "./entry.js";

function orOnly(lines: readonly string[]): string {
  const quoted = lines.map((line) => `\`${line}\``);
  return lines.length > 0
    ? ` Or take only some rows: beside \`file\`, write ${listed(quoted, "or")}.`
    : "";
}

export const spreadsheetMessages = {
  "spreadsheet-not-found": error<{ name: string; hint: Hint }>(
    "The `file` of a `presets_from` is not a CSV file or an Excel workbook in the ruleset's folder.",
    ({ name, hint }) => [`There is no spreadsheet to read at \`${name}\`.`, hint],
  ),
  "unused-file": warning<{ name: string; line: string; readable: boolean }>(
    "A ruleset's folder holds a spreadsheet that no `presets_from` names.",
    ({ name, line, readable }) => [
      `Nothing reads \`${name}\`.`,
      `To make presets of its rows, ${readable ? "" : "save it as `.xlsx` and "}write \`${line}\`. Otherwise move it to a subfolder.`,
    ],
  ),
  "bad-workbook": error<{ path: string }>(
    "A file whose name ends in `.xlsx` is not an Excel workbook, or is damaged or locked.",
    ({ path }) => [
      `\`${path}\` cannot be read as an Excel workbook.`,
      "Open it, and use Save As to make an `.xlsx` file with no password, or a CSV file.",
    ],
  ),
  "several-sheets": error<{ sheets: string; line: string }>(
    "More than one sheet of a workbook could hold the presets.",
    ({ sheets, line }) => [
      `This workbook has the sheets ${sheets}.`,
      `Say which: beside \`file\`, write \`${line}\`. To read another too, give it an entry of its own.`,
    ],
  ),
  "unclosed-cell": error<{ row: number }>(
    "A cell of a CSV file starts with a quotation mark, and does not end with one.",
    ({ row }) => [
      `In row ${row}, a cell starts with a quotation mark and does not end with one.`,
      'Put the whole cell in quotes, and double each one within it, as in `"""Ace"" Kite"`.',
    ],
  ),
  "cell-without-heading": error("A row of a spreadsheet goes on past the last heading.", () => [
    "This cell is under no heading.",
    "If a value in this row has a comma, put that value in quotes. Otherwise give the column a heading.",
  ]),
  "no-rows": error<{ what: string; hint: Hint }>(
    "A spreadsheet is empty, or `only` leaves none of its rows.",
    ({ what, hint }) => [`${what} gives no rows.`, hint],
  ),
  "missing-column": error<{ name: string; fields: string; columns: string }>(
    "A spreadsheet has no column for the names, or for a field that has no default.",
    ({ name, fields, columns }) => [
      `\`${name}\` has no column for ${fields}.`,
      `Add one, or say which it is: beside \`file\`, write \`${columns}\`.`,
    ],
  ),
  "unused-column": warning<{ source: string; headings: string; columns?: string; ignore?: string }>(
    "A column of a spreadsheet fills no field.",
    ({ source, headings, columns, ignore }) => {
      const lines = [columns, ignore].flatMap((line) => (line ? [`\`${line}\``] : []));
      return [
        `No field is filled from ${headings}.`,
        `Under \`${source}\`, write ${listed(lines)}.`,
      ];
    },
  ),
  "column-twice": error<{ field: string; first: string }>(
    "Two columns of a spreadsheet are headed for one field.",
    ({ field, first }) => [
      `Column ${first} gives \`${field}\` already.`,
      "Change the heading of one of them.",
    ],
  ),
  "blank-cell": error<{ reason: string; others: string; only: readonly string[] }>(
    "A cell is blank where there is no default to take.",
    ({ reason, others, only }) => [
      `This cell is blank, and ${reason}.${others && ` Other such rows: ${others}.`}`,
      `Fill it in, or delete the row.${orOnly(only)}`,
    ],
  ),
  "bad-cell": error<{ problem: string; hint: Hint }>(
    "A cell is in another unit, could be either of two numbers, or holds a date or a failed formula.",
    ({ problem, hint }) => [problem, hint],
  ),
  "row-twice": error<{ names: string; only: readonly string[] }>(
    "Two rows of a spreadsheet have one name, letter case and punctuation aside.",
    ({ names, only }) => [
      `More than one row is named ${names}.`,
      `Rename or delete one of each.${orOnly(only)}`,
    ],
  ),
  "preset-exists": error<{ source: string; names: string }>(
    "A row of a spreadsheet has the name of a preset that the record has already.",
    ({ source, names }) => [
      `There is already a preset for ${names}.`,
      `Under \`${source}\`, write \`existing: keep\` to skip such rows, \`existing: update\` to lay their cells over the presets, or \`existing: replace\` to use the rows alone.`,
    ],
  ),
};
