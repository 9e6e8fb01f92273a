#!/usr/bin/env node
// Starts the bundled main.ts from the bytecode that was saved with it, which spares every command
// the compiling of a megabyte of JavaScript. V8 passes over bytecode that another version saved.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

// Node 20 optimises code so eagerly that a command spends more on that than it gains.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=600000");

const filename = fileURLToPath(new URL("main.js", import.meta.url));
export const script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: readFileSync(new URL("main.bytecode", import.meta.url)),
});
script.runInThisContext()(createRequire(filename), import.meta.url);
