import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { packageRoot } from "../disk.js";
import { compiled, type File } from "./compile.js";

/** The runtime as every package holds it. Its declarations need the type checker, so bundling writes them. */
export function runtimeFiles(): File[] {
  return [
    ...runtimeIn(packageRoot).flatMap(([path, text]) => compiled(path.replace(/\.ts$/, ""), text)),
    ...runtimeIn(join(packageRoot, "dist", "types")),
  ];
}

function runtimeIn(parent: string): File[] {
  const folder = join(parent, "runtime");
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => [
      `runtime/${name.replaceAll(sep, "/")}`,
      readFileSync(join(folder, name), "utf8"),
    ]);
}
