import { readFileSync } from "node:fs";
import { load } from "../../compiler/load/index.js";
import { Reporter, toJson } from "../../compiler/source/diagnostic.js";
import { memoryFiles } from "../../compiler/source/files.js";

export const KITE_DUEL = readFileSync(
  new URL("../fixtures/kite-duel.yaml", import.meta.url),
  "utf8",
);

/** Two lines, so what follows starts on line 3. */
export const HEADER = "id: test\ntitle: Test\n";

/** A tree as plain data. Maps with numeric keys lose their order here: see `keysAt`. */
export function plain(node) {
  if (node.kind === "scalar") return node.text;
  if (node.kind === "list") return node.items.map(plain);
  return Object.fromEntries([...node.entries].map(([key, { value }]) => [key, plain(value)]));
}

export function loadFrom(files, target, set?) {
  const reporter = new Reporter();
  const loaded = load(target, files, reporter, { set });
  const diagnostics = reporter.diagnostics.map(toJson);
  return {
    loaded,
    data: loaded && plain(loaded.root),
    diagnostics,
    omitted: reporter.omitted,
    /** Each diagnostic as `code file:line`. */
    places: diagnostics.map(({ code, file, line }) => `${code} ${file}:${line}`),
    keysAt: (path) => [
      ...path
        .split(".")
        .reduce((node, key) => node.entries.get(key).value, loaded.root)
        .entries.keys(),
    ],
  };
}

export function loadFiles(contents, target = "ruleset.yaml", set?) {
  return loadFrom(memoryFiles(contents), target, set);
}

export function loadText(text) {
  return loadFiles({ "a.yaml": text }, "a.yaml");
}

/** Three lines, so `body` starts on line 4. */
export function houseRule(body, parents = "kite-duel", id = "house") {
  return `id: ${id}\ntitle: ${id}\nextends: ${parents}\n${body}\n`;
}

/** The files of a house rule, `house.yaml`, with Kite Duel bundled. */
export function houseFiles(body, parents = "kite-duel", others = {}) {
  return {
    "rulesets/kite-duel.yaml": KITE_DUEL,
    "house.yaml": houseRule(body, parents),
    ...others,
  };
}

export function loadHouseRule(body, parents = "kite-duel", others = {}) {
  return loadFiles(houseFiles(body, parents, others), "house.yaml");
}
