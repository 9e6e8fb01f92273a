import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compile } from "../../compiler/index.js";
import { pathText } from "../../compiler/load/house/forms.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { houseRule, KITE_DUEL, plain } from "../load/support.js";
import { kiteSkirmish, sceneIn, table } from "../scenes/support.js";
import { programOf } from "../support/index.js";
import { errorsOf } from "./support.js";

const BASES = { "kite-duel.yaml": KITE_DUEL, "base.yaml": readFileSync(kiteSkirmish, "utf8") };

/** `S.` stands for the path of the scene. */
const ruleOver = (body, parents = "./base.yaml", id?) =>
  houseRule(body.replaceAll(/\bS\./g, "scenes.skirmish."), parents, id);

function over(body, parents?, others = {}) {
  const files = memoryFiles({ ...BASES, ...others, "house.yaml": ruleOver(body, parents) });
  return compile("house.yaml", files);
}

const sceneOf = (compilation) => programOf(compilation).ruleset.scenes.get("skirmish");
const treeOf = (compilation) =>
  sceneOf(compilation) && plain(compilation.loaded.root).scenes.skirmish;
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const actionsOf = (compilation) => [...sceneOf(compilation).actions.keys()];
const linesOf = (compilation) =>
  sceneOf(compilation)
    .tactics.get("bold")
    .lines.map(({ name }) => name);

describe("paths", () => {
  test.each([
    [
      "change",
      "figures.kite.tracks.line.default: 3",
      { figures: { kite: { tracks: { line: { default: "3" } } } } },
    ],
    ["change", "world.mph.resets: round", { world: { mph: { resets: "round", min: "0" } } }],
    [
      "change",
      "actions.snap.then.target.line: 0",
      { actions: { snap: { then: { "target.line": "0" } } } },
    ],
    ["change", "actions.cut.when: moves > 0", { actions: { cut: { when: "moves > 0" } } }],
    [
      "change",
      "actions.cut.choose.diving.default: true",
      { actions: { cut: { choose: { diving: { from: "any", default: "true" } } } } },
    ],
    [
      "change",
      "tactics.bold.cut.prefer: -target.line",
      { tactics: { bold: { cut: { prefer: "-target.line" } } } },
    ],
    ["change", "tactics.bold.label: Rash", { tactics: { bold: { label: "Rash" } } }],
    [
      "change",
      "setups.duel.values.blue.line: 1",
      { setups: { duel: { values: { "blue.line": "1" } } } },
    ],
    [
      "change",
      "setups.duel.values.red.blue.range: near",
      { setups: { duel: { values: { "red.blue.range": "near" } } } },
    ],
    [
      "change",
      "setups.duel.figures.red: barge",
      { setups: { duel: { figures: { red: { is: "barge", tactic: "bold" } } } } },
    ],
    ["change", "order: actor.speed", { order: "actor.speed" }],
    [
      "add",
      "actions.close_in.then.target.line: 1",
      { actions: { close_in: { then: { "target.line": "1" } } } },
    ],
    [
      "add",
      "actions.snap.then.target.moves: 0",
      { actions: { snap: { then: { "target.moves": "0" } } } },
    ],
    ["add", "given.kite.speed: 10", { given: { kite: "actor", "kite.speed": "10" } }],
    ["add", "turn_start.snap: {}", { turn_start: ["snap"] }],
    ["add", "ends.late: {when: round > 9}", { ends: { late: { when: "round > 9" } } }],
    [
      "add",
      "actions.cut.before.strain: {then: {line: line - 1}}",
      { actions: { cut: { before: { strain: {} } } } },
    ],
    [
      "add",
      "actions.cut.after.opening.offer.close_in: {before: snap}",
      { actions: { cut: { after: { opening: { offer: ["close_in", "snap"] } } } } },
    ],
    [
      "add",
      "tactics.bold.cut.choose.diving: false",
      { tactics: { bold: { cut: { choose: { diving: "false" } } } } },
    ],
  ])("%s %s", (verb, line, expected) => {
    const compilation = over(`${verb}:\n  S.${line}`);
    expect(treeOf(compilation)).toMatchObject(expected);
  });

  test("every setting takes the line that `show` prints for it", () => {
    const { outline } = over("").analysis;
    const settings = outline.at("scenes").all.filter((item) => item.isSetting);
    const compilation = over(
      `change:\n${settings.map((part) => `  ${part.changeLine}`).join("\n")}`,
    );
    expect(settings.length).toBeGreaterThan(30);
    expect(codesOf(compilation)).toEqual(settings.map(() => "changes-nothing"));
  });

  test("`before` places a line of a tactic, and an entry", () => {
    const compilation = over(
      "add:\n  S.tactics.bold.glide: {do: cut, before: dive}\n  S.actions.cut.after.tires: {then: {moves: 0}, before: frays}",
    );
    expect(linesOf(compilation)).toEqual(["snap", "glide", "dive", "cut", "close_in"]);
    expect(Object.keys(treeOf(compilation).actions.cut.after)).toEqual([
      "tires",
      "frays",
      "opening",
    ]);
  });

  test("a name written alone is a list of one, and an `order` has a long form", () => {
    const first = ruleOver(
      "change:\n  S.actions.cut.by: kite\n  S.order: d6",
      "./base.yaml",
      "first",
    );
    const body =
      "change:\n  S.order.every: round\nadd:\n  S.figures.bird: {}\n  S.actions.wait: {by: bird}\n  S.actions.wait.by.kite: {}\nremove: [S.actions.close_in, S.actions.cut, S.actions.snap]";
    expect(treeOf(over(body, "./first.yaml", { "first.yaml": first }))).toMatchObject({
      order: { formula: "d6", every: "round" },
      actions: { wait: { by: ["bird", "kite"] } },
    });
  });

  test("`--set` reaches a setup", () => {
    const set = ["scenes.skirmish.setups.duel.values.red.line=3"];
    const compilation = compile("base.yaml", memoryFiles(BASES), { set });
    expect(table(sceneIn(compilation), "duel").values).toMatchObject({
      "red.line": 3,
      "blue.line": 12,
    });
  });

  test.each([
    [
      "change:\n  S.actions.cutt.ends_turn: no",
      "unknown-path",
      /scenes\.skirmish\.actions\.cut\.ends_turn/,
    ],
    ["change:\n  S.cut.ends_turn: no", "unknown-path", /scenes\.skirmish\.actions\.cut\.ends_turn/],
    ["change:\n  S.setups.duel.values.blue.lin: 3", "unknown-name", /`line`/],
    [
      "add:\n  S.actions.cut.tires: {when: diving, then: {moves: 0}}",
      "unknown-key",
      /cut\.after\.tires/,
    ],
    ["add:\n  S.actions.cut: {}", "already-exists", /change:/],
    ["add:\n  S.turn_start.snap: yes", "wrong-shape", /snap: \{\}/],
    ["remove: [S.figures.kite.tracks.moves]", "unknown-name", /Without `scenes.*close_in\.spends/],
  ])("one message for %j", (body, code, hint) => {
    expect(errorsOf(over(body))).toMatchObject([
      { code, file: "house.yaml", hint: expect.stringMatching(hint) },
    ]);
  });
});

describe("what names a removed thing goes with it", () => {
  test("a rule takes its action, and that its lines", () => {
    const compilation = over("remove: [rules.cut]");
    expect(actionsOf(compilation)).toEqual(["close_in", "snap"]);
    expect(linesOf(compilation)).toEqual(["snap", "close_in"]);
    expect(codesOf(compilation)).toEqual([]);
  });

  test("a rule that is removed and added again keeps its action", () => {
    const body =
      "remove: [rules.close_in]\nadd:\n  rules.close_in: {outcomes: {gust: {when: d2 == 1, then: {damage: 1}}, calm: {}}}";
    expect(actionsOf(over(body))).toContain("close_in");
  });

  test("an action takes the offer of it", () => {
    const compilation = over("remove: [S.actions.snap]");
    expect(Object.keys(treeOf(compilation).actions.cut.after)).toEqual(["frays"]);
    expect(codesOf(compilation)).toEqual([]);
  });

  test("a preset takes its setups, and a tactic leaves its figures with none", () => {
    expect(sceneOf(over("remove: [records.kite.presets.swift]")).setups.size).toBe(0);
    expect(treeOf(over("remove: [S.tactics.bold]")).setups.duel.figures.red).toEqual({
      is: "swift",
    });
  });

  test("a test for a removed outcome never holds", () => {
    const compilation = over("remove: [rules.cut.outcomes.fumble]");
    expect(codesOf(compilation)).toEqual([]);
    const game = table(sceneIn(compilation), "two_on_one").act(
      { action: "cut", target: "blue" },
      1,
    );
    // A 1 would have fumbled, and offered blue a snap.
    expect(game.options.map(({ action }) => action)).not.toContain("snap");
  });

  test("one parent's removal reaches what another adds", () => {
    const compilation = over("", "[./a.yaml, ./b.yaml]", {
      "a.yaml": ruleOver("remove: [rules.cut]", "./base.yaml", "a"),
      "b.yaml": ruleOver(
        "add:\n  S.tactics.bold.again: {do: cut}\n  S.turn_end.snap: {}",
        "./base.yaml",
        "b",
      ),
    });
    expect(linesOf(compilation)).toEqual(["snap", "close_in"]);
    expect(treeOf(compilation).turn_end).toEqual(["snap"]);
  });
});

describe("a house rule that knows nothing of the scene", () => {
  test("a new input with no default leaves the action out, with a warning", () => {
    const body =
      "add:\n  rules.cut.inputs.edge: integer\nchange:\n  rules.cut.steps.total: d20 + edge + flight_bonus(kite) + attack_modifier(diving, range)";
    const compilation = over(body);
    expect(actionsOf(compilation)).toEqual(["close_in", "snap"]);
    expect(compilation.diagnostics).toMatchObject([
      { code: "left-out-of-scene", message: expect.stringMatching(/`actions\.cut`.*gets `edge`/) },
    ]);
    // One that builds on it is not blamed for that, and may mend it.
    const others = { "first.yaml": ruleOver(body, "./base.yaml", "first") };
    const further = (line) => over(`add:\n  S.${line}`, "./first.yaml", others);
    expect(codesOf(further("ends.late: {when: round > 9}"))).toEqual(["left-out-of-scene"]);
    expect(actionsOf(further("given.edge: 1"))).toContain("cut");
  });

  test("a mistake that the base has by itself stays an error", () => {
    const broken = BASES["base.yaml"].replace("    actions:\n", "$&      idle: {when: nonsense}\n");
    const compilation = over("constants: {spare: 1}", undefined, { "base.yaml": broken });
    expect(codesOf(compilation)).toEqual(["unknown-name"]);
  });

  test("a new rule does not take over an action of its name", () => {
    expect(sceneOf(over("rules:\n  snap: {formula: d4}")).actions.get("snap").rule).toBeUndefined();
  });

  test("a new field of a record does not displace a track of its name", () => {
    const compilation = over("add:\n  records.kite.fields.line: {type: integer, default: 50}");
    expect(table(sceneIn(compilation), "duel").values["red.line"]).toBe(8);
  });

  test("no removal fails that would pass without the scene", () => {
    const { outline } = over("").analysis;
    const paths = outline.parts
      .flatMap(({ all }) => all)
      .filter(({ path }) => path[0] !== "scenes" && path.length % 2 === 0 && path.length <= 4)
      .map(({ path }) => pathText(path));
    const broken = paths.filter(
      (path) =>
        !over(`remove: ["${path}"]`).program &&
        over(`remove: ["${path}", scenes.skirmish]`).program,
    );
    expect(paths.length).toBeGreaterThan(50);
    expect(broken).toEqual([]);
  });
});
