import { tidy } from "../arithmetic.js";
import { badInput } from "../errors.js";
import { same, type Fields, type Value } from "../value.js";
import { listed, type Format } from "../words.js";

export interface OddsOptions<
  Field extends string | readonly string[] = string | readonly string[],
> {
  /**
   * The field of the result to give odds for; `outcome` where there is one and none is named.
   * A list of fields gives the odds of each combination, with a list as its value.
   */
  readonly of?: Field;
}

/** What `of` may be: a key of the result, or a list of them. */
export type FieldsOf<Result, Key = keyof Result & string> = Key | readonly [Key, ...Key[]];

/** The value that comes of asking for those. */
export type ValueOf<Result, Of> = Of extends keyof Result
  ? Result[Of]
  : { readonly [Index in keyof Of]: Result[Of[Index] & keyof Result] };

/** The part of a rule's result that odds are asked of. */
export interface Question {
  readonly path: readonly string[];
  readonly format: Format;
  /** Set for joint odds, whose answer is the list of the answers to these. */
  readonly parts?: readonly Question[];
}

/** The names in a joint question: a list, or text with commas. Undefined for any other. */
export function jointNames(of: unknown): string[] | undefined {
  const isJoint = Array.isArray(of) ? of.length > 0 : typeof of === "string" && of.includes(",");
  return isJoint ? String(of).split(",") : undefined;
}

export function questionOf(
  rule: string,
  format: Format,
  options: OddsOptions | undefined,
): Question {
  const of = options?.of ?? (format.fields?.["outcome"] && "outcome");
  const parts = jointNames(of)?.map((name) => questionOf(rule, format, { of: name }));
  if (parts) return { path: [], format: { parts: parts.map((part) => part.format) }, parts };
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

/** The keys of the result that a question reads, with spaces between; undefined for all. */
export function wantedBy({ path, parts }: Question): string | undefined {
  return parts ? [...new Set(parts.map(wantedBy))].join(" ") : path[0];
}

export function answerTo({ path, parts }: Question, result: unknown): Value {
  if (parts) return parts.map((part) => answerTo(part, result));
  return path.reduce((value, key) => (value as Fields | null)?.[key] ?? null, result as Value);
}

/** None first; then numbers rising, enum values as declared, and anything else by its text. */
export function byValue(format: Format): (a: Value, b: Value) => number {
  let others: ((a: Value, b: Value) => number) | undefined;
  return (a, b) =>
    typeof a === "number" && typeof b === "number" ? a - b : (others ??= byRank(format))(a, b);
}

function byRank({ labels = {}, values, parts }: Format): (a: Value, b: Value) => number {
  if (parts) return byItems(parts.map(byValue));
  const ranks = new Map<Value, number>(
    (values ?? Object.keys(labels)).map((name, rank) => [name, rank]),
  );
  return (a, b) => {
    if (a === null || b === null) return a === null ? -1 : 1;
    const first = ranks.get(a);
    const second = ranks.get(b);
    if (first !== undefined && second !== undefined) return first - second;
    return JSON.stringify(a) < JSON.stringify(b) ? -1 : 1;
  };
}

/** Lists go by the first item in which they differ. */
function byItems(orders: readonly ReturnType<typeof byValue>[]): ReturnType<typeof byValue> {
  const item = (list: Value, at: number): Value => (Array.isArray(list) ? list[at] : null);
  return (a, b) => {
    for (const [at, order] of orders.entries())
      if (!same(item(a, at), item(b, at))) return order(item(a, at), item(b, at));
    return 0;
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
  let mass = 0;
  let sum = 0;
  let squares = 0;
  rows.forEach(({ value, probability }) => {
    if (typeof value !== "number") return;
    mass += probability;
    sum += probability * value;
  });
  if (mass === 0) return {};
  const mean = tidy(sum / mass);
  rows.forEach(({ value, probability }) => {
    if (typeof value === "number") squares += probability * (value - mean) ** 2;
  });
  return { mean, standardDeviation: tidy(Math.sqrt(squares / mass)) };
}
