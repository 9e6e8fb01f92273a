// Prints the time from a keystroke in the workbench to the frame in which the sheet shows it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "../browser/chromium.js";
import { cli, startDev } from "../web/dev.js";

const EDITS = 21;
const TARGET = 50;

/** Runs in the page: settles with the milliseconds from the next key until the sheet says `words`. */
function watch(words) {
  const sheet = document.querySelector("iframe").contentDocument;
  let pressed;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), {
    once: true,
    capture: true,
  });
  window.shown = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`The sheet never said ${words}.`)), 10_000);
    new MutationObserver((_, observer) => {
      if (!sheet.body.textContent.includes(words)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
    }).observe(sheet.documentElement, { childList: true, subtree: true });
  });
}

/** The cursor must be just after a 20 that the sheet prints after `words`. Each edit types over its 0. */
async function timeEdits(name, page, words) {
  await page.frameLocator("iframe").getByText(`${words} 20`).first().scrollIntoViewIfNeeded();
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    const digit = String(1 + (edit % 9));
    await page.keyboard.press("Shift+ArrowLeft");
    await page.waitForTimeout(300);
    await page.evaluate(watch, `${words} 2${digit}`);
    await page.keyboard.press(digit);
    times.push(Math.round(await page.evaluate(() => window.shown)));
  }
  const sorted = times.toSorted((a, b) => a - b);
  const median = sorted[EDITS >> 1];
  console.log(
    `${name}: median ${median} ms (${(median / TARGET).toFixed(2)} of the ${TARGET} ms target), first ${times[0]} ms, slowest ${sorted.at(-1)} ms`,
  );
}

const folder = mkdtempSync(join(tmpdir(), "skywright-bench-"));
const browser = await launch();
const dev = await startDev("d20-aerial");
try {
  const page = await browser.newPage({ viewport: { width: 1360, height: 820 } });
  execFileSync(process.execPath, [cli, "site", "--out", folder]);
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  await page.getByRole("button", { name: "d20-aerial" }).click();
  await page.getByRole("textbox").press("ControlOrMeta+End");
  await page.keyboard.insertText("change:\n  constants.stall_dc: 20");
  await timeEdits("Workbench, an edit to a house rule on d20-aerial", page, "Reflex DC");

  await page.goto(dev.url);
  // A title, since a new DC would fail the ruleset's own examples.
  await page.getByLabel("File").selectOption({ label: "sheets.yaml" });
  await page.getByRole("textbox").press("ControlOrMeta+f");
  await page.keyboard.type("at the table");
  for (const key of ["Enter", "Escape", "ArrowRight"]) await page.keyboard.press(key);
  await page.keyboard.type(" 20");
  await timeEdits("Workbench, an edit to a title in d20-aerial itself", page, "at the table");

  await page.getByRole("textbox").press("ControlOrMeta+f");
  await page.keyboard.type("need a flying foe");
  for (const key of ["Enter", "Escape", "ArrowRight"]) await page.keyboard.press(key);
  await page.keyboard.type(" 20");
  await timeEdits("Workbench, an edit to prose in d20-aerial itself", page, "a flying foe");
} finally {
  await Promise.all([browser.close(), dev.stop()]);
  rmSync(folder, { recursive: true });
}
