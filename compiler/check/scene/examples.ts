import type { Command } from "../../../runtime/scene/commands.js";
import { camelCase } from "../../model/names.js";
import type { Callable, Named } from "../../model/ruleset.js";
import type {
  ActionChoice,
  ExampleMove,
  Expectation,
  Scene,
  SceneExample,
} from "../../model/scene.js";
import { INTEGER, optional, outcomesOf, TEXT } from "../../model/type.js";
import { itemsOf } from "../../load/edit-tree.js";
import { Reporter } from "../../source/diagnostic.js";
import { attempt, checkEach } from "../../source/stop.js";
import {
  child,
  entriesOf,
  scalarAt,
  shortOrLong,
  type Entry,
  type Node,
  type Scalar,
} from "../../source/tree.js";
import type { Context } from "../context.js";
import { readFaces } from "../examples.js";
import { fieldNamed, readLiteral } from "../literal.js";
import { checkNamed } from "../named.js";
import { flagAt, lookUp, type Lookup } from "./reading.js";
import {
  keyOf,
  ownersOf,
  pathsOfSetup,
  readHeld,
  readName,
  readPath,
  readSetup,
  readValue,
  type Vocabulary,
} from "./setups.js";

/** What a command needs to know of an action. */
interface Commandable extends Named {
  readonly choices: { values(): Iterable<ActionChoice> };
  readonly rule?: { readonly callable: Callable };
}

type Parts = Omit<Scene, "examples" | "actions" | "tactics"> &
  Vocabulary & { readonly actions: Lookup<Commandable> };

/** A base's example that a house rule has left without meaning is dropped, and is no error. */
export function checkSceneExamples(node: Node, scene: Parts, context: Context): SceneExample[] {
  const check = (entry: Entry): SceneExample[] => {
    const setup = scalarAt(entry.value, "setup");
    if (setup) context.journal?.read(`scenes.${scene.name}.setups.${setup.text}`);
    const inherited = !context.ownFiles.has(entry.value.span.file);
    const example = attempt(() =>
      readExample(
        entry,
        scene,
        inherited ? new Reporter(context.reporter.references) : context.reporter,
      ),
    );
    return example
      ? [{ ...checkNamed(entry.key, entry.value, context), ...example, inherited }]
      : [];
  };
  return entriesOf(child(node, "examples")).flatMap((entry) => {
    const key = `scenes.${scene.name}.examples.${entry.key.text}`;
    return context.slice.has(key) ? context.checking(key, () => check(entry)) : [];
  });
}

function readExample(
  { value: node }: Entry,
  scene: Parts,
  reporter: Reporter,
): Pick<SceneExample, "setup" | "moves" | "dice" | "expected"> {
  const base = scalarAt(node, "setup");
  const { setup } = readSetup(pathsOfSetup(node), scene, reporter, {
    setup: base && lookUp(base, scene.setups, "setup", { reporter }).setup,
  });
  const figures = new Map(setup.figures.map(({ name, kind }) => [name, kind]));
  const step = (each: Node, action?: string): Pick<ExampleMove, "dice" | "expected"> => {
    noteNames(child(each, "expect"), action, scene, reporter);
    return {
      dice: readFaces(child(each, "dice"), reporter),
      expected: checkEach(entriesOf(child(each, "expect")), (entry) =>
        readExpectation(entry, scene, figures, reporter),
      ),
    };
  };
  const moves = checkEach(itemsOf(child(node, "play")), (move) => {
    const name = shortOrLong(move, "do");
    const choices = entriesOf(child(move, "choose"));
    const command =
      name === undefined || (name.text === "tactic" && !scene.actions.has(name.text))
        ? "tactic"
        : readCommand(name, child(move, "target"), choices, scene, [...figures.keys()], reporter);
    return {
      command,
      closed: flagAt(move, "closed", reporter),
      span: move.span,
      ...step(move, name?.text),
    } as const;
  });
  return { setup, moves, ...step(node) };
}

/** An action with its target and choices, from an example or a command line. */
export function readCommand(
  name: Scalar,
  target: Node | undefined,
  choices: readonly Entry[],
  { actions }: Pick<Parts, "actions">,
  figures: readonly string[],
  reporter: Reporter,
): Command | "decline" {
  if (name.text === "decline") return "decline";
  const action = lookUp(name, actions, "action", { reporter });
  const free = new Map(
    [...action.choices.values()]
      .filter(({ values }) => values)
      .map((choice) => [choice.name, choice]),
  );
  const chosen = checkEach(choices, ({ key, value }) => {
    const field = fieldNamed(key, free, `choice of \`${action.name}\``, reporter);
    return [field.key, readHeld(value, field, figures, reporter)] as const;
  });
  return {
    action: camelCase(action.name),
    ...(target && { target: readName(target, figures, "figure", reporter, false) }),
    choices: Object.fromEntries(chosen),
  };
}

/** An expected phase, ending or outcome is compared as text, but a rename must reach it. */
function noteNames(
  expected: Node | undefined,
  action: string | undefined,
  { actions, phases, endings, world }: Parts,
  { references }: Reporter,
): void {
  const outcomes = (name: string): Named[] => [
    ...(outcomesOf(actions.get(name)?.rule?.callable.type)?.values.values() ?? []),
  ];
  const among = {
    phase: () => [...(phases?.values.values() ?? [])],
    ending: () => endings,
    outcome: () =>
      (action && actions.has(action) ? [action] : [...actions.keys()]).flatMap(outcomes),
  };
  for (const [key, all] of Object.entries(among)) {
    const value = world.has(key) ? undefined : scalarAt(expected, key);
    const [only, other] = new Set<Named>(value && all().filter(({ name }) => name === value.text));
    if (value && only && !other) references.add(only, value.span);
  }
}

const OF_THE_STATE = ["round", "phase", "acting", "ending", "winner", "outcome"];

function readExpectation(
  { key, value }: Entry,
  scene: Parts,
  figures: ReadonlyMap<string, string>,
  reporter: Reporter,
): Expectation {
  const { text: name } = key;
  const { span } = value;
  if (OF_THE_STATE.includes(name) && !scene.world.has(name)) {
    const field = { name, type: name === "round" ? INTEGER : optional(TEXT) };
    return { name, path: name, field, value: readLiteral(value, field, reporter), span };
  }
  const owners = ownersOf(scene, figures);
  const place = readPath(key, owners, reporter);
  return {
    name,
    path: keyOf(place),
    field: place.last,
    value: readValue(value, place, scene, owners, reporter),
    span,
  };
}
