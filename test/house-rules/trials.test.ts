import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { houseRule } from "../load/support.js";
import { bundledIds, compilePath, packageOf, plainPackage, root } from "../support/index.js";
import { errorsOf, overBundled, workspace } from "./support.js";

/** The one error that a first attempt gets must hold what the second attempt needs. */
function secondAttempt(id, first, advice, second) {
  expect(errorsOf(overBundled(id, first))).toMatchObject([
    { hint: expect.stringContaining(advice) },
  ]);
  return packageOf(overBundled(id, second));
}

describe("a newcomer needs one error message at most to", () => {
  test("raise the stall DC", () => {
    const { recover, presets, scripted } = secondAttempt(
      "d20-aerial",
      "change:\n  Stall DC: 22",
      "`constants.stall_dc`",
      "change:\n  constants.stall_dc: 22",
    );
    // A griffon's Reflex save is +7.
    const outcome = (face) =>
      recover(
        { flyer: { ...presets.flyer.griffon, motion: "stalling" }, altitude: 900 },
        scripted([face]),
      ).outcome;
    expect([outcome(14), outcome(15)]).toEqual(["falling", "recovered"]);
  });

  test("make good manoeuvrability ×1.75", () => {
    const line = "change:\n  tables.multiplier.rows.good: ";
    const { flightBonusOf, presets } = secondAttempt(
      "d20-aerial",
      `${line}×1.75`,
      "`1.75`",
      `${line}1.75`,
    );
    // Medium, at 90 ft: 9 × 1.75, rounded down.
    expect(flightBonusOf({ flyer: presets.flyer.sorcerer })).toBe(15);
  });

  test("add a fumble on a natural 1", () => {
    const fumble = (path) => `add:\n  ${path}:\n    when: natural == 1`;
    const path = "rules.attack_roll.outcomes.fumble";
    const { attackRoll, scripted } = secondAttempt(
      "d20-aerial",
      fumble("rules.attack_roll.fumble"),
      `\`${path}\``,
      fumble(path),
    );
    const outcome = (face) => attackRoll({ bonus: 7, ac: 15 }, scripted([face])).outcome;
    expect([outcome(1), outcome(2), outcome(8)]).toEqual(["fumble", "miss", "hit"]);
  });

  test("split a wind band", () => {
    const halves =
      "add:\n  tables.wind.rows.31-40: {name: Stiff, dc: 3}\n  tables.wind.rows.41-50: {name: Severe, dc: 5}";
    const { wind } = secondAttempt(
      "pf-flight",
      halves,
      "`tables.wind.rows.31-50` under `remove:`",
      `${halves}\nremove:\n  - tables.wind.rows.31-50`,
    );
    expect([30, 31, 40, 41, 50, 51].map((mph) => wind({ mph }).dc)).toEqual([2, 3, 3, 5, 5, 8]);
  });

  test("remove Ram", () => {
    const { ram, rake } = secondAttempt(
      "d20-aerial",
      "remove:\n  - Ram",
      "`rules.ram`",
      "remove:\n  - rules.ram",
    );
    expect([typeof ram, typeof rake]).toEqual(["undefined", "function"]);
  });

  test("combine two house-rule files", () => {
    const { compile, write } = workspace({
      "a.yaml": houseRule("change: {constants.stall_dc: 22}", "d20-aerial", "a"),
      "b.yaml": houseRule("remove: [rules.ram]", "d20-aerial", "b"),
      "both.yaml": houseRule("", "a.yaml, b.yaml"),
    });
    expect(errorsOf(compile("both.yaml"))).toMatchObject([
      { hint: expect.stringContaining("`[a.yaml, b.yaml]`") },
    ]);
    write("both.yaml", houseRule("", "[a.yaml, b.yaml]"));
    const { constants, rules } = compile("both.yaml").ruleset;
    expect([constants.get("stall_dc").value, rules.has("ram")]).toEqual([22, false]);
  });
});

test.each(bundledIds)("any rule of %s that no other uses can be removed in one line", (id) => {
  const { rules, guidance } = compilePath(id).ruleset;
  const text = [...compilePath(id).loaded.ownFiles].map((file) => file.text).join("");
  const unused = [...rules.keys(), ...guidance.keys()].filter(
    (name) => !text.includes(`${name}(`) && !text.includes(`repeat: ${name}\n`),
  );
  const removals = unused.map((name) => `rules.${name}`);
  expect(unused.length).toBeGreaterThan(5);
  expect(errorsOf(overBundled(id, `remove: [${removals.join(", ")}]`))).toEqual([]);
});

describe("the example house rules", () => {
  const example = (name) => plainPackage(join(root, "docs/examples/house-rules", `${name}.yaml`));

  test("hard-stalls", () => {
    const { recoveryRoll, presets, scripted } = example("hard-stalls");
    expect(
      [14, 15].map((face) => recoveryRoll({ flyer: presets.flyer.griffon }, scripted([face]))),
    ).toEqual([false, true]);
  });

  test("wing-buffet", () => {
    const { wingBuffet, presets, scripted } = example("wing-buffet");
    const { griffon } = presets.flyer;
    const result = wingBuffet(
      { flyer: griffon, foe: griffon, distance: 5, angle: "front" },
      scripted([11, 10, 6]),
    );
    expect(result).toMatchObject({ outcome: "buffeted", damage: 6, foe: { offBalance: true } });
  });

  test("ties-lose", () => {
    const { opposedCheck, scripted } = example("ties-lose");
    expect(opposedCheck({ modifier: 5, foeModifier: 3 }, scripted([8, 10])).outcome).toBe("lost");
  });
});
