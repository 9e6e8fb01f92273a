import type { Dice } from "../../../runtime/dice.js";
import { isRuleError, ruleError } from "../../../runtime/errors.js";
import { explanationText, type Explanation } from "../../../runtime/explanation.js";
import { explainRun } from "../../../runtime/saved/explain.js";
import { startGame } from "../../../runtime/saved/index.js";
import type { Listener, SceneEvent } from "../../../runtime/scene/index.js";
import type { Value } from "../../../runtime/value.js";
import { engineOf } from "../../execute/engine.js";
import { rollsLine, withDice, type DiceOptions, type Rolls } from "../dice.js";
import { WrongCall } from "../failure.js";
import { typedInputs } from "../inputs.js";
import { open } from "../open.js";
import { changeSave, parseSave, pathFrom, reading, saveText } from "../save-file.js";
import { inert, print, printJson, styled } from "../terminal.js";
import { commandOf, findSetup, rulingOf } from "./arguments.js";
import { stateJson, YamlNames } from "./json.js";
import { choiceLines } from "./choices.js";
import { everyValue, noteLines } from "./notes.js";
import { storyLines } from "./story.js";
import { gameOptions, playAt, readTable, type Table, type TableOptions } from "./table.js";

interface PlayOptions extends TableOptions, DiceOptions {
  readonly explain?: boolean;
}

/** What one command did. */
interface Played {
  readonly events: readonly SceneEvent[];
  readonly rolls: Rolls;
}

export async function start(
  file: string,
  target: string,
  name: string,
  pairs: readonly string[],
  options: PlayOptions & { readonly set?: readonly string[]; readonly replace?: boolean },
): Promise<void> {
  const { ruleset, program } = open(target, { set: options.set, examples: false });
  const { scene, setup } = findSetup(ruleset, name, typedInputs(pairs, undefined));
  const rules = program.sceneRules(scene);
  const source = { path: pathFrom(file, target), set: options.set };
  const [game, played] = play(options, new YamlNames(rules.meta), (dice, listener) =>
    startGame(rules, setup, dice, gameOptions(program, source), listener),
  );
  await changeSave(file, (text) => {
    if (text !== "" && !options.replace)
      throw new WrongCall(
        `${file} is already there. Name another file, or add --replace to start over a game.`,
      );
    // Only a game may be replaced, so that a slip of the hand costs no other file.
    if (text !== "") parseSave(file, text);
    return [saveText(game.toJSON(), source), game];
  });
  report({ program, scene, rules, game, source }, played, options);
}

export async function act(
  file: string,
  action: string | undefined,
  pairs: readonly string[],
  options: PlayOptions & { readonly force?: boolean },
): Promise<void> {
  const [table, [, played]] = await playAt(file, options, ({ game, scene, rules }) => {
    const command = commandOf(scene, game.state, action, pairs);
    return play(options, new YamlNames(rules.meta), (dice, listener) => {
      if (!options.force) return game.act(command, dice, listener);
      if (typeof command === "string")
        throw new WrongCall("Name the action that --force is to take.");
      return game.set({ force: command }, dice, listener);
    });
  });
  const result = new YamlNames(table.rules.meta).value(resultOf(played.events));
  report(table, played, options, { result });
}

export async function set(
  file: string,
  pairs: readonly string[],
  options: PlayOptions & { readonly endTurn?: boolean; readonly takeOut?: readonly string[] },
): Promise<void> {
  const { endTurn, takeOut = [] } = options;
  const all = [...pairs, ...takeOut.map((name) => `${name}.out=true`)];
  if (all.length === 0 && !endTurn)
    throw new WrongCall(
      "Say what to change: PATH=VALUE, NAME=PRESET, --take-out NAME or --end-turn.",
    );
  const [table, [, played]] = await playAt(file, options, ({ game, scene, rules }) => {
    const ruling = { ...rulingOf(scene, game.state, all), endTurn };
    return play(options, new YamlNames(rules.meta), (dice, listener) =>
      game.set(ruling, dice, listener),
    );
  });
  report(table, played, options);
}

export async function undo(file: string, options: TableOptions): Promise<void> {
  const [table, story] = await playAt(file, options, ({ game }) => {
    if (!game.mayUndo)
      throw ruleError("bad-input", "There is nothing to take back: the scene has only just begun.");
    const lines = storyLines(game.story(game.log.length));
    reading(file, () => game.undo());
    return lines;
  });
  if (options.json) return printJson(stateJson(table));
  const undone = [styled("bold", "Taken back:"), ...story.map((line) => `  ${line}`)];
  printParts([undone, noteLines(table), choiceLines(table, "brief")]);
}

export function status(file: string, options: TableOptions & { readonly all?: boolean }): void {
  const table = readTable(file, options);
  if (options.json) return printJson(stateJson(table));
  printParts([noteLines(table), options.all ? everyValue(table) : [], choiceLines(table, "full")]);
}

function play<T>(
  options: DiceOptions,
  names: YamlNames,
  command: (dice: Dice, listener: Listener) => T,
): [T, Played] {
  const events: SceneEvent[] = [];
  try {
    const [done, rolls] = withDice(options, (dice) => command(dice, (event) => events.push(event)));
    return [done, { events, rolls }];
  } catch (error) {
    // The runtime spells a path as a package does, and here it must be as it can be typed.
    if (isRuleError(error) && "path" in error && typeof error.path === "string")
      error.message = error.message.replace(error.path, names.path(error.path));
    throw error;
  }
}

/** The result of the action that was asked for or, after a refused offer, of the one that it had held up. */
function resultOf(events: readonly SceneEvent[]): Value {
  const [first] = events;
  const depth = first?.kind === "action" ? first.depth : undefined;
  let result: Value = null;
  for (const event of events.slice(1)) {
    const isNext = event.kind === "action" && event.depth <= (depth ?? 0);
    if (isNext || event.kind === "turn") break;
    if (event.kind !== "rule") continue;
    if (depth === undefined || event.depth === depth) result = event.result;
    else if (event.depth < depth) break;
  }
  return result;
}

function explanationsOf({ program }: Table, events: readonly SceneEvent[]): Explanation<Value>[] {
  const engine = engineOf(program);
  return events.flatMap((event, index) => {
    if (event.kind !== "rule") return [];
    const from = events.slice(0, index).findLastIndex(({ kind }) => kind !== "die") + 1;
    const faces = events
      .slice(from, index)
      .flatMap((each) => (each.kind === "die" ? each.face : []));
    return [explainRun(engine, event, faces).explanation];
  });
}

function report(table: Table, { events, rolls }: Played, options: PlayOptions, more = {}): void {
  const { game } = table;
  const explanations = options.explain ? explanationsOf(table, events) : undefined;
  if (options.json) return printJson({ ...stateJson(table), ...more, explanations });
  printParts([
    ...(explanations ?? []).map((each) => [inert(explanationText(each))]),
    [
      ...storyLines(game.story(game.log.length)),
      ...(rolls.rolled.length > 0 ? [rollsLine(rolls)] : []),
    ],
    noteLines(table),
    choiceLines(table, "brief"),
  ]);
}

function printParts(parts: readonly (readonly string[])[]): void {
  print(
    parts
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.join("\n"))
      .join("\n\n"),
  );
}
