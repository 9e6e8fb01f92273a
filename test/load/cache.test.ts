import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Parser } from "yaml";
import { afterEach, expect, test, vi } from "vitest";
import { load, LoadCache } from "../../compiler/load/index.js";
import { Reporter, toJson } from "../../compiler/source/diagnostic.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { seeded } from "../../runtime/dice.js";
import { isLong, SEED } from "../support/length.js";
import { mutator } from "../fuzz/mutate.js";
import { bundledIds, root } from "../support/index.js";
import { HEADER, houseRule, KITE_DUEL } from "./support.js";

afterEach(() => vi.restoreAllMocks());

function filesOf(id, folder = "game") {
  const from = join(root, "rulesets", id);
  return Object.fromEntries(
    readdirSync(from)
      .filter((name) => name.endsWith(".yaml"))
      .map((name) => [`${folder}/${name}`, readFileSync(join(from, name), "utf8")]),
  );
}

/** All that a load gives, as text. A span shows the length of its file, to tell versions apart. */
function outcome(target, contents, cache?) {
  const reporter = new Reporter();
  const loaded = load(target, memoryFiles(contents), reporter, { cache });
  const lines = [JSON.stringify([reporter.diagnostics.map(toJson), loaded?.isPartial])];
  const list = (node) => {
    const { file, start, end } = node.span;
    const place = `${file.path} ${file.text.length} ${loaded.ownFiles.has(file)} ${start} ${end}`;
    lines.push(`${place} ${node.kind} ${node.style} ${node.beforeComment} ${node.text}`);
    node.items?.forEach(list);
    node.entries?.forEach(({ key, value }) => [key, value].forEach(list));
  };
  if (loaded) list(loaded.root);
  return lines.join("\n");
}

/** The text that `yaml` is given to parse while `work` runs. */
function parsedDuring(work) {
  const next = vi.spyOn(Parser.prototype, "next");
  work();
  const text = next.mock.calls.map(([lexeme]) => lexeme).join("");
  next.mockRestore();
  return text.replaceAll(/[^ -~\n]/g, "");
}

const SAVED = [
  (text) => text,
  (text) => text,
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => `\uFEFF${text}`,
  (text) => `# A note\n---\n${text}`,
];

test.each(Array.from({ length: isLong ? 60 : 3 }, (_, n) => SEED + n))(
  "after each edit from seed %i, a load with a cache equals one without",
  (seed) => {
    const [mutate, dice, cache] = [mutator(seed), seeded(seed), new LoadCache()];
    const pick = (all) => all[dice.roll(all.length) - 1];
    const small = filesOf("battlesystem-airborne");
    const additions = "constants:\n  extra: &two 2\n  more: *two # A note";
    const original = [
      { "game/ruleset.yaml": KITE_DUEL },
      isLong ? filesOf(pick(bundledIds)) : small,
      { ...small, "house.yaml": houseRule(additions, "./game") },
    ][seed % 3];
    const target = "house.yaml" in original ? "house.yaml" : "game";
    let files = original;
    for (let edit = 0; edit < (isLong ? 200 : 20); edit++) {
      const path = pick(Object.keys(files));
      // Some edits mend a file, so that loads go from faulty to sound as well as back.
      files = { ...files, [path]: dice.roll(4) === 1 ? original[path] : mutate(files[path]) };
      const saved = { ...files, [path]: pick(SAVED)(files[path]) };
      expect(outcome(target, saved, cache)).toBe(outcome(target, saved));
    }
  },
);

test("an edit parses only the declaration that holds it, though the rest have moved", () => {
  const cache = new LoadCache();
  const text = (first) =>
    `${HEADER}constants:\n  a: ${first}\n  b: *x\nrules:\n  c: {formula: b}\n`;
  const read = (first) =>
    load("a.yaml", memoryFiles({ "a.yaml": text(first) }), new Reporter(), { cache });
  read("&x 1");
  let loaded;
  expect(parsedDuring(() => (loaded = read("&x 1000")))).toBe("  a: &x 1000\n");
  const entryAt = (section, name) => loaded.root.entries.get(section).value.entries.get(name);
  expect(entryAt("constants", "b").value.text).toBe("1000");
  expect(entryAt("rules", "c").key.span.start).toBe(text("&x 1000").indexOf("c: {"));
});

test("a file that has not changed gives the very same nodes", () => {
  const [cache, files] = [new LoadCache(), memoryFiles({ "a.yaml": KITE_DUEL })];
  const [first, second] = [1, 2].map(() => load("a.yaml", files, new Reporter(), { cache }));
  expect(second.root.entries.get("tables")).toBe(first.root.entries.get("tables"));
});

test("a cached file still counts towards the limits", () => {
  const cache = new LoadCache();
  const blanks = "\n".repeat(130_000);
  const files = (more) => ({ "ruleset.yaml": HEADER + more, "part.yaml": `rules: {}${blanks}` });
  expect(outcome(".", files(""), cache)).not.toContain("over-limit");
  expect(outcome(".", files(blanks), cache)).toContain("over-limit");
});

test.each(bundledIds)("%s ships parsed, and the same as an edited copy reads", (id) => {
  const files = filesOf(id);
  const edited = Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, `${text}#`]),
  );
  const withoutLengths = (text) => text.replaceAll(/^(\S+) \d+/gm, "$1");
  let shipped;
  // This fails until `npm run bundle` has run after an edit to the ruleset.
  expect(parsedDuring(() => (shipped = outcome("game", files))).slice(0, 100)).toBe("");
  expect(withoutLengths(shipped) === withoutLengths(outcome("game", edited))).toBe(true);
});

test("a house rule on a bundled ruleset parses only itself", () => {
  const house = houseRule("change:\n  constants.stall_dc: 22", "d20-aerial");
  const files = { ...filesOf("d20-aerial", "rulesets/d20-aerial"), "house.yaml": house };
  expect(parsedDuring(() => outcome("house.yaml", files))).toBe(house.replace("change:\n", ""));
});

test("a copy with one figure changed is read for itself", () => {
  const files = filesOf("d20-aerial");
  const [path, text] = Object.entries(files).find(([, each]) => each.includes("\n  stall_dc:"));
  const edited = text.replace(/(\n {2}stall_dc:[^]*?)\d\d/, (_, lead) => `${lead}73`);
  const { root: tree } = load(
    "game",
    memoryFiles({ ...files, [path]: edited }),
    new Reporter(),
    {},
  );
  const constant = tree.entries.get("constants").value.entries.get("stall_dc").value;
  expect((constant.entries?.get("value").value ?? constant).text).toBe("73");
});
