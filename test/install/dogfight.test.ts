import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { npm, npmInstall, packed } from "../package/support.js";
import { scratchFolders } from "../support/folders.js";
import { node, root, skywright } from "../support/index.js";

const scratch = scratchFolders();
const app = scratch();

beforeAll(async () => {
  for (const path of ["package.json", "tsconfig.json", "src"])
    cpSync(join(root, "docs/examples/dogfight", path), join(app, path), { recursive: true });
  const out = scratch();
  await skywright(["build", "d20-aerial", "--format", "ts", "--out", out]);
  await packed(join(out, "d20-aerial"), app);
  await npmInstall([], app);
  // This fails on any type error, in the app or in the package's declarations.
  await npm(["run", "prestart"], app);
});

async function play(keys: string, ...flags: string[]) {
  const { status, stdout, stderr } = await node(["dist/main.js", ...flags], app, keys);
  expect([status, stderr]).toEqual([0, ""]);
  return stdout.trim();
}

test.each(["1", "2", "3"])(
  "with seed %s, a fight ends at the blow that fells one",
  async (seed) => {
    const story = await play("\n".repeat(500), "--seed", seed);
    const [, winner] = /(\w+) wins\.$/.exec(story);
    const wounds = Array.from(
      story.matchAll(/(\w+) goes from (\d+) to (-?\d+) hp/g),
      ([, name, , now]) => [name, Number(now) <= 0],
    );
    expect(wounds.filter(([, isFelled]) => isFelled)).toEqual([wounds.at(-1)]);
    expect(wounds.at(-1)[0]).not.toBe(winner);
    expect(await play("\n".repeat(500), "--seed", seed)).toBe(story);
  },
);

test("the menu has only what is open, and asks again after a wrong key", async () => {
  const story = await play("nine\n", "--seed", "1");
  expect(story).toMatch(/^ {2}1\. /m);
  expect(story).not.toMatch(/\d\. Recover/);
  expect(story).toMatch(/Type a number from 1 to \d+.*\nYou fly home\.$/);
});

test("undo goes back to the last choice", async () => {
  const positions = (await play("\nu\n", "--seed", "1")).match(/^pegasus \(.*/gm);
  expect(positions).toHaveLength(3);
  expect(positions[2]).toBe(positions[0]);
});

test("--dice shows each roll", async () => {
  expect(await play("\n", "--seed", "1", "--dice")).toMatch(/d20: \d+/);
});
