import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, figure, median, medians, node, report, scratch, withMemory } from "./measure.js";

const empty = () => node(["-e", "0"]).time;

export function commands() {
  const house = join(scratch, "house.yaml");
  writeFileSync(
    house,
    "id: house\ntitle: House\nextends: d20-aerial\nchange:\n  constants.stall_dc: 22\n",
  );
  const stall = ["d20-aerial", "recover", "flyer=pegasus", "flyer.motion=stalling", "altitude=600"];
  for (const args of [
    ["check", "d20-aerial"],
    ["run", ...stall],
    ["odds", ...stall],
    ["diff", house],
  ]) {
    const [ours, nothing] = medians([() => node([CLI, ...args]).time, empty], 11);
    report(
      `${args[0]} on d20-aerial, over an empty process`,
      `${figure(ours)} ms, ${figure(nothing)} ms`,
      ours / nothing,
      { atMost: 10 },
    );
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
