import { bindingOf, within } from "./brackets.js";
import type { Grammar } from "./grammar.js";
import type { Language } from "./language.js";
import {
  BINDS,
  childrenOf,
  depthOf,
  isMessage,
  message,
  series,
  slotOf,
  type Cases,
  type Logic,
  type Phrase,
} from "./phrase.js";

// A compound condition or a choice as running text, for where there is no room for a list or a table.

/** "A, and either B or C"; "A, or else B and C". Only a deeper mixture needs brackets. */
export function logicInline({ joiner, items }: Logic, grammar: Grammar): Phrase {
  const isMixed = items.some((item) => item.kind === "logic");
  // An "either" goes last, where nothing can be taken for another of its choices.
  const ordered = joiner === "and" ? items.toSorted((a, b) => depthOf(a) - depthOf(b)) : items;
  const parts = ordered.map((item) => {
    if (depthOf(item) !== 1) return within(item, BINDS.statement);
    return joiner === "and" ? message("logic.either", { choices: item }) : item;
  });
  const isBare = (item: Phrase): boolean =>
    item.kind === "flag" && !item.owner && !grammar.hasSubject(item.label);
  // In "not A or B", the "not" could be taken to cover both.
  const opensWithNot = items
    .slice(0, -1)
    .some((item) =>
      item.kind === "flag"
        ? item.polarity === "no" && isBare(item)
        : items.length > 2 && isMessage(item, "is.not"),
    );
  // In "you are held or at rider", the last would seem to be said of you.
  const isState = (item: Phrase): boolean =>
    item.kind === "flag" && !item.owner && grammar.stateOf(item.label) !== undefined;
  const borrowsSubject = items.slice(1).some(isBare) && !items.every(isBare);
  // In "over a + 2 or b is 3", the "or" would seem to be part of the sum.
  const meetInSum =
    joiner === "or" &&
    items.some((item, at) => isSum(slotOf(item, at === 0 ? "object" : "subject")));
  const [states, others] = [items.filter(isState), items.filter((item) => !isBare(item))];
  const isWhile = joiner === "and" && !isMixed && others.length === 1;
  if (isWhile && states.length + 1 === items.length) {
    // In "while not A and B", the "not" could be taken to cover both.
    const denied = (item: Phrase): number => Number(item.kind === "flag" && item.polarity === "no");
    const next = series(
      states.toSorted((a, b) => denied(a) - denied(b)),
      "and",
    );
    return message("logic.while", { first: within(series(others, "and"), BINDS.statement), next });
  }
  if (!isMixed && !opensWithNot && !borrowsSubject && !items.some(hasConjunction) && !meetInSum)
    return series(parts, joiner);
  return parts.reduce((first, next, at) => {
    const isBesideGroup = [ordered[at - 1], ordered[at]].some((item) => item?.kind === "logic");
    return message(joiner === "and" ? "logic.and" : isBesideGroup ? "logic.orElse" : "logic.or", {
      first,
      next,
    });
  });
}

function isSum(phrase: Phrase | undefined): boolean {
  return phrase !== undefined && isMessage(phrase, "plus", "minus", "times", "over");
}

/** Whether it has an "and", an "or" or a comma that could be taken for that of the sentence. */
function hasConjunction(phrase: Phrase): boolean {
  if (phrase.kind === "label" || phrase.kind === "flag") return /,| or | and /.test(phrase.label);
  if (phrase.kind === "series" || phrase.kind === "logic") return true;
  if (
    isMessage(phrase, "is.neither", "gives.neither", "flag.neither", "is.zeroOrLess", "is.orBeyond")
  )
    return true;
  return childrenOf(phrase).some(hasConjunction);
}

/** After "x, rounded down", an "if" would seem to belong to the rounding, so it goes first. */
export function opensWithIf(phrase: Phrase): boolean {
  return (
    phrase.kind === "cases" && phrase.cases.some(({ value }) => bindingOf(value) < BINDS.statement)
  );
}

/** "2 if diving; otherwise 1". */
export function casesInline(phrase: Cases, language: Language): Phrase {
  const { cases, otherwise } = phrase;

  const leads = opensWithIf(phrase);
  const told = cases.map(({ when, value }, at) =>
    message(leads ? (at === 0 ? "case.leading" : "case.later") : "case", {
      when: within(when, BINDS.logic),
      value: within(value, BINDS.clause),
    }),
  );
  // Two tests of different things can both hold, so the second must say that it yields to the first.
  const [[first], [, second, third]] = [told, cases];
  const subjects = cases.map(({ when }) => language.text(slotOf(when, "subject") ?? when));
  if (!leads && first && second && !third && subjects[0] !== subjects[1]) {
    const slots = {
      when: within(second.when, BINDS.logic),
      value: within(second.value, BINDS.clause),
      instead: within(otherwise, BINDS.statement),
    };
    return series([first, message("case.last", slots)], "semicolon");
  }
  return series(
    [...told, message("case.otherwise", { value: within(otherwise, BINDS.clause) })],
    "semicolon",
  );
}
