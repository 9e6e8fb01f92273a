import type { Language } from "../wording/language.js";
import { message, verbatim, type Phrase } from "../wording/phrase.js";
import { EMPTY_CELL, joined, line, plainText } from "./lines.js";
import type { Line, Run } from "./model.js";

/** For each unit that a house rule brought in, the one that it replaced. */
export type FormerUnits = ReadonlyMap<string | undefined, string | undefined>;

/** A cell's old words are quoted only up to this many characters. More would read as a rule. */
const MOST_QUOTED = 24;

/** With more labels than this exchanged, a sentence has been reworded. */
const MOST_LABELS_SWAPPED = 1;

export function remark(text: string): Line {
  return [{ text, mark: "remark" }];
}

/**
 * Marks where a line differs from the base's. Both come in pieces: a run for each value, each
 * label, each stretch of a phrase's fixed words and each of an author's sentences. Pieces are
 * compared whole.
 */
export class Marker {
  readonly language: Language;
  readonly #formerUnits: FormerUnits;

  constructor(language: Language, formerUnits: FormerUnits) {
    this.language = language;
    this.#formerUnits = formerUnits;
  }

  added(runs: Line): Line {
    return this.#remarked(runs, message("mark.new"));
  }

  reworded(runs: Line): Line {
    return this.#remarked(runs, message("mark.changed"));
  }

  /** "14, was 12" for a whole cell, "14 (was 12)" within a sentence, and "(changed)" after new words. */
  changes(runs: Line, before: Line): Line {
    if (plainText(runs) === plainText(before)) return runs;
    if (plainText(before) === "") return this.added(runs);
    const [now, was] = [runs.filter(({ note }) => !note), before.filter(({ note }) => !note)];
    const [old] = was;
    const isCell = old && was.length === 1 && now.length === 1 && [...now, old].every(isTerm);
    const marked = isCell
      ? line(highlighted(now), remark(`, ${this.language.text(this.#was(old))}`))
      : this.#sentences(sentencesOf(now), sentencesOf(was));
    return [...marked, ...runs.filter(({ note }) => note)];
  }

  /** A list of labels, in which only those that have joined are marked. */
  members(runs: Line, before: Line): Line {
    const earlier = new Set(before.filter(({ value }) => value).map(({ text }) => text));
    return runs.flatMap((run) =>
      !run.value || earlier.has(run.text) ? run : this.#remarked([run], message("mark.changed")),
    );
  }

  #sentences(now: readonly Line[], was: readonly Line[]): Line {
    const [kept, earlier] = [new Set(now.map(plainText)), new Set(was.map(plainText))];
    const lost = was.filter((sentence) => !kept.has(plainText(sentence)));
    // Undefined stands for a sentence in new words.
    const matched = now.map((sentence) => {
      if (earlier.has(plainText(sentence))) return sentence;
      const at = lost.findIndex((each) => differsInValues(sentence, each));
      const [twin] = at < 0 ? [] : lost.splice(at, 1);
      return twin && this.#swapped(sentence, twin);
    });
    const news = message(lost.length > 0 ? "mark.changed" : "mark.new");
    const marked = now.map((sentence, at) => {
      // Neighbours in new words share one remark.
      const goesOn = at + 1 < now.length && matched[at + 1] === undefined;
      return matched[at] ?? (goesOn ? highlighted(sentence) : this.#remarked(sentence, news));
    });
    // A sentence that is only lost leaves nothing to highlight.
    const isShorter = lost.length > 0 && !matched.includes(undefined);
    return line(joined(marked), isShorter ? this.#remarked([], news) : []);
  }

  #swapped(sentence: Line, before: Line): Line {
    return sentence.flatMap((run, at) => {
      const old = before[at];
      if (old === undefined || old.text === run.text) return run;
      // "(DC 14, was 12)" needs no second bracket.
      return sentence[at + 1]?.text.startsWith(")")
        ? line(highlighted([run]), remark(`, ${this.language.text(this.#was(old))}`))
        : this.#remarked([run], this.#was(old));
    });
  }

  #was({ text, value }: Run): Phrase {
    const isInNewUnit = value?.kind === "number" && this.#formerUnits.has(value.unit);
    const old = isInNewUnit
      ? { ...value, unit: this.#formerUnits.get(value.unit) }
      : verbatim(text);
    return message("mark.was", { old: text === EMPTY_CELL ? message("value.none") : old });
  }

  #remarked(runs: Line, words: Phrase): Line {
    return line(highlighted(runs), remark(` (${this.language.text(words)})`));
  }
}

/** A value, or a few words that are no sentence. */
function isTerm(run: Run): boolean {
  return run.value !== undefined || (run.text.length <= MOST_QUOTED && !endsSentence(run));
}

function endsSentence({ text }: Run): boolean {
  return /[.!?][)”’]?$/.test(text);
}

/** The pieces of each sentence, less the spaces between them. */
function sentencesOf(runs: Line): Line[] {
  const sentences: Run[][] = [[]];
  for (const [at, run] of runs.entries()) {
    const previous = runs[at - 1];
    if (previous && endsSentence(previous) && run.text === " ") sentences.push([]);
    else sentences.at(-1)?.push(run);
  }
  return sentences;
}

/** Whether two sentences are one phrase with other values in it. */
function differsInValues(now: Line, was: Line): boolean {
  if (now.length !== was.length) return false;
  const swaps = now.flatMap((run, at) => (run.text === was[at]?.text ? [] : [[run, was[at]]]));
  const labels = swaps.filter((pair) => pair.some((run) => run?.value?.kind === "label"));
  // A label in bold is what its sentence defines, so another there makes it another sentence.
  if (labels.flat().some((run) => run?.bold)) return false;
  return swaps.flat().every((run) => run?.value) && labels.length <= MOST_LABELS_SWAPPED;
}

function highlighted(runs: Line): Line {
  return runs.map((run) => (run.note ? run : { ...run, mark: "changed" }));
}
