import { bindingOf, within } from "./brackets.js";
import { mergedStatements } from "./merge.js";
import { BINDS, isMessage, message, series, slotOf, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { overlap } from "./places.js";

/** Some words that are said together, with the places that they read and write. */
export interface Change {
  readonly deeds: readonly Phrase[];
  readonly reads: readonly string[];
  readonly writes: readonly string[];
}

/** Changes that happen at once, in an order in which none reads what an earlier one wrote. */
export function inReadingOrder(phraser: Phraser, changes: readonly Change[]): Phrase[] {
  const [left, deeds]: [Change[], Phrase[]] = [changes.filter((each) => each.deeds.length > 0), []];
  let isCircular = false;
  while (left.length > 0) {
    const at = left.findIndex((change) =>
      left.every((other) => other === change || !overlap(change.writes, other.reads)),
    );
    isCircular ||= at === -1;
    deeds.push(...left.splice(Math.max(at, 0), 1).flatMap((each) => each.deeds));
  }
  const told = mergedStatements(phraser, "and", underOneCondition(phraser, deeds));
  return isCircular ? [...told, message("change.atOnce")] : told;
}

/** Neighbours that hang on the same condition as one. A condition that rolls is never put ahead of a deed. */
function underOneCondition(phraser: Phraser, deeds: readonly Phrase[]): Phrase[] {
  const result: Phrase[] = [];
  for (const next of deeds) {
    const pair = [result.at(-1), next].filter((each) => each && isMessage(each, "change.if"));
    const [first, second] = pair.map((each) => each && slotOf(each, "when"));
    if (first && second && phraser.readsAs(first, second)) {
      const both = pair.flatMap((each) => deedsIn(each && slotOf(each, "change")));
      result.splice(-1, 1, conditional(first, both));
    } else result.push(next);
  }
  return result;
}

/** A deed whose condition could not be taken to govern the next: "a if b", or else in brackets. */
function closed(deed: Phrase): Phrase {
  const [when, value] = [slotOf(deed, "when"), slotOf(deed, "change")];
  return when &&
    value &&
    isMessage(deed, "change.if") &&
    value.kind !== "series" &&
    bindingOf(value) >= BINDS.statement
    ? message("case", { value, when }, BINDS.clause)
    : within(deed, BINDS.clause);
}

/** Deeds end to end. */
export function deedList(deeds: readonly Phrase[]): Phrase {
  // An order and a statement do not join well with "and".
  const isPlain =
    deeds.length <= 2 &&
    deeds.every((deed) => bindingOf(deed) >= BINDS.statement && !isOrder(deed));
  const parts = deeds.map((deed, at) => (at < deeds.length - 1 ? closed(deed) : deed));
  return series(parts, isPlain ? "and" : "semicolon");
}

function isOrder(deed: Phrase): boolean {
  const main = isMessage(deed, "aside", "call.with") ? slotOf(deed, "noun") : undefined;
  return isMessage(
    main ?? deed,
    "scene.mark",
    "scene.markFor",
    "change.apply",
    "action.do",
    "action.doTo",
    "action.at",
  );
}

/** The deeds that `deedList` joined. */
export function deedsIn(list: Phrase | undefined): readonly Phrase[] {
  if (list?.kind !== "series") return list ? [list] : [];
  return list.items.map(
    (deed) => (isMessage(deed, "brackets.round") && slotOf(deed, "inner")) || deed,
  );
}

/** Whether a colon, and not a comma, must part a condition from what it governs. */
export function pauseBetween(when: Phrase | undefined, deed: Phrase): "long" | "short" {
  const hasCommas = when?.kind === "logic" && when.items.length > 2;
  const isList = deed.kind === "series" && deed.joiner === "semicolon";
  return hasCommas ||
    isList ||
    isMessage(deed, "scene.onlyWhile", "scene.markIf") ||
    bindingOf(deed) === BINDS.cases
    ? "long"
    : "short";
}

/** "if you are diving, speed rises by 5". */
export function conditional(
  when: Phrase,
  deeds: readonly Phrase[],
  id: "change.if" | "change.unless" = "change.if",
): Phrase {
  const change = deedList(deeds);
  const slots = { when: within(when, BINDS.logic), change, pause: pauseBetween(when, change) };
  return message(id, slots, BINDS.cases);
}
