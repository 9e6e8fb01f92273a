import { midSentence } from "../../../runtime/words.js";

export function possessive(owner: string): string {
  return owner === "you" ? "your" : `${owner}'s`;
}

/** "a, b or c", however long the list. */
export function series(items: readonly string[], joiner: "and" | "or" | "nor"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

const DENIALS: Readonly<Record<string, string>> = {
  is: "is not",
  are: "are not",
  was: "was not",
  can: "cannot",
  may: "may not",
  must: "need not",
  will: "will not",
  has: "lacks",
  have: "lack",
};
const OPPOSITES = new Map(
  Object.entries(DENIALS).flatMap(([yes, no]) => [
    [yes, no],
    [no, yes],
  ]),
);
// The denials come first, so that "is not" is not taken for "is".
const VERB = new RegExp(
  `\\b(${[...Object.values(DENIALS), ...Object.keys(DENIALS)].join("|")})\\b`,
);
const STATE = /^(\w+(ing|ed|less|borne)|in|on|off|out|at|under|within|above|below)\b/;

/** The label of a yes-or-no value as a statement: "foe can hover", "not diving". */
export function statement(label: string, negated: boolean, owner?: string): string {
  const words = midSentence(label);
  const opensWithVerb = VERB.exec(words)?.index === 0;
  if (owner === undefined) return negated ? denied(words) : words;
  if (!opensWithVerb && !STATE.test(words)) {
    return statement(label, negated) + (owner === "you" ? "" : ` (${owner})`);
  }
  const predicate = opensWithVerb ? words : `is ${words}`;
  return said(owner, negated ? denied(predicate) : predicate);
}

/** "hits", "foe's ribbons"; but not "bonus", "theirs" or "range in squares". */
const PLURAL = /^(?!.*\b(of|in|for|to|from|or|and)\b)[\p{L}' ]*(?<![aiosu']|our|eir)s$/u;

const AGREEING = new Map(
  Object.entries({
    is: "are",
    has: "have",
    was: "were",
    lacks: "lack",
    equals: "equal",
    rises: "rise",
    falls: "fall",
    moves: "move",
    becomes: "become",
  }),
);

/** A subject and what is said of it, with the verb made to agree. */
export function said(subject: string, predicate: string): string {
  if (subject !== "you" && !PLURAL.test(subject)) return `${subject} ${predicate}`;
  return `${subject} ${predicate.replace(/^\w+/, (verb) => AGREEING.get(verb) ?? verb)}`;
}

function denied(words: string): string {
  if (/^not? /.test(words)) return words.replace(/^not? /, "");
  if (/\bha(s|ve) \w+(ed|en)\b/.test(words)) return words.replace(/\bha(s|ve)\b/, "$& not");
  if (VERB.test(words)) return words.replace(VERB, (verb) => OPPOSITES.get(verb)!);
  return `not ${words}`;
}

/** Dice with a true minus in place of their hyphen. */
export function diceWords(notation: string): string {
  return notation.replaceAll("-", "−");
}
