import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatDiagnostic } from "../../compiler/cli/diagnostics.js";
import { compile, memoryFiles } from "../../compiler/index.js";
import { renderHtml, sheetModels } from "../../compiler/sheets/index.js";
import { seeded } from "../../runtime/dice.js";
import { bundledIds, root } from "../support/index.js";
import { answerOf, GARBLED } from "./answers.js";
import { isLong, SEED } from "../support/length.js";
import { mutator } from "./mutate.js";
import { typeErrorsIn } from "./type-check.js";

const [LINEAGES, MUTATIONS] = isLong ? [100, 120] : [1, 30];

function filesOf(id: string): Record<string, string> {
  const folder = join(root, "rulesets", id);
  return Object.fromEntries(
    readdirSync(folder)
      .filter((name) => !name.endsWith(".po"))
      .map((name) => [`game/${name}`, readFileSync(join(folder, name), "utf8")]),
  );
}

/** The program, unless the mutant is refused for more than a changed example. */
async function programOf(files) {
  const { program, diagnostics, omitted } = compile("game", memoryFiles(files));
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  expect(errors.length === 0).toBe(program !== undefined);
  for (const diagnostic of diagnostics.slice(0, 3)) {
    expect(diagnostic.message + (diagnostic.hint ?? "")).not.toMatch(GARBLED);
    expect(await formatDiagnostic(diagnostic)).toContain(diagnostic.code);
  }
  const onlyExamples = omitted === 0 && errors.every(({ code }) => code === "example-failed");
  return onlyExamples ? compile("game", memoryFiles(files), { examples: false }) : undefined;
}

// Each mutation that compiles is kept and built upon, so that one type check covers many.
test.each(Array.from({ length: LINEAGES }, (_, n) => SEED + n))(
  "mutants from seed %i give a diagnostic, or a package that type-checks and runs",
  async (seed) => {
    const [mutate, dice] = [mutator(seed), seeded(seed)];
    let files = filesOf(bundledIds[seed % bundledIds.length]);
    const paths = Object.keys(files);
    let survivor = await programOf(files);
    for (let n = 0; n < MUTATIONS; n++) {
      const path = paths[dice.roll(paths.length) - 1];
      const mutant = { ...files, [path]: mutate(files[path]) };
      const compilation = await programOf(mutant);
      if (compilation) [files, survivor] = [mutant, compilation];
    }

    const { program, ruleset } = survivor;
    for (const rule of ruleset.rules.values()) {
      for (const { given } of rule.examples.slice(0, 1)) {
        const plain = answerOf(() => program.run(rule, given, seeded(seed)));
        expect(answerOf(() => program.explain(rule, given, seeded(seed)).result)).toEqual(plain);
        expect(answerOf(() => program.odds(rule, given))).toBeDefined();
      }
    }
    for (const sheet of sheetModels(survivor)) expect(renderHtml(sheet)).not.toMatch(GARBLED);
    expect(await typeErrorsIn(program)).toEqual([]);
  },
);
