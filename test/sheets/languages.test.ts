import { join } from "node:path";
import { expect, test } from "vitest";
import { diskFiles } from "../../compiler/build/disk.js";
import { ownPhrases, shippedPhrases } from "../../compiler/build/translation/phrases.js";
import { messageFault } from "../../compiler/wording/translation/placeholders.js";
import { translatorInto } from "../../compiler/build/translation/translator.js";
import { compile } from "../../compiler/index.js";
import { renderHtml, sheetModels } from "../../compiler/sheets/index.js";
import { languageFor } from "../../compiler/wording/language.js";
import { scripted } from "../../runtime/dice.js";
import { explanationText } from "../../runtime/explain.js";
import { scratchFolders, writeFiles } from "../support/folders.js";
import { bundledIds } from "../support/index.js";
import { englishIn, PSEUDO, pseudoCopy, writePseudo } from "../support/pseudo.js";

const scratch = scratchFolders();
const compileIn = (locale, target) =>
  compile(target, diskFiles(), { examples: false, translator: translatorInto(locale) });

test.each(["de", "fr", "es"])(
  "%s has every message, each with its slots, and no other",
  (locale) => {
    const { messages, notice } = shippedPhrases(locale);
    expect(Object.keys(messages).toSorted()).toEqual(
      ownPhrases()
        .map(({ id }) => id)
        .toSorted(),
    );
    const faults = ownPhrases().map(({ id, source }) => [id, messageFault(source, messages[id])]);
    expect(faults.filter(([, fault]) => fault)).toEqual([]);
    expect(notice).toMatch(/Sprachmodell|modèle de langage|modelo de lenguaje/);
  },
);

test("plurals, numbers, dice and capitals follow the language", () => {
  const [de, fr] = ["de", "fr"].map((locale) => languageFor({ locale, ...shippedPhrases(locale) }));
  // Zero is plural in German, and singular in French.
  expect([0, 1, 2].map((count) => de.say("shift.steps", { count }))).toEqual([
    "0 Stufen",
    "1 Stufe",
    "2 Stufen",
  ]);
  expect(fr.say("shift.steps", { count: 0 })).toBe("0 cran");
  expect(de.text({ kind: "number", value: -1.5, unit: "m" })).toBe("−1,5 m");
  expect(de.text({ kind: "dice", notation: "2d6-1" })).toBe("2W6−1");
  expect(de.figures("40%")).toBe("40\u00A0%");
  expect(de.text({ kind: "label", label: "Tempo", midSentence: true })).toBe("Tempo");
  expect(fr.text({ kind: "label", label: "Vitesse", midSentence: true })).toBe("vitesse");
});

test("d20-aerial is whole in German, and says who translated it", () => {
  const compilation = compileIn("de", "d20-aerial");
  expect(compilation.diagnostics.map(({ message }) => message)).toEqual([]);
  const html = renderHtml(sheetModels(compilation, { only: "quick" })[0]);
  expect(html).toContain('<html lang="de">');
  expect(html).toContain("Luftkampf am Spieltisch");
  expect(html).toContain("Auch die Regeln hat ein Sprachmodell übersetzt");
});

/** What a reader sees or hears of a sheet, less the credits and licence, which stay as written. */
function wordsOf(sheet): string {
  const edition = sheet.edition.replace(/\d+\.\d+\.\d+/, "");
  const html = renderHtml({ ...sheet, edition, credits: [], license: [] }).replaceAll(
    /<style[^]*?<\/style>/g,
    "",
  );
  const spoken = Array.from(
    html.matchAll(/ (?:aria-label|alt|title)="([^"]*)"/g),
    ([, text]) => text,
  );
  return [html.replaceAll(/<[^>]*>/g, " "), ...spoken].join(" ").replaceAll(/&#?\w+;/g, " ");
}

test.each(bundledIds)(
  "a pseudo-language leaves no English on the sheets of %s, or in its explanations",
  (id) => {
    const compilation = compileIn(PSEUDO, pseudoCopy(id, scratch()));
    expect(compilation.diagnostics.map(({ message }) => message)).toEqual([]);
    const { ruleset, program } = compilation;
    const carded = [...ruleset.records.values()].filter(({ presets }) => presets.size > 0);
    const sheets = sheetModels(compilation, { for: carded.map(({ name }) => name) });
    expect(englishIn(sheets.map(wordsOf).join("\n"))).toEqual([]);
    const explained = [...ruleset.rules.values()].flatMap((rule) =>
      rule.examples.map(({ given, dice }) =>
        explanationText(program.explain(rule, given, scripted(dice))),
      ),
    );
    expect(englishIn(explained.join("\n"))).toEqual([]);
  },
  120_000,
);

test("nor in the marks of a house rule, or the words that stand in for its stale prose", () => {
  const folder = scratch();
  pseudoCopy("d20-aerial", folder);
  const house = `id: storm\ntitle: Storm\nextends: ../d20-aerial-source
change: {constants.stall_dc: 18, rules.flight_bonus.steps.speed_factor: floor(speed / 20), rules.spot.outcomes.spotted.when: d20 > 3}
remove: [rules.strafe, records.flyer.presets.chimera]\n`;
  writeFiles(folder, { "storm/ruleset.yaml": house });
  writePseudo(join(folder, "storm"));
  const compilation = compileIn(PSEUDO, join(folder, "storm"));
  expect(
    compilation.diagnostics
      .filter(({ code }) => !code.startsWith("unused"))
      .map(({ message }) => message),
  ).toEqual([]);
  const sheets = sheetModels(compilation);
  expect(renderHtml(sheets[0])).toContain("<mark");
  expect(englishIn(sheets.map(wordsOf).join("\n"))).toEqual([]);
}, 120_000);
