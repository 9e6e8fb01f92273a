import { readdirSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { houseRule, KITE_DUEL } from "../load/support.js";
import { bundledIds } from "../support/index.js";
import { diffFromBase, workspace } from "./support.js";

test.each(bundledIds)(
  "over %s it works at once, and so do its examples once uncommented",
  async (id) => {
    const { run, compile, path, write } = workspace();
    expect(await run("init", "mine", "--extends", id)).toMatchObject({ status: 0 });
    expect(compile("mine").diagnostics).toEqual([]);
    expect(diffFromBase(compile("mine")).changes).toHaveLength(1);

    const text = readFileSync(path("mine/ruleset.yaml"), "utf8");
    write("mine/ruleset.yaml", text.replaceAll(/^# (?= |\w+:$)/gm, ""));
    expect(diffFromBase(compile("mine")).changes.length).toBeGreaterThan(1);
  },
);

test("with no base it starts a game whose example passes", async () => {
  const { run } = workspace();
  await run("init", "Sky Race");
  expect(await run("check", "Sky Race")).toEqual({
    status: 0,
    stdout: "ok sky-race: 1 rule, 1 table, 1 example passed\n",
    stderr: "",
  });
});

test("its schema accepts the file, and knows the base's paths", async () => {
  const { run, path } = workspace({ "kites.yaml": KITE_DUEL });
  await run("init", "rules/mine", "--extends", "kites.yaml");
  const text = readFileSync(path("rules/mine/ruleset.yaml"), "utf8");
  const schema = JSON.parse(
    readFileSync(path(`rules/mine/${/\$schema=(.*)/.exec(text)[1]}`), "utf8"),
  );
  expect(parse(text)).toMatchObject({
    extends: "../../kites.yaml",
    change: { "constants.stall_dc": 13 },
  });
  expect(new Ajv2020({ strict: false }).validate(schema, parse(text))).toBe(true);
  expect(schema.properties.change.properties["tables.wind.rows.11-30.dc"].description).toContain(
    "In the base: 2",
  );
  expect(schema.properties.remove.items.anyOf[0].enum).toContain(
    "rules.attack_modifier.modifiers.far",
  );
});

test("it combines several, and adds no change of its own", async () => {
  const { run, compile } = workspace({
    "kites.yaml": KITE_DUEL,
    "a.yaml": houseRule("change: {constants.stall_dc: 14}", "./kites.yaml", "a"),
    "b.yaml": houseRule("remove: rules.grounded", "./kites.yaml", "b"),
  });
  await run("init", "both", "--extends", "a.yaml", "--extends", "b.yaml");
  const { constants, rules } = compile("both").ruleset;
  expect([constants.get("stall_dc").value, rules.has("grounded")]).toEqual([14, false]);
});

test.each(["mine", "mine/ruleset.yaml", "mine/party.yaml", "mine/ruleset.schema.json"])(
  "it leaves %s alone",
  async (taken) => {
    const { run, path } = workspace({ [taken]: "precious" });
    expect(await run("init", "mine")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("never overwrites"),
    });
    expect(readFileSync(path(taken), "utf8")).toBe("precious");
  },
);

test("a folder that cannot be made is an error, with no stack trace", async () => {
  const { status, stderr } = await workspace({ file: "" }).run("init", "file/mine");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: .*mine.*\n$/)]);
});

test.each([
  [["mine", "--extends", "d20-arial"], 1, "`d20-aerial`"],
  [["d20-aerial", "--extends", "d20-aerial"], 2, "a name of its own"],
  [["凧"], 2, "cannot name a ruleset"],
])("init %j writes nothing", async (args, status, words) => {
  const { run, path } = workspace();
  expect(await run("init", ...args)).toMatchObject({
    status,
    stderr: expect.stringContaining(words),
  });
  expect(readdirSync(path("."))).toEqual([]);
});
