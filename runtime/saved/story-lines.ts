import type { RolledDie } from "../dice.js";
import { own } from "../inputs.js";
import type { FieldMeta, MeasuredMeta, Meta, TypeMeta } from "../meta.js";
import type { Fields, Value } from "../value.js";
import { inWords, midSentence, type Format, type Style } from "../words.js";
import { isFields } from "./json.js";

/** The messages of the catalogue that a story uses, each with its slots. */
export const STORY_MESSAGES = {
  "story.round": ["round"],
  "story.turn": ["figure"],
  "story.turn.phase": ["figure", "phase"],
  "story.action": ["actor", "action"],
  "story.action.at": ["actor", "action", "target"],
  "story.with": ["line", "values"],
  "story.value": ["noun", "value"],
  "story.faces": ["faces", "sides"],
  "story.dice": ["dice"],
  "story.dice.of": ["figure", "dice"],
  "story.dice.for": ["purpose", "dice"],
  "story.outcome": ["outcome"],
  "story.result": ["value"],
  "story.change": ["noun", "was", "now"],
  "story.change.of": ["figure", "noun", "was", "now"],
  "story.change.toward": ["figure", "other", "noun", "was", "now"],
  "story.change.between": ["figure", "other", "noun", "was", "now"],
  "story.flag": ["owner", "noun"],
  "story.flag.not": ["owner", "noun"],
  "story.pair": ["figure", "other"],
  "story.initiative": ["figure", "value"],
  "story.out": ["figure"],
  "story.back": ["figure"],
  "story.joins": ["figure", "side"],
  "story.declines": ["figure", "actions"],
  "story.begins": ["scene", "figures"],
  "story.ruling": [],
  "story.order": ["figures"],
  "story.endsTurn": [],
  "story.end": ["ending"],
  "story.won": ["ending", "winner"],
  "story.last_standing": [],
  "story.all_out": [],
  "story.stalemate": [],
  "list.comma": [],
} as const;

export type StoryMessage = keyof typeof STORY_MESSAGES;

/** Words that are not yet text: a name or label, a value with its unit, a list, or a message. */
export type Told =
  | string
  | { readonly value: Value; readonly format: Format }
  /** A label within a sentence, where it keeps its capital only in some languages. */
  | { readonly noun: string }
  | { readonly items: readonly Told[] }
  | { readonly message: StoryMessage; readonly slots: Readonly<Record<string, Told>> };

/** One line of the story of a game. It is plain JSON. */
export interface StoryLine {
  /** The command that it came of, counted from 1. */
  readonly step: number;
  readonly kind: "round" | "turn" | "action" | "dice" | "result" | "change" | "ruling" | "end";
  /** How far it is set in, under the action that it belongs to. */
  readonly indent: number;
  /** The figure that it is about, if it is about one. */
  readonly figure?: string;
  /** Set on bookkeeping that a reader can do without, such as a budget restored as a turn starts. */
  readonly minor?: boolean;
  readonly told: Told;
}

/** Formats one message of the catalogue, in some language. */
export type Say = (message: StoryMessage, slots: Readonly<Record<string, string>>) => string;

export function textOf(words: Told, say: Say, style?: Style): string {
  if (typeof words === "string") return words;
  if ("value" in words) return inWords(words.value, words.format, style);
  if ("noun" in words) return midSentence(words.noun, style);
  if ("items" in words)
    return words.items.map((item) => textOf(item, say, style)).join(say("list.comma", {}));
  const slots = Object.entries(words.slots).map(([name, slot]) => [name, textOf(slot, say, style)]);
  return say(words.message, Object.fromEntries(slots));
}

export function told<Id extends StoryMessage>(
  message: Id,
  slots: Readonly<Record<(typeof STORY_MESSAGES)[Id][number], Told>>,
): Told {
  return { message, slots };
}

/** A line with some values after it, if there are any. */
export function withValues(line: Told, items: readonly Told[]): Told {
  return items.length === 0 ? line : told("story.with", { line, values: { items } });
}

/** Dice of one kind in a row are named once. */
export function diceTold(rolled: readonly RolledDie[]): Told {
  const runs: { sides: number; faces: string[] }[] = [];
  for (const { sides, face } of rolled) {
    const last = runs.at(-1);
    if (last?.sides === sides) last.faces.push(`${face}`);
    else runs.push({ sides, faces: [`${face}`] });
  }
  return {
    items: runs.map(({ sides, faces }) =>
      told("story.faces", { faces: { items: faces }, sides: `${sides}` }),
    ),
  };
}

/** Tells values by today's descriptions. Whatever has none now, or with no rules at hand, goes by its key. */
export class Teller {
  readonly #meta?: Meta;

  constructor(meta?: Meta) {
    this.#meta = meta;
  }

  fieldsOf(type: TypeMeta | undefined): readonly FieldMeta[] {
    if (type?.kind === "optional" || type?.kind === "list") return this.fieldsOf(type.of);
    return (type?.kind === "record" && own(this.#meta?.records ?? {}, type.record)?.fields) || [];
  }

  value(value: Value, measured?: MeasuredMeta): Told {
    return { value, format: measured ? this.#format(measured, measured.type) : {} };
  }

  /** Each value after its label. */
  labelled(values: Fields, fields: readonly FieldMeta[]): Told[] {
    return Object.entries(values).map(([key, value]) => {
      const field = fields.find((each) => each.key === key);
      if (value === true) return nounOf(key, field);
      return told("story.value", { noun: nounOf(key, field), value: this.value(value, field) });
    });
  }

  /** An outcome with what it reports, or else the value of a formula or a table. */
  result(rule: string, result: Value): Told {
    const { rules = {}, tables = {} } = this.#meta ?? {};
    const callable = own(rules, rule) ?? own(tables, rule);
    const { outcome, ...reported } = isFields(result) ? result : {};
    if (typeof outcome !== "string")
      return told("story.result", { value: this.value(result, callable) });
    const label = own(rules, rule)?.outcomes?.find(({ name }) => name === outcome)?.label;
    const news = Object.entries(reported).filter(([, value]) => value !== false && value !== 0);
    return withValues(
      told("story.outcome", { outcome: label ?? outcome }),
      this.labelled(Object.fromEntries(news), this.fieldsOf(callable?.type)),
    );
  }

  #format(measured: MeasuredMeta, type: TypeMeta): Format {
    if (type.kind === "optional" || type.kind === "list") return this.#format(measured, type.of);
    if (type.kind === "enum") {
      const values = own(this.#meta?.enums ?? {}, type.enum)?.values ?? [];
      return { labels: Object.fromEntries(values.map(({ name, label }) => [name, label])) };
    }
    const { unit, signed } = measured;
    if (type.kind !== "record") return { ...(unit && { unit }), ...(signed && { signed }) };
    const fields = this.fieldsOf(type).map((field) => [
      field.key,
      { ...this.#format(field, field.type), label: field.label },
    ]);
    return { fields: Object.fromEntries(fields) };
  }
}

export function nounOf(key: string, field?: FieldMeta): Told {
  return field ? { noun: field.label } : key;
}
