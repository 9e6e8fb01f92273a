import { readdirSync, renameSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scratchFolders } from "../support/folders.js";
import { kiteDuelText, skywright } from "../support/index.js";
import { startDev } from "./dev.js";

const PRIVATE = "Not part of the ruleset";
const folder = scratchFolders()({
  "kites/ruleset.yaml": kiteDuelText,
  "diary.yaml": `id: diary\ntitle: ${PRIVATE}\nrules: {one: {formula: 1}}\n`,
});
const file = join(folder, "kites", "ruleset.yaml");
let dev;

beforeAll(async () => {
  dev = await startDev(join(folder, "kites"));
});
afterAll(() => dev.stop());

/** Unlike `fetch`, this sends the path and the headers as they are written. */
function ask(path, { headers = {}, body } = {}) {
  const { port } = new URL(dev.url);
  return new Promise((resolve, reject) => {
    const method = body === undefined ? "GET" : "POST";
    request({ host: "127.0.0.1", port, path, method, headers }, async (response) =>
      resolve({ status: response.statusCode, body: await text(response) }),
    )
      .on("error", reject)
      .end(body);
  });
}

const pdfOf = (asked) =>
  ask("/pdf", { body: JSON.stringify({ edits: {}, sheet: "player", paper: "a4", ...asked }) });

test("the page holds the ruleset, and nothing from beside it", async () => {
  const { status, body } = await ask("/");
  expect(status).toBe(200);
  expect(body).toContain("stall_dc: 12");
  expect(body).not.toContain(PRIVATE);
});

test.each(["/ruleset.yaml", "/../diary.yaml", "/%2e%2e/diary.yaml"])(
  "%s is not served",
  async (path) => {
    expect(await ask(path)).toEqual({ status: 404, body: "There is nothing here." });
  },
);

test.each([{ host: "kites.example" }, { origin: "http://kites.example" }])(
  "a request with %o is refused",
  async (headers) => {
    expect((await ask("/", { headers })).status).toBe(403);
  },
);

test("it gives a PDF, and writes nothing", async () => {
  expect((await pdfOf({})).body).toMatch(/^%PDF-/);
  expect(readdirSync(join(folder, "kites"))).toEqual(["ruleset.yaml"]);
});

test("an edit made in the page cannot extend a file that the ruleset does not", async () => {
  const edits = { [file.replaceAll("\\", "/")]: "id: a\ntitle: A\nextends: ../diary.yaml\n" };
  const { status, body } = await pdfOf({ edits, sheet: "rules" });
  expect(status).toBe(422);
  expect(body).toContain("diary.yaml");
});

test("a request for a PDF that makes no sense is answered, and the server goes on", async () => {
  expect((await ask("/pdf", { body: "{" })).status).toBe(400);
  expect((await pdfOf({ paper: "a0" })).status).toBe(400);
  expect((await pdfOf({ sheet: "absent" })).status).toBe(404);
  expect((await ask("/")).status).toBe(200);
});

test("a port that is taken is named", async () => {
  const { port } = new URL(dev.url);
  const { status, stderr } = await skywright(["dev", file, "--port", port]);
  expect(status).toBe(2);
  expect(stderr).toContain(`Port ${port} will not do: it is in use.`);
});

test("it follows an editor that saves by rename", async () => {
  writeFileSync(`${file}.new`, kiteDuelText.replace("stall_dc: 12", "stall_dc: 17"));
  renameSync(`${file}.new`, file);
  await expect
    .poll(async () => (await ask("/")).body.includes("stall_dc: 17"), { timeout: 20_000 })
    .toBe(true);
});
