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
  const rows = [
    ["--version", ["--version"], 2.5],
    ...[
      ["d20-aerial", "d20-aerial"],
      ["a house rule", stalls],
    ].flatMap(([name, target]) => [
      [`check of ${name}`, ["check", target], 6],
      [`run on ${name}`, ["run", target, ...stall], 6],
      [`odds on ${name}`, ["odds", target, ...stall], 6],
    ]),
    ["check of pf-flight", ["check", "pf-flight"], 6],
    ["diff that reaches no scene", ["diff", houseRule("steps", "constants.altitude_step: 20")], 10],
    ["diff that reaches no setup", ["diff", houseRule("locks", "constants.shortest_lock: 3")], 10],
    ["diff that reaches every setup", ["diff", stalls], 10],
  ];
  for (const [name, args, atMost] of rows) {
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
