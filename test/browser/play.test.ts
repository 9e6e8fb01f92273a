import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { kiteDuel } from "../support/index.js";
import {
  built,
  button,
  downloaded,
  expectAccessible,
  openFile,
  PHONE,
  region,
  scratch,
  visit,
  wordsIn,
} from "./support.js";

const pageOf = (id) => pathToFileURL(join(scratch, id, "sheets", "play.html")).href;

beforeAll(async () => {
  const rulesets = ["d20-aerial", "pf-flight", kiteDuel];
  await built(["build", ...rulesets, "--format", "play"]);
});

const field = (page, label) => region(page, "Rule").getByLabel(label, { exact: true });
const result = (page) => page.getByRole("group", { name: "Result" });
const standing = (page) => region(page, "How things stand");
const chances = (page) => page.getByRole("table", { name: "Chances" });
const logged = (page) => region(page, "Log").locator("ol > li");
const tab = (page, name) => page.getByRole("navigation").getByRole("button", { name });

async function openRule(page, label) {
  if (await button(page, "All rules").isVisible()) await button(page, "All rules").click();
  await page.getByRole("searchbox").fill(label);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: label, exact: true }).waitFor();
}

async function fillIn(page, values) {
  for (const [label, value] of Object.entries(values)) {
    if (typeof value === "number") await field(page, label).fill(String(value));
    else await field(page, label).selectOption({ label: value });
  }
}

async function rollOwn(page, ...faces) {
  await button(page, "Use my dice").click();
  const prompt = page.getByRole("dialog");
  for (const [at, face] of faces.entries()) {
    await prompt.getByText(`Die ${at + 1}`).waitFor();
    await button(prompt, String(face)).click();
  }
  await prompt.waitFor({ state: "detached" });
}

/** A swift kite (+7) closes on a barge (+2) from far to near, with two tens. */
async function kitesAfterOneStep() {
  const page = await visit(pageOf("kite-duel"));
  await openRule(page, "Close in");
  await rollOwn(page, 10, 10);
  await wordsIn(standing(page)).toContain("Range Near");
  return page;
}

test("three rounds of a dogfight on a phone, with nothing typed twice", async () => {
  const page = await visit(pageOf("d20-aerial"), PHONE);
  await openRule(page, "Dogfight");
  await fillIn(page, {
    Flyer: "Pegasus",
    Foe: "Griffon",
    Distance: 480,
    Angle: "Front",
    Manoeuvre: "Close in one range",
  });
  // +17 against +14, with ties to the higher, loses when 4 or more behind: 136 rolls in 400.
  await wordsIn(chances(page)).toBe("Blocked 34% Moved 66%");

  // The pegasus flies 120 ft, so its ranges end at 480, 240 and 120 ft.
  await rollOwn(page, 15, 4);
  await wordsIn(result(page)).toMatch(/Moved .*480 ft → 240 ft.*d20 \(15\) \+ modifier \+17/);
  await button(page, "Swap sides").click();
  await wordsIn(standing(page)).toMatch(/Flyer Griffon Foe Pegasus .*Distance 240 ft/);
  await rollOwn(page, 3, 12);
  await wordsIn(result(page)).toMatch(/step 2 Blocked/i);

  await button(page, "Swap sides").click();
  await rollOwn(page, 9, 9);
  await wordsIn(result(page)).toMatch(/Moved .*240 ft → 120 ft/);
  // The griffon flies 80 ft: 120 ft is its charge range, and one range in is 80 ft.
  await button(page, "Swap sides").click();
  await rollOwn(page, 20, 1);
  await wordsIn(result(page)).toMatch(/Moved .*120 ft → 80 ft/);

  await button(page, "All rules").click();
  await page.getByRole("searchbox").fill("natural attack");
  await wordsIn(page.getByRole("button", { name: "Natural attack" })).toContain("out of reach");
  await openRule(page, "Dogfight");
  await button(page, "Swap sides").click();
  await rollOwn(page, 11, 2);
  await wordsIn(result(page)).toMatch(/Moved .*80 ft → 5 ft/);
  await page.getByText("You are too near to close in that far.").waitFor();
  expect(await button(page, "Roll for me").isDisabled()).toBe(true);
  await openRule(page, "Natural attack");
  await button(page, "Roll for me").click();
  await wordsIn(result(page)).toMatch(/step 6 (Hit|Miss)/i);

  await tab(page, "Log").click();
  await wordsIn(logged(page).nth(4)).toContain("2 Griffon · Dogfight: Blocked");
});

test("a plummet is played down to the ground", async () => {
  const page = await visit(pageOf("pf-flight"), PHONE);
  await openRule(page, "Plummet");
  await fillIn(page, { Size: "Large", Flyer: "Griffon", Altitude: 500 });
  // Wings slow a fall to 300 ft a round, and half of that comes at once.
  await button(page, "Roll for me").click();
  await wordsIn(result(page)).toContain("500 ft → 350 ft");
  await openRule(page, "Stop your plummet");
  await rollOwn(page, 2);
  await wordsIn(result(page)).toContain("Still falling");
  await button(result(page), "Plummet").click();
  await button(page, "Roll for me").click();
  await wordsIn(result(page)).toContain("350 ft → 50 ft");
  await button(page, "Roll for me").click();
  await wordsIn(result(page)).toMatch(/Impact (\d d6 ){20}/);
  await page.getByText("Nobody is plummeting.").last().waitFor();
});

test("an airboat sails on from round to round", async () => {
  const page = await visit(pageOf("pf-flight"));
  await openRule(page, "Start an airboat's turn");
  await fillIn(page, { Vehicle: "Sloop", Heading: 90, Wind: 25 });
  // This wind moves 40 ft. A reach gains twice that a round, up to the sloop's three times.
  await button(page, "Apply").click();
  await wordsIn(result(page)).toContain("0 ft → 80 ft");
  await openRule(page, "Steer or hold steady");
  await fillIn(page, { Crew: "Able", Turn: 45 });
  await rollOwn(page, 20);
  await wordsIn(result(page)).toMatch(/Steered .*90° → 135°/);
  await region(page, "Rule").getByText("It has moved this round.").waitFor();
  // Running, it can make only twice the wind's speed.
  await button(result(page), "Start an airboat's turn").click();
  await button(page, "Apply").click();
  await wordsIn(result(page)).toMatch(/step 3 Under way/i);
  await wordsIn(standing(page)).toContain("Speed 80 ft");
  await openRule(page, "Tack or jib");
  await rollOwn(page, 20);
  await wordsIn(result(page)).toMatch(/Crossed .*135° → −135°/);
});

test("the keyboard alone finds a rule and types in real dice, as they are asked for", async () => {
  const page = await visit(pageOf("kite-duel"));
  const { keyboard } = page;
  const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
  async function tabTo(locator) {
    await locator.waitFor();
    for (let presses = 0; !(await hasFocus(locator)); presses++) {
      expect(presses).toBeLessThan(20);
      await keyboard.press("Tab");
    }
  }
  const prompt = page.getByRole("dialog");

  await tabTo(page.getByRole("searchbox"));
  await keyboard.type("close\n");
  await tabTo(button(page, "Use my dice"));
  await keyboard.press("Enter");
  await wordsIn(prompt).toMatch(/Roll a d20 .*Die 1, for Mine/);
  await keyboard.type("21\n");
  expect(await prompt.getByLabel("Face").evaluate((input) => input.validity.valid)).toBe(false);
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("4\n");
  await wordsIn(prompt).toContain("Die 2, for Theirs");
  await keyboard.type("9\n");
  // 4 + 7 is under 12: a stall, which wants 2d6 + 1.
  await wordsIn(prompt).toMatch(/Roll a d6 .*Die 3/);
  await keyboard.type("2\n");
  await wordsIn(prompt).toContain("Die 4");
  await keyboard.type("5\n");
  await wordsIn(result(page)).toMatch(/Stall .*Damage 8/);
  await expect.poll(() => hasFocus(result(page))).toBe(true);
});

test("a number that will not do is named, and nothing is rolled on it", async () => {
  const page = await visit(pageOf("kite-duel"));
  await openRule(page, "Close in");
  await button(page, "Details of Kite").click();
  await fillIn(page, { Speed: -5 });
  await page.getByText("Give a whole number, 0 or more.").waitFor();
  expect(await button(page, "Roll for me").isDisabled()).toBe(true);
});

test("the log survives a reload, and a step can be undone and done again", async () => {
  const page = await kitesAfterOneStep();
  await rollOwn(page, 18, 3);
  await wordsIn(standing(page)).toContain("Range Melee");
  await page.reload();
  await wordsIn(result(page)).toContain("Near → Melee");
  await button(region(page, "Log"), "Undo").click();
  await wordsIn(standing(page)).toContain("Range Near");
  expect(await logged(page).count()).toBe(1);
  await button(page, "Redo").click();
  await wordsIn(standing(page)).toContain("Range Melee");
});

test("an encounter is saved and opened, and a file that will not do costs nothing", async () => {
  const { name, path } = await downloaded(await kitesAfterOneStep(), "Save");
  const text = readFileSync(path, "utf8");
  expect(name).toBe("kite-duel-encounter.json");
  expect(JSON.parse(text)).toMatchObject({
    format: 1,
    ruleset: "kite-duel",
    log: [{ rule: "closeIn", result: { outcome: "closed", range: "near" } }],
  });

  const page = await visit(pageOf("kite-duel"));
  await openFile(page, "Open", name, text);
  await wordsIn(standing(page)).toContain("Kite Swift Foe Barge Range Near");
  for (const [bad, cause] of [
    ["not json", "it is not JSON"],
    [text.replace("kite-duel", "other"), 'The encounter is for "other"'],
    [text.replace('"rolled"', '"thrown"'), "Step 1 is damaged"],
  ]) {
    await openFile(page, "Open", "bad.json", bad);
    await wordsIn(page.getByRole("alert")).toContain(cause);
  }
  await wordsIn(logged(page)).toContain("Close in: Closed");
});

test("a game saved under other rules opens whole, and its log marks what would differ", async () => {
  const { name, path } = await downloaded(await kitesAfterOneStep(), "Save");
  const page = await visit(pageOf("kite-duel"));
  await openFile(page, "Open", name, readFileSync(path, "utf8").replace('"near"', '"melee"'));
  await wordsIn(standing(page)).toContain("Range Melee");
  await wordsIn(logged(page)).toContain('result.range was "melee", and is now "near"');
});

test("every pane passes axe, on a desktop and on a phone", async () => {
  await expectAccessible(await kitesAfterOneStep());

  const page = await visit(pageOf("d20-aerial"), PHONE);
  await page.getByText("Positioning").click();
  await expectAccessible(page);
  await openRule(page, "Dogfight");
  await button(page, "Use my dice").click();
  await page.getByRole("dialog").waitFor();
  await expectAccessible(page);
  await button(page, "Close").click();
  await rollOwn(page, 15, 4);
  await button(page, "Details of Flyer").click();
  await expectAccessible(page);
  for (const name of ["Table", "Log"]) {
    await tab(page, name).click();
    await expectAccessible(page);
  }
});
