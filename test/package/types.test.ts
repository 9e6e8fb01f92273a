import { join } from "node:path";
import { expect, test } from "vitest";
import { kiteDuel, root } from "../support/index.js";
import { isLong } from "../support/length.js";
import { randomRuleset } from "../support/random-rules.js";
import { settledRuleset } from "./settled-rules.js";
import { scratchFolders } from "../support/folders.js";
import { errorsInPackages, installInto, typeErrors } from "./support.js";

const scratch = scratchFolders();
const RULES = isLong ? 300 : 30;

/** An `otherwise` after a field that always has a value. */
const NEEDLESS = `id: needless
title: Needless
records: {kite: {fields: {torn: {type: boolean, default: false}}}}
rules: {it: {inputs: {kite: kite}, formula: kite.torn otherwise true}}`;

test("awkward names, hostile prose and a ruleset with nothing in it give TypeScript that checks", async () => {
  const folder = scratch({ "empty.yaml": "id: empty\ntitle: Empty", "needless.yaml": NEEDLESS });
  const targets = {
    awkward: join(root, "test/fixtures/awkward.yaml"),
    empty: join(folder, "empty.yaml"),
    needless: join(folder, "needless.yaml"),
  };
  expect(await errorsInPackages(folder, targets)).toBe("");
});

test("so do random rules, and comparisons whose answers TypeScript can foresee", async () => {
  const rules = Array.from({ length: RULES }, (_, seed) =>
    randomRuleset(seed).split("\n  it:")[1].replace(/^/, `  it${seed}:`),
  );
  const folder = scratch({
    "random.yaml": randomRuleset(RULES) + rules.join(""),
    "settled.yaml": settledRuleset(RULES),
  });
  const targets = { random: join(folder, "random.yaml"), settled: join(folder, "settled.yaml") };
  expect(await errorsInPackages(folder, targets)).toBe("");
});

const APP = `
import { closeIn, constants, flightBonus, presets, wind, type CloseInResult, type Kite, type Size } from "kite-duel";
import { encounter } from "kite-duel/encounter";
import * as explain from "kite-duel/explain";
import { meta, unmet, validate } from "kite-duel/meta";
import * as odds from "kite-duel/odds";

const { swift, barge } = presets.kite;
const input = { kite: swift, foe: barge, range: "far" } as const;
const own: Kite = { size: "small", speed: constants.stallDc };
export const numbers: number[] = [flightBonus({ kite: own }), wind({ mph: 1 }).dc];

// @ts-expect-error a wrong enum value
closeIn({ ...input, range: "distant" });
// @ts-expect-error a missing input
closeIn({ kite: swift, range: "far" });
// @ts-expect-error a preset is shared, and so cannot be changed
swift.speed = 1;

export function handled(result: CloseInResult): number {
  switch (result.outcome) {
    case "stall": return result.damage;
    case "refused": return result.unmet.length;
    case "closed": case "held": return 0;
  }
}
// @ts-expect-error an unhandled outcome
export function unhandled(result: CloseInResult): number {
  switch (result.outcome) {
    case "stall": case "closed": case "held": return 0;
  }
}
// @ts-expect-error only a stall has damage
export const damage: number = closeIn(input).damage;

export const explained: CloseInResult = explain.closeIn(input).result;
export const outcomes: CloseInResult["outcome"][] = odds.closeIn(input).odds.map(({ value }) => value);
export const damages: (number | null)[] = odds.closeIn(input, { of: "damage" }).odds.map(({ value }) => value);
// @ts-expect-error no such field
odds.closeIn(input, { of: "harm" });

export const sizes: Size[] = meta.enums.size.values.map(({ name }) => name);
const checked = validate("closeIn", JSON.parse("{}"));
if (checked.ok) unmet("closeIn", checked.inputs).concat(meta.rules.closeIn.requires ?? []);
// @ts-expect-error no such rule
validate("close_in", {});

export const applied: CloseInResult = encounter().apply("closeIn", { range: "near" }).result;
// @ts-expect-error a wrong enum value
encounter().apply("closeIn", { range: "distant" });
`;

test.each([
  { module: "nodenext", moduleResolution: "nodenext" },
  { module: "esnext", moduleResolution: "bundler" },
])("types catch an app's mistakes under $moduleResolution resolution", async (options) => {
  const folder = scratch({ "app.ts": APP });
  await installInto(folder, [kiteDuel]);
  expect(await typeErrors(folder, ["app.ts"], options)).toBe("");
});
