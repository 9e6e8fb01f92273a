import fc from "fast-check";
import { expect, test } from "vitest";
import { compile, memoryFiles } from "../../compiler/index.js";
import { workbookParts, zipped } from "../support/workbook.js";
import { isLong, SEED } from "../support/length.js";

const runs = { seed: SEED, numRuns: isLong ? 10_000 : 100 };

const ROWS = [
  ["name", "size", "speed", "weight", "tricks", "note"],
  ["Swift", "Small", "90 ft", 0.5, "loop", "Red & blue"],
  ["Box Kite", "Large", 30, null, null, "Slow"],
];

function compiled(file: string, content: string | Uint8Array) {
  const ruleset = `id: kites\ntitle: Kites\nenums: {size: [small, large], trick: [loop]}\nrecords:\n  kite:\n    fields: {size: size, speed: {type: integer, unit: ft}, weight: optional number, tricks: {type: list of trick, default: []}, note: text}\n    presets_from: {club: {file: ${file}}}\n`;
  return compile("ruleset.yaml", memoryFiles({ "ruleset.yaml": ruleset, [file]: content }));
}

/** What is wrong with the compiler's answer, be that presets or diagnostics. */
function faultsIn(file: string, content: string | Uint8Array) {
  const { program, diagnostics } = compiled(file, content);
  const failed = diagnostics.some(({ severity }) => severity === "error");
  const garbled = diagnostics.filter(
    ({ message, hint, span: { start, end, file: source } }) =>
      /\bundefined\b|\[object /.test(message + hint) ||
      !(0 <= start && start <= end && end <= source.text.length),
  );
  return failed === (program === undefined) ? garbled : ["an error and a program, or neither"];
}

const PIECES = [
  '"',
  '""',
  ",",
  ";",
  "\t",
  "\n",
  "\r",
  "\uFEFF",
  "\0",
  "name",
  "sep=;\n",
  "1,000",
  "9e999",
  "—",
  "{{",
  "__proto__",
  "999999",
  "<",
  "</c>",
  "",
];
const edits = fc.array(fc.tuple(fc.nat(2000), fc.nat(4), fc.constantFrom(...PIECES)), {
  minLength: 1,
  maxLength: 4,
});
const edited = (text: string, all) =>
  all.reduce((now, [place, cut, piece]) => {
    const at = place % (now.length + 1);
    return now.slice(0, at) + piece + now.slice(at + cut);
  }, text);

test("a mutated CSV file gives presets or a diagnostic", () => {
  const csv = ROWS.map((row) => row.join(",")).join("\n");
  fc.assert(
    fc.property(edits, (all) => {
      expect(faultsIn("k.csv", edited(csv, all))).toEqual([]);
    }),
    runs,
  );
});

test("a workbook with a mutated part, or a damaged byte, gives presets or a diagnostic", () => {
  const parts = workbookParts({ Kites: ROWS }, ["B2:B3"]);
  const damage = fc.option(fc.tuple(fc.nat(2000), fc.nat(255)), { freq: 2 });
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(parts)), edits, damage, (name, all, byte) => {
      const bytes = zipped(byte ? parts : { ...parts, [name]: edited(parts[name], all) });
      if (byte) bytes[byte[0] % bytes.length] = byte[1];
      expect(faultsIn("k.xlsx", bytes)).toEqual([]);
    }),
    runs,
  );
});

test("any text in a quoted cell comes out as it went in, whatever the delimiter", () => {
  const unit = fc.constantFrom(...'ab ,;|\t\n"#:é'.split(""));
  const notes = fc.array(
    fc.string({ unit }).map((text) => `a${text}z`),
    { minLength: 1, maxLength: 4 },
  );
  fc.assert(
    fc.property(notes, fc.constantFrom(",", ";", "\t"), (all, delimiter) => {
      const rows = all.map((note, n) => [`"${note.replaceAll('"', '""')}"`, `K${n}`, "small", n]);
      const csv = [["note", "name", "size", "speed"], ...rows].map((row) => row.join(delimiter));
      const { presets } = compiled("k.csv", csv.join("\n")).ruleset.records.get("kite");
      expect([...presets.values()].map(({ value }) => value.note)).toEqual(all);
    }),
    runs,
  );
});
