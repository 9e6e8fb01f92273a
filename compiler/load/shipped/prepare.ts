import { Reporter } from "../../source/diagnostic.js";
import { memoryFiles } from "../../source/files.js";
import { readFile } from "../file.js";
import { startReading } from "../reading.js";
import { digestOf } from "./digest.js";
import { pack } from "./packing.js";

/** Makes `#parsed-rulesets` from the contents of files. One with a mistake is left out. */
export function prepare(contents: readonly Uint8Array[]): Record<string, string> {
  const entries = contents.flatMap((bytes) => {
    const reading = startReading(memoryFiles({ file: bytes }), new Reporter());
    readFile("file", reading);
    const { sound } = reading.cache.at("file");
    if (sound === undefined) return [];
    const { tree, cost } = sound;
    return [[digestOf(tree.span.file), JSON.stringify(pack(tree, cost))] as const];
  });
  return Object.fromEntries(entries);
}
