import type { Program } from "../execute/program.js";
import type { Named, Prose } from "../model/ruleset.js";
import { bold, joined, line } from "./lines.js";
import type { Block, Line, Note, Palette } from "./model.js";
import { proseBlocks, proseLine } from "./prose.js";
import { diceWords } from "./wording/grammar.js";

/** Gathers a sheet's footnotes, and sees that no ruling is printed twice. */
export class Footnotes {
  readonly notes: Note[] = [];
  readonly cited = new Set<Prose>();
}

/**
 * How far summaries stand in for mechanics: for whole rules on a quick reference, for their parts
 * in a full one, and not at all where a house rule may have left a summary behind.
 */
export type Detail = "quick" | "full" | "exact";

/** A ruling less its advice to those who write house rules: any sentence with a name in backticks. */
function forPlayers(ruling: string): string {
  return ruling
    .split(/(?<=[.!?]\s)/)
    .filter((sentence) => !/`\S+`/.test(sentence))
    .join("")
    .trim();
}

/** Chooses and works out the prose of one sheet of one ruleset. */
export class Scribe {
  readonly program: Program;
  readonly palette: Palette;
  readonly quick: boolean;
  readonly exact: boolean;
  readonly #footnotes?: Footnotes;

  constructor(program: Program, palette: Palette, detail: Detail, footnotes?: Footnotes) {
    this.program = program;
    this.palette = palette;
    this.quick = detail === "quick";
    this.exact = detail === "exact";
    this.#footnotes = footnotes;
  }

  line(prose: Prose | undefined): Line {
    return prose ? proseLine(this.#words(prose)) : [];
  }

  /** The words that stand in for a step, modifier, requirement or outcome, if there are any. */
  standIn({ summary }: Named): Line | undefined {
    return summary && !this.exact ? this.line(summary) : undefined;
  }

  /** What is written about something, as paragraphs and lists. */
  blocksAbout(named: Pick<Named, "text" | "summary">): Block[] {
    const prose = this.#proseAbout(named);
    return prose ? proseBlocks(this.#words(prose)) : [];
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
      const words = forPlayers(this.#words(ruling));
      return words === "" ? [] : line(bold(`${label}.`), " ", proseLine(words));
    });
    const note = { number: footnotes.notes.length + 1, line: joined(rulings) };
    if (note.line.length === 0) return [];
    footnotes.notes.push(note);
    return [{ text: "", note }];
  }

  /** Prose with its placeholders filled in, and a true minus in its dice. */
  #words(prose: Prose): string {
    const { program } = this;
    return program.prose(
      prose.map((part) =>
        typeof part !== "string" && part.type.kind === "dice"
          ? diceWords(program.prose([part]))
          : part,
      ),
    );
  }

  #proseAbout({ text, summary }: Pick<Named, "text" | "summary">): Prose | undefined {
    return this.exact ? text : this.quick ? (summary ?? text) : (text ?? summary);
  }
}
