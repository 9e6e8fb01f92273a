import coerce from "semver/functions/coerce.js";
import prerelease from "semver/functions/prerelease.js";
import valid from "semver/functions/valid.js";
import parseSpdx from "spdx-expression-parse";
import validateName from "validate-npm-package-name";
import type { Ruleset, Source } from "../../model/ruleset.js";

const ENTRY_POINTS = ["index", "explain", "odds", "meta", "encounter"];

/** The numbers that a version starts with. Those of `2nd printing` are part of a word. */
const LEADING_NUMBERS = /^v?\d{1,15}(?:(?:\.\d{1,15}){1,2}(?!\d)|(?!\w))/i;
/** npm allows a whole version 256 characters. */
const LONGEST_LABEL = 200;

export function isPackageName(name: string): boolean {
  return validateName(name).validForNewPackages;
}

/** A ruleset's version as npm must have it: `1.10` is 1.10.0, and `2nd printing` 0.0.0-2nd-printing. */
export function packageVersion(version = "0"): string {
  const [numbers = ""] = LEADING_NUMBERS.exec(version) ?? [];
  const release = coerce(numbers, { loose: true })?.version ?? "0.0.0";
  const label = prereleaseLabel(version.slice(numbers.length));
  return valid(version) ?? `${release}${label && `-${label}`}`;
}

function prereleaseLabel(text: string): string {
  return text
    .replace(/\+.*/s, "")
    .slice(0, LONGEST_LABEL)
    .split(".")
    .map((part) =>
      part
        .match(/[a-z\d]+/gi)
        ?.join("-")
        .replace(/^0+(?=\d+$)/, ""),
    )
    .filter(Boolean)
    .join(".");
}

/** The licence that every source names, if npm can read it as an SPDX expression. */
function spdxLicence(sources: readonly Source[]): string | undefined {
  const [license, ...others] = new Set(sources.map((source) => source.license?.trim()));
  if (license === undefined || others.length > 0 || license.includes("LicenseRef-"))
    return undefined;
  if (license === "UNLICENSED") return license;
  try {
    parseSpdx(license);
  } catch {
    return undefined;
  }
  // The parser takes operators in either case, and npm only in capitals.
  return license.replaceAll(/(?<=[ )])(and|or|with)(?=[ (])/gi, (word) => word.toUpperCase());
}

export function manifestText({ title, version, sources, scenes }: Ruleset, name: string): string {
  const published = packageVersion(version);
  const entryPoints = [...ENTRY_POINTS, ...(scenes.size > 0 ? ["scene", "scene-odds"] : [])];
  const entries = entryPoints.map((entry) => [
    entry === "index" ? "." : `./${entry}`,
    { types: `./${entry}.d.ts`, default: `./${entry}.js` },
  ]);
  const manifest = {
    name,
    version: published,
    description: `${title}: rules as typed functions, with explanations and exact odds.`,
    keywords: ["tabletop", "rules", "dice", "skywright-ruleset"],
    license: spdxLicence(sources) ?? "SEE LICENSE IN LICENSE",
    type: "module",
    sideEffects: false,
    types: "./index.d.ts",
    exports: { ...Object.fromEntries(entries), "./package.json": "./package.json" },
    files: [...entryPoints.map((entry) => `${entry}.*`), "lib", "runtime", "src", "ruleset"],
    engines: { node: ">=20.19" },
    // npm refuses to publish a prerelease that has no tag.
    ...(prerelease(published) && { publishConfig: { tag: "next" } }),
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}
