import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { kiteDuelText, skywright } from "../support/index.js";
import { startDev } from "../web/dev.js";
import {
  button,
  downloaded,
  expectAccessible,
  region,
  scratch,
  visit,
  wordsIn,
} from "./support.js";
import { append, rewrite, sheet } from "./workbench.js";

const withDc = (dc, text = kiteDuelText) => text.replace("stall_dc: 12", `stall_dc: ${dc}`);
const retitled = (text) => text.replace("title: Kite Duel", "title: Kite War");

async function developing(name, content) {
  const file = join(scratch, name);
  writeFileSync(file, content);
  const dev = await startDev(file);
  onTestFinished(dev.stop);
  const page = await visit(dev.url);
  await wordsIn(sheet(page)).toContain("Under 12 you stall.");
  return { file, dev, page };
}

test("edits in the page and on disk are merged, and saved as the file was", async () => {
  const asSaved = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const { file, page } = await developing("merged.yaml", asSaved(kiteDuelText));
  await rewrite(page, withDc(13));
  await page.reload();
  writeFileSync(file, asSaved(retitled(kiteDuelText)));
  await wordsIn(page.getByRole("heading", { level: 1 })).toContain("Kite War");
  await append(page, "# More\n");
  await wordsIn(sheet(page)).toContain("Under 13 you stall.");
  await page.keyboard.press("ControlOrMeta+s");
  await page.getByText("not saved").waitFor({ state: "detached" });
  expect(readFileSync(file)).toEqual(asSaved(`${retitled(withDc(13))}# More\n`));

  // What was saved and then taken out on disk stays out.
  writeFileSync(file, asSaved(kiteDuelText));
  await wordsIn(sheet(page)).toContain("Under 12 you stall.");
  await page.reload();
  await wordsIn(sheet(page)).toContain("Under 12 you stall.");
  expect(await button(page, "Save").isDisabled()).toBe(true);
});

test("a quick fix mends a typo, and a rename is saved with its translation", async () => {
  const german = join(scratch, "renamed.de.po");
  const po = 'msgctxt "constants.stall_dc.label"\nmsgid "Stall DC"\nmsgstr "Abriss-SG"\n';
  writeFileSync(german, po);
  const { file, page } = await developing("renamed.yaml", kiteDuelText);
  await rewrite(page, kiteDuelText.replace("{{ stall_dc }}", "{{ stal_dc }}"));
  await button(page, "Write stall_dc").waitFor();
  await expectAccessible(page);
  await button(page, "Write stall_dc").click();
  await page.locator(".cm-focused").waitFor();

  await page.keyboard.press("F2");
  await page.getByLabel("New name").fill("gust_damage");
  await page.keyboard.press("Enter");
  await wordsIn(page.getByRole("dialog")).toContain(
    "There is already a constant called gust_damage.",
  );
  await expectAccessible(page);
  await page.getByLabel("New name").fill("fall_dc");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await button(page, "Save").click();
  await page.getByText("not saved").first().waitFor({ state: "detached" });
  expect(readFileSync(file, "utf8")).toBe(kiteDuelText.replaceAll("stall_dc", "fall_dc"));
  expect(readFileSync(german, "utf8")).toBe(po.replace("stall", "fall").replace("Stall", "Fall"));
});

test("a clash is shown side by side, and waits through typing and a reload", async () => {
  const { file, page } = await developing("clash.yaml", kiteDuelText);
  await rewrite(page, withDc(13));
  writeFileSync(file, retitled(withDc(14)));
  const clash = region(page, "Clashes in clash.yaml");
  await clash.waitFor();
  await append(page, "# More\n");
  await page.reload();
  await wordsIn(clash).toMatch(/In this page stall_dc: 13.*On disk.*stall_dc: 14/);
  expect(await button(page, "Save").isDisabled()).toBe(true);
  await expectAccessible(page);
  await button(page, "Keep mine").click();
  await button(page, "Save").click();
  await expect.poll(() => readFileSync(file, "utf8")).toBe(`${retitled(withDc(13))}# More\n`);
});

test("an edit that 0.1.0 set aside is merged", async () => {
  const { file, page } = await developing("old.yaml", retitled(kiteDuelText));
  const path = file.split(/[\\/]/).filter(Boolean).join("/");
  const edits = JSON.stringify({ [path]: { text: withDc(13), over: kiteDuelText } });
  await page.evaluate((pair) => localStorage.setItem(...pair), [`skywright:edits:${path}`, edits]);
  await page.reload();
  await wordsIn(sheet(page)).toMatch(/Kite War.*Under 13 you stall./);
});

test("it gives the PDF, and a failure goes once the server is back", async () => {
  const { file, dev, page } = await developing("pdf.yaml", kiteDuelText);
  await dev.stop();
  await page.getByText("Server stopped").waitFor();
  await button(page, "PDF").click();
  await wordsIn(page.getByRole("alert")).toContain("The server has stopped.");

  onTestFinished((await startDev(file, new URL(dev.url).port)).stop);
  await page.getByRole("alert").waitFor({ state: "detached" });
  const { name, path } = await downloaded(page, "PDF");
  expect(name).toBe("kite-duel-player.pdf");
  expect(readFileSync(path, "latin1")).toMatch(/^%PDF-/);
  await append(page, "# More\n");
  await button(page, "Save").click();
  await expect.poll(() => readFileSync(file, "utf8")).toBe(`${kiteDuelText}# More\n`);
});

test("prose that is accepted in the page is accepted by `check`", async () => {
  const file = join(scratch, "prose.yaml");
  writeFileSync(file, kiteDuelText);
  await skywright(["accept", file]);
  const { page } = await developing("prose.yaml", kiteDuelText);
  await rewrite(page, kiteDuelText.replace("mine > theirs", "mine >= theirs"));
  await wordsIn(sheet(page)).not.toContain("Beat the other");
  await button(page, "Still true: rules.close_in.text").click();
  await wordsIn(sheet(page)).toContain("Beat the other");
  await button(page, "Save").click();
  await expect.poll(() => page.getByText("not saved").count()).toBe(0);
  const { stdout, stderr } = await skywright(["check", file]);
  expect(readFileSync(file, "utf8")).toContain("mine >= theirs");
  expect(stdout + stderr).not.toContain("stale-prose");
});
