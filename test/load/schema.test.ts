import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { diskFiles } from "../../compiler/build/disk.js";
import { bundledRulesets } from "../../compiler/source/files.js";
import { HEADER, KITE_DUEL, loadFrom, loadText } from "./support.js";

const schema = JSON.parse(
  readFileSync(new URL("../../schema/ruleset.schema.json", import.meta.url), "utf8"),
);
const ajv = new Ajv2020({ strict: false }).addSchema(schema, "ruleset");

/** Every key that the schema describes, by its JSON pointer. */
function* keysIn(node, pointer = "") {
  for (const [name, inner] of Object.entries(node)) {
    if (
      typeof inner !== "object" ||
      inner === null ||
      (name === "examples" && Array.isArray(inner)) ||
      name === "if"
    )
      continue;
    if (/\/(properties|\$defs)$/.test(pointer)) yield [`${pointer}/${name}`, inner];
    yield* keysIn(inner, `${pointer}/${name}`);
  }
}

describe("in an editor", () => {
  test("every key has a description, and an example that fits it", () => {
    const faulty = [...keysIn(schema)].filter(([pointer, own]) => {
      const { description, examples } = { ...schema.$defs[own.$ref?.split("/").at(-1)], ...own };
      return !description || !examples?.every((one) => ajv.validate(`ruleset#${pointer}`, one));
    });
    expect(faulty.map(([pointer]) => pointer)).toEqual([]);
  });

  test("a whole ruleset passes, with its scalars typed", () => {
    expect(ajv.validate("ruleset", parse(KITE_DUEL))).toBe(true);
    expect(ajv.validate("ruleset", { id: "kite-duel" })).toBe(false);
  });

  test.each([...bundledRulesets(diskFiles()).keys()])("each file of %s passes by itself", (id) => {
    for (const { path, text } of loadFrom(diskFiles(), id).loaded.ownFiles) {
      ajv.validate("ruleset", parse(text, { merge: true }));
      expect({ path, errors: ajv.errors }).toEqual({ path, errors: null });
    }
  });
});

test.each([
  ["rules: {r: {Formula: 1}}", "unknown-key", "Did you mean `formula`?"],
  ["rules: {r: {modifers: {}}}", "unknown-key", "Did you mean `modifiers`?"],
  ["rules: {r: {inputs: {a: {typ: text}}}}", "unknown-key", "Did you mean `type`?"],
  ["constant: {a: 1}", "unknown-key", "Did you mean `constants`?"],
  ["constants.a: 1", "unknown-key", "`change:`"],
  ["enums: {e: {a: {lable: A}}}", "unknown-key", "Did you mean `label`?"],
  ["tables: {t: {label: T}}", "missing-key", "needs `rows`"],
  ["constants: {a: {unit: ft}}", "missing-key", "`value`"],
  ["enums: {e: {label: E}}", "missing-key", "`values`"],
  ["records: {kite: {label: Kite}}", "missing-key", "`fields`"],
  ["rules: {r: {modifiers: {m: {when: x}}}}", "missing-key", "`add`"],
  ["rules: {r: {steps: {s: {label: S}}}}", "missing-key", "`formula`"],
  ["rules: {r: {requires: {q: {else: No.}}}}", "missing-key", "`when`"],
  ["rules: {r: {examples: {e: {given: {}}}}}", "missing-key", "`expect`"],
  ["sheets: {s: {sections: {a: {label: A}}}}", "missing-key", "`show`"],
  ["enums: {size: small}", "wrong-shape", "`size: [small, medium, large]`"],
  ["rules: {r: {inputs: [a]}}", "wrong-shape", "`inputs` takes keys with values"],
  ["constants: {Stall DC: 1}", "bad-name", "`stall_dc`"],
  ["constants: {topSpeed: 1}", "bad-name", "`top_speed`"],
  ["enums: {e: [Café au lait]}", "bad-name", "`cafe_au_lait`"],
  ["constants: {2nd: 1}", "bad-name", "start with a letter"],
  ["constants: {a\u200Bb: 1}", "bad-name", "U+200B"],
  ["sheets: {../up: {}}", "bad-name", "`up`"],
  ["sheets: {con: {}}", "bad-name", "name of a file"],
  ["rules: {r: {steps: {s: {formula: 1, before: t}}}}", "misplaced-before", "`add`"],
])("%s gives one error", (typed, code, words) => {
  const { places, diagnostics } = loadText(HEADER + typed);
  expect(places).toEqual([`${code} a.yaml:3`]);
  expect(`${diagnostics[0].message} ${diagnostics[0].hint}`).toContain(words);
});

test("each bad name is reported where it stands", () => {
  const { places } = loadText(`${HEADER}constants:\n  ok: 1\n  A: 2\n  B: 3`);
  expect(places).toEqual(["bad-name a.yaml:5", "bad-name a.yaml:6"]);
});

test.each(["../up", "/tmp/x", "C:\\x", "a/b", "Kite Duel", "nul", "node_modules", "x".repeat(65)])(
  "the id %s is refused",
  (id) => expect(loadText(`id: ${id}\ntitle: T`).places).toEqual(["bad-name a.yaml:1"]),
);

test.each([
  ["constants: {a: 1}", "missing-key", "its own `id` and its own `title`"],
  ["id: a", "missing-key", "its own `title`"],
  ["ID: a\ntitle: A", "unknown-key", "`ID`"],
  ["- id: a", "wrong-shape", "a list"],
  ["Just some notes", "wrong-shape", "a single value"],
])("the file %j gives one error", (text, code, words) => {
  const { places, diagnostics } = loadText(text);
  expect(places).toEqual([`${code} a.yaml:1`]);
  expect(diagnostics[0].message).toContain(words);
});
