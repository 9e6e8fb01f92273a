import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { extractText } from "unpdf";
import { expect, test } from "vitest";
import { button, expectAccessible, openFile, PHONE, scratch, visit, wordsIn } from "./support.js";
import released from "./workbench-0.1.0.json" with { type: "json" };
import { append, begin, chances, editor, hostedSite, rewrite, sheet, show } from "./workbench.js";

const site = await hostedSite();
const OWN = "A game of your own";

test("a draft and a link that 0.1.0 made still open", async () => {
  const page = await visit(site);
  await page.evaluate((all) => Object.assign(localStorage, all), released.storage);
  const tab = await page.context().newPage();
  await tab.goto(site);
  await wordsIn(sheet(tab)).toContain("Reflex DC 17");
  await tab.close();
  await page.goto(site + released.fragment);
  await page.getByText("This came in a link.").waitFor();
  await wordsIn(editor(page)).toContain("stall_dc: 17 # café ✈");
});

test("each tab keeps its own draft, and a deleted one can be restored", async () => {
  const page = await begin(await visit(site), OWN);
  await append(page, "# First");
  const tab = await page.context().newPage();
  await tab.goto(site);
  await button(tab, "Rulesets").click();
  await append(await begin(tab, OWN), "# Second");
  await page.reload();
  await editor(page).press("ControlOrMeta+End");
  await wordsIn(editor(page)).toMatch(/# First$/);

  await button(tab, "Rulesets").click();
  await button(tab, "Delete My game 2").click();
  await tab.reload();
  await expectAccessible(tab);
  await button(tab, "Restore").click();
  await tab.getByRole("button", { name: /^My game 2/ }).click();
  await editor(tab).press("ControlOrMeta+End");
  await wordsIn(editor(tab)).toMatch(/# Second$/);
});

test("with storage refused, a draft outlasts a visit to the first screen", async () => {
  const page = await visit(site);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Refused", "QuotaExceededError");
    };
  });
  await append(await begin(page, OWN), "# Precious");
  await button(page, "Rulesets").click();
  await wordsIn(page.getByRole("alert")).toContain("not keeping your work");
  await page.getByRole("button", { name: /^My game/ }).click();
  await editor(page).press("ControlOrMeta+End");
  await wordsIn(editor(page)).toMatch(/# Precious$/);
});

test("on a phone, Back goes through the views to the first screen", async () => {
  const page = await visit(site, PHONE);
  await expectAccessible(page);
  await begin(page, OWN);
  await show(page, "Sheet");
  await show(page, "Odds");
  await page.goBack();
  await wordsIn(sheet(page)).toContain("rolling 12 or more");
  await page.goBack();
  await editor(page).waitFor();
  await page.goBack();
  await page.getByRole("link", { name: "Play Kite Duel" }).waitFor();
  await page.goForward();
  await editor(page).waitFor();
});

test("from disk, Share offers the file and no link, and printing gives the sheet", async () => {
  const page = await begin(await visit(pathToFileURL(join(scratch, "index.html")).href), OWN);
  await button(page, "Share").click();
  await button(page, "Download the file").waitFor();
  expect(await page.getByRole("dialog").innerHTML()).not.toContain("file:");
  await page.keyboard.press("Escape");

  await wordsIn(sheet(page)).toContain("rolling 12 or more");
  const { text } = await extractText(new Uint8Array(await page.pdf()), { mergePages: true });
  expect(text).toContain("rolling 12 or more");
  expect(text).not.toContain("launch_dc");
  await editor(page).waitFor();
});

test("a spreadsheet beside a draft is read, and goes with its link", async () => {
  const page = await begin(await visit(site), OWN);
  await openFile(page, "Attach", "kites.csv", "name,size,skill\nDart,small,5\n");
  await page.getByText("lies beside this draft").waitFor();
  await rewrite(
    page,
    `id: kites\ntitle: Kites\nenums: {size: [small, large]}
records: {kite: {fields: {size: size, skill: integer}, presets_from: {more: {file: kites.csv}}}}
rules: {launch: {inputs: {kite: kite}, formula: d2 + kite.skill}}\n`,
  );
  await button(page, "Share").click();
  const other = await visit(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await show(other, "Odds");
  await wordsIn(chances(other)).toBe("6 50% 7 50%");
});
