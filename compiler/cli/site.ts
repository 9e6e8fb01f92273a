import { join } from "node:path";
import { listed } from "../../runtime/words.js";
import { diskFiles } from "../build/disk.js";
import { InTheWay, updateFolder } from "../build/output/index.js";
import { updateFile, WriteError } from "../build/output/write.js";
import { HOME, siteFiles } from "../build/pages/site.js";
import { GENERATOR } from "../build/pages/web-page.js";
import { SheetError } from "../sheets/fault.js";
import { bundledRulesets } from "../source/files.js";
import { Failure, WrongCall } from "./failure.js";
import starter from "./init/starter.yaml?raw";
import { open } from "./open.js";
import { inert, print } from "./terminal.js";

const NOT_OURS =
  "is there already, and Skywright did not write it. Name another folder with --out.";

/** Writes a static site. It replaces and deletes only files that it wrote itself. */
export async function site(
  named: readonly string[],
  { out }: { readonly out: string },
): Promise<void> {
  if (out === "") throw new WrongCall("--out cannot be empty.");
  const targets = named.length > 0 ? new Set(named) : bundledRulesets(diskFiles()).values();
  const rulesets = Array.from(targets, (target) => open(target));
  const ids = rulesets.map(({ ruleset }) => ruleset.id);
  const twice = ids.find((id, at) => ids.indexOf(id) !== at);
  if (twice !== undefined)
    throw new WrongCall(`Two of these rulesets have the id \`${twice}\`. Give each its own.`);

  const files = await siteFiles(rulesets, `id: my-game\ntitle: My game\n\n${starter}`).catch(
    (error: unknown) => {
      if (!(error instanceof SheetError)) throw error;
      throw new Failure({ diagnostics: [error.diagnostic], omitted: 0 });
    },
  );
  // The first page is known by its own mark and not by the ledger, since 0.1.0 kept none for it.
  const [home, page] = [join(out, HOME), files.get(HOME)];
  files.delete(HOME);
  await updateFile(home, async (before) => {
    if (before && !before.includes(GENERATOR)) throw new WriteError(home, `it ${NOT_OURS}`);
    await updateFolder(out, [{ format: "site", stamp: "site", files }]).catch((error: unknown) => {
      throw error instanceof InTheWay
        ? new WriteError(out, `${error.paths[0]} ${NOT_OURS}`)
        : error;
    });
    return page;
  });
  print(inert(`Wrote ${home}, with the tracker and sheets of ${listed(ids)}.`));
  print(
    "Put the folder on any web host. Over HTTPS it installs to a home screen, and works offline.",
  );
}
