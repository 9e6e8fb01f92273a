import { hash } from "node:crypto";
import fs, { chmodSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import stubbornFs from "stubborn-fs";
import { afterEach, expect, test, vi } from "vitest";
import { InTheWay, updateFolder } from "../../compiler/build/output/index.js";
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

function write(folder, files, format = "ts", inputs = []) {
  return updateFolder(
    folder,
    [{ format, stamp: "1", files: new Map(Object.entries(files)) }],
    inputs,
  );
}

async function built() {
  const folder = join(scratch(), "kites");
  await write(folder, OLD);
  return folder;
}

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

test("a build's stale files go, and everyone else's stay", async () => {
  const folder = writeFiles(await built(), MINE);
  expect((await write(folder, NEW)).removed.toSorted()).toEqual(["sheets/a.pdf", "src/gone.ts"]);
  expect(contentsOf(folder)).toEqual({ ...NEW, ...MINE });
  expect(readdirSync(join(folder, ".."))).toEqual(["kites"]);
});

test("a folder that is already right is not touched", async () => {
  const folder = await built();
  const { ino } = statSync(join(folder, "index.js"));
  expect([(await write(folder, OLD)).changed, statSync(join(folder, "index.js")).ino]).toEqual([
    false,
    ino,
  ]);
});

test.each([
  ["an edited file", { "index.js": "edited" }],
  ["a file that it did not write", { "sheets/b.pdf": "mine" }],
  ["the same name in other letters", { "sheets/B.PDF": "mine" }],
  ["a folder of the same name", { "sheets/b.pdf/x": "mine" }],
])("%s stops the build, and nothing changes", async (_, mine) => {
  const folder = writeFiles(await built(), mine);
  await expect(write(folder, NEW)).rejects.toThrow(InTheWay);
  expect(contentsOf(folder)).toEqual({ ...OLD, ...mine });
});

test("an edited file that is no longer built is kept", async () => {
  const folder = writeFiles(await built(), { "src/gone.ts": "edited" });
  await write(folder, NEW);
  expect(contentsOf(folder)).toEqual({ ...NEW, "src/gone.ts": "edited" });
});

test("nothing is written through a link within the folder, but the folder may be one", async () => {
  const [folder, elsewhere] = [await built(), scratch({ "b.pdf": "mine" })];
  const link = join(scratch(), "link");
  symlinkSync(folder, link, "junction");
  await write(link, NEW);
  expect(contentsOf(folder)).toEqual(NEW);
  rmSync(join(folder, "sheets"), { recursive: true });
  symlinkSync(elsewhere, join(folder, "sheets"), "junction");
  await expect(write(folder, NEW)).rejects.toThrow(InTheWay);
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

test("a fresh clone is built over, though git has changed its line ends", async () => {
  const clone = scratch(committedPartOf(await built()));
  await write(clone, NEW);
  expect(contentsOf(clone)).toEqual(NEW);
});

test("so is a folder where a pull has brought another's sources", async () => {
  const theirs = await built();
  await write(theirs, { "index.js": "theirs\n", "src/index.ts": "theirs\n" });
  const folder = writeFiles(await built(), committedPartOf(theirs));
  await write(folder, NEW);
  expect(contentsOf(folder)).toEqual(NEW);
});

test("the files of another format stay, through any number of builds", async () => {
  const folder = await built();
  await write(folder, { "a.md": "one" }, "md");
  const { kept } = await write(folder, { "b.md": "two" }, "md");
  expect(kept.map(({ path }) => path).toSorted()).toEqual(Object.keys(OLD).toSorted());
  expect(contentsOf(folder)).toEqual({ ...OLD, "b.md": "two" });
});

test.skipIf(process.platform === "win32")("the folder itself and all modes are kept", async () => {
  const folder = await built();
  const paths = [folder, join(folder, "sheets"), join(folder, "index.js")];
  for (const path of paths) chmodSync(path, 0o700);
  const inodes = () => paths.slice(0, 2).map((path) => statSync(path).ino);
  const before = inodes();
  await write(folder, NEW);
  expect(inodes()).toEqual(before);
  expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o700, 0o700]);
});

test("a file that the build has read is not replaced, even if a build wrote it", async () => {
  const folder = await built();
  await expect(write(folder, NEW, "ts", [join(folder, "index.js")])).rejects.toThrow(InTheWay);
});

/** Makes the nth rename fail. Where the build is `killed`, so does every one after it. */
function failAt(n: number, killed: boolean) {
  let renames = 0;
  vi.spyOn(stubbornFs.retry, "renameSync").mockReturnValue((from, to) => {
    if (++renames === n || (killed && renames > n)) throw new Error("stopped");
    fs.renameSync(from, to);
  });
}

test.each([false, true])(
  "a build that is stopped at any step (killed: %s) is mended by the next, of any rules",
  async (killed) => {
    const NEWER = { "index.js": "newer\n" };
    // There are three renames of ledgers, two deletions and three files to write.
    for (let step = 1; step <= 8; step++) {
      const folder = writeFiles(await built(), MINE);
      failAt(step, killed);
      await expect(write(folder, NEW)).rejects.toThrow("stopped");
      vi.restoreAllMocks();
      // A failure is undone. A kill may leave a mix, of which the ledger knows every file.
      const left = contentsOf(folder);
      expect(left).toMatchObject(MINE);
      expect(left).toEqual(killed ? left : { ...OLD, ...MINE });
      await write(folder, NEWER);
      expect(contentsOf(folder)).toEqual({ ...NEWER, ...MINE });
    }
  },
);

test("a failure to clear up does not fail a build that is in place", async () => {
  const folder = await built();
  vi.spyOn(fs, "rmSync").mockImplementation(() => {
    throw new Error("busy");
  });
  syncBuiltinESMExports();
  expect((await write(folder, NEW)).changed).toBe(true);
  expect(contentsOf(folder)).toEqual(NEW);
});

/** Files with the ledger that 0.1.0 wrote for them, under a folder's name. */
function releasedBuild(name: string, files: Record<string, string>, more = {}) {
  const lines = Object.entries(files).map(
    ([path, text]) => `${hash("sha256", text).slice(0, 16)} ${path}\n`,
  );
  const all = { ...files, ...more, ".skywright/files": `# edition 0\n${lines.join("")}` };
  return Object.fromEntries(Object.entries(all).map(([path, text]) => [`${name}/${path}`, text]));
}

test.each([
  ["after a whole build", releasedBuild("kites", OLD, MINE)],
  [
    "killed between its two renames",
    {
      ...releasedBuild(`.kites.skywright-old-${process.ppid}`, OLD, MINE),
      ...releasedBuild(`.kites.skywright-new-${process.ppid}`, NEW),
    },
  ],
  [
    "killed before it moved the user's files",
    {
      ...releasedBuild(`.kites.skywright-old-${process.ppid}`, NEW, MINE),
      ...releasedBuild("kites", OLD),
    },
  ],
])("a folder that 0.1.0 left %s is taken over", async (_, files) => {
  const parent = scratch(files);
  await write(join(parent, "kites"), { "index.js": "new\n" });
  // The PDF is of another format.
  const expected = { "index.js": "new\n", "sheets/a.pdf": "old", ...MINE };
  expect(contentsOf(join(parent, "kites"))).toEqual(expected);
  expect(readdirSync(parent)).toEqual(["kites"]);
});
