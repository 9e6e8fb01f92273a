import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { figure, report, scratch, withMemory } from "./measure.js";

/** About the size of a bundled ruleset. */
const USUAL = { rules: 80, rows: 60, presets: 20, paragraphs: 20 };

const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");

function rulesetOf({ rules, rows, presets, paragraphs }) {
  return `id: sized
title: Sized
constants: {target: 12}
records:
  kite:
    fields: {speed: {type: integer, min: 0, unit: ft}}
    presets:
${lines(presets, (n) => `      k${n}: {speed: ${n}}`)}
tables:
  lift:
    inputs: {speed: integer}
    rows:
${lines(rows, (n) => `      ${n * 5}-${n * 5 + 4}: ${n % 9}`)}
rules:
${lines(
  rules,
  (n) => `  r${n}:
    text: Roll {{ target }} or more to climb.
    inputs: {kite: kite, height: integer}
    steps: {total: d20 + lift(kite.speed) + ${n % 5}}
    outcomes:
      climbs: {when: total >= target, then: {height: height + 2d6}}
      holds: {}
    examples:
      low: {given: {kite: k0, height: 0}, dice: [1], expect: {outcome: holds}}`,
)}
${lines(paragraphs, (n) => `  note${n}: {text: "${"The wind lifts the **kite** and the line pulls back. ".repeat(12)}"}`)}
`;
}

function commandsFor(name, size) {
  const [file, house] = [join(scratch, `${name}.yaml`), join(scratch, `${name}-house.yaml`)];
  writeFileSync(file, rulesetOf(size));
  writeFileSync(
    house,
    `id: house\ntitle: House\nextends: ./${name}.yaml\nchange: {constants.target: 14}\n`,
  );
  const rule = [file, "r0", "kite=k1", "height=10"];
  const formats = ["ts", "html", "md", "pdf", "play"].map((format) => [
    `build ${format}`,
    ["build", file, "--format", format, "--out", join(scratch, `${name}-${format}`)],
  ]);
  return [
    ["check", ["check", file]],
    ["run", ["run", ...rule]],
    ["odds", ["odds", ...rule]],
    ["show", ["show", file]],
    ["diff", ["diff", house]],
    ...formats,
  ];
}

/** Ten times everything at once, which bounds ten times any one thing. */
export function scaling() {
  const tenfold = Object.fromEntries(
    Object.entries(USUAL).map(([key, count]) => [key, count * 10]),
  );
  const large = commandsFor("large", tenfold);
  commandsFor("usual", USUAL).forEach(([name, args], index) => {
    const [before, after] = [withMemory(args), withMemory(large[index][1])];
    const detail = `${figure(before.time)} → ${figure(after.time)} ms, ${figure(before.memory)} → ${figure(after.memory)} MB`;
    report(
      `${String(name)}, at ten times the size`,
      detail,
      Math.max(after.time / before.time, after.memory / before.memory),
      { atMost: 12 },
    );
  });
}
