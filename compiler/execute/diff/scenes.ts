import type { Scene, SceneExample } from "../../model/scene.js";
import type { Program } from "../program.js";
import { playExample, type Mismatch } from "../scene-examples.js";
import type { ExampleMove } from "./examples.js";

/** The examples of scenes that go otherwise than they did. Each is told by where it first does. */
export function sceneExampleMoves(
  before: Program,
  after: Program,
  isProved: boolean,
): ExampleMove[] {
  return [...before.ruleset.scenes.values()].flatMap((old) => {
    const now = after.ruleset.scenes.get(old.name);
    if (now === undefined) return [];
    return old.examples.flatMap((example): ExampleMove[] => {
      const names = { rule: old.name, example: example.name };
      const same = now.examples.find(({ name }) => name === example.name);
      if (same === undefined) return [{ ...names, before: AS_WRITTEN, after: null }];
      const was = isProved ? undefined : play(before, old, example);
      const is = play(after, now, same);
      if (was?.problem === is?.problem) return [];
      return [{ ...names, before: inWords(was, is), after: inWords(is, was) }];
    });
  });
}

const AS_WRITTEN = "as written";

function play(program: Program, scene: Scene, example: SceneExample): Mismatch | undefined {
  return playExample(program.scene(scene), example);
}

/** A run that went as written has the value that the other one missed. */
function inWords(own: Mismatch | undefined, other: Mismatch | undefined): string {
  if (own?.value) return `${own.value.name}: ${own.value.actual}`;
  if (own) return `an error (${own.problem})`;
  return other?.value ? `${other.value.name}: ${other.value.expected}` : AS_WRITTEN;
}
