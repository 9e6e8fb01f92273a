import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/index.js";

const manifestIn = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

test.each(["oxfmt", "oxc-transform"])(
  "an install gets the native code that %s was bundled for",
  (name) => {
    const ours = Object.entries(manifestIn(".").optionalDependencies).filter(([key]) =>
      key.startsWith(`@${name}/`),
    );
    expect(ours.length).toBeGreaterThan(5);
    expect(manifestIn(`node_modules/${name}`).optionalDependencies).toMatchObject(
      Object.fromEntries(ours),
    );
  },
);
