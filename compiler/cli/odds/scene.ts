import { BUILT_IN_ENDINGS } from "../../../runtime/scene/endings.js";
import type { Setup } from "../../../runtime/scene/index.js";
import type { Place } from "../../../runtime/scene/paths.js";
import { BEST } from "../../../runtime/scene/tactics.js";
import type { Value } from "../../../runtime/value.js";
import { keyOf, ownersOf, readPath, readSetup, readValue } from "../../check/scene/setups.js";
import { labelFromName } from "../../model/names.js";
import type { Field, Ruleset } from "../../model/ruleset.js";
import type { Scene } from "../../model/scene.js";
import { INTEGER, TEXT } from "../../model/type.js";
import { looseScalar, type Entry } from "../../source/tree.js";
import { checked } from "../inputs.js";
import { findSetup } from "../scene/arguments.js";
import type { Subject } from "./report.js";
import { choiceNames, entriesAt, subjectOf, type Setting, type Topic } from "./topic.js";

function sidesOf({ figures }: Setup): string[] {
  return figures.map(({ name, side = name }) => side);
}

function wholeSceneSubject(name: string, scene: Scene, setup: Setup): Subject | undefined {
  if (name === "rounds") return { label: "Rounds", type: INTEGER, format: {} };
  if (name === "winner") {
    const labels = Object.fromEntries(sidesOf(setup).map((side) => [side, side]));
    return { label: "Winner", type: TEXT, format: { labels }, none: "nobody" };
  }
  if (name !== "ending") return undefined;
  const labels = Object.fromEntries([
    ...scene.endings.map((ending) => [ending.name, ending.label]),
    ...BUILT_IN_ENDINGS.map((ending) => [ending, labelFromName(ending)]),
  ]);
  return { label: "Ending", type: TEXT, format: { labels } };
}

export function sceneTopic(
  ruleset: Ruleset,
  name: string,
  given: readonly Entry[],
  asked: readonly string[] = ["winner"],
): Topic {
  const { scene, setup, base } = findSetup(ruleset, name, given);
  const kinds = new Map(setup.figures.map((figure) => [figure.name, figure.kind]));
  const owners = ownersOf(scene, kinds);
  const placeOf = (path: string): Place<Field> =>
    checked((reporter) => readPath(looseScalar(path, "command line"), owners, reporter));
  /** The kind of the figure that `red` or `red.is` casts. */
  const kindCast = (path: string) => scene.kinds.get(kinds.get(path.replace(/\.is$/, "")) ?? "");
  const parts = asked.map((path) => {
    const whole = wholeSceneSubject(path, scene, setup);
    if (whole) return { key: path, subject: whole };
    const place = placeOf(path);
    return { key: keyOf(place), subject: { ...subjectOf(place.last), label: path } };
  });
  const subjects = parts.map(({ subject }) => subject);
  const labels = subjects.map(({ label }) => label).join(", ");
  const valueAt = ({ name: path, typed }: Setting[number]): Value => {
    if (kindCast(path)) return typed;
    const node = looseScalar(typed, "command line");
    if (/^[[{]/.test(typed)) return typed;
    const value = checked((reporter) => readValue(node, placeOf(path), scene, owners, reporter));
    return typeof value === "object" && value !== null ? typed : value;
  };

  return {
    title: `${scene.label}${base ? ` (${base.label})` : ""}: ${labels}`,
    scene,
    subjects,
    of: parts.map(({ key }) => key).join(","),
    choicesOf(path) {
      const kind = kindCast(path);
      if (kind) {
        const others = [...scene.kinds.values()].filter((other) => other !== kind);
        return Array.from(kind.record?.presets.keys() ?? [], (preset) =>
          others.some(({ record }) => record?.presets.has(preset))
            ? `${kind.name}.${preset}`
            : preset,
        );
      }
      const { holder, last } = placeOf(path);
      const isTactic = holder === "own" && last.name === "tactic";
      return isTactic ? [...scene.tactics.keys(), BEST] : choiceNames(last.type);
    },
    casesAt(settings) {
      const all = settings.map((setting) =>
        checked((reporter) => {
          const entries = [...given, ...entriesAt(setting)];
          const last = [...new Map(entries.map((entry) => [entry.key.text, entry])).values()];
          return readSetup(last, scene, reporter, { setup: base?.setup }).setup;
        }),
      );
      return {
        cases: { scene: scene.name, all },
        values: settings.map((setting) => setting.map(valueAt)),
      };
    },
    focusFor(path) {
      if (asked.join() !== "winner") return undefined;
      const index = setup.figures.findIndex((figure) => figure.name === path.split(".")[0]);
      return sidesOf(setup)[Math.max(0, index)];
    },
  };
}
