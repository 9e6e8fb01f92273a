import type {
  ActionCode,
  ChoiceCode,
  ConditionCode,
  EndingCode,
  EntryCode,
  Formula,
  KindCode,
  LineCode,
  Moment,
  RuleCode,
  Setting,
  ValueCode,
} from "./code.js";

// Short names for the types of a package's scene code. Their arguments are the setting, the
// result, the choices, and the kinds of the actor and of the target.

type Sees<S extends Setting, R, C, A, T> = Moment<
  S,
  R,
  C,
  Extract<S["figure"], { kind: A }>,
  Extract<S["figure"], { kind: T }>
>;

export type Action<S extends Setting, R = unknown, C = object, A = string, T = string> = ActionCode<
  Sees<S, R, C, A, T>
>;

export type Condition<
  S extends Setting,
  R = unknown,
  C = object,
  A = string,
  T = string,
> = ConditionCode<Sees<S, R, C, A, T>>;

export type Choice<S extends Setting, R = unknown, C = object, A = string, T = string> = ChoiceCode<
  Sees<S, R, C, A, T>
>;

export type Rule<S extends Setting, R = unknown, C = object, A = string, T = string> = RuleCode<
  Sees<S, R, C, A, T>
>;

export type Entry<S extends Setting, R = unknown, C = object, A = string, T = string> = EntryCode<
  Sees<S, R, C, A, T>
>;

export type Line<S extends Setting, R = unknown, C = object, A = string, T = string> = LineCode<
  Sees<S, R, C, A, T>
>;

export type Inputs<S extends Setting, R = unknown, C = object, A = string, T = string> = Formula<
  object,
  Sees<S, R, C, A, T>
>;

export type Change<S extends Setting, R = unknown, C = object, A = string, T = string> = Formula<
  void,
  Sees<S, R, C, A, T>
>;

export type Kind<S extends Setting, A = string> = KindCode<Sees<S, unknown, object, A, A>>;

export type Ending<S extends Setting, A = string> = EndingCode<Sees<S, unknown, object, A, A>>;

export type Values<S extends Setting> = readonly ValueCode<Moment<S, unknown, object>>[];
