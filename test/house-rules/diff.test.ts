import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { diffInWords } from "../../compiler/execute/diff/words.js";
import { houseRule, KITE_DUEL } from "../load/support.js";
import { diffFromBase, overKites, workspace } from "./support.js";

const diffOf = (body) => diffFromBase(overKites(body));
const names = (all) => all.map(({ name }) => name);
const near = (value) => expect.closeTo(value, 10);

test("a raised DC: what changed, what it reaches, and the odds", () => {
  const found = diffOf("change: {constants.stall_dc: 14}");
  expect(found.changes).toEqual([
    {
      kind: "changed",
      path: "constants.stall_dc",
      label: "Stall DC",
      role: "play",
      before: "12",
      after: "14",
    },
  ]);
  expect(names(found.rules)).toEqual(["close_in"]);
  expect(found.sheets).toEqual([
    { name: "player", title: "Kite Duel at the table", sections: ["Moving"] },
  ]);
  expect(found.examples).toEqual([]);
  // The swift kite rolls d20 + 7, so it stalls on 1–4 against 12, and on 1–6 against 14.
  expect(found.odds[0].chances).toContainEqual({
    value: "stall",
    before: near(0.2),
    after: near(0.3),
  });
  expect(diffInWords(found).flatMap(({ lines }) => lines)).toContain("  stall: 20% → 30%");
  expect(JSON.parse(JSON.stringify(found))).toEqual(found);
});

test("a change reaches the rules that call the rules that use it", () => {
  const found = diffOf("change: {tables.size_modifier.rows.small: -6}");
  expect(found.changes[0].label).toBe("Size modifier › Small");
  expect(names(found.rules)).toEqual(["size_modifier", "flight_bonus", "close_in"]);
  expect(found.examples).toMatchObject([
    { rule: "flight_bonus", example: "swift", before: "7", after: "0" },
    {
      rule: "close_in",
      before: expect.stringContaining("outcome: closed"),
      after: expect.stringContaining("stall"),
    },
  ]);
});

test("where damage only comes more often, its chance is given and not each number's", () => {
  const damage = diffOf("change: {constants.stall_dc: 14}").odds.find(({ of }) => of === "damage");
  expect(damage.chances).toEqual([{ value: "none", before: near(0.8), after: near(0.7) }]);
});

test("dice in a constant move the average", () => {
  // 2d6+1 averages 8 and 4d6 averages 14. Rolls with no stall give no damage, and are left out.
  const { odds } = diffOf("change: {constants.gust_damage: 4d6}");
  expect(odds).toEqual([
    {
      rule: "close_in",
      example: "wins",
      of: "damage",
      chances: [],
      mean: { before: near(8), after: near(14), partial: true },
    },
  ]);
});

test("odds that are too much work are estimated, and the diff says so", () => {
  const base = `id: base
title: Base
constants: {cap: 70000}
rules:
  volley:
    inputs: {n: {type: integer, min: 1, max: 5000}}
    outcomes:
      rout: {when: "(1)d(n) * (1)d(n) > cap"}
      hold: {}
    examples:
      battle: {given: {n: 4000}, dice: [1, 1], expect: {outcome: hold}}`;
  const found = diffFromBase(
    overKites("change: {constants.cap: 1400000}", "./a.yaml", { "a.yaml": base }),
  );
  // Two uniform fractions have a product over c with chance 1 − c + c ln c.
  const over = (cap, c = cap / 4000 ** 2) => expect.closeTo(1 - c + c * Math.log(c), 1.7);
  expect(found.odds).toMatchObject([
    { estimate: true, chances: [{ value: "rout", before: over(7e4), after: over(14e5) }, {}] },
  ]);
  expect(JSON.stringify(diffInWords(found))).toContain("compared on 20000 random runs");
});

test("a changed preset reaches no rule, but moves the odds of its examples", () => {
  const { rules, odds } = diffOf("change: {records.kite.presets.swift.speed: 40}");
  expect(rules).toEqual([]);
  expect(odds[0].chances).toContainEqual({ value: "stall", before: near(0.2), after: near(0.35) });
});

test("a measure reaches the rules whose inputs are of it", () => {
  const base = houseRule(
    "measures: {mph: {type: integer, min: 0}}\nchange: {tables.wind.inputs.mph: mph}",
  );
  const found = diffFromBase(
    overKites("change: {measures.mph.max: 99}", "./a.yaml", { "a.yaml": base }),
  );
  expect([names(found.rules), found.release.level]).toEqual([["wind", "grounded"], "major"]);
});

test("prose reaches sheets and no rule", () => {
  const { changes, rules, sheets } = diffOf("change: {rules.close_in.text: Chase.}");
  expect([changes[0].role, rules, names(sheets)]).toEqual(["wording", [], ["player"]]);
});

test("an example that names what was removed no longer applies", () => {
  expect(diffOf("remove: records.kite.presets.barge").examples).toMatchObject([
    { example: "wins", after: null },
  ]);
});

test("a new outcome that an earlier one hides is pointed out", () => {
  const found = diffOf("add: {rules.close_in.outcomes.fumble: {when: mine < 9}}");
  expect(found.oddsUnmoved).toEqual(["close_in"]);
  expect(JSON.stringify(diffInWords(found))).toContain("`before:`");
});

test("another spelling or form is no change", () => {
  const { changes } = diffOf(`change:
  constants.stall_dc: {value: +12}
  enums.size: {small: {}, medium: {}, large: {}}
  rules.attack_modifier.inputs.diving.default: No
  rules.attack_modifier.modifiers.far.add: −4`);
  expect(changes).toEqual([]);
});

test("a new order of enum values is a change", () => {
  expect(diffOf("change: {enums.range: [melee, far, near]}").changes).toMatchObject([
    { kind: "reordered", after: "[melee, far, near]" },
  ]);
});

test.each([
  ["", "none"],
  ["change: {constants.stall_dc: 12.5}", "patch"],
  ["remove: rules.attack_modifier.modifiers.far", "patch"],
  ["rules: {climb: {inputs: {n: integer}, formula: n}}", "minor"],
  ["add: {enums.trick.dive: {}}", "minor"],
  ["add: {rules.close_in.outcomes.tie: {when: mine == theirs}}", "minor"],
  ["add: {rules.grounded.inputs.wet: {type: boolean, default: no}}", "minor"],
  ["remove: records.kite.fields.speed.min", "minor"],
  ["add: {rules.grounded.inputs.wet: boolean}", "major"],
  ["add: {records.kite.fields.speed.max: 200}", "major"],
  ["remove: rules.attack_modifier.inputs.diving.default", "major"],
  ["remove: rules.grounded", "major"],
  ["remove: enums.trick.cut_line", "major"],
  ["remove: rules.close_in.outcomes.closed", "major"],
  ["change: {rules.grounded.formula: 1}", "major"],
])("%j is %s", (body, level) => {
  expect(diffOf(body).release.level).toBe(level);
});

describe("the command", () => {
  const files = {
    "kites.yaml": KITE_DUEL,
    "house.yaml": houseRule(
      "remove: rules.grounded\nchange: {rules.close_in.text: <b>*Go*</b>}",
      "./kites.yaml",
    ),
  };

  test("compares two rulesets, the older first", async () => {
    const { stdout } = await workspace(files).run("diff", "house.yaml", "kites.yaml", "--json");
    expect(JSON.parse(stdout).release).toEqual({
      level: "minor",
      reasons: ["the function `grounded` is new"],
    });
  });

  test("needs something to compare with", async () => {
    expect(await workspace(files).run("diff", "kites.yaml")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("extends nothing"),
    });
  });

  test("a later changeset replaces the earlier, unless that has been edited", async () => {
    const { run, path } = workspace(files);
    const write = (dc) =>
      run("diff", "house.yaml", "--changeset", "--set", `constants.stall_dc=${dc}`);
    await write(19);
    await write(23);
    const [name, ...others] = readdirSync(path(".changeset"));
    expect(others).toEqual([]);
    expect(readFileSync(path(`.changeset/${name}`), "utf8")).toContain("→ 23");
    writeFileSync(path(`.changeset/${name}`), "My own words.");
    expect((await write(19)).stderr).toContain("has been edited");
    expect(readdirSync(path(".changeset"))).toEqual([name]);
  });

  test("writes one changeset however often it is asked, with the ruleset's text kept as text", async () => {
    const { run, path } = workspace(files);
    await run("diff", "house.yaml", "--changeset");
    await run("diff", "house.yaml", "--changeset");
    const written = readdirSync(path(".changeset"));
    expect(written).toHaveLength(1);
    const text = readFileSync(path(`.changeset/${written[0]}`), "utf8");
    expect(text).toMatch(
      /^---\n"house": major\n---\n\nChanges to the rules:\n\n- Grounded: removed\n/,
    );
    expect(text).toContain("\\<b\\>\\*Go\\*");
  });
});
