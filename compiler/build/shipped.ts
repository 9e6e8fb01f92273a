import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

declare global {
  interface ImportMeta {
    /** A digest of the compiler's source, which bundling puts in place. */
    readonly edition?: string;
  }
}

/** Each edition of the compiler has its own folder, so none trusts what another worked out. */
export function shippedPath(packageRoot: string, name: string): string {
  return join(packageRoot, "dist", "shipped", import.meta.edition ?? "none", `${name}.json.gz`);
}

export function readShipped(packageRoot: string, name: string): string | undefined {
  const path = shippedPath(packageRoot, name);
  return existsSync(path)
    ? gunzipSync(readFileSync(path), { chunkSize: 2 ** 19 }).toString()
    : undefined;
}
