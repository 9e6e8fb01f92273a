import { randomSeed } from "../../../runtime/dice.js";
import { ruleError } from "../../../runtime/errors.js";
import { BEST } from "../../../runtime/scene/tactics.js";
import { listed } from "../../../runtime/words.js";
import { isSameFile, refuseInput, writeAtomically } from "../../build/output/write.js";
import { focusOn } from "../../compile/focus.js";
import { certainFailure, type Refusal } from "../../execute/answer.js";
import type { Batch, Cases } from "../../execute/batch.js";
import type { Ruleset } from "../../model/ruleset.js";
import { WrongCall } from "../failure.js";
import { findCallable, typedInputs } from "../inputs.js";
import { open } from "../open.js";
import { print, printJson } from "../terminal.js";
import { averagedOver, focusOf, sorted } from "./arrange.js";
import { readAxes, settingsOf } from "./axes.js";
import { csvOf } from "./csv.js";
import { jsonOf } from "./json.js";
import type { Point, Report } from "./report.js";
import { sceneTopic } from "./scene.js";
import { tableLines } from "./table.js";
import { shareOut } from "./threads.js";
import { ruleTopic, type Topic } from "./topic.js";

interface OddsCommandOptions {
  readonly input?: string;
  readonly set?: readonly string[];
  readonly of?: string;
  readonly vary?: readonly string[];
  readonly average?: readonly string[];
  readonly sort?: boolean;
  readonly focus?: string;
  readonly csv?: string;
  readonly svg?: string;
  readonly simulate?: number;
  readonly seed?: number;
  readonly maxStates?: number;
  readonly threads?: number;
  readonly json?: boolean;
}

export async function odds(
  target: string,
  name: string,
  pairs: readonly string[],
  options: OddsCommandOptions,
): Promise<void> {
  const { set, vary = [], average = [] } = options;
  checkNumbers(options);
  const { ruleset, program } = open(target, { set, examples: false }, (loaded) =>
    focusOn(name, loaded),
  );
  const topic = topicOf(ruleset, name, pairs, options);
  const axes = readAxes(vary, topic);
  const names = axes.map((axis) => axis.name);
  checkArrangement(options, names);
  checkOutputs(options);

  const settings = settingsOf(axes);
  const { cases, values } = topic.casesAt(settings);
  const batch = { cases, of: topic.of, ...methodOf(options, cases) };
  // Each thread would solve the whole scene again, only to find the same best moves.
  const threads = axes.length === 0 && playsBest(cases) ? 1 : options.threads;
  const outcomes = await shareOut(program, { target, set, batch }, threads);
  const points = outcomes.map((outcome, index): Point => {
    if ("refusal" in outcome && axes.length === 0) throw withAdvice(outcome.refusal, cases);
    return {
      at: settings[index]?.map(({ typed }) => typed) ?? [],
      values: values[index] ?? [],
      result: "answer" in outcome ? outcome.answer : certainFailure(outcome.refusal),
    };
  });

  const { title, scene, subjects } = topic;
  const whole: Report = { title, scene, subjects, axes: names, points };
  const leading = names.find((axis) => !average.includes(axis)) ?? "";
  const focus =
    options.focus === undefined ? topic.focusFor?.(leading) : focusOf(options.focus, whole);
  const averaged = averagedOver(average, { ...whole, focus });
  const report = options.sort ? sorted(averaged) : averaged;
  if (options.csv) await save(options.csv, csvOf(report));
  if (options.svg) await save(options.svg, (await import("./chart.js")).chartOf(report, ruleset));
  if (options.json) printJson(jsonOf(report));
  else print(tableLines(report).join("\n"));
}

/** A name alone is a rule's, where a rule has it. A scene with no setup needs its figures as pairs. */
function topicOf(
  ruleset: Ruleset,
  name: string,
  pairs: readonly string[],
  { input, of }: OddsCommandOptions,
): Topic {
  const { rules, tables, scenes } = ruleset;
  const asked = of?.split(",").map((part) => part.trim());
  if (asked && new Set(asked).size < asked.length)
    throw new WrongCall("--of names the same thing twice.");
  const isScene = name.includes(".")
    ? scenes.size > 0
    : scenes.has(name) && !rules.has(name) && !tables.has(name);
  return isScene
    ? sceneTopic(ruleset, name, typedInputs(pairs, input), asked)
    : ruleTopic(findCallable(ruleset, name), typedInputs(pairs, input), asked);
}

/** A sweep shares these among its cases, so that a long one stays within minutes. */
const SWEEP_STATES = { all: 20_000_000, least: 2000, most: 1_000_000 };
const SWEEP_RUNS = { all: 2_000_000, least: 200, most: 10_000 };
/** With more cases than this, a scene's fractions are not worth their cost. */
const MOST_WITH_FRACTIONS = 100;

function methodOf(
  { simulate, seed, maxStates, vary }: OddsCommandOptions,
  { all: { length: count } }: Cases,
): Omit<Batch, "cases" | "of"> {
  if (simulate) return { method: "simulate", runs: simulate, seed: seed ?? randomSeed() };
  const shareOf = ({ all, least, most }: typeof SWEEP_RUNS): number =>
    Math.min(most, Math.max(least, Number((all / count).toPrecision(1))));
  // Nobody asked for chance, so the same command gives the same answer.
  const estimate = { runs: shareOf(SWEEP_RUNS), seed: seed ?? 1 };
  const forecast = maxStates === undefined;
  if (vary === undefined) return { method: "solve", maxStates, forecast, ...estimate };
  return {
    method: "either",
    maxStates: maxStates ?? shareOf(SWEEP_STATES),
    forecast,
    fractions: count <= MOST_WITH_FRACTIONS,
    ...estimate,
  };
}

function playsBest(cases: Cases): boolean {
  return (
    "scene" in cases &&
    cases.all.some(({ figures }) => figures.some(({ tactic }) => tactic === BEST))
  );
}

function withAdvice({ code, message }: Refusal, cases: Cases): Error {
  if (code !== "odds-too-costly") return ruleError(code, message);
  const advice = playsBest(cases)
    ? "`best` needs the whole solution. For an estimate, give each figure a written tactic and add --simulate 100000."
    : "For an estimate, add --simulate 100000.";
  const further = "scene" in cases ? " --max-states N tries on up to N states." : "";
  return ruleError(code, `${message} ${advice}${further}`);
}

function checkNumbers({ simulate, seed, vary, maxStates, threads }: OddsCommandOptions): void {
  if (simulate !== undefined && simulate < 1)
    throw new WrongCall("--simulate needs a number of runs, such as 100000.");
  if (maxStates !== undefined && maxStates < 1)
    throw new WrongCall("--max-states needs a number of states, such as 100000.");
  if (threads !== undefined && (threads < 1 || threads > 64))
    throw new WrongCall("--threads needs a number from 1 to 64.");
  if (simulate === undefined && seed !== undefined && vary === undefined)
    print("--seed has no effect without --simulate: exact odds roll no dice.", process.stderr);
}

function checkArrangement(
  { average = [], sort, focus }: OddsCommandOptions,
  axes: readonly string[],
): void {
  if (axes.length === 0 && (average.length > 0 || sort || focus !== undefined))
    throw new WrongCall("--average, --sort and --focus arrange the cases of --vary. Add that.");
  const stray = average.find((name) => !axes.includes(name));
  if (stray !== undefined)
    throw new WrongCall(`--average ${stray} is not varied. It can be ${listed(axes, "or")}.`);
}

/** Refuses a wrong file name before the work is done, and before either file is written. */
function checkOutputs({ csv, svg }: OddsCommandOptions): void {
  if (csv && svg && isSameFile(csv, svg)) throw new WrongCall("--csv and --svg name one file.");
  for (const path of [csv, svg]) if (path) refuseInput(path);
}

async function save(path: string, text: string): Promise<void> {
  await writeAtomically(path, text);
  print(`Wrote ${path}`, process.stderr);
}
