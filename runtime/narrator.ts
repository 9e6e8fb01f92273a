import type { Dice } from "./dice.js";
import type { Explanation, Reason } from "./explanation.js";
import { Phrases, reasonsOf, withValue, type Phrase, type Subject } from "./phrases.js";
import type { Fields, Value } from "./value.js";
import { inWords, midSentence } from "./words.js";

const MOST_REASONS = 10_000;
const MORE: Reason = {
  kind: "more",
  text: "… and more than can be shown",
  value: null,
  children: [],
};

/** What has been told of one running rule. */
interface Telling {
  readonly reasons: Reason[];
  /** Each modifier that applied: its place in `reasons`, and its stack. */
  readonly applied: {
    readonly index: number;
    readonly subject: Subject;
    readonly stack?: string;
  }[];
  /** How its value came about, for a formula or a total. */
  working?: string;
}

/** Tells a rule's steps, modifiers and outcomes as they happen. */
export class Narrator extends Phrases {
  readonly #tellings: Telling[] = [];
  #told = 0;
  #row: readonly string[] = [];

  get #telling(): Telling {
    return this.#tellings.at(-1)!;
  }

  #tell(reason: Reason): void {
    const { reasons } = this.#telling;
    // The outermost rule is always told whole.
    if (++this.#told <= MOST_REASONS || this.#tellings.length === 1) reasons.push(reason);
    else if (reasons.at(-1) !== MORE) reasons.push(MORE);
  }

  #last(): Phrase {
    return this.stack.pop()!;
  }

  begin(): void {
    this.#tellings.push({ reasons: [], applied: [] });
  }

  /** A step, or a field of the result. */
  noted<T>(kind: "step" | "result", subject: Subject, value: T): T {
    const phrase = this.#last();
    const working = workingOf(phrase, subject);
    this.#tell({
      kind,
      name: subject.name,
      text: `${subject.label}: ${working}`,
      value: phrase.value,
      children: phrase.reasons,
    });
    return value;
  }

  formula<T>(subject: Subject, value: T): T {
    const phrase = this.#last();
    phrase.reasons.forEach((reason) => this.#tell(reason));
    this.#telling.working = workingOf(phrase, subject);
    return value;
  }

  modifier(
    subject: Subject,
    stack: string | undefined,
    conditional: boolean,
    mark: number,
    value: number,
  ): number {
    const parts = this.stack.splice(mark);
    const [condition, amount] = conditional ? parts : [undefined, ...parts];
    const format = { signed: true, ...subject };
    // What only repeats the modifier's own name, or its amount, is left unsaid.
    const working =
      amount?.worked || amount?.loose || amount?.reasons.some(({ kind }) => kind === "dice")
        ? amount.text
        : undefined;
    const cause =
      condition?.text.startsWith(`${midSentence(subject.label)} (`) &&
      !condition.text.includes(") ")
        ? undefined
        : condition?.text;
    const aside = [working, cause].filter(Boolean).join("; ");
    const text = `${subject.label}: ${amount ? inWords(value, format) : "does not apply"}${aside && ` (${aside})`}`;
    const { reasons: told, applied } = this.#telling;
    if (amount) applied.push({ index: told.length, subject: format, stack });
    told.push({
      kind: "modifier",
      name: subject.name,
      label: subject.label,
      text,
      value,
      status: amount ? "applied" : "not-applied",
      children: reasonsOf(parts),
    });
    return value;
  }

  /** Ends a rule of modifiers, now that it is known which were outstacked. */
  total(subject: Subject, value: number): number {
    const { reasons, applied } = this.#telling;
    const amountOf = ({ index }: Telling["applied"][number]): number =>
      reasons[index]!.value as number;
    const counted = applied.filter((entry) => {
      const amount = amountOf(entry);
      const rivals = applied.filter(
        (other) => other.stack === entry.stack && amountOf(other) * amount > 0,
      );
      const best = rivals.reduce(
        (a, b) => (Math.abs(amountOf(b)) > Math.abs(amountOf(a)) ? b : a),
        rivals[0] ?? entry,
      );
      if (entry.stack === undefined || best === entry) return true;
      const reason = reasons[entry.index]!;
      reasons[entry.index] = {
        ...reason,
        status: "outstacked",
        text: `${reason.text}, but does not stack with ${midSentence(best.subject.label)}`,
      };
      return false;
    });
    const terms = counted.map(
      (entry) => `${midSentence(entry.subject.label)} ${inWords(amountOf(entry), entry.subject)}`,
    );
    this.#telling.working = `${terms.join(", ") || "nothing applies"} = ${inWords(value, { signed: true, ...subject })}`;
    return value;
  }

  /** An outcome's `when`, or a requirement. */
  tested(
    kind: "test" | "requirement",
    { name, label }: Subject,
    prose: string | undefined,
    holds: boolean,
  ): boolean {
    const phrase = this.#last();
    const verdict =
      kind === "test"
        ? `${label}? ${holds ? "Yes" : "No"}`
        : `${label}: ${holds ? "met" : "not met"}`;
    this.#tell({
      kind,
      name,
      text: verdict + because(phrase),
      value: holds,
      ...(!holds && prose && { prose }),
      children: phrase.reasons,
    });
    return holds;
  }

  outcome({ name, label }: Subject, prose: string | undefined): void {
    this.#tell({
      kind: "outcome",
      name,
      text: `Outcome: ${label}`,
      value: name ?? null,
      ...(prose && { prose }),
      children: [],
    });
    this.#telling.working = label;
  }

  /** Ends a call of a rule, whose `args` were worded before it began. */
  called<T>(subject: Subject, args: number, value: T): T {
    const { reasons, working } = this.#tellings.pop()!;
    const given = this.take(args);
    const text = `${subject.label}${givenAs(given)}: ${working}`;
    return this.#result(subject, value, {
      kind: "rule",
      name: subject.name,
      text,
      value: value as Value,
      children: [...reasonsOf(given), ...reasons],
    });
  }

  /** Notes the row from which a table is giving `cell`. */
  row<T>(headings: readonly string[], cell: T): T {
    this.#row = headings;
    return cell;
  }

  lookedUp<T>(subject: Subject, args: number, value: T): T {
    const given = this.take(args);
    const row = this.#row;
    const text = `${subject.label}${givenAs(given)}: row ${row.join(", ")} gives ${inWords(value as Value, subject)}`;
    return this.#result(subject, value, {
      kind: "table",
      name: subject.name,
      text,
      value: value as Value,
      row,
      children: reasonsOf(given),
    });
  }

  #result<T>(subject: Subject, value: T, reason: Reason): T {
    const outcome = subject.fields?.["outcome"];
    this.say(value, "", false, [reason]);
    this.named(
      outcome ? { ...outcome, label: subject.label } : subject,
      1,
      outcome ? (value as Fields | null)?.["outcome"] : value,
    );
    return value;
  }

  /** The whole story, once the outermost call has ended. */
  finish<Result>(result: Result): Explanation<Result> {
    return { result, ...this.#last().reasons[0]! };
  }
}

function workingOf(phrase: Phrase, subject: Subject): string {
  return typeof phrase.value === "boolean"
    ? inWords(phrase.value) + because(phrase)
    : withValue(phrase, subject);
}

function because({ text }: Phrase): string {
  return text === "yes" || text === "no" ? "" : `, as ${text}`;
}

function givenAs(args: readonly Phrase[]): string {
  return args.length === 0 ? "" : ` for ${args.map((phrase) => withValue(phrase)).join(", ")}`;
}

export function explaining<Result>(
  dice: Dice,
  run: (why: Narrator) => Result,
): Explanation<Result> {
  const why = new Narrator(dice);
  return why.finish(run(why));
}
