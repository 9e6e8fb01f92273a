import { recorded, type Dice, type RolledDie } from "./dice.js";
import type { Reason } from "./explanation.js";
import type { Fields, Value } from "./value.js";
import { inWords, midSentence, type Format } from "./words.js";

/** A part of an expression in words, such as "d20 (14) + bonus 11". */
export interface Phrase {
  readonly text: string;
  readonly value: Value;
  /** Its value is not plain from its text, and must be added: "... = 25". */
  readonly worked: boolean;
  readonly reasons: readonly Reason[];
  readonly format?: Format;
  /** It ends in a clause, and needs brackets inside a sum. */
  readonly loose?: boolean;
  /** Which turn of a loop it tells, from 1. */
  readonly turn?: number;
}

/** Something named, and how to show its value. */
export interface Subject extends Format {
  readonly name?: string;
  readonly label: string;
}

const VERBS = {
  ">": ["beats", "does not beat"],
  ">=": ["meets", "falls short of"],
  "<": ["is under", "is not under"],
  "<=": ["is within", "is over"],
  "==": ["is", "is not"],
  "!=": ["is not", "is"],
} as const;

const RANK_VERBS = {
  ...VERBS,
  ">": ["is above", "is not above"],
  ">=": ["is at least", "is below"],
  "<": ["is below", "is not below"],
  "<=": ["is at most", "is above"],
} as const;

const MOST_TURNS_TOLD = 20;

export function withValue(phrase: Phrase, format = phrase.format): string {
  return phrase.worked ? `${bracketed(phrase)} = ${inWords(phrase.value, format)}` : phrase.text;
}

function bracketed({ text, loose }: Phrase): string {
  return loose ? `(${text})` : text;
}

export function reasonsOf(phrases: readonly Phrase[]): Reason[] {
  return phrases.flatMap(({ reasons }) => reasons);
}

function woven(template: readonly string[], fillings: readonly string[]): string {
  return template.map((part, index) => part + (fillings[index] ?? "")).join("");
}

/**
 * Words an expression as it is worked out. Each method takes the phrases of its parts off a stack,
 * leaves one of its own and hands the value on, so the code around it is the plain code.
 */
export class Phrases implements Dice {
  protected readonly stack: Phrase[] = [];
  readonly #dice: Dice & { readonly rolled: RolledDie[] };

  constructor(dice: Dice) {
    this.#dice = recorded(dice);
  }

  roll(sides: number): number {
    return this.#dice.roll(sides);
  }

  /** Taken before a varying number of parts, to find them afterwards. */
  mark(): number {
    return this.stack.length;
  }

  protected take(count: number): Phrase[] {
    return this.stack.splice(this.stack.length - count);
  }

  protected say<T>(
    value: T,
    text: string,
    worked: boolean,
    reasons: readonly Reason[],
    more?: Pick<Phrase, "format" | "loose" | "turn">,
  ): T {
    this.stack.push({ text, value: value as Value, worked, reasons, ...more });
    return value;
  }

  /** An input, step, constant or field, after the `parts` that led to it. */
  named<T>({ label, ...format }: Subject, parts: number, value: T): T {
    const name = midSentence(label);
    const shown = (): string => inWords(value as Value, format);
    const text =
      format.fields && value !== null
        ? name
        : typeof value === "number"
          ? `${name} ${shown()}`
          : `${name} (${shown()})`;
    return this.say(value, text, false, reasonsOf(this.take(parts)));
  }

  /** A record, by the values of the fields that were set. */
  changed<T>(opening: string, keys: readonly string[], format: Format, parts: number, value: T): T {
    const taken = this.take(parts);
    const set = Object.fromEntries(keys.map((key) => [key, (value as Fields)[key] ?? "none"]));
    const base = parts > keys.length ? taken[0]!.text : midSentence(opening);
    return this.say(value, `${base} with ${inWords(set, format)}`, false, reasonsOf(taken), {
      loose: true,
    });
  }

  /** Arithmetic, with a phrase in each gap of the template. */
  joined<T>(template: readonly string[], worked: boolean, format: Format, value: T): T {
    const parts = this.take(template.length - 1);
    return this.say(value, woven(template, parts.map(bracketed)), worked, reasonsOf(parts), {
      format,
    });
  }

  /** Dice, with a number in each gap of the notation. */
  rolled<T>(template: readonly string[], value: T): T {
    const parts = this.take(template.length - 1);
    const notation = woven(
      template,
      parts.map((part) => inWords(part.value)),
    );
    const faces = this.#dice.rolled.splice(0).map(({ face }) => face);
    const shown = faces
      .slice(0, 100)
      .map((face) => inWords(/^\d*dF\b/.test(notation) ? face - 2 : face));
    const text = `${notation} (${shown.join(", ") || "no dice"}${faces.length > shown.length ? ", …" : ""})`;
    const reason: Reason = { kind: "dice", text, value: value as Value, faces, children: [] };
    const worked = typeof value === "number" && (faces.length !== 1 || faces[0] !== value);
    return this.say(value, text, worked, [...reasonsOf(parts), reason]);
  }

  compared(operator: keyof typeof VERBS, holds: boolean): boolean {
    const [left, right] = this.take(2) as [Phrase, Phrase];
    const verb = (typeof left.value === "string" ? RANK_VERBS : VERBS)[operator][holds ? 0 : 1];
    const text = `${left.worked ? `${withValue(left)},` : bracketed(left)} ${verb} ${right.worked ? withValue(right) : bracketed(right)}`;
    return this.#tested(holds, text, [left, right]);
  }

  /** `x in list`: the first gap of the template is where "is" or "is not" goes. */
  among(template: readonly string[], holds: boolean): boolean {
    const [item, ...rest] = this.take(template.length) as [Phrase, ...Phrase[]];
    const text = `${withValue(item)} ${holds ? "is" : "is not"} ${woven(
      template,
      rest.map((part) => part.text),
    )}`;
    return this.#tested(holds, text, [item, ...rest]);
  }

  #tested(value: boolean, text: string, parts: readonly Phrase[]): boolean {
    return this.say(value, text, false, [
      { kind: "comparison", text, value, children: reasonsOf(parts) },
    ]);
  }

  /** `and`, `or` and `not`. Each part says what is so, and so reads the same under any of them. */
  decided(mark: number, holds: boolean): boolean {
    const parts = this.stack.splice(mark);
    const deciding = parts.length > 1 ? parts.filter(({ value }) => value === holds) : parts;
    return this.say(holds, deciding.map(({ text }) => text).join(" and "), false, reasonsOf(parts));
  }

  /** `if` and `otherwise`: the value taken and, if it is worth saying, why. */
  chosen<T>(mark: number, sayWhy: boolean, value: T): T {
    const parts = this.stack.splice(mark);
    const taken = parts.at(-1)!;
    const text = sayWhy
      ? `${taken.text}${taken.loose ? " and" : ", as"} ${parts[0]!.text}`
      : taken.text;
    return this.say(value, text, taken.worked, reasonsOf(parts), {
      format: taken.format,
      loose: sayWhy || taken.loose,
    });
  }

  /** Ends one turn of a loop, of which only the first few are told. */
  turned<T>(mark: number, format: Format, value: T): T {
    const parts = this.stack.splice(mark);
    const turn = (this.stack.at(-1)?.turn ?? 0) + 1;
    if (turn > MOST_TURNS_TOLD + 1) return value;
    if (turn > MOST_TURNS_TOLD) return this.say(value, "…", false, [], { turn });
    return this.say(
      value,
      value === undefined ? "" : withValue(parts.at(-1)!, format),
      false,
      reasonsOf(parts),
      { turn },
    );
  }

  looped<T>(opening: string, mark: number, tellTurns: boolean, value: T): T {
    const parts = this.stack.splice(mark);
    const [source, ...turns] = parts as [Phrase, ...Phrase[]];
    const told = turns.map(({ text }) => text).filter((text) => text !== "");
    const items = tellTurns ? `(${told.join("; ") || "nothing"})` : source.text;
    const text =
      typeof value === "boolean"
        ? `${value ? "" : "not "}${opening} ${items}`
        : `${opening} ${items}`;
    return this.say(value, text, typeof value === "number", reasonsOf(parts));
  }
}
