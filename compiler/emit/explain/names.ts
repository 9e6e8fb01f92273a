import type { Expression, ExpressionOf } from "../../model/expression.js";
import { capitalised, measureOf } from "../../model/names.js";
import { isNumeric, present } from "../../model/type.js";
import { withAside } from "../../wording/brackets.js";
import { isNaming, nounPhrase, referenceTo, type Naming } from "../../wording/names.js";
import {
  isMessage,
  message,
  noun,
  series,
  title,
  verbatim,
  type Phrase,
} from "../../wording/phrase.js";
import { valuePhrase } from "../../wording/values.js";
import type { NarratingPhraser } from "./phraser.js";
import { nameOnly } from "./shapes.js";
import { LANGUAGE, live, shown, together } from "./template.js";

/** "speed 30 ft", but "range (Near)". A record goes by its name alone. */
export function withValue(name: Phrase, { type }: Expression, value: Phrase): Phrase {
  if (present(type).kind === "record") return name;
  // After "DC from Wind", a bare figure would seem part of the table's name.
  return isNumeric(present(type)) && !isMessage(name, "name.fromTable", "name.entry")
    ? message("told.number", { noun: name, value })
    : withAside(name, value);
}

export function namedValue(phraser: NarratingPhraser, e: Naming): Phrase {
  const { places, names } = phraser;
  const name = nounPhrase(names, nameOnly(e));
  const type = present(e.type);
  if (type.kind === "record") {
    const outcome = type.record.origin === "result" ? type.record.fields.get("outcome") : undefined;
    return withSource(
      phraser,
      e,
      outcome ? withAside(name, shown(`${places.pathOf(e)}.outcome`, outcome)) : name,
    );
  }
  const usual = e.kind === "field" ? (e.field.default ?? undefined) : undefined;
  return withSource(phraser, e, withValue(name, e, shown(places.pathOf(e), measureOf(e), usual)));
}

export function namedFlag(phraser: NarratingPhraser, e: Naming): Phrase {
  const { places, names } = phraser;
  const [yes, no] = [names.condition(nameOnly(e)), names.condition(nameOnly(e), true)];
  const usual = e.kind === "field" && e.field.default === true ? [true] : [];
  return withSource(phraser, e, live("whether", places.pathOf(e), yes, no, ...usual));
}

/** "foe has no rider", for a name that is compared with none. */
export function presenceTest(
  phraser: NarratingPhraser,
  e: ExpressionOf<"compare">,
): Phrase | undefined {
  const { places, names } = phraser;
  if (phraser.known(e.right) !== null) return undefined;
  if (e.left.kind === "constant") {
    const { constant } = e.left;
    const slots = { subject: noun(constant.label), object: valuePhrase(constant.value, constant) };
    return live("tested", live("whether", places.noted(e), message("is", slots)));
  }
  if (!isNaming(e.left)) return undefined;
  const plain = { ...e, left: nameOnly(e.left) };
  const statement = live(
    "whether",
    places.noted(e),
    names.condition(plain),
    names.condition(plain, true),
  );
  return live("tested", withSource(phraser, e.left, statement));
}

/** "angle is Rear" or "angle is Top, not Rear", for a name that is compared with fixed values. */
export function valueTest(
  phraser: NarratingPhraser,
  e: ExpressionOf<"compare" | "in">,
): Phrase | undefined {
  const { places, names } = phraser;
  const left = phraser.simplified(e.left);
  const values = e.kind === "in" && e.right.kind === "list" ? e.right.items : [e.right];
  const isEquality = e.kind === "in" || e.operator === "==" || e.operator === "!=";
  const areFixed = values.every(
    (value) => value.kind === "literal" && (value.type.kind === "enum" || isNumeric(value.type)),
  );
  if (!isEquality || !areFixed || values.length === 0 || !isNaming(left)) return undefined;
  const usual = left.kind === "field" ? (left.field.default ?? undefined) : undefined;
  const slots = {
    subject: nounPhrase(names, nameOnly(left)),
    object: shown(places.pathOf(left), measureOf(left), usual),
    others: series(
      values.map((value) => phraser.quantity(value, { ...measureOf(left), signed: false })),
      "or",
    ),
  };
  const [matches, differs] = [message("is", slots), message("told.otherThan", slots)];
  const ways =
    e.kind === "compare" && e.operator === "!=" ? [differs, matches] : [matches, differs];
  return live("tested", withSource(phraser, left, live("whether", places.noted(e), ...ways)));
}

/** Some words about a name, and what lies behind the record or the call that it comes from. */
function withSource(phraser: NarratingPhraser, written: Expression, words: Phrase): Phrase {
  const e = phraser.simplified(written);
  if (e.kind === "field") return withSource(phraser, e.record, words);
  if (e.kind === "local" || e.kind === "constant" || e.kind === "preset") return words;
  return together(
    words,
    e.kind === "call" ? consulted(phraser, e) : live("unsaid", phraser.quantity(e)),
  );
}

/** A callee's label, with its owner if it has one. A heading needs no quotation marks and no "applies". */
function headingOf({ names }: NarratingPhraser, e: ExpressionOf<"call">): Phrase {
  const { label, owner } = referenceTo(names, nameOnly(e));
  const { grammar } = LANGUAGE;
  if (owner === undefined) return title(label);
  const fits =
    e.type.kind === "boolean"
      ? grammar.predicate(label, "yes", "singular")
      : grammar.takesArticle(label);
  if (fits) return names.quantity(nameOnly(e));
  return isMessage(owner, "you")
    ? title(label)
    : message("call.for", { noun: title(label), kinds: owner });
}

/** A callee's own account, under a heading such as "Foe's falling damage for altitude 200 ft". */
function consulted(phraser: NarratingPhraser, e: ExpressionOf<"call">): Phrase {
  const { places } = phraser;
  const given = e.args
    .filter(
      ({ value }) =>
        present(value.type).kind !== "record" || phraser.simplified(value).kind !== "local",
    )
    .map((setting) => {
      const { field, value } = setting;
      return value.kind === "literal" || value.type.kind === "boolean"
        ? phraser.setting(setting)
        : phraser.worked(value, field);
    });
  const name = capitalised(LANGUAGE.text(headingOf(phraser, e)));
  if (given.length === 0)
    return live("consulted", places.noted(e), ...(name === e.callee.label ? [] : [name]));
  return live(
    "consulted",
    places.noted(e),
    message("told.given", { callee: verbatim(name), arguments: series(given, "comma") }),
  );
}
