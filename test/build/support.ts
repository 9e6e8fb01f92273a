import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** The text of every file under a folder but the ledgers, by path. */
export function contentsOf(folder: string): Record<string, string> {
  const paths = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: "utf8" })
    : [];
  return Object.fromEntries(
    paths
      .filter((path) => !path.startsWith(".skywright") && statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path), "latin1")]),
  );
}
