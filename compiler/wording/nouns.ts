import type { Expression } from "../model/expression.js";
import { isSceneLocal } from "../model/scene-walk.js";
import { present, typeName } from "../model/type.js";
import { bindingOf, withAside } from "./brackets.js";
import type { MessageId } from "./catalogue/index.js";
import {
  BINDS,
  childrenOf,
  isMessage,
  message,
  noun,
  series,
  slotOf,
  statement,
  title,
  type FlagPolarity,
  type Phrase,
} from "./phrase.js";
import type { Phraser } from "./phraser.js";

/** Something with a label: whose it is, and what sets it apart. */
export interface Reference {
  readonly label: string;
  /** The label as a noun, where that is more than the label. */
  readonly name?: Phrase;
  readonly owner?: Phrase;
  /** The rule's only record, which a noun need not mention, but a verb needs for its subject. */
  readonly subject?: Phrase;
  /** The table that it is a column of, where no key can stand as its owner. */
  readonly table?: string;
  /** Values that speak for themselves, as in "for a large kite". */
  readonly kinds?: readonly Phrase[];
  /** In a scene, the second figure that it concerns, unless that goes without saying. */
  readonly other?: Phrase;
  /** What goes in brackets after it. */
  readonly aside?: Phrase;
}

export function quoted(label: string): Phrase {
  return message("name.quoted", { label: title(label) });
}

/** A label where a noun must stand. One that is no noun, such as "Flown this turn", is quoted. */
export function nounOf({ language }: Phraser, label: string): Phrase {
  return language.grammar.isNoun(label) ? noun(label) : quoted(label);
}

/** "the foe". An explanation does without the article, and so does a unit such as "mph". */
export function definite(phraser: Phraser, name: Phrase): Phrase {
  if (phraser.isTerse) return name;
  const head = isMessage(name, "aside", "call.for", "call.with", "fallback.aside", "fallback")
    ? slotOf(name, "noun")
    : undefined;
  if (head && name.kind === "message")
    return { ...name, slots: { ...name.slots, noun: definite(phraser, head) } };
  return isPlainName(phraser, name) ? message("the", { noun: name }) : name;
}

function isPlainName({ language }: Phraser, name: Phrase): boolean {
  return name.kind === "label"
    ? name.midSentence && !/^\p{Ll}/u.test(name.label) && language.grammar.takesArticle(name.label)
    : isMessage(name, "name.new", "name.column");
}

/** The words for an expression with their article. A fixed value, such as "large", takes none. */
export function withArticle(phraser: Phraser, expression: Expression, words: Phrase): Phrase {
  if (phraser.known(expression) !== undefined) return words;
  const [left, right] = [slotOf(words, "left"), slotOf(words, "right")];
  if (
    words.kind !== "message" ||
    !left ||
    !right ||
    !isMessage(words, "plus", "minus", "times", "over")
  )
    return definite(phraser, words);
  // "The height + 3 ft" is a phrase, but "height + rise" is a formula, in which no name has one.
  const isBare = (term: Phrase): boolean =>
    isMessage(term, "plus", "minus", "times", "over")
      ? childrenOf(term).some(isBare)
      : isPlainName(phraser, slotOf(term, "aside") ? (slotOf(term, "noun") ?? term) : term);
  return isBare(right) || bindingOf(left) < BINDS.word
    ? words
    : { ...words, slots: { ...words.slots, left: definite(phraser, left) } };
}

const PRONOUNS: Partial<Record<MessageId, string>> = {
  you: "you",
  "role.item": "it",
  "role.result": "result",
};

/** Whether "'s" can follow it. A third in a row would be one too many. */
export function canOwn(phraser: Phraser, owner: Phrase): boolean {
  if (owner.kind === "label") return phraser.language.grammar.canOwn(owner.label);
  if (owner.kind !== "message") return owner.kind === "gap";
  if (owner.id === "you" || owner.id.startsWith("role.")) return true;
  const [last, first] = [slotOf(owner, "noun"), slotOf(owner, "owner")];
  if (last === undefined || !isMessage(owner, "the", "possessive")) return false;
  const isChain = first !== undefined && isMessage(first, "possessive", "role.result");
  return !isChain && canOwn(phraser, last);
}

export function possessive(phraser: Phraser, owner: Phrase, name: Phrase): Phrase {
  const { language } = phraser;
  const isOwnable =
    name.kind === "label"
      ? language.grammar.takesArticle(name.label)
      : !isMessage(name, "name.cited", "name.trial");
  if (!isOwnable) return message("call.for", { noun: name, kinds: owner });
  if (!canOwn(phraser, owner)) {
    const id = isMessage(owner, "name.cited", "name.trial") ? "possessive.from" : "possessive.of";
    return message(id, { owner, noun: name });
  }
  const pronoun = owner.kind === "message" ? PRONOUNS[owner.id] : undefined;
  const isPlural = language.agreement(owner) === "plural" && language.text(owner).endsWith("s");
  const whose = pronoun ?? (isPlural ? "plural" : "another");
  return message("possessive", { owner, noun: name, whose });
}

export function phraseOf(phraser: Phraser, reference: Reference): Phrase {
  const { label, name = nounOf(phraser, label), owner } = reference;
  return qualified(owner ? possessive(phraser, owner, name) : name, reference);
}

/** Some words with what sets their reference apart. */
export function qualified(words: Phrase, { kinds, aside, other }: Reference): Phrase {
  const main = other ? message("call.against", { noun: words, other }, bindingOf(words)) : words;
  if (kinds === undefined) return aside ? withAside(main, aside) : main;
  // "for the foe for rear" would not do.
  const given = series(kinds, "and");

  return isMessage(main, "call.for")
    ? withAside(main, given)
    : message("call.for", { noun: main, kinds: given }, bindingOf(main));
}

/** Whether it is an input named after its own type, as in `kite: kite`. */
function isNamesake(expression: Expression): boolean {
  const { kind, type } = expression;
  const isInput = kind === "local" && expression.local.kind === "field";
  const isDeclared = present(type).kind === "record" || present(type).kind === "enum";
  return isInput && isDeclared && expression.local.name === typeName(present(type));
}

/** Whether the rule has only one input of its type, which so needs no "whose". */
export function isOnlyOne(phraser: Phraser, expression: Expression): boolean {
  if (!isNamesake(expression)) return false;
  const name = typeName(present(expression.type));
  return phraser.inputs.filter((input) => typeName(present(input.type)) === name).length === 1;
}

/** In a rule with `kite: kite` and `foe: kite`, the first is the reader's own. */
export function isReader(phraser: Phraser, expression: Expression): boolean {
  if (expression.kind === "local" && isSceneLocal(expression.local))
    return expression.local.name === "actor";
  if (expression.kind === "local" && expression.local === phraser.reader) return true;
  return (
    expression.type.kind === "record" && isNamesake(expression) && !isOnlyOne(phraser, expression)
  );
}

/** A yes-or-no label with no owner: "not diving", "the path is blocked", "“Grenade” applies". */
export function labelStatement(phraser: Phraser, label: string, polarity: FlagPolarity): Phrase {
  return phraser.language.grammar.standsAlone(label, polarity)
    ? { kind: "flag", label, polarity }
    : statement("flag.applies", { label: title(label), polarity });
}
