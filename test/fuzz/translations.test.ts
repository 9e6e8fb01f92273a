import { expect, test } from "vitest";
import { translatorInto } from "../../compiler/build/translation/translator.js";
import { formatDiagnostic } from "../../compiler/cli/diagnostics.js";
import { compile, memoryFiles } from "../../compiler/index.js";
import { renderHtml, sheetModels } from "../../compiler/sheets/index.js";
import { entry, GERMAN, KITES } from "../build/translated.js";
import { isLong, SEED } from "../support/length.js";
import { mutator } from "./mutate.js";

test(`mutants of a PO file from seed ${SEED} give a diagnostic or a sheet`, async () => {
  const mutate = mutator(SEED);
  const whole =
    GERMAN +
    entry("skywright.rule.equals", "<b>{label}</b> = {value}", "<b>{label}</b> ist {value}");
  const seen = new Set();
  for (let n = 0; n < (isLong ? 20_000 : 200); n++) {
    const files = memoryFiles({ "kites.yaml": KITES, "kites.de.po": mutate(whole) });
    const compilation = compile("kites.yaml", files, { translator: translatorInto("de") });
    for (const diagnostic of compilation.diagnostics) {
      seen.add(diagnostic.code);
      expect(await formatDiagnostic(diagnostic)).not.toMatch(/\bundefined\b|\[object /);
    }
    for (const sheet of sheetModels(compilation))
      expect(renderHtml(sheet)).not.toMatch(/\bundefined\b|\[object /);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["bad-translation-file", "untranslated"]));
});
