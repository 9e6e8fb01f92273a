const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");
const ruleset = (body) => `id: flood\ntitle: Flood\n${body}\n`;
const constant = (value) => ruleset(`constants:\n  a: ${value}`);
const rule = (formula) => ruleset(`rules:\n  it:\n    formula: ${formula}`);
const running = (formula, n) => ({
  yaml: ruleset(`rules:\n  it:\n    inputs: {n: integer}\n    formula: ${formula}`),
  args: ["it", `n=${n}`],
});
const checking = (yaml) => ({ yaml, command: "check", args: [] });
const chain = (count, formula) =>
  `rules:\n  r0: {formula: d6}\n${lines(count, (n) => `  r${n + 1}: {formula: ${formula(`r${n}()`)}}`)}`;

/** A ruleset past each limit, the command that meets it, and the figure that its message gives. */
export const floods = [
  ["bytes", "2 MB", () => checking(constant("1".repeat(50e6)))],
  ["nesting", "64", () => checking(constant("[".repeat(1e6)))],
  ["values", "250,000", () => checking(constant(`[${"a,".repeat(1e6)}]`))],
  ["lines", "250,000", () => checking(ruleset(`constants:\n${lines(250_001, () => "  a: 1")}`))],
  [
    "aliases",
    "250,000",
    () =>
      checking(
        constant(`&a0 1\n${lines(9, (n) => `  a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`)}`),
      ),
  ],
  [
    "rules",
    "20,000",
    () => checking(ruleset(`rules:\n${lines(20_001, (n) => `  r${n}: {formula: 1}`)}`)),
  ],
  [
    "steps",
    "1,000",
    () =>
      checking(
        ruleset(
          `rules:\n  it:\n    formula: 1\n    steps:\n${lines(30_000, (n) => `      s${n}: 1`)}`,
        ),
      ),
  ],
  ["calls", "200", () => checking(ruleset(chain(19_000, (call) => call)))],
  ["brackets", "200", () => checking(rule(`${"(".repeat(9e5)}1${")".repeat(9e5)}`))],
  ["terms", "200", () => checking(rule(`1${" + 1".repeat(4e5)}`))],
  ["signs", "200", () => checking(rule(`1 + ${"not ".repeat(4e5)}1`))],
  [
    "records",
    "32",
    () =>
      checking(
        ruleset(
          `records:\n  k0: {fields: {a: integer}}\n${lines(5000, (n) => `  k${n + 1}: {fields: {a: k${n}}}`)}`,
        ),
      ),
  ],
  [
    "presets",
    "1,000,000",
    () =>
      checking(
        ruleset(
          `records:\n  k0: {fields: {a: integer}, presets: {p: {a: 1}}}\n${lines(30, (n) => `  k${n + 1}: {fields: {a: k${n}, b: k${n}}, presets: {p: {a: p, b: p}}}`)}`,
        ),
      ),
  ],
  ["dice written", "10,000", () => checking(rule("10001d6"))],
  ["sides written", "1,000,000", () => checking(rule("d1000001"))],
  ["dice rolled", "10,000", () => running("(n)d6", 10_001)],
  ["sides rolled", "1,000,000", () => running("d(n)", 1_000_001)],
  ["loop turns", "10,000,000", () => running("sum(sum(a + b for a in 1..n) for b in 1..n)", 1e6)],
  ["dice in all", "10,000,000", () => running("sum(10000d6kh9 for a in 1..n)", 1e6)],
  ["lists", "10,000,000", () => running("count([[a for a in 1..n] != [b] for b in 1..n])", 1e5)],
  [
    "doubling calls",
    "10,000,000",
    () => ({ yaml: ruleset(chain(100, (call) => `${call} - ${call}`)), args: ["r100"] }),
  ],
].map(([name, limit, make]) => ({ name: String(name), limit, make }));

/** The arguments of Node that meet a flood, saved as `file`, under a 512 MB heap. */
export function argumentsFor({ command = "run", args }, cli, file) {
  return ["--max-old-space-size=512", cli, command, file, ...args];
}
