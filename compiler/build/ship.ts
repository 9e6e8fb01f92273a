import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { shipmentFor } from "../compile/ship.js";
import { bundledRulesets } from "../source/files.js";
import { diskFiles, packageRoot } from "./disk.js";
import { shippedPath } from "./shipped.js";

// Bundling runs this once. It proves each bundled ruleset, and stores what it found beside the compiler.

const files = diskFiles();
for (const id of bundledRulesets(files).keys()) {
  for (const [name, json] of shipmentFor(id, files)) {
    const path = shippedPath(packageRoot, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, gzipSync(json));
  }
}
