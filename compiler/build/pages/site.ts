import { bundledRulesets } from "../../source/files.js";
import type { System } from "../../web/workbench/data.js";
import { diskFiles } from "../disk.js";
import { capture, portable, workbenchPage } from "./workbench.js";

/** The static workbench, with every bundled ruleset inside it and no path of this machine. */
export function workbenchSite(starter: string): Promise<string> {
  const disk = diskFiles();
  const moved = (files: Readonly<Record<string, string>>): [string, string][] =>
    Object.entries(files).map(([path, content]) => [
      `rulesets${path.slice(portable(disk.bundledFolder).length)}`,
      content,
    ]);
  const captured = Array.from(bundledRulesets(disk).values(), (path) => capture(path, disk));
  const systems = captured.map(({ project, compilation: { program } }): System => {
    if (program === undefined) throw new Error(`The bundled ruleset ${project.target} has errors.`);
    const { id, title, text = [], rules } = program.ruleset;
    return { id, title, text: program.prose(text), rules: rules.size };
  });
  const project = {
    target: "draft.yaml",
    texts: Object.fromEntries(captured.flatMap((each) => moved(each.project.texts))),
    images: Object.fromEntries(captured.flatMap((each) => moved(each.project.images))),
    bundledFolder: "rulesets",
    packageFolders: [],
  };
  return workbenchPage({ kind: "site", systems, project, starter });
}
