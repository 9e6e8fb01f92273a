import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Compilation } from "../index.js";
import { optionFault } from "../sheets/fault.js";
import { renderHtml, renderMarkdown, sheetModels } from "../sheets/index.js";
import { figuresOf } from "../sheets/lines.js";
import type { Templates } from "../sheets/render/templates.js";
import { SHEET_FORMATS, type SheetOptions } from "./sheet-options.js";

export type { SheetOptions } from "./sheet-options.js";

export interface SheetFile {
  /** With `/` between folders, as in `sheets/quick.pdf`. */
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** Every sheet in every format asked for. Nothing is written. Throws a `SheetError`. */
export async function buildSheets(
  compilation: Compilation,
  options: SheetOptions = {},
): Promise<SheetFile[]> {
  const { formats = SHEET_FORMATS } = options;
  if (formats.length === 0) return [];
  const templates = options.templates === undefined ? {} : readTemplates(options.templates);
  const sheets = sheetModels(compilation, options);
  const typeset = formats.includes("pdf")
    ? await (await import("./pdf/index.js")).typesetter(options, templates["sheet.typ"])
    : undefined;
  const files = new Map<string, SheetFile["content"]>();
  for (const sheet of sheets) {
    if (formats.includes("html")) files.set(`${sheet.name}.html`, renderHtml(sheet, templates));
    if (typeset) files.set(`${sheet.name}.pdf`, typeset(sheet));
    if (formats.includes("md")) {
      files.set(`${sheet.name}.md`, renderMarkdown(sheet, templates));
      for (const { file, svg } of figuresOf(sheet)) files.set(file, `${svg}\n`);
    }
  }
  return [...files].map(([name, content]) => ({ path: `sheets/${name}`, content }));
}

const TEMPLATE_NAMES = ["sheet.html.hbs", "sheet.css", "sheet.md.hbs", "sheet.typ"] as const;

function readTemplates(folder: string): Templates {
  const found = TEMPLATE_NAMES.filter((name) => existsSync(join(folder, name)));
  if (found.length === 0)
    optionFault("bad-template", { name: folder, problem: "it holds no template." });
  return Object.fromEntries(
    found.map((name) => [name, legacyHookDecode(readFileSync(join(folder, name)))]),
  );
}
