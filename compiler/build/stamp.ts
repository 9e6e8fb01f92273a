import { hash } from "node:crypto";
import manifest from "../../package.json" with { type: "json" };
import { carriedFiles } from "../load/carry.js";
import { FORMAT_NAMES, formatNamed, type Format } from "./formats/index.js";
import type { Job } from "./job.js";
import type { Entry } from "./output/ledger.js";

/** A hash of what a format is built from. With it, a later build can tell that it is out of date. */
export interface FormatStamp {
  readonly format: Format;
  readonly stamp: string;
}

/** The stamp of every format, whether or not it is being built. */
export function stampsOf(job: Job, images: readonly Uint8Array[]): FormatStamp[] {
  const rules = digest([manifest.version, ...carriedFiles(job.compilation.loaded)]);
  const withImages = digest([rules, ...images.map((each) => Buffer.from(each).toString("latin1"))]);
  return FORMAT_NAMES.map((format) => {
    const { showsImages, templates = [] } = formatNamed(format);
    const texts = templates.map((name) => job.templates[name]);
    const suffix = texts.some((text) => text !== undefined) ? `+${digest(texts)}` : "";
    return { format, stamp: (showsImages ? withImages : rules) + suffix };
  });
}

/** A file's templates count only if this build was given some to compare them with. */
export function isOutOfDate(file: Entry, current: FormatStamp): boolean {
  return file.format === current.format && !file.stamp.startsWith(current.stamp);
}

/** Line ends do not count, because Git may change them. */
function digest(parts: readonly unknown[]): string {
  return hash("sha256", JSON.stringify(parts).replaceAll("\\r\\n", "\\n")).slice(0, 16);
}
