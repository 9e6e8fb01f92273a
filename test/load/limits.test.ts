import { expect, test } from "vitest";
import { HEADER, houseRule, loadFiles, loadText } from "./support.js";

const MEGABYTE = 1024 * 1024;
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const comment = (size) => `#${"x".repeat(size - 1)}`;
const constant = (value) => `${HEADER}constants:\n  a: ${value}\n`;

function limitOf({ diagnostics }) {
  expect(diagnostics.map(({ code }) => code)).toEqual(["over-limit"]);
  return diagnostics[0].message;
}

test("a file may be 2 MB and no more", () => {
  const full = HEADER + comment(2 * MEGABYTE - HEADER.length);
  expect(loadText(full).diagnostics).toEqual([]);
  expect(limitOf(loadText(`${full}x`))).toContain("2 MB");
});

test("a ruleset may be 8 MB and no more", () => {
  const parts = Object.fromEntries(times(4, (n) => [`${n}.yaml`, comment(2 * MEGABYTE)]));
  expect(limitOf(loadFiles({ "ruleset.yaml": HEADER, ...parts }))).toContain("8 MB");
});

test("nesting may be 64 deep and no more", () => {
  // The file and its `constants` are two levels.
  const nested = (depth) => constant("[".repeat(depth - 2) + "1" + "]".repeat(depth - 2));
  expect(loadText(nested(64)).diagnostics).toEqual([]);
  expect(limitOf(loadText(nested(65)))).toContain("nesting");
});

test.each([
  ["brackets", constant("[".repeat(1e6)), "nesting"],
  ["dashes", constant(`\n    ${"- ".repeat(5e5)}`), "nesting"],
  [
    "aliases that nest",
    constant(`&a0 1\n${times(70, (n) => `  a${n + 1}: &a${n + 1} [*a${n}]`).join("\n")}`),
    "nesting",
  ],
  ["items", constant(`[${"a,".repeat(1e6)}]`), "250,000"],
  ["commas", constant(`[${",".repeat(2e6)}]`), "250,000"],
  ["blank lines", HEADER + "\n".repeat(2e6), "250,000"],
  [
    "aliases that multiply",
    constant(
      `&a0 1\n${times(9, (n) => `  a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join("\n")}`,
    ),
    "250,000",
  ],
  [
    "aliases of a long text",
    constant(`&a ${"x".repeat(1e6)}\n  b: [${"*a, ".repeat(20)}]`),
    "8 MB",
  ],
])("a flood of %s is refused", (_, text, limit) => {
  expect(limitOf(loadText(text))).toContain(limit);
});

test("an alias cannot hold itself", () => {
  expect(loadText(constant("&a [*a]")).places).toEqual(["unknown-anchor a.yaml:4"]);
});

test("`extends` may be 32 deep and no more", () => {
  const chain = Object.fromEntries(
    times(34, (n) => [`${n}.yaml`, n === 0 ? HEADER : houseRule("", `./${n - 1}.yaml`, `h${n}`)]),
  );
  expect(loadFiles(chain, "32.yaml").diagnostics).toEqual([]);
  expect(limitOf(loadFiles(chain, "33.yaml"))).toContain("`extends`");
});

test("diamonds stacked 30 high are read once each", () => {
  const files = { "a0.yaml": constant(1), "b0.yaml": houseRule("", "./a0.yaml") };
  for (let n = 1; n <= 30; n++) {
    for (const side of ["a", "b"])
      files[`${side}${n}.yaml`] = houseRule("", `[./a${n - 1}.yaml, ./b${n - 1}.yaml]`, side + n);
  }
  expect(loadFiles(files, "a30.yaml").data.constants).toEqual({ a: "1" });
});

test("10,000 rules load, and a house rule may change every one", () => {
  const rules = times(10_000, (n) => `  r${n}:\n    inputs: {a: integer}\n    formula: a + ${n}\n`);
  const changes = times(10_000, (n) => `  rules.r${n}.formula: a - ${n}\n`);
  const { data } = loadFiles(
    {
      "a.yaml": `${HEADER}rules:\n${rules.join("")}`,
      "b.yaml": houseRule(`change:\n${changes.join("")}`, "./a.yaml"),
    },
    "b.yaml",
  );
  expect(data.rules.r9999.formula).toBe("a - 9999");
});
