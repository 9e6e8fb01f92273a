import type { Expression, ExpressionOf } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import { figureOfRecord } from "../model/scene-walk.js";
import { present, typeName } from "../model/type.js";
import { rolls } from "../model/walk.js";
import { bindingOf, unbracketed, within } from "./brackets.js";
import { wholeQuantity } from "./cases.js";
import { joined, termsOf } from "./condition.js";
import { conditional, deedList, inReadingOrder, type Change } from "./deeds.js";
import { boxOf, flagPhrase, presencePhrase, statePhrase } from "./flags.js";
import { isTarget, movement } from "./movement.js";
import { bondPhrase, nounPhrase, referenceTo, subjectPhrase, type Naming } from "./names.js";
import { definite, possessive, qualified } from "./nouns.js";
import { BINDS, isMessage, message, noun, title, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { fieldsSetBy, overlap, placeOf, placesRead } from "./places.js";
import { besideSubject } from "./values.js";

/** What it does to `target` to set it to a value. */
export function changesOf(phraser: Phraser, target: Naming, written: Expression): Change[] {
  const value = spelledOut(phraser, written);
  if (isTarget(phraser, target, value)) return [];
  const parts =
    value.kind === "if"
      ? branchChanges(phraser, target, value)
      : recordChanges(phraser, target, value);
  if (parts) return parts;
  const deeds = deedsOf(phraser, target, value);
  return [{ deeds, reads: placesRead(phraser, value), writes: [placeOf(phraser, target) ?? ""] }];
}

function deedsOf(phraser: Phraser, target: Naming, value: Expression): Phrase[] {
  if (target.type.kind === "boolean") return [flagChange(phraser, target, value)];
  if (phraser.known(value) === null) return [presencePhrase(phraser, target, "ceased")];
  const special =
    statePhrase(phraser, target, phraser.known(value), "begun") ??
    bondPhrase(phraser, target, "becomes", value) ??
    movement(phraser, target, value);
  if (special) return [special];
  const whole = figureOfRecord(target);
  const subject = whole
    ? statisticsOf(phraser, phraser.quantity(whole))
    : subjectPhrase(phraser, target);
  const stated =
    value.type.kind === "boolean" && phraser.known(value) === undefined
      ? yesIf(phraser.condition(value))
      : unbracketed(wholeQuantity(phraser, value, measureOf(target)));
  const words =
    phraser.known(value) === undefined ? newValue(phraser, value, stated, subject) : stated;
  const binds = bindingOf(words) < BINDS.statement ? bindingOf(words) : BINDS.statement;
  return [message("change.becomes", { subject, value: besideSubject(subject, words) }, binds)];
}

function statisticsOf(phraser: Phraser, figure: Phrase): Phrase {
  return possessive(phraser, figure, noun(phraser.language.say("scene.statistics")));
}

/** "Speed becomes speed" must say which: the one chosen, a step's, or a rule's. */
function newValue(phraser: Phraser, value: Expression, words: Phrase, subject: Phrase): Phrase {
  const isChosen =
    value.kind === "local" && "values" in value.local && value.local.values !== undefined;
  if (isChosen) return message("change.chosen", { noun: words });
  if (value.kind === "call" && isMessage(words, "name.cited", "name.trial"))
    return message("change.given", { rule: words });
  return phraser.readsAs(definite(phraser, words), subject)
    ? message("change.new", { noun: words })
    : definite(phraser, words);
}

/** "yes if you are diving; otherwise no". */
export function yesIf(when: Phrase): Phrase {
  const cases = [{ when, value: message("value.yes") }];
  return { kind: "cases", cases, otherwise: message("value.no") };
}

/** A choice of values as a choice of deeds, where that reads better than "becomes this or that". */
function branchChanges(
  phraser: Phraser,
  target: Naming,
  value: ExpressionOf<"if">,
): Change[] | undefined {
  const { condition, yes, no } = value;
  if (rolls(condition)) return undefined;
  const test = phraser.simplified(condition);
  const isNoneIf = (operator: string): boolean =>
    test.kind === "compare" &&
    test.operator === operator &&
    isTarget(phraser, target, test.left) &&
    phraser.known(test.right) === null;
  const keeps = (branch: Expression, operator: string): boolean =>
    isTarget(phraser, target, branch) || (isNoneIf(operator) && phraser.known(branch) === null);
  const [keepsIfYes, keepsIfNo] = [keeps(yes, "=="), keeps(no, "!=")];
  const isDeed = (branch: Expression): boolean =>
    present(branch.type).kind === "record" ||
    movement(phraser, target, branch) !== undefined ||
    bindingOf(phraser.quantity(branch)) === BINDS.clause;
  if (!keepsIfYes && !keepsIfNo && (target.type.kind === "boolean" || ![yes, no].some(isDeed)))
    return undefined;
  const ifYes = keepsIfYes ? [] : changesOf(phraser, target, yes);
  const ifNo = keepsIfNo ? [] : changesOf(phraser, target, no);
  const [first, second] = [inReadingOrder(phraser, ifYes), inReadingOrder(phraser, ifNo)];
  if (first.length + second.length === 0) return [];
  const when = phraser.condition(condition, first.length === 0);
  const deed =
    first.length > 0 && second.length > 0
      ? message(
          "change.either",
          {
            first: conditional(
              when,
              first.map((each) => within(each, BINDS.clause)),
            ),
            otherwise: deedList(second),
          },
          BINDS.cases,
        )
      : conditional(when, [...first, ...second]);
  return [inTurn([...ifYes, ...ifNo], [deed], placesRead(phraser, condition))];
}

function inTurn(
  parts: readonly Change[],
  deeds: readonly Phrase[],
  reads: readonly string[] = [],
): Change {
  return {
    deeds,
    reads: [...reads, ...parts.flatMap((part) => part.reads)],
    writes: parts.flatMap((part) => part.writes),
  };
}

/** The changes of a record that is built from the target, by `with` or by a rule that hands it back. */
function recordChanges(phraser: Phraser, target: Naming, value: Expression): Change[] | undefined {
  const isFromTarget = (written: Expression): boolean => {
    const e = spelledOut(phraser, written);
    if (e.kind === "if") return [e.yes, e.no].every(isFromTarget);
    const base =
      e.kind === "record" ? e.base : e.kind === "call" ? handedBack(e)?.value : undefined;
    return base ? isFromTarget(base) : isTarget(phraser, target, e);
  };
  if (!isFromTarget(value)) return undefined;
  if (value.kind === "record" && value.base) {
    const base = spelledOut(phraser, value.base);
    const own = value.sets.flatMap(({ field, value: next }) =>
      changesOf(
        phraser,
        { kind: "field", record: target, field, type: field.type, span: next.span },
        next,
      ),
    );
    if (base.kind !== "record" || !base.base)
      return after(phraser, changesOf(phraser, target, base), own);
    const kept = base.sets.filter(({ field }) => !value.sets.some((each) => each.field === field));
    return recordChanges(phraser, target, { ...base, sets: [...kept, ...value.sets] });
  }
  const record = value.kind === "call" ? handedBack(value) : undefined;
  if (value.kind !== "call" || record === undefined) return undefined;
  const rest = { ...value, args: value.args.filter((arg) => arg !== record) };
  const subject = nounPhrase(phraser, target);
  const slots = {
    rule: title(value.callee.label),
    target: isMessage(subject, "you") ? message("yourself") : subject,
  };
  const deed = qualified(
    message("change.apply", slots, BINDS.statement),
    referenceTo(phraser, rest),
  );
  const place = placeOf(phraser, target) ?? "";
  const writes = fieldsSetBy(value.callee)?.map(({ name }) => `${place}${name}.`) ?? [place];
  const applied = { deeds: [unbracketed(deed)], reads: placesRead(phraser, rest), writes };
  return after(phraser, changesOf(phraser, target, record.value), [applied]);
}

/** The one record that a call is given, if it gives back the same kind. */
function handedBack({
  args,
  type,
}: ExpressionOf<"call">): ExpressionOf<"call">["args"][number] | undefined {
  const [record, ...more] = args.filter(({ field }) => present(field.type).kind === "record");
  return record && more.length === 0 && typeName(record.field.type) === typeName(type)
    ? record
    : undefined;
}

/** Some changes and then others. Undefined where the others read, as it was, what the first have changed. */
function after(phraser: Phraser, first: readonly Change[], next: Change[]): Change[] | undefined {
  if (first.length === 0) return next;
  if (first.some(({ writes }) => next.some(({ reads }) => overlap(writes, reads))))
    return undefined;
  return [
    inTurn(
      [...first, ...next],
      [...inReadingOrder(phraser, first), ...inReadingOrder(phraser, next)],
    ),
  ];
}

/** What it does to set a yes-or-no value. */
function flagChange(phraser: Phraser, target: Naming, value: Expression): Phrase {
  const box = boxOf(phraser, target);
  const set = (holds: boolean): Phrase =>
    box
      ? message(
          box.whose ? "scene.markFor" : "scene.mark",
          { ...box, polarity: holds ? "yes" : "no" },
          BINDS.statement,
        )
      : flagPhrase(phraser, target, holds ? "begun" : "ceased");
  const given = phraser.known(value);
  if (given !== undefined) return set(given === true);
  // "x or y" can only turn x on, and "x and y" only off.
  for (const operator of rolls(value) ? [] : (["or", "and"] as const)) {
    const terms = termsOf(phraser, value, operator);
    const others = terms.filter((term) => !isTarget(phraser, target, term));
    if (others.length < terms.length) {
      if (operator === "and" && others.every(({ kind }) => kind === "not"))
        return conditional(joined(phraser, "or", others, true), [set(false)]);
      const when = joined(phraser, operator, others);
      return conditional(
        when,
        [set(operator === "or")],
        operator === "or" ? "change.if" : "change.unless",
      );
    }
  }
  const slots = { change: set(true), when: phraser.condition(value) };
  return message(box ? "scene.markIf" : "scene.onlyWhile", slots, BINDS.clause);
}

/** The formula of a step that only prepares a record, whose changes a reader needs more than its name. */
function spelledOut(phraser: Phraser, written: Expression): Expression {
  const value = phraser.simplified(written);
  if (value.kind !== "local" || value.local.kind !== "step" || value.type.kind !== "record")
    return value;
  const { text, summary, formula } = value.local;
  const isBare = !text && !summary && !rolls(formula) && ["record", "if"].includes(formula.kind);
  return isBare ? phraser.simplified(formula) : value;
}

/** "the kite, with these changes: …", for a copy of a record. */
export function changedRecord(
  phraser: Phraser,
  base: Naming,
  value: ExpressionOf<"record">,
): Phrase {
  const deeds = inReadingOrder(phraser, recordChanges(phraser, base, value) ?? []);
  const whose = nounPhrase(phraser, base);
  const record = isMessage(whose, "you") ? statisticsOf(phraser, whose) : whose;
  const slots = { record, count: deeds.length, changes: deedList(deeds) };
  return deeds.length === 0 ? record : message("record.changed", slots, BINDS.cases);
}
