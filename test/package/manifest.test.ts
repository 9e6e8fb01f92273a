import { expect, test } from "vitest";
import { isPackageName, manifestText } from "../../compiler/build/package/manifest.js";
import { compileText, programOf } from "../support/index.js";

const manifestOf = (yaml) => JSON.parse(manifestText(programOf(compileText(yaml)).ruleset, "test"));

test.each([
  ["CC-BY-4.0", "CC-BY-4.0"],
  ["MIT OR Apache-2.0", "MIT OR Apache-2.0"],
  ["MIT or GPL-3.0-or-later", "MIT OR GPL-3.0-or-later"],
  ["UNLICENSED", "UNLICENSED"],
  ["Proprietary", "SEE LICENSE IN LICENSE"],
  ["OGL", "SEE LICENSE IN LICENSE"],
  ["CC-BY", "SEE LICENSE IN LICENSE"],
  ["LicenseRef-Mine", "SEE LICENSE IN LICENSE"],
])("the licence %s is given to npm as %s", (license, expected) => {
  expect(manifestOf(`source: {title: Kites, license: ${license}}`).license).toBe(expected);
});

test("a prerelease, and nothing else, has the tag that npm needs to publish it", () => {
  expect(manifestOf("version: 1.2b")).toMatchObject({
    version: "1.2.0-b",
    publishConfig: { tag: "next" },
  });
  expect(manifestOf("version: 1.2")).not.toHaveProperty("publishConfig");
});

test("a package cannot have a name that Node's own module would hide", () => {
  const names = ["events", "path", "Kites", "a b", "@table/events", "kites"];
  expect(names.filter(isPackageName)).toEqual(["@table/events", "kites"]);
});
