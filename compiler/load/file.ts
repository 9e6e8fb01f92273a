import type { SourceFile } from "../source/span.js";
import { scalarAt, type Node } from "../source/tree.js";
import { changedSince } from "./groups.js";
import { nextStage, type Reading } from "./reading.js";
import { shippedTree } from "./shipped/index.js";
import { readText } from "./text.js";
import { validate } from "./schema/validate.js";
import { readYaml, salvageYaml } from "./yaml/index.js";

/** One YAML file of a ruleset, as far as it could be read. */
export interface FileRead {
  readonly file?: SourceFile;
  /** Null where the file holds nothing. */
  readonly tree?: Node | null;
  /** It was refused, and the tree is only the likeliest reading of it. */
  readonly isSalvaged?: boolean;
  /** It is in a later format, so nothing else in its ruleset can be trusted to mean the same. */
  readonly isTooNew?: boolean;
}

/** Reads a file and checks it against the schema, less whatever has been done before. */
export function readFile(path: string, reading: Reading): FileRead {
  const { budget, cache, damage } = reading;
  const file = readText(path, reading);
  if (file === undefined) return {};
  const cached = cache.at(path);
  if (cached.sound?.tree.span.file !== file) cached.sound = shippedTree(file) ?? cached.sound;
  const { sound } = cached;
  // A file that would pass a limit is read again, to find the place where it does.
  if (sound?.tree.span.file === file && budget.spendIfAffordable(sound.cost))
    return { file, tree: sound.tree };

  const [used, extent] = [{ ...budget.used }, damage.extent];
  const tree = readYaml(file, reading, cached.parser);
  if (tree === null) return { file, tree };
  if (tree === undefined) return { file, tree: salvaged(file, reading), isSalvaged: true };
  if (!hasKnownFormat(tree, reading)) return { file, isTooNew: true };

  validate(sound && tree.kind === "map" ? changedSince(tree, sound.tree) : tree, reading);
  if (tree.kind === "map" && damage.extent === extent)
    cached.sound = { tree, cost: budget.spentSince(used) };
  return { file, tree };
}

/** Nothing more is said of such a file, since it is not certain what it means. */
function salvaged(file: SourceFile, reading: Reading): Node | undefined {
  const stage = nextStage(reading);
  reading.damage.loseTrack();
  const tree = salvageYaml(file, stage, reading.cache.at(file.path).parser);
  if (tree) validate(tree, stage);
  return tree;
}

function hasKnownFormat(tree: Node, { flawed, reporter }: Reading): boolean {
  const format = scalarAt(tree, "format");
  if (format === undefined || flawed.has(format) || Number(format.text) === 1) return true;
  reporter.report("unknown-format", format.span, { format: format.text });
  return false;
}
