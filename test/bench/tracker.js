// Prints the time from a tap in the tracker to the frame that shows its result, late in a large fight.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "../browser/chromium.js";
import { cli } from "../web/dev.js";

const [FIGURES, STEPS, TAPS, TARGET] = [12, 1000, 41, 50];

/** Runs in the page: plays by tactic, and gives the milliseconds to the frame after each of the last taps. */
async function play([steps, timed]) {
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => resolve()));
  const tactic = () =>
    [...document.querySelectorAll("button")].find(({ textContent }) =>
      textContent.startsWith("Play its tactic"),
    );
  // The page draws once for all of these, since nothing is awaited between them.
  for (let step = 0, button = tactic(); step < steps; step++) button.click();
  const times = [];
  for (let tap = 0; tap < timed; tap++) {
    await new Promise((resolve) => setTimeout(resolve, 400));
    const [button, start] = [tactic(), performance.now()];
    button.click();
    await frame();
    // The frame's own style and layout count too.
    document.body.getBoundingClientRect();
    times.push(Math.round(performance.now() - start));
  }
  return times;
}

const folder = mkdtempSync(join(tmpdir(), "skywright-bench-"));
const browser = await launch();
try {
  const game = join(folder, "game.json");
  // So many hit points keep all twelve in the fight.
  const figures = Array.from({ length: FIGURES }, (_, at) =>
    [at % 2 ? "=griffon" : "=pegasus", `.side=side${at % 2}`, ".tactic=bold", ".hp=9999"].map(
      (rest) => `flyer${at}${rest}`,
    ),
  );
  const run = (...args) => execFileSync(process.execPath, [cli, ...args], { stdio: "pipe" });
  run("build", "d20-aerial", "--format", "play", "--out", folder);
  run("scene", "start", game, "d20-aerial", "fight", ...figures.flat(), "--seed", "1");
  const page = await browser.newPage({ viewport: { width: 390, height: 760 } });
  await page.goto(pathToFileURL(join(folder, "d20-aerial", "sheets", "play.html")).href);
  await page.locator("[type=file]").setInputFiles(game);
  await page.getByRole("button", { name: "Play its tactic" }).waitFor();
  const times = (await page.evaluate(play, [STEPS, TAPS])).toSorted((a, b) => a - b);
  await page.waitForTimeout(400);
  const stored = await page.evaluate(() => localStorage["skywright:play:d20-aerial"]);
  const median = times[TAPS >> 1];
  console.log(
    `Tracker, a tap with ${FIGURES} figures and ${JSON.parse(stored).log.length} steps (${Math.round(stored.length / 1000)} kB): median ${median} ms (${(median / TARGET).toFixed(2)} of the ${TARGET} ms target), quickest ${times[0]} ms, slowest ${times.at(-1)} ms`,
  );
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
