import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createContext, runInContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { marked } from "marked";
import { beforeAll, expect, test } from "vitest";
import { compileFile, engineOf } from "../../compiler/node.js";
import { openEncounter } from "../../runtime/encounter.js";
import { bundledIds, kiteDuel, node, root } from "../support/index.js";
import { scratchFolders, writeFiles } from "../support/folders.js";
import { installInto, printed } from "./support.js";

const app = scratchFolders()();
const read = (path: string) => readFileSync(join(app, "node_modules", path), "utf8");
const valueOf = async (code: string) => JSON.parse(await printed(app, code));

beforeAll(() =>
  installInto(app, [kiteDuel, join(root, "test/fixtures/awkward.yaml"), ...bundledIds]),
);

const KITES = `const { swift, barge } = presets.kite;
const input = { kite: swift, foe: barge, range: "far" };`;

function bundled(contents: string, format: "esm" | "iife" = "esm") {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    platform: "browser",
    format,
  } as const;
  return buildSync({ ...options, stdin: { contents, resolveDir: app } }).outputFiles[0].text;
}

test("the functions, an explanation and the odds give what a pencil gives", async () => {
  const results = await valueOf(`
    import { closeIn, flightBonus, wind, presets, scripted } from "kite-duel";
    import * as explain from "kite-duel/explain";
    import * as odds from "kite-duel/odds";
    ${KITES}
    console.log(JSON.stringify([
      flightBonus({ kite: swift }),
      wind({ mph: 12 }).dc,
      closeIn(input, scripted([10, 10])),
      explain.closeIn(input, scripted([10, 10])).result.outcome,
      odds.closeIn(input).odds.find(({ value }) => value === "stall").fraction,
    ]));`);
  // The swift's bonus is 7, so it stalls under 12 on a 1 to 4.
  expect(results).toEqual([
    7,
    2,
    { outcome: "closed", range: "near", damage: null },
    "closed",
    "1/5",
  ]);
});

test("the printed ETA comes out of the aerial package", async () => {
  const code = `import { eta } from "d20-aerial"; console.log(eta({ distance: 6000, speed: 120, otherSpeed: 200 }));`;
  expect(await valueOf(code)).toBe(18);
});

test("every example of every bundled ruleset gives, in its package, what it gives in the compiler", async () => {
  const cases = bundledIds.flatMap((id) => {
    const { rules, tables } = compileFile(id).ruleset!;
    return [...rules.values(), ...tables.values()].flatMap(({ name, examples }) =>
      examples.map(({ given, dice, expected }) => ({ id, name, given, dice, expected })),
    );
  });
  writeFiles(app, { "cases.json": JSON.stringify(cases) });
  const results = await valueOf(`
    import { readFileSync } from "node:fs";
    const results = [];
    for (const { id, name, given, dice } of JSON.parse(readFileSync("cases.json", "utf8"))) {
      const [plain, explain] = [await import(id), await import(id + "/explain")];
      const key = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
      results.push([plain[key](given, plain.scripted(dice)), explain[key](given, plain.scripted(dice)).result]);
    }
    console.log(JSON.stringify(results));`);
  expect(cases.length).toBeGreaterThan(300);
  expect(results).toMatchObject(cases.map(({ expected }) => [expected, expected]));
});

test("meta describes a form, validates in full, and names what is unmet", async () => {
  const [sizes, speed, rows, loose, problems, reasons] = await valueOf(`
    import { flightBonus, presets } from "kite-duel";
    import { meta, unmet, validate } from "kite-duel/meta";
    ${KITES}
    const kite = { ...swift, colour: "red", tricks: ["roll"] };
    console.log(JSON.stringify([
      meta.enums.size.values.map(({ label }) => label),
      meta.records.kite.fields[1],
      meta.tables.spotDc.rows[3],
      flightBonus({ kite }),
      validate("flightBonus", { kite }).problems.map(({ path }) => path),
      unmet("closeIn", { ...input, range: "melee" }),
    ]));`);
  expect(sizes).toEqual(["Small", "Medium", "Large"]);
  expect(speed).toEqual({
    key: "speed",
    name: "speed",
    label: "Speed",
    type: { kind: "integer" },
    unit: "ft",
    min: 0,
  });
  expect(rows).toEqual({ keys: ["near", "small"], value: 10 });
  expect([loose, problems]).toEqual([7, ["kite.colour", "kite.tricks[0]"]]);
  expect(reasons).toEqual([{ name: "room", label: "Room", reason: "You are already in melee." }]);
});

test("an encounter that a package saves goes on in the command line's engine", async () => {
  const saved = await valueOf(`
    import { presets, scripted } from "kite-duel";
    import { encounter } from "kite-duel/encounter";
    ${KITES}
    const duel = encounter();
    duel.apply("closeIn", input, scripted([10, 10]));
    console.log(JSON.stringify(encounter(JSON.parse(JSON.stringify(duel)))));`);
  expect(openEncounter(engineOf(compileFile(kiteDuel).program!), saved).state.range).toBe("near");
});

test("two packages work side by side through require, and know each other's dice and errors", async () => {
  writeFiles(app, {
    "both.cjs": `const kites = require("kite-duel"), aerial = require("d20-aerial");
      const { swift, barge } = kites.presets.kite;
      console.log(kites.closeIn({ kite: swift, foe: barge, range: "far" }, aerial.scripted([10, 10])).outcome);
      for (const entry of ["explain", "odds", "meta", "encounter"]) require("kite-duel/" + entry);
      try { kites.wind({ mph: -1 }); } catch (error) { console.log(aerial.isRuleError(error), error.code); }`,
  });
  expect((await node(["both.cjs"], app)).stdout).toBe("closed\ntrue bad-input\n");
});

test("a browser bundle of every entry point runs where code cannot be made from strings", async () => {
  const script = bundled(
    `import { presets, scripted } from "kite-duel";
    import * as explain from "kite-duel/explain";
    import * as odds from "kite-duel/odds";
    import { validate } from "kite-duel/meta";
    import { encounter } from "kite-duel/encounter";
    ${KITES}
    report([
      explain.closeIn(input, scripted([10, 10])).result.range,
      odds.closeIn(input).unresolved,
      validate("closeIn", input).ok,
      encounter().apply("wind", { mph: 40 }).result.dc,
    ]);`,
    "iife",
  );
  let reported;
  const context = createContext(
    { report: (value) => (reported = value) },
    { codeGeneration: { strings: false, wasm: false } },
  );
  runInContext(script, context);
  expect(JSON.stringify(reported)).toBe('["near",0,true,8]');
});

test.each([
  ["kite-duel", "closeIn"],
  ["d20-aerial", "opposedCheck"],
])("one rule of %s, with seeded dice, bundles to 2 kB gzipped at most", (id, rule) => {
  const code = bundled(`export { ${rule}, seeded } from "${id}";`);
  expect(gzipSync(code).length).toBeLessThanOrEqual(2000);
});

test("source maps lead from a stack trace to the line of TypeScript", async () => {
  const code = `import { wind } from "kite-duel"; try { wind({ mph: -1 }); } catch (error) { console.log(error.stack); }`;
  const stack = await printed(app, code, ["--enable-source-maps"]);
  const [, line] = /src[\\/]lib[\\/]inputs\.ts:(\d+)/.exec(stack)!;
  expect(read("kite-duel/src/lib/inputs.ts").split("\n")[Number(line) - 1]).toContain(
    'checkIntegerFrom(input.mph, rule, "mph"',
  );
  expect(stack).toMatch(/src[\\/]runtime[\\/]errors\.ts/);
});

test.each(["kite-duel", "awkward", ...bundledIds])(
  "the example in the README of %s prints what it says",
  async (id) => {
    const [, code] = /^```js\n(.*?)\n```$/ms.exec(read(`${id}/README.md`))!;
    const [, promised] = /; \/\/ (.*)/.exec(code)!;
    expect((await printed(app, code)).split("\n")[0]).toBe(String(JSON.parse(promised)));
  },
);

test("awkward names are ordinary names, and hostile prose stays prose", async () => {
  const results = await valueOf(`
    import * as rules from "awkward";
    import { encounter } from "awkward/encounter";
    import { meta, unmet, validate } from "awkward/meta";
    import * as odds from "awkward/odds";
    const { presets, scripted } = rules;
    const game = encounter();
    game.apply("presets", { presets: {}, enums: "class" }, scripted([1]));
    console.log(JSON.stringify([
      rules.class({ new: 3 }),
      rules.default({}, scripted([2])),
      rules.new({ class: {} }),
      rules.constructor({ input: "has_own_property", dice: 5 }, scripted([1])),
      rules.seeded_(),
      odds.default().mean,
      game.state.presets.constructor,
      game.apply("default", {}, scripted([1])).result,
      validate("default", {}).inputs,
      unmet("presets", { presets: presets.object.constructor, enums: "constructor" })[0].reason,
      meta.tables.switch.rows[1].value.default,
    ]));`);
  expect(results).toEqual([
    6,
    6,
    6,
    5,
    '"; throw 1; // ${x} */ \u2029.',
    7.5,
    3,
    5,
    { constructor: 4 },
    'No */ "way" ${x}',
    "`${x}`",
  ]);
  expect(marked(read("awkward/README.md"))).not.toMatch(/<script|<b>|href="javascript|<h1>not/);
});

test("an editor shows a field's unit, bounds and default as an app would write them", () => {
  expect(read("d20-aerial/lib/types.d.ts")).toMatch(
    /In ft\. Integer, at least 0\. Default: 5\. \*\/\s+readonly reach\?.*Default: "natural"\. \*\/\s+readonly flight\?/s,
  );
});

test("a package has its name, version, licence and credit, and no dependency", () => {
  const manifest = JSON.parse(read("kite-duel/package.json"));
  expect(manifest).toMatchObject({ name: "kite-duel", version: "1.0.0", license: "CC0-1.0" });
  expect(Object.keys(manifest).filter((key) => /dependencies|scripts/i.test(key))).toEqual([]);
  expect(JSON.parse(read("d20-aerial/package.json")).license).toBe("SEE LICENSE IN LICENSE");
  expect(read("d20-aerial/LICENSE")).toMatch(
    /15\. COPYRIGHT NOTICE.*Quintessential Elf Copyright 2002.*MIT License/s,
  );
  expect(read("d20-aerial/README.md")).toMatch(/The Quintessential Elf.*Open Game License/s);
});

test("a house rule can extend an installed package", () => {
  writeFiles(app, {
    "stormy.yaml":
      "id: stormy\ntitle: Stormy\nextends: kite-duel\nchange: {constants.stall_dc: 14}",
  });
  const { ruleset } = compileFile(join(app, "stormy.yaml"));
  expect([ruleset!.constants.get("stall_dc")!.value, ruleset!.rules.has("close_in")]).toEqual([
    14,
    true,
  ]);
});
