import { scripted, type Dice } from "../../runtime/dice.js";
import { isRuleError, type ErrorCode } from "../../runtime/errors.js";
import { own } from "../../runtime/inputs.js";
import { isEqual } from "../../runtime/loops.js";
import { valuesOf, type Listener, type Scene, type SceneState } from "../../runtime/scene/index.js";
import type { Fields, Value } from "../../runtime/value.js";
import type { ExampleMove, Expectation, SceneExample } from "../model/scene.js";
import type { Span } from "../source/span.js";
import { asYaml } from "./values.js";
import { asFields } from "../model/fields.js";

/** Where an example goes wrong. `code` is that of the error, if there was one. */
export interface Mismatch {
  readonly span: Span;
  readonly problem: string;
  readonly code?: ErrorCode;
  /** Set where it is a value that differs, with both as YAML. */
  readonly value?: { readonly name: string; readonly expected: string; readonly actual: string };
}

/** Plays an example through, and gives the first place where it does not go as it says. */
export function playExample(scene: Scene, example: SceneExample): Mismatch | undefined {
  let outcome: Value = null;
  let span = example.span;
  const roll = (
    faces: readonly number[],
    play: (dice: Dice, listener: Listener) => SceneState,
  ): SceneState => {
    const dice = scripted(faces);
    let action: { depth: number } | undefined;
    let isOver = false;
    outcome = null;
    // The outcome is that of the action that was asked for, and of nothing that followed from it.
    const state = play(dice, (event) => {
      if (event.kind === "action") isOver ||= action !== undefined && event.depth <= action.depth;
      if (event.kind === "action") action ??= event;
      if (event.kind === "rule" && !isOver && event.depth === action?.depth)
        outcome = own(asFields(event.result), "outcome") ?? null;
    });
    dice.finish();
    return state;
  };
  const firstWrong = (
    expected: readonly Expectation[],
    state: SceneState,
  ): Mismatch | undefined => {
    if (expected.length === 0) return undefined;
    const values = valuesByPath(state, outcome);
    return expected.map((each) => mismatchOf(each, values)).find(Boolean);
  };
  try {
    let state = roll(example.dice, (dice) => scene.start(example.setup, dice));
    for (const move of example.moves) {
      span = move.span;
      const before = state;
      if (move.closed && !isClosed(scene, before, move))
        return { span, problem: "It says that this action is closed, but it is open." };
      if (!move.closed)
        state = roll(move.dice, (dice, listener) =>
          scene.act(before, move.command, dice, listener),
        );
      const wrong = firstWrong(move.expected, state);
      if (wrong) return wrong;
    }
    return firstWrong(example.expected, state);
  } catch (error) {
    if (!isRuleError(error)) throw error;
    return { span, problem: error.message, code: error.code };
  }
}

function isClosed(scene: Scene, state: SceneState, { command }: ExampleMove): boolean {
  try {
    scene.act(state, command, { roll: () => 1 });
    return false;
  } catch (error) {
    if (isRuleError(error)) return error.code === "closed-action";
    throw error;
  }
}

function mismatchOf(
  { name, path, field, value, span }: Expectation,
  values: Fields,
): Mismatch | undefined {
  const actual = valueAt(values, path);
  if (isEqual(actual, value)) return undefined;
  const [wanted, found] = [asYaml(value, field.type), asYaml(actual, field.type)];
  const problem = `It expects \`${name}\` to be ${wanted}, but it is ${found}.`;
  return { span, problem, value: { name, expected: wanted, actual: found } };
}

function valuesByPath(state: SceneState, outcome: Value): Fields {
  const { round, phase, acting, ending, winner } = state;
  const figures = Object.entries(state.figures).flatMap(([name, { side, tactic, out, stats }]) =>
    Object.entries({ side, tactic, out, is: stats }).map(([key, value]) => [
      `${name}.${key}`,
      value,
    ]),
  );
  return {
    round,
    phase,
    acting,
    ending,
    winner,
    outcome,
    ...Object.fromEntries(figures),
    ...valuesOf(state),
  };
}

function valueAt(all: Fields, path: string): Value {
  const keys = path.split(".");
  // A path may go on into a record that one of the values holds.
  const length =
    keys.findLastIndex((_, index) => Object.hasOwn(all, keys.slice(0, index + 1).join("."))) + 1;
  const outer = own(all, keys.slice(0, length).join(".")) ?? null;
  return keys.slice(length).reduce<Value>((value, key) => own(asFields(value), key) ?? null, outer);
}
