import { diceFor, recorded, type Dice, type RolledDie } from "./dice.js";
import type { Explanation, Reason } from "./explanation.js";
import { notedValue, type Callee, type Note, type Notes } from "./phrases.js";
import { accountOf, RESULT, type Script } from "./script.js";

const MOST_REASONS = 10_000;
const MOST_TURNS = 20;

/** One running rule or table. */
interface Frame {
  readonly script: Script;
  readonly notes: Map<string, Note>;
  /** The turns so far of each loop that is running. */
  readonly turns: Map<number, (Notes | null)[]>;
  /** So much was told before it began that only its own line is kept. */
  readonly isCut: boolean;
  row?: readonly string[];
  /** In a rule that repeats another: its runs so far, and how many there were. */
  runs?: Reason[];
  times?: number;
}

/**
 * Notes the values of a run, for each rule's script to tell when that rule ends. Every method
 * hands its value on, so the code around it is the plain code.
 */
export class Narrator implements Dice {
  readonly #dice: Dice & { readonly rolled: RolledDie[] };
  readonly #frames: Frame[] = [];
  #told = 0;

  constructor(dice: Dice) {
    this.#dice = recorded(dice);
  }

  roll(sides: number): number {
    return this.#dice.roll(sides);
  }

  begin(script: Script, inputs: object = {}): void {
    const notes = new Map<string, Note>();
    for (const [key, value] of Object.entries(inputs)) notes.set(key, { value });
    this.#frames.push({ script, notes, turns: new Map(), isCut: this.#told > MOST_REASONS });
  }

  step<T>(name: string, value: T): T {
    this.#frames.at(-1)?.notes.set(name, { value });
    return value;
  }

  /** A value that the script refers to by its number. */
  at<T>(place: number, value: T): T {
    const frame = this.#frames.at(-1);
    const faces = this.#dice.rolled.splice(0).map(({ face }) => face);
    frame?.notes.set(String(place), { value, faces, turns: frame.turns.get(place) });
    frame?.turns.delete(place);
    return value;
  }

  /** Ends one turn of the loop at `place`. */
  turn<T>(place: number, item: unknown, value: T): T {
    const frame = this.#frames.at(-1);
    const turns = frame?.turns.get(place) ?? [];
    if (turns.length === MOST_TURNS) turns.push(null);
    if (turns.length < MOST_TURNS)
      turns.push(new Map(frame?.notes).set(`$${place}`, { value: item }).set("$turn", { value }));
    frame?.turns.set(place, turns);
    return value;
  }

  /** The row from which a table is giving `cell`. */
  row<T>(headings: readonly string[], cell: T): T {
    const frame = this.#frames.at(-1);
    if (frame) frame.row = headings;
    return cell;
  }

  /** Ends the rule or the table that was called at `place`. */
  called<T>(place: number, value: T): T {
    const callee = this.end(value);
    this.#frames.at(-1)?.notes.set(String(place), { value, callee });
    return value;
  }

  /** Ends one run of a rule that is being repeated. Of many, the first few and the last are told. */
  ran<T>(value: T): T {
    const reason = this.end(value)();
    const frame = this.#frames.at(-1);
    if (frame === undefined) return value;
    const { runs = [], times = 0, notes, script } = frame;
    if (runs.length > MOST_TURNS) runs.splice(MOST_TURNS, 2, moreOf(script));
    runs.push(reason);
    notes.set("times", { value: times + 1 });
    Object.assign(frame, { runs, times: times + 1 });
    return value;
  }

  /** Ends the innermost rule or table. Its caller knows how it was asked, and so gives the heading. */
  end(value: unknown): Callee {
    const frame = this.#frames.pop();
    if (frame === undefined) throw new Error("No rule has begun.");
    const { script, notes, row, isCut, runs } = frame;
    const { working, children, unapplied } = accountOf(script, notes.set(RESULT, { value }), row);
    const [{ name, label }] = script.lines();
    this.#told += 1 + children.length;
    const all = runs ? [...runs, ...children] : children;
    const own = isCut && all.length > 0 ? [moreOf(script)] : all;
    return (heading = label, given = []) => ({
      kind: row ? "table" : "rule",
      name,
      label,
      text: script.words.line(heading, working),
      value: notedValue(RESULT, notes),
      children: given.length === 0 ? own : [...given, ...own],
      ...(row ? { row } : unapplied && { unapplied }),
    });
  }
}

function moreOf({ words }: Script): Reason {
  return { kind: "more", text: words.more(), value: null, children: [] };
}

/** Runs a rule with a narrator. `rule` is the name that an error in the dice gives. */
export function explaining<Result>(
  rule: string,
  dice: Dice | undefined,
  run: (why: Narrator) => Result,
): Explanation<Result> {
  const why = new Narrator(diceFor(rule, dice));
  const result = run(why);
  return { result, ...why.end(result)() };
}
