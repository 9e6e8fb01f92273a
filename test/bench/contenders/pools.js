import { importBuilt, stopwatch } from "./steady.js";

/** Milliseconds for the first call, with loading left out. A refusal has no fractions. */
export async function run(work, _contender, folder) {
  const built = await importBuilt(folder, "odds.js");
  const solve = built[work.replaceAll(/_(.)/g, (_, letter) => letter.toUpperCase())];
  const clock = stopwatch();
  try {
    const { odds } = solve();
    const time = clock();
    const rows = odds.map(({ value, fraction }) => [JSON.stringify(value), fraction]);
    return { time, fractions: Object.fromEntries(rows) };
  } catch (error) {
    if (error.code !== "odds-too-costly") throw error;
    return { time: clock() };
  }
}
