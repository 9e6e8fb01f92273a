import type { Choice, RankedMove, Ranking } from "../../../runtime/solve/index.js";
import { listed, percent } from "../../../runtime/words.js";
import { alike, chanceOf, type Answer } from "../../execute/answer.js";
import { WrongCall } from "../failure.js";
import { withActionNames } from "../odds/json.js";
import { errorChance, rounded } from "../odds/report.js";
import { bar } from "../odds/table.js";
import { actionNamer } from "../odds/uses.js";
import { columns, inert, print, printJson, styled } from "../terminal.js";
import { typedChoices } from "./choices.js";
import { YamlNames } from "./json.js";
import { readTable, type Table, type TableOptions } from "./table.js";

interface RankingOptions extends TableOptions {
  readonly all?: boolean;
  readonly simulate?: number;
  readonly seed?: number;
  readonly maxStates?: number;
}

const MOST_ROWS = 30;

/** The chances from here, after each action that is open. */
export function odds(file: string, options: RankingOptions): void {
  const { simulate: runs, seed, maxStates } = options;
  if (runs === 0 || maxStates === 0)
    throw new WrongCall("--simulate and --max-states need a number above 0, such as 10000.");
  const table = readTable(file, options);
  const estimate = runs !== undefined;
  const forecast = maxStates === undefined;
  const solver = table.program.solver(table.scene);
  const ranking = solver.rank(table.game.state, { runs, seed, maxStates, forecast, estimate });
  if (options.json) printJson(jsonOf(ranking, table));
  else print(rankingLines(ranking, table, options).join("\n"));
}

function jsonOf({ moves, ...about }: Ranking, { scene, rules }: Table): object {
  const [nameOf, names] = [actionNamer(scene), new YamlNames(rules.meta)];
  const spelt = (command: Choice): object =>
    command === "decline"
      ? { action: command, target: null, choices: {} }
      : { ...command, action: nameOf(command.action), choices: names.value(command.choices) };
  return {
    ...about,
    moves: moves.map((move) => ({
      ...spelt(move.command),
      lead: move.lead,
      ...withActionNames(move.odds, scene),
    })),
  };
}

/** A command as `scene act` takes it. */
function commandInWords(command: Choice, table: Table): string {
  if (command === "decline") return command;
  const { action, target } = command;
  const aim = target ? [`target=${target}`] : [];
  return [actionNamer(table.scene)(action), ...aim, ...typedChoices(table, command)].join(" ");
}

/** A long list is cut to the best few ways to take each action, so that its top stays on the screen. */
function shortened(moves: readonly RankedMove[]): readonly RankedMove[] {
  if (moves.length <= MOST_ROWS) return moves;
  const byAction = alike(moves, ({ command }) => (command === "decline" ? "" : command.action));
  const each = Math.ceil(MOST_ROWS / byAction.length);
  const kept = new Set(byAction.flatMap((ways) => ways.slice(0, each)));
  return moves.filter((move) => kept.has(move));
}

function rankingLines(ranking: Ranking, table: Table, { all }: RankingOptions): string[] {
  const { figure, side } = ranking;
  const moves = all ? ranking.moves : shortened(ranking.moves);
  const omitted = ranking.moves.length - moves.length;
  const answers = moves.map((move): Answer => move.odds);
  const winners = answers.flatMap((answer) => answer.odds.map(({ value }) => value));
  const others = new Set(winners.filter((each) => typeof each === "string"));
  const sides = [...new Set([side, ...others]), ...(winners.includes(null) ? [null] : [])];
  const isUnresolved = answers.some(({ unresolved }) => unresolved >= 0.00005);
  const header = [
    "action",
    ...sides.map((each) => `won by ${each ?? "nobody"}`),
    ...(isUnresolved ? ["unresolved"] : []),
    ...(ranking.estimate ? ["margin"] : []),
    "last round",
  ];
  const rows = moves.map(({ command, odds: found }) => {
    const answer: Answer = found;
    const margin = Math.max(0, ...answer.odds.map((row) => row.margin ?? 0));
    return [
      commandInWords(command, table),
      ...sides.map((each) => percent(chanceOf(answer, each), 2)),
      ...(isUnresolved ? [percent(answer.unresolved, 2)] : []),
      ...(ranking.estimate ? [`±${percent(margin, 2)}`] : []),
      rounded(answer.meanRounds),
      bar(chanceOf(answer, side)),
    ];
  });
  const errors = alike(
    answers.filter(errorChance).flatMap((answer) => answer.errors),
    ({ message }) => message,
  );
  return [
    styled("bold", `What ${figure} can do, best first`),
    ...estimateLines(ranking, answers[0]).map((line) => styled("yellow", line)),
    "",
    ...columns([header, ...rows], new Set([...header.keys()].slice(1))),
    ...(omitted > 0
      ? [`\`--all\` adds the other ways to take these actions: ${omitted} more.`]
      : []),
    "",
    inert(`After that move, ${tacticsInWords(ranking, table)}.`),
    ...errors.slice(0, 5).map(([{ message }]) => inert(`error in some games: ${message}`)),
  ];
}

function estimateLines({ reason }: Ranking, { runs, seed }: Partial<Answer> = {}): string[] {
  if (runs === undefined) return [];
  return [
    ...(reason ? [reason] : []),
    `ESTIMATE, not exact: ${runs.toLocaleString("en")} random games after each move, seed ${seed}. Margins hold 19 times in 20.`,
  ];
}

function tacticsInWords({ standIn }: Ranking, { game }: Table): string {
  const playing = Object.entries(game.state.figures).filter(([, { out }]) => !out);
  return listed(
    playing.map(([name, { tactic }]) =>
      tactic === "best" && standIn
        ? `${name} plays ${standIn} in place of best`
        : `${name} plays ${tactic ?? "no tactic"}`,
    ),
  );
}
