import type { Value } from "../../runtime/value.js";
import type { Program } from "../execute/program.js";
import type { Expression } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import type { Field, Named, Prose } from "../model/ruleset.js";
import { innermost } from "../model/type.js";
import type { MessageId } from "../wording/catalogue/index.js";
import { languageOf, type Language } from "../wording/language.js";
import { message, title, type Phrase, type Slots } from "../wording/phrase.js";
import { Phraser } from "../wording/phraser.js";
import { valuePhrase } from "../wording/values.js";
import { asSentence, joined, line, mapLines } from "./lines.js";
import type { Block, Line, Note, Palette, Run } from "./model.js";
import { proseBlocks, proseLine, standIn, withValues } from "./prose.js";

type Evaluate = (placeholder: Expression) => Value | undefined;

interface Filled {
  readonly text: string;
  readonly values: readonly Run[];
}

/** Gathers a sheet's footnotes, and sees that no ruling is printed twice. */
export class Footnotes {
  readonly notes: Note[] = [];
  readonly cited = new Set<Prose>();
}

/** How far summaries stand in for mechanics: for whole rules on a quick reference, or for their parts. */
export type Detail = "quick" | "full";

/** A ruling less its advice to those who write house rules: any sentence with a name in backticks. */
function forPlayers(ruling: string): string {
  return ruling
    .split(/(?<=[.!?]\s)/)
    .filter((sentence) => !/`\S+`/.test(sentence))
    .join("")
    .trim();
}

/** What every entry of one sheet is written with: its language, its level of detail and its prose. */
export class SheetContext {
  readonly program: Program;
  readonly palette: Palette;
  readonly language: Language;
  readonly quick: boolean;
  readonly #footnotes?: Footnotes;

  constructor(program: Program, palette: Palette, detail: Detail, footnotes?: Footnotes) {
    this.program = program;
    this.palette = palette;
    this.language = languageOf(program.ruleset);
    this.quick = detail === "quick";
    this.#footnotes = footnotes;
  }

  /** A phrase as it is printed. */
  words(phrase: Phrase): Line {
    return this.language.pieces(phrase);
  }

  text(phrase: Phrase): string {
    return this.language.text(phrase);
  }

  say(id: MessageId, slots?: Slots): string {
    return this.language.say(id, slots);
  }

  /** Each phrase as a sentence of its own. */
  sentences(phrases: readonly Phrase[]): Line {
    return joined(phrases.map((phrase) => asSentence(this.words(phrase))));
  }

  /** Derives words from the expressions of a rule that has these inputs. */
  phraser(inputs?: Iterable<Field>): Phraser {
    return new Phraser(this.language, (expression) => this.program.evaluate(expression), inputs);
  }

  /** Prose as one line. `evaluate` works out its placeholders. */
  line(prose: Prose | undefined, evaluate?: Evaluate): Line {
    if (prose === undefined) return [];
    const { text, values } = this.#filled(prose, evaluate);
    return withValues(proseLine(text), values);
  }

  /**
   * The author's words for a step, modifier, requirement or outcome, where they are to be printed
   * in place of derived ones. This alone decides between the two.
   */
  authored({ summary }: Named): Line | undefined {
    return summary && this.line(summary);
  }

  /** What is written about something, as paragraphs and lists. */
  blocksAbout(named: Pick<Named, "text" | "summary">): Block[] {
    const prose = this.#proseAbout(named);
    if (prose === undefined) return [];
    const { text, values } = this.#filled(prose);
    return mapLines(proseBlocks(text), (runs) => withValues(runs, values));
  }

  lineAbout(named: Named): Line {
    return this.line(this.#proseAbout(named));
  }

  /** The mark of one footnote with the rulings on something and on its parts, if there are any. */
  note(subject: Named, parts: readonly Named[] = []): Line {
    const footnotes = this.#footnotes;
    if (footnotes === undefined) return [];
    const rulings = [subject, ...parts].map(({ label, ruling }) => {
      if (ruling === undefined || footnotes.cited.has(ruling)) return [];
      footnotes.cited.add(ruling);
      const { text, values } = this.#filled(ruling);
      const words = withValues(proseLine(forPlayers(text)), values);
      return words.length === 0
        ? []
        : line(this.words(message("rule.heading", { label: title(label) })), " ", words);
    });
    const note = { number: footnotes.notes.length + 1, line: joined(rulings) };
    if (note.line.length === 0) return [];
    footnotes.notes.push(note);
    return [{ text: "", note }];
  }

  /** Prose with a stand-in for each value. A text value may have Markdown, so it is put in at once. */
  #filled(prose: Prose, evaluate: Evaluate = (part) => this.program.evaluate(part)): Filled {
    const values: Run[] = [];
    const parts = prose.map((part) => {
      if (typeof part === "string") return part;
      const phrase = valuePhrase(evaluate(part), measureOf(part));
      if (innermost(part.type).kind === "text") return this.text(phrase);
      return standIn(values.push({ text: this.text(phrase), value: phrase }) - 1);
    });
    return { text: parts.join(""), values };
  }

  #proseAbout({ text, summary }: Pick<Named, "text" | "summary">): Prose | undefined {
    return this.quick ? (summary ?? text) : (text ?? summary);
  }
}
