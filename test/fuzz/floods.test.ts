import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolders } from "../support/folders.js";
import { cliPath, node } from "../support/index.js";
import { argumentsFor, floods } from "./floods.js";

const scratch = scratchFolders();

test.each(floods)("a flood of $name is refused under a 512 MB heap", async ({ limit, make }) => {
  const flood = make();
  const folder = scratch({ "flood.yaml": flood.yaml });
  const { status, stderr } = await node(
    argumentsFor(flood, cliPath, join(folder, "flood.yaml")),
    folder,
  );
  expect(status).toBe(1);
  expect(stderr.match(/^error [\w-]+/gm)).toEqual(["error over-limit"]);
  expect(stderr.split("\n")[0]).toContain(limit);
});
