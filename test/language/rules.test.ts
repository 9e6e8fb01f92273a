import { describe, expect, test } from "vitest";
import { scripted, seeded } from "../../runtime/index.js";
import { compileText, kiteDuel, packageOf, plainPackage } from "../support/index.js";

const build = (yaml: string) => packageOf(compileText(yaml));
const codes = (yaml: string) => compileText(yaml).diagnostics.map(({ code }) => code);

describe("kite duel", () => {
  const { flightBonus, wind, closeIn, grounded, presets } = plainPackage(kiteDuel);
  const { swift, barge } = presets.kite;

  test("gives the results worked by hand", () => {
    expect(flightBonus({ kite: swift })).toBe(7);
    expect(wind({ mph: 12 })).toEqual({ dc: 2, grounds: "small" });
    expect([10, 11].map((mph) => grounded({ kite: swift, mph }))).toEqual([false, true]);
    const given = { kite: swift, foe: barge, range: "far" };
    expect(closeIn(given, scripted([10, 10]))).toStrictEqual({
      outcome: "closed",
      range: "near",
      damage: null,
    });
    expect(closeIn(given, scripted([4, 1, 6, 5]))).toStrictEqual({
      outcome: "stall",
      range: "far",
      damage: 12,
    });
    expect(closeIn({ ...given, range: "melee" }, scripted([]))).toStrictEqual({
      outcome: "refused",
      range: "melee",
      damage: null,
      unmet: ["room"],
    });
  });

  test.each([
    [undefined, "the input"],
    [{}, "kite"],
    [{ kite: null }, "kite"],
    [{ kite: { size: "huge", speed: 1 } }, "kite.size"],
    [{ kite: { size: "constructor", speed: 1 } }, "kite.size"],
    ...["9", 1.5, -1, Number.NaN, Infinity, 1e16, null].map((speed) => [
      { kite: { size: "small", speed } },
      "kite.speed",
    ]),
  ])("refuses %j, naming %s", (input, field) => {
    expect(() => flightBonus(input)).toThrow(
      expect.objectContaining({
        code: "bad-input",
        message: expect.stringContaining(`flightBonus: ${field as string} must be`),
      }),
    );
  });

  test("ignores keys that a rule does not read", () => {
    expect(
      flightBonus({ kite: { size: "small", speed: 90, tricks: 7, owner: "me" }, more: 1 }),
    ).toBe(7);
  });

  test("refuses dice that are not dice, or that show what no die can", () => {
    const given = { kite: swift, foe: barge, range: "far" };
    expect(() => closeIn(given, 3)).toThrow(expect.objectContaining({ code: "bad-input" }));
    expect(() => closeIn(given, { roll: () => Number.NaN })).toThrow(
      expect.objectContaining({ code: "bad-face" }),
    );
  });

  test("holds a bound that another rule crosses", () => {
    expect(() => grounded({ kite: swift, mph: -1 })).toThrow(
      "grounded made mph -1, but it cannot be less than 0.",
    );
  });
});

describe("names", () => {
  test("one word can be an enum value, an input, a rule and an outcome", () => {
    const { charge } = build(`
enums: {range: [melee, charge], attack: [charge, ram]}
rules:
  charge:
    inputs: {range: range, attack: attack, charge: boolean}
    outcomes:
      charge: {when: charge and range == charge and charge == attack, then: {range: melee}}
      other: {}`);
    expect(charge({ range: "charge", attack: "charge", charge: true })).toEqual({
      outcome: "charge",
      range: "melee",
    });
    expect(charge({ range: "charge", attack: "ram", charge: true }).outcome).toBe("other");
  });

  test("JavaScript's words, the runtime's and the built-ins' are ordinary names", () => {
    const built = build(`
constants: {default: 1}
rules:
  class: {inputs: {new: integer, constructor: {type: integer, default: 10}}, formula: new + constructor + default}
  presets: {formula: class(100)}
  floor: {inputs: {dice: integer, d: integer}, steps: {class: class(dice), roll: d6, min: "min(d, roll)"}, formula: floor((class + min) / 2.0 * 1.5)}`);
    expect(built.class({ new: 1 })).toBe(12);
    expect(built.presets_()).toBe(111);
    expect(built.floor({ dice: 1, d: 2 }, scripted([5]))).toBe(10);
  });

  test("a name that fits twice is an error", () => {
    expect(
      codes(
        "enums: {range: [near, far]}\nrules: {it: {inputs: {range: range, far: range}, formula: range == far}}",
      ),
    ).toEqual(["ambiguous-name"]);
  });

  test("one mistake gives one error, however much rests on it", () => {
    expect(
      codes(`
records: {kite: {fields: {size: sise}, presets: {swift: {size: small}}}}
rules:
  a: {inputs: {kite: kite}, formula: kite.size}
  b: {steps: {x: a(swift)}, formula: x + 1}
  c: {text: "{{ b() }}", formula: 1 +}`),
    ).toEqual(["unknown-name", "bad-expression"]);
  });
});

describe("optionals", () => {
  const rule = (body: string) => `rules:\n  it:\n    inputs: {x: optional integer}\n    ${body}`;

  test.each([
    "formula: if x != none and x > 1 then x else 0",
    "formula: if x == none or x < 2 then 0 else x",
    "formula: x otherwise 0",
    "modifiers: {a: {when: x != none, add: x}}",
    "steps: {has: x != none}\n    formula: if has then x else 0",
  ])("%s", (body) => {
    const { it } = build(rule(body));
    expect([it({}), it({ x: null }), it({ x: 3 })]).toEqual([0, 0, 3]);
  });

  test("requirements and earlier outcomes narrow", () => {
    expect(
      build(
        rule(
          "requires: {has: {when: x != none}}\n    steps: {y: x + 1}\n    outcomes: {done: {then: {z: y}}}",
        ),
      ).it({ x: 1 }).z,
    ).toBe(2);
    expect(
      build(rule("outcomes: {no_x: {when: x == none}, done: {then: {z: x + 1}}}")).it({ x: 1 }).z,
    ).toBe(2);
  });

  test.each([
    "formula: x + 1",
    "formula: x != none or x > 1",
    "formula: if x == none then x + 1 else 0",
  ])("%s is refused", (body) => {
    expect(codes(rule(body))).toEqual(["wrong-type"]);
  });

  test("null is not a request for an optional's default", () => {
    const { it } = build(
      "rules: {it: {inputs: {x: {type: optional integer, default: 5}}, formula: x}}",
    );
    expect([it({}), it({ x: null })]).toEqual([5, null]);
  });
});

test("of modifiers that stack alike, the best bonus and the worst penalty count", () => {
  const { it } = build(`
rules:
  it:
    inputs: {n: integer}
    modifiers:
      a: {add: 2, stacks_as: luck}
      b: {add: n, stacks_as: luck}
      c: {add: -1, stacks_as: luck}
      d: {add: 10}`);
  expect([5, 1, -3].map((n) => it({ n }))).toEqual([14, 11, 9]);
});

test("every `then` sees the old values, and rolls in the order written", () => {
  const { it } = build(`
rules:
  it:
    inputs: {a: integer, b: integer}
    then: {b: a + d4, note: 1}
    outcomes:
      done: {then: {a: b + d20, note: 2}}`);
  expect(it({ a: 100, b: 200 }, scripted([1, 20]))).toEqual({
    outcome: "done",
    a: 220,
    b: 101,
    note: 2,
  });
});

test("a record that is handed back is whole, and the app's own is untouched", () => {
  const { it } = build(`
records: {kite: {fields: {speed: {type: integer, max: 9}, tail: {type: integer, default: 3}}}}
rules: {it: {inputs: {kite: kite}, formula: "with(kite, speed = kite.speed + 1)"}}`);
  const kite = Object.freeze({ speed: 1, owner: "me" });
  expect(it({ kite })).toStrictEqual({ speed: 2, tail: 3 });
  expect(() => it({ kite: { speed: 9 } })).toThrow(
    expect.objectContaining({ code: "out-of-bounds" }),
  );
});

test("a measure lends its bounds and unit, and a field may give its own", () => {
  const compilation = compileText(`
measures: {feet: {type: integer, min: 0, max: 100, unit: ft}}
rules: {it: {inputs: {drop: feet, rise: {type: optional feet, max: 500}}, formula: (rise otherwise 0) - drop}}`);
  const { it } = packageOf(compilation);
  expect(it({ drop: 100, rise: 500 })).toBe(400);
  expect(() => it({ drop: 101 })).toThrow("drop must be");
  expect(() => it({ drop: 0, rise: -1 })).toThrow("rise must be");
  expect(compilation.ruleset.rules.get("it").inputs.get("rise").unit).toBe("ft");
});

describe("tables", () => {
  const table = (input: string, rows: string) =>
    build(
      `enums: {size: [tiny, small, light_fog, large]}\ntables: {it: {inputs: {x: ${input}}, rows: {${rows}}}}`,
    ).it;

  test.each([
    [
      "integer",
      '"<=-6": 1, -5 to -1: 2, 0: 3, 1–10: 4, 11+: 5',
      [-6, -5, -1, 0, 10, 11],
      [1, 2, 2, 3, 4, 5],
    ],
    ["integer", "01-95: 1, 96-00: 2", [1, 95, 96, 100], [1, 1, 2, 2]],
    ["integer", "5+: 2, -3--1: 0, 0-4: 1", [-3, 0, 5], [0, 1, 2]],
    ["number", '"<=0.3": 1, ">0.3 to <1": 2, 1+: 3', [0.1 + 0.2, 0.5, 1], [1, 2, 3]],
    ["size", "<=small: 1, Light Fog+: 2", ["tiny", "small", "light_fog", "large"], [1, 1, 2, 2]],
    ["boolean", "yes: 1, no: 2", [true, false], [1, 2]],
  ])("%s rows %s", (input, rows, keys, cells) => {
    const it = table(input, rows);
    expect(keys.map((x) => it({ x }))).toEqual(cells);
  });

  test("a lookup beyond the ends names the table", () => {
    expect(() => table("integer", "1-5: 1")({ x: 6 })).toThrow("The table it has no row for x 6.");
  });

  test("long tables find every row", () => {
    const numbers = Array.from({ length: 300 }, (_, n) => n);
    const { bands, named } = build(
      `
enums: {many: [${numbers.map((n) => `v${n}`).join()}]}
tables:
  bands: {inputs: {x: integer}, rows: {${numbers.map((n) => `${n * 2}-${n * 2 + 1}: ${n}`).join(", ")}}}
  named: {inputs: {x: many}, rows: {${numbers.map((n) => `v${n}: ${n}`).join(", ")}}}`.replace(
        /,v/g,
        ", v",
      ),
    );
    expect(numbers.map((n) => bands({ x: n * 2 + 1 }))).toEqual(numbers);
    expect(numbers.map((n) => named({ x: `v${n}` }))).toEqual(numbers);
    expect(() => named({ x: "toString" })).toThrow("named: x must be");
  });
});

describe("limits", () => {
  const chain = (length: number, formula: (callee: string) => string) =>
    `rules:\n  r0: {formula: d2}\n${Array.from({ length: length - 1 }, (_, n) => `  r${n + 1}: {formula: "${formula(`r${n}()`)}"}`).join("\n")}`;

  test("calls go 200 deep and no further", () => {
    expect(build(chain(200, (callee) => `${callee} + 1`)).r199({}, scripted([1]))).toBe(200);
    expect(codes(chain(5000, (callee) => callee))).toEqual(["over-limit"]);
  });

  test("calls that double at each level are stopped", () => {
    expect(() =>
      build(chain(60, (callee) => `max(${callee}, ${callee})`)).r59({}, seeded(1)),
    ).toThrow(expect.objectContaining({ code: "over-limit" }));
  });

  test.each([
    ["brackets", `${"(".repeat(5000)}1${")".repeat(5000)}`],
    ["terms", `1${" + 1".repeat(5000)}`],
    ["signs", `${"- ".repeat(5000)}1`],
    ["fields", `a${".a".repeat(5000)}`],
  ])("an expression of too many %s is refused", (_, formula) => {
    expect(codes(`rules: {it: {formula: "${formula}"}}`)).toEqual(["over-limit"]);
  });
});
