import type { Ruleset } from "../../model/ruleset.js";

const ENTRY_POINTS = ["index", "explain", "odds", "meta", "encounter"];

export function isPackageName(name: string): boolean {
  return name.length <= 214 && /^(@[a-z0-9][a-z0-9._-]*\/)?[a-z0-9][a-z0-9._-]*$/.test(name);
}

/** A ruleset's version as npm must have it: `1.10` is 1.10.0, and `2nd printing` 0.0.0-2nd-printing. */
export function packageVersion(version = "0"): string {
  const [, numbers = "0", rest = ""] =
    /^(\d{1,15}(?:(?:\.\d{1,15}){1,2}(?!\d)|(?!\w)))?(.*)$/is.exec(
      /^v\d/i.test(version) ? version.slice(1) : version,
    )!;
  const [major, minor = 0, patch = 0] = numbers.split(".").map(Number);
  const label = rest
    .split("+", 1)[0]!
    .split(".")
    .map((part) =>
      part
        .match(/[a-z\d]+/gi)
        ?.join("-")
        .replace(/^0+(?=\d+$)/, ""),
    )
    .filter(Boolean)
    .join(".");
  return `${major}.${minor}.${patch}${label && `-${label}`}`;
}

export function manifestText({ title, version, sources }: Ruleset, name: string): string {
  const [license, ...others] = new Set(sources.map((source) => source.license));
  // npm takes only an SPDX identifier, which is one word.
  const identified = license !== undefined && others.length === 0 && /^[\w.+-]+$/.test(license);
  const entries = ENTRY_POINTS.map((entry) => [
    entry === "index" ? "." : `./${entry}`,
    { types: `./${entry}.d.ts`, default: `./${entry}.js` },
  ]);
  const manifest = {
    name,
    version: packageVersion(version),
    description: `${title}: rules as typed functions, with explanations and exact odds.`,
    keywords: ["tabletop", "rules", "dice", "skywright-ruleset"],
    license: identified ? license : "SEE LICENSE IN LICENSE",
    type: "module",
    sideEffects: false,
    types: "./index.d.ts",
    exports: { ...Object.fromEntries(entries), "./package.json": "./package.json" },
    files: [...ENTRY_POINTS.map((entry) => `${entry}.*`), "lib", "runtime", "src", "ruleset"],
    engines: { node: ">=20.19" },
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}
