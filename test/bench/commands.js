import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, figure, median, medians, node, report, scratch, withMemory } from "./measure.js";

const empty = () => node(["-e", "0"]).time;

function houseRule(id, change) {
  const path = join(scratch, `${id}.yaml`);
  writeFileSync(path, `id: ${id}\ntitle: House\nextends: d20-aerial\nchange:\n  ${change}\n`);
  return path;
}

export function commands() {
  const stalls = houseRule("stalls", "constants.stall_dc: 22");
  const stall = ["recover", "flyer=pegasus", "flyer.motion=stalling", "altitude=600"];
  const row = (name, atMost, ...args) => ({ name, atMost, args });
  const rows = [
    row("--version", 2.5, "--version"),
    ...Object.entries({ "d20-aerial": "d20-aerial", "a house rule": stalls }).flatMap(
      ([name, target]) => [
        row(`check of ${name}`, 6, "check", target),
        row(`run on ${name}`, 6, "run", target, ...stall),
        row(`odds on ${name}`, 6, "odds", target, ...stall),
      ],
    ),
    row("check of pf-flight", 6, "check", "pf-flight"),
    row("diff that reaches no scene", 10, "diff", houseRule("steps", "constants.altitude_step: 1")),
    row("diff that reaches no setup", 10, "diff", houseRule("locks", "constants.shortest_lock: 3")),
    row("diff that reaches every setup", 10, "diff", stalls),
  ];
  for (const { name, atMost, args } of rows) {
    if (!name.includes(process.env.ONLY ?? "")) continue;
    // The first call of its kind saves bytecode.
    node([CLI, ...args]);
    const rounds = Number(process.env.ROUNDS ?? 11);
    const [ours, nothing] = medians([() => node([CLI, ...args]).time, empty], rounds);
    const detail = `${figure(ours)} ms, empty process ${figure(nothing)} ms`;
    report(name, detail, ours / nothing, { atMost });
  }
}

export function build() {
  const runs = [0, 1, 2].map((round) => ({
    ...withMemory(["build", "--out", join(scratch, `all-${round}`)]),
    nothing: medians([empty], 5)[0],
  }));
  const [time, memory, nothing] = ["time", "memory", "nothing"].map((key) =>
    median(runs.map((run) => run[key])),
  );
  report("build of all five, over an empty process", `${figure(time)} ms`, time / nothing, {
    atMost: 200,
  });
  report("build of all five, memory over 600 MB", `${figure(memory)} MB`, memory / 600, {
    atMost: 1,
  });
}
