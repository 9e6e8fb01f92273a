import { describe, expect, test } from "vitest";
import { compile, diagnosticJson, memoryFiles } from "../../compiler/index.js";
import { carriedFiles } from "../../compiler/load/carry.js";
import { presetsNamed } from "../../compiler/sheets/named-presets.js";
import { workbook } from "../support/workbook.js";

const BASE = `id: kites
title: Kites
measures:
  feet: {type: integer, unit: ft, min: 0}
enums:
  size: [small, large]
  trick: [loop, figure_eight]
records:
  tail:
    fields: {length: feet}
  kite:
    fields:
      size: size
      speed: {type: feet, label: Top speed}
      agility: {type: integer, default: 1}
      weight: {type: number, default: 2}
      grip: {type: optional integer, default: 10}
      luck: {type: integer, unit: "%", default: 0}
      stunt: {type: boolean, default: false}
      tricks: {type: list of trick, default: []}
      tail: optional tail
    presets:
      barge: {size: large, speed: 30, agility: -2}
`;
const house = (settings: string, more = "", id = "club") =>
  `id: ${id}\ntitle: Club\nextends: ../base.yaml\nrecords:\n  kite:\n    presets_from:\n      club: {${settings}}\n${more}`;

function compiled(files, target = "club") {
  const compilation = compile(target, memoryFiles({ "base.yaml": BASE, ...files }));
  const presets = compilation.ruleset?.records.get("kite").presets ?? new Map();
  return {
    ...compilation,
    presets,
    values: Object.fromEntries([...presets].map(([name, { value }]) => [name, value])),
    found: compilation.diagnostics.map(diagnosticJson),
  };
}

function imported(content: string | Uint8Array, settings = "", file = "kites.csv") {
  return compiled({
    "club/ruleset.yaml": house(`file: ${file}${settings && `, ${settings}`}`),
    [`club/${file}`]: content,
  });
}

const DEFAULTS = { agility: 1, weight: 2, grip: 10, luck: 0, stunt: false, tricks: [], tail: null };
const EXPECTED = {
  barge: { ...DEFAULTS, size: "large", speed: 30, agility: -2 },
  swift: { ...DEFAULTS, size: "small", speed: 90, agility: 4, weight: 0.5 },
  box_great: { ...DEFAULTS, size: "large", speed: 1200 },
};
const CLEAN = 'name,size,speed,agility,weight\nSwift,small,90,4,0.5\n"Box, Great",large,1200,,\n';

describe("a file as people save it gives the same presets as a clean one", () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      "labels, signs and units":
        'NAME, Size ,Top Speed (ft),Agility,Weight\nSwift,Small,90 ft.,+4,1/2\n"Box, Great",LARGE,"1,200 feet",—,',
      "semicolons and decimal commas":
        "name;size;speed;agility;weight\nSwift;small;90;4;0,5\nBox, Great;large;1 200;;\n",
      "a byte order mark and CRLF": `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`,
      "a title and empty rows": `Our kites; spring, 2026\n\n${CLEAN.replace("\n", "\n,,,,\n\n")},,,,\n`,
      "full-width letters and digits": CLEAN.replace("small,90", "ｓｍａｌｌ,９０"),
      "points between thousands":
        "name;size;speed;agility;weight\nSwift;small;90;4;0,5\nBox, Great;large;1.200",
      "a sep line": `sep=,\n${CLEAN}`,
      "repeated headings": CLEAN.replace('"Box', 'name,size,speed,agility,weight\n"Box'),
      "tabs in UTF-16": Buffer.from(
        "\uFEFFname\tsize\tspeed\tagility\tweight\nSwift\tsmall\t90'\t4\t.5\nBox, Great\tlarge\t1200\n",
        "utf16le",
      ),
    }),
  )("%s", (_, content) => {
    const { found, values, presets } = imported(content);
    expect(found).toEqual([]);
    expect(values).toEqual(EXPECTED);
    expect(presets.get("box_great").label).toBe("Box, Great");
  });

  test("a workbook with a cover sheet, a title, styled text and a formula", () => {
    const rows = [
      ["Our kites"],
      [],
      ["Name", "Size", "Top speed", "Agility", "Weight"],
      [
        { raw: 't="inlineStr"><is><r><t>Sw</t></r><r><t>ift</t></r></is>' },
        "Small",
        { raw: 's="3"><f>9*10</f><v>90</v>' },
        "+4",
        { raw: "><v>0.50000000000000011</v>" },
      ],
      ["Box, Great", "Large", 1200],
    ];
    const { found, values } = imported(workbook({ Cover: [["Hello"]], Kites: rows }), "", "k.xlsx");
    expect(found).toEqual([]);
    expect(values).toEqual(EXPECTED);
  });
});

test("lists, ticks, dashes and fields within fields are read", () => {
  const { values } = imported(
    "name,size,speed,stunt,tricks,grip,Tail length\nA,small,1,x,Loop; Figure Eight,—,6 ft\nB,small,1,No,,,\n",
  );
  expect(values.a).toMatchObject({
    stunt: true,
    tricks: ["loop", "figure_eight"],
    grip: null,
    tail: { length: 6 },
  });
  expect(values.b).toMatchObject({ stunt: false, tricks: [], grip: 10, tail: null });
});

test("a merged cell fills its rows, and a percentage is the number that Excel shows", () => {
  const rows = [
    ["name", "size", "speed", "luck"],
    ["A", "small", 10, { raw: 's="2"><v>0.07</v>' }],
    ["B", null, 20],
  ];
  const { values } = imported(workbook({ Kites: rows }, ["B2:B3"]), "", "k.xlsx");
  expect([values.a.luck, values.b.size]).toEqual([7, "small"]);
});

test("a date, a failed formula and one never worked out are not taken for values", () => {
  const rows = [
    ["name", "size", "speed", "weight"],
    ["A", "small", 10, { raw: 's="1"><v>46024</v>' }],
    ["B", "small", 10, { raw: 't="e"><v>#REF!</v>' }],
    ["C", "small", 10, { raw: "><f>1+1</f>" }],
  ];
  expect(imported(workbook({ K: rows }), "", "k.xlsx").found.map((d) => d.message)).toEqual([
    "Row 2, column D (weight): This cell holds a date.",
    "Row 3, column D (weight): This cell shows `#REF!`.",
    "Row 4, column D (weight): This cell has a formula that was never worked out.",
  ]);
});

test.each(["1.500", "1,500"])("%s beside semicolons is not guessed at", (figure) => {
  const [only] = imported(`name;size;speed;weight\nA;small;1;${figure}\n`).found;
  expect(only.hint).toBe("Write `1500` or `1.5000`.");
});

const MESSY = `Our kites

club,name,size,speed_ft,agi,owner
north,Swift,Small,90,4,"one
two"
north,Barge,Large,40,,
north,Ghost,,10,,
south,Swift,Smal,-5,quick,
`;

test("one run gives every mistake, with its row and column", () => {
  const { found } = imported(MESSY, "columns: {speed: speed_ft, agility: agi}");
  expect(found.map(({ code, message, line }) => [code, message.split(":")[0], line])).toEqual([
    ["row-twice", "Row 7, column B (name)", 8],
    ["preset-exists", "Row 5, column B (name)", 6],
    ["blank-cell", "Row 6, column C (size)", 7],
    ["unknown-name", "Row 7, column C (size)", 8],
    ["value-out-of-bounds", "Row 7, column D (speed_ft)", 8],
    ["bad-value", "Row 7, column E (agi)", 8],
    ["unused-column", "Row 3, column A", 3],
  ]);
});

test("the lines that the first run offers make the second one clean", () => {
  const offered = new Map<string, string>();
  for (const { hint } of imported(MESSY).found)
    for (const [, line, key] of hint.matchAll(/`((columns|only|except|ignore|existing): [^`]+)`/g))
      if (!offered.has(key)) offered.set(key, line);
  const { found, values } = imported(MESSY, [...offered.values()].join(", "));
  expect(found).toEqual([]);
  expect(values).toEqual({ barge: EXPECTED.barge, swift: { ...EXPECTED.swift, weight: 2 } });
});

test.each([
  ["keep", 30, -2],
  ["update", 40, -2],
  ["replace", 40, 1],
])("existing: %s", (choice, speed, agility) => {
  const { values } = imported("name,size,speed,agility\nBarge,large,40,\n", `existing: ${choice}`);
  expect(values.barge).toMatchObject({ speed, agility });
});

test("any name makes a preset, and finds it again as typed", () => {
  const labels = [
    "Will-o'-Wisp",
    "Rökkr Æther",
    "3 Tails",
    "None",
    "Змей",
    "St. Elmo, Lesser, Old",
  ];
  const rows = labels.map((label) => `"${label}",small,1`).join("\n");
  const { presets, ruleset, found } = imported(`name,size,speed\n${rows}`);
  expect(found).toEqual([]);
  expect([...presets.keys()].slice(1, 5)).toEqual([
    "will_o_wisp",
    "rokkr_aether",
    "kite_3_tails",
    "kite_none",
  ]);
  const typed = labels.flatMap((label) => label.split(", "));
  expect(presetsNamed(typed, ruleset).map(([{ label }]) => label)).toEqual(labels);
});

test.each(["../kites.csv", "/kites.csv", "notes.txt"])("%s is not read", (file) => {
  const files = { "kites.csv": CLEAN, "club/notes.txt": CLEAN };
  const { found } = compiled({ ...files, "club/ruleset.yaml": house(`file: ${file}`) });
  expect(found.map(({ code }) => code)).toEqual(["spreadsheet-not-found"]);
});

test("a column may fill a field that the same house rule adds", () => {
  const { values } = compiled({
    "club/ruleset.yaml": house("file: k.csv", "add:\n  records.kite.fields.sail: optional text"),
    "club/k.csv": "name,size,speed,sail\nA,small,1,silk #2\n",
  });
  expect(values.a.sail).toBe("silk #2");
});

test("a package carries its spreadsheets, and house rules point at their rows", () => {
  const book = workbook({
    K: [
      ["name", "size", "speed"],
      ["Delta", "small", 70],
    ],
  });
  const first = imported(CLEAN, "", "data/kites.csv");
  const second = compiled({
    "club/ruleset.yaml": house("file: k.xlsx", "", "two"),
    "club/k.xlsx": book,
  });
  const packaged = (name, { loaded }) =>
    [...carriedFiles(loaded)].map(([path, content]) => [`${name}/ruleset/${path}`, content]);
  const { found, values } = compiled(
    {
      ...Object.fromEntries([...packaged("one", first), ...packaged("two", second)]),
      "mine.yaml":
        "id: mine\ntitle: Mine\nextends: [./one, ./two]\nchange:\n  records.kite.presets.swift.speed: 95\nremove: [records.kite.presets.box_great]\n",
    },
    "mine.yaml",
  );
  expect(found).toEqual([]);
  expect(Object.entries(values).map(([name, { speed }]) => `${name} ${speed}`)).toEqual([
    "barge 30",
    "swift 95",
    "delta 70",
  ]);
});

test("10,000 rows are read whole", () => {
  const rows = Array.from({ length: 10_000 }, (_, n) => `Kite ${n},small,${n}`);
  const { presets } = imported(`name,size,speed\n${rows.join("\n")}`);
  expect([presets.size, presets.get("kite_9999").value.speed]).toEqual([10_001, 9999]);
});
