import { workbook } from "../support/workbook.js";

const kites = (content: string | Uint8Array, settings = "", file = "kites.csv") => ({
  files: {
    "ruleset.yaml": `id: kites\ntitle: Kites\nrecords:\n  kite:\n    fields: {speed: {type: integer, unit: ft}}\n    presets: {barge: {speed: 30}}\n    presets_from:\n      club: {file: ${file}${settings}}\n`,
    [file]: content,
  },
});
const SOUND = "name,speed\nSwift,90\n";
const ROWS = [
  ["name", "speed"],
  ["Swift", 90],
];

export const spreadsheetSamples = {
  "spreadsheet-not-found": {
    files: { "ruleset.yaml": kites("").files["ruleset.yaml"], "kite.csv": SOUND },
  },
  "unused-file": { files: { ...kites(SOUND).files, "spares.csv": SOUND } },
  "bad-workbook": kites(SOUND, "", "kites.xlsx"),
  "several-sheets": kites(workbook({ North: ROWS, South: ROWS }), "", "kites.xlsx"),
  "unclosed-cell": kites('name,speed\n"Ace" Kite,90\n'),
  "cell-without-heading": kites("name,speed\nSwift,90\nBox, Large,40\n"),
  "no-rows": kites("name,speed,club\nSwift,90,North\n", ", only: {club: Nort}"),
  "missing-column": kites("name\nSwift\n"),
  "unused-column": kites("name,speed,owner\nSwift,90,the club\n"),
  "column-twice": kites("name,speed,Speed\nSwift,90,60\n"),
  "blank-cell": kites("name,speed\nSwift,\n"),
  "bad-cell": kites("name,speed\nSwift,27 m\n"),
  "row-twice": kites("name,speed\nSwift,90\nSWIFT,60\n"),
  "preset-exists": kites("name,speed\nBarge,40\n"),
};
