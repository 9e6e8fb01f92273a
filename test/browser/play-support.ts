import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { button, region, scratch } from "./support.js";

export const pageOf = (id) => pathToFileURL(join(scratch, id, "sheets", "play.html")).href;

export const standing = (page) => region(page, "How things stand");
export const latest = (page) => page.getByRole("status", { name: "What just happened" });
export const field = (within, label) => within.getByLabel(label, { exact: true });

/** Presses the button whose name begins so. The page drops a second click on one spot, so this uses a key. */
export const press = (page, start) =>
  page.getByRole("button", { name: new RegExp(`^${start}`) }).press("Enter");

export const goTo = (page, name) =>
  page.getByRole("navigation").getByRole("button", { name }).press("Enter");

/** What a figure's card says in the list of all figures. */
export const card = (page, name) =>
  region(page, "Figures")
    .getByRole("listitem")
    .filter({ has: page.getByRole("heading", { name: new RegExp(`^${name}`) }) });

export async function fillIn(within, values) {
  for (const [label, value] of Object.entries(values)) {
    if (typeof value === "number") await field(within, label).fill(String(value));
    else await field(within, label).selectOption({ label: value });
  }
}

export async function typeDice(page, ...faces) {
  const prompt = page.getByRole("dialog");
  for (const face of faces) await button(prompt, String(face)).press("Enter");
  await button(prompt, "Done").press("Enter");
}

export async function openRule(page, label) {
  await goTo(page, "Rules");
  await page.getByRole("searchbox").fill(label);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: label, exact: true }).waitFor();
}

/** Plays every figure by its tactic until the scene is over, on dice that are the same each time. */
export function playOut(page) {
  return page.evaluate(async () => {
    let seed = 7;
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    for (let taps = 0; taps < 500; taps++) {
      const buttons = [...document.querySelectorAll("button")];
      const next = buttons.find(({ textContent }) => textContent.startsWith("Play its tactic"));
      if (next === undefined) return;
      next.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}
