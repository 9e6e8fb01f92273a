import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const RULE = `\n\n${"-".repeat(79)}\n\n`;

/** For each file that has been bundled, the folders of the packages that went into it. */
const packagesByOutput = new Map();

/** Runs esbuild, notes which packages each file that it writes holds, and gives their paths. */
export async function bundle(options) {
  const { metafile } = await build({ ...options, metafile: true });
  for (const [output, { inputs }] of Object.entries(metafile.outputs)) {
    const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
    // A font that a style sheet embeds is listed only among that style sheet's imports.
    const embedded = used
      .flatMap((path) => metafile.inputs[path]?.imports ?? [])
      .filter(({ kind }) => kind === "url-token")
      .map(({ path }) => path);
    packagesByOutput.set(output, [...used, ...embedded].flatMap(packagesIn));
  }
  return Object.keys(metafile.outputs);
}

/** An input is a file of a package, an earlier bundle, or our own. */
function packagesIn(input) {
  return /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? packagesByOutput.get(input) ?? [];
}

/** Every file that has been bundled, but for those in one folder. */
export function bundledOutside(folder) {
  return [...packagesByOutput.keys()].filter((output) => !output.startsWith(folder));
}

/** The licences of the packages in these files, bundled or copied. Each text is given once. */
export function notices(outputs) {
  const folders = new Set(outputs.flatMap(packagesIn));
  const namesByTerms = new Map();
  for (const folder of [...folders].toSorted((a, b) => (a < b ? -1 : 1))) {
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const terms = termsOf(folder, manifest);
    const name = `${manifest.name} ${manifest.version} (${manifest.license})`;
    namesByTerms.set(terms, [...(namesByTerms.get(terms) ?? []), name]);
  }
  return Array.from(namesByTerms, ([terms, names]) => `${names.join("\n")}\n\n${terms}`).join(RULE);
}

function termsOf(folder, { name, license, author }) {
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .toSorted()
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  // A browser drops a carriage return from a script, whose hash would then not match.
  if (texts.length > 0) return texts.join("\n\n").replaceAll(/\r\n?/g, "\n");
  if (!license) throw new Error(`${name} is bundled, but names no licence.`);
  return `By ${author?.name ?? author ?? `the authors of ${name}`}. Its package has no licence file.`;
}

/** Ends a script or a style sheet with its notices, which then go wherever it is embedded. */
export function appendNotices(output) {
  const own = `Skywright\n\n${readFileSync("LICENSE", "utf8").trim()}`;
  const text = [own, notices([output])].filter(Boolean).join(RULE);
  appendFileSync(output, `/*! Licences\n\n${text.replaceAll("*/", "* /")}\n*/\n`);
}
