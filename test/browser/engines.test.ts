import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scratchFolders } from "../support/folders.js";
import { root, skywright } from "../support/index.js";
import { host } from "./host.js";
import { drive, ENGINES } from "./webdriver.js";

const folder = scratchFolders()();
const ENTER = "\uE007";

beforeAll(async () => {
  const ruleset = join(root, "test", "fixtures", "kite-skirmish.yaml");
  const { status, stderr } = await skywright(["site", ruleset, "--out", folder]);
  if (status !== 0) throw new Error(stderr);
});

const button = (words) => `//button[contains(., "${words}")]`;

describe.each(Object.keys(ENGINES))("in %s", (name) => {
  let browser, site;
  beforeAll(async () => {
    site = await host(folder);
    browser = await drive(ENGINES[name]);
  });
  afterAll(async () => {
    site?.stop();
    await browser?.quit();
  });

  const wordsOf = (element) => () =>
    browser.evaluate(`${element}?.innerText.replace(/\\s+/g, " ") ?? ""`);
  const sheet = 'document.querySelector("iframe")?.contentDocument.body';

  async function changeStallDc(dc) {
    await browser.go(site.url);
    if (await browser.evaluate('document.querySelector(".bench") !== null'))
      await browser.click(button("Rulesets"));
    await browser.click(`(${button("Kite Skirmish")})[last()]`);
    await browser.click(button("Change something"));
    await expect.poll(wordsOf('document.querySelector("dialog")')).toMatch(/Stall/);
    await browser.type(`stall${ENTER}`);
    await expect
      .poll(() => browser.evaluate("document.activeElement.isContentEditable"))
      .toBe(true);
    await browser.type(String(dc));
    await expect.poll(wordsOf(sheet)).toContain(`Under ${dc} (was 12) you stall.`);
  }

  test("a house rule is edited, and the sheet shows it", async () => {
    await changeStallDc(15);
    await browser.reload();
    await expect.poll(wordsOf(sheet)).toContain("Under 15");
  });

  test("a fight is played to its end on the tracker", async () => {
    await browser.go(`${site.url}kite-skirmish/play.html`);
    await browser.click(button("Duel"));
    await expect.poll(wordsOf("document.body")).toContain("Round 1");
    // The page takes two quick clicks for a double tap, so the tactic is played by keyboard.
    const tactic = 'document.querySelector(".turn > .actions .primary")';
    while (await browser.evaluate(`${tactic}?.focus() ?? ${tactic} !== null`))
      await browser.type(ENTER);
    await expect.poll(wordsOf('document.querySelector(".ending")')).toMatch(/New game/);
  });

  test("with its host gone, the game reloads and the workbench works", async () => {
    await browser.go(`${site.url}kite-skirmish/play.html`);
    await expect
      .poll(() => browser.evaluate("navigator.serviceWorker.controller !== null"))
      .toBe(true);
    const before = await browser.evaluate("document.body.innerText");
    site.stop();
    await browser.reload();
    await expect.poll(() => browser.evaluate("document.body.innerText")).toBe(before);
    await changeStallDc(16);
  });
});
