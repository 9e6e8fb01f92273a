import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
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

/** The pages of the manual in a checkout or an installed copy. */
export function manualPages(folder: string) {
  const pages = readdirSync(join(folder, "docs"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".md") && !path.includes("node_modules"))
    .map((path) => join("docs", path));
  return ["README.md", ...pages];
}

/** The links of the manual that lead to no file, or to a heading that the file lacks. */
export function brokenLinks(folder: string) {
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const anchorsOf = (path) =>
    Array.from(read(path).matchAll(/^#+ (.*)/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replaceAll(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  return manualPages(folder).flatMap((page) =>
    Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g))
      .filter(([, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page;
        return !existsSync(join(folder, path)) || (anchor && !anchorsOf(path).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
}
