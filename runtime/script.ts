import { rollsDice, type Reason } from "./explanation.js";
import { say, toldBy, notedValue, type Notes, type Phrase, type Told } from "./phrases.js";
import type { Value } from "./value.js";
import type { Vocabulary } from "./vocabulary.js";
import { inWords, midSentence, type Format } from "./words.js";

/** The name under which a script finds what its rule gave. */
export const RESULT = "$result";

interface LineOptions extends Format {
  /** Where a modifier's or a result's value is noted. */
  readonly at?: string | number;
  /** A modifier's `stacks_as`. */
  readonly stack?: string;
}

/** One thing that a rule may have to tell. A `then` is a result that every outcome has unless it has its own. */
interface Line extends LineOptions {
  readonly kind: Exclude<Reason["kind"], "dice" | "comparison" | "more"> | "then";
  readonly name: string;
  readonly label: string;
  readonly phrase: Phrase;
}

/** The words for a rule or a table: its own line, and then a line for each of its parts, in order. */
export interface Script {
  readonly words: Vocabulary;
  readonly lines: () => readonly [Line, ...Line[]];
}

/** Its lines are made when they are first wanted. */
export function script(words: Vocabulary, make: Script["lines"]): Script {
  let lines: ReturnType<Script["lines"]> | undefined;
  return { words, lines: () => (lines ??= make()) };
}

/** A template tag. The first gap says what the line is about, and the rest is its working. */
export function line(
  [, ...texts]: readonly string[],
  [kind, name, label, options]: readonly [Line["kind"], string, string, LineOptions?],
  ...phrases: readonly Phrase[]
): Line {
  return { kind, name, label, ...options, phrase: say(texts, ...phrases) };
}

/** What one run of a rule has to say for itself, less the heading that its caller gives it. */
export interface Account extends Pick<Reason, "children" | "unapplied"> {
  readonly working: string;
}

export function accountOf(
  { words, lines }: Script,
  notes: Notes,
  row?: readonly string[],
): Account {
  const [head, ...rest] = lines();
  const own = toldBy(head.phrase, notes, words);
  if (row) return { children: [], working: words.row(row.join(words.comma()), own.text) };
  const outcome = rest.some(({ kind }) => kind === "outcome")
    ? notedValue(`${RESULT}.outcome`, notes)
    : null;
  const children = linesRun(rest, notes, outcome).map((each) => reasonOf(each, head, notes, words));
  if (rest.some(({ kind }) => kind === "modifier"))
    return totalled(children, rest, head, notedValue(RESULT, notes), words);
  const working = children.find(({ kind }) => kind === "outcome")?.label ?? workingOf(own, words);
  return { working, children: [...children, ...own.reasons] };
}

/** The lines of the parts that were worked out, in a run that ended with this outcome. */
function linesRun(lines: readonly Line[], notes: Notes, outcome: Value): Line[] {
  const end = lines.findIndex(({ kind, name }) => kind === "outcome" && name === outcome);
  const before = (end < 0 ? lines : lines.slice(0, end)).filter(({ kind, name }) =>
    kind === "step" ? notes.has(name) : ["modifier", "requirement", "test"].includes(kind),
  );
  if (end < 0) return before;
  const after = lines.slice(end + 1);
  const next = after.findIndex(({ kind }) => kind !== "result");
  const own = next < 0 ? after : after.slice(0, next);
  const isRefused = before.some(({ kind }) => kind === "requirement") && outcome === "refused";
  const isShared = ({ kind, name }: Line): boolean =>
    kind === "then" && !isRefused && !own.some((each) => each.name === name);
  // Shared results stand before the outcomes or after them, as they are worked out.
  return [
    ...before,
    ...lines.slice(end, end + 1),
    ...lines.slice(0, end).filter(isShared),
    ...own,
    ...after.filter(isShared),
  ];
}

/** A modifier has its sign, unless its rule says otherwise. */
function amountOf(value: Value, { unit, signed = true }: Format, { style }: Vocabulary): string {
  return inWords(value, { unit, signed }, style);
}

function workingOf({ text, holds }: Told, words: Vocabulary): string {
  return holds === undefined ? text : withReason(holds ? words.yes() : words.no(), text, words);
}

function withReason(verdict: string, reason: string, words: Vocabulary): string {
  return reason === "" ? verdict : words.because(verdict, reason);
}

function reasonOf(
  { kind, name, label, at = name, phrase }: Line,
  rule: Format,
  notes: Notes,
  words: Vocabulary,
): Reason {
  const told = toldBy(phrase, notes, words);
  const { holds = true, prose, reasons: children } = told;
  switch (kind) {
    case "outcome":
      return {
        kind,
        name,
        label,
        children,
        text: words.outcome(label),
        value: name,
        ...(prose && { prose }),
      };
    case "test":
    case "requirement": {
      const verdict =
        kind === "test" ? (holds ? words.passed : words.failed) : holds ? words.met : words.unmet;
      return {
        kind,
        name,
        label,
        children,
        text: withReason(verdict(label), told.text, words),
        value: holds,
        ...(!holds && prose && { prose }),
      };
    }
    case "modifier": {
      const value = notedValue(at, notes);
      const amount = holds ? amountOf(value, rule, words) : words.notApplied();
      const joined = told.isReason ? words.because : words.from;
      const text = words.line(label, told.text === "" ? amount : joined(amount, told.text));
      return {
        kind,
        name,
        label,
        children,
        text,
        value,
        status: holds ? "applied" : "not-applied",
      };
    }
    default: {
      const text = words.line(label, workingOf(told, words));
      const value = notedValue(kind === "step" ? name : `${RESULT}.${at}`, notes);
      return { kind: kind === "step" ? kind : "result", name, label, children, text, value };
    }
  }
}

/** Ends a rule of modifiers, now that it is known which were outstacked. */
function totalled(
  told: readonly Reason[],
  lines: readonly Line[],
  rule: Format,
  total: Value,
  words: Vocabulary,
): Account {
  const stacks = new Map(
    lines.filter(({ kind }) => kind === "modifier").map(({ name, stack }) => [name, stack]),
  );
  const stackOf = ({ name = "", status }: Reason): string | undefined =>
    status === "applied" ? stacks.get(name) : undefined;
  const nameOf = ({ label = "" }: Reason): string => midSentence(label, words.style);
  const children = told.map((reason): Reason => {
    if (stackOf(reason) === undefined) return reason;
    const rivals = told.filter(
      (other) =>
        stackOf(other) === stackOf(reason) && Number(other.value) * Number(reason.value) > 0,
    );
    const [best = reason] = rivals.sort(
      (a, b) => Math.abs(Number(b.value)) - Math.abs(Number(a.value)),
    );
    return best === reason
      ? reason
      : { ...reason, status: "outstacked", text: words.outstacked(reason.text, nameOf(best)) };
  });
  const signed = (value: Value): string => amountOf(value, rule, words);
  const terms = children
    .filter(({ status }) => status === "applied")
    .map((each) => words.term(nameOf(each), signed(each.value)));
  const idle = children.filter((child) => child.status === "not-applied" && !rollsDice(child));
  return {
    children,
    working: words.total(terms.join(words.comma()) || words.nothingApplies(), signed(total)),
    ...(idle.length > 1 && {
      unapplied: words.unapplied(idle.map(nameOf).join(words.semicolon())),
    }),
  };
}
