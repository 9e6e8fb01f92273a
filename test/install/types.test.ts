import { expect, test } from "vitest";
import { errorsInPackages } from "../package/support.js";
import { scratchFolders } from "../support/folders.js";
import { bundledIds } from "../support/index.js";

const scratch = scratchFolders();

test("every bundled ruleset gives TypeScript that checks", async () => {
  const targets = Object.fromEntries(bundledIds.map((id) => [id, id]));
  expect(await errorsInPackages(scratch(), targets)).toBe("");
});
