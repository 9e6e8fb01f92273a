import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { kiteDuelText } from "../support/index.js";
import {
  button,
  downloaded,
  expectAccessible,
  openFile,
  PHONE,
  region,
  visit,
  wordsIn,
} from "./support.js";
import {
  append,
  begin,
  chances,
  editor,
  hostedSite,
  rewrite,
  sheet,
  show,
  status,
} from "./workbench.js";

const site = await hostedSite();

const COINS = `id: coins\ntitle: Coins\nrules:\n  toss:\n    outcomes: {hit: {when: d6 >= 4}, miss: {}}\n`;

const startFrom = async (name, device?) => begin(await visit(site, device), name);

test("a DC is changed, and the sheet, the odds, the diff and the play view move", async () => {
  const page = await startFrom("d20-aerial");
  await wordsIn(sheet(page)).toContain("Reflex DC 20");
  await button(page, "Change something").click();
  await page.getByRole("searchbox").fill("stall dc");
  await page.getByRole("button", { name: "Stall DC" }).click();
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.type("15");
  await wordsIn(sheet(page)).toContain("Reflex DC 15 (was 20)");
  await expectAccessible(page);

  // The griffon's Reflex is +7: it needed 13 or more, and now needs 8.
  await show(page, "Odds");
  await wordsIn(chances(page)).toBe("No 35% was 60% Yes 65% was 40%");
  await page.getByRole("table", { name: "Sweep:" }).getByRole("row").nth(2).waitFor();
  await expectAccessible(page);
  await show(page, "Changes");
  await wordsIn(region(page, "Preview")).toContain("Stall DC 20 → 15");
  await expectAccessible(page);
  await show(page, "Play");
  await button(page, "Play rule by rule, with no turns").click();
  await page.getByRole("searchbox").fill("recover from");
  await page.keyboard.press("Enter");
  await wordsIn(region(page, "Rules")).toContain("DC 15");
  await expectAccessible(page);

  const { name, path } = await downloaded(page, "Download");
  expect(name).toBe("my-d20-aerial.yaml");
  expect(readFileSync(path, "utf8")).toMatch(/\nchange:\n {2}constants.stall_dc: 15\n$/);
});

test("a typo is marked, the last good sheet stays as stale, and completion mends it", async () => {
  const page = await startFrom("d20-aerial");
  await wordsIn(sheet(page)).toContain("Reflex DC 20");
  await append(page, "change:\n  constants.stal_dc: 15");
  await wordsIn(page.locator(".cm-lintRange-error")).toContain("stal_dc");
  await wordsIn(page.getByRole("list", { name: "Problems" })).toMatch(/stall_dc.*Line 9/);
  await page.getByText("Stale.").waitFor();
  await wordsIn(sheet(page)).toContain("Reflex DC 20");
  await expectAccessible(page);

  await page.keyboard.press("Shift+Home");
  await page.keyboard.type("constants.stall_dr");
  await page.getByRole("option", { name: "constants.stall_drop" }).click();
  await wordsIn(editor(page)).toMatch(/change: constants.stall_drop: 150$/);
  // Completion gives today's value, so the line changes nothing yet.
  await wordsIn(status(page)).toBe("1 warning");
  expect(await page.getByText("Stale.").count()).toBe(0);

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await page.locator(".cm-focused").waitFor({ state: "detached" });
});

test("a half-typed formula is offered a record's fields, and a name says what it is", async () => {
  const page = await startFrom("d20-aerial");
  await append(page, "rules:\n  mine:\n    inputs: {flyer: flyer}\n    formula: stall_dc");
  await wordsIn(status(page)).toBe("1 warning");
  const line = page.locator(".cm-line").last();
  const { x, y, width, height } = await line.getByText("formula").boundingBox();
  await page.mouse.move(x + 1.8 * width, y + height / 2);
  await wordsIn(page.locator(".cm-tooltip-hover")).toContain("constant stall_dc: integer");
  await page.keyboard.type(" + (flyer.");
  await page.getByRole("option", { name: "reflex" }).click();
  await wordsIn(editor(page)).toMatch(/stall_dc \+ \(flyer.reflex$/);
});

test("a shared link opens beside work in progress, and its text stays text", async () => {
  const markup = "<img src=x onerror=alert(1)></script><b>kite</b>";
  const sender = await startFrom("A game of your own");
  await rewrite(
    sender,
    kiteDuelText
      .replace("title: Kite Duel", `title: ${markup}`)
      .replace("Beat the other kite's roll.", markup),
  );
  await button(sender, "Share").click();
  const link = await sender.getByRole("textbox", { name: "Link" }).inputValue();
  await expectAccessible(sender);

  const page = await startFrom("A game of your own");
  await append(page, "# Half an evening's work");
  await page.reload();
  await editor(page).press("ControlOrMeta+End");
  await wordsIn(editor(page)).toContain("# Half an evening's work");

  await page.goto(link);
  await page.getByText("This came in a link.").waitFor();
  await wordsIn(page.getByRole("heading", { level: 1 })).toContain(markup);
  await wordsIn(sheet(page)).toContain(`${markup} Under 12 you stall.`);
  expect(await sheet(page).locator("img, script").count()).toBe(0);
  await show(page, "Play");
  await page.getByRole("button", { name: "Close in" }).click();
  await wordsIn(region(page, "Rules")).toContain(markup);
  expect(await page.locator("#root").locator("img, script, b:text-is('kite')").count()).toBe(0);

  await append(page, "# An edit to what was shared");
  await button(page, "Rulesets").click();
  await page.getByText(markup, { exact: true }).waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^My game/ }).click();
  await editor(page).press("ControlOrMeta+End");
  await wordsIn(editor(page)).toMatch(/# Half an evening's work$/);

  await page.goto(link.slice(0, -20));
  await wordsIn(page.getByRole("alert")).toContain("may have been cut short");
  await wordsIn(editor(page)).toMatch(/# Half an evening's work$/);
});

test("a file saved as UTF-16 with CRLF opens as a clean one does, on a phone", async () => {
  const page = await visit(site, PHONE);
  const saved = Buffer.from(`\uFEFF${kiteDuelText.replaceAll("\n", "\r\n")}`, "utf16le");
  await openFile(page, "Open a YAML file", "kites.yaml", saved);
  await wordsIn(status(page)).toBe("No problems");
  await expectAccessible(page);
  await show(page, "Sheet");
  await wordsIn(sheet(page)).toContain("Under 12 you stall.");
  await expectAccessible(page);
});

test("a ruleset that runs away gives way to the next edit, and the page works meanwhile", async () => {
  const page = await startFrom("A game of your own");
  await wordsIn(sheet(page)).toContain("rolling 12 or more");
  // Each example stays within the limit on one evaluation. Together they would take many minutes.
  const examples = Array.from({ length: 3000 }, (_, at) => `e${at}: {given: {}, expect: 0}`);
  await rewrite(
    page,
    `id: slow\ntitle: Slow\nrules:\n  grind:\n    formula: count(n for n in 1..9000000 if sqrt(n) < 0)\n    examples: {${examples.join(", ")}}\n`,
  );
  await wordsIn(status(page)).toBe("Checking…");
  await button(page, "Share").click();
  await button(page, "Close").click();
  // The sheet does not wait for examples.
  await wordsIn(sheet(page)).toContain("Grind");

  await rewrite(page, kiteDuelText);
  await wordsIn(sheet(page)).toContain("Under 12 you stall.");
});

test("a house rule is typed key by key, and no suggestion is taken unasked", async () => {
  const page = await startFrom("d20-aerial");
  await editor(page).press("ControlOrMeta+End");
  const type = async (text, suggestion?) => {
    await page.keyboard.type(text);
    if (suggestion) await page.getByRole("option", { name: suggestion }).first().waitFor();
    // The editor ignores Enter for a moment after a list opens, which would hide the fault.
    await page.waitForTimeout(150);
    await page.keyboard.press("Enter");
  };
  await type("change:");
  await type("constants.stall_dc: 18");
  await type("records.flyer.presets.griffon.size: medium", "medium");
  await type("records.flyer.presets.griffon.claws: no");
  await page.keyboard.type("constants.stall_dr");
  await page.getByRole("option", { name: "constants.stall_drop" }).waitFor();
  await page.waitForTimeout(150);
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  const { path } = await downloaded(page, "Download");
  expect(readFileSync(path, "utf8").split("\nchange:\n")[1]).toBe(`  constants.stall_dc: 18
  records.flyer.presets.griffon.size: medium
  records.flyer.presets.griffon.claws: no
  constants.stall_drop: 150`);
  await wordsIn(sheet(page)).toContain("Reflex DC 18 (was 20)");
});

test("an example that fails is listed, and the preview still follows", async () => {
  const page = await startFrom("A game of your own");
  await rewrite(
    page,
    `${COINS}    examples: {low: {given: {}, dice: [4], expect: {outcome: miss}}}\n`,
  );
  await wordsIn(status(page)).toBe("1 error");
  await show(page, "Odds");
  await wordsIn(chances(page)).toBe("Hit 50% Miss 50%");
  expect(await page.getByText("Stale.").count()).toBe(0);
});

test("the odds open on what a change has moved, though no example shows it", async () => {
  const page = await startFrom("d20-aerial");
  await append(page, "change:\n  tables.multiplier.rows.good: 1.75\n");
  await show(page, "Odds");
  await wordsIn(chances(page)).toMatch(/% was \d/);
});

test("a point of the sweep that is too much work leaves the other odds standing", async () => {
  const page = await startFrom("A game of your own");
  await rewrite(
    page,
    `id: heap\ntitle: Heap\nenums: {load: [light, heavy]}\nrules:
  heap:
    inputs: {load: {type: load, default: light}}
    formula: if load == light then d2 else d1000 * d1000 + d1000 * d1000 * d1000\n`,
  );
  await show(page, "Odds");
  await page.getByText("too much work for Heavy").waitFor({ timeout: 90_000 });
  await wordsIn(chances(page)).toBe("1 50% 2 50%");
});

test("stale prose is left out until it is accepted, and a link carries that", async () => {
  const page = await startFrom("Kite Duel");
  await append(page, "change:\n  rules.close_in.steps.mine: d20 + 1\n");
  await page.getByText("not printed").click();
  await wordsIn(sheet(page)).not.toContain("Beat the other");
  await expectAccessible(page);
  await button(page, "Still true: rules.close_in.text").click();
  await wordsIn(sheet(page)).toContain("Beat the other");
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await wordsIn(sheet(await visit(link))).toContain("Beat the other");
});

test("a setting is found by another spelling, and changed by keyboard alone", async () => {
  const page = await startFrom("d20-aerial");
  await button(page, "Change something").press("Enter");
  await page.keyboard.type("maneuverability good");
  await page.getByRole("button", { name: "Manoeuvrability multiplier › Good" }).waitFor();
  await page.keyboard.press("ArrowDown");
  await page.locator("dialog li:first-child :focus").waitFor();
  await page.keyboard.press("Enter");
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.type("2");
  await wordsIn(editor(page)).toMatch(/change: tables.multiplier.rows.good: 2$/);
});
