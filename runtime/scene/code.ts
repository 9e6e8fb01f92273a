import type { Dice } from "../dice.js";
import type { Value } from "../value.js";
import type { Figure, Values } from "./figure.js";

// This is what the compiler writes for a scene: its structure as data, and each expression as a
// function. `M` is `never` where it is written, so that each function can name its own types.

/** The types that all of a scene's moments share. */
export interface Setting {
  readonly world: object;
  readonly phase: string;
  readonly figure: object;
}

interface AnySetting {
  readonly world: Values;
  readonly phase: string;
  readonly figure: Figure;
}

/** What a scene's expressions can see. */
export interface Moment<
  Of extends Setting = AnySetting,
  Result = Value,
  Choices = Values,
  Actor = Of["figure"],
  Target = Actor,
> {
  readonly world: Of["world"];
  readonly round: number;
  readonly phase: Of["phase"];
  readonly actor: Actor;
  readonly target: Target;
  /** The other figures that are still in. */
  readonly enemies: readonly Of["figure"][];
  readonly allies: readonly Of["figure"][];
  readonly choices: Choices;
  readonly result: Result;
  readonly dice: Dice;
  /** The name of the action, for the messages of code that several share. */
  readonly name: string;
}

/** One that reads nothing has no parameter, and its value may be kept. */
export type Formula<T, M = Moment> = (moment: M) => T;

export type Stage = "start" | "round_start" | "turn_start" | "turn" | "turn_end" | "round_end";

export interface SceneCode<M = Moment> {
  readonly world: readonly ValueCode<M>[];
  readonly kinds: Readonly<Record<string, KindCode<M>>>;
  readonly between: readonly ValueCode<M>[];
  readonly phases?: readonly string[];
  /** Whether the order is worked out again as each round starts. */
  readonly reorders?: boolean;
  /** Whether a new round may by itself put a figure out, or end the scene. */
  readonly timed?: boolean;
  /** The keys of the actions that happen by themselves at each stage. */
  readonly automatic?: { readonly [S in Stage]?: readonly string[] };
  readonly actions: Readonly<Record<string, ActionHead<M>>>;
  /** Changes each action's code as it is linked. The solver puts its own functions in. */
  readonly adapt?: (key: string, action: ActionCode<M>) => ActionCode<M>;
  readonly endings?: readonly EndingCode<M>[];
  readonly tactics?: Readonly<Record<string, readonly LineCode<M>[]>>;
}

export interface ValueCode<M = Moment> {
  readonly key: string;
  /** Absent where a setup must give the value. */
  readonly start?: Formula<unknown, M>;
  readonly resets?: "turn" | "round";
  readonly mutual?: boolean;
}

export interface KindCode<M = Moment> {
  readonly tracks: readonly ValueCode<M>[];
  readonly out?: Formula<boolean, M>;
  readonly order?: Formula<number, M>;
}

export interface EndingCode<M = Moment> {
  readonly name: string;
  readonly by?: readonly string[];
  readonly when: Formula<boolean, M>;
  /** The side that wins. */
  readonly winner?: Formula<string | null, M>;
  readonly atRoundEnd?: boolean;
}

/** Who may take an action, and when. Only this much is read of one that never comes up. */
export interface ActionHead<M = Moment> {
  /** The kinds that may take it, if not all. */
  readonly by?: readonly string[];
  /** Absent where it has no target. */
  readonly at?: "enemy" | "ally" | "any";
  /** The kinds that it may be aimed at, if not all. */
  readonly targets?: readonly string[];
  readonly phases?: readonly string[];
  /** Set where it is never chosen on a turn: it is offered, or happens by itself. */
  readonly unchosen?: boolean;
  readonly does: ActionCode<M>;
}

export interface ActionCode<M = Moment> {
  /** The conditions that read no choice. They are tested before the choices are listed. */
  readonly requires?: readonly ConditionCode<M>[];
  readonly choices?: readonly ChoiceCode<M>[];
  readonly requiresOfChoices?: readonly ConditionCode<M>[];
  readonly pay?: Formula<void, M>;
  readonly before?: Readonly<Record<string, EntryCode<M>>>;
  readonly rule?: RuleCode<M>;
  /** Its `then`. A function alone sets values of the actor's, and is skipped if the actor is out. */
  readonly effect?: EntryCode<M> | Formula<void, M>;
  readonly after?: Readonly<Record<string, EntryCode<M>>>;
  readonly endsTurn?: Formula<boolean, M>;
  /** Set where `endsTurn` cannot be asked of an action that was cut short before its rule. */
  readonly endsTurnByResult?: boolean;
}

/** One that asks whether the actor can pay says `affords`. */
export type ConditionCode<M = Moment> = { readonly reason: string } & (
  | { readonly holds: Formula<boolean, M> }
  | { readonly affords: Formula<boolean, M> }
);

export interface ChoiceCode<M = Moment> {
  readonly key: string;
  /** Absent for a value that only an entry can pass. */
  readonly values?: Formula<readonly unknown[], M>;
  readonly default?: Formula<unknown, M>;
}

export interface RuleCode<M = Moment> {
  readonly inputs: Formula<object, M>;
  readonly run: (inputs: never, dice: Dice) => unknown;
  /** The names of the requirements that are not met. */
  readonly unmet?: (inputs: never) => readonly string[];
  /** What to say of those for which the ruleset gives no reason. */
  readonly reasons?: Readonly<Record<string, string>>;
  readonly again?: Formula<boolean, M>;
  /** The keys of the inputs that its result hands back. */
  readonly handsBack?: readonly string[];
  /** Puts those back where they came from. */
  readonly keep?: Formula<void, M>;
}

export type EntryCode<M = Moment> = {
  readonly when?: Formula<boolean, M>;
} & (ChangeCode<M> | ReactionCode<M>);

export interface ChangeCode<M = Moment> {
  readonly set: Formula<void, M>;
}

export interface ReactionCode<M = Moment> {
  /** It has one of these: the actions that a figure is made to take, or those that it may. */
  readonly do?: readonly string[];
  readonly offer?: readonly string[];
  readonly else?: string;
  /** Absent where it is the actor. */
  readonly to?: Formula<readonly object[], M>;
  /** Absent where the target is the other figure. */
  readonly at?: Formula<readonly object[], M>;
  readonly given?: Formula<object, M>;
}

export interface LineCode<M = Moment> {
  readonly action: string;
  readonly when?: Formula<boolean, M>;
  /** Stands in for `when` where that reads a choice. */
  readonly whenChosen?: Formula<boolean, M>;
  readonly choose?: Readonly<Record<string, Formula<unknown, M>>>;
  readonly prefer?: Formula<number, M>;
}
