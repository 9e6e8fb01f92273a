import { expect, test } from "vitest";
import { formatDiagnostic } from "../../compiler/cli/diagnostics.js";
import { compile } from "../../compiler/index.js";
import { catalogue } from "../../compiler/source/catalogue/index.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { samples as loaderSamples } from "../load/samples.js";
import { samples as sheetSamples } from "../sheets/samples.js";
import { checkerSamples } from "./samples.js";

/** These come of typesetting, not of compiling, and the sheets' tests hold their printed form. */
const OF_TYPESETTING = ["missing-glyph", "bad-font", "bad-template"];

const withHeader = (yaml: string) =>
  /^id:/m.test(yaml) ? yaml : `id: kites\ntitle: Kites\n${yaml}\n`;
const samples = {
  ...loaderSamples,
  ...Object.fromEntries(
    Object.entries({ ...checkerSamples, ...sheetSamples }).map(([code, yaml]) => [
      code,
      { files: { "ruleset.yaml": withHeader(yaml) } },
    ]),
  ),
};

function diagnosticsOf(code: string) {
  const { files, target = "ruleset.yaml", set, through = (same) => same } = samples[code];
  return compile(target, through(memoryFiles(files)), { set }).diagnostics;
}

const codes = Object.keys(catalogue).toSorted();

test.each(codes.filter((code) => !OF_TYPESETTING.includes(code)))(
  "one mistake gives one %s",
  (code) => {
    expect(diagnosticsOf(code).map((diagnostic) => diagnostic.code)).toEqual([code]);
  },
);

test("the page of messages has every code, as it is printed", async () => {
  const entries = codes.map(async (code) => {
    const { severity, meaning } = catalogue[code];
    const printed =
      code in samples
        ? `\n\n\`\`\`text\n${await formatDiagnostic(diagnosticsOf(code)[0])}\n\`\`\``
        : "";
    return `## ${code}\n\n${severity === "warning" ? "A warning. " : ""}${meaning}${printed}\n`;
  });
  const opening =
    "# Messages\n\nEvery message has a code that never changes. An error stops a build; a warning does not.\nThis page is generated from the catalogue: `npm test -- -u` writes it.\n";
  await expect([opening, ...(await Promise.all(entries))].join("\n")).toMatchFileSnapshot(
    "../../docs/messages.md",
  );
});
