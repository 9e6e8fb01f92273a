import { midSentence } from "../../runtime/words.js";
import { ENGLISH_GRAMMAR } from "./english.js";
import type { FlagPolarity } from "./phrase.js";

/** What a verb must agree with. */
export type Agreement = "you" | "singular" | "plural";

/** What one language can tell of an author's labels, which no catalogue can hold. */
export interface Grammar {
  /** A label as it stands within a sentence. */
  midSentence(label: string): string;
  isPlural(label: string): boolean;
  /** The plural of a label of one word, where it has one. */
  plural(label: string): string | undefined;
  /** Whether a label can stand as a noun. "Flown this turn" cannot. */
  isNoun(label: string): boolean;
  /** Whether it is a noun that has no article or possessive of its own. */
  takesArticle(label: string): boolean;
  /** Whether a possessive can be made of it. "Row rolled" ends in no noun, so cannot. */
  canOwn(label: string): boolean;
  /** Whether it opens with a possessive of its own: "Defender's motion". */
  hasOwner(label: string): boolean;
  /** Whether a statement becomes a relative clause by the exchange of its subject for a pronoun. */
  readonly hasRelatives: boolean;
  /** What a yes-or-no label says that its subject is, if it names a state: "off balance". */
  stateOf(label: string): string | undefined;
  /** The subject that a yes-or-no label opens with, and what it is said to be: "the boat", "adrift". */
  splitAtVerb(label: string): [subject: string, rest: string] | undefined;
  /** Whether a yes-or-no label makes a statement with no subject given: "Path is blocked". */
  standsAlone(label: string, polarity: FlagPolarity): boolean;
  /** Whether a yes-or-no label names something that succeeds or fails: "Recovery roll". */
  isTrial(label: string): boolean;
  /** What a roll with this outcome is said to be, where that reads: "a miss", "won". */
  verdict(label: string): string | undefined;
  /** Whether an enum of these values runs from small to large. */
  isSize(labels: readonly string[]): boolean;
  /** Whether it runs from poor to good. */
  isQuality(labels: readonly string[]): boolean;
  /** Whether an enum lists things to do, whose names keep their capitals: "the action is Take off". */
  hasNamedValues(label: string): boolean;
  /** Whether a label is a verb that waits for its agent: "Held by". */
  isPassive(label: string): boolean;
  /** Whether a label opens with a verb, and so wants a subject: "Keeps up". */
  lacksSubject(label: string): boolean;
  /** The words of a label before and after its mention of something: "Has the feat". */
  around(label: string, mentioned: string): [before: string, after: string] | undefined;
  /** Whether a label opens with a subject of its own: "The path is blocked". */
  hasSubject(label: string): boolean;
  /** What a label counts down, as a unit: "Bombs left" gives "bomb|bombs". */
  unitOf(label: string): string | undefined;
  /** A label that stands for any score, as said of one: "Ability modifier" gives "Strength modifier". */
  ofScore(label: string, score: string): string | undefined;
  /** Whether a label says what is done to a number, and so follows it: "Rounded up to whole hexes". */
  isTreatment(label: string): boolean;
  /** Whether a label names something that the reader steers, and is not. */
  isVehicle(label: string): boolean;
  /** The variant of a message that suits a noun, as in "a rider" and "an edge". */
  nounClass(label: string): string;
  /** A yes-or-no label as a statement: "cannot turn". Undefined where it cannot be denied. */
  statement(label: string, polarity: FlagPolarity): string | undefined;
  /** The same as what is said of a subject: "is not diving". Undefined where it is not a predicate. */
  predicate(label: string, polarity: FlagPolarity, agrees: Agreement): string | undefined;
}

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
    plural: () => undefined,
    isNoun: () => true,
    takesArticle: () => true,
    canOwn: () => true,
    hasOwner: () => false,
    hasRelatives: false,
    around: () => undefined,
    hasNamedValues: () => false,
    hasSubject: () => false,
    unitOf: () => undefined,
    ofScore: () => undefined,
    isTreatment: () => false,
    isVehicle: () => false,
    isTrial: () => false,
    verdict: () => undefined,
    isSize: () => false,
    isQuality: () => false,
    stateOf: () => undefined,
    splitAtVerb: () => undefined,
    standsAlone: (_, polarity) => polarity === "yes" || polarity === "begun",
    nounClass: () => "other",
    statement: (label, polarity) =>
      polarity === "yes" || polarity === "begun" ? within(label) : undefined,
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
