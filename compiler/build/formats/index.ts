import type { OutputFormat } from "./format.js";

/**
 * Every output format, by its name in `--format`. Each one's code is loaded only when it is asked
 * for, so the command line can list them and still start fast.
 */
export const FORMATS = {
  ts: {
    load: () => import("./package.js"),
    inBackground: true,
  },
  html: {
    load: () => import("./html.js"),
    templates: ["sheet.html.hbs", "sheet.css"],
    showsImages: true,
  },
  pdf: {
    load: () => import("./pdf.js"),
    templates: ["sheet.typ"],
    inBackground: true,
    showsImages: true,
  },
  md: {
    load: () => import("./markdown.js"),
    templates: ["sheet.md.hbs"],
  },
  play: {
    load: () => import("./play.js"),
  },
} as const satisfies Record<string, OutputFormat>;

export type Format = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS).filter((name): name is Format => name in FORMATS);

export function formatNamed(name: Format): OutputFormat {
  return FORMATS[name];
}
