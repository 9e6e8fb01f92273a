import type { Compilation } from "../../index.js";
import { playableOf } from "../../web/referee/ruleset-data.js";
import { webPage, type App } from "./web-page.js";

/** The play page of a ruleset that compiled: one HTML file that needs nothing else. */
export function playPage({ program }: Compilation, app?: App): string {
  if (program === undefined) throw new Error("A ruleset with errors has no play page.");
  const { data, script } = playableOf(program);
  return webPage({
    bundle: "play",
    app,
    locale: program.ruleset.translation?.locale,
    data,
    script: `"use strict";\nconst rulesScript = ${script};\n`,
  });
}
