import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { focusOnEdits } from "../../compiler/compile/focus.js";
import { compileWith } from "../../compiler/compile/index.js";
import { shipmentFor } from "../../compiler/compile/ship.js";
import { shippedOutcomes } from "../../compiler/compile/shipped.js";
import { diff } from "../../compiler/execute/diff/index.js";
import { compile, memoryFiles, Session } from "../../compiler/index.js";
import { kiteDuelText, root } from "../support/index.js";

const CHAIN = `id: chain
title: Chain
constants: {step: 1, other: 5}
rules:
  one:
    text: The first.
    formula: step
  two:
    formula: one() + 1
    examples: {plain: {expect: 2}}
  apart:
    formula: other
    examples: {plain: {expect: 5}}
`;

function afterEdit(from: string, to: string) {
  const session = new Session();
  session.compile("a.yaml", memoryFiles({ "a.yaml": CHAIN }));
  const slice = session.slice([], "a.yaml", memoryFiles({ "a.yaml": CHAIN.replace(from, to) }), {});
  return {
    checked: [...slice.analysis.model.rules.keys()],
    codes: slice.diagnostics.map(({ code }) => code),
  };
}

test.each([
  ["a comment", "rules:", "# A comment.\nrules:", [], []],
  ["prose", "The first.", "The very first.", ["one"], []],
  ["a constant", "step: 1", "step: 2", ["one", "two"], ["example-failed"]],
  ["a formula", "formula: other", "formula: other + 0", ["apart"], []],
  ["the last use of a constant", "formula: other", "formula: 5", ["apart"], ["unused-name"]],
])("an edit to %s checks only what it reaches", (_, from, to, checked, codes) => {
  expect(afterEdit(from, to)).toEqual({ checked, codes });
});

test("an example that a compile without examples has put off is run by the next", () => {
  const session = new Session();
  const files = memoryFiles({ "a.yaml": CHAIN.replace("step: 1", "step: 2") });
  expect(session.compile("a.yaml", files, { examples: false }).diagnostics).toEqual([]);
  expect(session.compile("a.yaml", files).diagnostics).toMatchObject([{ code: "example-failed" }]);
});

function withShipment(id: string, shipped: string, contents: Record<string, string>) {
  const shipment = shipmentFor(id, memoryFiles({ [`rulesets/${id}.yaml`]: shipped }));
  return { ...memoryFiles(contents), shipped: (name: string) => shipment.get(name) };
}

test("a shipped proof holds only for the text that it was made from", () => {
  const edited = { "rulesets/chain.yaml": CHAIN.replace("expect: 5", "expect: 6") };
  expect(compile("chain", withShipment("chain", CHAIN, edited)).diagnostics).toMatchObject([
    { code: "example-failed" },
  ]);
});

/** Only the `bold` tactic cuts, and only in `duel` does anyone follow it. */
const SKIRMISH = readFileSync(join(root, "test/fixtures/kite-skirmish.yaml"), "utf8")
  .replace("./kite-duel.yaml", "kite-duel")
  .replace("    tactics:\n", "    tactics:\n      meek: {close_in: {}}\n")
  .replace(
    / {6}two_on_one:[^]*/,
    "      calm:\n        figures: {red: {is: swift, tactic: meek}, blue: {is: barge, tactic: meek}}\n",
  );

function setupsAfter(change: string) {
  const files = memoryFiles({
    "rulesets/kite-duel.yaml": kiteDuelText,
    "rulesets/kite-skirmish.yaml": SKIRMISH,
  });
  const after = compile("kite-skirmish", files, { set: [change] });
  return diff(after.base(), after, { setups: true }).setups.map(({ setup }) => setup);
}

test.each([
  ["rules.cut.outcomes.hit.when=total >= 12", ["duel"]],
  ["scenes.skirmish.actions.snap.then.target.line=target.line - 2", ["duel"]],
  ["constants.gust_damage=1d6", ["duel", "calm"]],
  ["rules.steady.outcomes.crashed.when=height <= 10", []],
])("with %s, a diff plays only the setups that can come to it", (change, setups) => {
  expect(setupsAfter(change)).toEqual(setups);
});

test("a base's shipped figures give the diff that playing it does", () => {
  const scene = SKIRMISH.slice(SKIRMISH.indexOf("\nrules:\n"));
  const base = {
    "rulesets/both/ruleset.yaml": kiteDuelText.replace("kite-duel", "both"),
    "rulesets/both/scene.yaml": scene,
  };
  const shipment = shipmentFor("both", memoryFiles(base));
  const files = { ...memoryFiles(base), shipped: (name: string) => shipment.get(name) };
  const after = compile("both", files, { set: ["constants.gust_damage=1d6"] });
  const before = after.base();
  const known = shippedOutcomes(before.loaded, files);
  const { size } = known;
  const played = diff(before, after, { setups: true });
  expect(played.setups[0].winners).not.toEqual([]);
  expect(diff(before, after, { setups: true, known })).toEqual(played);
  expect([size, known.size]).toEqual([2, 2]);
});

test("a rule that only one side's slice holds is not reported as gone", () => {
  const telling = CHAIN.replace(
    "text: The first.",
    "text: The first.\n    tells_of: [middle]",
  ).concat("  middle: {text: Between., tells_of: [apart], formula: 0}\n");
  const files = withShipment("chain", telling, { "rulesets/chain.yaml": telling });
  const after = compileWith({ focus: focusOnEdits }, "chain", files, { set: ["constants.step=2"] });
  const { release, examples } = diff(after.slicedBase(), after);
  expect(after.isWhole).toBe(false);
  expect(release.level).toBe("patch");
  expect(examples).toEqual([{ rule: "two", example: "plain", before: "2", after: "3" }]);
});
