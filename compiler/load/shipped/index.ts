import parsedRulesets from "#parsed-rulesets";
import type { SourceFile } from "../../source/span.js";
import type { SoundFile } from "../cache.js";
import { digestOf, lengthIn } from "./digest.js";
import { unpack, type Packed } from "./packing.js";

const LENGTHS = new Set(Object.keys(parsedRulesets).map(lengthIn));

/** The tree of `file`, if its text is that of a bundled ruleset's file. */
export function shippedTree(file: SourceFile): SoundFile | undefined {
  const json = LENGTHS.has(file.text.length) ? parsedRulesets[digestOf(file)] : undefined;
  if (json === undefined) return undefined;
  const packed: Packed = JSON.parse(json);
  const tree = unpack(packed, file);
  return tree.kind === "map" ? { tree, cost: packed.cost } : undefined;
}
