import { bindingOf, within } from "./brackets.js";
import type { MessageId } from "./catalogue/index.js";
import {
  BINDS,
  depthOf,
  isMessage,
  logic,
  message,
  operandsOf,
  partsOf,
  slotOf,
  substituted,
  type Phrase,
} from "./phrase.js";
import type { Phraser } from "./phraser.js";

// A test within a loop speaks of its item as "it". These put other words in that place.

function isItem(phrase: Phrase | undefined): boolean {
  return phrase !== undefined && isMessage(phrase, "role.item");
}

/** A test with `name` for each "it", and the possessive of `name` for each "its". */
export function saidOf(test: Phrase, name: Phrase): Phrase {
  return substituted(test, (part) => {
    if (isItem(part)) return name;
    if (part.kind !== "message" || part.id !== "possessive" || !isItem(slotOf(part, "owner")))
      return undefined;
    const whose = isMessage(name, "you") ? "you" : "another";
    return { ...part, slots: { ...part.slots, owner: name, whose } };
  });
}

/** What a test calls a loop's item, and the plural that stands for all of them, if one does. */
export interface Antecedent {
  readonly label?: string;
  readonly plural?: Phrase;
}

/** "that is diving" or "whose speed is 0", for a statement that opens with the loop's item. */
function relative(test: Phrase, { label, plural }: Antecedent = {}): Phrase | undefined {
  const that = message("role.that", plural && { noun: plural });
  const isIt = (name: Phrase | undefined): boolean =>
    name !== undefined &&
    (isMessage(name, "role.item", "items.theNumber") ||
      (name.kind === "label"
        ? name.label === label
        : isMessage(name, "the") && isIt(slotOf(name, "noun"))));
  const pronounFor = (name: Phrase | undefined): Phrase | undefined => {
    const noun = name && isIt(slotOf(name, "owner")) ? slotOf(name, "noun") : undefined;
    return noun ? message("role.whose", { noun }) : isIt(name) ? that : undefined;
  };
  if (test.kind === "flag") {
    const owner = pronounFor(test.owner);
    return owner && { ...test, owner };
  }
  const main = isMessage(test, "call.against", "aside") ? slotOf(test, "noun") : undefined;
  const clause = main && relative(main, { label, plural });
  if (clause && test.kind === "message") return { ...test, slots: { ...test.slots, noun: clause } };
  // "The result of" stands ahead of its subject.
  if (test.kind !== "message" || test.id.startsWith("gives")) return undefined;
  const subject = pronounFor(slotOf(test, "subject"));
  return subject && { ...test, slots: { ...test.slots, subject } };
}

/** "each enemy that is diving", or failing that "each enemy for which the gap is 0". */
export function restricted(
  { language }: Phraser,
  items: Phrase,
  when: Phrase,
  antecedent?: Antecedent,
): Phrase {
  const joiner = when.kind === "logic" ? when.joiner : "and";
  const tests = operandsOf(when, joiner);
  const clauses = language.grammar.hasRelatives
    ? tests.flatMap((test) => relative(test, antecedent) ?? [])
    : [];
  return clauses.length === tests.length
    ? message("items.that", { items, clause: logic(joiner, clauses) })
    : message("items.where", {
        items,
        when: within(when, depthOf(when) > 1 ? BINDS.word : BINDS.clause),
      });
}

const DENIALS: readonly MessageId[] = [
  "is.not",
  "is.neither",
  "is.noneOf",
  "is.notAmong",
  "is.notFrom",
  "figure.isNot",
  "figure.no",
  "has.no",
  "includes.not",
  "gives.not",
  "gives.neither",
];

function denies(test: Phrase): boolean {
  return partsOf(test).some((part) => {
    const { polarity } =
      part.kind === "message" ? part.slots : part.kind === "flag" ? part : { polarity: "yes" };
    return polarity === "no" || isMessage(part, ...DENIALS);
  });
}

/** Whether the figure is named once, in one statement, so that "every enemy" can stand there. */
function namesOnce(test: Phrase): boolean {
  return bindingOf(test) >= BINDS.statement && partsOf(test).filter(isItem).length === 1;
}

/** "every enemy is grounded", "no enemy is held", "for every enemy that is near, its speed is 0". */
export function figuresTest(
  phraser: Phraser,
  which: "any" | "every",
  test: Phrase,
  opposite: Phrase,
  itemsAs: (which: string) => Phrase,
): Phrase {
  const items = itemsAs(which);
  const { hasRelatives } = phraser.language.grammar;
  if (isMessage(items, "role.figures") && namesOnce(test)) {
    if (!denies(test) || (which === "any" && relative(test))) return saidOf(test, items);
    if (which === "every" && hasRelatives && !denies(opposite) && relative(opposite))
      return saidOf(opposite, itemsAs("no"));
  }
  // "There is no enemy that is near and whose speed is 0" needs no "for every".
  const sought = which === "any" ? test : opposite;
  if (isMessage(items, "role.figures") && !denies(sought) && depthOf(sought) < 2) {
    const found = restricted(phraser, itemsAs(which === "any" ? "a" : "no"), sought);
    if (isMessage(found, "items.that"))
      return message("there.is", { items: found }, BINDS.statement);
  }
  // "It is not near, or its speed is 0" is a test of those that are near.
  const [exemption, ...rest] = operandsOf(test, "or");
  const [condition, ...others] = operandsOf(opposite, "and");
  const isFilter =
    which === "every" &&
    isMessage(items, "role.figures") &&
    rest.length > 0 &&
    rest.length === others.length &&
    exemption !== undefined &&
    denies(exemption);
  const slots =
    isFilter && condition
      ? { items: restricted(phraser, items, condition), when: logic("or", rest) }
      : { items, when: test };
  return message("role.test", slots, BINDS.clause);
}
