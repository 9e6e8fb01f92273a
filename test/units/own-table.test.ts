import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolders, writeFiles } from "../support/folders.js";
import { skywright } from "../support/index.js";

const scratch = scratchFolders();

test("one command builds a German, metric quick reference for a house rule with a bestiary", async () => {
  const folder = scratch();
  writeFiles(folder, {
    "club/ruleset.yaml": `id: club
title: Club
extends: d20-aerial
change:
  constants.stall_dc: 22
records:
  flyer:
    presets_from:
      monsters: {file: flyers.csv}
`,
    "club/flyers.csv": "name;size;speed;manoeuvrability\nNebelkrähe;Tiny;55 ft.;good\n",
  });
  const options = "--language de --units metric --format md --for Nebelkrähe --out out";
  const built = await skywright(["build", "club", ...options.split(" ")], folder);
  expect(built).toMatchObject({ status: 0 });
  const [quick, cards] = ["quick", "cards"].map((name) =>
    readFileSync(join(folder, `out/club/sheets/${name}.md`), "utf8"),
  );
  expect(quick).toMatch(/\d,5\sm\b/);
  expect(cards).toMatch(/16,5\sm\b/);
  expect(quick + cards).not.toMatch(/(?<!\p{L})(ft|lb|Fuß|Pfund)(?!\p{L})|\d\.\d+\sm\b/u);
});
