import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, figure, here, medians, node, scratch } from "./measure.js";

const SIZES = ["small", "medium", "large"];

/** A folder with a house rule of the kites, whose presets are the rows of a spreadsheet. */
function club(rows) {
  const folder = join(scratch, `club-${rows}`);
  mkdirSync(folder);
  const lines = Array.from(
    { length: rows },
    (_, n) => `k${n},${SIZES[n % 3]},${30 + ((n * 7) % 90)}`,
  );
  writeFileSync(join(folder, "kites.csv"), ["name,size,speed", ...lines].join("\n"));
  writeFileSync(
    join(folder, "ruleset.yaml"),
    `id: club\ntitle: Club\nextends: ${JSON.stringify(here("../fixtures/kite-skirmish.yaml"))}
records: {kite: {presets_from: {club: {file: kites.csv}}}}\n`,
  );
  return folder;
}

function copyOf(id) {
  const folder = join(scratch, `copy-${id}`);
  cpSync(here(`../../rulesets/${id}`), folder, { recursive: true });
  return folder;
}

/** Each of the `scene` commands in turn, on one game. */
function sceneCommands(name, ...start) {
  const file = join(scratch, `${name}.json`);
  return {
    start: ["scene", "start", file, ...start, "--seed", "1"],
    act: ["scene", "act", file, "--seed", "1"],
    status: ["scene", "status", file],
    odds: ["scene", "odds", file],
    set: ["scene", "set", file, "--end-turn"],
    undo: ["scene", "undo", file],
    log: ["scene", "log", file],
  };
}

function* commands() {
  const [few, hundred, many] = [10, 98, 10_000].map(club);
  const crowd = Array.from({ length: 40 }, (_, n) => [`f${n}=k${n}`, `f${n}.tactic=bold`]).flat();
  const games = {
    "two kites": sceneCommands("two", few, "skirmish.duel"),
    "40 kites": sceneCommands("crowd", hundred, "skirmish", ...crowd),
    "d20, two on one": sceneCommands("d20", "d20-aerial", "fight.two_on_one"),
    "pf, a race": sceneCommands("pf", "pf-flight", "voyage.race"),
  };
  for (const [size, game] of Object.entries(games))
    for (const [name, args] of Object.entries(game)) yield [`scene ${name}`, size, args];

  const robin = ["skirmish.duel", "--vary", "red.is", "--vary", "blue.is", "--average", "blue.is"];
  yield ["odds of a round robin", "12 kites", ["odds", few, ...robin]];
  yield ["odds of a round robin", "100 kites", ["odds", hundred, ...robin]];
  const simulated = (runs) => ["--simulate", String(runs), "--seed", "1"];
  yield ["odds --simulate", "100,000 duels", ["odds", few, "skirmish.duel", ...simulated(100_000)]];
  yield [
    "odds --simulate",
    "2,000 d20 fights",
    ["odds", "d20-aerial", "fight.two_on_one", ...simulated(2000)],
  ];
  yield ["check with a spreadsheet", "10 rows", ["check", few]];
  yield ["check with a spreadsheet", "10,000 rows", ["check", many]];

  const out = ["--out", join(scratch, "features")];
  const quickly = ["--format", "html", ...out];
  yield [
    "build --character",
    "a kite, 1 foe",
    ["build", few, "--character", "k1", "--against", "k2", ...quickly],
  ];
  yield [
    "build --character",
    "d20, 2 foes",
    ["build", "d20-aerial", "--character", "pegasus", "--against", "griffon,wyvern", ...quickly],
  ];
  yield ["build --language", "d20", ["build", "d20-aerial", "--language", "de", ...quickly]];
  yield ["build --units", "pf", ["build", "pf-flight", "--units", "metric", ...quickly]];
  for (const [size, folder] of [
    ["10 rows", few],
    ["10,000 rows", many],
    ["pf", copyOf("pf-flight")],
  ]) {
    yield ["accept", size, ["accept", folder]];
    yield ["translate", size, ["translate", folder, "--language", "fr"]];
  }
  yield ["init --extends", "d20", ["init", join(scratch, "fresh"), "--extends", "d20-aerial"]];
  yield ["site", "all five", ["site", "--out", join(scratch, "site")]];
}

/** One run of each of the other commands, on small and large inputs, to show where the worst gap is. */
export function features() {
  const [empty] = medians([() => node(["-e", "0"]).time], 11);
  const only = new RegExp(process.env.ONLY ?? "");
  for (const [name, size, args] of commands()) {
    const work = [name, size].join(", ");
    if (!only.test(work)) continue;
    const { time } = node([CLI].concat(args));
    console.log(`${work.padEnd(44)} ${figure(time / empty).padStart(6)}×  ${figure(time)} ms`);
  }
}
