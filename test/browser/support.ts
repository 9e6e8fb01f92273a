import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { scratchFolders } from "../support/folders.js";
import { skywright } from "../support/index.js";
import { launch } from "./chromium.js";

export const PHONE = { viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1360, height: 820 } };

export const scratch = scratchFolders()();

export async function built(args: string[]) {
  const { status, stderr } = await skywright([...args, "--out", scratch]);
  expect(status, stderr).toBe(0);
}

let browser;
beforeAll(async () => void (browser = await launch()));
afterAll(() => browser?.close());

/**
 * Opens a page in a fresh profile. The test fails if the page throws, breaks its own content
 * security policy, or asks for anything beyond its own file or server.
 */
export async function visit(url: string, device = DESKTOP) {
  const context = await browser.newContext({ ...device, reducedMotion: "reduce" });
  const faults = [];
  const isOwn = ({ href, protocol }) =>
    href.startsWith(url.split("#")[0]) || ["blob:", "data:", "about:"].includes(protocol);
  await context.route(
    (address) => !isOwn(address),
    (route) => (faults.push(route.request().url()), route.abort()),
  );
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const region = (page, name) => page.getByRole("region", { name, exact: true });

/** An assertion on what an element says, which is tried until it holds. */
export const wordsIn = (locator) =>
  expect.poll(async () => (await locator.innerText()).replaceAll(/\s+/g, " ").trim());

/** The name and the path of the file that pressing a button saves. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

export async function openFile(page, name, fileName, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles({ name: fileName, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Runs all of axe's rules on the page as it stands, in light and in dark. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(async () => {
      await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
      const found = await window.axe.run({ iframes: false, resultTypes: ["violations"] });
      return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    });
    expect(violations, colorScheme).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );
}
