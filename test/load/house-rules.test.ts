import { describe, expect, test } from "vitest";
import {
  HEADER,
  houseFiles,
  houseRule,
  KITE_DUEL,
  loadFiles,
  loadHouseRule,
  loadText,
  plain,
} from "./support.js";

const kiteDuel = loadText(KITE_DUEL).data;

function applied(body, parents?, others?) {
  const result = loadHouseRule(body, parents, others);
  expect(result.diagnostics).toEqual([]);
  return result;
}

const at = (data, path) => path.split(".").reduce((node, key) => node[key], data);

describe("change", () => {
  test.each([
    ["constants.stall_dc: 14", "constants.stall_dc", { value: "14" }],
    ["constants.stall_dc.value: 14", "constants.stall_dc", { value: "14" }],
    ["constants.stall_dc.label: Stall", "constants.stall_dc", { value: "12", label: "Stall" }],
    ["constants.gust_damage: 3d6", "constants.gust_damage", { value: "3d6", type: "dice" }],
    ["constants.gust_damage: {value: 4}", "constants.gust_damage", { value: "4" }],
    ["tables.wind.rows.11-30.dc: 4", "tables.wind.rows.11-30", { dc: "4", grounds: "small" }],
    ["tables.wind.rows.11–30.dc: 4", "tables.wind.rows.11-30.dc", "4"],
    ["tables.wind.rows.11 to 30.dc: 4", "tables.wind.rows.11-30.dc", "4"],
    ["tables.spot_dc.rows.Far.Large: 9", "tables.spot_dc.rows.far.large", "9"],
    ["tables.wind.columns.dc.max: 9", "tables.wind.columns.dc", { type: "integer", max: "9" }],
    ["records.kite.fields.speed.min: 5", "records.kite.fields.speed.min", "5"],
    ["records.kite.presets.barge.tricks: [loop]", "records.kite.presets.barge.tricks", ["loop"]],
    ["enums.trick.loop.label: Loop", "enums.trick.values.loop", { label: "Loop" }],
    [
      "enums.size.small.label: Wee",
      "enums.size.values",
      { small: { label: "Wee" }, medium: {}, large: {} },
    ],
    ["rules.close_in.steps.mine: d20", "rules.close_in.steps.mine", { formula: "d20" }],
    ["rules.close_in.label: Chase", "rules.close_in.label", "Chase"],
    ["rules.flight_bonus: {formula: 1}", "rules.flight_bonus", { formula: "1" }],
  ])("%s", (line, path, value) => {
    expect(at(applied(`change:\n  ${line}`).data, path)).toEqual(value);
  });

  test("keeps the order, and leaves the base as it was", () => {
    const { loaded, keysAt } = applied(
      "change:\n  constants.stall_dc: 14\nremove: [enums.size.small]",
    );
    expect(keysAt("constants")).toEqual(["stall_dc", "gust_damage"]);
    expect(plain(loaded.base.root)).toEqual(kiteDuel);
  });

  test("reaches keys with dots in them", () => {
    const base = `${HEADER}tables:\n  t:\n    inputs: {x: number}\n    rows: {0: 1, 0.5: 2, 0.75 to 1.5: 3}
    examples: {e: {given: {kite: a, kite.speed: 1}, expect: 1}}`;
    const { data } = applied(
      "change:\n  tables.t.rows.0.5: 7\n  tables.t.rows.0.75-1.5: 8\n  tables.t.examples.e.given.kite.speed: 9\nadd:\n  tables.t.rows.0.25: 6",
      "./base.yaml",
      { "base.yaml": base },
    );
    expect(data.tables.t.rows).toEqual({ 0: "1", 0.25: "6", 0.5: "7", "0.75 to 1.5": "8" });
    expect(data.tables.t.examples.e.given).toEqual({ kite: "a", "kite.speed": "9" });
  });

  test("touches one use of an anchor and not the others", () => {
    const base = `${HEADER}constants: {a: &both {value: 1, unit: ft}, b: *both}`;
    const { data } = applied("change: {constants.a: 2}", "./base.yaml", { "base.yaml": base });
    expect([data.constants.a.value, data.constants.b.value]).toEqual(["2", "1"]);
  });
});

describe("add", () => {
  test.each([
    [
      "rules.attack_modifier.modifiers.sun: {add: 1}",
      "rules.attack_modifier.modifiers",
      "diving far sun",
    ],
    [
      "rules.attack_modifier.modifiers.sun: {add: 1, before: far}",
      "rules.attack_modifier.modifiers",
      "diving sun far",
    ],
    [
      "rules.close_in.outcomes.tie: {when: mine == theirs}",
      "rules.close_in.outcomes",
      "stall closed tie held",
    ],
    [
      "rules.close_in.outcomes.fumble: {when: mine < 5, before: stall}",
      "rules.close_in.outcomes",
      "fumble stall closed held",
    ],
    [
      "rules.close_in.steps.luck: {formula: d6, before: mine}",
      "rules.close_in.steps",
      "luck mine theirs",
    ],
    ["rules.flight_bonus.steps.luck: d6", "rules.flight_bonus.steps", "luck"],
    ["rules.close_in.outcomes.held.then.damage: 0", "rules.close_in.outcomes.held.then", "damage"],
    ["enums.size.huge: {}", "enums.size.values", "small medium large huge"],
    ["enums.size.values.tiny: {before: small}", "enums.size.values", "tiny small medium large"],
    ["enums.trick.dive: {label: Dive}", "enums.trick.values", "loop cut_line dive"],
    [
      "records.kite.presets.mine: {size: small, speed: 5, before: barge}",
      "records.kite.presets",
      "swift mine barge",
    ],
    ["records.kite.fields.size.default: small", "records.kite.fields.size", "type default"],
    ["constants.luck: {value: 1, before: stall_dc}", "constants", "luck stall_dc gust_damage"],
  ])("%s", (line, path, keys) => {
    const { keysAt, data } = applied(`add:\n  ${line}`);
    expect(keysAt(path).join(" ")).toBe(keys);
    expect(JSON.stringify(data)).not.toContain('"before"');
  });

  test("an item of a list", () => {
    const { data } = applied("add:\n  sheets.player.sections.moving.show.grounded: {before: wind}");
    expect(data.sheets.player.sections.moving.show).toEqual([
      "flight_bonus",
      "grounded",
      "wind",
      "close_in",
    ]);
  });

  test("new rows take their place in the table's order", () => {
    const { keysAt } = applied(`remove: tables.wind.rows.11-30
add:
  tables.wind.rows.21-30: {dc: 4, grounds: small}
  tables.wind.rows.11-20: {dc: 2, grounds: none}
  enums.size.tiny: {before: small}
  tables.size_modifier.rows.tiny: 2`);
    expect(keysAt("tables.wind.rows")).toEqual(["0-10", "11-20", "21-30", "31+"]);
    expect(keysAt("tables.size_modifier.rows")).toEqual(["tiny", "small", "medium", "large"]);
  });

  test("ordinary sections bring new things, and presets for the base's records", () => {
    const { keysAt } = applied(
      "constants: {luck: 1}\nrecords:\n  kite:\n    presets:\n      mine: {size: small, speed: 5}",
    );
    expect(keysAt("constants")).toEqual(["stall_dc", "gust_damage", "luck"]);
    expect(keysAt("records.kite.presets")).toEqual(["swift", "barge", "mine"]);
  });

  test("comes after remove, wherever it is written", () => {
    const { data } = applied("rules: {grounded: {formula: false}}\nremove: [rules.grounded]");
    expect(data.rules.grounded).toEqual({ formula: "false" });
  });
});

describe("remove", () => {
  test("a rule leaves the sheets, and an emptied section goes", () => {
    expect(applied("remove: [tables.wind]").data.sheets.player.sections.moving.show).toEqual([
      "flight_bonus",
      "close_in",
    ]);
    expect(
      applied("remove: [tables.wind, rules.close_in, rules.flight_bonus]").data.sheets.player
        .sections,
    ).toEqual({});
  });

  test("an enum value takes its rows, at every level", () => {
    const { tables } = applied("remove: [enums.size.medium, enums.range.melee]").data;
    expect(tables.size_modifier.rows).toEqual({ small: "1", large: "-1" });
    expect(tables.spot_dc.rows).toEqual({
      near: { small: "10", large: "0" },
      far: { small: "20", large: "10" },
    });
  });

  test("a column takes its cells, and a field its values", () => {
    const { data } = applied("remove: [tables.wind.columns.grounds, records.kite.fields.tricks]");
    expect(Object.values(data.tables.wind.rows)).toEqual([{ dc: "0" }, { dc: "2" }, { dc: "8" }]);
    expect(data.records.kite.presets.swift).toEqual({ size: "small", speed: "90" });
  });
});

describe("no mistake passes in silence", () => {
  test.each([
    ["change:\n  constants.stal_dc: 14", "unknown-path", "Did you mean `constants.stall_dc`?"],
    ["change:\n  constant.stall_dc: 14", "unknown-path", "Did you mean `constants.stall_dc`?"],
    ["change:\n  stall_dc: 14", "unknown-path", "Did you mean `constants.stall_dc`?"],
    ["change:\n  constants.Stall DC: 14", "unknown-path", "Did you mean `constants.stall_dc`?"],
    ["change:\n  rules.wind.rows.11-30.dc: 4", "unknown-path", "`tables.wind.rows.11-30.dc`?"],
    ["change:\n  tables.wind.11-30.dc: 4", "unknown-path", "`tables.wind.rows.11-30.dc`?"],
    ["change:\n  tables.wind.rows.15.dc: 4", "unknown-path", "`0-10`, `11-30` or `31+`"],
    ["change:\n  constants.luck: 1", "unknown-path", "under `add:`"],
    ["change:\n  rules.flight_bonus.formula.x: 1", "unknown-path", "no parts"],
    ["change:\n  constants:\n    stall_dc: 14", "path-too-wide", "`constants.stall_dc: 14`"],
    ["change:\n  title: Mine", "path-too-wide", "a header of its own"],
    ["change:\n  rules.flight_bonus: {formla: 1}", "unknown-key", "`formula`"],
    ["change:\n  tables.wind: {rows: {0+: 1}}", "missing-key", "For example"],
    [
      "change:\n  tables.wind.rows.31+.dc: 4\n  tables.wind.rows: {0+: {dc: 1}}",
      "overwritten-change",
      "Keep one",
    ],
    ["change:\n  constants.stall_dc: 12", "changes-nothing", "delete the line"],
    [
      "change:\n  rules.attack_modifier.modifiers.far: {add: 1, before: diving}",
      "misplaced-before",
      "`remove`",
    ],
    [
      "change:\n  rules.grounded.formula: true\nremove: rules.grounded",
      "unknown-path",
      "was removed",
    ],
    [
      "remove:\n  - rules.attack_modifier.far",
      "unknown-path",
      "`rules.attack_modifier.modifiers.far`?",
    ],
    ["remove:\n  - enums.size.smal", "unknown-path", "`enums.size.small`?"],
    ["remove:\n  - rules", "path-too-wide", "`rules.flight_bonus`"],
    [
      "add:\n  constants.stall_dc: 14",
      "already-exists",
      "`constants.stall_dc: 14` under `change:`",
    ],
    ["add:\n  enums.size: [huge]", "already-exists", "`enums.size.huge: {}` under `add:`"],
    [
      "add:\n  rules.attack_modifier.modifiers: {sun: {add: 1}}",
      "already-exists",
      "`rules.attack_modifier.modifiers.sun: {add: 1}`",
    ],
    [
      "add:\n  rules.attack_modifer.modifiers.sun: {add: 1}",
      "unknown-path",
      "`rules.attack_modifier.modifiers.sun`?",
    ],
    [
      "add:\n  rules.attack_modifier.modifier.sun: {add: 1}",
      "unknown-path",
      "`rules.attack_modifier.modifiers.sun`?",
    ],
    [
      "add:\n  rules.attack_modifier.sun: {add: 1}",
      "unknown-key",
      "`rules.attack_modifier.modifiers.sun`?",
    ],
    ["add:\n  rules.close_in.steps.luck: {formula: 1, before: mien}", "unknown-path", "`mine`?"],
    ["add:\n  constant.luck: 1", "unknown-path", "`constants.luck`?"],
    ["add:\n  luck: 1", "path-too-wide", "`constants.luck`"],
    ["constants:\n  stall_dc: 14", "already-exists", "`constants.stall_dc: 14` under `change:`"],
    ["tables:\n  wind: {inputs: {n: integer}, rows: {0+: 1}}", "already-exists", "under `change:`"],
    ["records:\n  kites: {presets: {mine: {}}}", "unknown-path", "`records.kite.presets.mine`?"],
    [
      "records:\n  kite: {presets: {swift: {speed: 1}}}",
      "already-exists",
      "`records.kite.presets.swift.speed: 1`",
    ],
  ])("%j", (body, code, hint) => {
    const { places, diagnostics } = loadHouseRule(body);
    expect(places).toEqual([`${code} house.yaml:5`]);
    expect(diagnostics[0].hint).toContain(hint);
  });

  test("edits with no `extends`", () => {
    expect(loadText(`${HEADER}change: {constants.a: 1}`).places).toEqual([
      "nothing-extended a.yaml:3",
    ]);
  });

  test("every wrong path is reported", () => {
    expect(
      loadHouseRule("remove: [rules.a]\nchange: {rules.b: 1}\nadd: {rules.c.d: 1}").diagnostics,
    ).toHaveLength(3);
  });
});

test("a house rule keeps its own identity, and carries the base's credit", () => {
  const { data, loaded } = applied("");
  expect([data.id, data.title, data.version, data.source]).toEqual([
    "house",
    "house",
    undefined,
    undefined,
  ]);
  expect(loaded.sources.map(plain)).toEqual([kiteDuel.source]);
  expect(applied("source: {author: Me}").loaded.sources.map(plain)).toEqual([
    { author: "Me" },
    kiteDuel.source,
  ]);
  expect(loadFiles({ ...houseFiles(""), "a.yaml": "extends: kite-duel" }, "a.yaml").places).toEqual(
    ["missing-key a.yaml:1"],
  );
});

test("a house rule may be a folder, with edits in any file", () => {
  const { data } = loadFiles({
    "rulesets/kite-duel.yaml": KITE_DUEL,
    "ruleset.yaml": houseRule("remove: rules.grounded"),
    "more.yaml": "remove: [tables.spot_dc]\nchange: {constants.stall_dc: 9}",
  });
  expect([data.rules.grounded, data.tables.spot_dc, data.constants.stall_dc.value]).toEqual([
    undefined,
    undefined,
    "9",
  ]);
});

describe("changes given as arguments", () => {
  const set = (...args) => loadFiles(houseFiles(""), "kite-duel", args);

  test("act as a house rule under the ruleset's own name", () => {
    const { data, loaded } = set(
      "constants.stall_dc=14",
      "tables.wind.rows.>=31={dc: 9, grounds: none}",
      "rules.grounded.formula=mph == 1",
    );
    expect([
      data.id,
      data.constants.stall_dc.value,
      data.tables.wind.rows["31+"].dc,
      data.rules.grounded.formula,
    ]).toEqual(["kite-duel", "14", "9", "mph == 1"]);
    expect(plain(loaded.base.root)).toEqual(kiteDuel);
  });

  test("each mistake is reported", () => {
    const { diagnostics } = set(
      "constants.stall_dc",
      "constants.stall_dc=",
      "constants.a=1",
      "constants.b=1",
      "enums.size=[a",
    );
    expect(diagnostics.map(({ code }) => code)).toEqual([
      "bad-set",
      "bad-set",
      "bad-yaml",
      "unknown-path",
      "unknown-path",
    ]);
  });
});
