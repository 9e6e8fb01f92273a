import type { MessageId } from "./catalogue/index.js";
import {
  BINDS,
  childrenOf,
  isMessage,
  message,
  series,
  type Binding,
  type Phrase,
} from "./phrase.js";

/** The messages that have brackets of their own. */
const BRACKETED: ReadonlySet<MessageId> = new Set<MessageId>([
  "brackets.round",
  "brackets.square",
  "aside",
  "aside.square",
  "dice.remarks",
  "fallback.aside",
]);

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
  const own =
    (phrase.kind === "message" && BRACKETED.has(phrase.id)) ||
    (phrase.kind === "flag" && phrase.details.length > 0);
  return (
    Number(own) + childrenOf(phrase).reduce((most, child) => Math.max(most, bracketDepth(child)), 0)
  );
}

/** A phrase in brackets, if it holds less tightly than its place needs. */
export function within(phrase: Phrase, needs: Binding): Phrase {
  if (bindingOf(phrase) >= needs) return phrase;
  const inner = opened(unbracketed(phrase));
  return message(bracketDepth(inner) > 0 ? "brackets.square" : "brackets.round", { inner });
}

/** A phrase and, in brackets, what sets it apart: "falling damage (altitude)". */
export function withAside(main: Phrase, written: Phrase): Phrase {
  const aside = opened(written);
  return message(bracketDepth(aside) > 0 ? "aside.square" : "aside", { noun: main, aside });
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
};

/** A phrase that is to go in brackets. A closing "cost (speed)" becomes "cost for speed". */
function opened(phrase: Phrase): Phrase {
  if (phrase.kind !== "message") return phrase;
  const { id, slots } = phrase;
  const { noun, aside } = slots;
  if (id === "aside" && noun && typeof aside === "object" && isName(aside))
    return message("call.for", { noun, kinds: aside });
  const name = LAST_SLOTS[id];
  const last = name === undefined ? undefined : slots[name];
  return name !== undefined && typeof last === "object"
    ? { ...phrase, slots: { ...slots, [name]: opened(last) } }
    : phrase;
}

function isName(phrase: Phrase): boolean {
  return phrase.kind === "label" || phrase.kind === "number" || isMessage(phrase, "possessive");
}

/** The same sense without a closing aside, for a place where nothing can be taken to follow it. */
export function unbracketed(phrase: Phrase): Phrase {
  if (phrase.kind !== "message") return phrase;
  if (phrase.id === "fallback.aside") return message("fallback", phrase.slots, BINDS.clause);
  const { aside } = phrase.slots;
  if (phrase.id !== "aside" || typeof aside !== "object") return phrase;
  const joined = aside.kind === "series" ? series(aside.items, "and") : aside;
  return message("aside.inline", { ...phrase.slots, aside: joined }, BINDS.clause);
}
