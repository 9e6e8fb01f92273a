import type { Program } from "../../execute/program.js";
import { carriedFiles } from "../../load/carry.js";
import { sheetsOf } from "../../sheets/contents.js";
import { bundledRulesets, liesInside } from "../../source/files.js";
import type { System } from "../../web/workbench/data.js";
import { diskFiles } from "../disk.js";
import type { Compiled } from "../job.js";
import { buildSheets } from "../sheets.js";
import { makeInstallable, MANIFEST, manifestOf, type SiteFiles } from "./offline.js";
import { playPage } from "./play.js";
import { capture, portable, workbenchPage } from "./workbench.js";

export const HOME = "index.html";

const TOP = { root: "./" };
const INNER = { root: "../" };

/** Every file of a static site, by its path. Throws a `SheetError`. */
export async function siteFiles(
  rulesets: readonly Compiled[],
  starter: string,
): Promise<SiteFiles> {
  const files: SiteFiles = new Map([
    [HOME, workbenchSite(starter, rulesets)],
    [MANIFEST, manifestOf("Skywright", "./", TOP)],
  ]);
  for (const compilation of rulesets) {
    const { id, title } = compilation.program.ruleset;
    files.set(`${id}/play.html`, playPage(compilation, INNER));
    files.set(`${id}/${MANIFEST}`, manifestOf(title, "play.html", INNER));
    for (const { path, content } of await buildSheets(compilation, { formats: ["html", "pdf"] }))
      files.set(`${id}/${path}`, content);
  }
  await makeInstallable(files);
  return files;
}

/**
 * The site's first page, which holds no path of this machine. The bundled rulesets are always in it,
 * since a visitor's drafts may extend them.
 */
export function workbenchSite(starter: string, shown: readonly Compiled[] = []): string {
  const disk = diskFiles();
  const moved = (files: Readonly<Record<string, string>>): [string, string][] =>
    Object.entries(files).map(([path, content]) => [
      `rulesets${path.slice(portable(disk.bundledFolder).length)}`,
      content,
    ]);
  const bundled = Array.from(bundledRulesets(disk).values(), (path) => capture(path, disk));
  const systems = new Map(
    shown.map(({ program }) => [program.ruleset.id, systemOf(program, true)]),
  );
  for (const { project, compilation } of bundled) {
    const { program } = compilation;
    if (program === undefined) throw new Error(`The bundled ruleset ${project.target} has errors.`);
    const { id } = program.ruleset;
    if (!systems.has(id)) systems.set(id, systemOf(program, false));
  }
  // Each goes in a folder beside the draft, where `extends` finds it by its id.
  const carried = shown
    .filter(({ loaded: { ownFiles } }) =>
      [...ownFiles].some(({ path }) => !liesInside(disk, disk.bundledFolder, path)),
    )
    .flatMap(({ loaded, program }) =>
      Array.from(
        carriedFiles(loaded),
        ([path, text]) => [`${program.ruleset.id}/${path}`, text] as const,
      ),
    );
  const workbooks = carried.flatMap(([path, content]) =>
    typeof content === "string" ? [] : [[path, Buffer.from(content).toString("base64")]],
  );
  const project = {
    target: "draft.yaml",
    texts: Object.fromEntries([
      ...bundled.flatMap((each) => moved(each.project.texts)),
      ...carried.flatMap(([path, text]) => (typeof text === "string" ? [[path, text]] : [])),
    ]),
    images: Object.fromEntries([
      ...bundled.flatMap((each) => moved(each.project.images)),
      ...workbooks,
    ]),
    bundledFolder: "rulesets",
    packageFolders: [],
  };
  return workbenchPage({ kind: "site", systems: [...systems.values()], project, starter }, TOP);
}

function systemOf(program: Program, hasPages: boolean): System {
  const { ruleset } = program;
  const { id, title, text = [], rules } = ruleset;
  const sheets = sheetsOf(ruleset).map((sheet) => ({ name: sheet.name, title: sheet.title }));
  return { id, title, text: program.prose(text), rules: rules.size, ...(hasPages && { sheets }) };
}
