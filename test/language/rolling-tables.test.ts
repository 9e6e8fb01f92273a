import { expect, test } from "vitest";
import { buildSheets } from "../../compiler/build/sheets.js";
import { compile } from "../../compiler/index.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { scripted } from "../../runtime/dice.js";
import { compilePath, compileText, programOf } from "../support/index.js";

const OMENS = `
id: omens
title: Omens
constants: {drop: {value: 150, unit: ft}}
enums: {size: [small, medium, large]}
tables:
  omen:
    text: Roll at dawn.
    roll: d66
    rows:
      11-26: Nothing stirs.
      31-56: "{{ 2d4 }} crows"
      61-65: "A storm: {{ weather() }}"
      66: "{{ roll_again(2) }}"
  weather:
    roll: 2d6
    rows: {2: "{{ roll_again(1) }}", 3-7: "Fall {{ drop }}", 8-11: Wind, 12: "{{ roll_again(2) }}"}
  loot:
    roll: d4 * 100
    columns: {what: text, worth: integer}
    rows:
      100: {what: '{{ d2 }} "gems" \${x} \`y\` <b>', worth: 5}
      200-300: {what: rope, worth: 0}
      400: {what: "{{ roll_again(2) }}", worth: 1}
  prey:
    inputs: {size: size, night: boolean}
    rows: {small: {true: "{{ d3 }} bats", false: sparrows}, medium+: {true: owl, false: "{{ d2 + 1 }} deer"}}
  mishap:
    inputs: {face: integer}
    rows: {1: "Fall {{ drop }}", 2: "{{ 2d4 }} wolves"}
`;
const compilation = compileText(OMENS);
const program = programOf(compilation);
const rule = (name) => program.ruleset.rules.get(name);
const run = (name, faces, inputs = {}) => program.run(rule(name), inputs, scripted(faces));
const chances = (name, of?) =>
  Object.fromEntries(
    program.odds(rule(name), {}, { of }).odds.map((row) => [row.value, row.fraction]),
  );
const faults = (roll, rows) =>
  compileText(`tables: {omen: {roll: ${roll}, rows: ${rows}}}`).diagnostics.map(
    ({ code, message }) => `${code}: ${message}`,
  );

test("a row is worked out when it comes up, and no other is", () => {
  expect(compilation.diagnostics).toEqual([]);
  expect(run("omen", [2, 6])).toBe("Nothing stirs.");
  expect(run("omen", [3, 1, 2, 3])).toBe("5 crows");
  expect(run("omen", [6, 1, 3, 4])).toBe("A storm: Fall 150 ft");
  expect(run("loot", [1, 2])).toEqual({ what: '2 "gems" ${x} `y` <b>', worth: 5 });
});

test("a cell of a table that is looked up may roll too", () => {
  expect(run("prey", [3], { size: "small", night: true })).toBe("3 bats");
  expect(run("prey", [], { size: "small", night: false })).toBe("sparrows");
  expect(run("prey", [], { size: "large", night: true })).toBe("owl");
  expect(run("prey", [2], { size: "medium", night: false })).toBe("3 deer");
  expect(run("mishap", [], { face: 1 })).toBe("Fall 150 ft");
  expect(() => run("mishap", [], { face: 3 })).toThrow(/mishap/);
});

test("rolling again passes over every row that rolls again", () => {
  expect(run("omen", [6, 6, 6, 6, 1, 1, 3, 1, 1, 1])).toBe("Nothing stirs.; 2 crows");
  expect(run("weather", [6, 6, 1, 1, 6, 6, 4, 4, 1, 2])).toBe("Wind; Fall 150 ft");
  // Of 36 throws, 14 are wind, and 34 roll no more: 14/36 + 1/36 × 14/34, and 1/36 × (14/34)².
  expect(chances("weather")).toMatchObject({ Wind: "245/612", "Wind; Wind": "49/10404" });
  expect(chances("loot", "what")).toMatchObject({ rope: "1/2", "rope; rope": "1/9" });
  // 18 of 36 throws are crows, and 2d4 shows 5 in 4 ways of 16.
  expect(chances("omen")).toMatchObject({ "Nothing stirs.": "1/3", "5 crows": "1/8" });
});

test("an explanation gives the roll, the row and the dice in the row", () => {
  const told = program.explain(rule("omen"), {}, scripted([3, 1, 2, 3]));
  expect([told.text, ...told.children.slice(0, 2).map(({ text }) => text)]).toEqual([
    "Omen: 5 crows, from 2d4 (2, 3) = 5",
    expect.stringContaining("d66 (3, 1)"),
    "Omen for roll 31: row 31–56 gives 2d4 crows",
  ]);
});

test.each([
  ["2d6", "{2-12: a}"],
  ["d6", "{1-20: a}"],
  ["d6 * 10", "{10: a, 20-30: b, 40: c, 50+: d}"],
  ["d2!", "{1: a, 3: b, 5+: c}"],
  ["4d6dl1", "{3-18: a}"],
  ["d4 - d4", "{<=0: a, 1-3: b}"],
  ["d%", "{01-99: a, 00: b}"],
  ["d6rr1", "{2-6: a}"],
])("the rows for %s need cover only what it can show", (roll, rows) => {
  expect(faults(roll, rows)).toEqual([]);
});

test.each([
  ["2d6", "{2-6: a, 8-11: b}", /missing-row.*`7` (and|or) `12`/],
  ["d66", "{11-25: a, 31-66: b}", /missing-row.*`26`/],
  ["d6!", "{1-12: a}", /missing-row.*`13-17`/],
  ["d6", "{1-3: a, 3-6: b}", /rows-overlap/],
  ["'7'", "{7: a}", /bad-roll/],
  ["d6", '{1-6: "{{ roll_again(2) }}"}', /circular-definition/],
  ["d6", '{1-5: a, 6: "{{ omen() }}"}', /circular-definition/],
  ["d6", '{1-5: a, 6: "{{ roll_again(d4) }}"}', /wrong-arguments/],
])("%s over %s is refused", (roll, rows, fault) => {
  expect(faults(roll, rows)).toEqual([expect.stringMatching(fault)]);
});

test("sheets and metadata print the dice, and a house rule marks the row that it changes", async () => {
  const house = `{id: mine, title: Mine, extends: ./omens.yaml, change: {tables.omen.rows.31-56: "{{ 3d4 }} crows"}}`;
  const mine = compile("mine.yaml", memoryFiles({ "omens.yaml": OMENS, "mine.yaml": house }));
  const printed = async (of) => (await buildSheets(of, { formats: ["md"] }))[0].content;
  const sheet = await printed(compilation);
  for (const line of [
    "| d66 | Omen |",
    "| 31–56 | 2d4 crows |",
    "A storm: roll on Weather",
    "| 66 | Roll twice more",
  ])
    expect(sheet).toContain(line);
  expect(await printed(mine)).toContain("**3d4 crows**, was 2d4 crows");
  expect(await printed(mine)).toContain("Roll at dawn.");
  expect(program.meta.tables.mishap.rows[1]).toEqual({ keys: ["2"], value: "2d4 wolves" });
  expect(program.meta.rules.omen).toMatchObject({ rolls: true, inputs: [] });
});

test("a table that names its roll as an input may be given it", () => {
  const pf = programOf(compilePath("pf-flight"));
  const table = pf.ruleset.rules.get("wind_chances");
  expect(pf.run(table, { face: 20 }, scripted([]))).toEqual({ ordinary: 60, windy: 125 });
  expect(pf.run(table, {}, scripted([1]))).toEqual({ ordinary: 5, windy: 5 });
  const quoted = compileText(`
tables: {gust: {roll: d2, inputs: {face: integer}, rows: {1: 10, 2: 30}}}
rules: {worst: {text: "At most {{ gust(2) }}."}}`);
  expect(programOf(quoted).meta.guidance.worst.text).toBe("At most 30.");
});
