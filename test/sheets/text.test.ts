import { Marked } from "marked";
import { describe, expect, test } from "vitest";
import { buildSheets } from "../../compiler/build/sheets.js";
import { docComment } from "../../compiler/emit/docs.js";
import { proseToHtml, renderHtml } from "../../compiler/sheets/index.js";
import { lineMarkdown } from "../../compiler/sheets/render/markdown.js";
import { compileText } from "../support/index.js";
import { markdownOf, pdfOf, readPdf, sheetsOf } from "./support.js";

const reader = new Marked();
const html = (prose: string) => proseToHtml(prose).replaceAll("\n", "");

const TYPED = [
  "Roll 2d6*10 silver and d4*100 copper.",
  "Pay (level+1)*STR, or level*(2+DEX).",
  "Roll 2d6 *10 silver or d4* 100 copper.",
  "It takes 2**3 days, or 2**4 nights.",
  "Add 2 * level and 3 * rank.",
  "See max_hit_points and min_hit_points.",
  "Wounds ___/___ and luck __/__ (___).",
  "DC 15*, or DC 20* at night.",
  "Take [fire](1d6) damage.",
  "- 2 to hit",
  "+ 2 to hit",
];

describe("what is typed stays text", () => {
  test.each(TYPED)("in HTML and Markdown: %s", (typed) => {
    expect(html(typed)).toBe(`<p>${typed}</p>`);
    const sheet = markdownOf(`rules: {note: {text: ${JSON.stringify(typed)}}}`);
    expect(reader.parse(sheet)).toContain(`<p>${typed}</p>`);
  });

  test("in a PDF", async () => {
    const yaml = `rules: {note: {text: ${JSON.stringify(TYPED.slice(0, -1).join("\n\n"))}}}`;
    const { text } = await readPdf(await pdfOf(compileText(yaml)));
    for (const typed of TYPED.slice(0, -1)) expect(text).toContain(typed);
  });

  test("in a doc comment, as an editor shows it", () => {
    expect(reader.parseInline(docComment(TYPED[0]).slice(4, -4))).toBe(TYPED[0]);
  });

  test("in a list whose numbers are results", () => {
    expect(html("1. Rain\n3. Hail\n6. Sun")).toBe("<p>1. Rain</p><p>3. Hail</p><p>6. Sun</p>");
  });
});

test.each([
  ["*Roll 2d6*10* or **d4*100**", "<em>Roll 2d6*10</em> or <strong>d4*100</strong>"],
  [
    "**F**ly, _now_, ***fast***",
    "<strong>F</strong>ly, <em>now</em>, <strong><em>fast</em></strong>",
  ],
  ["Level 3 *2 uses*, or 4 *5*", "Level 3 <em>2 uses</em>, or 4 <em>5</em>"],
  [
    "[a **map**](https://example.org/a_b)",
    /^<p><a href="https:\/\/example.org\/a_b".*map<\/strong>/,
  ],
  ["[Old mill](id:places/mill)", "<p>Old mill</p>"],
])("emphasis and links work: %s", (typed, wanted) => {
  expect(html(typed)).toMatch(wanted);
});

test.each([
  [
    [
      { text: "Reflex +5", bold: true },
      { text: ".", mark: "changed" },
    ],
    "<strong>Reflex +5.</strong>",
  ],
  [[{ text: "d20" }, { text: "+5", bold: true }], "d20<strong>+5</strong>"],
  [
    [
      { text: "a", bold: true },
      { text: "b", italic: true },
    ],
    "<strong>a</strong><em>b</em>",
  ],
  [[{ text: "a", link: "https://example.org/(b" }], '<a href="https://example.org/(b">a</a>'],
])("Markdown's stars are read as emphasis: %j", (runs, wanted) => {
  expect(reader.parseInline(lineMarkdown(runs))).toBe(wanted);
});

test("a cell has bold and links, and no lists", async () => {
  const compilation = compileText(`
tables:
  place:
    inputs: {n: integer}
    type: text
    rows: {1: "[Mill](https://example.org/mill)", 2: A **deep** well, 3: "-", 4: "1. Run"}`);
  const page = renderHtml(sheetsOf(compilation)[0]);
  for (const cell of ["Mill</a>", "A <strong>deep</strong> well", "-", "1. Run"])
    expect(page).toContain(`>${cell}</td>`);
  const { document, text } = await readPdf(await pdfOf(compilation));
  expect(text).toContain("A deep well");
  const [link] = await (await document.getPage(1)).getAnnotations();
  expect(link.url).toBe("https://example.org/mill");
});

test("a fraction that heads a row is printed as written", () => {
  const sheet = markdownOf(`
tables:
  reward:
    inputs: {threat: number}
    rows: {1/8: 25, 1/3: 70, 1/2: 100, 0.75: 150}`);
  expect(sheet).toContain("| 1/8 | 25 |\n| 1/3 | 70 |\n| 1/2 | 100 |\n| 0.75 | 150 |");
  const bands = 'tables: {t: {inputs: {n: number}, rows: {0 to 1/3: 1, ">1/3": 2}}}';
  expect(markdownOf(bands)).toContain("| 0–1/3 | 1 |\n| Over 1/3 | 2 |");
});

test("an HTML sheet carries the parts of its font that its text needs", async () => {
  const rangesFor = async (text: string) => {
    const compilation = compileText(`rules: {note: {text: ${text}}}`);
    const [{ content }] = await buildSheets(compilation, { formats: ["html"] });
    // "d09GMg" is how a WOFF2 file starts in base 64.
    const faces = content.matchAll(/unicode-range: (U\+\w+)[^;]*; src: url\(data:[^,]*,d09GMg/g);
    return [...new Set(Array.from(faces, ([, first]) => first))];
  };
  expect(await rangesFor("Kite")).toEqual(["U+0000"]);
  expect(await rangesFor("Kite Ω")).toEqual(["U+0000", "U+0370"]);
});
