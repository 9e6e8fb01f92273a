import { recorded, type Dice, type RolledDie } from "./dice.js";
import type { Reason } from "./explanation.js";
import type { Value } from "./value.js";
import { inWords, midSentence, type Format } from "./words.js";

/** A part of an expression in words, such as "d20 (14) + bonus 11". */
export interface Phrase {
  readonly text: string;
  readonly value: Value;
  /** Its value is not plain from its text, and must be added: "... = 25". */
  readonly worked: boolean;
  readonly reasons: readonly Reason[];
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

export function withValue({ text, value, worked }: Phrase, format?: Format): string {
  return worked ? `${text} = ${inWords(value, format)}` : text;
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

  protected say<T>(value: T, text: string, worked: boolean, reasons: readonly Reason[]): T {
    this.stack.push({ text, value: value as Value, worked, reasons });
    return value;
  }

  /** An input, step, constant or field, after the `parts` that led to it. */
  named<T>({ label, ...format }: Subject, parts: number, value: T): T {
    const name = midSentence(label);
    const text =
      typeof value === "boolean"
        ? `${value ? "" : "not "}${name}`
        : format.fields && value !== null
          ? name
          : `${name} ${typeof value === "number" ? inWords(value, format) : `(${inWords(value as Value, format)})`}`;
    return this.say(value, text, false, reasonsOf(this.take(parts)));
  }

  /** Arithmetic, with a phrase in each gap of the template. */
  joined<T>(template: readonly string[], worked: boolean, value: T): T {
    const parts = this.take(template.length - 1);
    return this.say(
      value,
      woven(
        template,
        parts.map(({ text }) => text),
      ),
      worked,
      reasonsOf(parts),
    );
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
    const text = `${withValue(left)}${left.worked ? "," : ""} ${verb} ${withValue(right)}`;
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

  /** `if` and `otherwise`: the value taken, and why. */
  chosen<T>(mark: number, value: T): T {
    const parts = this.stack.splice(mark);
    const [first, taken = first] = parts as [Phrase, Phrase?];
    const text = taken === first ? first.text : `${withValue(taken)} [${first.text}]`;
    return this.say(
      value,
      taken.worked && taken !== first ? `(${text})` : text,
      taken === first && first.worked,
      reasonsOf(parts),
    );
  }

  /** Ends one turn of a loop, of which only the first few are told. */
  turned<T>(mark: number, format: Format, value: T): T {
    const parts = this.stack.splice(mark);
    const last = this.stack.at(-1) as (Phrase & { turn?: number }) | undefined;
    const turn = (last?.turn ?? 0) + 1;
    if (turn > MOST_TURNS_TOLD + 1) return value;
    const text =
      turn > MOST_TURNS_TOLD ? "…" : value === undefined ? "" : withValue(parts.at(-1)!, format);
    this.say(value, text, false, turn > MOST_TURNS_TOLD ? [] : reasonsOf(parts));
    Object.assign(this.stack.at(-1)!, { turn });
    return value;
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
