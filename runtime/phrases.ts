import type { Reason } from "./explanation.js";
import type { Value } from "./value.js";
import type { Relation, Vocabulary } from "./vocabulary.js";
import { inWords, type Format } from "./words.js";

// The parts that a rule's script is made of. The compiler has chosen every word; these only put in
// the values of one run, and follow the branches that it took.

/** What was noted of one variable, or of one numbered place in the code. */
export interface Note {
  readonly value: unknown;
  /** The dice that were rolled for it. */
  readonly faces?: readonly number[];
  /** Of a call. */
  readonly callee?: Callee;
  /** Of a loop: the notes as they stood after each of its first turns, and null if there were more. */
  readonly turns?: readonly (Notes | null)[];
}

/** A callee's own account, given the words that head it and what lies behind its arguments. */
export type Callee = (heading?: string, given?: readonly Reason[]) => Reason;

export type Notes = ReadonlyMap<string, Note>;

/** Some words, and what lies behind them. */
export interface Told {
  readonly text: string;
  readonly reasons: readonly Reason[];
  /** Of a condition. Its text says what is so, and reads the same whether it holds or not. */
  readonly holds?: boolean;
  /** The text ends by saying why, so that another reason is added with an "and". */
  readonly givesReason?: boolean;
  /** Of a modifier: the text says only why, and not how much. */
  readonly isReason?: boolean;
  readonly prose?: string;
}

export type Phrase = string | ((notes: Notes, words: Vocabulary) => Told);

/** A variable's name or a place's number, and then any fields: `"kite.speed"`, `3`, `"3.dc"`. */
type Path = string | number;

export function toldBy(phrase: Phrase, notes: Notes, words: Vocabulary): Told {
  return typeof phrase === "string" ? { text: phrase, reasons: [] } : phrase(notes, words);
}

/** Scripts have a fixed number of paths, and read each many times. */
const splitPaths = new Map<Path, readonly [root: string, keys: readonly string[]]>();

function split(path: Path): readonly [root: string, keys: readonly string[]] {
  const [root = "", ...keys] = String(path).split(".");
  splitPaths.set(path, [root, keys]);
  return [root, keys];
}

export function notedValue(path: Path, notes: Notes, usual: Value = null): Value {
  const [root, keys] = splitPaths.get(path) ?? split(path);
  let value = notes.get(root)?.value;
  for (const key of keys) {
    // Every object seems to have a key such as `constructor`, though no field's value is a function.
    const field: unknown = value ? Reflect.get(value, key) : undefined;
    value = typeof field === "function" ? undefined : field;
  }
  return value === undefined ? usual : (value as Value);
}

function reasonsOf(parts: readonly Told[]): Reason[] {
  const all: Reason[] = [];
  for (const { reasons } of parts) for (const reason of reasons) all.push(reason);
  return all;
}

/** Words with phrases among them. One that holds nothing but a condition is that condition. */
export function say(texts: readonly string[], ...phrases: readonly Phrase[]): Phrase {
  const isBare = !texts.some(Boolean);
  return (notes, words) => {
    const parts = phrases.map((phrase) => toldBy(phrase, notes, words));
    const last = parts.at(-1);
    return {
      text: texts.reduce((all, text, at) => all + text + (parts[at]?.text ?? ""), ""),
      reasons: reasonsOf(parts),
      holds: isBare ? parts.find(({ holds }) => holds !== undefined)?.holds : undefined,
      givesReason: texts.at(-1) === "" && last?.givesReason,
      isReason: last?.isReason,
      prose: last?.prose,
    };
  };
}

/** A value. `usual` is the default of a field that may be left out. */
export function shown(path: Path, format?: Format, usual?: Value): Phrase {
  return (notes, words) => {
    const value = notedValue(path, notes, usual);
    const word =
      value === null
        ? words.none
        : value === true
          ? words.yes
          : value === false
            ? words.no
            : undefined;
    return { text: word?.() ?? inWords(value, format, words.style), reasons: [] };
  };
}

/** What lies behind a phrase, without its words. */
export function unsaid(phrase: Phrase): Phrase {
  return (notes, words) => ({ ...toldBy(phrase, notes, words), text: "" });
}

/** The author's own words about a line. */
export function withProse(prose: string): Phrase {
  return () => ({ text: "", reasons: [], prose });
}

const MOST_FACES_SHOWN = 100;

/** "2d6 (3, 4)". */
export function thrown(place: number, dice: Phrase, form: "dice" | "showing" = "dice"): Phrase {
  return (notes, words) => {
    const { text: label, reasons } = toldBy(dice, notes, words);
    const faces = notes.get(String(place))?.faces ?? [];
    const isFate = /^\d*dF\b/.test(label);
    const listed = faces
      .slice(0, MOST_FACES_SHOWN)
      .map((face) => inWords(isFate ? face - 2 : face));
    if (faces.length > listed.length) listed.push("…");
    const text = words[form](label, listed.join(words.comma()) || words.noDice());
    return {
      text,
      reasons: [
        ...reasons,
        { kind: "dice", label, text, value: notedValue(place, notes), faces, children: [] },
      ],
    };
  };
}

/** The account of a rule or a table that was called, under a heading that gives its arguments. */
export function consulted(place: number, heading?: Phrase): Phrase {
  return (notes, words) => {
    const given = heading === undefined ? undefined : toldBy(heading, notes, words);
    const own = notes.get(String(place))?.callee?.(given?.text, given?.reasons);
    return { text: "", reasons: own ? [own] : [] };
  };
}

/** A yes-or-no value, as one statement or the other. */
export function whether(
  path: Path | boolean,
  yes: Phrase,
  no: Phrase = yes,
  usual?: boolean,
): Phrase {
  return (notes, words) => {
    const holds = typeof path === "boolean" ? path : notedValue(path, notes, usual) === true;
    return { ...toldBy(holds ? yes : no, notes, words), holds };
  };
}

/** A condition that the explanation has a node for. */
export function tested(condition: Phrase): Phrase {
  return (notes, words) => {
    const { text, reasons, holds = false } = toldBy(condition, notes, words);
    return {
      text,
      holds,
      reasons: [{ kind: "comparison", text, value: holds, children: reasons }],
    };
  };
}

export function compared(place: number, left: Phrase, relation: Relation, right: Phrase): Phrase {
  return tested((notes, words) => {
    const [a, b] = [toldBy(left, notes, words), toldBy(right, notes, words)];
    const holds = notedValue(place, notes) === true;
    return {
      text: words[holds ? relation : (`not ${relation}` as const)](a.text, b.text),
      holds,
      reasons: reasonsOf([a, b]),
    };
  });
}

export function opposite(condition: Phrase): Phrase {
  return (notes, words) => {
    const told = toldBy(condition, notes, words);
    return { ...told, holds: !told.holds };
  };
}

/** The one condition that decided an `and` or an `or`, or else all of them. */
function decidedBy(decisive: boolean, conditions: readonly Phrase[]): Phrase {
  return (notes, words) => {
    const parts: Told[] = [];
    for (const condition of conditions) {
      const told = toldBy(condition, notes, words);
      parts.push(told);
      if (told.holds === decisive) return { ...told, reasons: reasonsOf(parts) };
    }
    const [first = "", ...rest] = parts.map(({ text }) => text).filter(Boolean);
    return {
      text: rest.reduce((all, next) => words.and(all, next), first),
      holds: !decisive,
      reasons: reasonsOf(parts),
    };
  };
}

export function allHold(...conditions: readonly Phrase[]): Phrase {
  return decidedBy(false, conditions);
}

export function anyHolds(...conditions: readonly Phrase[]): Phrase {
  return decidedBy(true, conditions);
}

/** The branch that was taken and, unless the condition is unsaid, why. */
export function chosen(condition: Phrase, yes: Phrase, no: Phrase): Phrase {
  return (notes, words) => {
    const why = toldBy(condition, notes, words);
    const taken = toldBy(why.holds ? yes : no, notes, words);
    const reasons = reasonsOf([why, taken]);
    if (why.text === "" || taken.text === "")
      return { ...taken, text: taken.text || why.text, reasons };
    const text = (taken.givesReason ? words.and : words.because)(taken.text, why.text);
    return { ...taken, text, reasons, givesReason: true };
  };
}

/** A value, or where it is none what stands in for it. */
export function givenOrElse(path: Path, given: Phrase, instead: Phrase): Phrase {
  return (notes, words) => {
    const first = toldBy(given, notes, words);
    if (notedValue(path, notes) !== null) return first;
    const second = toldBy(instead, notes, words);
    return { ...second, reasons: reasonsOf([first, second]) };
  };
}

/** A modifier: how its amount came about if it applied, and then why it did or did not. */
export function applies(condition: Phrase, amount: Phrase): Phrase {
  return (notes, words) => {
    const why = toldBy(condition, notes, words);
    const working = toldBy(why.holds ? amount : "", notes, words);
    const text =
      working.text && why.text
        ? (working.givesReason ? words.and : words.because)(working.text, why.text)
        : working.text || why.text;
    const isReason = working.text === "";
    return { text, holds: why.holds, isReason, reasons: reasonsOf([why, working]) };
  };
}

/** The first turns of a loop. */
export function looped(place: number, turn: Phrase): Phrase {
  return (notes, words) => {
    const turns = notes.get(String(place))?.turns ?? [];
    const parts = turns.map((each) =>
      each ? toldBy(turn, each, words) : toldBy("…", notes, words),
    );
    const text = parts
      .map((part) => part.text)
      .filter(Boolean)
      .join(words.semicolon());
    return { text: text || words.nothing(), reasons: reasonsOf(parts) };
  };
}
