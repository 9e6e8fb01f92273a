import type { WrittenDice } from "../../runtime/dice-term.js";
import type { Value } from "../../runtime/value.js";
import type { Span } from "../source/span.js";
import type { ArithmeticOperator, ComparisonOperator } from "../syntax/ast.js";
import type { Builtin } from "./builtins.js";
import type { Callable, Constant, Field, Preset, Setting, Step } from "./ruleset.js";
import type { FigureKind } from "./scene.js";
import type { Type } from "./type.js";

/** A checked expression: every name is resolved and every node has its type. */
export type Expression = {
  readonly type: Type;
  readonly span: Span;
  /** The call on a constant that the checker folded into this. Prose is tied to that call. */
  readonly foldedFrom?: Expression;
  /** How its value is printed. Only conversion to other units sets it. */
  readonly unit?: string;
} & (
  | { readonly kind: "literal"; readonly value: Value }
  | { readonly kind: "constant"; readonly constant: Constant }
  | { readonly kind: "preset"; readonly preset: Preset }
  | { readonly kind: "local"; readonly local: Local }
  | { readonly kind: "field"; readonly record: Expression; readonly field: Field }
  /** A value of a scene. It belongs to no figure, to one, or to a pair, from the first to the second. */
  | {
      readonly kind: "owned";
      readonly holder: "world" | "tracks" | "stats" | "own" | "between";
      readonly figures: readonly Expression[];
      readonly field: Field;
      /** Set where the figure may turn out to be of a kind that has no such value. */
      readonly only?: readonly FigureKind[];
    }
  /** An optional that a condition has shown to hold a value. */
  | { readonly kind: "unwrap"; readonly operand: Expression }
  | { readonly kind: "negate"; readonly operand: Expression }
  | { readonly kind: "not"; readonly operand: Expression }
  | ({
      readonly kind: "arithmetic";
      readonly operator: ArithmeticOperator;
      /** Its right side is one of some unit, which a reader needs and code does not. */
      readonly onlyShown?: boolean;
    } & Pair)
  | ({ readonly kind: "compare"; readonly operator: ComparisonOperator } & Pair)
  | ({ readonly kind: "logic"; readonly operator: "and" | "or" } & Pair)
  | ({ readonly kind: "in" } & Pair)
  | ({ readonly kind: "otherwise" } & Pair)
  /** `left..right`, as a list of integers. */
  | ({ readonly kind: "range" } & Pair)
  | {
      readonly kind: "if";
      readonly condition: Expression;
      readonly yes: Expression;
      readonly no: Expression;
    }
  | { readonly kind: "list"; readonly items: readonly Expression[] }
  | { readonly kind: "builtin"; readonly name: Builtin; readonly args: readonly Expression[] }
  /** `args` are in the order written; an input that is left out takes its default. */
  | { readonly kind: "call"; readonly callee: Callable; readonly args: readonly Setting[] }
  /** `with(base, ...)`, or a new record where there is no base. */
  | { readonly kind: "record"; readonly base?: Expression; readonly sets: readonly Setting[] }
  | ({ readonly kind: "dice" } & DiceTerm)
  /** `roll(x)`, of a value of type `dice` that is not known until the rule runs. */
  | { readonly kind: "roll"; readonly operand: Expression }
  | ({ readonly kind: "loop" } & Loop)
);

export type ExpressionOf<Kind extends Expression["kind"]> = Extract<Expression, { kind: Kind }>;

interface Pair {
  readonly left: Expression;
  readonly right: Expression;
}

/** An input, a step or a loop's variable. */
export type Local = Field | Step | Item;

export interface Item {
  readonly kind: "item";
  readonly name: string;
  readonly label: string;
  readonly type: Type;
  readonly source: Expression;
  /** Where it is named. `sum(list)` names none. */
  readonly span?: Span;
}

export interface DiceTerm extends WrittenDice<Expression> {
  /** Written as `faces(...)`: it gives the list of the dice kept, and not their total. */
  readonly faces: boolean;
}

/**
 * `sum(body for item in source if filter)` and its kin. `sum(list)` is a loop whose body is its
 * item. `count` has no use for a value: its body is the condition that an item must meet.
 */
export interface Loop {
  readonly gather: "sum" | "count" | "any" | "all" | "min" | "max" | "list";
  readonly item: Item;
  readonly source: Expression;
  readonly filter?: Expression;
  readonly body: Expression;
}
