import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { diskFiles } from "../../compiler/build/disk.js";
import { diff } from "../../compiler/execute/diff/index.js";
import { compile } from "../../compiler/index.js";
import { toJson } from "../../compiler/source/diagnostic.js";
import { memoryFiles } from "../../compiler/source/files.js";
import { houseFiles, houseRule } from "../load/support.js";
import { programOf, skywright } from "../support/index.js";

/** A folder that lasts for one test, with the command line run in it. */
export function workspace(contents = {}) {
  const folder = mkdtempSync(join(tmpdir(), "skywright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  for (const [path, text] of Object.entries(contents)) write(path, text);
  return {
    write,
    path: (path) => join(folder, path),
    run: (...args) => skywright(args, folder),
    compile: (path) => compile(join(folder, path), diskFiles()),
  };
}

/** A house rule of Kite Duel, whose `body` starts on line 4 of `house.yaml`. */
export function overKites(body, parents?, others?) {
  return compile("house.yaml", memoryFiles(houseFiles(body, parents, others)));
}

export function overBundled(id, body) {
  return workspace({ "house.yaml": houseRule(body, id) }).compile("house.yaml");
}

export function errorsOf({ diagnostics }) {
  return diagnostics.filter(({ severity }) => severity === "error").map(toJson);
}

export function diffFromBase(compilation) {
  programOf(compilation);
  return diff(compilation.base(), compilation);
}
