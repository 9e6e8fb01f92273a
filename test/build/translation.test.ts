import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { localeOf } from "../../compiler/build/translation/index.js";
import { parsePo } from "../../compiler/build/translation/po.js";
import { translatorInto } from "../../compiler/build/translation/translator.js";
import { updatedPo } from "../../compiler/build/translation/update.js";
import { compile, memoryFiles } from "../../compiler/index.js";
import { renderMarkdown, sheetModels } from "../../compiler/sheets/index.js";
import { Reporter } from "../../compiler/source/diagnostic.js";
import { scratchFolders } from "../support/folders.js";
import { skywright } from "../support/index.js";
import { entry, GERMAN, HEADER, KITES, SUMMARY } from "./translated.js";

const scratch = scratchFolders();
const inLanguage = (files, target = "kites.yaml", locale = "de") =>
  compile(target, memoryFiles({ "kites.yaml": KITES, ...files }), {
    translator: translatorInto(locale),
  });
const withPo = (po) => inLanguage({ "kites.de.po": po });
const printed = (compilation) => renderMarkdown(sheetModels(compilation)[0]);
const said = ({ diagnostics }) => diagnostics.map(({ code, message }) => `${code}: ${message}`);
const summaryOf = ({ program, ruleset }) => program.prose(ruleset.rules.get("climb").summary);

test("labels, prose, units and text cells are translated, and the examples still hold", () => {
  const compilation = withPo(GERMAN);
  expect(said(compilation)).toEqual([]);
  expect(summaryOf(compilation)).toBe("Bei Böen siehe Wetter; steige 2,5 Ellen.");
  expect(printed(compilation)).toContain("Windstille");
  expect(printed(compilation)).not.toContain("Calm");
});

test("a rule that is named in prose has the translation of its own label", () => {
  const source = `id: kites
title: Kites
rules:
  tug: {label: One tug, inputs: {pull: integer}, formula: d6 + pull}
  advice: {text: "{{ Tug }} helps."}
scenes:
  meet:
    figures: {kite: {tracks: {line: {type: integer, default: 1}}}}
    actions: {reel: {label: Reel in, when: line > 0, then: {line: 0}, text: "{{ Scenes.meet.actions.reel }}!"}}
`;
  const po = [
    HEADER,
    entry("rules.tug.label", "One tug", "Ein Ruck"),
    entry("scenes.meet.actions.reel.label", "Reel in", "Einholen"),
  ];
  const sheet = printed(inLanguage({ "kites.yaml": source, "kites.de.po": po.join("\n") }));
  expect(sheet).toContain("Ein Ruck helps.");
  expect(sheet).toContain("Einholen!");
});

test("a region falls back on its language, and a tag may be typed loosely", () => {
  expect(["pt_br", " DE ", "../de", "german"].map(localeOf)).toEqual([
    "pt-BR",
    "de",
    undefined,
    undefined,
  ]);
  const files = { "kites.de.po": GERMAN, "kites.de-CH.po": entry("units", "ell|ells", "Schuh") };
  expect(summaryOf(inLanguage(files, "kites.yaml", "de-CH"))).toBe(
    "Bei Böen siehe Wetter; steige 2.5 Schuh.",
  );
});

test.each([
  ["; steige {{ lift }}", "", "drops `{{ lift }}`"],
  [
    "steige {{ lift }}",
    "steige {{ lift }} {{ d20 }}",
    "has `{{ d20 }}`, which its source does not",
  ],
  ["steige {{ lift }}", "steige {{ lift }} {{", "has a `{{` that is never closed"],
  ["{{ end }}; steige {{ lift }}", "; steige {{ lift }}{{ end }}", "does not pair its"],
])("a translation with %j as %j is an error, at its line", (before, after, problem) => {
  const compilation = withPo(GERMAN.replace(before, after));
  expect(compilation.ruleset).toBeUndefined();
  expect(said(compilation)).toEqual([
    expect.stringContaining(`\`rules.climb.summary\` ${problem}`),
  ]);
  const { file, start, end } = compilation.diagnostics[0].span;
  expect(file.text.slice(start, end)).toBe('msgctxt "rules.climb.summary"');
});

test("one of Skywright's own phrases may be replaced, but must keep its slots", () => {
  const phrase = (text) => withPo(GERMAN + entry("skywright.mark.was", "was {old}", text));
  expect(phrase("früher {old}").ruleset.translation.messages["mark.was"]).toBe("früher {old}");
  expect(said(phrase("früher"))[0]).toContain("drops `{old}`");
  expect(said(phrase("früher {old"))[0]).toContain("do not pair up");
});

test.each([
  [
    "whose source has changed",
    { "kites.yaml": KITES.replace("Rise", "Sink"), "kites.de.po": GERMAN },
  ],
  [
    "that is fuzzy",
    { "kites.de.po": GERMAN.replace('msgctxt "rules.climb.summary"', "#, fuzzy\n$&") },
  ],
  [
    "that is obsolete",
    {
      "kites.de.po": GERMAN.replace(/msgctxt "rules.climb.summary"\n.*\n.*/, (all) =>
        all.replaceAll(/^/gm, "#~ "),
      ),
    },
  ],
])("a translation %s is not printed, and both the author and the sheet are told", (_, files) => {
  const compilation = inLanguage(files);
  expect(summaryOf(compilation)).toMatch(/^(Rise|Sink) 2,5 Ellen/);
  expect(said(compilation)).toEqual([
    expect.stringMatching(/^untranslated: One text.*rules.climb.summary/),
  ]);
  expect(printed(compilation)).toContain("1 Text dieser Regeln ist nicht übersetzt");
});

describe("a house rule", () => {
  const house = (change) => ({
    "kites.de.po": GERMAN,
    "gale.yaml": `id: gale\ntitle: Kites\nextends: ./kites.yaml\nchange: {${change}}\n`,
  });

  test("inherits its base's translation, which follows its figures and switches", () => {
    const compilation = inLanguage(house("constants.lift: 1, constants.gusty: false"), "gale.yaml");
    expect(said(compilation)).toEqual([]);
    expect(summaryOf(compilation)).toBe("Immer; steige 1 Elle.");
    expect(printed(compilation)).toContain("vorher 2,5");
  });

  test("loses translated prose that its logic has made stale", () => {
    const { ruleset } = inLanguage(house("rules.climb.formula: lift * 3"), "gale.yaml");
    expect(ruleset.rules.get("climb").summary).toBeUndefined();
  });

  test("is asked only for its own words", () => {
    const files = memoryFiles({ "kites.yaml": KITES, ...house("rules.climb.label: Soar") });
    const base = parsePo("kites.de.po", Buffer.from(GERMAN), new Reporter());
    const { text, fuzzy, empty } = updatedPo(
      compile("gale.yaml", files).loaded,
      files,
      "de",
      undefined,
      [base],
    );
    expect([fuzzy, empty]).toEqual([1, 0]);
    expect(text).toContain(
      `#, fuzzy\n#| msgid "Climb"\n${entry("rules.climb.label", "Soar", "Steigen").trim()}`,
    );
  });
});

const latin = (charset) => Buffer.from(GERMAN.replace("UTF-8", charset), "latin1");

test.each([
  ["CRLF and a byte order mark", `\uFEFF${GERMAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\uFEFF${GERMAN}`, "utf16le")],
  ["Latin-1", latin("ISO-8859-1")],
  ["Windows-1252", latin("CP1252")],
  ["UTF-8 under an old header", GERMAN.replace("UTF-8", "ISO-8859-1")],
  ["no header", GERMAN.replace(HEADER, "")],
  ["folded lines", GERMAN.replace("siehe ", 'siehe "\n"')],
  ["decomposed accents", GERMAN.normalize("NFD")],
])("a file saved with %s reads the same", (_, po) => {
  const compilation = withPo(po);
  expect(said(compilation)).toEqual([]);
  expect(summaryOf(compilation)).toBe("Bei Böen siehe Wetter; steige 2,5 Ellen.");
});

test.each([
  ["Latin-1 that claims to be UTF-8", latin("UTF-8"), "It is not UTF-8 text"],
  ["a lost quote", GERMAN.replace('"Steigen"', '"Steigen'), "within string at line"],
  ["an entry twice", GERMAN + entry("title", "Kites", "Drachenspiel"), "Duplicate msgid"],
  ["a header cut short", 'msgid ""\n', "has no `msgstr`"],
  ["a merge conflict", GERMAN.replace("msgctxt", "<<<<<<< HEAD\nmsgctxt"), "at line"],
])("a file with %s is refused, with the cause", (_, po, cause) => {
  expect(said(withPo(po))).toEqual([
    expect.stringMatching(new RegExp(`^bad-translation-file: .*${cause}`)),
  ]);
});

test("`translate` writes the file, then updates it and loses nothing", async () => {
  const folder = scratch({ "kites.yaml": KITES });
  const [path, command] = [
    join(folder, "kites.de.po"),
    ["translate", "kites.yaml", "--language", "de"],
  ];
  expect((await skywright(command, folder)).stdout).toContain(
    "0 translated, 0 to review, 10 to translate",
  );
  expect(readFileSync(path, "utf8")).toContain(entry("rules.climb.summary", SUMMARY, "").trim());

  writeFileSync(path, GERMAN.replace('msgctxt "title"', "# Nicht das Fabeltier.\n$&"));
  writeFileSync(join(folder, "kites.yaml"), KITES.replace("Rise", "Sink").replace("Storm", "Gale"));
  expect((await skywright(command, folder)).stdout).toContain(
    "8 translated, 1 to review, 1 to translate",
  );
  const text = readFileSync(path, "utf8");
  expect(text).toContain(`#, fuzzy\n#| msgid "${SUMMARY}"`);
  expect(text).toContain("# Nicht das Fabeltier.");
  expect(text).toContain('#~ msgstr "Sturm"');
  // Where gettext is installed, it must accept the file too.
  const checked = spawnSync("msgfmt", ["-c", "-o", join(folder, "de.mo"), path]);
  expect(checked.status ?? 0, String(checked.stderr)).toBe(0);

  writeFileSync(path, 'msgid "broken');
  expect((await skywright(command, folder)).status).toBe(1);
  expect(readFileSync(path, "utf8")).toBe('msgid "broken');
}, 60_000);
