import { CONDITIONS } from "./catalogue/conditions.js";
import type { MessageId } from "./catalogue/index.js";
import {
  BINDS,
  childrenOf,
  isMessage,
  message,
  series,
  slotOf,
  type Binding,
  type Message,
  type Phrase,
} from "./phrase.js";

/** The messages that have brackets of their own, each with the slot that is inside them. */
export const BRACKETED: Partial<Record<MessageId, string>> = {
  "brackets.round": "inner",
  aside: "aside",
  "dice.remarks": "remarks",
  "fallback.aside": "instead",
};

export function bindingOf(phrase: Phrase): Binding {
  switch (phrase.kind) {
    case "message":
    case "gap":
      return phrase.binds;
    case "dice":
      return /[+-]/.test(phrase.notation)
        ? BINDS.sum
        : phrase.notation.includes("*")
          ? BINDS.product
          : BINDS.word;
    case "series":
      return phrase.joiner === "none" ? BINDS.word : BINDS.statement;
    case "flag":
      return BINDS.statement;
    case "logic":
      return BINDS.logic;
    case "cases":
      return BINDS.cases;
    default:
      return BINDS.word;
  }
}

/** How many pairs of brackets stand one inside another. */
export function bracketDepth(phrase: Phrase): number {
  const name = phrase.kind === "message" ? BRACKETED[phrase.id] : undefined;
  const inner = name === undefined ? undefined : slotOf(phrase, name);
  return childrenOf(phrase).reduce(
    (most, child) => Math.max(most, bracketDepth(child) + Number(child === inner)),
    0,
  );
}

/** Whether it is true or false, as against a name or a quantity. */
export function isStatement(phrase: Phrase): boolean {
  if (phrase.kind !== "message") return phrase.kind === "flag" || phrase.kind === "logic";
  const main = isMessage(phrase, "aside", "call.with", "call.for", "call.against", "brackets.round")
    ? (slotOf(phrase, "noun") ?? slotOf(phrase, "inner"))
    : undefined;
  if (main) return isStatement(main);
  return (
    phrase.id in CONDITIONS || isMessage(phrase, "role.test", "scene.marked", "scene.markedFor")
  );
}

/** A phrase in brackets, if it holds less tightly than its place needs. */
export function within(phrase: Phrase, needs: Binding): Phrase {
  if (bindingOf(phrase) >= needs) return phrase;
  const value = slotOf(phrase, "value");
  // The rounding shows where a half ends: "half of the cover (rounded down) + 2".
  if (phrase.kind === "message" && isMessage(phrase, "floor", "ceil") && needs <= BINDS.sum) {
    const aside = message("rounded", { way: phrase.id }, BINDS.clause);
    if (value && isMessage(value, "half"))
      return message("aside", { noun: value, aside }, BINDS.sum);
  }
  const limit = slotOf(phrase, "limit");
  // "The lower of a and b" shows where it ends, as "a, to a maximum of b" does not.
  if (needs <= BINDS.statement && value && limit && isName(value) && isName(limit)) {
    const slots = { count: 2, values: series([value, limit], "and") };
    if (isMessage(phrase, "min.limit")) return message("min", slots, BINDS.statement);
    if (isMessage(phrase, "max.limit")) return message("max", slots, BINDS.statement);
  }
  return message("brackets.round", { inner: opened(unbracketed(phrase)) });
}

/** A phrase and, in brackets, what sets it apart: "falling damage (altitude)". */
export function withAside(main: Phrase, aside: Phrase): Phrase {
  return message("aside", { noun: main, aside: opened(aside) }, bindingOf(main));
}

/** The slot with which each of these messages ends. */
const LAST_SLOTS: Partial<Record<MessageId, string>> = {
  plus: "right",
  minus: "right",
  times: "right",
  over: "right",
  range: "to",
  "fallback.long": "instead",
  "setting.formula": "value",
  "setting.as": "value",
  with: "settings",
};

/** A phrase that is to go in brackets. A closing "cost (speed)" becomes "cost for speed". */
function opened(phrase: Phrase): Phrase {
  if (phrase.kind !== "message") return phrase;
  const [noun, aside] = [slotOf(phrase, "noun"), slotOf(phrase, "aside")];
  if (phrase.id === "aside" && noun && aside && isName(aside))
    return message("call.for", { noun, kinds: aside });
  const name = LAST_SLOTS[phrase.id];
  const last = name === undefined ? undefined : slotOf(phrase, name);
  return name !== undefined && last
    ? { ...phrase, slots: { ...phrase.slots, [name]: opened(last) } }
    : phrase;
}

function isName(phrase: Phrase): boolean {
  return (
    phrase.kind === "label" ||
    phrase.kind === "number" ||
    (isMessage(phrase, "possessive", "the", "name.quoted", "dice.die") &&
      bracketDepth(phrase) === 0)
  );
}

/** The same sense without a closing aside, for a place where nothing can be taken to follow it. */
export function unbracketed(phrase: Phrase): Phrase {
  if (phrase.kind !== "message") return phrase;
  if (phrase.id === "fallback.aside") return message("fallback", phrase.slots, BINDS.clause);
  if (phrase.id === "plus" || phrase.id === "minus") return withLastTermRemarked(phrase);
  const [noun, aside] = [slotOf(phrase, "noun"), slotOf(phrase, "aside")];
  if (phrase.id !== "aside" || !noun || !aside) return phrase;
  const settings = isMessage(aside, "with") ? slotOf(aside, "settings") : undefined;
  if (settings === undefined)
    return bindingOf(aside) < BINDS.sum || bracketDepth(aside) > 0
      ? phrase
      : message("call.for", { noun, kinds: aside }, isName(aside) ? BINDS.word : BINDS.clause);
  // One argument that closes the sentence needs no brackets of its own.
  const value = isMessage(settings, "setting.as") ? slotOf(settings, "value") : undefined;
  const inner = value && isMessage(value, "brackets.round") ? slotOf(value, "inner") : undefined;
  if (inner === undefined || settings.kind !== "message")
    return message("call.with", { noun, settings }, BINDS.clause);
  const being = message("setting.being", { ...settings.slots, value: inner });
  return message(
    "call.with",
    { noun, settings: being },
    bindingOf(inner) === BINDS.cases ? BINDS.cases : BINDS.clause,
  );
}

/** "a check with DC 15": one named figure shows where it ends, and so needs no brackets. */
export function withFigureRunIn(phrase: Phrase): Phrase {
  const [noun, aside] = [slotOf(phrase, "noun"), slotOf(phrase, "aside")];
  const settings = aside && isMessage(aside, "with") ? slotOf(aside, "settings") : undefined;
  return noun && settings && isMessage(settings, "setting.value")
    ? message("call.with", { noun, settings }, bindingOf(phrase))
    : phrase;
}

/** "a + (2 if diving)" as "a, plus 2 if diving". */
function withLastTermRemarked(sum: Message): Phrase {
  const [first, last] = [slotOf(sum, "left"), slotOf(sum, "right")];
  const inner = first && slotOf(first, "inner");
  // The comma closes a rate as well as its brackets did.
  const value = inner && isMessage(inner, "rate") ? inner : first;
  const term = last && slotOf(last, "inner");
  const [amount, when] = ["value", "when"].map((name) => term && slotOf(term, name));
  if (!value || !term || !amount || !when || !isMessage(term, "case")) return sum;
  if (bracketDepth(value) > 0 || bindingOf(amount) < BINDS.product) return sum;
  const remark = message("added.if", { how: sum.id, amount, when }, BINDS.clause);
  return message("remarked", { value, remark }, BINDS.cases);
}

/** What a bracketed message says, for where it stands alone. */
export function withoutBrackets(phrase: Phrase): Phrase {
  return (isMessage(phrase, "brackets.round") && slotOf(phrase, "inner")) || unbracketed(phrase);
}
