import { expect, test } from "vitest";
import { addChange } from "../../compiler/web/workbench/editor/add-change.js";
import { Jobs } from "../../compiler/web/worker/jobs.js";

const HEAD = "id: mine\ntitle:   Mine\nextends: [ kites ]   # spaced as I like\n";
const DC = { label: "DC", path: "constants.dc", value: "12" };

test.each([
  ["no section", "", "\nchange:\n  constants.dc: 12\n"],
  ["a closing comment", "\n# Notes\n", "\n# Notes\nchange:\n  constants.dc: 12\n"],
  ["a blank section", "change:\n", "change:\n  constants.dc: 12\n"],
  ["empty braces", "change: {}\n", "change:\n  constants.dc: 12\n"],
  ["full braces", "change: {a: 1}\n", "change:\n  a: 1\n  constants.dc: 12\n"],
  [
    "a trailing comment",
    "change:\n  a: +01 # why\nremove: [b]\n",
    "change:\n  a: +01 # why\n  constants.dc: 12\nremove: [b]\n",
  ],
  ["a blank value", "change:\n  constants.dc:\n", "change:\n  constants.dc: 12\n"],
  [
    "a blank value's comment",
    "change:\n  constants.dc: # hm\n",
    "change:\n  constants.dc: 12 # hm\n",
  ],
  ["the key in quotes", 'change:\n  "constants.dc":  12\n', 'change:\n  "constants.dc":  12\n'],
  [
    "a longer key",
    "change:\n  constants.dc2: 1\n",
    "change:\n  constants.dc2: 1\n  constants.dc: 12\n",
  ],
  ["deep indents", "change:\n    a: 1\n", "change:\n    a: 1\n    constants.dc: 12\n"],
  ["no last line end", "change:\n  a: 1", "change:\n  a: 1\n  constants.dc: 12\n"],
  [
    "a block of text",
    "change:\n  a: |\n    one\n\n    change: two\n",
    "change:\n  a: |\n    one\n\n    change: two\n  constants.dc: 12\n",
  ],
])("a change is added to a file with %s", (_, before, after) => {
  const { text, select } = addChange(`${HEAD}version: 1.0.0\n${before}`, DC);
  expect(text).toBe(`${HEAD}version: 1.0.0\n${after}`);
  expect(text.slice(...select)).toBe("12");
});

test("a line beside the change keeps its spacing", () => {
  expect(addChange(`${HEAD}change:\n  a:    1    # why\n`, DC).text).toBe(
    `${HEAD}change:\n  a:    1    # why\n  constants.dc: 12\n`,
  );
});

test.each(["change: {} # none yet\n", "change: # none yet\n", "change:\n  # none yet\n"])(
  "the comment in %j is kept",
  (section) => {
    expect(addChange(HEAD + section, DC).text).toMatch(/# none yet\n {2}constants.dc: 12\n$/);
  },
);

test.each(["change: [a\n", "change: 3\n"])("%j is left alone", (section) => {
  expect(addChange(HEAD + section, DC)).toBeUndefined();
});

test("a field that a preset leaves at its default is offered, and can be changed", () => {
  const base = `id: kites\ntitle: Kites
records: {kite: {fields: {size: integer, skill: {type: integer, default: 2}}, presets: {barge: {size: 3}}}}
rules: {launch: {inputs: {kite: kite}, formula: d6 + kite.skill + kite.size}}\n`;
  const jobs = new Jobs();
  const compiled = (text) =>
    jobs.compile({
      target: "mine.yaml",
      texts: { "mine.yaml": text, "rulesets/kites.yaml": base },
      images: {},
      bundledFolder: "rulesets",
      packageFolders: [],
    });
  compiled(HEAD);
  const setting = jobs.settings().find(({ path }) => path.endsWith("barge.skill"));
  expect(setting.value).toBe("2");
  expect(compiled(addChange(HEAD, { ...setting, value: "5" }).text).problems).toEqual([]);
  const { odds, before } = jobs.chart({ rule: "launch", inputs: { kite: "barge" } });
  expect([odds.mean, before.mean]).toEqual([11.5, 8.5]);
});
