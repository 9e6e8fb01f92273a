import { test } from "vitest";
import { visit, wordsIn } from "./support.js";
import { append, begin, hostedSite, sheet } from "./workbench.js";

const site = await hostedSite();

test("a draft borrows from another bundled ruleset", async () => {
  const page = await begin(await visit(site), "pony-flight");
  await append(page, "\nimport: {pf: {from: pf-flight, take: [wind_chances]}}\n");
  await wordsIn(sheet(page)).toContain("Random wind");
  await wordsIn(sheet(page)).toContain('taken from "Flying"');
});
