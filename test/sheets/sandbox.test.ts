import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { facesIn } from "../../compiler/build/pdf/faces.js";
import { fontsWith } from "../../compiler/build/pdf/fonts.js";
import { COMMON_CHARACTERS } from "../../compiler/build/pdf/glyphs.js";
import { compile } from "../../compiler/index.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { compileText, kiteDuelText } from "../support/index.js";
import { pdfOf, readPdf } from "./support.js";

const scratch = mkdtempSync(join(tmpdir(), "skywright-sandbox-"));
afterAll(() => rmSync(scratch, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

function folderOf(files: Record<string, string>) {
  const folder = mkdtempSync(join(scratch, "folder-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const kites = compileText(kiteDuelText);
const sourceSans = dirname(createRequire(import.meta.url).resolve("source-sans/package.json"));
const fontsIn = (pdf) => {
  const names = Buffer.from(pdf)
    .toString("latin1")
    .matchAll(/\/BaseFont ?\/\w+\+([\w-]+)/g);
  return [...new Set(Array.from(names, ([, name]) => name))].toSorted();
};

describe("installed fonts change no byte", () => {
  // On Linux these are then the installed fonts: another cut of ours, and a family of two faces.
  const installed = folderOf({});
  for (const file of ["OTF/SourceSans3-Regular.otf", "OTF/SourceSans3-Bold.otf", "VF"])
    cpSync(join(sourceSans, file), join(installed, file), { recursive: true });

  async function withAndWithout(compilation, options = {}) {
    const pdfs = [];
    for (const folder of [installed, folderOf({})]) {
      const config = folderOf({ "fonts.conf": `<fontconfig><dir>${folder}</dir></fontconfig>` });
      vi.stubEnv("FONTCONFIG_FILE", join(config, "fonts.conf"));
      pdfs.push(await pdfOf(compilation, options));
    }
    expect(Buffer.compare(pdfs[0], pdfs[1])).toBe(0);
    return pdfs[0];
  }

  test("where one has the bundled font's name", async () => {
    const diagram = "diagrams: {d: {draw: rings, each: n in 1..2, note: → Ω}}";
    const pdf = await withAndWithout(compileText(diagram));
    expect(Buffer.from(pdf).toString("latin1")).not.toContain("/FontFile3");
  });

  test("where a logo names one, and its words are still printed", async () => {
    const logo = `<svg xmlns="http://www.w3.org/2000/svg" width="80" height="20">
      <text y="15" font-family="SourceSans3VF">Gale Press</text></svg>`;
    const files = { "r.yaml": `${kiteDuelText}\nstyle: {logo: logo.svg}`, "logo.svg": logo };
    const pdf = await withAndWithout(compile("r.yaml", memoryFiles(files)));
    expect(fontsIn(pdf).filter((name) => !name.startsWith("SourceSans3-"))).toEqual([]);
    expect((await readPdf(pdf)).text).toContain("Gale Press");
  });

  test("where a font has one face, and the bundled bold and italic stand in", async () => {
    const font = join(sourceSans, "TTF/SourceSans3-Regular.ttf");
    const variable = join(sourceSans, "VF/SourceSans3VF-Upright.ttf");
    const story = compileText("rules: {story: {text: Plain and *leaning* and **heavy**.}}");
    expect(fontsIn(await withAndWithout(story, { font: variable }))).toEqual([
      "SourceSans3-Bold",
      "SourceSans3-It",
      expect.stringContaining("SourceSans3VF"),
    ]);
    expect(fontsIn(await pdfOf(story, { font }))).toHaveLength(3);
  });

  test("where a template names one", async () => {
    const templates = folderOf({ "sheet.typ": '#set text(font: "SourceSans3VF")\nWords' });
    const pdf = await withAndWithout(kites, { templates });
    expect(fontsIn(pdf)).toEqual(["SourceSans3-Regular"]);
    expect(Buffer.from(pdf).toString("latin1")).not.toContain("CreationDate");
  });
});

test("every bundled face has the characters that are not looked up", async () => {
  const all = String.fromCharCode(...Array.from({ length: 0x2400 }, (_, code) => code));
  for (const face of facesIn(fontsWith().bundled)) {
    const lacks = (each: string) => !face.hasGlyphForCodePoint(each.codePointAt(0));
    expect(all.match(COMMON_CHARACTERS).filter(lacks)).toEqual([]);
  }
});

describe("a Typst template", () => {
  test("reads and imports the files of its own folder", async () => {
    const templates = folderOf({
      "sheet.typ": '#import "parts/house.typ": motto\n#motto #read("note.txt")',
      "parts/house.typ": "#let motto = [Fly]",
      "note.txt": "high",
    });
    expect((await readPdf(await pdfOf(kites, { templates }))).text).toBe("Fly high");
  });

  test.each([
    ['#read("../private.txt")', /outside|own folder|escape|access denied/],
    ['#read("link.txt")', /own folder, and link.txt is not one/],
    ['#import "@local/mine:1.0.0": word\n#word', /imports a package/],
    ['#import ("@lo" + "cal/mine:1.0.0") as mine\n#mine.word', /imports a package/],
    ["#datetime.today().display()", /today's date/],
  ])("cannot %s", async (template, message) => {
    const home = folderOf({
      "own/sheet.typ": template,
      "private.txt": "private",
      "typst/packages/local/mine/1.0.0/lib.typ": "#let word = [private]",
      "typst/packages/local/mine/1.0.0/typst.toml":
        '[package]\nname = "mine"\nversion = "1.0.0"\nentrypoint = "lib.typ"',
    });
    vi.stubEnv("XDG_DATA_HOME", home);
    if (template.includes("link"))
      symlinkSync(join(home, "private.txt"), join(home, "own/link.txt"));
    await expect(pdfOf(kites, { templates: join(home, "own") })).rejects.toThrow(message);
  });
});
