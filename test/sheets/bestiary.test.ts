import { expect, test } from "vitest";
import { renderMarkdown } from "../../compiler/sheets/index.js";
import { compileText } from "../support/index.js";
import { pdfOf, readPdf, sheetsOf } from "./support.js";

const COUNT = 600;
const presets = Array.from(
  { length: COUNT },
  (_, at) => `roc_${at}: {speed: ${at}, claws: 2, beak: 1}`,
);
const sections = ["one", "two", "three", "four"].map((name) => `${name}: {show: [dc]}`).join(", ");
const bestiary = compileText(`
constants: {dc: 12}
records: {beast: {fields: {speed: integer, claws: integer, beak: integer}, presets: {${presets.join(", ")}}}}
sheets:
  quick: {quick: true, sections: {beasts: {show: [beast]}}}
  full: {title: All beasts, sections: {${sections}, beasts: {show: [beast]}, afterword: {show: [dc]}}}`);

test("a quick reference says how many presets there are, in place of a long table", () => {
  const quick = renderMarkdown(sheetsOf(bestiary)[0]);
  expect(quick).toContain("There are 600, too many to list here.");
  expect(quick).not.toContain("Roc");
});

test("a reference that is set in parts has every row once, one title and true contents", async () => {
  const { pages, text } = await readPdf(await pdfOf(bestiary, {}, "full"));
  const numbers = Array.from(text.matchAll(/Roc (\d+)/g), ([, number]) => Number(number));
  expect(numbers).toEqual([...presets.keys()]);
  expect(text.split("All beasts")).toHaveLength(2);
  expect(pages.at(-1).text).toMatch(new RegExp(`^Afterword .* ${pages.length}$`));
  expect(pages[0].text).toMatch(new RegExp(`Afterword[ .]+${pages.length} `));
});
