import type { Dice } from "../../../runtime/dice.js";
import { own } from "../../../runtime/inputs.js";
import { badSave } from "../../../runtime/saved/format.js";
import { openGame, readSave, startGame, type SavedGame } from "../../../runtime/saved/index.js";
import { isKeyed, isText } from "../../../runtime/saved/json.js";
import type { FigureSetup, Listener, Setup } from "../../../runtime/scene/index.js";
import type { PlayRules, PlayScene } from "../referee/rules.js";
import { presetOf } from "../shared/values.js";
import { say } from "../shared/words.js";
import { FreeTable } from "./free/free-table.js";

/** A scene in play. */
export interface SceneTable {
  readonly kind: "scene";
  readonly scene: PlayScene;
  readonly game: SavedGame;
  /** The name of the preset that each figure was when it joined, if it was one. */
  readonly presets: Map<string, string>;
}

export type Table = SceneTable | FreeTable;

function optionsOf({ engine, fingerprint }: PlayRules): Parameters<typeof openGame>[2] {
  return { explainer: engine, fingerprint };
}

export function startTable(
  rules: PlayRules,
  scene: PlayScene,
  setup: Setup,
  dice?: Dice,
  listener?: Listener,
): SceneTable {
  const game = startGame(scene.rules, setup, dice, optionsOf(rules), listener);
  const table: SceneTable = { kind: "scene", scene, game, presets: new Map() };
  notePresets(table, setup.figures);
  return table;
}

export function notePresets({ scene, presets }: SceneTable, figures: readonly FigureSetup[]): void {
  const { meta, about } = scene.rules;
  for (const { name, kind, stats = {} } of figures) {
    const record = own(meta.records, own(about.kinds, kind)?.record ?? "");
    const preset = record && presetOf(record, stats);
    if (preset) presets.set(name, preset.name);
    else presets.delete(name);
  }
}

/**
 * Opens a save of any release. What the browser kept is tied to its ruleset by the storage key, so
 * with `isOwn` it outlasts a change of id.
 */
export function openTable(rules: PlayRules, text: string, isOwn: boolean): Table {
  const json = parsed(text);
  const saved = isOwn && isKeyed(json) ? { ...json, ruleset: rules.meta.id } : json;
  const save = readSave(saved, rules.meta.id);
  const extra = (key: string): Readonly<Record<string, unknown>> =>
    isKeyed(saved) && isKeyed(saved[key]) ? saved[key] : {};
  if (save.scene === undefined) return new FreeTable(rules.engine, save, Object(extra("pending")));
  const scene = rules.scenes.get(save.scene);
  if (scene === undefined) throw badSave(say("start.noScene", { scene: save.scene }));
  const presets = Object.entries(extra("presets")).flatMap(([name, preset]) =>
    isText(preset) ? [[name, preset] as const] : [],
  );
  const game = openGame(scene.rules, save, optionsOf(rules));
  return { kind: "scene", scene, game, presets: new Map(presets) };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw badSave(say("start.notJson"));
  }
}

export function textOf(table: Table): string {
  if (table.kind === "free") return JSON.stringify(table);
  return JSON.stringify({ ...table.game.toJSON(), presets: Object.fromEntries(table.presets) });
}
