import { describe, expect, test } from "vitest";
import { carriedFiles } from "../../compiler/load/carry.js";
import { houseFiles, houseRule, loadFiles, loadHouseRule } from "./support.js";

const STALL_14 = "change: {constants.stall_dc: 14}";
const STALL_16 = "change: {constants.stall_dc: 16}";

/** A house rule over two house rules of Kite Duel. */
function over(a, b, own = "") {
  return loadHouseRule(own, "[./a.yaml, ./b.yaml]", {
    "a.yaml": houseRule(a, "kite-duel", "a"),
    "b.yaml": houseRule(b, "kite-duel", "b"),
  });
}

test("a chain applies each house rule in turn, with paths read from each file's folder", () => {
  const { data } = loadHouseRule("change: {constants.luck: 2}", "./club/a.yaml", {
    "club/a.yaml": houseRule(`constants: {luck: 1}\n${STALL_16}`, "../b.yaml", "a"),
    "b.yaml": houseRule(STALL_14, "kite-duel", "b"),
  });
  expect([data.constants.stall_dc.value, data.constants.luck.value]).toEqual(["16", "2"]);
});

test("a circle is an error", () => {
  const { places, diagnostics } = loadHouseRule("", "./a.yaml", {
    "a.yaml": houseRule("", "./house.yaml"),
  });
  expect(places).toEqual(["extends-itself a.yaml:3"]);
  expect(diagnostics[0].message).toContain("house.yaml → a.yaml → house.yaml");
});

describe("two parents of one base", () => {
  test("both take effect, and the base counts once", () => {
    const { data, keysAt, loaded } = over(
      `${STALL_14}\nadd: {enums.trick.dive: {}, rules.close_in.outcomes.tie: {when: a}}`,
      "change: {constants.stall_dc.label: Stall}\nremove: [tables.wind]\nadd: {enums.trick.spin: {before: loop}, rules.close_in.outcomes.snag: {when: b}}",
    );
    expect(data.constants.stall_dc).toEqual({ value: "14", label: "Stall" });
    expect(keysAt("enums.trick.values")).toEqual(["spin", "loop", "cut_line", "dive"]);
    expect(keysAt("rules.close_in.outcomes")).toEqual(["stall", "closed", "tie", "snag", "held"]);
    expect(data.sheets.player.sections.moving.show).toEqual(["flight_bonus", "close_in"]);
    expect(loaded.sources).toHaveLength(1);
  });

  test.each([STALL_14, "remove: [rules.grounded, enums.size.medium]", "constants: {luck: 1}"])(
    "may agree on %s",
    (body) => {
      expect(over(body, body).data).toEqual(loadHouseRule(body).data);
    },
  );

  test("a parent that extends the other has the last word, in either order", () => {
    const others = {
      "a.yaml": houseRule(STALL_14, "kite-duel", "a"),
      "b.yaml": houseRule(STALL_16, "./a.yaml", "b"),
    };
    for (const parents of ["[./a.yaml, ./b.yaml]", "[./b.yaml, ./a.yaml, kite-duel]"]) {
      expect(loadHouseRule("", parents, others).data.constants.stall_dc.value).toBe("16");
    }
  });

  describe.each([
    [
      STALL_14,
      STALL_16,
      "constants.stall_dc",
      "change: {constants.stall_dc: 16}",
      (d) => d.constants.stall_dc.value,
      "16",
    ],
    [
      "constants: {luck: 1}",
      "constants: {luck: 2}",
      "constants.luck",
      "change: {constants.luck: 3}",
      (d) => d.constants.luck.value,
      "3",
    ],
    [
      "remove: rules.grounded",
      "change: {rules.grounded.formula: a}",
      "rules.grounded",
      "remove: rules.grounded",
      (d) => d.rules.grounded,
      undefined,
    ],
    [
      "remove: rules.grounded",
      "change: {rules.grounded.formula: a}",
      "rules.grounded",
      "change: {rules.grounded.formula: b}",
      (d) => d.rules.grounded.formula,
      "b",
    ],
    [
      "change: {tables.wind.rows.31+: {dc: 1, grounds: large}}",
      "change: {tables.wind.rows.31+.dc: 2}",
      "tables.wind.rows.31+.dc",
      "change: {tables.wind.rows.31+.dc: 3}",
      (d) => d.tables.wind.rows["31+"],
      { dc: "3", grounds: "large" },
    ],
    [
      "remove: enums.size.medium",
      "change: {tables.size_modifier.rows.medium: 5}",
      "tables.size_modifier.rows.medium",
      "remove: tables.size_modifier.rows.medium",
      (d) => d.tables.size_modifier.rows.medium,
      undefined,
    ],
  ])("%s against %s", (one, other, path, settlement, read, value) => {
    test.each([
      [one, other],
      [other, one],
    ])("is an error until the child settles it, with %s first", (a, b) => {
      expect(over(a, b).diagnostics).toMatchObject([
        { code: "parents-disagree", message: expect.stringContaining(`\`${path}\``) },
      ]);
      const { diagnostics, data } = over(a, b, settlement);
      expect(diagnostics).toEqual([]);
      expect(read(data)).toEqual(value);
    });
  });

  test("what a parent has settled stays settled", () => {
    const { data } = loadHouseRule("", "[./c.yaml, ./both.yaml]", {
      "a.yaml": houseRule("remove: rules.grounded", "kite-duel", "a"),
      "b.yaml": houseRule("change: {rules.grounded.formula: b}", "kite-duel", "b"),
      "c.yaml": houseRule(STALL_14, "kite-duel", "c"),
      "both.yaml": houseRule(
        "change: {rules.grounded.formula: both}",
        "[./a.yaml, ./b.yaml]",
        "both",
      ),
    });
    expect([data.rules.grounded.formula, data.constants.stall_dc.value]).toEqual(["both", "14"]);
  });
});

test("unrelated parents are joined, and may not give one name two meanings", () => {
  const other = (constants) => ({
    "b.yaml": `id: b\ntitle: B\nsource: {title: B}\nconstants: ${constants}`,
  });
  const { keysAt, loaded } = loadHouseRule(
    "",
    "[kite-duel, ./b.yaml]",
    other("{luck: 1, stall_dc: 12}"),
  );
  expect(keysAt("constants")).toEqual(["stall_dc", "gust_damage", "luck"]);
  expect(loaded.sources).toHaveLength(2);
  expect(loadHouseRule("", "[kite-duel, ./b.yaml]", other("{stall_dc: 5}")).places).toEqual([
    "parents-disagree b.yaml:4",
  ]);
});

describe("the YAML that a package carries", () => {
  const installed = (name, { loaded }) =>
    Object.fromEntries(
      [...carriedFiles(loaded)].map(([path, text]) => [
        `node_modules/${name}/ruleset/${path}`,
        text,
      ]),
    );

  test.each([
    ["two parents", over(STALL_14, "remove: rules.grounded", "constants: {luck: 1}")],
    ["a list with dashes", loadHouseRule(STALL_14, "\n- 'kite-duel' # the base")],
    [
      "a folder",
      loadFiles({ "a/ruleset.yml": "id: a\ntitle: A", "a/more.yaml": "constants: {a: 1}" }, "a"),
    ],
  ])("gives the same ruleset by itself: %s", (_, original) => {
    expect(loadFiles(installed("kites", original), "kites").data).toEqual(original.data);
  });

  test("includes changes given as arguments", () => {
    const original = loadFiles(houseFiles(""), "kite-duel", ["rules.close_in.text=Note: roll #1"]);
    const { data, loaded } = loadFiles(installed("kites", original), "kites");
    expect([data.id, data.version, data.rules.close_in.text]).toEqual([
      "kite-duel",
      "1.0.0",
      "Note: roll #1",
    ]);
    expect(loaded.sources).toHaveLength(1);
  });

  test("two packages' copies of one base count as one", () => {
    const { data } = loadFiles({
      ...installed("a", loadHouseRule(STALL_14)),
      ...installed("b", loadHouseRule("change: {constants.gust_damage: d4}")),
      "ruleset.yaml": houseRule("", "[a, b]"),
    });
    expect([data.constants.stall_dc.value, data.constants.gust_damage.value]).toEqual(["14", "d4"]);
  });
});
