import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { eagerYaml } from "./eager-yaml.js";

const OUTPUT = "dist/parsed-rulesets.js";

/** Parses the bundled rulesets ahead of time, so that no command and no house rule pays for that. */
export async function parseRulesets() {
  // The loader that does it must find nothing parsed yet.
  writeFileSync(OUTPUT, "export default {};\n");
  const { outputFiles } = await build({
    entryPoints: ["compiler/load/shipped/prepare.ts"],
    bundle: true,
    format: "esm",
    plugins: [eagerYaml],
    write: false,
  });
  const { prepare } = await import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
  );
  const contents = readdirSync("rulesets", { recursive: true })
    .filter((path) => /\.ya?ml$/.test(path))
    .toSorted((a, b) => (a < b ? -1 : 1))
    .map((path) => readFileSync(join("rulesets", path)));
  writeFileSync(OUTPUT, `export default ${JSON.stringify(prepare(contents), null, 2)};\n`);
}
