import { ruleError } from "../errors.js";
import { listed } from "../words.js";
import type { Fields, Value } from "../value.js";

/** What a scene holds: any value that a rule could take, or figures. */
export type Held = Value | Figure | readonly Figure[];

/** The values of one owner, by camelCase key. */
export type Values = Record<string, Held>;

/** A figure in play. Emitted code reads and writes it directly. */
export class Figure<Kind = string, Stats = Fields, Tracks = Values, Pair = Values> {
  readonly name: string;
  /** Its place among the figures as they were written. */
  readonly index: number;
  readonly kind: Kind;
  side: string;
  tactic: string | null = null;
  out = false;
  /** What `order` came to. Null until it has been worked out. */
  initiative: number | null = null;
  /** The record of its kind. It is replaced whole, and never changed in place. */
  stats: Stats;
  readonly tracks: Tracks;
  /** The values from this figure to each other, by the other's index. */
  readonly pairs: Pair[] = [];

  constructor(name: string, index: number, kind: Kind, stats: Stats, tracks: Tracks) {
    this.name = name;
    this.index = index;
    this.kind = kind;
    this.side = name;
    this.stats = stats;
    this.tracks = tracks;
  }

  /** Values are told apart by their JSON, and figures refer to each other. */
  toJSON(): string {
    return this.name;
  }
}

/** V8 gives what each spread makes a shape of its own, whereas these copies share theirs. */
export function copied(values: Values): Values {
  return Object.assign({}, values);
}

/** The values from one figure to another. */
export function between<Pair>(
  from: { readonly name: string; readonly pairs: readonly Pair[] },
  to: { readonly index: number },
): Pair {
  const pair = from.pairs[to.index];
  if (pair !== undefined) return pair;
  throw ruleError("bad-figure", `There are no values between ${from.name} and itself.`);
}

/** A figure that must be of one of these kinds, since only they have `field`. */
export function ofKind<Any extends { name: string; kind: string }, const Kind extends Any["kind"]>(
  figure: Any,
  kinds: readonly Kind[],
  field: string,
): Extract<Any, { kind: Kind }> {
  if (kinds.includes(figure.kind as Kind)) return figure as Extract<Any, { kind: Kind }>;
  const problem = `${figure.name} is of the kind ${figure.kind}, and only ${listed(kinds, "or")} has ${field}.`;
  throw ruleError("bad-figure", problem);
}

/** A value that a condition showed to be there, unless it has been cleared or the condition waived. */
export function stillSet<T>(value: T | null, name: string): T {
  if (value !== null) return value;
  throw ruleError("bad-figure", `${name} is none now, and the action needs it.`);
}

/** Figures are the same only if they are one figure. Other values are compared by content. */
export function isSameHeld(a: Held | undefined, b: Held | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (a instanceof Figure || b instanceof Figure) return false;
  const [first, second] = [a, b] as [Values, Values];
  const keys = Object.keys(first);
  return (
    keys.length === Object.keys(second).length &&
    keys.every((key) => isSameHeld(first[key], second[key]))
  );
}

/** The figures in a value that may be none, or a list with gaps. */
export function figuresIn<T extends object>(value: T | null | readonly (T | null)[]): T[] {
  return [value].flat().filter((each): each is NonNullable<typeof each> => each !== null) as T[];
}
