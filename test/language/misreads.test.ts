import { describe, expect, test } from "vitest";
import { compile } from "../../compiler/index.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { scripted } from "../../runtime/dice.js";
import { compileText, packageOf, programOf } from "../support/index.js";

const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const house = (base: string, edits: string, set?: string[]) =>
  compile(
    "house.yaml",
    memoryFiles({
      "base.yaml": `id: base\ntitle: Base\n${base}`,
      "house.yaml": `id: house\ntitle: House\nextends: ./base.yaml\n${edits}\n`,
    }),
    { set },
  );
const formula = (text: string) => compileText(`rules:\n  q:\n    formula: ${text}`);
const table = (input: string, rows: string) =>
  compileText(`tables:\n  find:\n    inputs: {n: ${input}}\n    rows: {${rows}}`);

describe("an outcome that counts as another", () => {
  const base = (condition: string) => `
rules:
  swing:
    steps: {natural: d20}
    outcomes:
      hit: {when: natural > 10, then: {damage: 3, noise: 1}}
      miss: {}
  cut:
    steps: {blow: swing()}
    formula: ${condition}
`;
  const critical = (more: string) =>
    `add:\n  rules.swing.outcomes.critical: {when: natural == 20, before: hit${more}}`;

  test.each([
    ["blow.outcome == hit", [false, true, true]],
    ["hit == blow.outcome", [false, true, true]],
    ["blow.outcome != hit", [true, false, false]],
    ["blow.outcome in [hit]", [false, true, true]],
    ["blow.outcome not in [hit]", [true, false, false]],
    ["blow.outcome >= hit", [true, true, true]],
    ["blow.outcome < hit", [false, false, false]],
    ["blow.outcome == miss", [true, false, false]],
    ["blow.damage", [null, 3, 6]],
    ["blow.noise", [null, 1, 1]],
  ])("%s on 5, 15 and 20", (condition, expected) => {
    const { cut } = packageOf(
      house(base(condition), critical(", counts_as: hit, then: {damage: 6}")),
    );
    expect([5, 15, 20].map((face) => cut({}, scripted([face])))).toEqual(expected);
  });

  test("its text and what it sets are in the caller's explanation", () => {
    const edits = critical(", counts_as: hit, text: The line snaps., then: {snapped: 77}");
    const program = programOf(house(base("blow.outcome == hit"), edits));
    const told = JSON.stringify(
      program.explain(program.ruleset.rules.get("cut"), {}, scripted([20])),
    );
    expect(told).toContain("The line snaps.");
    expect(told).toContain("77");
  });

  test("a new outcome must say so only where it takes rolls that a caller tests for", () => {
    const tested = base("blow.outcome == hit");
    expect(codes(house(tested, critical("")))).toEqual(["needs-counts-as"]);
    expect(codes(house(tested, critical(""), ["rules.cut.label=Slash"]))).toEqual([
      "needs-counts-as",
    ]);
    expect(codes(house(tested, critical(", counts_as: none")))).toEqual([]);
    expect(codes(house(base("blow.damage"), critical("")))).toEqual([]);
    for (const place of ["", ", before: hit"]) {
      const fumble = `add:\n  rules.swing.outcomes.fumble: {when: natural == 1${place}}`;
      expect(codes(house(tested, fumble))).toEqual([]);
      expect(codes(house(base("blow.outcome == miss"), fumble))).toEqual(["needs-counts-as"]);
    }
  });

  test("it names an outcome of its rule, and not itself", () => {
    expect(codes(house(base("blow"), critical(", counts_as: hti")))).toEqual(["unknown-name"]);
    expect(codes(house(base("blow"), critical(", counts_as: critical")))).toEqual([
      "circular-definition",
    ]);
  });
});

describe("dice", () => {
  test.each([
    ["d66", [3, 5], 35],
    ["1D666 + 1", [1, 6, 2], 163],
    ["(1)d(66)", [40], 40],
    ["100 - d66", [2, 1], 79],
    ["roll(if d2 == 1 then omen else wide)", [1, 4, 2], 43],
    ["roll(if d2 == 1 then omen else wide)", [2, 50], 50],
    ["roll(omen)", [6, 1], 62],
    ["d6! >= 7", [6, 1], true],
    ["d6!=3", [3], false],
  ])("%s with %j", (text, faces, expected) => {
    const { q } = packageOf(
      compileText(`constants: {omen: d66+1, wide: d(66)}\nrules:\n  q:\n    formula: ${text}`),
    );
    expect(q({}, scripted(faces))).toBe(expected);
  });

  test("a d66 that arrives as a value has 36 results", () => {
    const program = programOf(compileText("rules: {q: {inputs: {x: dice}, formula: roll(x)}}"));
    const odds = JSON.stringify(program.odds(program.ruleset.rules.get("q"), { x: "d66" }));
    expect(odds.match(/"value":[1-6]{2}\b/g)).toHaveLength(36);
  });

  test.each(["d10!>=9", "d10!>9", "d10!9"])("%s is not guessed at", (text) => {
    expect(codes(formula(text))).toEqual(["explodes-on"]);
  });

  test("a change of dice that strands a condition is pointed out at the change", () => {
    const base = `
rules:
  swing:
    steps: {natural: d20}
    outcomes: {hit: {when: natural == 20 or natural > 12}, miss: {}}`;
    const { diagnostics } = house(base, "change: {rules.swing.steps.natural: 3d6}");
    expect(diagnostics.map(({ message, span }) => [span.file.path, message])).toEqual([
      ["house.yaml", "`natural == 20` can never hold, since `natural` runs from 3 to 18."],
    ]);
  });

  test.each([
    ["rules.swing.steps.natural: 3d6", 1],
    ["constants.die: 3d6", 1],
    ["constants.die: 3d6, constants.sure: 18", 0],
    ["constants.sure: 21", 0],
  ])("a constant that new dice cannot reach is pointed out: %s", (change, count) => {
    const base = `
constants: {die: {value: d20, type: dice}, sure: 20}
rules:
  swing:
    steps: {natural: roll(die)}
    outcomes: {hit: {when: natural >= sure or natural > 12}, miss: {}}`;
    const { diagnostics } = house(base, `change: {${change}}`);
    expect(diagnostics.map(({ code, span }) => [code, span.file.path])).toEqual(
      Array(count).fill(["condition-never-holds", "house.yaml"]),
    );
  });
});

describe("rows", () => {
  test("a d66 table skips what the dice cannot show, and nothing else", () => {
    const { find } = packageOf(table("integer", "11-16: a, 21-36: b, 41: c, 42-66: d"));
    expect([16, 21, 41, 66].map((n) => find({ n }))).toEqual(["a", "b", "c", "d"]);
    for (const n of [17, 20, 40]) expect(() => find({ n })).toThrow(/find/);
    expect(codes(table("integer", "11-16: a, 22-66: b"))).toEqual(["rows-gap"]);
    expect(codes(table("integer", "1-16: a, 21-66: b"))).toEqual(["rows-gap"]);
    expect(codes(table("integer", "111-166: a, 211-666: b"))).toEqual([]);
  });

  test.each([
    ["{type: integer, min: 0, max: 99}", "00: a, 01-50: b, 51-99: c", 0],
    ["{type: integer, min: 0, max: 99}", "01-50: b, 51-99: c, 00: a", 0],
    ["{type: integer, min: 1, max: 100}", "00: a, 01-50: b, 51-99: c", 100],
    ["integer", "01-99: b, 00: a", 100],
    ["integer", "00: a, 51-99: b", 100],
    ["integer", "001-500: b, 501-000: a", 1000],
    ["integer", "6-: a, 7-9: b, 10+: c", -2],
  ])("%s with %s", (input, rows, n) => {
    expect(packageOf(table(input, rows)).find({ n })).toBe("a");
  });

  test("a leading 00 with no bounds is not guessed at", () => {
    expect(codes(table("integer", "00: a, 01-99: b"))).toEqual(["bad-row-key"]);
  });

  test("every row that new values need is named at once", () => {
    const base = `
enums: {size: [small, large], sky: [clear, fog]}
tables:
  spot:
    inputs: {sky: sky, size: size}
    rows: {clear: {small: 1, large: 2}, fog: {small: 3, large: 4}}`;
    const { diagnostics } = house(base, "add: {enums.size.huge: {}, enums.size.vast: {}}");
    expect(diagnostics.flatMap(({ hint }) => hint.match(/(?<=rows\.)[\w.]+/g))).toEqual([
      "clear.huge",
      "clear.vast",
      "fog.huge",
      "fog.vast",
    ]);
  });

  test("a cell's placeholders are worked out, even from a table further down", () => {
    const compilation = compileText(`
constants: {drop: {value: 150, unit: ft}}
tables:
  mishap:
    inputs: {n: integer}
    columns: {says: text}
    rows: {1: {says: "Fall {{ drop }}, {{ sound(1) }}"}}
  sound:
    inputs: {n: integer}
    rows: {1: "{{ 2 + 1 }} thuds"}`);
    expect(compilation.diagnostics).toEqual([]);
    expect(packageOf(compilation).mishap({ n: 1 })).toEqual({ says: "Fall 150 ft, 3 thuds" });
    expect(codes(table("integer", '1: "a {{ find(1) }}"'))).toEqual(["circular-definition"]);
    expect(codes(table("integer", '1: "a {{ 1 / 0 }}"'))).toEqual(["placeholder-failed"]);
  });
});
