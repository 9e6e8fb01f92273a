import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolders } from "../support/folders.js";
import { cliPath, root, skywright } from "../support/index.js";

const folderOf = scratchFolders();

test("a house rule is typed key by key in Neovim, set up as the manual says", async () => {
  const [, setup] = /```lua\n([^]*?)```/.exec(readFileSync(join(root, "docs/editors.md"), "utf8"));
  const folder = folderOf({
    "init.lua": setup,
    "bin/skywright": `#!/bin/sh\nexec "${process.execPath}" "${cliPath}" "$@"\n`,
    "house/de.po": 'msgctxt "constants.gust_dc.label"\nmsgid "Gust DC"\nmsgstr "Böen-SG"\n',
  });
  chmodSync(join(folder, "bin/skywright"), 0o755);
  const PATH = join(folder, "bin") + delimiter + process.env.PATH;
  const output = execFileSync("nvim", ["--clean", "-l", join(root, "test/editors/session.lua")], {
    cwd: folder,
    env: { ...process.env, PATH, XDG_STATE_HOME: folder, XDG_CACHE_HOME: folder },
    encoding: "utf8",
  });

  expect(JSON.parse(output)).toEqual({
    completed: "  constants.stall_dc: 20",
    message:
      "There is no input, step, constant or value called `gust_cd`.\nDid you mean `gust_dc`?",
    fixed: "    formula: d20 >= gust_dc",
    // A d20 shows 16 or more on five faces of twenty.
    hover: expect.arrayContaining(["rule gust(): boolean", "no 75% · yes 25%"]),
    definition: expect.stringMatching(/^ {2}stall_dc:/),
  });
  const read = (name) => readFileSync(join(folder, "house", name), "utf8");
  expect(read("ruleset.yaml")).toContain(
    "stall_dc: 22\nconstants:\n  gale_dc: 16\nrules:\n  gust:\n    text: Beat {{ gale_dc }}.\n    formula: d20 >= gale_dc\n",
  );
  expect(read("de.po")).toBe(
    'msgctxt "constants.gale_dc.label"\nmsgid "Gale DC"\nmsgstr "Böen-SG"\n',
  );
  expect((await skywright(["check", "house"], folder)).status).toBe(0);
});
