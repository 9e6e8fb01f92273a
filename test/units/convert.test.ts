import { describe, expect, test } from "vitest";
import { compile, memoryFiles } from "../../compiler/index.js";
import { renderMarkdown, sheetModels } from "../../compiler/sheets/index.js";
import { scripted } from "../../runtime/dice.js";
import { explanationText } from "../../runtime/explanation.js";
import { ownValue, shownValue } from "../../runtime/units.js";
import { programOf } from "../support/index.js";

const HEADER = `id: kites
title: Kites
measures:
  feet: {type: integer, min: 0, unit: ft, converts: {metric: 0.3 m}}
  pounds: {type: integer, unit: lb, converts: {metric: 0.5 kg}}
  wind: {type: integer, min: 0, unit: mph, converts: {metric: 1.5 km/h}}
  hexes: {type: integer, unit: hex|hexes}
`;

const compiled = (yaml, units = "metric", header = HEADER) =>
  compile("kites.yaml", memoryFiles({ "kites.yaml": header + yaml }), { units });

function sheetOf(compilation) {
  programOf(compilation);
  return renderMarkdown(sheetModels(compilation).at(-1));
}

const rule = (formula, more = "") =>
  `rules:\n  lift:\n    inputs: {speed: feet}\n    formula: "${formula}"\n    ${more}\n`;

describe("a formula", () => {
  test.each([
    ["floor(speed / 10)", "", "1 for every full 3 m of speed"],
    ["speed * 2 + 10", "", "speed × 2 + 3 m"],
    ["speed + 2d6 * 10", "", "speed + 2d6 × 3 m"],
    ["speed + d6", "", "speed + d6 × 0.3 m"],
    ["floor(speed / 2)", "unit: ft", "speed ÷ 2, rounded down to a multiple of 0.3 m"],
    ["floor(speed / 5) * 5", "", "speed, rounded down to a multiple of 1.5 m"],
    ["d20 + speed", "unit: hex|hexes", "d20 + speed ÷ 0.3 m"],
    ["mod(speed, 2) == 0", "", "is a multiple of 0.6 m"],
    ["speed * speed > 100", "", "9 m²"],
  ])("%s %s reads as %s", (formula, more, words) => {
    expect(sheetOf(compiled(rule(formula, more)))).toContain(words);
  });

  test("that rounds a distance says to what, beside its prose", () => {
    const told = rule("floor(speed / 2)", "unit: ft\n    text: Half, rounded down.");
    expect(sheetOf(compiled(told))).toContain(
      "Half, rounded down. Rounding is to a multiple of 0.3 m.",
    );
  });

  test("runs in feet, and is explained in metres", () => {
    const program = programOf(compiled(rule("speed + d6 * 10")));
    const explanation = program.explain(
      program.ruleset.rules.get("lift"),
      { speed: 30 },
      scripted([2]),
    );
    expect(explanation.result).toBe(50);
    expect(explanationText(explanation)).toMatch(/speed 9 m \+ .*2.* × 3 m = 15 m/);
  });
});

test("rates convert above and below the line, and a unit with no factor stays", () => {
  const sheet = sheetOf(
    compiled(`constants:
  climb: {value: 20, unit: ft per round}
  rope: {value: 4, unit: lb per ft}
  reach: {value: 3, type: hexes}
rules:
  advice: {text: "Climb {{ climb }} with rope of {{ rope }} for {{ reach }}."}`),
  );
  expect(sheet).toContain("Climb 6 m/round with rope of 2 kg/(0.3 m) for 3 hexes.");
});

test("figures typed in prose convert, and other numbers do not", () => {
  const text = `Fly 30 ft, 10–20 feet, 1,000 ft or {{ 2 * 25 }} ft; fall 2d6 ft; lift 1/2 lb on 3 lbx or 5 feathers.`;
  expect(sheetOf(compiled(`rules:\n  advice:\n    text: "${text}"`))).toContain(
    "Fly 9 m, 3–6 m, 300 m or 15 m; fall 2d6 × 0.3 m; lift 0.25 kg on 3 lbx or 5 feathers.",
  );
});

describe("the bands of a table", () => {
  const program = () =>
    compiled(`tables:
  gust:
    inputs: {wind: wind}
    type: integer
    rows: {0-10: 0, 11-19: 1, 20-30: 2, 31+: 3}`);

  test("meet with no gap", () => {
    const keys = [...sheetOf(program()).matchAll(/^\| (.*km\/h.*?) \| \d/gm)].map(([, key]) =>
      key.replaceAll("\\", ""),
    );
    expect(keys).toEqual(["0–15 km/h", ">15–<30 km/h", "30–45 km/h", "Over 45 km/h"]);
  });

  test("are named the same way in an explanation", () => {
    const { ruleset, program: runs } = program();
    const { text } = runs.explain(ruleset.tables.get("gust"), { wind: 40 });
    expect(text).toContain("Over 45 km/h");
  });
});

test("what is typed comes back as whole feet", () => {
  for (let feet = 0; feet <= 3000; feet++) {
    const typed = Number(`${Math.floor((feet * 3) / 10)}.${(feet * 3) % 10}`);
    expect([shownValue(feet, "0.3 × m"), ownValue(typed, "0.3 × m")]).toEqual([typed, feet]);
  }
});

describe("a house rule", () => {
  const house = (yaml) =>
    compile(
      "house.yaml",
      memoryFiles({
        "kites.yaml": `${HEADER}constants:\n  step: {value: 10, type: feet}\n${rule("speed + step")}`,
        "house.yaml": `id: house\ntitle: House\nextends: ./kites.yaml\n${yaml}`,
      }),
      { units: "metric" },
    );

  test("marks its change against a metric base", () => {
    const sheet = sheetOf(house("change: {constants.step: 20}"));
    expect(sheet).toContain("speed + **6 m** (was 3");
    expect(sheet).not.toMatch(/\bft\b/);
  });

  test("may change a factor", () => {
    expect(sheetOf(house("change: {measures.feet.converts.metric: 0.4 m}"))).toContain(
      "speed + 4 m",
    );
  });

  test("that renames a unit leaves its factor behind", () => {
    expect(sheetOf(house("change: {measures.feet.unit: paces}"))).toContain("speed + 10 paces");
  });
});

test.each([
  ["a system that it lacks", compiled(rule("speed"), "nautical"), "no-such-units", /in metric/],
  ["no factors", compiled("", "metric", "id: a\ntitle: A\n"), "no-such-units", /converts/],
  [
    "a decimal comma",
    compiled("", "metric", HEADER.replace("0.3 m", '"0,3 m"')),
    "bad-conversion",
    /decimal point/,
  ],
  [
    "two factors for one unit",
    compiled("  exact: {type: number, unit: ft, converts: {metric: 0.3048 m}}"),
    "bad-conversion",
    /`feet` has the same unit/,
  ],
  [
    "a quotient in prose",
    compiled(
      'constants:\n  top: {value: 60, type: feet}\nrules:\n  advice: {text: "Move {{ top / 5 }}."}',
    ),
    "cannot-convert",
    /could be a count/,
  ],
])("%s is a plain message", (_, { diagnostics, program }, code, words) => {
  expect(program).toBeUndefined();
  expect(diagnostics.map((each) => each.code)).toEqual([code]);
  expect(`${diagnostics[0].message} ${diagnostics[0].hint}`).toMatch(words);
});
