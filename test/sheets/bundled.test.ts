import { describe, expect, test } from "vitest";
import { buildSheets } from "../../compiler/build/sheets.js";
import { renderMarkdown } from "../../compiler/sheets/index.js";
import { bundledIds, compilePath } from "../support/index.js";
import { readPdf, sheetsOf, strandedHeadings } from "./support.js";
import { systemPage } from "./system-page.js";

function once(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

describe.each(bundledIds)("%s", (id) => {
  const compilation = compilePath(id);
  const { ruleset } = compilation;
  const pdfsOn = once((paper) =>
    buildSheets(compilation, {
      formats: ["pdf"],
      ...(paper === "screen" ? { layout: paper } : { paper }),
    }),
  );
  const read = once((file) => readPdf(file.content));

  test.each(["a4", "letter"])(
    "on %s: a quick reference of two pages at most, at 8 pt or more",
    async (paper) => {
      const files = await pdfsOn(paper);
      expect(files.slice(0, 2).map(({ path }) => path)).toEqual([
        "sheets/quick.pdf",
        "sheets/full.pdf",
      ]);
      expect(files.filter(({ path }) => path.endsWith("record.pdf"))).toHaveLength(
        ruleset.scenes.size,
      );
      const [quick, full] = await Promise.all(files.slice(0, 2).map((file) => read(file)));
      const licenceAt = quick.pages.findIndex(({ text }) => text.startsWith("Licence OPEN GAME"));
      expect(licenceAt >= 0).toBe(ruleset.sources[0].licenseText !== undefined);
      expect(licenceAt >= 0 ? licenceAt : quick.pages.length).toBeLessThanOrEqual(2);
      expect(
        Math.min(...quick.pages.flatMap(({ pieces }) => pieces.map(({ size }) => size))),
      ).toBeGreaterThanOrEqual(7.999);
      const letters = (text: string) => text.replaceAll(/\W/g, "");
      for (const { text, pages } of [quick, full]) {
        expect(text).toContain(`version ${ruleset.version}`);
        expect(letters(text)).toContain(letters(ruleset.sources[0].credit).slice(0, 60));
        expect(
          pages.flatMap(({ pieces, width }) =>
            pieces.filter((piece) => piece.x + piece.width > width - 25),
          ),
        ).toEqual([]);
      }
    },
  );

  test.each(["a4", "letter", "a5", "screen"])("%s strands no heading", async (paper) => {
    for (const file of (await pdfsOn(paper)).slice(0, 2))
      expect(await strandedHeadings(await read(file))).toEqual([]);
  });

  test("the full reference has every rule and table", () => {
    const shown = new Set(
      ruleset.presentation.sheets.get("full").sections.flatMap(({ show }) => show),
    );
    // A grid of a table's cells prints that table.
    for (const { drawing } of shown) {
      const drawn = drawing?.kind === "grid" && drawing.reading.value?.callee;
      if (drawn?.kind === "table") shown.add(drawn);
    }
    const missing = [...ruleset.ruleOrder, ...ruleset.tables.values()].filter(
      (item) => !shown.has(item),
    );
    expect(missing.map(({ name }) => name)).toEqual([]);
  });

  test("no identifier or operator reaches a sheet or a card", () => {
    const records = [...ruleset.records.values()].filter(({ presets }) => presets.size > 0);
    for (const sheet of sheetsOf(compilation, { for: records.map(({ name }) => name) })) {
      const text = renderMarkdown(sheet).replaceAll(/\(diagrams\/.*?\)|\\/g, "");
      expect(
        text.match(/.{0,20}(\w_\w|[=!<>]=|\{\{|`|\b(true|false|null|undefined|NaN)\b).{0,20}/g),
      ).toBeNull();
    }
  });

  test("its page in the docs is fresh", async () => {
    await expect(systemPage(compilation)).toMatchFileSnapshot(`../../docs/systems/${id}.md`);
  });
});
