import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GENERATOR } from "../build/pages/web-page.js";
import { workbenchSite } from "../build/pages/site.js";
import { WrongCall } from "./failure.js";
import starter from "./init/starter.yaml?raw";
import { inert, print } from "./terminal.js";

/** Writes the static workbench. It replaces only a page that it wrote itself. */
export async function site({ out }: { readonly out: string }): Promise<void> {
  const path = join(out, "index.html");
  const page = await workbenchSite(`id: my-game\ntitle: My game\n\n${starter}`);
  try {
    if (existsSync(path) && !readFileSync(path, "utf8").includes(GENERATOR))
      throw new Error("it is there already, and Skywright did not write it");
    mkdirSync(out, { recursive: true });
    writeFileSync(path, page);
  } catch (error) {
    throw new WrongCall(
      `${path} was not written: ${(error as Error).message}. Name another folder with --out.`,
    );
  }
  print(`Wrote ${inert(path)}. Open it in a browser, or put it on any web host.`);
}
