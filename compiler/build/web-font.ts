import { readFileSync } from "node:fs";
import type { SheetModel } from "../sheets/model.js";
import { renderHtml } from "../sheets/render/html.js";
import type { Templates } from "../sheets/render/templates.js";
import { libraryFile } from "./disk.js";

const NOTICE =
  "/* Source Sans 3 is copyright Adobe, under the SIL Open Font License 1.1 (openfontlicense.org). */";

const FACES = [
  [400, "normal"],
  [400, "italic"],
  [700, "normal"],
  [700, "italic"],
] as const;

/** A sheet's HTML with the font that it is laid out for, so that it prints the same everywhere. */
export function htmlWithFont(sheet: SheetModel, templates: Templates = {}): string {
  return renderHtml(sheet, templates, fontRules(JSON.stringify(sheet)));
}

/** The `@font-face` rules for those parts of the font, such as Greek, that some text needs. */
function fontRules(text: string): string {
  const subsets: Record<string, string> = JSON.parse(
    readFileSync(libraryFile("fonts", "unicode.json"), "utf8"),
  );
  const rules = [NOTICE];
  let uncovered = text;
  // Latin is listed last, and shares a few characters with the others.
  for (const [subset, range] of Object.entries(subsets).toReversed()) {
    const characters = range.replaceAll(/(?:U\+)?([\dA-F]+),?/g, "\\u{$1}");
    const rest = uncovered.replaceAll(new RegExp(`[${characters}]+`, "gu"), "");
    if (rest === uncovered) continue;
    uncovered = rest;
    for (const [weight, style] of FACES) {
      const file = libraryFile("fonts", `source-sans-3-${subset}-${weight}-${style}.woff2`);
      const source = `url(data:font/woff2;base64,${readFileSync(file, "base64")})`;
      rules.push(
        `@font-face { font-family: "Source Sans 3"; font-weight: ${weight}; font-style: ${style}; unicode-range: ${range}; src: ${source}; }`,
      );
    }
  }
  return `${rules.join("\n")}\n`;
}
