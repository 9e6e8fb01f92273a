import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { portable } from "../../compiler/build/pages/workbench.js";
import { Workspace } from "../../compiler/build/server/workspace.js";
import { scratchFolders } from "../support/folders.js";
import { kiteDuelText } from "../support/index.js";
import { startDev } from "./dev.js";

const HEADER = "id: mine\ntitle: Mine\nextends: ../kites.yaml\n";
const CHANGES = "change:\n  constants.stall_dc: 13\n";
const FILES = {
  "mine/ruleset.yaml": HEADER.replaceAll("\n", "\r\n"),
  "mine/changes.yaml": CHANGES,
  "mine/notes.txt": "Notes",
  "kites.yaml": kiteDuelText,
};
const scratch = scratchFolders();
const folder = scratch(FILES);
const read = (name) => readFileSync(join(folder, name), "utf8");
let dev, token;

beforeAll(async () => {
  dev = await startDev(join(folder, "mine"));
  token = /"token":"([^"]+)"/.exec(await (await fetch(dev.url)).text())[1];
});
afterAll(() => dev.stop());

async function save(name, fields = {}, headers = { origin: new URL(dev.url).origin }) {
  const path = `${portable(folder)}/${name}`;
  const over = FILES[name]?.replaceAll("\r", "") ?? "";
  const body = JSON.stringify({ token, path, text: "# Overwritten\n", over, ...fields });
  return (await fetch(`${dev.url}save`, { method: "POST", headers, body })).status;
}

test("only the server's own page can save", async () => {
  const name = "mine/changes.yaml";
  expect(await save(name, {}, {})).toBe(403);
  expect(await save(name, {}, { origin: "null" })).toBe(403);
  expect(await save(name, {}, { origin: "http://localhost:1" })).toBe(403);
  expect(await save(name, { token: "a guess" })).toBe(403);
  expect(await save(name, { text: 3 })).toBe(400);
  expect(read(name)).toBe(CHANGES);
});

test.each(["kites.yaml", "mine/../kites.yaml", "mine/notes.txt", "mine/new.yaml", "prose.lock"])(
  "%s is not the ruleset's own, and is not written",
  async (name) => {
    expect(await save(name)).toBe(403);
    expect([read("kites.yaml"), read("mine/notes.txt")]).toEqual([kiteDuelText, "Notes"]);
    expect(readdirSync(folder, { recursive: true })).toHaveLength(5);
  },
);

test("a save that has not seen the file's latest text is refused", async () => {
  expect(await save("mine/changes.yaml", { over: "change: {}\n" })).toBe(409);
  expect(read("mine/changes.yaml")).toBe(CHANGES);
});

test("a save keeps the file's line ends, and can start a record of prose", async () => {
  expect(await save("mine/ruleset.yaml", { text: `${HEADER}# More\n` })).toBe(200);
  expect(read("mine/ruleset.yaml")).toBe(`${FILES["mine/ruleset.yaml"]}# More\r\n`);
  expect(await save("mine/prose.lock")).toBe(200);
  expect(read("mine/prose.lock")).toBe("# Overwritten\n");
});

test.skipIf(process.platform === "win32")("a link out of the folder is not written", async () => {
  const other = scratch(FILES);
  const workspace = new Workspace(join(other, "mine"));
  rmSync(join(other, "mine/changes.yaml"));
  symlinkSync(join(other, "kites.yaml"), join(other, "mine/changes.yaml"));
  symlinkSync(join(other, "absent"), join(other, "mine/prose.lock"));
  for (const [name, over] of [
    ["changes.yaml", kiteDuelText],
    ["prose.lock", ""],
  ])
    await expect(workspace.save(`${portable(other)}/mine/${name}`, "x", over)).rejects.toThrow(
      "not one of",
    );
  expect(readdirSync(other).sort()).toEqual(["kites.yaml", "mine"]);
});

test("a file that is not UTF-8 is not saved until its lost characters are retyped", async () => {
  const file = join(scratch(), "old.yaml");
  writeFileSync(file, Buffer.from("id: old\ntitle: Café\n", "latin1"));
  const workspace = new Workspace(file);
  const over = "id: old\ntitle: Caf\uFFFD\n";
  await expect(workspace.save(portable(file), `${over}# More\n`, over)).rejects.toThrow("UTF-8");
  await workspace.save(portable(file), "id: old\ntitle: Café\n", over);
  expect(readFileSync(file, "utf8")).toBe("id: old\ntitle: Café\n");
});

test("a bundled ruleset that is named by its id cannot be saved", () => {
  expect(new Workspace("pony-flight").contents.writable).toEqual([]);
});
