import { listed } from "../../runtime/words.js";
import { bundledRulesets, YAML_EXTENSION, type Files } from "../source/files.js";
import type { Hint } from "../source/hint.js";
import { closest, didYouMean } from "../source/suggest.js";

/** Where a ruleset is. */
export interface Location {
  /** The file that holds its header. */
  readonly header: string;
  readonly folder: string;
  /** Whether the other YAML files of the folder belong to it. */
  readonly wholeFolder: boolean;
}

export const HEADER_FILE = "ruleset.yaml";
/** The folder of a built package that holds its YAML. */
export const CARRIED_FOLDER = "ruleset";

const PACKAGE_NAME = /^(@[\w-][\w.-]*\/)?[\w-][\w.-]*$/;

/** The ruleset that `name` means in `folder`: a path, a bundled id or a package, in that order. */
export function locate(name: string, folder: string, files: Files): Location | undefined {
  const path = files.join(folder, name.replaceAll("\\", "/"));
  const bundled = bundledRulesets(files).get(name);
  const packages = PACKAGE_NAME.test(name) ? files.packageFolders(folder) : [];
  const candidates = [
    path,
    ...(bundled === undefined ? [] : [bundled]),
    files.join(path, CARRIED_FOLDER),
    ...packages.map((modules) => files.join(modules, `${name}/${CARRIED_FOLDER}`)),
  ];
  for (const candidate of candidates) {
    const location = rulesetAt(candidate, files);
    if (location) return location;
  }
  return undefined;
}

function rulesetAt(path: string, files: Files): Location | undefined {
  // Messages quote the lines of a file, so a link must not pass off some other file as YAML.
  const isYaml = (file: string): boolean => {
    const info = files.stat(file);
    return info?.kind === "file" && YAML_EXTENSION.test(info.realPath);
  };
  if (files.stat(path)?.kind === "folder") {
    const header = [HEADER_FILE, "ruleset.yml"].map((name) => files.join(path, name)).find(isYaml);
    return header === undefined ? undefined : { header, folder: path, wholeFolder: true };
  }
  if (!isYaml(path)) return undefined;
  const wholeFolder = /(^|[\\/])ruleset\.ya?ml$/.test(path);
  return { header: path, folder: files.join(path, ".."), wholeFolder };
}

/** What to try, where `locate` found nothing. */
export function notFoundHint(name: string, folder: string, files: Files): Hint {
  const path = files.join(folder, name);
  const kind = files.stat(path)?.kind;
  if (kind === "file") return "The name of a ruleset's file ends in `.yaml` or `.yml`.";
  if (kind === "folder") {
    return `That folder has no \`${HEADER_FILE}\`. Add one, or name one of the files in it.`;
  }
  if (name.includes(",")) return `To extend several, put them in brackets: \`[${name}]\`.`;
  const ids = [...bundledRulesets(files).keys()];
  const nearby = neighbours(name, path, files);
  const likely =
    nearby.find((other) => other.startsWith(`${name}.`)) ?? closest(name, [...ids, ...nearby]);
  if (likely !== undefined) return didYouMean(likely, name);
  const bundled = listed(
    ids.map((id) => `\`${id}\``),
    "or",
  );
  const choices = "Give the path of a YAML file or a folder, or the name of an installed package";
  return ids.length > 0 ? `${choices}, or a bundled ruleset: ${bundled}.` : `${choices}.`;
}

/** The rulesets beside a path that leads nowhere, spelt as `name` is. */
function neighbours(name: string, path: string, files: Files): string[] {
  const parent = files.join(path, "..");
  const prefix = name.slice(0, name.lastIndexOf("/") + 1);
  try {
    return files
      .list(parent)
      .filter((other) => rulesetAt(files.join(parent, other), files))
      .map((other) => prefix + other);
  } catch {
    return [];
  }
}
