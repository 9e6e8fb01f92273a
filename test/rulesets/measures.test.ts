import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { scripted } from "../../runtime/dice.js";
import { overBundled } from "../house-rules/support.js";
import { sheetsOf } from "../sheets/support.js";
import { bundledIds, root } from "../support/index.js";

const SPELT_OUT = ["foot", "feet", "inch", "inches", "pound", "pounds", "mile", "miles", "degrees"];

/** Every string within a value, with the keys that lead to it. */
function stringsIn(value, path = []): [string, string][] {
  if (typeof value === "string") return [[path.join("."), value]];
  return Object.entries(value ?? {}).flatMap(([key, part]) => stringsIn(part, [...path, key]));
}

/** The strings in which one of these units follows a figure. Dice have no unit, so "1d4 rounds" is fine. */
function withFigures(strings, units) {
  const names = units.flatMap((unit) => unit.split("|")).join("|");
  const figure = new RegExp(`(?<![d\\d])\\d+[\\s-]?(${names})(?![a-z])`);
  return [...new Set(strings.filter((text) => figure.test(text)))];
}

describe.each(bundledIds)("%s", (id) => {
  const folder = join(root, "rulesets", id);
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".yaml"))
    .map((name) =>
      parse(readFileSync(join(folder, name), "utf8"), { merge: true, maxAliasCount: -1 }),
    );
  const written = files.flatMap((file) => stringsIn({ ...file, source: null }));
  const measures = files.flatMap((file) => Object.entries(file.measures ?? {}));
  // A percentage or a multiple reads the same in any system of units, and "×" is also a sign.
  const units = [...new Set(measures.map(([, { unit }]) => unit))].filter(
    (unit) => !["%", "×"].includes(unit),
  );

  // A constant may spell its unit, since without a type a house rule can make it a fraction.
  test("a field, input or column takes its unit from a measure", () => {
    const declared = /\.(fields|inputs|columns)\.\w+\.unit$/;
    const loose = written.filter(([path, unit]) => declared.test(path) && units.includes(unit));
    expect(loose).toEqual([]);
  });

  test("no plain text holds a figure with a unit", () => {
    const plain = written.map(([path, text]) => `${path}: ${text.replaceAll(/\{\{.*?\}\}/gs, "")}`);
    expect(withFigures(plain, [...units, ...SPELT_OUT])).toEqual([]);
  });

  test("one change to each unit reaches every sheet, card, diagram and explanation", () => {
    const changes = units.map((unit, place) => {
      const [name] = measures.find(([, measure]) => measure.unit === unit);
      return `measures.${name}.unit: zork${"s".repeat(place)}`;
    });
    // What an action costs is counted in the words of its track's label.
    if (id === "d20-aerial")
      changes.push("scenes.fight.figures.flyer.tracks.moves.label: Zorks left");
    const compilation = overBundled(id, `change: {${changes.join(", ")}}`);
    const { ruleset, program } = compilation;
    const records = [...ruleset.records.values()].filter(({ presets }) => presets.size > 0);
    // With no base to compare with, a sheet does not say what each figure was.
    const sheets = sheetsOf(
      { ...compilation, base: () => undefined },
      { for: records.map(({ name }) => name) },
    );
    const explanations = [...ruleset.rules.values()].flatMap((rule) =>
      rule.examples.map(({ given, dice }) => program.explain(rule, given, scripted(dice))),
    );
    const printed = stringsIn(JSON.parse(JSON.stringify([sheets, explanations]))).map(([, text]) =>
      text.replaceAll(/<[^>]*>/g, " "),
    );
    expect(withFigures(printed, ["zork"]).length).toBeGreaterThan(10);
    expect(withFigures(printed, units)).toEqual([]);
  });
});
