import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolders } from "../support/folders.js";
import { cliPath, kiteDuel, skywright } from "../support/index.js";

const folder = scratchFolders()({
  "game.yaml": `id: game
title: Game
rules:
  big: {formula: 30d6}
  say: {inputs: {words: text}, formula: words}`,
});

test.runIf(process.platform === "linux").each([
  ["a full disk", "", "/dev/full"],
  ["a file that is cut off", "ulimit -f 1;", "out.json"],
])("output to %s is a failure", (_, limit, file) => {
  const line = `${limit} "$0" "$1" odds game.yaml big --json > ${file}`;
  const { status, stderr } = spawnSync("sh", ["-c", line, process.execPath, cliPath], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining("The output was not written")]);
});

test("a reader that stops early does not fail a build", async () => {
  const child = spawn(process.execPath, [cliPath, "build", kiteDuel, "--format", "md"], {
    cwd: folder,
  });
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await once(child, "exit"))[0]).toBe(0);
  expect(existsSync(join(folder, "generated/kite-duel/sheets/player.md"))).toBe(true);
});

test.each([
  ["--of", "outcome", "damage"],
  ["--seed", "1", "2"],
  ["--input", "{}", '{"range": "far"}'],
])("a second %s is a wrong call", async (option, first, second) => {
  const { status, stderr } = await skywright([
    "odds",
    kiteDuel,
    "close_in",
    option,
    first,
    option,
    second,
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${option} takes one value`)]);
});

test("JSON escapes what a terminal would obey, and reads back the same", async () => {
  const { stdout } = await skywright(
    ["run", "game.yaml", "say", "words=a\u009b\u202eb", "--json"],
    folder,
  );
  expect(stdout).toContain(String.raw`"a\u009b\u202eb"`);
  expect(JSON.parse(stdout).result).toBe("a\u009b\u202eb");
});

test("each line of a CSV ends with CRLF", async () => {
  await skywright(["odds", "game.yaml", "say", "words=hi", "--csv", "odds.csv"], folder);
  expect(readFileSync(join(folder, "odds.csv"), "utf8")).toBe(
    "value,probability,numerator,denominator,at_least\r\nhi,1,1,1,\r\n",
  );
});
