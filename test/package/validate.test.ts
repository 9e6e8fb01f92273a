import { expect, test } from "vitest";
import { describe } from "../../compiler/index.js";
import { validateInputs } from "../../runtime/validate.js";
import { bundledIds, compilePath, compileText, programOf } from "../support/index.js";

const meta = describe(
  programOf(
    compileText(`
enums: {size: [small, large]}
records:
  kite:
    fields: {size: size, tails: {type: list of integer, min: 1, max: 3, default: []}}
rules:
  launch:
    inputs:
      kite: kite
      top_speed: {type: number, default: 1.5}
      spare: optional kite
      gust: {type: dice, default: d6}
      note: {type: optional text, default: calm}
      high: {type: boolean, default: false}
    formula: 1`),
  ),
);
const kite = { size: "small" };
const messages = (input) =>
  validateInputs(meta, "launch", input).problems.map(({ message }) => message);

test("valid input comes back as a copy with its defaults, and null is not a request for one", () => {
  expect(
    validateInputs(meta, "launch", { kite, topSpeed: -0, note: null, high: undefined }),
  ).toEqual({
    ok: true,
    inputs: {
      kite: { size: "small", tails: [] },
      topSpeed: 0,
      spare: null,
      gust: "d6",
      note: null,
      high: false,
    },
  });
});

test.each([
  [null, "the input must be an object, but is null."],
  [[], "the input must be an object, but is a list."],
  [{}, "kite must be an object, but is missing."],
  [{ kite: { size: "constructor" } }, 'kite.size must be small or large, but is "constructor".'],
  [
    { kite: { ...kite, tails: [1, 4] } },
    "kite.tails[1] must be a whole number from 1 to 3, but is 4.",
  ],
  [
    { kite: { ...kite, tails: [1.5] } },
    "kite.tails[0] must be a whole number from 1 to 3, but is 1.5.",
  ],
  [{ kite: { ...kite, tails: 1 } }, "kite.tails must be a list, but is 1."],
  [{ kite, topSpeed: NaN }, "topSpeed must be a number from -1e15 to 1e15, but is NaN."],
  [{ kite, topSpeed: null }, "topSpeed must be a number from -1e15 to 1e15, but is null."],
  [{ kite, gust: "2x6" }, 'gust must be dice, such as 2d6+3, but is "2x6".'],
  [{ kite, note: 1 }, "note must be text, but is 1."],
  [{ kite, high: "yes" }, 'high must be true or false, but is "yes".'],
  [
    { kite, spare: { ...kite, hue: 1 } },
    'spare has the unknown key "hue". Its keys are size and tails.',
  ],
  [
    JSON.parse('{"kite": {"size": "small", "__proto__": {}}}'),
    'kite has the unknown key "__proto__". Its keys are size and tails.',
  ],
])("%j is refused, though the rule reads none of it", (input, message) => {
  expect(messages(input)).toEqual([`launch: ${message}`]);
});

test("every problem is reported, up to fifty", () => {
  expect(messages({ kite: {}, top_speed: 1, high: 0 })).toHaveLength(3);
  expect(messages({ kite: { ...kite, tails: Array(1000).fill(0) } })).toHaveLength(50);
});

test("a name that every object has is no rule", () => {
  expect(() => validateInputs(meta, "constructor", {})).toThrow(
    'must be launch, but is "constructor"',
  );
});

test.each(bundledIds)(
  "the metadata of %s names only what it holds, and accepts every example",
  (id) => {
    const program = programOf(compilePath(id));
    const described = describe(program);
    const missing = [];
    JSON.stringify(described, (_, part) => {
      if (part?.kind === "enum" && !described.enums[part.enum]) missing.push(part);
      if (part?.kind === "record" && !described.records[part.record]) missing.push(part);
      if (part?.collection && !described[part.collection][part.key]) missing.push(part);
      return part;
    });
    expect(missing).toEqual([]);
    for (const [key, { name }] of Object.entries(described.rules))
      for (const { given } of program.ruleset.rules.get(name).examples)
        expect(validateInputs(described, key, given)).toEqual({ ok: true, inputs: given });
  },
);
