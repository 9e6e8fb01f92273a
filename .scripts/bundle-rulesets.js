import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { sep } from "node:path";

const DECLARATION = `/** The text of each file of the bundled rulesets, by path, for \`memoryFiles\`. */
export declare const bundledFiles: Readonly<Record<string, string>>;
`;

/** Writes `skywright/rulesets`, which is for a browser, where there is no disk to read them from. */
export function bundleRulesets() {
  const files = readdirSync("rulesets", { recursive: true })
    .filter((path) => /\.(ya?ml|svg|lock)$/.test(path))
    .map((path) => `rulesets/${path.replaceAll(sep, "/")}`)
    .toSorted()
    .map((path) => [path, readFileSync(path, "utf8")]);
  const json = JSON.stringify(Object.fromEntries(files), null, 2);
  writeFileSync("dist/rulesets.js", `export const bundledFiles = ${json};\n`);
  writeFileSync("dist/rulesets.d.ts", DECLARATION);
}
