import { join } from "node:path";
import { updateFile, WriteError } from "../build/output/write.js";
import { workbenchSite } from "../build/pages/site.js";
import { GENERATOR } from "../build/pages/web-page.js";
import starter from "./init/starter.yaml?raw";
import { inert, print } from "./terminal.js";

/** Writes the static workbench. It replaces only a page that it wrote itself. */
export async function site({ out }: { readonly out: string }): Promise<void> {
  const path = join(out, "index.html");
  const page = await workbenchSite(`id: my-game\ntitle: My game\n\n${starter}`);
  await updateFile(path, (before) => {
    if (before === undefined || before.includes(GENERATOR)) return page;
    throw new WriteError(
      path,
      "it is there already, and Skywright did not write it. Name another folder with --out.",
    );
  });
  print(`Wrote ${inert(path)}. Open it in a browser, or put it on any web host.`);
}
