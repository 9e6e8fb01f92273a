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
    const story = await play("\n".repeat(200), "--seed", seed);
    const [, loser, winner] = /(\w+) falls\. (\w+) wins\.$/.exec(story)!;
    const dealtBy = (name) =>
      Array.from(story.matchAll(new RegExp(`${name}.* hits for (\\d+)`, "g")), ([, n]) =>
        Number(n),
      );
    const sum = (blows) => blows.reduce((a, b) => a + b, 0);
    const hitPoints = { Pegasus: 34, Griffon: 30 };
    expect(sum(dealtBy(winner))).toBeGreaterThanOrEqual(hitPoints[loser]);
    expect(sum(dealtBy(winner).slice(0, -1))).toBeLessThan(hitPoints[loser]);
    expect(sum(dealtBy(loser))).toBeLessThan(hitPoints[winner]);
    expect(await play("\n".repeat(200), "--seed", seed)).toBe(story);
  },
);

test("the menu has the legal moves and their odds, and asks again after a wrong key", async () => {
  const story = await play("nine\n", "--seed", "1");
  // At +16 against +14 the pegasus loses only where the griffon's die is 3 or more higher: 153 in 400.
  expect(story).toContain("Close in two ranges (62%)");
  expect(story).not.toMatch(/Strike|Charge/);
  expect(story).toMatch(/Type a number from 1 to 4\.\nPegasus flies home\.$/);
});

test("--why shows each roll", async () => {
  expect(await play("\n", "--seed", "1", "--why")).toMatch(
    /d20 \(\d+\) \+ modifier \+17 .*d20 \(\d+\).* \+14/,
  );
});
