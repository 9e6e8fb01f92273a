import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const CLI = here("../../dist/cli.js");

export const scratch = mkdtempSync(join(tmpdir(), "skywright-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

// Extra certificates slow every start of Node, and would flatter a ratio to an empty process.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

export function node(args, expectedStatus = 0) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  if (status !== expectedStatus)
    throw new Error(`node ${args.join(" ")} failed:\n${stderr.slice(0, 2000)}`);
  return { time: performance.now() - start, stdout, stderr };
}

/** One command's time, and its peak memory in MB. */
export function withMemory(args) {
  const { time, stderr } = node(["--require", here("peak-memory.cjs"), CLI, ...args]);
  return { time, memory: Number(/peak (\d+)\s*$/.exec(stderr)[1]) / 1024 };
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Runs each in turn, several times over, so that a busy moment falls on all alike. */
export function medians(runs, rounds) {
  const times = Array.from({ length: rounds }, () => runs.map((run) => run()));
  return runs.map((_, index) => median(times.map((round) => round[index])));
}

/** The time of each contender at one piece of work, each in its own process, with results checked equal. */
export function race(suite, work, contenders, argument, rounds = 3) {
  let expected;
  const runs = contenders.map((contender) => () => {
    const { time, results } = JSON.parse(
      node([here("contender.js"), suite, work, contender, argument]).stdout,
    );
    expected ??= results;
    const tolerance = suite === "dice" ? 0.02 : 1e-7;
    if (
      results.length !== expected.length ||
      results.some(
        (result, index) =>
          !(Math.abs(result - expected[index]) <= tolerance * Math.max(1, Math.abs(result))),
      )
    ) {
      throw new Error(
        `${contender} disagrees on ${work}: ${results.slice(0, 8).join()} and ${expected.slice(0, 8).join()}`,
      );
    }
    return time;
  });
  return medians(runs, rounds);
}

export const figure = (number) => String(Number(number.toPrecision(3)));

/** Prints a ratio beside its goal. */
export function report(work, detail, ratio, { atLeast, atMost }) {
  const met = atLeast ? ratio >= atLeast : ratio <= atMost;
  const goal = atLeast ? `≥ ${atLeast}` : `≤ ${atMost}`;
  console.log(
    `${work.padEnd(44)} ${figure(ratio).padStart(6)}×  goal ${goal.padEnd(6)} ${met ? "met   " : "MISSED"}  ${detail}`,
  );
}
