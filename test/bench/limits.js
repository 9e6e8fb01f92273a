import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { argumentsFor, floods } from "../fuzz/floods.js";
import { CLI, figure, node, report, scratch } from "./measure.js";

export function limits() {
  const file = join(scratch, "flood.yaml");
  const times = floods.map(({ name, make }) => {
    const flood = make();
    writeFileSync(file, flood.yaml);
    return { name, time: node(argumentsFor(flood, CLI, file), 1).time };
  });
  const { name, time } = times.reduce((a, b) => (b.time > a.time ? b : a));
  const detail = `${figure(time)} ms (${name})`;
  report(`slowest of ${times.length} refusals, over two seconds`, detail, time / 2000, {
    atMost: 1,
  });
}
