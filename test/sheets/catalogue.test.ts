import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MESSAGES } from "../../compiler/wording/catalogue/index.js";
import { ENGLISH_GRAMMAR } from "../../compiler/wording/english.js";
import { Language } from "../../compiler/wording/language.js";
import { childrenOf } from "../../compiler/wording/phrase.js";
import { Phraser } from "../../compiler/wording/phraser.js";
import { compileText, programOf } from "../support/index.js";

const program = programOf(
  compileText(`
enums: {size: [tiny, small, large]}
constants: {drop: {value: 30, unit: ft}}
rules:
  it:
    inputs: {height: {type: integer, unit: ft}, size: size}
    formula: max(0, height - drop) > 5 and shift(size, -2) == tiny`),
);
const rule = program.ruleset.rules.get("it");
const phraseIn = (language) =>
  new Phraser(language, (e) => program.evaluate(e), rule.inputs.values()).condition(
    rule.body.formula,
  );

test("another catalogue words the same phrase, in its own order and with its own plurals", () => {
  const language = new Language(
    "de",
    {
      ...MESSAGES,
      "max.limit": "mindestens {limit}: {value}",
      "is.over": "{subject} liegt über {object}",
      "list.and": "{first} und {last}",
      is: "{subject} ist {object}",
      the: "{noun}",
      shift: "{value}, {distance} Richtung {end},",
      "shift.steps": "{count, plural, one {# Stufe} other {# Stufen}}",
    },
    { ...ENGLISH_GRAMMAR, midSentence: (label) => label },
  );
  expect(language.text(phraseIn(language))).toMatch(
    /^\(mindestens 0( ft)?: Height − 30 ft\) liegt über 5( ft)? und Size, 2 Stufen Richtung Tiny, ist Tiny$/,
  );
});

test("a number keeps its unit until it becomes text", () => {
  const all = (phrase) => [phrase, ...childrenOf(phrase).flatMap(all)];
  expect(all(phraseIn(new Language("en", MESSAGES, ENGLISH_GRAMMAR)))).toContainEqual(
    expect.objectContaining({ kind: "number", value: 30, unit: "ft" }),
  );
});

test("every message is well-formed ICU", async () => {
  const { IntlMessageFormat } = await import("intl-messageformat");
  for (const [id, text] of Object.entries(MESSAGES))
    expect(new IntlMessageFormat(text, "en").getAst(), id).not.toEqual([]);
});

test("the catalogue's files do not use an id twice for different words", () => {
  const folder = new URL("../../compiler/wording/catalogue/", import.meta.url);
  const lines = readdirSync(folder)
    .filter((name) => name.endsWith(".ts"))
    .flatMap(
      (name) => readFileSync(new URL(name, folder), "utf8").match(/^ {2}"[\w.]+":.*/gm) ?? [],
    );
  const ids = Array.from(new Set(lines), (line) => line.split('"')[1]);
  expect(ids.length).toBeGreaterThan(300);
  expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);
});
