import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolders } from "../support/folders.js";
import { cliPath, node } from "../support/index.js";

const scratch = scratchFolders();
const printing = (word) => `(function () { console.log("${word}"); })`;

/** The real launcher, before a program of one line. */
function installation() {
  const folder = scratch({ "package.json": '{"type": "module"}', "main.js": printing("old") });
  copyFileSync(cliPath, join(folder, "cli.js"));
  const bytecode = join(folder, "bytecode");
  return {
    folder,
    bytecode,
    saved: () => readdirSync(bytecode).map((name) => join(bytecode, name)),
    check: (...flags) => node([...flags, "cli.js", "check"], folder),
  };
}

const success = (word) => ({ status: 0, stdout: `${word}\n`, stderr: "" });

test("an edit of the same length runs the new code", async () => {
  const { folder, check, saved } = installation();
  expect(await check()).toEqual(success("old"));
  expect(saved()).toHaveLength(1);
  writeFileSync(join(folder, "main.js"), printing("new"));
  expect(await check()).toEqual(success("new"));
});

test.each([
  ["empty", () => ""],
  ["cut short", (bytes) => bytes.subarray(0, bytes.length / 2)],
  ["overwritten after its header", (bytes) => Buffer.from(bytes).fill(255, 40)],
])("bytecode that is %s is passed over, and replaced", async (_, damage) => {
  const { check, saved } = installation();
  await check();
  const [path] = saved();
  const damaged = Buffer.from(damage(readFileSync(path)));
  writeFileSync(path, damaged);
  expect(await check()).toEqual(success("old"));
  expect(readFileSync(path).equals(damaged)).toBe(false);
});

test("bytecode is used only with the flags that saved it, even under another's name", async () => {
  const { check, saved } = installation();
  await check();
  const [plain] = saved();
  await check("--no-opt");
  const flagged = saved().find((path) => path !== plain);
  copyFileSync(plain, flagged);
  expect(await check("--no-opt")).toEqual(success("old"));
  expect(readFileSync(flagged).equals(readFileSync(plain))).toBe(false);
});

test("a command works where bytecode can be neither read nor saved", async () => {
  const { bytecode, check } = installation();
  writeFileSync(bytecode, "a file in the folder's place");
  expect(await check()).toEqual(success("old"));
});

test("bytecode is saved again after a new call, and not after one that it has seen", async () => {
  const { folder, check, saved } = installation();
  await check();
  const [path] = saved();
  const first = readFileSync(path);
  await node(["cli.js", "check", "another"], folder);
  expect(readFileSync(path).equals(first)).toBe(false);
  const { mtimeMs } = statSync(path);
  await check();
  expect(statSync(path).mtimeMs).toBe(mtimeMs);
});
