import { parse, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { formatToParts, IntlMessageFormat, type Formatters } from "intl-messageformat";
import { figuresIn, numberInWords, type Style } from "../../runtime/words.js";
import type { Translation } from "../model/translation.js";
import { MESSAGES, type Catalogue, type MessageId } from "./catalogue/index.js";
import { ENGLISH_GRAMMAR } from "./english.js";
import { grammarOf, keepsCapitals, type Agreement, type Grammar } from "./grammar.js";
import {
  isMessage,
  message,
  type Message,
  type Phrase,
  type Slots,
  type TextRun,
} from "./phrase.js";
import { SentenceWriter } from "./writer.js";

/** A run of a message's own words, or the place of one of its slots. */
type Piece = TextRun & { readonly slot?: string };
type Chunk = string | Piece | Piece[];

/** Locale data takes about 10 ms to load. `new IntlMessageFormat` always loads it; these do only for a plural. */
const FORMATTERS: Formatters = {
  // Only a plural's `#` is formatted here. Any other number is a phrase, with its own unit and sign.
  getNumberFormat: (locales) => new Intl.NumberFormat(locales),
  getDateTimeFormat: (locales, options) => new Intl.DateTimeFormat(locales, options),
  getPluralRules: (locales, options) => new Intl.PluralRules(locales, options),
};

/** Turns phrases into text. Nothing else does, so a translation or a change of units goes here. */
export class Language {
  readonly locale: string;
  readonly grammar: Grammar;
  readonly #messages: Catalogue;
  /** Each message is parsed when it is first needed, so that a command that prints none pays nothing. */
  readonly #parsed = new Map<MessageId, MessageFormatElement[]>();

  readonly #templates = new Map<string, Piece[]>();

  #style?: Style;

  constructor(locale: string, messages: Catalogue, grammar: Grammar) {
    this.locale = locale;
    this.#messages = messages;
    this.grammar = grammar;
  }

  /** How the runtime writes values in this language. Undefined for English, which is its default. */
  get style(): Style | undefined {
    if (this.#messages === MESSAGES) return undefined;
    const parts = (): Intl.NumberFormatPart[] =>
      new Intl.NumberFormat(this.locale, { numberingSystem: "latn" }).formatToParts(0.5);
    return (this.#style ??= {
      yes: this.say("value.yes"),
      no: this.say("value.no"),
      none: this.say("value.none"),
      decimal: parts().find(({ type }) => type === "decimal")?.value ?? ".",
      die: this.say("dice.die", { sides: "" }),
      keepsCapitals: keepsCapitals(this.locale),
    });
  }

  /** Figures, dice and chances as this language writes them: "1,5", "2W6", "40 %". */
  figures(text: string): string {
    const written = figuresIn(text, this.style);
    return /^(de|es|fr)\b/.test(this.locale) ? written.replace(/(?<=\d)%/, "\u00A0%") : written;
  }

  text(phrase: Phrase): string {
    return this.#runs(phrase)
      .map(({ text }) => text)
      .join("");
  }

  /** The text of one message. */
  say(id: MessageId, slots?: Slots): string {
    return this.text(message(id, slots));
  }

  /** Some English messages in this language, for a page that fills in `{slots}` and reads no other ICU. */
  withOpenSlots(english: Partial<Catalogue>): Partial<Catalogue> {
    const opened = (id: MessageId, text: string): string =>
      this.say(
        id,
        Object.fromEntries(Array.from(text.matchAll(/\{(\w+)\}/g), ([slot, name]) => [name, slot])),
      );
    return Object.fromEntries(
      Object.entries(english).flatMap(([id, text]) =>
        isMessageId(id) ? [[id, opened(id, text)]] : [],
      ),
    );
  }

  /** A run for each value, label and stretch of fixed words, so that two phrases can be compared. */
  pieces(phrase: Phrase): TextRun[] {
    return this.#runs(phrase).filter(({ text }) => text !== "");
  }

  /** The text with its bold and italics, in as few runs as it can be. */
  runs(phrase: Phrase): TextRun[] {
    const merged: TextRun[] = [];
    for (const { value: _, ...run } of this.#runs(phrase)) {
      const last = merged.at(-1);
      if (
        last &&
        !last.gap &&
        !run.gap &&
        last.bold === run.bold &&
        last.italic === run.italic &&
        last.link === run.link
      ) {
        merged[merged.length - 1] = { ...last, text: last.text + run.text };
      } else if (run.text !== "" || run.gap) merged.push(run);
    }
    return merged;
  }

  #runs(phrase: Phrase): TextRun[] {
    return new SentenceWriter(this, phrase).write();
  }

  /** A label, a figure or some dice. */
  valueText(phrase: Extract<Phrase, { kind: "label" | "number" | "dice" }>): string {
    if (phrase.kind === "label")
      return phrase.midSentence ? this.grammar.midSentence(phrase.label) : phrase.label;
    if (phrase.kind === "number")
      return this.figures(numberInWords(phrase.value, phrase, phrase.digits));
    return figuresIn(phrase.notation, this.style).replaceAll("-", "−").replaceAll("*", "×");
  }

  /** A message from the catalogue, in which `write` gives the words of each slot. */
  filled({ id, slots }: Message, write: (slot: Phrase, name: string) => TextRun[]): TextRun[] {
    const { subject, noun } = slots;
    const choices: Record<string, string | number> = {};
    if (typeof subject === "object") {
      choices["agrees"] = this.agreement(subject);
      choices["role"] = isMessage(subject, "role.result") ? "result" : "other";
    }
    if (typeof noun === "object" && noun.kind === "label")
      choices["class"] = this.grammar.nounClass(noun.label);
    let key = `${id} ${choices["agrees"]} ${choices["role"]} ${choices["class"]}`;
    for (const name in slots)
      key += typeof slots[name] === "object" ? `\0${name}` : `\0${name}=${slots[name]}`;
    let template = this.#templates.get(key);
    if (template === undefined)
      this.#templates.set(key, (template = this.#template(id, { ...slots, ...choices })));
    const runs: TextRun[] = [];
    for (const piece of template) {
      const slot = piece.slot === undefined ? undefined : slots[piece.slot];
      if (piece.slot === undefined || typeof slot !== "object") runs.push(piece);
      else for (const run of write(slot, piece.slot)) runs.push(styled(run, piece));
    }
    return runs;
  }

  /** A message with its variants chosen, and a piece that stands for each phrase. */
  #template(id: MessageId, slots: Slots): Piece[] {
    const parsed = this.#parsed.get(id) ?? parse(this.#messages[id]);
    this.#parsed.set(id, parsed);
    const values: Record<string, Chunk | number | ((chunks: Chunk[]) => Chunk)> = {
      b: inBold,
      i: inItalics,
    };
    for (const [slot, value] of Object.entries(slots))
      values[slot] = typeof value === "object" ? { text: "", slot } : value;
    const parts = formatToParts<Chunk>(
      parsed,
      this.locale,
      FORMATTERS,
      IntlMessageFormat.formats,
      values,
    );
    return runsOf(parts.map(({ value }) => value));
  }

  /** A message with a slot named `noun` is singular or plural as that noun is. */
  agreement(phrase: Phrase): Agreement {
    if (phrase.kind === "label") return this.grammar.isPlural(phrase.label) ? "plural" : "singular";
    if (phrase.kind !== "message") return "singular";
    if (phrase.id === "you") return "you";
    const { noun } = phrase.slots;
    return typeof noun === "object" ? this.agreement(noun) : "singular";
  }
}

function isMessageId(id: string): id is MessageId {
  return id in MESSAGES;
}

function styled(run: TextRun, { bold, italic }: Piece): TextRun {
  return bold || italic ? { ...run, ...(bold && { bold }), ...(italic && { italic }) } : run;
}

function runsOf(chunks: readonly Chunk[]): Piece[] {
  return chunks.flatMap((chunk) => (typeof chunk === "string" ? { text: chunk } : chunk));
}

function inBold(chunks: Chunk[]): Chunk {
  return runsOf(chunks).map((run) => ({ ...run, bold: true }));
}

function inItalics(chunks: Chunk[]): Chunk {
  return runsOf(chunks).map((run) => ({ ...run, italic: true }));
}

export const ENGLISH = new Language("en", MESSAGES, ENGLISH_GRAMMAR);

const languages = new WeakMap<Translation, Language>();

/** The language of a translation, or with none, English. */
export function languageFor(translation: Translation | undefined): Language {
  if (translation === undefined) return ENGLISH;
  const { locale, messages } = translation;
  const language =
    languages.get(translation) ??
    new Language(locale, { ...MESSAGES, ...messages }, grammarOf(locale));
  languages.set(translation, language);
  return language;
}

/** The language that a ruleset was compiled in. */
export function languageOf(ruleset: { readonly translation?: Translation }): Language {
  return languageFor(ruleset.translation);
}
