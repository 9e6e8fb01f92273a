import type { Dice } from "../dice.js";
import { ruleError } from "../errors.js";
import { isObject, own } from "../inputs.js";
import { openScene, type Command, type Listener, type Option } from "../scene/index.js";
import type { Ruling, SceneState, Setup } from "../scene/index.js";
import { current, type SceneRules } from "../scene/state.js";
import { fitsField } from "../validate.js";
import {
  badSave,
  entriesOf,
  readSave,
  type Difference,
  type Save,
  type Undoable,
} from "./format.js";
import { History, type Play } from "./history.js";
import { copied } from "./json.js";
import { isSceneEntry, isSceneState, recorder } from "./scene-log.js";
import type { Explainer } from "./explain.js";
import type { SceneEntry } from "./scene-log.js";
import { reviewScene } from "./scene-review.js";
import { ownedValues } from "./scene-values.js";
import { sceneStory, type StoryLine } from "./story.js";

export interface GameOptions {
  /** Any text that changes whenever the rules do. With it, `differences` is kept in the save. */
  readonly fingerprint?: string;
  /** With it, the log says which part of a rule each die was rolled for. */
  readonly explainer?: Explainer;
}

/** A scene in play, with its log. A command that throws has changed nothing. */
export interface SavedGame {
  readonly state: SceneState;
  /** One entry for each command. The first is the start. */
  readonly log: readonly SceneEntry[];
  /** The logged steps that would now come out differently. They stand as they were logged. */
  readonly differences: readonly Difference[];
  readonly mayUndo: boolean;
  readonly mayRedo: boolean;
  readonly mayDecline: boolean;
  options(): Option[];
  act(command: Command | "decline" | "tactic", dice?: Dice, listener?: Listener): SceneEntry;
  set(ruling: Ruling, dice?: Dice, listener?: Listener): SceneEntry;
  /** Takes back the last command, and gives it. The start cannot be taken back. */
  undo(): SceneEntry | undefined;
  /** Puts back what was last undone, with the same dice. What can be redone is not saved. */
  redo(): SceneEntry | undefined;
  /** The log in words, from step `from` on. */
  story(from?: number): StoryLine[];
  /** What `JSON.stringify` saves. */
  toJSON(): Save<SceneState, SceneEntry>;
}

/** Begins a game, and plays up to the first choice. */
export function startGame(
  rules: SceneRules,
  setup: string | Setup,
  dice?: Dice,
  options: GameOptions = {},
  listener?: Listener,
): SavedGame {
  const { meta, about } = rules;
  const heard = recorder(options.explainer);
  const state = openScene(rules).start(setup, dice, both(heard.listener, listener));
  const { figures = [], values } = (typeof setup === "string" ? about.setups[setup] : setup) ?? {};
  const start = { start: copied({ figures, values }), events: heard.logged(), undo: { was: {} } };
  const scene = Object.keys(meta.scenes).find((key) => meta.scenes[key] === about);
  const { fingerprint } = options;
  const review = fingerprint === undefined ? undefined : { fingerprint, differences: [] };
  const history = new History(playOf(rules, options), state, [start], { scene, review });
  return gameOn(rules, history, options);
}

/** Goes on from the values of a save, whatever the rules now say. `readSave(saved).scene` names its scene. */
export function openGame(rules: SceneRules, saved: unknown, options: GameOptions = {}): SavedGame {
  const save = readSave(saved, rules.meta.id);
  if (save.scene === undefined)
    throw badSave("It is an encounter with no scene, and has no turns.");
  if (own(rules.meta.scenes, save.scene) !== rules.about)
    throw badSave(`It is a game of the scene ${save.scene.slice(0, 80)}, not ${rules.about.name}.`);
  const history = new History(playOf(rules, options), save.state, sceneLogOf(save), save);
  return gameOn(rules, history, options);
}

export function sceneLogOf(save: Save): (SceneEntry & Undoable)[] {
  const log = entriesOf(save, isSceneEntry, "start, act or set, with events and undo");
  if (log.findLastIndex((entry) => "start" in entry) === 0) return log;
  throw badSave("Its log is damaged: it must begin with the start, and have only one.");
}

function playOf(rules: SceneRules, { fingerprint }: GameOptions): Play<SceneState, SceneEntry> {
  return {
    meta: rules.meta,
    fingerprint,
    isState: isSceneState,
    review: (history) => reviewScene(rules, history),
  };
}

function both(first: Listener, second?: Listener): Listener {
  return (event, during) => {
    first(event, during);
    second?.(event, during);
  };
}

function gameOn(
  rules: SceneRules,
  history: History<SceneState, SceneEntry>,
  { explainer }: GameOptions,
): SavedGame {
  const scene = openScene(rules);
  // A state that today's rules made from a sound one is sound.
  let sound: SceneState | undefined;
  const playable = (): SceneState => {
    if (sound !== history.state) refuseStaleValues(rules, history.state);
    return (sound = history.state);
  };
  return {
    get state() {
      return history.state;
    },
    get log() {
      return history.log;
    },
    get differences() {
      return history.differences;
    },
    get mayUndo() {
      return history.log.length > 1;
    },
    get mayRedo() {
      return history.mayRedo;
    },
    get mayDecline() {
      return scene.mayDecline(history.state);
    },
    options: () => scene.options(playable()),
    act(command, dice, listener) {
      const heard = recorder(explainer);
      sound = scene.act(playable(), command, dice, both(heard.listener, listener));
      return history.record({ act: copied(command), events: heard.logged() }, sound);
    },
    set(ruling, dice, listener) {
      const heard = recorder(explainer);
      // Any other ruling must be let through, since it is how a stale value is mended.
      const playsOn = isObject(ruling) && (ruling.endTurn === true || ruling.force !== undefined);
      const state = scene.set(
        playsOn ? playable() : history.state,
        ruling,
        dice,
        both(heard.listener, listener),
      );
      return history.record({ set: copied(ruling), events: heard.logged() }, state);
    },
    undo: () => (history.log.length > 1 ? history.undo() : undefined),
    redo: () => history.redo(),
    story: (from = 1) => sceneStory(history.log, history.state, rules, from),
    toJSON: () => history.toJSON(),
  };
}

/** Play stops at a value that the rules no longer allow, until the game master gives another. */
function refuseStaleValues({ meta, about }: SceneRules, state: SceneState): void {
  for (const { owners, holder, field, value } of ownedValues(meta, about, state)) {
    const isSound =
      value === undefined
        ? holder !== "stats" || field.default !== undefined
        : fitsField(meta, field, current(meta, field.type, value));
    if (isSound) continue;
    const path = [...owners, field.name].join(".");
    const found = value === undefined ? "has no value" : `is ${JSON.stringify(value).slice(0, 80)}`;
    throw ruleError(
      "bad-input",
      `${path} ${found}, which the rules do not allow. Set it to go on.`,
    );
  }
}
