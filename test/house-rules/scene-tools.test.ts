import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { describe as describePart } from "../../compiler/cli/show/describe.js";
import { find } from "../../compiler/cli/show/find.js";
import { descriptionLines } from "../../compiler/cli/show/lines.js";
import { diffInWords } from "../../compiler/execute/diff/words.js";
import { compile, LanguageService } from "../../compiler/index.js";
import { pathText } from "../../compiler/load/house/forms.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { seeded } from "../../runtime/dice.js";
import { houseRule, KITE_DUEL } from "../load/support.js";
import { oneOf } from "../scenes/random-play.js";
import { kiteSkirmish } from "../scenes/support.js";
import { bundledIds, compilePath } from "../support/index.js";
import { diffFromBase, overBundled } from "./support.js";

const BASE = `${readFileSync(kiteSkirmish, "utf8")}
    examples:
      closing:
        setup: duel
        play: [{do: close_in, dice: [10, 10]}]
        expect: {red.blue.range: near, red.moves: 1}
`;
const FILES = { "kite-duel.yaml": KITE_DUEL, "base.yaml": BASE };
const base = compile("base.yaml", memoryFiles(FILES));

function diffOf(body) {
  const text = houseRule(body.replaceAll(/\bS\./g, "scenes.skirmish."), "./base.yaml");
  return diffFromBase(compile("house.yaml", memoryFiles({ ...FILES, "house.yaml": text })));
}

describe("show", () => {
  const shown = (name) =>
    find(base.analysis, [name]).named.map((part) => describePart(part, base, "kites"));

  test("an action says where each input comes from, and which go back", () => {
    const [rule, action] = shown("close_in");
    expect(rule.usedBy).toContain("scenes.skirmish.actions.close_in");
    expect(action.scene.sources).toEqual([
      { input: "kite", from: "scene", formula: "actor", goesBack: false },
      { input: "foe", from: "scene", formula: "target", goesBack: false },
      { input: "range", from: "scene", formula: "range", goesBack: true },
    ]);
    expect(descriptionLines(shown("skirmish.cut")[0]).join("\n")).toMatch(
      /diving +is chosen each time/,
    );
  });

  test("a scene lists its parts, and a command that starts it", () => {
    const text = descriptionLines(shown("skirmish")[0]).join("\n");
    expect(text).toMatch(/moves +integer; starts at 2; resets each turn/);
    expect(text).toContain("skywright scene start game.json kites skirmish.duel");
    expect(find(base.analysis, ["skirmish"]).settings).toEqual([]);
  });

  test.each([
    ["moves", ["actions.close_in"]],
    ["snap", ["actions.cut", "tactics.bold"]],
    ["bold", ["setups.duel", "setups.two_on_one"]],
  ])("what uses %s", (name, users) => {
    expect(shown(name)[0].usedBy).toEqual(users.map((user) => `scenes.skirmish.${user}`));
  });
});

describe("diff", () => {
  test("a change to the scene moves its example", () => {
    const found = diffOf("change:\n  S.figures.kite.tracks.moves.default: 3");
    expect(found).toMatchObject({
      changes: [
        { path: "scenes.skirmish.figures.kite.tracks.moves.default", before: "2", after: "3" },
      ],
      rules: [],
      examples: [
        { rule: "skirmish", example: "closing", before: "red.moves: 1", after: "red.moves: 2" },
      ],
      release: { level: "patch" },
    });
    expect(diffInWords(found)).toContainEqual({
      heading: "Scenes that it reaches",
      lines: ["Skirmish"],
    });
  });

  test.each([
    ["change:\n  constants.stall_dc: 13", 1],
    ["change:\n  records.kite.presets.barge.speed: 50", 1],
    ["change:\n  tables.spot_dc.rows.far.small: 21", 0],
    ["change:\n  S.actions.cut.label: Slash", 0],
  ])("%j reaches %i scenes", (body, count) => {
    expect(diffOf(body).scenes).toHaveLength(count);
  });

  test.each([
    [
      "add:\n  S.actions.wait: {ends_turn: true}",
      "minor",
      "the action `wait` of `skirmish` is new",
    ],
    [
      "add:\n  S.actions.cut.choose.loud: [false, true]",
      "major",
      "the choice `loud` of `cut` of `skirmish` is new and must be given",
    ],
    ["remove: [S.setups.two_on_one]", "major", "the setup `two_on_one` of `skirmish` is gone"],
  ])("%j is a %s change", (body, level, reason) => {
    expect(diffOf(body).release).toEqual({ level, reasons: [reason] });
  });

  test("the order of a tactic's lines matters", () => {
    const { changes } = diffOf("remove: [S.tactics.bold.snap]\nadd:\n  S.tactics.bold.snap: {}");
    expect(changes).toMatchObject([{ kind: "reordered", path: "scenes.skirmish.tactics.bold" }]);
  });
});

test.each([
  [
    "when: not grounded(actor, mph)",
    "when: target.|",
    ["size", "speed", "tricks", "line", "moves", "range"],
  ],
  ["when: result.outcome == fumble,", "when: result.outcome == |,", ["hit", "fumble", "miss"]],
  ["when: line > 3,", "when: |,", ["line", "mph", "diving", "enemies"]],
  ["offer: [snap]", "offer: [|]", ["close_in", "cut", "snap"]],
  ["{is: swift, tactic: bold}", "{is: |, tactic: bold}", ["swift", "barge"]],
  ["spends: {moves: 1}", "spends: {|", ["moves", "line"]],
])("completion in place of %j", (old, typed, labels) => {
  const marked = BASE.replace(old, typed);
  const service = new LanguageService();
  service.update(base);
  const { options } = service.complete(marked.replace("|", ""), marked.indexOf("|"));
  expect(options.map(({ label }) => label)).toEqual(expect.arrayContaining(labels));
});

const REMOVALS = Number(process.env.REMOVALS ?? 3);

test.each(bundledIds)(
  "no scene of %s refuses a removal from its rules",
  { timeout: 600_000 },
  (id) => {
    const { analysis, ruleset } = compilePath(id);
    const isOnlyForScenes = (definition) => {
      const sections = analysis.index
        .usesOf(definition)
        .flatMap(({ sites }) => sites.map(([section]) => section));
      return sections.includes("scenes") && !sections.includes("rules");
    };
    const all = analysis.index.definitions.filter(({ path }) => path[0] !== "scenes");
    const paths = [...all.filter(isOnlyForScenes), ...all.slice(0, 1)].map(({ path }) =>
      pathText(path),
    );
    const scenes = Array.from(ruleset.scenes.keys(), (name) => `, scenes.${name}`).join("");
    const dice = seeded(1);
    const broken = Array.from({ length: REMOVALS }, () => oneOf(paths, dice)).filter(
      (path) =>
        !overBundled(id, `remove: [${path}]`).program &&
        overBundled(id, `remove: [${path}${scenes}]`).program,
    );
    expect(broken).toEqual([]);
  },
);
