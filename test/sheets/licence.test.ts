import { describe, expect, test } from "vitest";
import { describe as describeProgram } from "../../compiler/emit/meta.js";
import { renderHtml, renderMarkdown } from "../../compiler/sheets/index.js";
import { compilePath, programOf } from "../support/index.js";
import { houseRule, pdfOf, readPdf, sheetsOf } from "./support.js";

const SECTION_10 = "You MUST include a copy of this License with every copy";

describe.each(["d20-aerial", "pf-flight"])("the licence of %s", (id) => {
  const compilation = compilePath(id);

  test("is on every sheet and on cards, and in meta", () => {
    const record = [...compilation.ruleset.records.values()].find(({ presets }) => presets.size);
    const sheets = sheetsOf(compilation, { for: [record.name] });
    expect([...new Set(sheets.map(({ kind }) => kind))]).toEqual([
      "quick",
      "full",
      "record",
      "cards",
    ]);
    const [{ licenseText }] = describeProgram(programOf(compilation)).sources;
    const texts = sheets.flatMap((sheet) => [renderHtml(sheet), renderMarkdown(sheet)]);
    for (const text of [...texts, licenseText]) {
      expect(text).toContain(SECTION_10);
      expect(text).not.toContain("{{");
    }
  });
});

const BASE = `
id: base
title: Base
source: {credit: Open., license_text: "Terms.\\n\\nBase © 2001.\\n\\n{{ credits }}\\n\\nEnd."}
rules: {story: {text: Short.}}
sheets: {card: {quick: true, sections: {all: {show: [story]}}}}`;

test.each([
  ["source: {credit: Gales © 2020 $& Co.}", ["Gales © 2020 $& Co."]],
  ["source: {title: Gales, year: 2020, author: The kite club}", ["Gales. © 2020, The kite club."]],
  ["source: {url: https://example.org}", []],
])("a house rule's notice enters its base's licence: %s", (source, notices) => {
  const [sheet] = sheetsOf(houseRule(source, BASE));
  expect(sheet.license).toEqual(["Terms.", "Base © 2001.", ...notices, "End."]);
});

test.each(["page", "screen"])("a licence has a %s of its own", async (layout) => {
  const { pages } = await readPdf(await pdfOf(houseRule("", BASE), { layout }));
  expect(pages.map(({ text }) => text.includes("Terms."))).toEqual([false, true]);
  expect(pages[1].text).toMatch(/^Licence Terms/);
});
