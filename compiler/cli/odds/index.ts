import { randomSeed } from "../../../runtime/dice.js";
import { isRuleError, ruleError } from "../../../runtime/errors.js";
import { answerTo } from "../../../runtime/odds/summary.js";
import type { Fields } from "../../../runtime/value.js";
import { isSameFile, refuseInput, writeAtomically } from "../../build/output/write.js";
import { simulate } from "../../execute/simulate.js";
import { oddsAtPoint } from "../../execute/sweep.js";
import { withYamlNames } from "../../execute/yaml-names.js";
import { fieldsWithin } from "../../model/type.js";
import { WrongCall } from "../failure.js";
import { findCallable, readInputs, typedInputs } from "../inputs.js";
import { open } from "../open.js";
import { progressBar } from "../progress.js";
import { print, printJson } from "../terminal.js";
import { fieldsAlong, readAxes, type Axis } from "./axes.js";
import { csvOf } from "./csv.js";
import type { Point, Report } from "./report.js";
import { tableLines } from "./table.js";

interface OddsCommandOptions {
  readonly input?: string;
  readonly set?: readonly string[];
  readonly of?: string;
  readonly vary?: readonly string[];
  readonly csv?: string;
  readonly svg?: string;
  readonly simulate?: number;
  readonly seed?: number;
  readonly json?: boolean;
}

export async function odds(
  target: string,
  name: string,
  pairs: readonly string[],
  options: OddsCommandOptions,
): Promise<void> {
  const { simulate: runs, seed = randomSeed() } = options;
  if (runs !== undefined && runs < 1)
    throw new WrongCall("--simulate needs a number of runs, such as 100000.");
  if (runs === undefined && options.seed !== undefined)
    print("--seed has no effect without --simulate: exact odds roll no dice.", process.stderr);
  const { ruleset, program } = open(target, { set: options.set, examples: false });
  const callable = findCallable(ruleset, name);
  const results = fieldsWithin(callable.type);
  const asked = options.of ?? (results.has("outcome") ? "outcome" : undefined);
  const path = asked === undefined ? [] : fieldsAlong(asked, results, "field in the result");
  const of = path.map(({ key }) => key).join(".") || undefined;
  const axes = readAxes(options.vary ?? [], callable);
  const given = typedInputs(pairs, options.input);
  checkOutputs(options);

  const cases = axes.reduce<{ axis: Axis; typed: string }[][]>(
    (so, axis) => so.flatMap((at) => axis.values.map((typed) => [...at, { axis, typed }])),
    [[]],
  );
  const advance = progressBar(runs ? "Simulating" : "Working out", cases.length * (runs ?? 1));
  const solve = (inputs: Fields): Point["result"] => {
    if (runs) return simulate(program, callable, inputs, { runs, seed, of, onRun: advance });
    if (axes.length === 0) return program.odds(callable, inputs, { of });
    advance();
    return oddsAtPoint(program, callable, inputs, of);
  };
  const points = cases.map((at): Point => {
    const inputs = readInputs(callable, [
      ...given,
      ...typedInputs(
        at.map(({ axis, typed }) => `${axis.name}=${typed}`),
        undefined,
      ),
    ]);
    const values = at.map(({ axis, typed }) => {
      const value = answerTo({ path: axis.path.map(({ key }) => key), format: {} }, inputs);
      return typeof value === "object" && value !== null ? typed : value;
    });
    return { at: at.map(({ typed }) => typed), values, result: withAdvice(() => solve(inputs)) };
  });

  const subject = path.at(-1) ?? callable;
  const title = path.length === 0 ? callable.label : `${callable.label}: ${subject.label}`;
  const report: Report = { title, subject, axes: axes.map((axis) => axis.name), points };
  if (options.csv) await save(options.csv, csvOf(report));
  if (options.svg) await save(options.svg, (await import("./chart.js")).chartOf(report, ruleset));
  if (options.json) printJson(jsonOf(report));
  else print(tableLines(report).join("\n"));
}

function withAdvice<T>(solve: () => T): T {
  try {
    return solve();
  } catch (error) {
    if (!isRuleError(error) || error.code !== "odds-too-costly") throw error;
    throw ruleError(error.code, `${error.message} For an estimate, add --simulate 100000.`);
  }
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

function jsonOf({ axes, points, subject }: Report): unknown {
  const results = points.map(({ values, result }) => ({
    ...(axes.length > 0 && {
      inputs: Object.fromEntries(axes.map((name, index) => [name, values[index]])),
    }),
    ...result,
    odds: result.odds.map((row) => ({ ...row, value: withYamlNames(row.value, subject.type) })),
  }));
  return axes.length === 0 ? results[0] : { vary: axes, results };
}
