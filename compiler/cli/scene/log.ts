import { stepsOf } from "../../../runtime/encounter/log.js";
import { own } from "../../../runtime/inputs.js";
import type { Meta } from "../../../runtime/meta.js";
import { badSave } from "../../../runtime/saved/format.js";
import { sceneLogOf } from "../../../runtime/saved/game.js";
import type { LoggedEvent, SceneEntry, StoryLine } from "../../../runtime/saved/index.js";
import { isSceneState } from "../../../runtime/saved/scene-log.js";
import { encounterStory, sceneStory } from "../../../runtime/saved/story.js";
import { diskFiles } from "../../build/disk.js";
import { compile } from "../../index.js";
import { open } from "../open.js";
import { fingerprintOf, printDifferences, reading, targetOf, type SaveFile } from "../save-file.js";
import { inert, print, printJson } from "../terminal.js";
import { YamlNames } from "./json.js";
import { said, storyLines } from "./story.js";
import { readSaveFile, type TableOptions } from "./table.js";

interface Told {
  readonly story: readonly StoryLine[];
  /** Each step, with names as the ruleset spells them. */
  readonly steps: () => object[];
}

/** Tells a save's log. The rules only lend it their labels, so it can be read without them. */
export function log(file: string, options: TableOptions & { readonly all?: boolean }): void {
  const save = readSaveFile(file);
  const meta = metaOf(file, save, options.ruleset);
  const { story, steps } = reading(file, () =>
    save.scene === undefined ? toldEncounter(save, meta) : toldScene(save, save.scene, meta),
  );
  if (save.review?.fingerprint === fingerprintOf(save.source?.set))
    printDifferences(save.review.differences);
  if (!options.json)
    return print(storyLines(story, options.all).join("\n") || "Nothing has happened yet.");
  const entries = steps().map((step, index) => ({
    step: index + 1,
    ...step,
    story: new Array<string>(),
  }));
  for (const { step, told, minor } of story)
    if (options.all || !minor) entries[step - 1]?.story.push(said(told));
  printJson({ log: entries });
}

function metaOf(file: string, save: SaveFile, named: string | undefined): Meta | undefined {
  const options = { set: save.source?.set, examples: false };
  if (named !== undefined) return open(named, options).program.meta;
  const target = targetOf(file, save);
  const meta =
    target === undefined ? undefined : compile(target, diskFiles(), options).program?.meta;
  if (meta === undefined)
    print(
      inert(
        `The ruleset ${save.ruleset} is missing or has mistakes, so names stand in for its labels.`,
      ),
      process.stderr,
    );
  return meta;
}

function toldEncounter(save: SaveFile, meta: Meta | undefined): Told {
  const [steps, names] = [stepsOf(save), new YamlNames(meta)];
  return {
    story: encounterStory(steps, meta),
    steps: () =>
      steps.map(({ rule, given, inputs, rolled, result }) => ({
        rule: names.name(rule),
        given: given.map((key) => names.name(key)),
        inputs: names.value(inputs),
        rolled,
        result: names.value(result),
      })),
  };
}

function toldScene(save: SaveFile, scene: string, meta: Meta | undefined): Told {
  const [entries, { state }] = [sceneLogOf(save), save];
  if (!isSceneState(state)) throw badSave("Its state is damaged.");
  const names = new YamlNames(meta, Object.keys(state.figures));
  const about = own(meta?.scenes ?? {}, scene);
  return {
    story: sceneStory(entries, state, { meta, about, name: names.name(scene) }),
    steps: () =>
      entries.map((entry) => ({
        ...orderJson(entry, names),
        events: entry.events.map((event) => respelt(event, names)),
      })),
  };
}

function orderJson(entry: SceneEntry, names: YamlNames): object {
  if ("start" in entry) return { start: names.value(entry.start) };
  if ("set" in entry) return { set: names.value(entry.set) };
  const { act } = entry;
  if (typeof act === "string") return { act };
  return { act: { ...act, action: names.name(act.action), choices: names.value(act.choices) } };
}

function respelt(event: LoggedEvent, names: YamlNames): object {
  switch (event.kind) {
    case "action":
      return { ...event, action: names.name(event.action), choices: names.value(event.choices) };
    case "rule":
      return { ...event, rule: names.name(event.rule), result: names.value(event.result) };
    case "declined":
      return { ...event, actions: event.actions.map((key) => names.name(key)) };
    case "change": {
      const [was, now] = [names.value(event.was), names.value(event.now)];
      return { ...event, path: names.path(event.path), was, now };
    }
    default:
      return event;
  }
}
