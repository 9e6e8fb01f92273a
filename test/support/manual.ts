import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./index.js";

/** The blocks of code in one language on a page of docs/. */
export function blocksOf(page: string, language: string) {
  const text = readFileSync(join(root, "docs", page), "utf8");
  const blocks = text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)\n\`\`\`$`, "gms"));
  return Array.from(blocks, ([, code]) => code);
}

/** What the comments in an example say that it prints. */
export function promisedBy(code: string) {
  return Array.from(code.matchAll(/^console\.log.*; \/\/ (.*)$/gm), ([, line]) => line).join("\n");
}

/** Output as the page shows it, where a line of `…` is any number of lines. */
export function patternOf(lines: string[]) {
  const parts = lines.map((line) =>
    line === "…" ? "(.*\n)*" : `${line.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&")}\n`,
  );
  return new RegExp(`^${parts.join("")}\\s*$`);
}
