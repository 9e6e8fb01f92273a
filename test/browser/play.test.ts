import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { kiteDuel } from "../support/index.js";
import {
  card,
  field,
  fillIn,
  goTo,
  latest,
  openRule,
  pageOf,
  playOut,
  press,
  standing,
  typeDice,
} from "./play-support.js";
import {
  built,
  button,
  downloaded,
  expectAccessible,
  openFile,
  PHONE,
  region,
  visit,
  wordsIn,
} from "./support.js";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

beforeAll(async () => {
  const rulesets = ["d20-aerial", "pf-flight", kiteDuel, fixture("kite-skirmish.yaml")];
  await built(["build", ...rulesets, "--format", "play"]);
});

const result = (page) => page.getByRole("status", { name: "Result" });

/** Red is a swift kite (+7), in melee with blue. Blue and green are barges (+2). */
async function skirmish(device) {
  const page = await visit(pageOf("kite-skirmish"), device);
  await press(page, "Two on one");
  await wordsIn(standing(page)).toContain("Round 1 red’s turn");
  return page;
}

test("a dogfight of three is played to its end on a phone", async () => {
  const page = await visit(pageOf("d20-aerial"), PHONE);
  await field(page, "My dice").check();
  await press(page, "Two on one");
  await wordsIn(page.getByRole("dialog")).toContain("mare: Initiative");
  await typeDice(page, 2, 20, 10);
  await wordsIn(standing(page)).toContain("Round 1 stallion’s turn");

  // +17 against +14, with ties to the higher, loses when 4 or more behind: 136 rolls in 400.
  const closeIn = page.getByRole("button", { name: /^Dogfight Close in one range/ });
  await wordsIn(closeIn).toContain("Blocked 34% Moved 66%");
  await page.getByText(/^Closed/).click();
  await wordsIn(page.getByRole("list", { name: "Closed" })).toContain(
    "Natural attack Keep pace or change position first.",
  );
  await expectAccessible(page);

  // The last die is typed wrong, and corrected.
  await closeIn.tap();
  const prompt = page.getByRole("dialog");
  await wordsIn(prompt.getByRole("status")).toBe("stallion: Dogfight · Check");
  await button(prompt, "12").press("Enter");
  await wordsIn(prompt.getByRole("status")).toBe("griffon: Dogfight · Check");
  await button(prompt, "20").press("Enter");
  await press(prompt, "Correct 20");
  await expectAccessible(page);
  await typeDice(page, 3);
  // A pegasus flies 120 ft, so its ranges end at 480, 240 and 120 ft.
  await wordsIn(latest(page)).toMatch(/rolled 12, 3 on d20 Moved .*240 ft → 120 ft/);

  await goTo(page, "Figures");
  expect(await page.getByRole("img").getAttribute("aria-label")).toMatch(
    /around stallion\. .*griffon: 120 ft, Front\. .*griffon: 500 ft/,
  );
  await wordsIn(page.getByRole("figure")).toContain("Move 120 ft, Charge 240 ft, Dogfight 480 ft");
  await expectAccessible(page);

  await goTo(page, "Turn");
  await field(page, "My dice").uncheck();
  await playOut(page);
  await wordsIn(region(page, "Turn")).toMatch(/It is over, and (pegasi|griffon) won/);
  await goTo(page, "Log");
  await wordsIn(region(page, "Log")).toMatch(/\w+: [\w ]+ at \w+ .*It is over/);
});

test("an airboat race is played to its end on a phone", async () => {
  const page = await visit(pageOf("pf-flight"), PHONE);
  await press(page, "Race");
  // The setup gives the dinghy an initiative of 12, and the sloop 10.
  await wordsIn(standing(page)).toContain("dinghy’s turn");
  await playOut(page);
  await wordsIn(region(page, "Turn")).toMatch(/It is over, and (sloop|dinghy) won/);
});

test("by keyboard alone: real dice, and a reaction that goes to the target", async () => {
  const page = await visit(pageOf("kite-skirmish"));
  const { keyboard } = page;
  async function tabTo(locator, key = "Enter") {
    await locator.waitFor();
    for (
      let presses = 0;
      !(await locator.evaluate((e) => e === document.activeElement));
      presses++
    ) {
      expect(presses).toBeLessThan(40);
      await keyboard.press("Tab");
    }
    await keyboard.press(key);
  }
  await tabTo(field(page, "My dice"), "Space");
  await tabTo(page.getByRole("button", { name: /^Two on one/ }));
  // d20 + 7 hits on 7 or more, and fumbles on a 1.
  const cut = page.getByRole("button", { name: /^Cut at blue/ });
  await wordsIn(cut).toContain("Hit 70% Fumble 5% Miss 25%");
  await tabTo(cut);
  await wordsIn(page.getByRole("dialog")).toContain("red: Cut");
  await keyboard.type("21\n");
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("1\n");
  await page.getByRole("dialog", { name: "Check the dice" }).waitFor();
  await keyboard.press("Enter");
  await wordsIn(standing(page)).toContain("red’s turn blue may react");
  await tabTo(page.getByRole("button", { name: /^Snap at red/ }));
  await wordsIn(card(page, "red")).toContain("Line 7");
  await expectAccessible(page);
});

test("Undo takes back one thing, a double tap is one tap, and a reload loses nothing", async () => {
  const page = await skirmish();
  const steps = region(page, "Log").getByRole("listitem");
  await page.getByRole("button", { name: /^Play its tactic/ }).dblclick();
  expect(await steps.count()).toBe(2);

  await button(card(page, "green"), "Overrule green").press("Enter");
  await fillIn(page.getByRole("dialog"), { Line: 3, "Place in the order": "1" });
  await expectAccessible(page);
  await button(page, "Apply").click();
  await wordsIn(region(page, "Figures")).toMatch(/^green .*Line 3 .*red .*blue/);
  await page.reload();
  await wordsIn(steps.last()).toContain("The order is now green, red, blue green’s line: 8 → 3");
  await button(page, "Undo").click();
  await wordsIn(card(page, "green")).toContain("Line 8");
  expect(await steps.count()).toBe(2);
  await button(page, "Redo").click();
  await wordsIn(card(page, "green")).toContain("Line 3");
});

test("a figure of one's own has a name, inherits nothing, and is kept for the next game", async () => {
  const page = await visit(pageOf("kite-skirmish"), PHONE);
  await expectAccessible(page);
  await press(page, "Choose your own");
  const dialog = page.getByRole("dialog");
  await fillIn(dialog, { "Start from": "A blank sheet" });
  await wordsIn(dialog).toContain("Still to give: Name, Size, Speed.");
  await field(dialog, "Name").fill("Old Red");
  await fillIn(dialog, { Size: "Medium", Speed: 40 });
  await expectAccessible(page);
  await button(dialog, "Add").click();

  await page.reload();
  await press(page, "Adjust Duel");
  await press(page, "Remove blue");
  await press(page, "Add a figure");
  await fillIn(dialog, { "Start from": "Old Red" });
  await button(dialog, "Add").click();
  await press(page, "Begin");
  await openRule(page, "Flight bonus");
  // A rule runs on the chosen figure: 0 for its size, and 3 for 40 ft.
  await wordsIn(region(page, "Rules").getByRole("status").last()).toBe("7");
  await fillIn(page, { For: "Old Red" });
  await wordsIn(region(page, "Rules").getByRole("status").last()).toBe("3");
  await page.goBack();
  await page.getByRole("searchbox").waitFor();
});

test("each side's chance to win comes from a worker, on a page opened from disk", async () => {
  const page = await skirmish();
  await button(card(page, "green"), "Overrule green").click();
  await field(page, "Out").check();
  await button(page, "Apply").click();
  const worker = page.waitForEvent("worker");
  await button(page, "Who will win?").click();
  await worker;
  const table = page.getByRole("table", { name: "Chance to win" });
  await wordsIn(table).toMatch(/^red [\d.]+% barges [\d.]+%$/);
  const [red, barges] = (await table.innerText()).match(/[\d.]+/g).map(Number);
  expect(red + barges).toBeCloseTo(100, 0);
  await page.getByText("Exact, if each figure plays its tactic.").waitFor();
});

test("a game is saved and opened, and a file that will not do costs nothing", async () => {
  const page = await skirmish();
  await press(page, "Game");
  const text = readFileSync((await downloaded(page, "Save")).path, "utf8");
  for (const [bad, cause] of [
    ["not json", "it is not JSON"],
    [text.replace("kite-skirmish", "other"), 'The encounter is for "other"'],
    [text.replace('"events"', '"things"'), "Step 1 is damaged"],
  ]) {
    await openFile(page, "Open", "bad.json", bad);
    await wordsIn(page.getByRole("alert")).toContain(cause);
  }
  // This is the game as it would have been saved while a swift kite flew 60 ft.
  await openFile(page, "Open", "old.json", text.replaceAll('"speed":90', '"speed":60'));
  await page.getByText("red was made from Swift, which has changed: speed 90 ft.").waitFor();
  await press(page, "Update");
  await wordsIn(latest(page)).toContain("red’s speed: 60 ft → 90 ft");
});

test("a ruleset with no scene plays rule by rule, and never on a value that nobody set", async () => {
  const page = await visit(pageOf("kite-duel"), PHONE);
  await openRule(page, "Close in");
  await page.getByText("Still to give: Kite, Foe, Range.").waitFor();
  expect(await button(page, "Roll").isDisabled()).toBe(true);
  await fillIn(page, { Kite: "Swift", Foe: "Barge", Range: "Far" });
  await field(page, "My dice").check();
  await press(page, "Roll");
  await wordsIn(page.getByRole("dialog").getByRole("status")).toBe("Kite: Close in · Mine");
  await typeDice(page, 10, 10);
  await wordsIn(result(page)).toMatch(/Closed .*Far → Near/);
  await expectAccessible(page);

  // An edit is undone by itself, and leaves the roll before it.
  await fillIn(page, { Range: "Melee" });
  await press(page, "Undo");
  await wordsIn(field(page, "Range").locator("option:checked")).toBe("Near");
  await goTo(page, "Log");
  await wordsIn(region(page, "Log")).toContain("Rolled 10, 10 on d20");
});

test("a game that the page of 0.1.0 kept or saved opens whole", async () => {
  // Two dogfights, a swap of sides, and a distance typed in since.
  const text = readFileSync(fixture("saves/0.1.0-page.json"), "utf8");
  const page = await visit(pageOf("d20-aerial"));
  async function expectWhole() {
    await wordsIn(region(page, "Log")).toMatch(
      /Rolled 15, 4 on d20 Moved .*Rolled 3, 12 on d20 Blocked/,
    );
    await openRule(page, "Dogfight");
    expect(await field(page, "Distance").inputValue()).toBe("200");
    await wordsIn(field(page, "Flyer").locator("option:checked")).toBe("Pegasus");
    await wordsIn(field(page, "Foe").locator("option:checked")).toBe("Griffon");
    // A choice is never carried.
    await fillIn(page, { Manoeuvre: "Close in one range" });
    expect(await button(page, "Roll").isEnabled()).toBe(true);
  }
  await page.evaluate((saved) => localStorage.setItem("skywright:play:d20-aerial", saved), text);
  await page.reload();
  await expectWhole();

  await press(page, "Game");
  await press(page, "Duel");
  await press(page, "Game");
  await openFile(page, "Open", "encounter.json", text);
  await expectWhole();
});
