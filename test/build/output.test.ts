import { spawnSync } from "node:child_process";
import fs, { readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { InTheWay, replaceFolder } from "../../compiler/build/output/index.js";
import { scratchFolders, writeFiles } from "../support/folders.js";
import { contentsOf } from "./support.js";

const scratch = scratchFolders();
const OLD = {
  "index.js": "old\n",
  "src/index.ts": "old\n",
  "src/gone.ts": "old\n",
  "sheets/a.pdf": "old",
};
const NEW = { "index.js": "new\n", "src/index.ts": "new\n", "sheets/b.pdf": "new" };
const MINE = { "notes.txt": "mine", "sheets/map.png": "mine", "node_modules/x/index.js": "mine" };

function write(folder, files, { edition = "1", keeps = (_path: string) => false } = {}) {
  const contents = new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
  return replaceFolder(folder, { files: contents, edition, keeps });
}

function built() {
  const folder = join(scratch(), "kites");
  write(folder, OLD);
  return folder;
}

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

test("a build's stale files go, and everyone else's stay", () => {
  const folder = writeFiles(built(), MINE);
  expect(write(folder, NEW).removed.toSorted()).toEqual(["sheets/a.pdf", "src/gone.ts"]);
  expect(contentsOf(folder)).toEqual({ ...NEW, ...MINE });
  expect(readdirSync(join(folder, ".."))).toEqual(["kites"]);
});

test("a folder that is already right is not touched", () => {
  const folder = built();
  const { ino } = statSync(folder);
  expect([write(folder, OLD).changed, statSync(folder).ino]).toEqual([false, ino]);
});

test.each([
  ["an edited file", { "index.js": "edited" }],
  ["a file that it did not write", { "sheets/b.pdf": "mine" }],
  ["the same name in other letters", { "sheets/B.PDF": "mine" }],
  ["a folder of the same name", { "sheets/b.pdf/x": "mine" }],
])("%s stops the build, and nothing changes", (_, mine) => {
  const folder = writeFiles(built(), mine);
  expect(() => write(folder, NEW)).toThrow(InTheWay);
  expect(contentsOf(folder)).toEqual({ ...OLD, ...mine });
});

test("an edited file that is no longer built is kept", () => {
  const folder = writeFiles(built(), { "src/gone.ts": "edited" });
  write(folder, NEW);
  expect(contentsOf(folder)).toEqual({ ...NEW, "src/gone.ts": "edited" });
});

test("nothing is written through a link within the folder, but the folder may be one", () => {
  const [folder, elsewhere] = [built(), scratch({ "b.pdf": "mine" })];
  const link = join(scratch(), "link");
  symlinkSync(folder, link, "junction");
  write(link, NEW);
  expect(contentsOf(folder)).toEqual(NEW);
  rmSync(join(folder, "sheets"), { recursive: true });
  symlinkSync(elsewhere, join(folder, "sheets"), "junction");
  expect(() => write(folder, NEW)).toThrow(InTheWay);
  expect(contentsOf(elsewhere)).toEqual({ "b.pdf": "mine" });
});

/** What git would bring of a build: its sources and their ledger, with Windows line ends. */
function committedPartOf(folder) {
  const paths = [
    ".skywright/sources",
    ...Object.keys(contentsOf(folder)).filter((path) => path.startsWith("src/")),
  ];
  return Object.fromEntries(
    paths.map((path) => [path, readFileSync(join(folder, path), "utf8").replaceAll("\n", "\r\n")]),
  );
}

test("a fresh clone is built over, though git has changed its line ends", () => {
  const clone = scratch(committedPartOf(built()));
  write(clone, NEW);
  expect(contentsOf(clone)).toEqual(NEW);
});

test("so is a folder where a pull has brought another's sources", () => {
  const theirs = built();
  write(theirs, { "index.js": "theirs\n", "src/index.ts": "theirs\n" });
  const folder = writeFiles(built(), committedPartOf(theirs));
  write(folder, NEW);
  expect(contentsOf(folder)).toEqual(NEW);
});

test("other formats stay only while the rules are the same", () => {
  const folder = built();
  const keeps = (path) => path.startsWith("sheets/");
  write(folder, { "index.js": "new" }, { keeps });
  expect(contentsOf(folder)).toEqual({ "index.js": "new", "sheets/a.pdf": "old" });
  write(folder, { "index.js": "new" }, { keeps, edition: "2" });
  expect(contentsOf(folder)).toEqual({ "index.js": "new" });
});

/** Makes the nth change to the disk fail. Where the build is `killed`, so does every one after it. */
function failAt(n: number, killed: boolean) {
  let changes = 0;
  for (const name of ["mkdirSync", "writeFileSync", "renameSync", "rmSync"] as const) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => {
      if (++changes === n || (killed && changes > n)) throw new Error("stopped");
      return real(...args);
    });
  }
  syncBuiltinESMExports();
}

test.each([false, true])(
  "a build stopped at any step (killed: %s) leaves no mix, and the next mends it",
  (killed) => {
    let step = 1;
    for (let finished = false; !finished; step++) {
      const folder = writeFiles(built(), MINE);
      failAt(step, killed);
      try {
        finished = write(folder, NEW).changed;
      } catch (error) {
        if (error.message !== "stopped") throw error;
      }
      vi.restoreAllMocks();
      syncBuiltinESMExports();
      const left = Object.entries(contentsOf(folder)).filter(([, text]) => text !== "mine");
      // Only between the two renames is there neither.
      expect(killed ? [OLD, NEW, {}] : [OLD, NEW]).toContainEqual(Object.fromEntries(left));
      write(folder, NEW);
      expect(contentsOf(folder)).toEqual({ ...NEW, ...MINE });
      expect(readdirSync(join(folder, ".."))).toEqual(["kites"]);
    }
    expect(step).toBeGreaterThan(12);
  },
);

test("what a dead build left is cleared, and what a living one is writing is not", () => {
  const folder = built();
  const [dead, living] = [spawnSync(process.execPath, ["-e", ""]).pid, process.ppid].map(
    (pid) => `.kites.skywright-new-${pid}`,
  );
  writeFiles(join(folder, ".."), { [`${dead}/index.js`]: "", [`${living}/index.js`]: "" });
  write(folder, NEW);
  expect(readdirSync(join(folder, ".."))).toEqual([living, "kites"]);
});
