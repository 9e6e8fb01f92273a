import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join, resolve, sep } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import type { Files } from "../source/files.js";
import { readShipped } from "./shipped.js";

/** The folder in which Skywright itself is installed. */
export const packageRoot = dirname(
  createRequire(import.meta.url).resolve("skywright/package.json"),
);

/** The path of each file that `readInput` has read, so that no command writes over one. */
export const filesRead = new Set<string>();

/**
 * Reads a ruleset, a template or another input of a command.
 * @internal The published declarations must not need the types of Node.
 */
export function readInput(path: string): Buffer {
  const bytes = readFileSync(path);
  filesRead.add(resolve(path));
  return bytes;
}

/** The files on disk. Relative paths start from the working folder. */
export function diskFiles(): Files {
  return {
    bundledFolder: join(packageRoot, "rulesets"),
    stat(path) {
      if (!existsSync(path)) return undefined;
      const stats = statSync(path);
      // Reading a device or a pipe might never end.
      if (!stats.isFile() && !stats.isDirectory()) return undefined;
      const realPath = realpathSync.native(path).replaceAll(sep, "/");
      return { kind: stats.isFile() ? "file" : "folder", size: stats.size, realPath };
    },
    bytes: readInput,
    shipped: (name) => readShipped(packageRoot, name),
    list: (folder) => readdirSync(folder),
    join: (folder, path) => (isAbsolute(path) ? path : join(folder, path)),
    packageFolders: (folder) => createRequire(resolve(folder, "x")).resolve.paths("x") ?? [],
  };
}

/**
 * A file that bundling has compressed, by its name before that.
 * @internal
 */
export function readPacked(path: string): Buffer<ArrayBuffer> {
  return brotliDecompressSync(readFileSync(`${path}.br`));
}

/** A font or other file that bundling has copied from a library. */
export function libraryFile(...path: readonly string[]): string {
  return join(packageRoot, "dist", "lib", ...path);
}
