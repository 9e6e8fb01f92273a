import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { kiteDuelText } from "../support/index.js";
import { host } from "./host.js";
import { built, region, scratch, wordsIn } from "./support.js";

export const editor = (page) => page.getByRole("textbox", { name: "YAML of" });
export const sheet = (page) => page.frameLocator("iframe").locator("body");
export const status = (page) => region(page, "YAML").getByRole("status").last();
export const chances = (page) => page.getByRole("table", { name: "Chances" });
export const show = (page, name) =>
  page
    .getByRole("navigation", { name: /Views|Workbench/ })
    .getByRole("button", { name })
    .click();

/** The address of a site of Kite Duel, which lasts for the tests of one file. */
export async function hostedSite() {
  const { url, stop } = await host(scratch);
  beforeAll(async () => {
    writeFileSync(join(scratch, "kites.yaml"), kiteDuelText);
    await built(["site", join(scratch, "kites.yaml")]);
  });
  afterAll(stop);
  return url;
}

/** Starts a draft from the first screen. */
export async function begin(page, name) {
  await page.getByRole("button", { name }).last().click();
  await wordsIn(status(page)).toBe("No problems");
  return page;
}

export async function append(page, text) {
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

export async function rewrite(page, text) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}
