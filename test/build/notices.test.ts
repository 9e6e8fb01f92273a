import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playPage } from "../../compiler/build/pages/play.js";
import { workbenchSite } from "../../compiler/build/pages/site.js";
import { compileText, root } from "../support/index.js";

const read = (path) => readFileSync(join(root, path), "utf8");

/** Those of these packages whose line of copyright is not in the text. */
function uncredited(text: string, licences: string[]) {
  return licences.filter(
    (path) => !text.includes(/Copyright [^<"\r\n]*/.exec(read(`node_modules/${path}`))[0]),
  );
}

const PLAY = ["preact/LICENSE", "source-sans/LICENSE.md"];
const SITE = [...PLAY, "yaml/LICENSE", "handlebars/LICENSE", "@codemirror/view/LICENSE"];

test("dist/ has the licence of each library that it holds, and of no tool", () => {
  const notices = read("dist/THIRD-PARTY-NOTICES.txt");
  expect(uncredited(notices, [...SITE, "commander/LICENSE"])).toEqual([]);
  expect(notices).not.toMatch(/^(vitest|esbuild) /m);
});

test("the play page has the licences of its own libraries and its font", () => {
  const page = playPage(compileText("rules: {gust: {formula: d6}}"));
  expect(uncredited(page, PLAY)).toEqual([]);
  expect(page).toContain("SIL OPEN FONT LICENSE Version 1.1");
  expect(page).not.toContain("@codemirror");
});

test("the site has those of its editor and its compiler too", () => {
  expect(uncredited(workbenchSite("id: test\ntitle: Test\n"), SITE)).toEqual([]);
});
