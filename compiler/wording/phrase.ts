import type { MessageId } from "./catalogue/index.js";

/**
 * Words that are not yet text. A phrase holds no fixed word of any language, and each number in
 * it still has its unit. Only `Language` turns one into text.
 */
export type Phrase =
  | Message
  /** A ruleset's own name for something. Within a sentence it may lose its capital. */
  | { readonly kind: "label"; readonly label: string; readonly midSentence: boolean }
  | Figure
  | { readonly kind: "dice"; readonly notation: string }
  /** An author's text, which is printed as it is. */
  | { readonly kind: "text"; readonly runs: readonly TextRun[] }
  | Series
  | Flag
  | Logic
  | Cases
  | Gap;

/** A slot holds a phrase, or else a count or a word that picks among a message's variants. */
export type Slots = Readonly<Record<string, Phrase | number | string>>;

export interface Message {
  readonly kind: "message";
  readonly id: MessageId;
  readonly slots: Slots;
  readonly binds: Binding;
}

export interface Figure {
  readonly kind: "number";
  readonly value: number;
  readonly unit?: string;
  readonly signed?: boolean;
  /** Its size as the author wrote it, where a decimal would not be exact: "1/3". */
  readonly digits?: string;
}

export interface TextRun {
  readonly text: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly link?: string;
  /** The figure, dice or label that this run prints, where it prints nothing else. */
  readonly value?: Phrase;
  /** The gap that this run stands for, which has no text yet. */
  readonly gap?: Gap;
}

export interface Series {
  readonly kind: "series";
  readonly joiner: "and" | "or" | "comma" | "semicolon" | "none";
  readonly items: readonly Phrase[];
}

/** The label of a yes-or-no value, said of its owner: "foe is not diving". */
export interface Flag {
  readonly kind: "flag";
  readonly label: string;
  readonly polarity: FlagPolarity;
  readonly owner?: Phrase;
}

/** `ceased` is "no longer". */
export type Polarity = "yes" | "no" | "ceased";
/** `begun` is "now". */
export type FlagPolarity = Polarity | "begun";

/** Statements of which all, or any, must hold. A sheet may set them out as a list. */
export interface Logic {
  readonly kind: "logic";
  readonly joiner: "and" | "or";
  readonly items: readonly Phrase[];
}

/** The value of the first case that fits. A sheet may set them out as a table. */
export interface Cases {
  readonly kind: "cases";
  readonly cases: readonly { readonly when: Phrase; readonly value: Phrase }[];
  readonly otherwise: Phrase;
}

/** Words that only a running rule can give. An explanation's phrases have these. */
export interface Gap {
  readonly kind: "gap";
  /** What takes its place within brackets, if it has brackets of its own. */
  readonly inBrackets?: Gap;
  readonly binds: Binding;
}

/** How tightly a phrase holds together, which decides where brackets go. */
export const BINDS = {
  cases: 0,
  clause: 1,
  logic: 2,
  statement: 3,
  sum: 4,
  product: 5,
  word: 6,
} as const;
export type Binding = (typeof BINDS)[keyof typeof BINDS];

export function message(id: MessageId, slots: Slots = {}, binds: Binding = BINDS.word): Message {
  return { kind: "message", id, slots, binds };
}

export function statement(id: MessageId, slots: Slots): Phrase {
  return message(id, slots, BINDS.statement);
}

/** A label within a sentence. */
export function noun(label: string): Phrase {
  return { kind: "label", label, midSentence: true };
}

/** A label as it was written. */
export function title(label: string): Phrase {
  return { kind: "label", label, midSentence: false };
}

/** A label as the name of something to look up: a rule, a table or an outcome. */
export function cited(label: string): Phrase {
  return message("name.cited", { label: title(label) });
}

export function figure(value: number): Phrase {
  return { kind: "number", value };
}

export function verbatim(text: string | readonly TextRun[]): Phrase {
  return { kind: "text", runs: typeof text === "string" ? [{ text }] : text };
}

export function series(items: readonly Phrase[], joiner: Series["joiner"]): Phrase {
  const [first] = items;
  return first && items.length === 1 ? first : { kind: "series", joiner, items };
}

export function flag(label: string, holds: boolean, owner?: Phrase): Flag {
  return { kind: "flag", label, polarity: holds ? "yes" : "no", owner };
}

/** Statements joined by one word. Any that are themselves joined by it are taken apart. */
export function logic(joiner: Logic["joiner"], parts: readonly Phrase[]): Phrase {
  const items = parts.flatMap((part) => operandsOf(part, joiner));
  const [first] = items;
  return first && items.length === 1 ? first : { kind: "logic", joiner, items };
}

export function operandsOf(phrase: Phrase, joiner: Logic["joiner"]): readonly Phrase[] {
  return phrase.kind === "logic" && phrase.joiner === joiner ? phrase.items : [phrase];
}

/** How many times "and" and "or" alternate: 0 for a plain statement, and 2 for a mixture. */
export function depthOf(phrase: Phrase): number {
  return phrase.kind === "logic" ? 1 + Math.max(...phrase.items.map(depthOf)) : 0;
}

export function isMessage(phrase: Phrase, ...ids: readonly MessageId[]): boolean {
  return phrase.kind === "message" && ids.includes(phrase.id);
}

/** The phrase in one of a message's slots. */
export function slotOf(phrase: Phrase, name: string): Phrase | undefined {
  const slot = phrase.kind === "message" ? phrase.slots[name] : undefined;
  return typeof slot === "object" ? slot : undefined;
}

/** A phrase and everything within it. */
export function partsOf(phrase: Phrase): Phrase[] {
  return [phrase, ...childrenOf(phrase).flatMap(partsOf)];
}

/** A phrase with every part that `replace` gives words for replaced by those. */
export function substituted(phrase: Phrase, replace: (part: Phrase) => Phrase | undefined): Phrase {
  const each = (part: Phrase): Phrase => substituted(part, replace);
  const whole = replace(phrase);
  if (whole) return whole;
  switch (phrase.kind) {
    case "message": {
      const slots = Object.entries(phrase.slots).map(([name, slot]) => [
        name,
        typeof slot === "object" ? each(slot) : slot,
      ]);
      return { ...phrase, slots: Object.fromEntries(slots) };
    }
    case "series":
    case "logic":
      return { ...phrase, items: phrase.items.map(each) };
    case "flag":
      return { ...phrase, owner: phrase.owner && each(phrase.owner) };
    case "cases":
      return {
        kind: "cases",
        cases: phrase.cases.map(({ when, value }) => ({ when: each(when), value: each(value) })),
        otherwise: each(phrase.otherwise),
      };
    default:
      return phrase;
  }
}

/** The phrases directly within one. */
export function childrenOf(phrase: Phrase): readonly Phrase[] {
  switch (phrase.kind) {
    case "message":
      return Object.values(phrase.slots).filter((slot) => typeof slot === "object");
    case "series":
    case "logic":
      return phrase.items;
    case "flag":
      return phrase.owner ? [phrase.owner] : [];
    case "cases":
      return [...phrase.cases.flatMap(({ when, value }) => [when, value]), phrase.otherwise];
    default:
      return [];
  }
}
