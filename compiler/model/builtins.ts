import { LARGEST_NUMBER } from "../../runtime/limits.js";

/** The lowest and highest that a number can be. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** What the compiler knows of a built-in function. */
interface Definition {
  /** An example of its use, which also gives the number of its arguments. */
  readonly usage: string;
  /** What it gives. With none named, that is the type that its arguments share. */
  readonly gives?: "integer" | "number" | "boolean" | "dice";
  /** What its first argument is, where that is not a number. Each kind has a checker of its own. */
  readonly takes?: "list" | "dice";
  readonly rolls?: boolean;
  /** It is written as an operator or under another name, and cannot be called by this one. */
  readonly hidden?: boolean;
  /** Its arguments and its result are all in one unit. */
  readonly keepsUnit?: boolean;
  /** What its result can be, given what its arguments can be. With none, any number. */
  readonly range?: (...args: Interval[]) => Interval;
}

/** What a value of type `dice` can come to. */
export const ROLLED: Interval = { low: -2 * LARGEST_NUMBER, high: 2 * LARGEST_NUMBER };

function rounding(usage: string): Definition {
  const range = (x: Interval): Interval => ({ low: Math.floor(x.low), high: Math.ceil(x.high) });
  return { usage, gives: "integer", keepsUnit: true, range };
}

function extreme(usage: string, pick: (a: number, b: number) => number): Definition {
  const range = (...args: Interval[]): Interval =>
    args.reduce((a, b) => ({ low: pick(a.low, b.low), high: pick(a.high, b.high) }));
  return { usage, keepsUnit: true, range };
}

const DEFINITIONS = {
  floor: rounding("floor(x)"),
  ceil: rounding("ceil(x)"),
  trunc: rounding("trunc(x)"),
  round: rounding("round(x)"),
  abs: {
    usage: "abs(x)",
    keepsUnit: true,
    range: (x) => ({ low: Math.max(0, x.low, -x.high), high: Math.max(-x.low, x.high) }),
  },
  sqrt: {
    usage: "sqrt(x)",
    gives: "number",
    range: (x) => ({ low: 0, high: Math.sqrt(Math.max(0, x.high)) }),
  },
  mod: {
    usage: "mod(x, divisor)",
    keepsUnit: true,
    range: (_, divisor) => ({ low: Math.min(0, divisor.low), high: Math.max(0, divisor.high) }),
  },
  min: extreme("min(a, b)", Math.min),
  max: extreme("max(a, b)", Math.max),
  clamp: {
    usage: "clamp(x, low, high)",
    keepsUnit: true,
    range: (x, least, most) => ({
      low: Math.min(Math.max(x.low, least.low), most.low),
      high: Math.min(Math.max(x.high, least.high), most.high),
    }),
  },
  // These two take the value of an enum, so the checker and the range analysis treat them apart.
  shift: { usage: "shift(value, places)" },
  rank: { usage: "rank(value)" },
  odd: { usage: "odd(n)", gives: "boolean" },

  sort: { usage: "sort(list)", takes: "list", keepsUnit: true },
  highest: { usage: "highest(list, how_many)", takes: "list", keepsUnit: true },
  lowest: { usage: "lowest(list, how_many)", takes: "list", keepsUnit: true },
  without: { usage: "without(list, items)", takes: "list", keepsUnit: true },
  pick: { usage: "pick(list)", takes: "list", keepsUnit: true, rolls: true },
  draw: { usage: "draw(list, how_many)", takes: "list", keepsUnit: true, rolls: true },
  index: { usage: "list[position]", takes: "list", keepsUnit: true, hidden: true },
  concat: { usage: "list + list", takes: "list", keepsUnit: true, hidden: true },
  words: { usage: "{{ x }} in a cell", hidden: true },

  mean: { usage: "mean(dice)", takes: "dice", gives: "number", range: () => ROLLED },
  dice_of: { usage: "dice_of(dice)", takes: "dice", gives: "dice" },
  bonus_of: { usage: "bonus_of(dice)", takes: "dice", gives: "integer", range: () => ROLLED },
  least: { usage: "min(dice)", takes: "dice", gives: "integer", range: () => ROLLED, hidden: true },
  most: { usage: "max(dice)", takes: "dice", gives: "integer", range: () => ROLLED, hidden: true },
} satisfies Record<string, Definition>;

/** Here `min` and `max` take two or more values; over a list they are loops. */
export type Builtin = keyof typeof DEFINITIONS;

/** The built-in functions. Loops, terms of dice and records are expressions of their own. */
export const FUNCTIONS: Readonly<Record<Builtin, Definition>> = DEFINITIONS;

export function isBuiltin(name: string): name is Builtin {
  return Object.hasOwn(FUNCTIONS, name);
}
