import { basename } from "node:path";
import schema from "../../schema/ruleset.schema.json" with { type: "json" };
import { HEADER_KEYS } from "../load/folder.js";
import { LIMITS } from "../load/limits.js";
import { locate } from "../load/locate.js";
import { attempt, decodeText } from "../load/text.js";
import { Reporter } from "../source/diagnostic.js";
import { bundledRulesets, YAML_EXTENSION, type Files } from "../source/files.js";
import { closest } from "../source/suggest.js";

const KEYS = Object.keys(schema.properties);

/** The header file of the ruleset that a file is, or is a part of. Undefined for other YAML. */
export function headerOf(path: string, files: Files): string | undefined {
  if (!YAML_EXTENSION.test(path)) return undefined;
  // The loader passes over an editor's hidden files.
  const isPart = !/^[.~]/.test(basename(path));
  const folder = isPart ? locate(".", files.join(path, ".."), files) : undefined;
  const header =
    folder && files.join(folder.header, "..") === files.join(path, "..") ? folder.header : path;
  return isRuleset(header, files) ? header : undefined;
}

/**
 * Goes by the keys at the margin, since a file that is being typed may not parse. Other tools'
 * files also have an `id`, a `title`, `rules` or `extends`, but not in these combinations.
 */
function isRuleset(path: string, files: Files): boolean {
  const size = files.stat(path)?.size ?? Infinity;
  const bytes =
    size <= LIMITS.fileSize.most &&
    attempt(path, { reporter: new Reporter() }, () => files.bytes(path));
  if (!bytes) return false;
  const text = decodeText(bytes);
  if (/^#.*\$schema=.*skywright/m.test(text)) return true;
  const [, base] = /^extends:[\s["'-]*([\w-]+)/m.exec(text) ?? [];
  if (base !== undefined && bundledRulesets(files).has(base)) return true;
  const typed = Array.from(text.matchAll(/^["']?([\w$-]+)["']?:/gm), ([, key = ""]) => key);
  const known = typed.flatMap((key) => closest(key, KEYS) ?? []);
  const strange = typed.length - known.length;
  const named = ["id", "title"].filter((key) => known.includes(key)).length;
  const hasBody = known.some((key) => key === "extends" || !HEADER_KEYS.has(key));
  return strange === 0
    ? named + Number(hasBody) >= 2
    : named === 2 && hasBody && strange <= known.length;
}
