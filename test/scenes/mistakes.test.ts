import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile } from "../../compiler/index.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { KITE_DUEL } from "../load/support.js";
import { kiteSkirmish, sceneOf, table } from "./support.js";

const TEXT = readFileSync(kiteSkirmish, "utf8");
const compiled = (text) =>
  compile("game.yaml", memoryFiles({ "kite-duel.yaml": KITE_DUEL, "game.yaml": text }));

test.each([
  ["line <= 0", "lin <= 0", "unknown-name", /`line`/],
  ["line <= 0", "line", "wrong-type", /./],
  ["      kite: # a kind", "      kites: # a kind", "unknown-name", /`kite`/],
  ["      close_in: # runs", "      closein: # runs", "unknown-name", /`close_in`/],
  ["{kite: actor, foe: target,", "{kite: actor,", "input-has-no-source", /`foe`/],
  ["{kite: actor, foe: target,", "{kite: actor, fo: target,", "input-has-no-source", /`fo`/],
  ["{kite: actor,", "{kite: self,", "unknown-name", /`actor`/],
  ["{kite: actor,", "{kite: 3,", "given-does-not-fit", /./],
  ["spends: {moves: 1}", "spends: {move: 1}", "unknown-name", /`moves`/],
  ["spends: {moves: 1}", "spend: {moves: 1}", "unknown-key", /`spends`/],
  ["spends: {moves: 1}", "spends: moves", "wrong-shape", /./],
  ["resets: turn", "resets: yes", "wrong-shape", /turn/],
  ["default: 2, resets", "resets", "misplaced-key", /default/],
  ["default: far", "default: distant", "unknown-name", /far/],
  ["{type: range, default: far", "{type: rang, default: far", "unknown-name", /`range`/],
  ["{diving: any}", "{dive: any}", "unknown-name", /`diving`/],
  ["== fumble", "== fumbel", "unknown-name", /`fumble`/],
  ["result.outcome == fumble", "outcome == fumble", "unknown-name", /result\.outcome/],
  ["gust: {when: result.damage != none, ", "gust: {", "wrong-type", /otherwise/],
  ["offer: [snap]", "offer: [snip]", "unknown-name", /`snap`/],
  ["to: target}", "to: foe}", "unknown-name", /target/],
  ["{target.line: target.line - 1}", "{foe.line: foe.line - 1}", "unknown-name", /target/],
  ["{target.line: target.line - 1}", "{target.line: -1}", "sets-not-changes", /target\.line - 1/],
  ["when: not grounded(actor, mph)", "when: d20 > 3", "dice-not-allowed", /./],
  ["when: not grounded(actor, mph)", "when: result.damage == none", "unknown-name", /after/],
  ["{do: cut, when", "{when", "unknown-name", /do:/],
  ["{is: swift, tactic: bold}", "{is: swif, tactic: bold}", "unknown-name", /`swift`/],
  ["{is: swift, tactic: bold}", "{is: swift, tactic: bald}", "unknown-name", /`bold`/],
  ["{blue.line: 12}", "{bleu.line: 12}", "unknown-name", /`blue`/],
  ["{blue.line: 12}", "{line: 12}", "unknown-name", /red\.line/],
  ["{red.blue.range: melee}", "{red.range: melee}", "unknown-name", /red\.blue\.range/],
  ["{red.blue.range: melee}", "{range: melee}", "unknown-name", /red\.blue\.range/],
])("%j written as %j gives one message", (old, typed, code, words) => {
  expect(TEXT).toContain(old);
  const said = compiled(TEXT.replace(old, typed)).diagnostics.map(
    (each) => `${each.code}: ${each.message} ${each.hint}`,
  );
  expect(said.join("\n")).toMatch(new RegExp(`^${code}: .*$`));
  expect(said.join("\n")).toMatch(words);
});

test("a rule that hands back none does not empty a value that cannot be none", () => {
  const scene = sceneOf(
    "figures: {kite: {tracks: {height: {type: integer, default: 7}}}}\ngiven: {height: height}\nactions: {forget: {ends_turn: true}}",
    "rules:\n  forget:\n    inputs: {height: optional integer}\n    outcomes: {lost: {then: {height: none}}}",
  );
  const game = table(scene, { figures: [{ name: "red", kind: "kite" }] }).act("forget");
  expect(game.values["red.height"]).toBe(7);
});
