import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { buildSheets } from "../../compiler/build/sheets.js";
import { compile } from "../../compiler/index.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { compilePath, compileText, kiteDuelText } from "../support/index.js";
import { pdfOf, readPdf, strandedHeadings } from "./support.js";

const kites = compileText(kiteDuelText);
const scratch = mkdtempSync(join(tmpdir(), "skywright-sheets-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const read = async (yaml: string, options = {}) => readPdf(await pdfOf(compileText(yaml), options));
const overflowing = ({ pages }) =>
  pages.flatMap(({ pieces, width }) =>
    pieces.filter((piece) => piece.x + piece.width > width - 20 || piece.y < 10),
  );
const failureOf = (work: Promise<unknown>) =>
  work.then(
    () => undefined,
    ({ diagnostic: { code, message, hint } }) => ({ code, message, hint }),
  );

test.each([
  [{}, 595, 842],
  [{ paper: "letter" }, 612, 792],
  [{ paper: "a5" }, 420, 595],
  [{ paper: "letter", layout: "screen" }, 792, 612],
  [{ paper: "a5", layout: "screen", theme: "mono" }, 595, 420],
])("%o has its page size", async (options, width, height) => {
  const [page] = (await readPdf(await pdfOf(kites, options))).pages;
  expect([Math.round(page.width), Math.round(page.height)]).toEqual([width, height]);
});

test("a PDF is tagged, has bookmarks and its fonts, and the same bytes each time", async () => {
  const bytes = await pdfOf(kites);
  const { document } = await readPdf(bytes);
  expect((await document.getMarkInfo()).Marked).toBe(true);
  const [section] = await document.getOutline();
  expect([section.title, ...section.items.map(({ title }) => title)]).toEqual([
    "Moving",
    "Flight bonus",
    "Wind",
    "Close in",
  ]);
  const raw = Buffer.from(bytes).toString("latin1");
  expect(raw).toContain("/FontFile2");
  expect(raw).not.toContain("CreationDate");
  expect(Buffer.compare(bytes, await pdfOf(compileText(kiteDuelText)))).toBe(0);
});

describe("nothing is lost", () => {
  test.each(["a4", "a5"])("from a table of 400 rows, on %s", async (paper) => {
    const numbers = Array.from({ length: 400 }, (_, index) => index + 1);
    const rows = numbers.map((n) => `      ${n}: Sighting number ${n} of the day`).join("\n");
    const { pages, text } = await read(
      `tables:\n  omen:\n    inputs: {throw: integer}\n    type: text\n    rows:\n${rows}`,
      { paper },
    );
    expect(
      Array.from(text.matchAll(/(\d+) Sighting number \1 of the day/g), (match) =>
        Number(match[1]),
      ),
    ).toEqual(numbers);
    expect(pages.length).toBeGreaterThan(2);
    for (const page of pages) expect(page.text).toContain("Throw Omen");
  });

  test("from a table of 30 columns", async () => {
    const names = Array.from({ length: 30 }, (_, index) => `column_${index}`);
    const row = (key: number) =>
      `      ${key}: {${names.map((name, index) => `${name}: ${key * 1000 + index}`).join(", ")}}`;
    const keys = Array.from({ length: 20 }, (_, index) => index + 1);
    const pdf = await read(
      `tables:\n  wide:\n    inputs: {key: integer}\n    columns: {${names.map((name) => `${name}: integer`).join(", ")}}\n    rows:\n${keys.map(row).join("\n")}`,
    );
    expect(new Set(pdf.text.match(/\b\d{4,5}\b/g)).size).toBe(600);
    expect(overflowing(pdf)).toEqual([]);
  });

  const WORDS = Array.from({ length: 2500 }, (_, index) => `w${index}`);
  const PASSAGE = WORDS.join(" ");
  test.each([
    ["prose", `rules: {story: {text: ${PASSAGE}}}`],
    ["a cell", `constants: {story: {value: 1, text: ${PASSAGE}}, other: 2}`],
    ["a ruling", `rules: {story: {text: Short., ruling: ${PASSAGE}}}`],
    ["a label", `rules: {story: {text: Short., label: ${PASSAGE}}}`],
    [
      "a title",
      `id: long\ntitle: Long\nrules: {story: {text: Short.}}\nsheets: {s: {title: ${PASSAGE}, sections: {all: {show: [story]}}}}`,
    ],
    [
      "a card",
      `records: {kite: {fields: {speed: integer}, presets: {box: {speed: 1, text: ${PASSAGE}}}}}`,
      "cards",
    ],
  ])("from %s longer than a page", async (_, yaml, name?: string) => {
    const pdf = await readPdf(await pdfOf(compileText(yaml), { for: name && ["box"] }, name));
    expect(new Set(pdf.text.match(/\bw\d+\b/g)).size).toBe(WORDS.length);
    expect(overflowing(pdf)).toEqual([]);
  });

  test("from a word wider than a column", async () => {
    const word = "Q".repeat(300);
    const pdf = await read(
      `rules: {story: {text: ${word}}}\nconstants: {a: {value: 1, label: ${word}, text: ${word}}}`,
    );
    expect(pdf.text.match(/Q/g)).toHaveLength(900);
    expect(overflowing(pdf)).toEqual([]);
  });

  test("from text that looks like Typst, or has accents", async () => {
    const typed = '#panic("no") $x^2$ @ref <label> [a] // Ægir é ő Ω Ж ½';
    expect((await read(`rules: {story: {text: ${JSON.stringify(typed)}}}`)).text).toContain(typed);
  });
});

describe("a missing glyph is an error", () => {
  test("in prose", async () => {
    expect(
      await failureOf(pdfOf(compileText("rules: {story: {text: A 凧 and a 🪁.}}"))),
    ).toMatchSnapshot();
  });

  test("in a diagram", async () => {
    const failure = await failureOf(
      pdfOf(compileText("diagrams: {d: {draw: rings, each: n in 1..2, note: 凧}}")),
    );
    expect(failure).toMatchObject({
      code: "missing-glyph",
      message: expect.stringContaining("凧 (U+51E7)"),
    });
  });
});

test("a heading moves with a rule whose footnote does not fit", async () => {
  // Somewhere in this range the rule fits at the foot of a page and its ruling does not.
  for (let lines = 26; lines < 40; lines++) {
    const filler = Array.from({ length: lines }, () => "Words.").join("\\n\\n");
    const pdf = await read(
      `rules:
  first: {text: "${filler}"}
  second: {text: Short., ruling: Why.}
  third: {text: ${"More words. ".repeat(400)}}
sheets: {s: {sections: {one: {show: [first]}, two: {show: [second, third]}}}}`,
      { paper: "a5" },
    );
    expect(await strandedHeadings(pdf)).toEqual([]);
  }
});

test("no line ends inside a figure", async () => {
  const { pages } = await read(
    `rules: {story: {text: ${Array.from({ length: 200 }, (_, n) => `F${"a".repeat(n % 13)}ll 30 ft at DC 15.`).join(" ")}}}`,
  );
  // The last piece at each height in the first column.
  const pieces = pages[0].pieces.filter(({ x }) => x < 290);
  const lines = [...new Map(pieces.map(({ y, text }) => [y, text.trim()])).values()];
  expect(lines.length).toBeGreaterThan(20);
  expect(lines.filter((line) => /(30|DC)$/.test(line))).toEqual([]);
});

test("cards come several to a page", async () => {
  const { pages } = await readPdf(
    await pdfOf(compilePath("d20-aerial"), { for: ["flyer"] }, "cards"),
  );
  expect(pages.map(({ text }) => text.match(/Flight bonus/g)?.length)).toEqual([6, 3, undefined]);
  for (const { text } of pages) expect(text).toContain("Open Game License");
});

describe("a publisher's own", () => {
  const LOGO =
    '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>';
  const withLogo = (path: string, content: string) =>
    compile(
      "kites/rules.yaml",
      memoryFiles({
        "kites/rules.yaml": `${kiteDuelText}\nstyle: {logo: ${path}}`,
        "kites/logo.svg": content,
        "secret.svg": content,
      }),
    );

  test("logo is in the HTML and the PDF", async () => {
    const [html, pdf] = await buildSheets(withLogo("logo.svg", LOGO), { formats: ["html", "pdf"] });
    expect(html.content).toContain(
      `src="data:image/svg+xml;base64,${Buffer.from(LOGO).toString("base64").slice(0, 40)}`,
    );
    const tree = await (await (await readPdf(pdf.content)).document.getPage(1)).getStructTree();
    expect(JSON.stringify(tree)).toContain('"alt":"Logo"');
  });

  test("logo must be a sound picture inside the ruleset's folder", async () => {
    expect(withLogo("../secret.svg", LOGO).diagnostics).toMatchObject([{ code: "bad-logo" }]);
    expect(withLogo("logo.svg", "words").diagnostics).toMatchObject([{ code: "bad-logo" }]);
    expect(await failureOf(pdfOf(withLogo("logo.svg", "<svg broken")))).toMatchObject({
      code: "bad-logo",
    });
  });

  test("font is used", async () => {
    const font = createRequire(import.meta.url).resolve("source-sans/VF/SourceSans3VF-Upright.ttf");
    expect(Buffer.from(await pdfOf(kites, { font })).toString("latin1")).toContain("SourceSans3VF");
    expect(await failureOf(pdfOf(kites, { font: "package.json" }))).toMatchSnapshot();
  });

  test("templates take the place of ours", async () => {
    const templates = mkdtempSync(join(scratch, "templates-"));
    writeFileSync(join(templates, "sheet.css"), "body { color: teal }");
    writeFileSync(join(templates, "sheet.md.hbs"), "{{#each sections}}{{text title}}!{{/each}}");
    writeFileSync(
      join(templates, "sheet.typ"),
      '#set document(title: "T")\nOurs: #json(bytes(sys.inputs.sheet)).title',
    );
    const [html, pdf, markdown] = await buildSheets(kites, { templates });
    expect(html.content).toContain("color: teal");
    expect(markdown.content).toBe("Moving!\n");
    expect((await readPdf(pdf.content)).text).toBe("Ours: Kite Duel at the table");
  });

  test.each([
    ["sheet.html.hbs", "{{titel}}"],
    ["sheet.typ", "#titel"],
  ])("%s is named where it fails", async (name, text) => {
    const templates = mkdtempSync(join(scratch, "templates-"));
    writeFileSync(join(templates, name), text);
    expect(await failureOf(buildSheets(kites, { templates }))).toMatchSnapshot();
  });
});

test("cards that are set in batches make one PDF, with one size of card and one licence", async () => {
  const numbers = Array.from({ length: 150 }, (_, index) => index);
  const text = (n: number) => (n === 140 ? `, text: ${"Long. ".repeat(60)}` : "");
  const presets = numbers.map((n) => `k${n}: {label: Kite ${n}, speed: 1${text(n)}}`);
  const compilation = compileText(`source: {license_text: Terms.}
records: {kite: {fields: {speed: integer}, presets: {${presets.join(", ")}}}}`);
  const { document, pages } = await readPdf(await pdfOf(compilation, { for: ["kite"] }, "cards"));
  const labels = numbers.map((n) => `Kite ${n}`);
  const cards = pages.map((page) => page.text.match(/Kite \d+/g) ?? []);
  expect(cards.flat()).toEqual(labels);
  expect(new Set(cards.slice(0, -2).map(({ length }) => length)).size).toBe(1);
  expect(pages.map(({ pieces }) => pieces.at(-1).text)).toEqual(pages.map((_, at) => `${at + 1}`));
  expect(pages.filter((page) => page.text.includes("Terms."))).toEqual([pages.at(-1)]);

  const outline = await document.getOutline();
  expect(outline.map(({ title }) => title)).toEqual([...labels, "Licence"]);
  const { dest } = outline.at(-2);
  const [target] = Array.isArray(dest) ? dest : await document.getDestination(dest);
  expect(await document.getPageIndex(target)).toBe(pages.length - 2);
  const tags = await (await document.getPage(pages.length - 1)).getStructTree();
  expect(JSON.stringify(tags).match(/"H1"/g)).toHaveLength(cards.at(-2).length);
});

test("a long word is hyphenated where it breaks", async () => {
  const word = "Counterintelligence";
  const story = Array.from({ length: 60 }, (_, n) => `${"a ".repeat(n % 7)}${word}`).join(" ");
  const { text } = await read(`rules: {story: {text: ${story}}}`, { paper: "a5" });
  const starts = Array.from(text.matchAll(/\b(Co[a-z]*)[-\u00AD]? /g), ([, start]) => start);
  const broken = starts.filter((start) => start !== word);
  expect(broken.length).toBeGreaterThan(0);
  for (const start of broken) expect(start).toMatch(/^Coun(ter(in(tel(li)?)?)?)?$/);
});

test("a short quick reference has columns of about one length", async () => {
  const names = Array.from({ length: 20 }, (_, n) => `r${n}`);
  const rules = names.map((name) => `${name}: {text: ${"Some words. ".repeat(14)}}`);
  const { pages } = await read(
    `rules: {${rules.join(", ")}}\nsheets: {s: {quick: true, sections: {all: {show: [${names.join(", ")}]}}}}`,
    { paper: "letter" },
  );
  const words = pages[0].pieces.filter(({ text }) => text.includes("words"));
  const [left, right] = [words.filter(({ x }) => x < 300), words.filter(({ x }) => x >= 300)];
  expect(right.length / left.length).toBeGreaterThan(0.7);
  expect(right.length / left.length).toBeLessThan(1.4);
});

test("a quick reference that would run a little past two pages is set closer, and one that cannot fit is not", async () => {
  const layoutOf = async (count) => {
    const rules = Array.from(
      { length: count },
      (_, at) => `r${at}: {text: "${"Hold the line. ".repeat(9)}"}`,
    );
    const names = rules.map((_, at) => `r${at}`).join(", ");
    const yaml = `rules: {${rules.join(", ")}}\nsheets: {s: {quick: true, sections: {all: {show: [${names}]}}}}`;
    const { pages } = await readPdf(await pdfOf(compileText(yaml)));
    const pieces = pages.flatMap((page) => page.pieces);
    expect(Math.min(...pieces.map(({ size }) => size))).toBeGreaterThanOrEqual(7.999);
    return { pages: pages.length, margin: Math.round(Math.min(...pieces.map(({ x }) => x))) };
  };
  // At the usual spacing, a column of A4 holds 36 of these two-line entries, and two pages 144.
  expect(await layoutOf(155)).toEqual({ pages: 2, margin: 20 });
  expect(await layoutOf(200)).toEqual({ pages: 3, margin: 28 });
});
