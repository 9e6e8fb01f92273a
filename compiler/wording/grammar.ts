import { midSentence } from "../../runtime/words.js";
import type { Polarity } from "./phrase.js";

/** What a verb must agree with. */
export type Agreement = "you" | "singular" | "plural";

/** What one language can tell of an author's labels, which no catalogue can hold. */
export interface Grammar {
  /** A label as it stands within a sentence. */
  midSentence(label: string): string;
  isPlural(label: string): boolean;
  /** Whether a label is a verb that waits for its agent: "Held by". */
  isPassive(label: string): boolean;
  /** Whether a label opens with a verb, and so wants a subject: "Keeps up". */
  lacksSubject(label: string): boolean;
  /** The variant of a message that suits a noun, as in "a rider" and "an edge". */
  nounClass(label: string): string;
  /** A yes-or-no label as a statement: "cannot turn". Undefined where it cannot be denied. */
  statement(label: string, polarity: Polarity): string | undefined;
  /** The same as what is said of a subject: "is not diving". Undefined where it is not a predicate. */
  predicate(label: string, polarity: Polarity, agrees: Agreement): string | undefined;
}

const DENIALS: readonly (readonly [yes: string, no: string, ceased: string])[] = [
  ["is", "is not", "is no longer"],
  ["are", "are not", "are no longer"],
  ["was", "was not", "was not"],
  ["can", "cannot", "can no longer"],
  ["may", "may not", "may no longer"],
  ["must", "need not", "need no longer"],
  ["will", "will not", "will no longer"],
  ["has", "lacks", "no longer has"],
  ["have", "lack", "no longer have"],
];

// The denials come first, so that "is not" is not taken for "is".
const VERB = new RegExp(
  `\\b(${[...DENIALS.map(([, no]) => no), ...DENIALS.map(([yes]) => yes)].join("|")})\\b`,
);

/** "diving", "riding a mount", "off balance"; but not "closing provokes". */
const STATE =
  /^(\w+(ing|ed|less|borne)( (a|an|the|in|on|off|out|at|by|to|up|for|from|with)\b|$)|(in|on|off|out|at|under|within|above|below|very|too)\b|(held|fallen|prone|down|upside down|stuck|hidden|caught|aloft|behind .*)$)/;

/** "hits", "foe's ribbons"; but not "bonus", "theirs" or "range in squares". */
const PLURAL = /^(?!.*\b(of|in|for|to|from|or|and|with)\b)[\p{L}' ]*(?<![aiosu']|our|eir|mean)s$/u;

/** What follows the noun that a verb agrees with: "attacks of opportunity", "moves left". */
const AFTER_NOUN = / (of|in|for|to|from) .*| (left|held|\w+ed)$/;

function isPlural(label: string): boolean {
  return PLURAL.test(label.replace(AFTER_NOUN, ""));
}

/** "provokes", "victim flies": a word that may be a verb, which a bare "not" would garble. */
const MAY_HAVE_VERB = /\p{L}(?<![aiosu])s\b/u;

/** Verbs that labels use, and that are seldom plural nouns. "Attacks" and "moves" could be either. */
const PLAIN_VERB = new RegExp(
  `\\b(${[
    "keep|provoke|meet|threaten|stay|hold|need|use|count|allow|take|give|get|lose|win|beat|see",
    "know|stand|succeed|fail|fit|suit|follow|ignore|avoid|resist|prevent|stop|break|make|come|lie",
    "leave|bring|put|add|cause|become|carr(?=ie)|appl(?=ie)|fl(?=ie)|go(?=e)|reach(?=e)|catch(?=e)",
  ].join("|")})(ie|e)?s\\b`,
);

/** "keeps up" as "keep up", with `before` ahead of its verb. */
function withBareVerb(words: string, before: string): string {
  return words.replace(
    PLAIN_VERB,
    (_, stem: string, end?: string) => before + stem + (end === "ie" ? "y" : ""),
  );
}

const AGREEING: Readonly<Record<string, string>> = {
  is: "are",
  has: "have",
  was: "were",
  lacks: "lack",
};

function denied(words: string, polarity: "no" | "ceased"): string | undefined {
  const not = polarity === "no" ? "not" : "no longer";
  if (words.startsWith("not ")) return words.slice("not ".length);
  if (words.startsWith("no ")) return undefined;
  if (/\bha(s|ve) \w+(ed|en)\b/.test(words)) return words.replace(/\bha(s|ve)\b/, "$& not");
  const [verb] = VERB.exec(words) ?? [];
  for (const [yes, no, ceased] of DENIALS) {
    if (verb === no) return words.replace(VERB, yes);
    if (verb === yes) return words.replace(VERB, polarity === "no" ? no : ceased);
  }
  if (PLAIN_VERB.test(words))
    return polarity === "no"
      ? withBareVerb(words, "does not ")
      : words.replace(PLAIN_VERB, "no longer $&");
  return MAY_HAVE_VERB.test(words) && !STATE.test(words) ? undefined : `${not} ${words}`;
}

export const ENGLISH_GRAMMAR: Grammar = {
  midSentence,
  isPlural,
  lacksSubject: (label) => PLAIN_VERB.exec(midSentence(label))?.index === 0,
  isPassive: (label) => /^\S+ (by|to|with|on)$/.test(label),
  nounClass: (label) =>
    isPlural(label) ? "plural" : /^[aeiou]/i.test(label) ? "vowel" : "consonant",
  statement(label, polarity) {
    return polarity === "yes" ? midSentence(label) : denied(midSentence(label), polarity);
  },
  predicate(label, polarity, agrees) {
    const words = midSentence(label);
    const opensWithVerb = VERB.exec(words)?.index === 0;
    if (PLAIN_VERB.exec(words)?.index === 0) {
      if (agrees === "singular") return polarity === "yes" ? words : denied(words, polarity);
      return withBareVerb(words, { yes: "", no: "do not ", ceased: "no longer " }[polarity]);
    }
    if (!opensWithVerb && !STATE.test(words)) return undefined;
    const affirmed = opensWithVerb ? words : `is ${words}`;
    const said = polarity === "yes" ? affirmed : denied(affirmed, polarity);
    if (agrees === "singular") return said;
    return said?.replace(/\b(is|has|was|lacks)\b/, (verb) => AGREEING[verb] ?? verb);
  },
};

/** German and Luxembourgish give every noun a capital. */
export function keepsCapitals(locale: string): boolean {
  return /^(de|gsw|lb|nds)\b/.test(locale);
}

/** Outside English nothing is guessed of a label, so a catalogue words its messages to fit any. */
export function grammarOf(locale: string): Grammar {
  if (/^en\b/.test(locale)) return ENGLISH_GRAMMAR;
  const within = keepsCapitals(locale)
    ? (label: string) => label
    : (label: string) => midSentence(label);
  return {
    ...ENGLISH_GRAMMAR,
    midSentence: within,
    isPlural: () => false,
    nounClass: () => "other",
    statement: (label, polarity) => (polarity === "yes" ? within(label) : undefined),
    predicate: () => undefined,
  };
}

/** Whether a label names a state that something can be in: "Diving", "Grounded". */
export function isState(label: string): boolean {
  return /^\w+(ing|ed)$/.test(label);
}

/**
 * A heading for a table's values that does not just repeat its title. Beside "Size", "Size modifier"
 * is only "Modifier"; "Cost to build" is "Cost"; and "Launch DC" is "DC".
 */
export function shortLabel(label: string, beside: string): string {
  if (label.startsWith(`${beside} `)) return label.slice(beside.length + 1);
  return label.replace(/ (to|for) .{6,}|^.* (?=\p{Lu}{2,}$)/u, "");
}
