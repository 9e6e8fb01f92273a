import { existsSync, readFileSync } from "node:fs";
import { badSave } from "../../../runtime/saved/format.js";
import { openGame, type GameOptions, type SavedGame } from "../../../runtime/saved/index.js";
import type { SceneRules } from "../../../runtime/scene/state.js";
import { metaKey } from "../../emit/meta.js";
import { engineOf } from "../../execute/engine.js";
import type { Program } from "../../execute/program.js";
import type { Scene } from "../../model/scene.js";
import { WrongCall } from "../failure.js";
import { open } from "../open.js";
import {
  changeSave,
  fingerprintOf,
  parseSave,
  pathFrom,
  printDifferences,
  reading,
} from "../save-file.js";
import { saveText, targetOf, textIn, type SaveFile, type Source } from "../save-file.js";
import { shellWord } from "../shell-word.js";

/** A saved game, open, with the rules that it is played by. */
export interface Table {
  readonly program: Program;
  readonly scene: Scene;
  readonly rules: SceneRules;
  readonly game: SavedGame;
  readonly source: Source;
}

export interface TableOptions {
  readonly ruleset?: string;
  readonly json?: boolean;
}

export function gameOptions(program: Program, { set }: Source): GameOptions {
  return { fingerprint: fingerprintOf(set), explainer: engineOf(program) };
}

export function readSaveFile(file: string): SaveFile {
  if (!existsSync(file))
    throw new WrongCall(
      `There is no game in ${file}. Begin one with \`skywright scene start ${shellWord(file)} RULESET SCENE\`.`,
    );
  return parseSave(file, textIn(readFileSync(file)));
}

/** Opens a game to look at it. */
export function readTable(file: string, options: TableOptions): Table {
  return tableOf(file, readSaveFile(file), options);
}

/** Opens a game, plays on it and saves it, while no other command can. */
export async function playAt<T>(
  file: string,
  options: TableOptions,
  play: (table: Table) => T,
): Promise<[Table, T]> {
  if (!existsSync(file)) readSaveFile(file);
  return changeSave(file, (text) => {
    const table = tableOf(file, parseSave(file, text), options);
    const played = play(table);
    return [saveText(table.game.toJSON(), table.source), [table, played]];
  });
}

function tableOf(file: string, save: SaveFile, options: TableOptions): Table {
  const unplayable = (cause: string): never =>
    reading(file, () => {
      throw badSave(cause);
    });
  if (save.scene === undefined)
    unplayable(
      "It has no scene and no turns. Go on with `run --state`, or read it with `scene log`.",
    );
  const target =
    options.ruleset ??
    targetOf(file, save) ??
    unplayable(
      `Its ruleset, ${save.source?.path ?? save.ruleset}, is not there. Say where it is with --ruleset.`,
    );
  const source = { ...save.source, path: pathFrom(file, target) };
  const { ruleset, program } = open(target, { set: source.set, examples: false });
  const scene =
    [...ruleset.scenes.values()].find((each) => metaKey(each) === save.scene) ??
    unplayable(
      `${ruleset.id} has no scene ${save.scene}. \`scene log\` still tells what happened.`,
    );
  const rules = program.sceneRules(scene);
  const settings = gameOptions(program, source);
  // The file names its ruleset by place, so a new id there is only a change of rules.
  const saved = options.ruleset === undefined ? { ...save, ruleset: ruleset.id } : save;
  const game = reading(file, () => openGame(rules, saved, settings));
  if (save.review?.fingerprint !== settings.fingerprint)
    printDifferences(reading(file, () => game.differences));
  return { program, scene, rules, game, source };
}
