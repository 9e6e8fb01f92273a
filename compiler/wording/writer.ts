import { bracketDepth, BRACKETED, isStatement, withoutBrackets } from "./brackets.js";
import { casesInline, logicInline, opensWithIf } from "./inline.js";
import type { Language } from "./language.js";
import {
  isMessage,
  message,
  series,
  verbatim,
  type Flag,
  type Message,
  type Phrase,
  type Series,
  type TextRun,
} from "./phrase.js";

/** Writes one sentence. No brackets stand within brackets: "1 + X, where X is (a + b) ÷ 2". */
export class SentenceWriter {
  readonly #language: Language;
  readonly #sentence: Phrase;
  /** What each letter stands for, in order. */
  readonly #lettered: Phrase[] = [];
  #isInBrackets = false;

  constructor(language: Language, sentence: Phrase) {
    this.#language = language;
    this.#sentence = sentence;
  }

  write(): TextRun[] {
    const main = this.#runs(this.#sentence);
    const meanings: Phrase[] = [];
    // A meaning may bring in a letter of its own, which this loop then reaches.
    for (const [at, value] of this.#lettered.entries()) {
      const id = isStatement(value) ? "where.holds" : "where.is";
      meanings.push(
        verbatim(
          this.#runs(
            message(id, {
              letter: this.#letterAt(at),
              value,
              form: opensWithIf(value) ? "cases" : "plain",
            }),
          ),
        ),
      );
    }
    const last = main.at(-1);
    if (last === undefined || meanings.length === 0) return main;
    // The clause goes ahead of the stop or colon with which a message closes.
    const [close = ""] = last.value ? [] : (/\s?[.:]$/.exec(last.text) ?? []);
    const open = { ...last, text: last.text.slice(0, last.text.length - close.length) };
    const slots = { main: verbatim(main.with(-1, open)), meanings: series(meanings, "semicolon") };
    return [...this.#runs(message("where", slots)), { text: close }];
  }

  #runs(phrase: Phrase): TextRun[] {
    switch (phrase.kind) {
      case "message":
        return this.#message(phrase);
      case "label":
      case "number":
      case "dice":
        return [{ text: this.#language.valueText(phrase), value: phrase }];
      case "text":
        return [...phrase.runs];
      case "gap":
        return [{ text: "", gap: (this.#isInBrackets && phrase.inBrackets) || phrase }];
      case "series":
        return this.#series(phrase);
      case "flag":
        return this.#runs(this.#flag(phrase));
      case "logic":
        return this.#runs(logicInline(phrase, this.#language.grammar));
      case "cases":
        return this.#runs(casesInline(phrase, this.#language));
    }
  }

  #message(phrase: Message): TextRun[] {
    const inner = BRACKETED[phrase.id];
    const isNested = inner !== undefined && (this.#isInBrackets || bracketDepth(phrase) > 1);
    if (isNested) {
      const opened = withoutBrackets(phrase);
      // A letter is better for a whole quantity than for its part, but not for a whole statement.
      if (this.#isInBrackets || (opened !== phrase && !isStatement(phrase)))
        return this.#letterFor(opened);
    }
    const runs = this.#language.filled(phrase, (slot, name) => {
      const was = this.#isInBrackets;
      this.#isInBrackets ||= name === inner;
      const words = this.#runs(slot);
      this.#isInBrackets = was;
      return words;
    });
    const isOneValue =
      isMessage(phrase, "dice.die", "dice.fixed", "value.yes", "value.no") &&
      !runs.some(({ gap }) => gap);
    return isOneValue ? [{ text: runs.map(({ text }) => text).join(""), value: phrase }] : runs;
  }

  #letterFor(meaning: Phrase): TextRun[] {
    const letter = this.#letterAt(this.#lettered.push(meaning) - 1);
    return this.#runs(isStatement(meaning) ? message("where.letter", { letter }) : letter);
  }

  #letterAt(at: number): Phrase {
    const letters = this.#language.say("where.letters").split(" ");
    const round = Math.floor(at / letters.length);
    return verbatim(`${letters[at % letters.length]}${round === 0 ? "" : round + 1}`);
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

  #flag({ label, polarity, owner }: Flag): Phrase {
    const { grammar } = this.#language;
    const predicate = owner && grammar.predicate(label, polarity, this.#language.agreement(owner));
    if (owner && predicate)
      return message("flag.predicate", { subject: owner, predicate: verbatim(predicate) });
    const words = owner ? undefined : grammar.statement(label, polarity);
    if (words !== undefined) return verbatim(words);
    const slots = { label: verbatim(label), polarity };
    return owner ? message("flag.appliesTo", { ...slots, owner }) : message("flag.applies", slots);
  }
}
