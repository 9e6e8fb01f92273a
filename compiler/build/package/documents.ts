import type { Program } from "../../execute/program.js";
import { carriedFiles } from "../../load/carry.js";
import type { Loaded } from "../../load/loaded.js";
import { CARRIED_FOLDER } from "../../load/locate.js";
import { licenceText } from "./licence.js";
import { manifestText } from "./manifest.js";
import { readmeText } from "./readme.js";

/** The files of a package that are not code, by path. */
export function packageDocuments(
  program: Program,
  loaded: Loaded,
  name: string,
): [string, string | Uint8Array][] {
  return [
    ["package.json", manifestText(program.ruleset, name)],
    ["README.md", readmeText(program, name)],
    ["LICENSE", licenceText(program.ruleset)],
    ...Array.from(carriedFiles(loaded), ([path, content]): [string, string | Uint8Array] => [
      `${CARRIED_FOLDER}/${path}`,
      content,
    ]),
  ];
}
