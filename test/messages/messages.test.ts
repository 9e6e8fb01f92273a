import { expect, test } from "vitest";
import { formatDiagnostic } from "../../compiler/cli/diagnostics.js";
import { compile } from "../../compiler/index.js";
import { digestText, hashOf } from "../../compiler/model/logic.js";
import { catalogue } from "../../compiler/source/catalogue/index.js";
import { Reporter } from "../../compiler/source/diagnostic.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { samples as loaderSamples } from "../load/samples.js";
import { spreadsheetSamples } from "../load/spreadsheet-samples.js";
import { samples as sheetSamples } from "../sheets/samples.js";
import { checkerSamples } from "./samples.js";

/** These come of a build and not of compiling, so they are printed from the details given here. */
const OF_BUILDING = {
  "missing-glyph": { characters: "凧 (U+51E7)", fonts: "Source Sans 3" },
  "bad-font": { path: "fonts/readme.txt" },
  "bad-template": { name: "sheet.html.hbs", problem: '"titel" not defined (line 1).' },
  "bad-package-name": { name: "Kite Duel" },
  "output-holds-ruleset": undefined,
  "output-in-the-way": { files: "README.md" },
  "output-not-written": { reason: "no space left on device" },
  "output-shared": { id: "kites" },
  untranslated: { locale: "de", count: 1, first: ["rules.close_in.summary"] },
  "bad-translation": { context: "rules.close_in.summary", problem: "drops `{{ stall_dc }}`" },
  "bad-translation-file": { problem: "It is not UTF-8 text." },
  "sheet-named-play": undefined,
  "several-characters": { name: "kite", names: ["kite.swift", "kite.barge"] },
};

const withHeader = (yaml: string) =>
  /^id:/m.test(yaml) ? yaml : `id: kites\ntitle: Kites\n${yaml}\n`;
const samples = {
  ...loaderSamples,
  ...spreadsheetSamples,
  "needs-counts-as": {
    target: "crit.yaml",
    files: {
      "base.yaml": withHeader(
        "rules:\n  swing:\n    steps: {natural: d20}\n    outcomes: {hit: {when: natural > 10}, miss: {}}\n  cut: {formula: swing().outcome == hit}",
      ),
      "crit.yaml":
        "id: crit\ntitle: Crit\nextends: ./base.yaml\nadd:\n  rules.swing.outcomes.critical: {when: natural == 20, before: hit}\n",
    },
  },
  "left-out-of-scene": {
    target: "calm.yaml",
    files: {
      "base.yaml": withHeader(
        "rules:\n  lift: {formula: 3}\nscenes:\n  duel:\n    figures: {kite: {tracks: {height: integer}}}\n    actions:\n      climb: {then: {height: height + lift()}}\n      wait: {ends_turn: true}",
      ),
      "calm.yaml": "id: calm\ntitle: Calm\nextends: ./base.yaml\nremove: [rules.lift]\n",
    },
  },
  "outcome-unknown-to-scene": {
    target: "crit.yaml",
    files: {
      "base.yaml": withHeader(
        "rules:\n  swing:\n    steps: {natural: d20}\n    outcomes: {hit: {when: natural > 10}, miss: {}}\nscenes:\n  duel:\n    figures: {kite: {}}\n    actions:\n      swing: {ends_turn: result.outcome == hit}",
      ),
      "crit.yaml":
        "id: crit\ntitle: Crit\nextends: ./base.yaml\nadd:\n  rules.swing.outcomes.critical: {when: natural == 20, before: hit}\n",
    },
  },
  "stale-prose": {
    target: "kites.yaml",
    files: {
      "kites.yaml": withHeader("rules:\n  lift:\n    summary: Roll d6.\n    formula: d8"),
      "kites.prose.lock": `rules.lift.summary ${digestText(hashOf("Rolld6.\n\n"))} 00000000\n`,
    },
  },
  "no-such-units": { units: "metric", files: { "ruleset.yaml": withHeader("") } },
  "cannot-convert": {
    units: "metric",
    files: {
      "ruleset.yaml": withHeader(
        "measures:\n  feet: {type: integer, unit: ft, converts: {metric: 0.3 m}}\nconstants:\n  top: {value: 60, type: feet}\nrules:\n  advice:\n    text: Move {{ top / 5 }}.",
      ),
    },
  },
  "unmatched-branch": {
    files: {
      "ruleset.yaml": withHeader("rules:\n  advice:\n    text: Fly low{{ if true }} in a gale."),
    },
  },
  "left-off-sheet": {
    target: "calm.yaml",
    files: {
      "base.yaml": withHeader(
        "rules:\n  lift: {formula: 3}\ndiagrams:\n  climb: {draw: chart, each: n in 1..3, value: n * lift()}",
      ),
      "calm.yaml": "id: calm\ntitle: Calm\nextends: ./base.yaml\nremove: [rules.lift]\n",
    },
  },
  ...Object.fromEntries(
    Object.entries({ ...checkerSamples, ...sheetSamples }).map(([code, yaml]) => [
      code,
      { files: { "ruleset.yaml": withHeader(yaml) } },
    ]),
  ),
};

function diagnosticsOf(code: string) {
  if (code in OF_BUILDING) {
    const reporter = new Reporter();
    reporter.report(
      code,
      { file: { path: "kites.yaml", text: "" }, start: 0, end: 0 },
      OF_BUILDING[code],
    );
    return reporter.diagnostics;
  }
  const { files, target = "ruleset.yaml", set, units, through = (same) => same } = samples[code];
  return compile(target, through(memoryFiles(files)), { units, set }).diagnostics;
}

const codes = Object.keys(catalogue).toSorted();

test.each(codes.filter((code) => !(code in OF_BUILDING)))("one mistake gives one %s", (code) => {
  expect(diagnosticsOf(code).map((diagnostic) => diagnostic.code)).toEqual([code]);
});

test("the page of messages has every code, as it is printed", async () => {
  const entries = codes.map(async (code) => {
    const { severity, meaning } = catalogue[code];
    const printed = `\n\n\`\`\`text\n${await formatDiagnostic(diagnosticsOf(code)[0])}\n\`\`\``;
    return `## ${code}\n\n${severity === "warning" ? "A warning. " : ""}${meaning}${printed}\n`;
  });
  const opening =
    "# Messages\n\nEvery message has a code that never changes. An error stops a build; a warning does not.\nThis page is generated from the catalogue: `npm test -- -u` writes it.\n";
  await expect([opening, ...(await Promise.all(entries))].join("\n")).toMatchFileSnapshot(
    "../../docs/messages.md",
  );
});
