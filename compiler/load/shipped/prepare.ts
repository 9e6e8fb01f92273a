import { Reporter } from "../../source/diagnostic.js";
import { memoryFiles } from "../../source/files.js";
import { readFile } from "../file.js";
import { startReading } from "../reading.js";
import { ChunkParser } from "../yaml/chunk-parser.js";
import { withPlainSpaces } from "../yaml/spaces.js";
import { digestOf } from "./digest.js";
import { pack } from "./packing.js";

/** Makes `#parsed-rulesets` from the contents of files. One with a mistake is left to be read. */
export function prepare(contents: readonly Uint8Array[]): Record<string, string> {
  const entries = contents.flatMap((bytes) => {
    const reporter = new Reporter();
    const { file } = readFile("file", startReading(memoryFiles({ file: bytes }), reporter));
    const text = file && withPlainSpaces(file, reporter);
    if (file === undefined || text === undefined || reporter.diagnostics.length > 0) return [];
    const { root } = new ChunkParser().parse(text, file);
    return root ? [[digestOf(file.text), JSON.stringify(pack(root, file.text))] as const] : [];
  });
  return Object.fromEntries(entries);
}
