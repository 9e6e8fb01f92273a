import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { CLI, figure, here, median, medians, node, race, report } from "./measure.js";

const { ICEPOOL, ONLY } = process.env;
const alone = (work, size) =>
  JSON.parse(node([here("contender.js"), "scenes", work, "skywright", size]).stdout);

function againstHand(name, work, size, atMost, rounds) {
  const [ours, theirs] = race("scenes", work, ["skywright", "by hand"], size, rounds);
  report(`${name}, time over by hand`, `${figure(ours)} ms, ${figure(theirs)} ms`, ours / theirs, {
    atMost,
  });
  return ours;
}

function duel() {
  const ours = againstHand("the duel, exact", "duel", "1", 5, 5);
  if (!ICEPOOL)
    return console.log(
      "Icepool: skipped. Set ICEPOOL to a checkout of github.com/HighDiceRoller/icepool.",
    );
  const env = { ...process.env, PYTHONPATH: join(ICEPOOL, "src") };
  for (const way of ["played", "raced"]) {
    const { time, chance } = JSON.parse(
      execFileSync("python3", [here("contenders/icepool_duel.py"), way], { env }),
    );
    if (Math.abs(chance / 4.31711913482e-5 - 1) > 1e-7) throw new Error(`Icepool gives ${chance}.`);
    report(
      `the duel, faster than Icepool, ${way}`,
      `${figure(ours)} ms, ${figure(time)} ms`,
      time / ours,
      { atLeast: 30 },
    );
  }
}

function pig() {
  againstHand("Pig to 100, best play", "pig", "100", 30, 1);
  const megabytes = alone("pig", "100").peak / 1e6;
  report("Pig to 100, memory over 250 MB", `${figure(megabytes)} MB`, megabytes / 250, {
    atMost: 1,
  });
}

function chains() {
  const [small, large] = ["9", "28"].map((size) => alone("duel", size));
  const [before, after] = [small, large].map(({ time, states }) => (time * 1000) / states);
  const detail = `${figure(before)} µs at ${small.states} states, ${figure(after)} µs at ${large.states}`;
  report("a state's time, in ten times the states", detail, after / before, { atMost: 1.5 });
  const bytes = large.grown / large.states;
  report("a state's memory, over 200 bytes", `${figure(bytes)} bytes`, bytes / 200, { atMost: 1 });
}

function play() {
  const [ours, hand, peer] = race("play", "duel", ["skywright", "by hand", "boardgame.io"], "", 5);
  report(
    "playing the duel, time over by hand",
    `${figure(ours)} ns, ${figure(hand)} ns`,
    ours / hand,
    { atMost: 4 },
  );
  report(
    "playing the duel, faster than boardgame.io",
    `${figure(ours)} ns, ${figure(peer)} ns`,
    peer / ours,
    { atLeast: 500 },
  );
  for (const [work, name] of Object.entries({ pig: "Pig", kites: "the kite skirmish" })) {
    const times = race("play", work, ["skywright", "by hand"], "");
    const detail = times.map((time) => `${figure(time)} ns`).join(", ");
    report(`playing ${name}, time over by hand`, detail, times[0] / times[1], { atMost: 4 });
  }
}

/** Nobody has written these by hand. */
function bundled() {
  for (const id of readdirSync(here("../../rulesets")).filter((name) => !name.includes("."))) {
    const [time] = race("play", id, ["skywright"], "", 1);
    console.log(`${`playing ${id}`.padEnd(44)} ${figure(time)} ns an action`);
  }
}

function command() {
  const runs = [
    [CLI, "odds", "d20-aerial", "fight.duel", "griffon.hp=59"],
    ["-e", "0"],
  ];
  const [ours, empty] = medians(
    runs.map((args) => () => node(args).time),
    5,
  );
  report(
    "the d20 duel, both unhurt, over empty Node",
    `${figure(ours)} ms, ${figure(empty)} ms`,
    ours / empty,
    { atMost: 40 },
  );
}

/** The wait for a refusal, as a whole command. A second or two is about 100 empty processes. */
function refusals() {
  const empty = median([1, 2, 3].map(() => node(["-e", "0"]).time));
  for (const args of [
    ["d20-aerial", "fight.two_on_one"],
    ["d20-aerial", "fight.raid"],
    ["d20-aerial", "fight.duel", "pegasus.tactic=best"],
    ["pony-flight", "air_combat.two_on_one"],
    ["dragonquest-flight", "skirmish.gatehouse"],
  ]) {
    const { time } = node([CLI, "odds", ...args], 1);
    report(`refusing ${args.join(" ")}`, `${figure(time)} ms`, time / empty, { atMost: 100 });
  }
}

const long = () => againstHand("the long duel, bounded", "duel", "5", 20, 3);

/** `ONLY=duel|play` runs only those rows. */
export function scenes() {
  for (const [name, rows] of Object.entries({
    duel,
    long,
    pig,
    chains,
    play,
    bundled,
    command,
    refusals,
  }))
    if (new RegExp(ONLY ?? "").test(name)) rows();
}
