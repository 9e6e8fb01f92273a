import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { scratchFolders } from "../support/folders.js";
import { root } from "../support/index.js";

const folderOf = scratchFolders();

test("the VS Code extension packs as one script, and declares no language of its own", () => {
  const folder = folderOf();
  execFileSync("npm", ["run", "vsix", "--", folder], { cwd: root, stdio: "pipe" });
  const packed = unzipSync(readFileSync(join(folder, `skywright-${manifest.version}.vsix`)));
  const { main, contributes } = JSON.parse(strFromU8(packed["extension/package.json"]));
  expect(contributes.languages).toBeUndefined();
  expect(strFromU8(packed[join("extension", main)])).toContain("vscode-languageclient 12");
  expect(Object.keys(packed).filter((path) => path.includes("node_modules"))).toEqual([]);
});
