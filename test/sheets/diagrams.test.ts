import { describe, expect, test } from "vitest";
import { renderMarkdown } from "../../compiler/sheets/index.js";
import { figuresOf } from "../../compiler/sheets/lines.js";
import { compilePath, compileText, kiteDuelText } from "../support/index.js";
import { houseRule, markdownOf, sheetsOf } from "./support.js";

const RULES = kiteDuelText.slice(0, kiteDuelText.indexOf("\nsheets:"));
const withDiagram = (diagram: string) => `${RULES}\ndiagrams:\n  picture: ${diagram}\n`;
const figureOf = (compilation) => figuresOf(sheetsOf(compilation)[0])[0];
const numbersIn = (svg: string, pattern: RegExp) =>
  Array.from(svg.matchAll(pattern), (match) => Number(match[1]));

describe("diagrams", () => {
  const rings = withDiagram(
    '{draw: rings, each: band in range, radius: "spot_dc(band, small)", note: "DC {{ spot_dc(band, small) }}"}',
  );
  const radii = ({ svg }) => numbersIn(svg, /<circle[^>]* r="([\d.]+)" fill/g);

  test("rings are labelled and spaced from the data, and a change redraws them", () => {
    const figure = figureOf(compileText(rings));
    expect(figure.alt).toBe("Picture. Melee: DC 0. Near: DC 10. Far: DC 20.");
    const [far, near, melee] = radii(figure);
    expect(far - near).toBeCloseTo(near - melee);

    const changed = figureOf(houseRule("change: {tables.spot_dc.rows.near.small: 15}", rings));
    expect(changed.alt).toContain("Near: DC 15");
    expect(radii(changed)[1]).toBeGreaterThan(near);
  });

  test("a compass puts each value at its bearings", () => {
    const { svg } = figureOf(
      compileText(
        withDiagram(
          "{draw: compass, each: band in range, bearings: {melee: 0, near: [90, 270], far: 180}}",
        ),
      ),
    );
    const places = (name: string, axis: string) =>
      numbersIn(svg, new RegExp(`<text[^>]* ${axis}="(-?[\\d.]+)"[^>]*>${name}<`, "g"));
    expect(places("Melee", "y")[0]).toBeLessThan(0);
    expect(places("Far", "y")[0]).toBeGreaterThan(0);
    expect(
      places("Near", "x")
        .map((x) => Math.sign(x - 115))
        .toSorted((a, b) => a - b),
    ).toEqual([-1, 1]);
  });

  test("a profile has one scale both ways", () => {
    const { svg } = figureOf(
      compileText(
        withDiagram("{draw: profile, path: {top: {x: 0, y: stall_dc}, ground: {x: 6, y: 0}}}"),
      ),
    );
    const [x1, y1, x2, y2] = /d="M(\S+) (\S+)L(\S+) (\S+)" stroke="#\w+" stroke-width="1.4"/
      .exec(svg)
      .slice(1)
      .map(Number);
    expect((y2 - y1) / (x2 - x1)).toBeCloseTo(2);
  });

  test("a chart has a bar as long as each value", () => {
    const { svg, alt } = figureOf(
      compileText(withDiagram('{draw: chart, each: "mph in [20, 40]", value: wind(mph).dc}')),
    );
    expect(alt).toBe("Picture. 20 mph: 2. 40 mph: 8.");
    const [short, long] = numbersIn(svg, /<rect x[^>]* width="([\d.]+)"/g);
    expect(long / short).toBeCloseTo(4, 1);
  });

  test("a grid of odds is exact, and leaves out what is rolled again", () => {
    const sheet = markdownOf(`
rules:
  throw:
    inputs: {bonus: {type: integer, signed: true}, dc: integer}
    steps: {total: d6 + bonus}
    outcomes: {over: {when: total > dc}, level: {when: total == dc}, under: {}}
diagrams:
  odds: {draw: grid, each: bonus in 0..1, across: "dc in [3, 7]", chance: "throw(bonus, dc)", of: [over], reroll: [level]}
`);
    // Of the five faces that are not level, three beat 3 at +0 and four at +1.
    expect(sheet).toContain("| +0 | 60% | 0% |\n| +1 | 80% | 0% |");
  });

  test("labels stay text", () => {
    const { svg } = figureOf(
      compileText(withDiagram('{draw: rings, each: band in range, note: "</text><script>&"}')),
    );
    expect(svg).toContain("&lt;/text&gt;&lt;script&gt;&amp;");
    expect(svg).not.toContain("<script");
  });

  test.each([
    ["{draw: rings}", "bad-diagram"],
    ["{draw: rings, each: range}", "bad-diagram"],
    ["{draw: rings, each: band in range, value: 1}", "bad-diagram"],
    ["{draw: rings, each: band in range, radius: d6}", "dice-not-allowed"],
    ["{draw: rings, each: band in range, radius: band}", "wrong-type"],
    ["{draw: chart, each: n in -1..1, value: wind(n).dc}", "placeholder-failed"],
    ["{draw: chart, each: n in 1..2, chance: d6 > n}", "bad-diagram"],
    ['{draw: chart, each: band in range, chance: "close_in(swift, barge, band)"}', "bad-diagram"],
    [
      '{draw: chart, each: band in range, chance: "close_in(swift, barge, band)", of: [clsoed]}',
      "unknown-name",
    ],
    ["{draw: compass, each: band in range, bearings: {nearr: 0}}", "unknown-name"],
    ["{draw: compass, each: band in range, bearings: {near: 400}}", "value-out-of-bounds"],
  ])("%s is refused", (diagram, code) => {
    expect(compileText(withDiagram(diagram)).diagnostics.map((each) => each.code)).toEqual([code]);
  });

  test("one with too many values is refused", () => {
    const compilation = compileText(withDiagram("{draw: chart, each: n in 1..5000, value: n}"));
    expect(() => sheetsOf(compilation)).toThrow("limit on the values in a diagram");
  });

  test.each([
    "{draw: rings, each: n in 1..0}",
    "{draw: chart, each: n in 1..0, value: n}",
    "{draw: profile, path: {}}",
    "{draw: compass, each: band in range, bearings: {}}",
  ])("%s, which has nothing to draw, has no impossible number", (diagram) =>
    expect(figureOf(compileText(withDiagram(diagram))).svg).not.toMatch(/NaN|Infinity/),
  );
});

describe("cards", () => {
  const cardsOf = (compilation, ...names: string[]) =>
    renderMarkdown(sheetsOf(compilation, { for: names }).at(-1));

  test("work out each preset's numbers, attacks and chances", () => {
    const [, pegasus, griffon] = cardsOf(compilePath("d20-aerial"), "pegasus", "Griffon").split(
      "### ",
    );
    expect(pegasus).toContain("| **Flight bonus** | +11 |");
    expect(pegasus).toContain("move 120 ft, charge 240 ft, dogfight 480 ft");
    // Reflex +6 needs 14 or more against DC 20.
    expect(pegasus).toContain("| **Leave a stall** | 35% |");
    expect(pegasus).toMatch(/Charge, Pass, Lock, Knock rider/);
    // Claws and Strength 18, but no Fly-by Attack.
    expect(griffon).toMatch(/Charge, Rake, Lock, Carry off/);
  });

  test("need no `cards` section", () => {
    const card = cardsOf(compileText(kiteDuelText), "swift");
    expect(card).toContain("| **Speed** | 90 ft |");
    expect(card).toContain("| **Flight bonus** | 7 |");
  });

  test("come for all of a record's presets by its name", () => {
    expect(cardsOf(compileText(kiteDuelText), "kite").match(/^### .*/gm)).toEqual([
      "### Swift",
      "### Barge",
    ]);
  });

  test("mark what a house rule changes", () => {
    const card = cardsOf(houseRule("change: {tables.size_modifier.rows.small: 3}"), "swift");
    expect(card).toContain("| **Flight bonus** | **9**, was 7 |");
  });

  test("are refused for a preset that there is not", () => {
    expect(() => cardsOf(compileText(kiteDuelText), "swfit")).toThrow(
      "There is no preset called `swfit`. Did you mean `swift`?",
    );
  });
});
