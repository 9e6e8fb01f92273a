import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolders } from "../support/folders.js";
import { kiteDuel, skywright } from "../support/index.js";

const folder = scratchFolders()();
const DUEL = [kiteDuel, "close_in", "kite=swift", "foe=barge", "range=far"];
const json = async (...args: string[]) => JSON.parse((await skywright([...args, "--json"])).stdout);

function ruleset(name: string, yaml: string): string {
  writeFileSync(join(folder, name), `id: test\ntitle: Test\n${yaml}\n`);
  return join(folder, name);
}

describe("check", () => {
  test("places a mistake by line and column, and exits with 1", async () => {
    const file = ruleset(
      "typo.yaml",
      "constants: {stall_dc: 12}\nrules:\n  it:\n    formula: 1 + stal_dc",
    );
    const { status, stdout } = await skywright(["check", file, "--json"]);
    expect(status).toBe(1);
    expect(JSON.parse(stdout).diagnostics).toEqual([
      {
        severity: "error",
        code: "unknown-name",
        message: expect.stringContaining("stal_dc"),
        hint: "Did you mean `stall_dc`?",
        file: expect.stringContaining("typo.yaml"),
        line: 6,
        column: 18,
        endLine: 6,
        endColumn: 25,
      },
    ]);
  });

  test.each([
    [["check"]],
    [["frobnicate"]],
    [["run", ...DUEL, "--seed", "x"]],
    [["run", ...DUEL, "speed"]],
    [["run", ...DUEL, "--input", "{"]],
  ])("a wrong call, %j, exits with 2", async (args) => {
    expect((await skywright(args)).status).toBe(2);
  });
});

describe("run", () => {
  test("gives the result, the faces and the seed", async () => {
    expect(await json("run", ...DUEL, "--dice", "10,10")).toEqual({
      result: { outcome: "closed", range: "near", damage: null },
      faces: [10, 10],
      seed: null,
    });
    expect(await json("run", ...DUEL, "--seed", "42")).toMatchObject({ faces: [15, 7], seed: 42 });
    expect((await skywright(["run", ...DUEL, "--seed", "42"])).stdout).toContain(
      "faces: 15, 7 (d20); seed: 42",
    );
  });

  test("the seed that it shows rolls the same again", async () => {
    const first = await json("run", ...DUEL);
    expect(await json("run", ...DUEL, "--seed", String(first.seed))).toEqual(first);
  });

  test("takes a preset with a field changed, a record in full, or JSON", async () => {
    const ways = [
      ["kite.speed=60", "kite=Swift"],
      ["kite={size: small, speed: 60, tricks: [loop]}"],
      ["--input", '{"kite": {"size": "small", "speed": 60}}'],
    ];
    for (const way of ways)
      expect((await json("run", kiteDuel, "flight_bonus", ...way)).result).toBe(5);
  });

  test.each([
    [[...DUEL, "--dice", "10"], "Too few dice"],
    [[...DUEL, "--dice", "10,10,10"], "Too many dice"],
    [[...DUEL, "rnage=far"], "Did you mean `range`?"],
    [[...DUEL, "kite.speed=-5"], "cannot be less than 0"],
    [[kiteDuel, "close_in"], "`kite`, `foe` and `range`"],
    [[kiteDuel, "closein"], "Did you mean `close_in`?"],
  ])("%j exits with 1 and says why", async (args, words) => {
    const { status, stderr } = await skywright(["run", ...args]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
  });

  test("a ruleset's text cannot steer the terminal", async () => {
    const file = ruleset("escape.yaml", 'rules: {it: {outcomes: {done: {text: "\\e[2Jgone"}}}}');
    expect((await skywright(["run", file, "it", "--explain"])).stdout).not.toContain("\u001b");
  });
});

describe("odds", () => {
  // Stall on 1 to 4. Otherwise close unless the barge's die is 5 or more higher, which 66 of 400 pairs are.
  test("gives exact fractions", async () => {
    expect(await json("odds", ...DUEL)).toMatchObject({
      odds: [
        { value: "stall", probability: 0.2, fraction: "1/5" },
        { value: "closed", fraction: "127/200" },
        { value: "held", fraction: "33/200" },
      ],
      unresolved: 0,
    });
  });

  test("sweeps two inputs, and saves a table and a chart", async () => {
    const [csv, svg] = [join(folder, "odds.csv"), join(folder, "odds.svg")];
    const { results } = await json(
      "odds",
      ...DUEL,
      "--vary",
      "foe",
      "--vary",
      "kite.speed=0..40:40",
      "--csv",
      csv,
      "--svg",
      svg,
    );
    expect(
      results.map(({ inputs, odds }) => [inputs.foe, inputs["kite.speed"], odds[0].fraction]),
    ).toEqual([
      ["swift", 0, "1/2"],
      ["swift", 40, "7/20"],
      ["barge", 0, "1/2"],
      ["barge", 40, "7/20"],
    ]);
    expect(readFileSync(csv, "utf8")).toContain("barge,40,stall,0.35,7,20,");
    expect(readFileSync(svg, "utf8")).toMatch(/^<svg.*35%/s);
  });

  test("refuses what is too much work, and then estimates it as an estimate", async () => {
    const file = ruleset(
      "huge.yaml",
      "rules: {it: {steps: {big: d1000000 * d1000000}, formula: 'mod(big, 2)'}}",
    );
    const { status, stderr } = await skywright(["odds", file, "it"]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/step `big`.*--simulate/)]);
    const estimate = await json("odds", file, "it", "--simulate", "20000", "--seed", "1");
    expect(estimate.estimate).toBe(true);
    expect(estimate.odds[1]).not.toHaveProperty("fraction");
    expect(Math.abs(estimate.odds[1].probability - 0.25)).toBeLessThan(estimate.odds[1].margin * 2);
    expect((await skywright(["odds", file, "it", "--simulate", "10"])).stdout).toContain(
      "ESTIMATE",
    );
  });
});

test("run prints only what changed in a record that the rule hands back", async () => {
  const stall = await skywright(["run", "d20-aerial", "stall", "flyer=pegasus", "altitude=600"]);
  expect(stall.stdout).toContain("flyer: unchanged but for {motion: stalling}\naltitude: 450\n");
  const turn = await skywright(["run", "d20-aerial", "start_turn", "flyer=pegasus", "foe=griffon"]);
  expect(turn.stdout).toContain("flyer: unchanged\nfoe: unchanged\n");
});
