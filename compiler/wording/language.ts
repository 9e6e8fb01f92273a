import { parse, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { formatToParts, IntlMessageFormat, type Formatters } from "intl-messageformat";
import { figuresIn, numberInWords, type Style } from "../../runtime/words.js";
import type { Translation } from "../model/translation.js";
import { MESSAGES, type Catalogue, type MessageId } from "./catalogue/index.js";
import {
  ENGLISH_GRAMMAR,
  grammarOf,
  keepsCapitals,
  type Agreement,
  type Grammar,
} from "./grammar.js";
import { casesInline, logicInline } from "./inline.js";
import {
  isMessage,
  message,
  series,
  verbatim,
  type Flag,
  type Message,
  type Phrase,
  type Series,
  type Slots,
  type TextRun,
} from "./phrase.js";

type Chunk = string | TextRun | TextRun[];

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
    switch (phrase.kind) {
      case "message": {
        const runs = this.#message(phrase);
        const isOneValue = isMessage(phrase, "dice.die", "dice.fixed", "value.yes", "value.no");
        return isOneValue ? [{ text: runs.map(({ text }) => text).join(""), value: phrase }] : runs;
      }
      case "label": {
        const text = phrase.midSentence ? this.grammar.midSentence(phrase.label) : phrase.label;
        return [{ text, value: phrase }];
      }
      case "number":
        return [
          { text: this.figures(numberInWords(phrase.value, phrase, phrase.digits)), value: phrase },
        ];
      case "dice":
        return [
          {
            text: figuresIn(phrase.notation, this.style).replaceAll("-", "−").replaceAll("*", "×"),
            value: phrase,
          },
        ];
      case "text":
        return [...phrase.runs];
      case "gap":
        return [{ text: "", gap: phrase }];
      case "series":
        return this.#series(phrase);
      case "flag":
        return this.#runs(this.#flag(phrase));
      case "logic":
        return this.#runs(logicInline(phrase));
      case "cases":
        return this.#runs(casesInline(phrase));
    }
  }

  #message({ id, slots }: Message): TextRun[] {
    const parsed = this.#parsed.get(id) ?? parse(this.#messages[id]);
    this.#parsed.set(id, parsed);
    const values: Record<string, Chunk | number | ((chunks: Chunk[]) => Chunk)> = {
      b: bold,
      i: italic,
    };
    for (const [name, slot] of Object.entries(slots)) {
      values[name] = typeof slot === "object" ? this.#runs(slot) : slot;
    }
    const { subject, noun } = slots;
    if (typeof subject === "object") values["agrees"] = this.agreement(subject);
    if (typeof noun === "object" && noun.kind === "label")
      values["class"] = this.grammar.nounClass(noun.label);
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

  #series({ joiner, items }: Series): TextRun[] {
    if (joiner === "none") return items.flatMap((item) => this.#runs(item));
    const last = items.at(-1);
    if (last && (joiner === "and" || joiner === "or")) {
      // Where a label has a comma of its own, semicolons must part the items.
      const hasComma = items.some((item) => item.kind === "label" && item.label.includes(","));
      const first = series(items.slice(0, -1), hasComma ? "semicolon" : "comma");
      return this.#runs(
        message(`list.${joiner}`, { first, last, pause: hasComma ? "semicolon" : "none" }),
      );
    }
    const separator = this.#runs(message(joiner === "semicolon" ? "list.semicolon" : "list.comma"));
    return items.flatMap((item, at) => [...(at > 0 ? separator : []), ...this.#runs(item)]);
  }

  #flag({ label, polarity, owner, details }: Flag): Phrase {
    const withDetails = (main: Phrase, all: readonly Phrase[]): Phrase =>
      all.length === 0 ? main : message("aside", { noun: main, aside: series(all, "semicolon") });
    const agrees = owner && this.agreement(owner);
    const predicate = agrees && this.grammar.predicate(label, polarity, agrees);
    if (owner && predicate) {
      return withDetails(
        message("flag.predicate", { subject: owner, predicate: verbatim(predicate) }),
        details,
      );
    }
    const words = this.grammar.statement(label, polarity);
    const main =
      words === undefined
        ? message("flag.denied", { label: verbatim(this.grammar.midSentence(label)), polarity })
        : verbatim(words);
    return withDetails(main, owner && agrees !== "you" ? [owner, ...details] : details);
  }
}

function isMessageId(id: string): id is MessageId {
  return id in MESSAGES;
}

function runsOf(chunks: readonly Chunk[]): TextRun[] {
  return chunks.flatMap((chunk) => (typeof chunk === "string" ? { text: chunk } : chunk));
}

function bold(chunks: Chunk[]): Chunk {
  return runsOf(chunks).map((run) => ({ ...run, bold: true }));
}

function italic(chunks: Chunk[]): Chunk {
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
