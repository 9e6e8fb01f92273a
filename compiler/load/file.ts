import parsedRulesets from "#parsed-rulesets";
import type { SourceFile } from "../source/span.js";
import { scalarAt, type Node } from "../source/tree.js";
import { changedSince } from "./groups.js";
import type { Reading } from "./reading.js";
import { digestOf } from "./shipped/digest.js";
import { unpack } from "./shipped/packing.js";
import { readText } from "./text.js";
import { validate } from "./validate.js";
import { readYaml, treeFrom } from "./yaml/index.js";

/** One YAML file of a ruleset, as far as it could be read. */
export interface FileRead {
  readonly file?: SourceFile;
  /** Null where the file holds nothing. */
  readonly tree?: Node | null;
  /** It is in a later format, so nothing else in its ruleset can be trusted to mean the same. */
  readonly isTooNew?: boolean;
}

/** Reads a file and checks it against the schema, less whatever has been done before. */
export function readFile(path: string, reading: Reading): FileRead {
  const { budget, cache, damage } = reading;
  const file = readText(path, reading);
  if (file === undefined) return {};
  const cached = cache.at(path);
  const { sound } = cached;
  // A file that would pass a limit is read again, to find the place where it does.
  if (sound?.tree.span.file === file && budget.spendIfAffordable(sound.cost))
    return { file, tree: sound.tree };

  const [used, extent] = [{ ...budget.used }, damage.extent];
  const packed = parsedRulesets[digestOf(file.text)];
  const tree = packed
    ? treeFrom(unpack(JSON.parse(packed), file.text), file, reading)
    : readYaml(file, reading, cached.parser);
  if (!tree) return { file, tree };
  if (!hasKnownFormat(tree, reading)) return { file, isTooNew: true };
  if (!packed) validate(sound && tree.kind === "map" ? changedSince(tree, sound.tree) : tree, reading);
  if (tree.kind === "map" && damage.extent === extent)
    cached.sound = { tree, cost: budget.spentSince(used) };
  return { file, tree };
}

function hasKnownFormat(tree: Node, { flawed, reporter }: Reading): boolean {
  const format = scalarAt(tree, "format");
  if (format === undefined || flawed.has(format) || Number(format.text) === 1) return true;
  reporter.report("unknown-format", format.span, { format: format.text });
  return false;
}
