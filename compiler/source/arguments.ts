// The API's callers may have no type checker, so its arguments are checked when it is called.
import { listed } from "../../runtime/words.js";
import { closest } from "./suggest.js";

/** What an argument must be. */
export interface Expectation {
  /** Completes "must be". */
  readonly description: string;
  accepts(value: unknown): boolean;
}

export const TEXT: Expectation = {
  description: "a string",
  accepts: (value) => typeof value === "string",
};

export const NAME: Expectation = {
  description: "a string that is not empty",
  accepts: (value) => typeof value === "string" && value !== "" && !value.includes("\0"),
};

export const TEXTS: Expectation = {
  description: "an array of strings",
  accepts: (value) => Array.isArray(value) && [...value].every((item) => TEXT.accepts(item)),
};

export const BOOLEAN: Expectation = {
  description: "true or false",
  accepts: (value) => typeof value === "boolean",
};

export const FUNCTION: Expectation = {
  description: "a function",
  accepts: (value) => typeof value === "function",
};

export const FILES: Expectation = {
  description: "a `Files`, such as `diskFiles()` or `memoryFiles()` gives",
  accepts: (value) =>
    isObject(value) &&
    ["stat", "bytes", "list", "join", "packageFolders"].every((method) =>
      FUNCTION.accepts(Reflect.get(value, method)),
    ),
};

export function oneOf(choices: readonly string[]): Expectation {
  return {
    description: listed(choices.map(shown), "or"),
    accepts: (value) => choices.some((choice) => choice === value),
  };
}

export function someOf(choices: readonly string[]): Expectation {
  return {
    description: `an array with one or more of ${listed(choices.map(shown))}`,
    accepts: (value) =>
      Array.isArray(value) &&
      value.length > 0 &&
      [...value].every((item) => choices.includes(item)),
  };
}

export function checkArgument(name: string, value: unknown, expected: Expectation): void {
  if (!expected.accepts(value))
    throw new TypeError(`${name} must be ${expected.description}, not ${shown(value)}.`);
}

/** Throws a `TypeError` for an unknown option or a wrong value. Any option may be `undefined`. */
export function checkOptions<T extends object>(
  options: T,
  expectations: Readonly<Record<keyof T, Expectation>>,
): void {
  checkArgument("The options", options, { description: "an object", accepts: isObject });
  const known = new Map<string, Expectation>(Object.entries(expectations));
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const expected = known.get(name);
    if (expected === undefined) {
      const meant = closest(name, known.keys());
      const hint = meant ? `Did you mean \`${meant}\`?` : `They are ${listed([...known.keys()])}.`;
      throw new TypeError(`\`${name}\` is not one of the options. ${hint}`);
    }
    checkArgument(`The option \`${name}\``, value, expected);
  }
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (isObject(value)) return "an object";
  if (!Array.isArray(value)) return String(value);
  return `[${value.map((item) => (Array.isArray(item) ? "an array" : shown(item))).join(", ")}]`;
}
