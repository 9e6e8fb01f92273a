import { scriptOf } from "../../execute/script.js";
import type { Compilation } from "../../index.js";
import { rulesetDataOf } from "../../web/referee/ruleset-data.js";
import { webPage } from "./web-page.js";

/** The play page of a ruleset that compiled: one HTML file that needs nothing else. */
export function playPage({ program }: Compilation): Promise<string> {
  if (program === undefined) throw new Error("A ruleset with errors has no play page.");
  return webPage({
    bundle: "play",
    data: rulesetDataOf(program),
    script: `"use strict";\nconst linkRules = ${scriptOf(program)};\n`,
  });
}
