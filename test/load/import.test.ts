import { expect, test } from "vitest";
import { buildSheets } from "../../compiler/build/sheets.js";
import { compile } from "../../compiler/index.js";
import { carriedFiles } from "../../compiler/load/carry.js";
import { toJson } from "../../compiler/source/diagnostic.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { scripted } from "../../runtime/dice.js";
import { bundledIds, programOf } from "../support/index.js";
import { diskFiles } from "../../compiler/build/disk.js";

const SKY = `
id: sky
title: Sky
source: {title: Sky Book, credit: By the sky's authors.}
measures:
  feet: {type: integer, min: 0, unit: ft}
enums:
  size: [small, large]
constants:
  gust: {value: 10, unit: feet}
  unused: 3
records:
  bird:
    fields: {size: size, gust: {type: integer, default: 1}}
    presets: {wren: {size: small}}
requires:
  awake: {when: bird.gust > 0, rules: [soar, sleep]}
tables:
  wind:
    roll: d2
    rows: {1: calm, 2: "{{ d4 * gust }} gale"}
  prey: {inputs: {n: integer}, rows: {1: small, 2: large}}
rules:
  lift:
    text: Rise by twice the gust.
    formula: min(gust * 2, 99)
  soar:
    text: "{{ Lift }} first; the wind is {{ wind }}, and a gust is {{ gust }}."
    ruling: Change \`gust\` for more.
    inputs: {bird: bird}
    steps: {wind: wind(), least: small}
    outcomes:
      up: {when: bird.size == least and prey(1) == size.small, then: {height: lift() + bird.gust, sky: wind}}
      down: {}
    examples:
      wren: {given: {bird: wren}, dice: [1], expect: {height: 21}}
      tired: {given: {bird: wren, bird.gust: 0}, expect: {unmet: [awake]}}
  sleep: {inputs: {bird: bird}, outcomes: {slept: {}}}
`;
const HOST = `
id: host
title: Host
import: {sky: {from: ./sky.yaml, take: [soar]}}
enums: {size: [tiny, small]}
constants: {gust: 1}
rules:
  min: {inputs: {a: integer, b: integer}, formula: a * b * gust}
  least: {formula: rank(small)}
`;
const compiled = (files = {}, target = "host.yaml") =>
  compile(target, memoryFiles({ "sky.yaml": SKY, "host.yaml": HOST, ...files }));
const house = (body) =>
  compiled({ "a.yaml": `id: a\ntitle: A\nextends: ./host.yaml\n${body}` }, "a.yaml");
const soar = (compilation) => {
  const program = programOf(compilation);
  const bird = { size: "small", gust: 1 };
  return program.run(program.ruleset.rules.get("sky_soar"), { bird }, scripted([2, 3]));
};
const textOf = (compilation, key) => programOf(compilation).meta.rules[key].text;

test("an import brings what it names and what that needs, and nothing else", () => {
  const { ruleset, diagnostics } = compiled();
  expect(diagnostics.map(toJson)).toEqual([]);
  const names = [
    "measures",
    "enums",
    "constants",
    "records",
    "tables",
    "rules",
    "requires",
  ].flatMap((section) => [...ruleset[section].keys()].filter((name) => name.startsWith("sky_")));
  expect(names.map((name) => name.slice(4)).join(" ")).toBe(
    "feet size gust bird prey wind lift soar awake",
  );
  expect(ruleset.requires.get("sky_awake").rules).toEqual(["sky_soar"]);
  expect(ruleset.rules.get("sky_soar").examples).toHaveLength(2);
});

test("neither side's names change what the other means", () => {
  const host = compiled();
  expect(soar(host)).toMatchObject({ outcome: "up", height: 21, sky: "30 gale" });
  expect(programOf(host).run(host.ruleset.rules.get("least"), {})).toBe(1);
});

test("it keeps its labels, its prose and its credit", async () => {
  const [{ content }] = await buildSheets(compiled(), { formats: ["md"] });
  expect(content).toContain("Lift first; the wind is wind, and a gust is 10 feet.");
  expect(content).toContain("By the sky's authors.");
  expect(content).not.toMatch(/sky_|Sky (lift|wind|soar)/);
  expect(programOf(compiled()).meta.rules.skySoar.ruling).toBe("Change `sky_gust` for more.");
});

test("a change reaches it, from the same file or from a house rule, and takes untrue prose away", () => {
  const change = "change: {constants.sky_gust: 20}";
  for (const changed of [compiled({ "host.yaml": HOST + change }), house(change)]) {
    expect(soar(changed)).toMatchObject({ height: 41, sky: "60 gale" });
    expect(textOf(changed, "skyLift")).toBeUndefined();
    expect(textOf(changed, "skySoar")).toContain("a gust is 20 feet");
  }
  expect(textOf(house(""), "skyLift")).toBe("Rise by twice the gust.");
});

test("prose that is untrue where it comes from does not come", () => {
  const lender = "{id: b, title: B, extends: ./sky.yaml, change: {constants.gust: 20}}";
  const host = compiled({ "b.yaml": lender, "host.yaml": HOST.replace("./sky", "./b") });
  expect(soar(host).height).toBe(41);
  expect(textOf(host, "skyLift")).toBeUndefined();
});

test("its units are checked against the borrower's", () => {
  const codes = (unit) =>
    house(
      `rules: {far: {inputs: {x: {type: integer, unit: ${unit}}}, formula: x + sky_gust}}`,
    ).diagnostics.map(({ code }) => code);
  expect([codes("ft"), codes("lb")]).toEqual([[], ["units-differ"]]);
});

test("an import can be imported, taken twice, and shared by two parents", () => {
  const twice = `{id: c, title: C, import: {a: {from: ./host.yaml, take: sky_lift}, b: {from: ./sky.yaml, take: lift}},
    change: {constants.b_gust: 1}, rules: {both: {formula: a_sky_lift() + b_lift()}}}`;
  const program = programOf(compiled({ "c.yaml": twice }, "c.yaml"));
  expect(program.run(program.ruleset.rules.get("both"), {})).toBe(22);
  const files = {
    "base.yaml": "{id: base, title: Base, rules: {one: {formula: 1}}}",
    "a.yaml":
      "{id: a, title: A, extends: ./base.yaml, import: {sky: {from: ./sky.yaml, take: soar}}, change: {constants.sky_gust: 20}}",
    "b.yaml": "{id: b, title: B, extends: ./base.yaml, change: {rules.one.formula: 2}}",
    "c.yaml": "{id: c, title: C, extends: [./b.yaml, ./a.yaml]}",
  };
  expect(soar(compiled(files, "c.yaml")).height).toBe(41);
});

test("a package carries what it imports from, and can be imported from once installed", () => {
  const carried = Array.from(carriedFiles(compiled().loaded), ([path, text]) => [
    `node_modules/host/ruleset/${path}`,
    text,
  ]);
  const mine = "{id: mine, title: Mine, import: {h: {from: host, take: sky_lift}}}";
  const files = {
    ...memoryFiles({ ...Object.fromEntries(carried), "mine.yaml": mine }),
    packageFolders: () => ["node_modules"],
  };
  expect(soar(compile("host", files)).height).toBe(21);
  const { ruleset } = compile("mine.yaml", files);
  expect([...ruleset.rules.keys(), ruleset.sources[0].title]).toEqual(["h_sky_lift", "Sky Book"]);
});

test.each([
  [["take: [soar]", "take: [saor]"], "unknown-name", "Did you mean `soar`?"],
  [["./sky.yaml", "./skye.yaml"], "ruleset-not-found", "sky.yaml"],
  [["./sky.yaml", "./host.yaml"], "extends-itself", ""],
  [["{gust: 1}", "{gust: 1, sky_gust: 2}"], "already-exists", "another prefix"],
])("%j is reported at the import", ([from, to], code, hint) => {
  expect(compiled({ "host.yaml": HOST.replace(from, to) }).diagnostics.map(toJson)).toMatchObject([
    { code, file: "host.yaml", line: 4, hint: expect.stringContaining(hint) },
  ]);
});

test("a mistake in the lender is shown where it is", () => {
  const broken = compiled({ "sky.yaml": SKY.replace("gust * 2", "gusto * 2") });
  expect(broken.diagnostics.map(toJson)).toMatchObject([
    { code: "unknown-name", file: "sky.yaml" },
  ]);
});

test.each(bundledIds)(
  "all of %s can be imported, with its prose and with the results of its examples",
  (id) => {
    const disk = diskFiles();
    const lender = programOf(compile(id, disk, { examples: false }));
    const { rules, tables, guidance } = lender.ruleset;
    const take = [...rules.values(), ...tables.values(), ...guidance.values()].map(
      ({ name, kind, table }) => `${kind === "table" || table ? "tables" : "rules"}.${name}`,
    );
    const own = memoryFiles({
      "all.yaml": JSON.stringify({ id: "all", title: "All", import: { x: { from: id, take } } }),
    });
    const from = (path) => (path.endsWith("all.yaml") ? own : disk);
    const files = {
      ...disk,
      stat: (path) => from(path).stat(path),
      bytes: (path) => from(path).bytes(path),
    };
    const compilation = compile("all.yaml", files);
    expect(compilation.diagnostics.map(toJson)).toEqual([]);
    const program = programOf(compilation);
    const unprefixed = (value) => JSON.stringify(value)?.replaceAll(/\bx_/g, "");
    for (const callable of [...rules.values(), ...tables.values()]) {
      const name = `x_${callable.name}`;
      const copy = program.ruleset.rules.get(name) ?? program.ruleset.tables.get(name);
      for (const slot of ["text", "summary", "ruling"])
        expect(unprefixed(copy[slot] && program.prose(copy[slot])), `${name}.${slot}`).toBe(
          unprefixed(callable[slot] && lender.prose(callable[slot])),
        );
      expect([copy.label, copy.examples.length]).toEqual([
        callable.label,
        callable.examples.length,
      ]);
      for (const { given, dice } of callable.examples)
        expect(unprefixed(program.run(copy, given, scripted(dice)))).toBe(
          unprefixed(lender.run(callable, given, scripted(dice))),
        );
    }
  },
);
