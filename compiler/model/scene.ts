import type { Stage } from "../../runtime/scene/code.js";
import type { Command } from "../../runtime/scene/commands.js";
import type { Setup } from "../../runtime/scene/meta.js";
import type { Value } from "../../runtime/value.js";
import type { Span } from "../source/span.js";
import type { Expression } from "./expression.js";
import type { Callable, Enum, Field, Named, Prose, RecordType } from "./ruleset.js";

/** Whose values the rules run on, in what order, and when it is over. */
export interface Scene extends Named, SceneValues {
  readonly kind: "scene";
  /** Its kinds of figure, as the type of `actor.kind`. */
  readonly kindEnum: Enum;
  readonly phases?: Enum;
  /** Whether the order of turns is worked out again as each round starts. */
  readonly reorders: boolean;
  /** What its author says of that order. */
  readonly ordering?: Named;
  /** The names of the actions that happen by themselves at each stage. */
  readonly automatic: ReadonlyMap<Stage, readonly string[]>;
  readonly actions: ReadonlyMap<string, Action>;
  readonly endings: readonly Ending[];
  readonly tactics: ReadonlyMap<string, Tactic>;
  readonly setups: ReadonlyMap<string, SceneSetup>;
  readonly examples: readonly SceneExample[];
}

export interface SceneValues {
  readonly world: ReadonlyMap<string, SceneValue>;
  readonly kinds: ReadonlyMap<string, FigureKind>;
  readonly between: ReadonlyMap<string, SceneValue>;
}

/** A value of the world, of each figure, or of each pair. */
export interface SceneValue extends Field {
  /** Its `default`, which in a scene is an expression. Absent where a setup must give it. */
  readonly start?: Expression;
  readonly resets?: "turn" | "round";
  readonly mutual?: boolean;
}

export interface FigureKind extends Named {
  /** The record of the same name, which holds its statistics. */
  readonly record?: RecordType;
  readonly tracks: ReadonlyMap<string, SceneValue>;
  readonly out?: Expression;
  readonly order?: Expression;
}

/** What a scene's expressions read beside its values: `actor`, `round`, `result`, or a choice. */
export interface SceneLocal extends Field {
  readonly from: "moment" | "choices";
}

export interface Action extends Named {
  readonly by: readonly FigureKind[];
  /** Absent where it has no target. */
  readonly at?: Aim;
  /** Absent where it is open in every phase. */
  readonly phases?: readonly string[];
  readonly offered: boolean;
  /** The scene's requirements, its `when`, its own, and that it can pay. */
  readonly conditions: readonly Condition[];
  readonly choices: readonly ActionChoice[];
  readonly spends: readonly Cost[];
  readonly before: readonly SceneEntry[];
  readonly rule?: RuleRun;
  /** Its `then`, as an entry of that name, and next its `after`. */
  readonly after: readonly SceneEntry[];
  readonly endsTurn?: Expression;
  /** Its author's words for its own `when`, its rule with what that is given, its costs and its `then`. */
  readonly whenText?: Prose;
  readonly givenText?: Prose;
  readonly spendsText?: Prose;
  readonly thenText?: Prose;
}

export interface Aim {
  readonly side: "enemy" | "ally" | "any";
  readonly kinds: readonly FigureKind[];
}

export interface Condition extends Named {
  readonly when: Expression;
  /** Its `else`: what to tell a player who does not meet it. */
  readonly reason?: Prose;
  /** Set where it asks whether the actor can pay. */
  readonly cost?: Cost;
  /** Set where the scene states it for several actions. */
  readonly shared?: boolean;
  /** Whether it must wait until the choices are made. */
  readonly readsChoice: boolean;
}

export interface ActionChoice extends SceneLocal {
  /** A list. Absent for a value that only an entry can pass. */
  readonly values?: Expression;
  /** What it is where it is left unsaid. */
  readonly fallback?: Expression;
}

/** `place` is an `owned` expression, or a field within one. */
export interface Write {
  readonly place: Expression;
  readonly field: Field;
  readonly value: Expression;
}

export interface Cost extends Write {
  readonly amount: Expression;
}

export interface RuleRun {
  readonly callable: Callable;
  /** Every input of the rule, in order. */
  readonly inputs: readonly InputSource[];
  readonly again?: Expression;
  /** What the result hands back, on its way to where it came from. */
  readonly keeps: readonly Write[];
}

export interface InputSource {
  readonly input: Field;
  readonly from: "action" | "choice" | "entry" | "scene" | "default";
  /** Absent where it takes its default. */
  readonly value?: Expression;
  /** Whether the result's field of this name goes back there. */
  readonly kept: boolean;
}

export type SceneEntry = Named & {
  readonly when?: Expression;
  /** Set where the scene states it for several actions. */
  readonly shared?: boolean;
} & (Change | Reaction);

export interface Change {
  readonly kind: "change";
  readonly writes: readonly Write[];
}

export interface Reaction {
  readonly kind: "do" | "offer";
  /** By name, as is `else`. */
  readonly actions: readonly string[];
  readonly else?: string;
  /** A figure, which may be none, or a list of them. So is `at`. */
  readonly to: Expression;
  readonly at?: Expression;
  readonly given: readonly { readonly field: Field; readonly value: Expression }[];
}

export interface Ending extends Named {
  readonly by: readonly FigureKind[];
  readonly when: Expression;
  /** A figure, whose side wins, or the name of a side as text. */
  readonly winner?: Expression;
  readonly atRoundEnd: boolean;
}

export interface Tactic extends Named {
  readonly lines: readonly TacticLine[];
}

export interface TacticLine extends Named {
  readonly action: string;
  readonly when?: Expression;
  readonly choose: readonly { readonly choice: ActionChoice; readonly value: Expression }[];
  readonly prefer?: Expression;
}

export interface SceneSetup extends Named {
  readonly setup: Setup;
  /** The preset that each figure started from, by the figure's name. */
  readonly presets: ReadonlyMap<string, string>;
}

export interface SceneExample extends Named, ExampleStep {
  readonly setup: Setup;
  readonly moves: readonly ExampleMove[];
  /** It belongs to a ruleset that this one extends, so a different result is no failure. */
  readonly inherited: boolean;
}

interface ExampleStep {
  readonly dice: readonly number[];
  readonly expected: readonly Expectation[];
  readonly span: Span;
}

export interface ExampleMove extends ExampleStep {
  readonly command: Command | "decline" | "tactic";
  /** Whether the example says that the action cannot be taken. */
  readonly closed: boolean;
}

export interface Expectation {
  /** As written, and as a state or its values spell it. */
  readonly name: string;
  readonly path: string;
  readonly field: Pick<Field, "type">;
  readonly value: Value;
  readonly span: Span;
}
