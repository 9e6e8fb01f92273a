import { describe, expect, test } from "vitest";
import { HEADER, KITE_DUEL, loadText } from "./support.js";

/** `lines` as the keys of a rule, starting on line 5, with more of the file after them. */
function inRule(lines) {
  const body = lines.replaceAll(/^/gm, "    ");
  return `${HEADER}rules:\n  r:\n${body}\n    ref: p. 1\n  s:\n    formula: 1\n`;
}

describe("the same file, saved another way", () => {
  const text = KITE_DUEL.replace("Kite Duel at", "Cerf-volant à 凧 at");
  const utf16 = Buffer.from(`\uFEFF${text}`, "utf16le");
  test.each([
    ["a byte order mark", `\uFEFF${text}`],
    ["UTF-16, little end first", utf16],
    ["UTF-16, big end first", Buffer.from(utf16).swap16()],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["--- before", `---\n${text}`],
    ["--- after", `${text}---\n`],
    ["a directive and ...", `%YAML 1.2\n---\n${text}...\n`],
    ["no last line break", text.trimEnd()],
    ["spaces and tabs at the ends of lines", text.replaceAll("\n", " \t\n")],
    ["no-break spaces after colons", text.replaceAll(": ", ":\u00A0")],
    ["no-break spaces at the ends of lines", text.replaceAll("\n", "\u00A0\n")],
    ["no-break spaces in a list", text.replace("[small, medium", "[small,\u00A0medium")],
    ["four spaces a level", text.replaceAll(/^ +/gm, "$&$&")],
  ])("%s", (_, saved) => {
    const { data, diagnostics } = loadText(saved);
    expect(diagnostics).toEqual([]);
    expect(data.sheets.player.title).toBe("Cerf-volant à 凧 at the table");
    expect(data).toEqual(loadText(text).data);
  });

  test.each([
    ["Windows-1252", Buffer.from(`${HEADER}text: café`, "latin1"), "not-utf8 a.yaml:3"],
    ["UTF-16 with no mark", Buffer.from(HEADER, "utf16le"), "not-utf8 a.yaml:1"],
    ["a form feed", `${HEADER}text: a\fb`, "control-character a.yaml:3"],
    ["nothing", "", "empty-file a.yaml:1"],
    ["only comments", "# to do\n---\n", "empty-file a.yaml:1"],
    ["a fence from a web page", `\`\`\`yaml\n${HEADER}\`\`\`\n`, "bad-yaml a.yaml:1"],
    ["a divider", `${HEADER}---\nconstants: {a: 1}`, "second-document a.yaml:3"],
    ["format 2", `${HEADER}format: 2\nnovelty: 1`, "unknown-format a.yaml:3"],
  ])("%s is refused", (_, saved, place) => {
    expect(loadText(saved).places).toEqual([place]);
  });
});

describe("what is kept as typed", () => {
  test("the digits of a version and a page", () => {
    const { data } = loadText(`${HEADER}version: 1.10\nformat: 1\nrules: {r: {ref: 83.60}}`);
    expect([data.version, data.rules.r.ref]).toEqual(["1.10", "83.60"]);
  });

  test("the order of numeric keys", () => {
    const rows = "{3: a, 2: b, 10+: c, 1: d}";
    const { keysAt } = loadText(`${HEADER}tables: {t: {inputs: {n: integer}, rows: ${rows}}}`);
    expect(keysAt("tables.t.rows")).toEqual(["3", "2", "10+", "1"]);
  });

  test("spaces, tabs and dashes in prose", () => {
    const { data } = loadText(inRule("label: 5\u00A0ft – far\ntext: |\n  a:\u00A0b\n  \tc"));
    expect(data.rules.r).toMatchObject({ label: "5\u00A0ft – far", text: "a:\u00A0b\n\tc\n" });
  });

  test("a list where an expression belongs", () => {
    const { data } = loadText(inRule("steps: {a: []}\nformula: [max(x, 1) for x in xs]"));
    expect(data.rules.r).toMatchObject({ steps: { a: "[]" }, formula: "[max(x, 1) for x in xs]" });
  });

  test("names that JavaScript objects have", () => {
    const { keysAt } = loadText(`${HEADER}constants: {constructor: 1, prototype: 2}`);
    expect(keysAt("constants")).toEqual(["constructor", "prototype"]);
    expect(loadText(`${HEADER}__proto__: {a: 1}`).places).toEqual(["unknown-key a.yaml:3"]);
  });
});

test("anchors and << repeat values, and a map's own keys win wherever they stand", () => {
  const { data } = loadText(`${HEADER}records:
  kite:
    fields: {a: integer, b: integer}
    presets:
      one: &one {a: &n 1, b: 2}
      two: {<<: *one, b: 3}
      three: {b: *n, <<: [{a: 7}, *one]}`);
  expect(data.records.kite.presets).toEqual({
    one: { a: "1", b: "2" },
    two: { a: "1", b: "3" },
    three: { a: "7", b: "1" },
  });
});

describe("a slip gives one error, whose mended line loads", () => {
  test.each([
    ["formula: ! diving", "exclamation-mark", "formula: not diving"],
    ["formula: !(a and !b)", "exclamation-mark", "formula: not (a and not b)"],
    ["text: Note: roll", "needs-quotes", 'text: "Note: roll"'],
    ["text: Roll these:", "needs-quotes", 'text: "Roll these:"'],
    ["text: Roll a die\n  and note: this", "needs-quotes", 'text: "Roll a die and note: this"'],
    ["text: {{ dc }} or less", "needs-quotes", 'text: "{{ dc }} or less"'],
    ["text: {{ dc }}", "needs-quotes", 'text: "{{ dc }}"'],
    ["text: *Bold* x", "needs-quotes", 'text: "*Bold* x"'],
    ["text: **Bold**", "needs-quotes", 'text: "**Bold**"'],
    ["text: &c. and more", "needs-quotes", 'text: "&c. and more"'],
    ["text: [see p. 3]", "needs-quotes", 'text: "[see p. 3]"'],
    ["text: #3 is best", "needs-quotes", 'text: "#3 is best"'],
    ['text: "Dive" she said', "needs-quotes", `text: '"Dive" she said'`],
    ["text: 'It's so'", "needs-quotes", `text: "It's so"`],
    ['text: "C:\\dice"', "needs-quotes", "text: 'C:\\dice'"],
    ["text: 'Tis so", "bad-yaml", `text: "'Tis so"`],
    ["label: >= 5", "needs-quotes", 'label: ">= 5"'],
    ["label: >5", "needs-quotes", 'label: ">5"'],
    ["unit: %", "needs-quotes", 'unit: "%"'],
    ['unit: "', "needs-quotes", `unit: '"'`],
    ["formula: - 4", "bad-yaml", "formula: -4"],
    ["formula:2", "missing-space", "formula: 2"],
    ["formula = 2", "bad-yaml", "formula: 2"],
    ["inputs: {a: text}}", "bad-yaml", "inputs: {a: text}"],
  ])("%s", (typed, code, mended) => {
    const { places, diagnostics } = loadText(inRule(typed));
    expect(places).toEqual([`${code} a.yaml:5`]);
    expect(diagnostics[0].hint).toContain(`\`${mended}\``);
    expect(loadText(inRule(mended)).diagnostics).toEqual([]);
  });

  test.each([
    ["add: max(0, x)", "split-at-comma", 'add: "max(0, x)"'],
    ["add: clamp(x, 0, 1)", "split-at-comma", 'add: "clamp(x, 0, 1)"'],
    ["text: Too far, close in", "split-at-comma", 'text: "Too far, close in"'],
    ["add:2", "missing-space", "add: 2"],
    ["add: 1,500", "comma-in-number", "add: 1500"],
    ["add: 0,75", "comma-in-number", "add: 0.75"],
    ["when: x in [a, b]", "needs-quotes", 'when: "x in [a, b]"'],
    ["when: !x", "exclamation-mark", "when: not x"],
    ["text: Roll {{ x }} dice", "needs-quotes", 'text: "Roll {{ x }} dice"'],
    ["text: Note: roll", "needs-quotes", 'text: "Note: roll"'],
  ])("in braces: %s", (typed, code, mended) => {
    const modifier = (entry) =>
      inRule(`modifiers: {m: {${entry}, ${entry.startsWith("add") ? "ref" : "add"}: 1}}`);
    const { places, diagnostics } = loadText(modifier(typed));
    expect(places).toEqual([`${code} a.yaml:5`]);
    expect(diagnostics[0].hint).toContain(`\`${mended}\``);
    expect(loadText(modifier(mended)).diagnostics).toEqual([]);
  });

  test("bands that start with >", () => {
    const rows = "      <=10: 1\n      >10 to 20: 2\n      >20: 3";
    const { diagnostics } = loadText(
      `${HEADER}tables:\n  t:\n    inputs: {a: number}\n    rows:\n${rows}`,
    );
    expect(diagnostics.map(({ hint }) => hint)).toEqual([
      'Write `">10 to 20": 2`.',
      'Write `">20": 3`.',
    ]);
  });
});

test.each([
  ["[1,500, 3,000]", "1,500"],
  ["[1,500]", "1,500"],
  ["[0,75, 2]", "0,75"],
])("the list %s names its comma", (list, typed) => {
  const { places, diagnostics } = loadText(`${HEADER}constants:\n  a: ${list}`);
  expect(places).toEqual(["comma-in-number a.yaml:4"]);
  expect(diagnostics[0].message).toContain(typed);
});

test("a list with no spaces is still a list", () => {
  expect(loadText(`${HEADER}constants:\n  a: [10,10,3]`).data.constants.a).toEqual([
    "10",
    "10",
    "3",
  ]);
});

test.each([
  ["formula: a\n  label: b", "bad-indentation a.yaml:6", "line up"],
  ["inputs:\n    a: text\n  b: text\n  c: text", "bad-indentation a.yaml:7", "line up"],
  ["inputs:\n  a: text\n b: text", "bad-indentation a.yaml:7", "line up"],
  ["modifiers:\n  m:\n  when: x\n  add: 2", "empty-value a.yaml:6", "`m`"],
  ["formula:", "empty-value a.yaml:5", "`formula`"],
  ["text: a\ntext: b", "duplicate-key a.yaml:6", "`text` is written twice: here, and on line 5"],
  ["inputs: a: text", "bad-yaml a.yaml:5", "two keys"],
  ["inputs: {a: text", "bad-yaml a.yaml:5", "never closed"],
  ["inputs: {a: text,\n  b: text", "bad-yaml a.yaml:5", "never closed"],
  ["inputs: {a: text b: text}", "bad-yaml a.yaml:5", "no comma"],
  ["inputs:\n  a: text\n  - b", "bad-yaml a.yaml:7", "mixes"],
  ["text: a line that\nwraps to the next", "bad-yaml a.yaml:6", "no `key:`"],
  ["inputs: {a: {<<: text, default: x}}", "bad-yaml a.yaml:5", "`<<`"],
  ["inputs:{a: text}", "missing-space a.yaml:5", "a space"],
  ["inputs: {a: text,\nb: text}", "bad-yaml a.yaml:6", "carries on"],
  ["inputs: *shared", "unknown-anchor a.yaml:5", "&shared"],
  ["\tformula: 1\n\tlabel: x", "indented-with-other-space a.yaml:5", "a tab (2 lines"],
  ["inputs:\n\u00A0\u00A0a: text", "indented-with-other-space a.yaml:6", "a no-break space"],
])("%j gives one error", (typed, place, words) => {
  const { places, diagnostics } = loadText(inRule(typed));
  expect(places).toEqual([place]);
  expect(diagnostics[0].message).toContain(words);
});

test("mistakes of several kinds are all reported in one run", () => {
  const { places } = loadText(`${HEADER}rules:
  a:
    text: Note: roll
    lable: A
  b:
    label: B
     formula: 1
  c:
    formula: !x
    inputs: {n:integer}
  d:
    inputs:
        x: text
      y: text`);
  expect(new Set(places)).toEqual(
    new Set([
      "needs-quotes a.yaml:5",
      "unknown-key a.yaml:6",
      "bad-indentation a.yaml:9",
      "exclamation-mark a.yaml:11",
      "missing-space a.yaml:12",
      "bad-indentation a.yaml:16",
    ]),
  );
});

test("the first 50 mistakes are shown, and the rest counted", () => {
  const rules = Array.from({ length: 70 }, (_, n) => `  r${n}:\n    text: Note: ${n}\n`);
  const { diagnostics, omitted } = loadText(`${HEADER}rules:\n${rules.join("")}`);
  expect([diagnostics.length, omitted]).toEqual([50, 20]);
});
