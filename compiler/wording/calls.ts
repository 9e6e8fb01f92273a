import type { Expression, ExpressionOf } from "../model/expression.js";
import type { Callable, Field, Measured, Setting } from "../model/ruleset.js";
import { figureOfRecord, momentName } from "../model/scene-walk.js";
import { isNumeric, present, typeName } from "../model/type.js";
import { identityOf } from "../model/walk.js";
import { argumentPhrase, asideOf, isNamed, valueOf } from "./arguments.js";
import { unbracketed, within } from "./brackets.js";
import { wholeQuantity } from "./cases.js";
import {
  definite,
  isOnlyOne,
  isReader,
  nounOf,
  quoted,
  withArticle,
  type Reference,
} from "./nouns.js";
import { BINDS, cited, isMessage, message, noun, title, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";

type Call = ExpressionOf<"call">;

/** Whether it gives an outcome, and so is something to be resolved. */
export function isProcedure({ type }: Measured): boolean {
  const inner = present(type);
  if (inner.kind === "record") return inner.record.origin === "result";
  return inner.kind === "enum" && inner.enum.origin === "outcomes";
}

/** A rule's label as a noun. It is set as a title where it could be misread as part of the sentence. */
function calleeName(phraser: Phraser, callee: Callable, isOwned: boolean): Phrase {
  const { label } = callee;
  const { grammar } = phraser.language;
  if (phraser.isTerse) return nounOf(phraser, label);
  const isTitle =
    isProcedure(callee) ||
    !grammar.takesArticle(label) ||
    (isOwned && grammar.hasOwner(label)) ||
    phraser.isOwnLabel(label);
  if (isProcedure(callee) && grammar.isTrial(label))
    return message("name.trial", { noun: title(label) });
  return isTitle ? cited(label) : noun(label);
}

/** A rule's label stands for its call. An argument is mentioned only if a reader could not guess it. */
export function callReference(phraser: Phraser, call: Call): Reference {
  const { callee } = call;
  const ofScore = scoreReference(phraser, call);
  if (ofScore) return ofScore;
  const { told: all, owner: first, subject, other } = argumentsOf(phraser, call);
  const { label, about, used } = withInputNamed(phraser, callee, all);
  const told = all.filter((each) => each !== used);
  const whose = first ?? (subject && isMessage(subject, "you") ? subject : undefined);
  const isReaders =
    whose !== undefined && isMessage(whose, "you") && callee.type.kind !== "boolean";
  const name = calleeName(phraser, callee, whose !== undefined && !isReaders);
  // A rule that is cited is the reader's own unless it is said to be another's.
  const isYours =
    isNumeric(present(callee.type)) &&
    name.kind === "label" &&
    !phraser.isTerse &&
    !phraser.language.grammar.hasOwner(label);
  const owner = about ?? (isReaders ? (isYours ? whose : undefined) : first);
  // "Learned" is said of a trick, though the rule also takes the kite that learned it.
  const isAboutRecord = call.args.every(
    ({ field }) =>
      present(field.type).kind !== "enum" || field.default !== undefined || field === used?.field,
  );
  return {
    label,
    name,
    owner,
    subject: isAboutRecord ? subject : undefined,
    other,
    ...detailsOf(phraser, callee, told),
  };
}

/** "your strength modifier", for the "Ability modifier" of your strength. */
function scoreReference(phraser: Phraser, { callee, args }: Call): Reference | undefined {
  const [score, ...more] = args.map(({ value }) => phraser.simplified(value));
  if (phraser.isTerse || score?.kind !== "field" || more.length > 0) return undefined;
  const label = phraser.language.grammar.ofScore(callee.label, score.field.label);
  if (label === undefined || phraser.isOwnLabel(label)) return undefined;
  return { label, owner: definite(phraser, within(phraser.quantity(score.record), BINDS.word)) };
}

/**
 * A yes-or-no label that opens or closes with one of its inputs takes the argument in that place.
 * "The hex is blocked" is said of "your hex", and "Has the feat" becomes "has Trample".
 */
function withInputNamed(
  phraser: Phraser,
  { label, type, inputs }: Callable,
  told: readonly Setting[],
): { label: string; about?: Phrase; used?: Setting } {
  const { grammar } = phraser.language;
  const hasRecord = [...inputs.values()].some((input) => present(input.type).kind === "record");
  for (const used of type.kind === "boolean" && !phraser.isTerse ? told : []) {
    const [before, after] = grammar.around(label, used.field.label) ?? [];
    if (before === undefined || after === undefined) continue;
    const words = wholeQuantity(phraser, used.value, used.field);
    if (before === "" && !hasRecord && grammar.lacksSubject(after))
      return {
        label: after,
        about: withArticle(phraser, used.value, within(words, BINDS.sum)),
        used,
      };
    if (after === "" && words.kind === "label" && phraser.known(used.value) !== undefined)
      return { label: before + words.label, used };
  }
  return { label };
}

interface Arguments extends Pick<Reference, "owner" | "subject" | "other"> {
  readonly told: readonly Setting[];
}

function argumentsOf(phraser: Phraser, call: Call): Arguments {
  const { conventions } = phraser;
  const told: Setting[] = [];
  const wholes: Setting[] = [];
  let [owner, subject, other]: (Phrase | undefined)[] = [];
  const whose = (record: Expression): Phrase => within(phraser.quantity(record), BINDS.word);
  const figures = call.args.flatMap(({ value }) => figureOfRecord(phraser.simplified(value)) ?? []);
  for (const { field, value: written } of [...call.args, ...(conventions?.unstated(call) ?? [])]) {
    const simplified = phraser.simplified(written);
    const value = figureOfRecord(simplified) ?? simplified;
    const holder =
      value.kind === "field" &&
      (value.field.name === field.name || value.field.label === field.label)
        ? phraser.simplified(value.record)
        : undefined;
    const isWhole =
      ["record", "figure"].includes(present(value.type).kind) &&
      (value.kind === "local" || value.kind === "preset");
    const [first] = wholes;
    if (conventions?.governs(field)) {
      if (!conventions.isUsual(field, written)) told.push({ field, value });
    } else if (isOnlyOne(phraser, value)) {
      if (isWhole) subject ??= whose(value);
    } else if (isWhole && first === undefined) {
      // The first record is whose it is.
      // But a figure in the same role in both rules is no owner: a bonus against the foe is not the foe's.
      const isRole =
        isNamed(value, field) &&
        !isReader(phraser, value) &&
        call.type.kind !== "boolean" &&
        field.name !== typeName(present(field.type));
      if (!isRole || phraser.isTerse) owner = whose(value);
      wholes.push({ field, value });
    } else if (isWhole && first) {
      // A second of the same kind is the opponent, who goes without saying. In a scene, that is
      // true only between the actor and its target.
      const isPair = [first.value, value].every((each) => momentName(each) !== undefined);
      if (value.type.kind === "figure" && !isPair && !other) other = whose(value);
      else if (
        !phraser.isTerse &&
        typeName(present(field.type)) !== typeName(present(first.field.type)) &&
        !isNamed(value, field)
      )
        told.push({ field, value });
    } else if (holder?.kind === "local") {
      if (isOnlyOne(phraser, holder)) continue;
      if (owner && !phraser.readsAs(whose(holder), owner)) told.push({ field, value });
      owner ??= whose(holder);
    } else if (value.kind === "local" && isNamed(value, field)) phraser.mention(value.local);
    else if (!goesWithoutSaying(phraser, { field, value }, figures)) told.push({ field, value });
  }
  conventions?.note(call, told);
  phraser.callees.add(call.callee);
  return { told, owner, subject, other };
}

/** A default, or the scene's value of that name for the figures that the call concerns. */
function goesWithoutSaying(
  phraser: Phraser,
  { field, value }: Setting,
  figures: readonly Expression[],
): boolean {
  if (value.kind === "owned" && value.field.name === field.name) {
    const isTheirs =
      value.figures.length > 1 &&
      value.figures.length === figures.length &&
      figures.every((each, at) => identityOf(each) === identityOf(value.figures[at] ?? each));
    return isTheirs || phraser.isOwn(value);
  }
  if (value.kind === "owned" && phraser.isCalled(phraser.quantity(value), field.label)) return true;
  const given = phraser.known(value);
  return given !== undefined && given === field.default;
}

function detailsOf(
  phraser: Phraser,
  callee: Callable,
  told: readonly Setting[],
): Pick<Reference, "kinds" | "aside"> {
  const [first] = told;
  if (first === undefined) return {};
  const inputs = [...callee.inputs.values()];
  const isKind = ({ field, value }: Setting): boolean =>
    value.kind === "literal" &&
    value.type.kind === "enum" &&
    inputs.every(
      (input) => input === field || typeName(present(input.type)) !== typeName(value.type),
    );
  const isFigure =
    !isProcedure(callee) && (callee.kind === "table" || callee.type.kind !== "record");
  if (isFigure && told.every(isKind))
    return { kinds: told.map(({ field, value }) => valueOf(phraser, value, field)) };
  // Brackets show where a number ends: "cost (speed) ÷ 2" halves the cost.
  if (
    isFigure &&
    inputs.length === 1 &&
    ![callee, first.value].some(({ type }) => type.kind === "boolean")
  )
    return {
      aside: withArticle(
        phraser,
        first.value,
        unbracketed(wholeQuantity(phraser, first.value, first.field)),
      ),
    };
  return {
    aside: asideOf(told.map((setting) => argumentPhrase(phraser, setting, { among: inputs }))),
  };
}

/** One column of a table's row: "the manoeuvre's action", "wind DC", "the size checked from Wind". */
export function columnReference(phraser: Phraser, call: Call, { label, type }: Field): Reference {
  const { grammar } = phraser.language;
  const [key, ...more] = call.args.map(({ value }) => phraser.simplified(value));
  if (
    key?.type.kind === "enum" &&
    more.length === 0 &&
    key.kind !== "call" &&
    key.kind !== "builtin"
  ) {
    const owner = definite(phraser, within(phraser.quantity(key), BINDS.word));
    const { label: table } = call.callee;
    if (type.kind === "boolean" && grammar.predicate(label, "yes", "singular") === undefined)
      return { label, table, name: quoted(label), kinds: [owner] };
    return grammar.hasOwner(label) ? { label, kinds: [owner] } : { label, owner };
  }
  const { kinds, aside, owner, label: table } = callReference(phraser, call);
  const isWord = (words: string): boolean => !words.includes(" ") && grammar.takesArticle(words);
  const isCompound =
    isWord(label) &&
    isWord(table) &&
    !grammar.isPlural(table) &&
    type.kind !== "boolean" &&
    !phraser.isOwnLabel(`${table} ${grammar.midSentence(label)}`);
  if (isCompound) {
    const name = message("name.column", { table: noun(table), noun: noun(label) });
    return { label, table, name, owner, kinds, aside };
  }
  // An explanation gives the table's row on a line of its own.
  if (phraser.isTerse && type.kind !== "boolean" && !phraser.isOwnLabel(label))
    return { label, owner };
  const column =
    type.kind === "boolean" ? quoted(label) : definite(phraser, nounOf(phraser, label));
  const name = message("name.fromTable", { noun: column, table: title(table) });
  return { label, table, name, kinds: owner ? [owner, ...(kinds ?? [])] : kinds, aside };
}
