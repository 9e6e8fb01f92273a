import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { seeded } from "../../runtime/dice.js";
import { kiteSkirmish, skirmish } from "../scenes/support.js";
import { scratchFolders, writeFiles } from "../support/folders.js";
import { kiteDuel, root } from "../support/index.js";
import { installInto, printed, typeErrors } from "./support.js";

const app = scratchFolders()();
const awkward = join(root, "test/fixtures/awkward-scenes.yaml");

beforeAll(() => installInto(app, [kiteSkirmish, kiteDuel, awkward]));

const APP = `
import type { Figure } from "awkward-scenes";
import { class as lesson, meta } from "awkward-scenes/scene";
import { presets, seeded, type Range } from "kite-skirmish";
import { skirmish, type SkirmishCommand, type SkirmishState } from "kite-skirmish/scene";
import { skirmish as solved } from "kite-skirmish/scene-odds";
import { cut } from "kite-skirmish/odds";

export const reducer = (state: SkirmishState, command: SkirmishCommand): SkirmishState =>
  skirmish.act(state, command, seeded(state.round));

const state = skirmish.start("duel");
export const numbers: (number | undefined)[] = [state.world.mph, state.figures["red"]?.tracks.line];
export const range: Range | undefined = state.figures["red"]?.pairs["blue"]?.range;
skirmish.start({ figures: [{ name: "ann", kind: "kite", stats: presets.kite.swift, tactic: "bold" }] });
skirmish.act(state, { action: "cut", target: "blue", choices: { diving: true } });
for (const option of skirmish.options(state)) {
  skirmish.act(state, { ...option, choices: {} });
  if (option.action === "cut") skirmish.act(state, { action: "cut", choices: { diving: option.choices.diving?.[0] } });
}

// @ts-expect-error no such setup
skirmish.start("brawl");
// @ts-expect-error no such action
skirmish.act(state, { action: "close_in" });
// @ts-expect-error a choice of another action
skirmish.act(state, { action: "closeIn", choices: { diving: true } });
// @ts-expect-error a wrong value
skirmish.act(state, { action: "cut", choices: { diving: "yes" } });
// @ts-expect-error no such tactic
skirmish.start({ figures: [{ name: "ann", kind: "kite", tactic: "shy" }] });
// @ts-expect-error no such ending
export const isLate = state.ending === "late";
// @ts-expect-error a state cannot be changed
state.world.mph = 3;

const round: number | undefined = solved.odds("duel", { of: "rounds" }).odds[0]?.value;
const both: readonly [string | null, number] | undefined = solved.odds(state, { of: ["winner", "rounds"] }).odds[0]?.value;
const joint: readonly ["hit" | "fumble" | "miss" | "refused", number | null] | undefined =
  cut({ kite: presets.kite.swift, range: "melee" }, { of: ["outcome", "damage"] }).odds[0]?.value;
export const typed = [round, both, joint, skirmish.act(state, solved.best(state))];
// @ts-expect-error no such setup
solved.odds("brawl");
// @ts-expect-error no such field
cut({ kite: presets.kite.swift, range: "melee" }, { of: ["outcome", "damag"] });

export const plain: Figure = {};
lesson.act(lesson.start("to_string"), { action: "constructor", choices: { moment: "boo" } });
meta.start({ figures: [{ name: "it", kind: "thing" }] });
`;

test("the scene's code checks, and its types catch an app's mistakes", async () => {
  const sources = ["kite-skirmish", "awkward-scenes"].map(
    (id) => `node_modules/${id}/src/scene-odds.ts`,
  );
  writeFiles(app, { "app.ts": APP });
  const options = { verbatimModuleSyntax: true, noUncheckedIndexedAccess: true, lib: ["es2023"] };
  expect(await typeErrors(app, ["app.ts", ...sources], options)).toBe("");
});

test("a package plays as the compiler does, and changes no state that it is given", async () => {
  const code = `import { seeded } from "kite-skirmish";
    import { skirmish } from "kite-skirmish/scene";
    const frozen = (state) => JSON.parse(JSON.stringify(state), (_, value) => Object.freeze(value));
    const dice = seeded(5);
    let state = skirmish.start("two_on_one", dice);
    while (state.ending === null) state = skirmish.act(frozen(state), "tactic", dice);
    console.log(JSON.stringify(state));`;
  const [scene, dice] = [skirmish(), seeded(5)];
  let state = scene.start("two_on_one", dice);
  while (state.ending === null) state = scene.act(state, "tactic", dice);
  expect(JSON.parse(await printed(app, code))).toEqual(state);
});

test("a package solves a scene, and plays best", async () => {
  const code = `import { skirmish } from "kite-skirmish/scene-odds";
    const state = skirmish.set(skirmish.start("duel"), { values: { "red.tactic": "best" } });
    let last = state;
    while (last.ending === null) last = skirmish.act(last, "tactic");
    console.log(skirmish.odds(state).odds[0].probability.toFixed(10), last.ending);`;
  expect(await printed(app, code)).toBe("0.4826909801 last_standing");
  expect(readFileSync(join(app, "node_modules/kite-skirmish/scene.js"), "utf8")).not.toContain(
    "solv",
  );
});

test("names that JavaScript has its own use for play too", async () => {
  const code = `import { class as scene } from "awkward-scenes/scene";
    let state = scene.start("to_string");
    const choices = { toLocaleString: "setup", moment: "boo" };
    state = scene.act(state, { action: "constructor", target: "prototype", choices });
    while (state.ending === null) state = scene.act(state, "tactic");
    const { tracks, pairs } = state.figures.constructor;
    console.log(state.ending, state.round, tracks.friends, pairs.prototype.constructorToo);`;
  expect(await printed(app, code)).toBe("late 4 boo setup");
});

test("only a ruleset with scenes has the entry point, and no rule's imports lead to it", () => {
  const folder = (id, path) => join(app, "node_modules", id, path);
  expect(existsSync(folder("kite-duel", "scene.js"))).toBe(false);
  expect(readFileSync(folder("kite-duel", "package.json"), "utf8")).not.toContain("scene");
  const files = new Set(
    ["index", "explain", "odds"].map((name) => folder("kite-skirmish", `${name}.js`)),
  );
  for (const file of files)
    for (const [, name] of readFileSync(file, "utf8").matchAll(/ from "(\.[^"]+)"/g))
      files.add(join(file, "..", name));
  expect(files.size).toBeGreaterThan(20);
  expect([...files].filter((file) => file.slice(app.length).includes("scene"))).toEqual([]);
});
