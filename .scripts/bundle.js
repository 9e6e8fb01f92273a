import { rmSync } from "node:fs";
import { build } from "esbuild";
import { compileSchema } from "./compile-schema.js";
import { nodeBundle } from "./node-bundle.js";

rmSync("dist/chunks", { recursive: true, force: true });
await compileSchema();
await build({ ...nodeBundle, entryPoints: { cli: "compiler/cli/main.ts" }, outdir: "dist" });
