import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratchFolders } from "../support/folders.js";
import { englishIn, inPseudo, PSEUDO, pseudoCopy } from "../support/pseudo.js";
import { built, scratch, visit } from "./support.js";

const sources = scratchFolders()();

/** All that a page shows or speaks, open or folded away, less the credits and the licence. */
const wordsOn = (page) =>
  page.evaluate(() => {
    const root = document.querySelector("#root").cloneNode(true);
    for (const credits of root.querySelectorAll(".credits p")) credits.remove();
    const words = [document.title];
    for (const element of root.querySelectorAll("*")) {
      for (const name of ["aria-label", "title", "placeholder", "label"])
        words.push(element.getAttribute(name));
      for (const node of element.childNodes) if (node.nodeType === 3) words.push(node.data);
    }
    return words.join(" ");
  });

test("a pseudo-language leaves no English in the tracker", async () => {
  await built([
    "build",
    pseudoCopy("d20-aerial", sources),
    "--format",
    "play",
    "--language",
    PSEUDO,
  ]);
  const page = await visit(pathToFileURL(join(scratch, "d20-aerial", "sheets", "play.html")).href);
  page.setDefaultTimeout(15_000);
  expect(await page.locator("html").getAttribute("lang")).toBe(PSEUDO);
  const seen = [];
  const press = async (name) => {
    await page
      .getByRole("button", { name: new RegExp(`^${inPseudo(name)}`) })
      .first()
      .dispatchEvent("click");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    seen.push(await wordsOn(page));
  };
  await press("Adjust Duel");
  await press("Begin");
  for (let turn = 0; turn < 4; turn++) await press("Play its tactic");
  await press("Rules");
  await page.getByRole("searchbox").fill(inPseudo("Carry off"));
  await page.keyboard.press("Enter");
  await press("Game");
  await press("Choose your own figures");
  await press("Add a figure");
  expect(seen.join(" ")).toContain(inPseudo("Round"));
  // A figure's name is a part of the saved game, and is the player's to change.
  expect(englishIn(seen.join(" ").replaceAll(/pegasus|griffon/g, ""))).toEqual([]);
}, 180_000);
