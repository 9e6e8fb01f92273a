import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { root } from "./support/index.js";

/** Each may import only from those before it. */
const ORDER = [
  "source",
  "syntax",
  "model",
  "load",
  "check",
  "analysis",
  "wording",
  "convert",
  "emit",
  "execute",
  "compile",
  "sheets",
  "service",
  "index",
  "web",
  "build",
  "lsp",
  "vscode",
  "node",
  "cli",
];

function filesIn(folder: string) {
  return readdirSync(join(root, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => ({ path: relative(root, path), text: readFileSync(path, "utf8") }));
}

function importsIn(folder: string) {
  return filesIn(folder)
    .filter(({ path }) => /(?<!\.d)\.tsx?$/.test(path))
    .flatMap(({ path, text }) =>
      Array.from(
        text.matchAll(
          /(?:^(?:import|export|\}) (?:[^"\n]* )?from |^import |\bimport\()"([^"]+)"/gm,
        ),
        ([, name]) => ({
          from: path,
          to: name.startsWith(".") ? join(dirname(path), name) : name,
        }),
      ),
    );
}

const rankOf = (path: string) =>
  path.startsWith(`compiler${sep}`)
    ? ORDER.indexOf(path.split(sep)[1].replace(/\.[jt]s$/, ""))
    : -1;

test("the folders of the compiler import only from those before them", () => {
  const imports = importsIn("compiler");
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(({ from, to }) => rankOf(from) < 0 || rankOf(to) > rankOf(from))).toEqual(
    [],
  );
});

test("only what builds and the command line use Node", () => {
  expect(
    importsIn("compiler").filter(
      ({ from, to }) => to.startsWith("node:") && rankOf(from) < ORDER.indexOf("build"),
    ),
  ).toEqual([]);
});

test("the runtime depends on nothing", () => {
  expect(importsIn("runtime").filter(({ to }) => !to.startsWith(`runtime${sep}`))).toEqual([]);
});

test("the engine knows no game", () => {
  const gameWords =
    /d20-aerial|pathfinder|dragonquest|battlesystem|pony|pegasus|griffon|airboat|dogfight|plummet|manoeuvrab|flight.bonus/i;
  const files = ["compiler", "runtime", "schema"].flatMap(filesIn);
  expect(files.filter(({ text }) => gameWords.test(text)).map(({ path }) => path)).toEqual([]);
});
