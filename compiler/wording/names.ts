import type { Expression, ExpressionOf, Local } from "../model/expression.js";
import { sectionOf } from "../model/names.js";
import type { Setting } from "../model/ruleset.js";
import { figureOfRecord, isSceneLocal } from "../model/scene-walk.js";
import { present, typeName } from "../model/type.js";
import { bindingOf, unbracketed, withAside, within } from "./brackets.js";
import {
  BINDS,
  flag,
  isMessage,
  message,
  noun,
  series,
  title,
  type Flag,
  type Phrase,
  type Polarity,
} from "./phrase.js";
import type { MessageId } from "./catalogue/index.js";
import { isNameless } from "./lists.js";
import { isOfResult, momentName, rolePhrase } from "./scenes.js";
import type { Phraser } from "./phraser.js";

/** Something with a label: whose it is, and what sets it apart. */
interface Reference {
  readonly label: string;
  /** The label as a noun, where that is more than the label. */
  readonly name?: Phrase;
  readonly owner?: Phrase;
  /** Values that speak for themselves, as in "for a large kite". */
  readonly kinds?: readonly Phrase[];
  readonly details?: readonly Phrase[];
}

export type Naming = ExpressionOf<"local" | "field" | "owned" | "call">;

export function isNaming(expression: Expression): expression is Naming {
  return ["local", "field", "owned", "call"].includes(expression.kind);
}

const PRONOUNS: Partial<Record<MessageId, string>> = { you: "you", "role.item": "it" };

export function possessive({ language }: Phraser, owner: Phrase, name: Phrase): Phrase {
  if (isMessage(owner, "figure.by")) return message("possessive.of", { owner, noun: name });
  const pronoun = owner.kind === "message" ? PRONOUNS[owner.id] : undefined;
  const isPlural = language.agreement(owner) === "plural" && language.text(owner).endsWith("s");
  const whose = pronoun ?? (isPlural ? "plural" : "another");
  return message("possessive", { owner, noun: name, whose });
}

/** Which way a pair's value runs. It goes without saying only where it is the same both ways. */
function wayOf(phraser: Phraser, expression: ExpressionOf<"owned">): Phrase[] {
  const { field, figures } = expression;
  const [from, to] = figures.map((figure) => phraser.quantity(figure));
  if (from === undefined || to === undefined) return [];
  const isMutual = "mutual" in field && field.mutual === true;
  return isMutual && phraser.isOwn(expression) ? [] : [message("scene.way", { from, to })];
}

/**
 * A scene's yes-or-no value whose label says nothing of its owner is a box on the record sheet.
 * This gives whose box it is, where that needs saying, or undefined for any other value.
 */
export function boxOf(phraser: Phraser, expression: Naming): Phrase[] | undefined {
  if (expression.kind !== "owned" || expression.type.kind !== "boolean") return undefined;
  const [figure, other] = expression.figures;
  if (figure === undefined || other !== undefined) return wayOf(phraser, expression);
  const { label } = expression.field;
  if (phraser.language.grammar.predicate(label, "yes", "singular")) return undefined;
  return phraser.isOwn(expression) ? [] : [phraser.quantity(figure)];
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
  const bond = bondPhrase(phraser, expression, "by");
  if (bond) return bond;
  const { label, name = noun(label), owner, kinds, details } = referenceTo(phraser, expression);
  const owned = owner ? possessive(phraser, owner, name) : name;
  if (kinds) return message("call.for", { noun: owned, kinds: series(kinds, "and") });
  return details ? withAside(owned, series(details, "semicolon")) : owned;
}

/** What a step or input is called. One that reworks a figure of the same name is the new one. */
export function localName(phraser: Phraser, local: Local, plain = noun): Phrase {
  return phraser.isReworked(local)
    ? message("name.new", { noun: noun(local.label) })
    : plain(local.label);
}

/** "foe is diving", for a field whose value has such a label. */
export function statePhrase(
  phraser: Phraser,
  subject: Naming,
  label: string,
  holds: boolean,
): Phrase {
  return flag(label, holds, referenceTo(phraser, subject).owner);
}

/** "foe has no rider", "there is a limit". */
export function presencePhrase(
  phraser: Phraser,
  expression: Expression,
  polarity: Polarity,
): Phrase {
  const bond = bondPhrase(phraser, expression, polarity);
  if (bond) return bond;
  if (expression.kind === "field" && isOfResult(expression))
    return resultPhrase(noun(expression.field.label), polarity);
  const reference = isNaming(expression) ? referenceTo(phraser, expression) : undefined;
  if (reference === undefined || reference.name || reference.kinds || reference.details) {
    const subject = within(phraser.quantity(expression), BINDS.sum);
    return message(
      polarity === "yes" ? "is.not" : "is",
      { subject, object: message("value.none") },
      BINDS.statement,
    );
  }
  const { owner: subject, label } = reference;
  if (subject) return message(`has.${polarity}`, { subject, noun: noun(label) }, BINDS.statement);
  return message(`there.${polarity}`, { noun: noun(label) }, BINDS.statement);
}

function resultPhrase(what: Phrase, polarity: Polarity): Phrase {
  return message(polarity === "yes" ? "result.yes" : "result.no", { noun: what }, BINDS.statement);
}

/** A yes-or-no input, field or rule, as a statement. */
export function flagPhrase(phraser: Phraser, expression: Naming, polarity: Polarity): Phrase {
  if (expression.kind === "field" && isOfResult(expression))
    return resultPhrase(message("result.flag", { noun: noun(expression.field.label) }), polarity);
  const { label, owner, kinds, details = [] } = referenceTo(phraser, expression);
  const record = expression.kind === "field" ? phraser.simplified(expression.record) : undefined;
  // The heading of a table's column is often one word, which makes no statement.
  const isCell =
    record?.kind === "local" &&
    record.type.kind === "record" &&
    record.type.record.origin === "row";
  if (isCell && owner && !label.includes(" ")) {
    const value = message(polarity === "yes" ? "value.yes" : "value.no");
    return message("flag.cell", { subject: owner, value, column: title(label) }, BINDS.statement);
  }
  const box = boxOf(phraser, expression);
  if (box) {
    const words = message("scene.marked", { noun: noun(label), polarity }, BINDS.statement);
    return box.reduce(withAside, words);
  }
  // Joined to another statement, "does not keep up" would borrow that one's subject.
  const isReaders =
    expression.kind === "local" &&
    phraser.language.grammar.lacksSubject(label) &&
    phraser.inputs.some((local) => isReader(phraser, { ...expression, local, type: local.type }));
  const subject = isReaders ? message("you") : owner;
  const statement: Flag = { kind: "flag", label, polarity, owner: subject, details };
  if (kinds === undefined) return statement;
  return owner && !isMessage(owner, "you")
    ? { ...statement, details: kinds }
    : message("call.for", { noun: statement, kinds: series(kinds, "and") }, BINDS.statement);
}

function referenceTo(phraser: Phraser, expression: Naming): Reference {
  if (expression.kind === "call") return callReference(phraser, expression);
  if (expression.kind === "owned") return ownedReference(phraser, expression);
  if (expression.kind === "local") {
    const { local } = expression;
    phraser.mention(local);
    if (isNameless(local))
      return {
        label: local.label,
        name: message(local.type.kind === "enum" ? "role.item" : "items.theNumber"),
      };
    return {
      label: local.label,
      name: phraser.isReworked(local) ? localName(phraser, local) : rolePhrase(local),
    };
  }
  const { label, name, type } = expression.field;
  const record = phraser.simplified(expression.record);
  if (record.kind === "call" && sectionOf(record.callee) === "tables") {
    // A column with a name of several words needs no table to say what it is.
    const call = callReference(phraser, record);
    if (label.includes(" ") || type.kind === "boolean") return { ...call, label };
    const [key, ...more] = record.args.map(({ value }) => value);
    if (key?.type.kind === "enum" && more.length === 0) {
      return { label, owner: within(phraser.quantity(key), BINDS.word) };
    }
    return {
      ...call,
      name: message("name.column", { table: noun(call.label), noun: noun(label) }),
    };
  }
  if (name === "outcome" && (record.kind === "local" || record.kind === "call")) {
    return referenceTo(phraser, record);
  }
  // Beside an input of the same name, a field must say whose it is.
  const isAmbiguous = phraser.inputs.some((input) => input.label === label);
  return {
    label,
    owner: isAmbiguous ? within(phraser.quantity(record), BINDS.word) : ownerName(phraser, record),
  };
}

/** A value of a scene. What lies between the actor and its target needs no owner. */
function ownedReference(phraser: Phraser, { field, figures }: ExpressionOf<"owned">): Reference {
  const { label } = field;
  const [from, to] = figures.map((figure) => within(phraser.quantity(figure), BINDS.word));
  if (from === undefined || to === undefined) return { label, owner: from };
  const roles = figures.map((figure) => (figure.kind === "local" ? figure.local.name : "")).join();
  if (roles === "actor,target" || (roles === "target,actor" && "mutual" in field && field.mutual))
    return { label };
  const isMutual = "mutual" in field && field.mutual;
  return {
    label,
    name: message(isMutual ? "scene.apart" : "scene.between", { noun: noun(label), from, to }),
  };
}

/** Nothing, where the rule has only one such record and so needs no "whose". */
function ownerName(phraser: Phraser, record: Expression): Phrase | undefined {
  return isOnlyOne(phraser, record) ? undefined : within(phraser.quantity(record), BINDS.word);
}

/** Whether it is an input named after its own type, as in `kite: kite`. */
function isNamesake(expression: Expression): boolean {
  const { kind, type } = expression;
  const isInput = kind === "local" && expression.local.kind === "field";
  const isDeclared = present(type).kind === "record" || present(type).kind === "enum";
  return isInput && isDeclared && expression.local.name === typeName(present(type));
}

function isOnlyOne(phraser: Phraser, expression: Expression): boolean {
  const name = typeName(present(expression.type));
  const alike = phraser.inputs.filter((input) => typeName(present(input.type)) === name);
  return isNamesake(expression) && alike.length === 1;
}

/** In a rule with `kite: kite` and `foe: kite`, the first is the reader's own. */
function isReader(phraser: Phraser, expression: Expression): boolean {
  if (expression.kind === "local" && isSceneLocal(expression.local))
    return expression.local.name === "actor";
  return (
    expression.type.kind === "record" && isNamesake(expression) && !isOnlyOne(phraser, expression)
  );
}

/** A rule's label stands for its call. An argument is mentioned only if a reader could not guess it. */
function callReference(phraser: Phraser, { callee, args }: ExpressionOf<"call">): Reference {
  let owner: Phrase | undefined;
  const told: Setting[] = [];
  const others: Phrase[] = [];
  for (const { field, value: written } of args) {
    const simplified = phraser.simplified(written);
    const value = figureOfRecord(simplified) ?? simplified;
    if (isOnlyOne(phraser, value)) continue;
    const holder =
      value.kind === "field" && value.field.name === field.name
        ? phraser.simplified(value.record)
        : undefined;
    if (
      ["record", "figure"].includes(present(value.type).kind) &&
      (value.kind === "local" || value.kind === "preset")
    ) {
      // The first is whose it is; a second, such as an opponent, goes without saying.
      const whose = ownerName(phraser, value);
      // In a scene, that is true only of the actor and its target.
      if (owner && whose && value.type.kind === "figure" && momentName(value) === undefined)
        others.push(message("role.with", { other: whose }));
      owner ??= whose;
    } else if (holder?.kind === "local") {
      const whose = ownerName(phraser, holder);
      if (owner && whose && !phraser.readsAs(whose, owner)) told.push({ field, value });
      owner ??= whose;
    } else if (
      value.kind === "owned" &&
      value.field.name === field.name &&
      (value.figures.length !== 1 || phraser.isOwn(value))
    ) {
      continue;
    } else if (
      value.kind === "local" &&
      (value.local.name === field.name || value.local.label === field.label)
    ) {
      phraser.mention(value.local);
    } else {
      const given = phraser.known(value);
      if (given === undefined || given !== field.default) told.push({ field, value });
    }
  }
  // A check or a total is the reader's own unless it is said to be another's.
  if (owner && isMessage(owner, "you") && callee.type.kind !== "boolean") owner = undefined;
  const { kinds, details } = detailsOf(phraser, told, callee.inputs.size);
  const all = others.length > 0 ? [...others, ...(details ?? [])] : details;
  return { label: callee.label, owner, kinds, details: all };
}

function detailsOf(
  phraser: Phraser,
  told: readonly Setting[],
  inputs: number,
): Pick<Reference, "kinds" | "details"> {
  if (told.length === 0) return {};
  const speaksForItself = ({ value }: Setting): boolean =>
    value.type.kind !== "boolean" && (inputs === 1 || present(value.type).kind === "enum");
  if (!told.every(speaksForItself))
    return { details: told.map((setting) => settingPhrase(phraser, setting)) };
  const values = told.map(({ field, value }) => unbracketed(phraser.quantity(value, field)));
  // Brackets show where a number ends: "cost (speed) ÷ 2" halves the cost.
  const areNames = told.every(
    ({ value }) => value.kind === "literal" && value.type.kind === "enum",
  );
  return areNames ? { kinds: values } : { details: [series(values, "comma")] };
}

/** "speed 30 ft", "diving", "bonus: rank + 2". */
export function settingPhrase(phraser: Phraser, { field, value }: Setting): Phrase {
  const given = phraser.known(value);
  if (typeof given === "boolean") return flag(field.label, given);
  const label = noun(field.label);
  const isFlag = value.type.kind === "boolean";
  const words = isFlag ? phraser.condition(value) : phraser.quantity(value, field);
  if (phraser.readsAs(words, label)) return label;
  if (isFlag) return message("setting.if", { label, when: words }, BINDS.clause);
  const inline = unbracketed(words);
  return message(
    given === undefined ? "setting.formula" : "setting.value",
    { label, value: inline },
    bindingOf(inline),
  );
}
