import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { startEditor } from "../lsp/client.js";
import { figure, here, median, medians, node, report, scratch } from "./measure.js";

const KEYS = 30;
/** The gap between keys at a hundred words a minute. */
const GAP_MILLISECONDS = 120;

/** The time from sending a key to `skywright lsp` until the messages for that text are back. */
export async function editor() {
  const [nothing] = medians([() => node(["-e", "0"]).time], 7);
  const house = (change) => `id: house\ntitle: House\nextends: d20-aerial\n${change}\n`;
  /** The file of a copy of a bundled ruleset that first matches, and the end of that match. */
  const inCopy = (id, pattern) => {
    const folder = join(scratch, `editor-${id}`);
    cpSync(here(`../../rulesets/${id}`), folder, { recursive: true });
    const paths = readdirSync(folder)
      .filter((name) => /^\d.*yaml$/.test(name))
      .map((name) => join(folder, name));
    const path = paths.find((each) => pattern.test(readFileSync(each, "utf8")));
    return [path, readFileSync(path, "utf8"), pattern];
  };
  const file = join(scratch, "editor-house.yaml");
  const rule = "rules:\n  gust:\n    inputs: {flyer: flyer}\n    formula: d6";
  const rows = [
    [
      "a number in a house rule",
      [file, house("change:\n  constants.stall_dc: 2"), /dc: 2/],
      "digits",
    ],
    ["a formula in a house rule", [file, house(rule), /d6/], " + stall_dc - flight_bonus(flyer)"],
    [
      "a formula in d20-aerial",
      inCopy("d20-aerial", /\n {4}formula: [a-z].*/),
      " + 0 * stall_dc + 0 * stall_dc",
    ],
    [
      "prose in pf-flight",
      inCopy("pf-flight", /\n {4}summary: [A-Z][a-z]*/),
      " and some more words to be read",
    ],
  ];
  for (const [name, [path, text, pattern], typed] of rows) {
    if (!name.includes(process.env.ONLY ?? "")) continue;
    const client = await startEditor();
    client.open(path, text);
    await client.messages(path);
    const { index, 0: found } = pattern.exec(text);
    const at = index + found.length;
    const times = [];
    for (let key = 0; key < (typed === "digits" ? KEYS : typed.length); key++) {
      await pause(GAP_MILLISECONDS);
      const start = performance.now();
      if (typed === "digits") client.edit(path, at, at + Math.min(key, 1), String(1 + (key % 9)));
      else client.edit(path, at + key, at + key, typed[key]);
      await client.messages(path);
      times.push(performance.now() - start);
    }
    await client.quit();
    const detail = `median ${figure(median(times))} ms, first ${figure(times[0])}, slowest ${figure(Math.max(...times))}; empty process ${figure(nothing)} ms`;
    report(`key to message, ${String(name)}`, detail, median(times) / nothing, { atMost: 1.5 });
  }
}
