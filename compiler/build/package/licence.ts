import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Ruleset, Source } from "../../model/ruleset.js";
import { packageRoot } from "../disk.js";

/** The terms of the rules and of each of their sources, then those of the runtime's copy. */
export function licenceText({ title, sources }: Ruleset): string {
  const full = new Set(sources.map(({ licenseText }) => licenseText?.trim()).filter(Boolean));
  const runtime = readFileSync(join(packageRoot, "LICENSE"), "utf8").trim();
  const parts = [
    [title, ...sources.map((source) => creditLines(source).join("\n"))].join("\n\n") +
      (sources.some(({ license }) => license) ? "" : "\n\nThese rules name no licence."),
    ...full,
    `The folders runtime/ and src/runtime/ are part of Skywright, under these terms.\n\n${runtime}`,
  ];
  return `${parts.join(`\n\n${"-".repeat(79)}\n\n`)}\n`;
}

export function creditLines({
  title,
  author,
  publisher,
  year,
  url,
  license,
  credit,
}: Source): string[] {
  const work = [title, author, publisher, year, url].filter(Boolean).join(", ");
  return [work && `Source: ${work}`, license && `Licence: ${license}`, credit].flatMap((line) =>
    line ? [line.trim()] : [],
  );
}
