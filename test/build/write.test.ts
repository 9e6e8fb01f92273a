import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { expect, test } from "vitest";
import { readInput } from "../../compiler/build/disk.js";
import { updateFile, writeAtomically } from "../../compiler/build/output/write.js";
import { scratchFolders } from "../support/folders.js";

const scratch = scratchFolders();

test("updates that run at once all take effect, and leave nothing beside the file", async () => {
  const folder = scratch();
  const addMark = () =>
    updateFile(join(folder, "log"), async (before) => {
      await yieldToOthers();
      return `${before?.toString() ?? ""}x`;
    });
  await Promise.all(Array.from({ length: 5 }, addMark));
  expect(readFileSync(join(folder, "log"), "utf8")).toBe("xxxxx");
  expect(readdirSync(folder)).toEqual(["log"]);
});

test("the lock of a killed command is taken over", async () => {
  const folder = scratch();
  mkdirSync(join(folder, ".log.lock"));
  utimesSync(join(folder, ".log.lock"), 1, 1);
  await updateFile(join(folder, "log"), () => "x");
  expect(readdirSync(folder)).toEqual(["log"]);
});

test("an update is refused if the file was changed without the lock", async () => {
  const path = join(scratch({ log: "a" }), "log");
  const update = updateFile(path, () => {
    writeFileSync(path, "theirs");
    return "mine";
  });
  await expect(update).rejects.toThrow("something else changed it");
  expect(readFileSync(path, "utf8")).toBe("theirs");
});

test.skipIf(process.platform === "win32")(
  "a write goes through a link, even to a missing file, and keeps the mode",
  async () => {
    const folder = scratch();
    const [link, file] = [join(folder, "link"), join(folder, "file")];
    symlinkSync("file", link);
    await writeAtomically(link, "one");
    chmodSync(file, 0o600);
    await writeAtomically(link, "two");
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect([readFileSync(file, "utf8"), statSync(file).mode & 0o777]).toEqual(["two", 0o600]);
  },
);

test("a file that was read as an input is not written, by any name", async () => {
  const [folder, link] = [scratch({ "rules.yaml": "mine" }), join(scratch(), "link")];
  symlinkSync(folder, link, "junction");
  readInput(join(folder, "rules.yaml"));
  await expect(writeAtomically(join(link, "rules.yaml"), "x")).rejects.toThrow("reads it");
  expect(readFileSync(join(folder, "rules.yaml"), "utf8")).toBe("mine");
});
