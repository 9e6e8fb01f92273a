import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { kiteDuelText, root } from "../support/index.js";
import { host } from "./host.js";
import {
  built,
  button,
  expectAccessible,
  PHONE,
  region,
  scratch,
  visit,
  wordsIn,
} from "./support.js";
import { append, begin, chances, show, status } from "./workbench.js";

const SKIRMISH = readFileSync(join(root, "test", "fixtures", "kite-skirmish.yaml"), "utf8");

async function publish(text) {
  writeFileSync(join(scratch, "kite-duel.yaml"), kiteDuelText);
  writeFileSync(join(scratch, "game.yaml"), text);
  await built(["site", join(scratch, "game.yaml")]);
}

async function hosted(text) {
  await publish(text);
  const site = await host(scratch);
  onTestFinished(site.stop);
  return site;
}

test("a site can be installed, updates without losing a game, and works offline", async () => {
  const site = await hosted(SKIRMISH);
  const page = await visit(site.url, PHONE);
  await page.getByRole("link", { name: "Play Kite Skirmish" }).click();
  await page.getByRole("button", { name: /^Duel/ }).click();
  await page.getByRole("button", { name: "Play its tactic" }).press("Enter");
  const story = page.getByRole("status", { name: "What just happened" });
  const told = await story.innerText();
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null))
    .toBe(true);
  const tools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await publish(SKIRMISH.replace("title: Kite Skirmish", "title: Kite War"));
  await page.reload();
  await button(page, "Reload").waitFor();
  await expectAccessible(page);
  site.stop();
  await button(page, "Reload").click();
  await expect.poll(() => page.title()).toContain("Kite War");
  expect(await story.innerText()).toBe(told);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);

  await page.goto(site.url);
  const [pdf] = await Promise.all([
    page.waitForEvent("response", (response) => response.url().endsWith(".pdf")),
    page.getByRole("link", { name: "PDF of" }).first().click(),
  ]);
  expect([pdf.status(), pdf.headers()["content-type"]]).toEqual([200, "application/pdf"]);
});

test("a scene's odds are in the Odds and Changes views", async () => {
  const site = await hosted(`id: toss
title: Toss
constants: {need: 4}
scenes:
  match:
    figures: {player: {tracks: {score: {type: integer, default: 0, min: 0, max: 1}}}}
    actions:
      throw: {then: {score: "if d6 >= need then 1 else 0"}, ends_turn: true}
    ends:
      scored: {when: score == 1, winner: actor}
    tactics: {keen: {throw: {}}}
    setups:
      pair: {figures: {red: {is: player, tactic: keen}, blue: {is: player, tactic: keen}}}
`);
  const page = await begin(await visit(site.url), "Toss");
  await append(page, "change:\n  constants.need: 6\n");
  // The first to throw wins with the chance 1 / (2 - p): 2/3 at a half, and 6/11 at a sixth.
  await show(page, "Odds");
  await wordsIn(chances(page)).toBe("Red 54.5% was 66.7% Blue 45.5% was 33.3%");
  await expectAccessible(page);
  await show(page, "Changes");
  await wordsIn(region(page, "Preview")).toMatch(/66.67% (→|to) 54.55%/);
});

test("the Play view offers a preset's new figures to a game that is under way", async () => {
  const page = await begin(await visit((await hosted(SKIRMISH)).url), "Kite Skirmish");
  await show(page, "Play");
  await page.getByRole("button", { name: /^Duel/ }).click();
  await append(page, "change:\n  records.kite.presets.barge.speed: 50\n");
  await wordsIn(status(page)).toBe("No problems");
  await page.reload();
  await button(page, "Update").click();
  await page.getByRole("button", { name: "Figures" }).click();
  await wordsIn(region(page, "Preview")).not.toContain("which has changed");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toMatch(/speed\\+":50/);
});
