import { hash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { extractText } from "unpdf";
import { beforeAll, describe, expect, test } from "vitest";
import {
  npm,
  npmInstall,
  outputOf,
  packagingFaults,
  packed,
  printed,
  typeErrors,
} from "../package/support.js";
import { scratchFolders, writeFiles } from "../support/folders.js";
import { kiteDuelText, root } from "../support/index.js";
import { blocksOf, brokenLinks, promisedBy } from "../support/manual.js";

const scratch = scratchFolders();
const sources = { tarball: "", repository: "" };

beforeAll(async () => {
  sources.tarball = await packed(root, scratch());
  sources.repository = `git+${pathToFileURL(await repositoryOfWorkingFiles()).href}`;
});

/** A clone would leave out whatever is not committed yet. */
async function repositoryOfWorkingFiles() {
  const folder = scratch();
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  for (const path of (await outputOf("git", listing, root)).split("\0"))
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(folder, path));
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  for (const args of [["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]])
    await outputOf("git", [...identity, ...args], folder);
  return folder;
}

test("publint and are-the-types-wrong pass on the tarball", async () => {
  expect(await packagingFaults(sources.tarball)).toEqual([]);
});

const APP = `
import { build, compileFile, compileString, diagnosticJson, engineOf, type BuildResult } from "skywright";
import { compile, describe, memoryFiles } from "skywright/core";
import { bundledFiles } from "skywright/rulesets";
import { scripted } from "skywright/runtime";
import { openEncounter } from "skywright/runtime/encounter";
import { explanationText } from "skywright/runtime/explain";
import { validateInputs } from "skywright/runtime/validate";
import schema from "skywright/schema" with { type: "json" };

const header = "id: gust\\ntitle: Gust\\n";
const program = compile("a.yaml", memoryFiles({ "a.yaml": header + "rules: {gust: {formula: d6 + 2}}" })).program!;
const built: BuildResult[] = await build(["kites.yaml"], { out: "from-api", formats: ["ts"] });

export default [
  compileFile("d20-aerial").ruleset?.id,
  compile("pf-flight", memoryFiles(bundledFiles)).ruleset?.id,
  compileString(header + "rules: {gust: {formula: wind}}").diagnostics.map(diagnosticJson)[0]?.code,
  openEncounter(engineOf(program)).apply("gust", {}, scripted([4])).result,
  explanationText(program.explain(program.ruleset.rules.get("gust")!, {}, scripted([4]))).includes("6"),
  validateInputs(describe(program), "gust", { mph: 1 }).ok,
  schema.$schema,
  built[0]?.output?.package,
];

// @ts-expect-error no such format
export const mistaken = () => build([], { formats: ["docx"] });
`;

describe.each(["tarball", "repository"] as const)("installed from a %s", (source) => {
  // As folders are named on a homebrewer's machine.
  const home = join(scratch(), "Zoë's games (2)");
  const skywright = (...args: string[]) => npm(["exec", "--no", "--", "skywright", ...args], home);
  const pdfText = async (path: string) =>
    (await extractText(new Uint8Array(readFileSync(join(home, path))), { mergePages: true })).text;

  beforeAll(async () => {
    writeFiles(home, { "package.json": '{"type": "module"}', "kites.yaml": kiteDuelText });
    await npmInstall([sources[source]], home);
  });

  test("it takes less than 90 MB", () => {
    const files = readdirSync(join(home, "node_modules"), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => statSync(join(parentPath, name)).size);
    expect(files.reduce((sum, size) => sum + size)).toBeLessThan(90e6);
  });

  test("it makes, checks and builds a house rule on a bundled ruleset", async () => {
    await skywright("init", "our-sky", "--extends", "d20-aerial");
    expect(JSON.parse(await skywright("check", "d20-aerial", "our-sky", "--json"))).toEqual({
      diagnostics: [],
    });
    const [{ files }] = JSON.parse(await skywright("build", "our-sky", "--json")).built;
    expect(files).toEqual(expect.arrayContaining(["index.js", "sheets/play.html"]));
    const pdf = files.find((file) => file.endsWith(".pdf"));
    expect(await pdfText(`generated/our-sky/${pdf}`)).toMatch(/manoeuvre/i);
  });

  test("it makes, checks and builds a ruleset of the user's own", async () => {
    await skywright("init", "my-game");
    await skywright("check", "my-game");
    const [{ files }] = JSON.parse(await skywright("build", "my-game", "--json")).built;
    const pdf = files.find((file) => file.endsWith(".pdf"));
    expect(await pdfText(`generated/my-game/${pdf}`)).toMatch(/My game/i);
  });

  test("a house rule extends a package that was built, packed and installed", async () => {
    await skywright("build", "kites.yaml", "--format", "ts", "--scope", "@table");
    const tarball = await packed(join(home, "generated/kite-duel"), scratch());
    await npmInstall([tarball], home);
    writeFiles(home, {
      "stormy.yaml":
        'id: stormy\ntitle: Stormy\nextends: "@table/kite-duel"\nchange: {constants.stall_dc: 14}',
    });
    const duel = ["close_in", "kite=swift", "foe=barge", "range=far", "--json"];
    const { odds } = JSON.parse(await skywright("odds", "stormy.yaml", ...duel));
    // The swift's bonus is 7, so it stalls under 14 on a 1 to 6.
    expect(odds.find(({ value }) => value === "stall").fraction).toBe("3/10");
  });

  test("it holds all that its manual links to, and its notices", () => {
    const installed = join(home, "node_modules/skywright");
    expect(brokenLinks(installed)).toEqual([]);
    expect(readdirSync(join(installed, "compiler/sheets/templates"))).toContain("sheet.typ");
    expect(readdirSync(join(installed, "dist"))).toContain("THIRD-PARTY-NOTICES.txt");
  });

  test("its API, runtime and schema type-check and run", async () => {
    const [example] = blocksOf("api.md", "ts");
    writeFiles(home, { "app.ts": APP, "manual.ts": example });
    const options = { noEmit: false, lib: ["es2022", "dom"] };
    expect(await typeErrors(home, ["app.ts", "manual.ts"], options)).toBe("");
    expect(await printed(home, 'import "./manual.js";')).toBe(promisedBy(example));
    const code = 'import values from "./app.js"; console.log(JSON.stringify(values));';
    expect(JSON.parse(await printed(home, code))).toEqual([
      "d20-aerial",
      "pf-flight",
      "unknown-name",
      6,
      true,
      false,
      "https://json-schema.org/draft/2020-12/schema",
      { name: "kite-duel", version: "1.0.0" },
    ]);
  });
});

/** The paths of more Node programs, separated as in PATH. `.ci/run` gives three. */
const otherNodes = (process.env.OTHER_NODES ?? "").split(delimiter).filter(Boolean);

describe("packed with this Node", () => {
  const home = scratch({ "package.json": "{}", "kites.yaml": kiteDuelText });
  const duel = ["kites.yaml", "close_in", "kite=swift", "foe=barge", "range=far"];

  /** All that a whole job prints and writes. The first command may save bytecode for the rest. */
  async function jobWith(node: string) {
    const skywright = (...args) =>
      outputOf(node, ["node_modules/skywright/dist/cli.js", ...args], home);
    rmSync(join(home, "generated"), { recursive: true, force: true });
    return {
      check: await skywright("check", "d20-aerial"),
      run: await skywright("run", ...duel, "--seed", "7"),
      odds: JSON.parse(await skywright("odds", ...duel, "--json")).odds,
      build: await skywright("build", "d20-aerial", "--json"),
      files: digestsOf(join(home, "generated/d20-aerial")),
    };
  }

  let expected;
  beforeAll(async () => {
    await npmInstall([sources.tarball], home);
    expected = await jobWith(process.execPath);
  });

  test("it does a whole job", () => {
    // The swift's bonus is 7, so it stalls under 12 on a 1 to 4.
    expect(expected.odds.find(({ value }) => value === "stall").fraction).toBe("1/5");
    expect(Object.keys(expected.files)).toContain(join("sheets", "quick.pdf"));
  });

  test.each(otherNodes)("%s prints and writes the same bytes", async (node) => {
    expect(await jobWith(node)).toEqual(expected);
  });
});

function digestsOf(folder: string) {
  const digests = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [path, hash("sha256", readFileSync(join(folder, path)))]);
  return Object.fromEntries(digests);
}
