import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

declare global {
  interface ImportMeta {
    /** A digest of the compiler's source, which bundling puts in place. */
    readonly edition?: string;
  }
}

/** Each edition of the compiler has its own folder, so none trusts what another worked out. */
export function shippedFolder(packageRoot: string): string {
  return join(packageRoot, "dist", "shipped", import.meta.edition ?? "none");
}

export function readShipped(packageRoot: string, name: string): string | undefined {
  const path = join(shippedFolder(packageRoot), `${name}.json`);
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}
