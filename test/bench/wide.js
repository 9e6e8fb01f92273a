import { readdirSync } from "node:fs";
import { figure, here, median } from "./measure.js";

function microseconds(call) {
  let calls = 0;
  const start = performance.now();
  do calls += (call(), 1);
  while (performance.now() - start < 10);
  return ((performance.now() - start) * 1000) / calls;
}

/** Every rule of every bundled system, on its first example's inputs, to show where the worst gap is. */
export async function wide() {
  const { compileFile } = await import("../../dist/node.js");
  const rules = readdirSync(here("../../rulesets")).flatMap((id) => {
    const { ruleset, program } = compileFile(id);
    return [...ruleset.rules.values()]
      .filter(({ examples }) => examples.length > 0)
      .map((rule) => ({ id, program, rule }));
  });
  for (const mode of ["run", "explain", "odds"]) {
    const times = rules.map(({ id, program, rule }) => {
      const call = () => program[mode](rule, rule.examples[0].given);
      call();
      return { name: `${id} ${rule.name}`, time: microseconds(call) };
    });
    const slowest = times.reduce((a, b) => (b.time > a.time ? b : a));
    console.log(
      `${mode} of ${times.length} rules: median ${figure(median(times.map(({ time }) => time)))} µs; slowest ${figure(slowest.time)} µs (${slowest.name})`,
    );
  }
}
