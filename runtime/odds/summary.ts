import { tidy } from "../arithmetic.js";
import { badInput } from "../errors.js";
import type { Fields, Value } from "../value.js";
import { listed, type Format } from "../words.js";

export interface OddsOptions<Field extends string = string> {
  /** The field of the result to give odds for; `outcome` where there is one and none is named. */
  readonly of?: Field;
}

/** The part of a rule's result that odds are asked of. */
export interface Question {
  readonly path: readonly string[];
  readonly format: Format;
}

export function questionOf(
  rule: string,
  format: Format,
  options: OddsOptions | undefined,
): Question {
  const of = options?.of ?? (format.fields?.["outcome"] && "outcome");
  const path = of === undefined ? [] : String(of).split(".");
  for (const key of path) {
    const { fields = {} } = format;
    const inner = Object.hasOwn(fields, key) ? fields[key] : undefined;
    if (inner === undefined)
      throw badInput(rule, "of", listed(Object.keys(fields), "or") || "left out", of);
    format = inner;
  }
  return { path, format };
}

export function answerTo({ path }: Question, result: unknown): Value {
  return path.reduce((value, key) => (value as Fields | null)?.[key] ?? null, result as Value);
}

/** None first; then numbers rising, enum values as declared, and anything else by its text. */
export function byValue({ labels = {} }: Format): (a: Value, b: Value) => number {
  const ranks = new Map<Value, number>(Object.keys(labels).map((name, rank) => [name, rank]));
  const text = (value: Value): string => JSON.stringify(value);
  return (a, b) => {
    if (typeof a === "number" && typeof b === "number") return a - b;
    if (a === null || b === null) return a === null ? -1 : 1;
    const [first, second] = [ranks.get(a), ranks.get(b)];
    if (first !== undefined && second !== undefined) return first - second;
    return text(a) < text(b) ? -1 : 1;
  };
}

export interface Spread {
  /** Over the results that are numbers. */
  readonly mean?: number;
  readonly standardDeviation?: number;
}

export function spreadOf(
  rows: readonly { readonly value: unknown; readonly probability: number }[],
): Spread {
  let [mass, sum, squares] = [0, 0, 0];
  for (const { value, probability } of rows) {
    if (typeof value !== "number") continue;
    mass += probability;
    sum += probability * value;
  }
  if (mass === 0) return {};
  const mean = tidy(sum / mass);
  for (const { value, probability } of rows)
    if (typeof value === "number") squares += probability * (value - mean) ** 2;
  return { mean, standardDeviation: tidy(Math.sqrt(squares / mass)) };
}
