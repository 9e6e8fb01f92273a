import type { Value } from "../../runtime/value.js";
import type { Expression, ExpressionOf } from "../model/expression.js";
import { present } from "../model/type.js";
import { rolls } from "../model/walk.js";
import { bindingOf, bracketDepth, unbracketed, within, withFigureRunIn } from "./brackets.js";
import { isState } from "./grammar.js";
import { bondPhrase, isNaming, nounPhrase, referenceTo, type Naming } from "./names.js";
import { definite, isReader, labelStatement, nounOf, qualified, quoted } from "./nouns.js";
import {
  BINDS,
  cited,
  flag,
  isMessage,
  message,
  noun,
  slotOf,
  statement,
  title,
  type FlagPolarity,
  type Phrase,
  type Polarity,
} from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { isOfResult } from "./scenes.js";

// Statements that a yes-or-no value holds, or that an optional one is there.

/** A yes-or-no input, field or rule, as a statement. */
export function flagPhrase(phraser: Phraser, expression: Naming, polarity: FlagPolarity): Phrase {
  const holds = polarity === "yes" || polarity === "begun";
  if (expression.kind === "field" && isOfResult(expression))
    return resultFlag(phraser, expression.field.label, holds);
  const box = boxOf(phraser, expression);
  if (box) return statement(box.whose ? "scene.markedFor" : "scene.marked", { ...box, polarity });
  const reference = referenceTo(phraser, expression);
  const { label, owner, subject, table, name } = reference;
  const { grammar } = phraser.language;
  const value = message(holds ? "value.yes" : "value.no");
  if (table !== undefined && name)
    return qualified(statement("is", { subject: name, object: value }), reference);
  // A rule that shares its label with the step that calls it is named as a rule.
  if (expression.kind === "call" && name && !phraser.isTerse && phraser.isOwnLabel(label))
    return statement("gives", { subject: nounPhrase(phraser, expression), object: value });
  if (expression.kind === "call" && rolls(expression) && grammar.isTrial(label)) {
    const trial = definite(phraser, nounPhrase(phraser, expression));
    return statement(holds ? "trial.yes" : "trial.no", { subject: trial });
  }
  const source = owner && isMessage(owner, "aside") ? slotOf(owner, "noun") : owner;
  if (owner && source && grammar.stateOf(label) === "passed") {
    const trial = bracketDepth(owner) > 1 ? unbracketed(owner) : withFigureRunIn(owner);
    const binds = bracketDepth(owner) > 1 && trial !== owner ? bindingOf(trial) : BINDS.statement;
    if (isMessage(source, "name.trial")) return message("trial.made", { trial, polarity }, binds);
    const step = isMessage(source, "the") ? slotOf(source, "noun") : undefined;
    if (step?.kind === "label" && grammar.isTrial(step.label))
      return statement(holds ? "trial.yes" : "trial.no", { subject: owner });
  }
  // Joined to another statement, "does not keep up" would borrow that one's subject.
  const isReaders =
    expression.kind === "local" &&
    grammar.lacksSubject(label) &&
    phraser.inputs.some((local) => isReader(phraser, { ...expression, local, type: local.type }));
  const isPredicate = grammar.predicate(label, polarity, "singular") !== undefined;
  const needsSubject =
    isPredicate && !/\byour?\b/.test(label) && (!phraser.isTerse || grammar.lacksSubject(label));
  const whose = isReaders ? message("you") : (owner ?? (needsSubject ? subject : undefined));
  const isUnderstood = whose === undefined || (isMessage(whose, "you") && !isPredicate);
  // A label that says nothing of its subject is cited, so that a reader knows to look the rule up.
  const isRule = expression.kind === "call" && expression.callee.kind === "rule";
  if (isRule && !isUnderstood && !isPredicate && !phraser.isTerse)
    return qualified(
      statement("flag.ruleFor", { label: title(label), polarity, owner: whose }),
      reference,
    );
  return qualified(
    isUnderstood
      ? labelStatement(phraser, label, polarity)
      : { kind: "flag", label, polarity, owner: whose },
    reference,
  );
}

/** "the foe is diving", for a figure's field or track that is set to a value with such a label. */
export function statePhrase(
  phraser: Phraser,
  of: Expression,
  value: Value | undefined,
  polarity: FlagPolarity,
): Phrase | undefined {
  const isOwn =
    (of.kind === "field" && phraser.simplified(of.record).kind === "local") ||
    (of.kind === "owned" && of.figures.length === 1);
  const type = present(of.type);
  const named = type.kind === "enum" && typeof value === "string" && type.enum.values.get(value);
  if (!isOwn || !isNaming(of) || !named || !isState(named.label)) return undefined;
  const { grammar } = phraser.language;
  if (polarity === "begun" && grammar.stateOf(named.label) === undefined) return undefined;
  const { owner, subject } = referenceTo(phraser, of);
  return { kind: "flag", label: named.label, polarity, owner: owner ?? subject };
}

/**
 * A scene's yes-or-no value whose label says nothing of its owner is a box on the record sheet.
 * This gives the box, and whose it is where that needs saying.
 */
export function boxOf(
  phraser: Phraser,
  expression: Naming,
): { noun: Phrase; whose?: Phrase } | undefined {
  if (expression.kind !== "owned" || expression.type.kind !== "boolean") return undefined;
  const { label } = expression.field;
  const isOfOne = expression.figures.length === 1;
  if (isOfOne && phraser.language.grammar.predicate(label, "yes", "singular")) return undefined;
  const whose = ownerOfBox(phraser, expression);
  return { noun: title(label), ...(whose && { whose }) };
}

/** Which way a pair's value runs goes without saying only where it is the same both ways. */
function ownerOfBox(phraser: Phraser, expression: ExpressionOf<"owned">): Phrase | undefined {
  const { field, figures } = expression;
  const [from, to] = figures.map((figure) => phraser.quantity(figure));
  const isMutual = "mutual" in field && field.mutual === true;
  if (from === undefined || ((isMutual || to === undefined) && phraser.isOwn(expression)))
    return undefined;
  if (to === undefined) return message("scene.for", { figure: from });
  return message(isMutual ? "scene.pair" : "scene.way", { from, to });
}

/** "the foe has no rider", "a limit is given". */
export function presencePhrase(
  phraser: Phraser,
  expression: Expression,
  polarity: Polarity,
): Phrase {
  const bond = bondPhrase(phraser, expression, polarity);
  if (bond) return bond;
  if (expression.kind === "field" && isOfResult(expression))
    return resultPhrase(nounOf(phraser, expression.field.label), polarity === "yes");
  const reference = isNaming(expression) ? referenceTo(phraser, expression) : undefined;
  const { grammar } = phraser.language;
  const isPlain =
    reference && !reference.kinds && !reference.aside && grammar.takesArticle(reference.label);
  const isPaired =
    reference?.name && isMessage(reference.name, "scene.between", "scene.apart", "name.column");
  if (!isPlain || isPaired) {
    const subject = within(phraser.quantity(expression), BINDS.sum);
    return statement("is.set", { subject, polarity });
  }
  const { owner, table, label } = reference;
  const subject = table === undefined ? owner : cited(table);
  if (subject) return statement(`has.${polarity}`, { subject, noun: noun(label) });
  return statement(`there.${polarity}`, { noun: noun(label) });
}

/** "this provokes", "the weapon breaks". A bare state must say that it is the result's. */
function resultFlag({ language: { grammar } }: Phraser, label: string, holds: boolean): Phrase {
  const polarity = holds ? "yes" : "no";
  if (grammar.lacksSubject(label) && grammar.predicate(label, polarity, "singular"))
    return flag(label, holds, message("role.this"));
  return grammar.hasSubject(label) && grammar.standsAlone(label, polarity)
    ? flag(label, holds)
    : resultPhrase(quoted(label), holds);
}

function resultPhrase(what: Phrase, holds: boolean): Phrase {
  return statement(holds ? "result.yes" : "result.no", { noun: what });
}
