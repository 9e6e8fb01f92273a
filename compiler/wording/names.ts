import type { Expression, ExpressionOf, Local } from "../model/expression.js";
import { sectionOf } from "../model/names.js";
import { figureOfRecord } from "../model/scene-walk.js";
import { fieldsWithin, present, typeName } from "../model/type.js";
import { within } from "./brackets.js";
import { callReference, columnReference } from "./calls.js";
import { isNameless } from "./lists.js";
import {
  canOwn,
  definite,
  isOnlyOne,
  isReader,
  nounOf,
  phraseOf,
  type Reference,
} from "./nouns.js";
import { BINDS, isMessage, message, noun, title, type Phrase, type Polarity } from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { rolePhrase } from "./scenes.js";

export type Naming = ExpressionOf<"local" | "field" | "owned" | "call">;

export function isNaming(expression: Expression): expression is Naming {
  return ["local", "field", "owned", "call"].includes(expression.kind);
}

/** "you are held by the target", for a figure's tie to another whose label ends in "by". */
export function bondPhrase(
  phraser: Phraser,
  expression: Expression,
  form: Polarity | "by" | "is" | "isNot" | "becomes",
  other?: Expression,
): Phrase | undefined {
  if (expression.kind !== "owned" || present(expression.type).kind !== "figure") return undefined;
  const { label, owner: subject } = ownedReference(phraser, expression);
  if (subject === undefined || !phraser.language.grammar.isPassive(label)) return undefined;
  const slots = { subject, noun: noun(label), ...(other && { object: phraser.quantity(other) }) };
  return message(`figure.${form}`, slots, form === "by" ? BINDS.word : BINDS.statement);
}

export function nounPhrase(phraser: Phraser, expression: Naming): Phrase {
  const whole = figureOfRecord(expression);
  if (whole) return phraser.quantity(whole);
  if (isReader(phraser, expression)) return message("you");
  return (
    bondPhrase(phraser, expression, "by") ?? phraseOf(phraser, referenceTo(phraser, expression))
  );
}

/** A name as the subject of a sentence. */
export function subjectPhrase(phraser: Phraser, expression: Naming): Phrase {
  return definite(phraser, nounPhrase(phraser, expression));
}

/** What a step or input is called. One that reworks a figure of the same name is the new one. */
export function localName(phraser: Phraser, local: Local, plain = noun): Phrase {
  return phraser.isReworked(local)
    ? message("name.new", { noun: noun(local.label) })
    : plain(local.label);
}

export function referenceTo(phraser: Phraser, expression: Naming): Reference {
  switch (expression.kind) {
    case "call":
      return callReference(phraser, expression);
    case "owned":
      return ownedReference(phraser, expression);
    case "local":
      return localReference(phraser, expression.local);
    case "field":
      return fieldReference(phraser, expression);
  }
}

/** A name with its owner, even where the rule has only one that it could be. */
export function ownedPhrase(phraser: Phraser, written: Expression): Phrase {
  const e = phraser.simplified(written);
  const reference =
    e.kind === "field" && phraser.known(e) === undefined ? referenceTo(phraser, e) : undefined;
  return reference?.subject && !reference.name
    ? phraseOf(phraser, { ...reference, owner: reference.subject })
    : phraser.quantity(e);
}

function localReference(phraser: Phraser, local: Local): Reference {
  const { label, type } = local;
  phraser.mention(local);
  if (isNameless(local))
    return { label, name: message(type.kind === "integer" ? "items.theNumber" : "role.item") };
  if (phraser.isReworked(local)) return { label, name: localName(phraser, local) };
  const { grammar } = phraser.language;
  const inner = present(type);
  const isOwnable =
    inner.kind !== "boolean" &&
    grammar.takesArticle(label) &&
    grammar.canOwn(label) &&
    !grammar.hasOwner(label);
  if (isOwnable && phraser.readersOwn.includes(local)) return { label, owner: message("you") };
  const isThing =
    ["record", "figure"].includes(inner.kind) ||
    (inner.kind === "enum" && inner.enum.origin === "outcomes");
  const role = rolePhrase(local);
  return { label, name: role ?? (isThing ? definite(phraser, nounOf(phraser, label)) : undefined) };
}

function fieldReference(phraser: Phraser, expression: ExpressionOf<"field">): Reference {
  const { label, name } = expression.field;
  const record = phraser.simplified(expression.record);
  if (record.kind === "call" && sectionOf(record.callee) === "tables")
    return columnReference(phraser, record, expression.field);
  if (name === "outcome" && (record.kind === "local" || record.kind === "call"))
    return referenceTo(phraser, record);
  const whose = definite(phraser, within(phraser.quantity(record), BINDS.word));
  const type = present(record.type);
  if (type.kind === "record" && type.record.origin === "row" && !canOwn(phraser, whose))
    return {
      label,
      subject: whose,
      name: message("name.entry", { label: title(label), row: whose }),
    };
  // Beside anything else of the same name, a field must say whose it is.
  const isAmbiguous =
    phraser.isOwnLabel(label) ||
    phraser.inputs.some(
      (input) =>
        hasField(input, label, type) ||
        input.label.toLowerCase().endsWith(` ${label.toLowerCase()}`),
    );
  return isOnlyOne(phraser, record) && !isAmbiguous && !isMessage(whose, "you")
    ? { label, subject: whose }
    : { label, owner: whose };
}

function hasField({ type }: Local, label: string, other: Local["type"]): boolean {
  return (
    typeName(present(type)) !== typeName(other) &&
    [...fieldsWithin(type).values()].some((field) => field.label === label)
  );
}

/** A value of a scene. What lies between the actor and its target needs no owner. */
function ownedReference(phraser: Phraser, { field, figures }: ExpressionOf<"owned">): Reference {
  const { label } = field;
  const [from, to] = figures.map((figure) => within(phraser.quantity(figure), BINDS.word));
  const isFigure = present(field.type).kind === "figure";
  if (from === undefined && isFigure)
    return { label, name: definite(phraser, nounOf(phraser, label)) };
  if (from === undefined || to === undefined) return { label, owner: from };
  const roles = figures.map((figure) => (figure.kind === "local" ? figure.local.name : "")).join();
  const isMutual = "mutual" in field && field.mutual;
  if (roles === "actor,target" || (roles === "target,actor" && isMutual)) return { label };
  const slots = { noun: definite(phraser, nounOf(phraser, label)), from, to };
  return { label, name: message(isMutual ? "scene.apart" : "scene.between", slots) };
}
