import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shipmentFor } from "../compile/ship.js";
import { bundledRulesets } from "../source/files.js";
import { diskFiles, packageRoot } from "./disk.js";
import { shippedFolder } from "./shipped.js";

// Bundling runs this once. It proves each bundled ruleset, and stores what it found beside the compiler.

const [files, folder] = [diskFiles(), shippedFolder(packageRoot)];
mkdirSync(folder, { recursive: true });
for (const id of bundledRulesets(files).keys())
  for (const [name, json] of shipmentFor(id, files))
    writeFileSync(join(folder, `${name}.json`), json);
