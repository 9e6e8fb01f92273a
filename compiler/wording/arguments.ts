import type { Expression } from "../model/expression.js";
import type { Field, Setting } from "../model/ruleset.js";
import {
  bindingOf,
  isStatement,
  unbracketed,
  withAside,
  within,
  withoutBrackets,
} from "./brackets.js";
import { wholeQuantity } from "./cases.js";
import { definite, isOnlyOne, labelStatement, nounOf, possessive, quoted } from "./nouns.js";
import {
  BINDS,
  childrenOf,
  flag,
  isMessage,
  message,
  series,
  slotOf,
  title,
  type Phrase,
} from "./phrase.js";
import type { Phraser } from "./phraser.js";

/** What a call is given for one input. A test is a statement, and so cannot follow "with". */
export interface Argument {
  readonly phrase: Phrase;
  readonly isTest: boolean;
}

/** "with DC 20 and the task's bonus; diving". */
export function asideOf(all: readonly Argument[]): Phrase {
  const values = all.filter(({ isTest }) => !isTest).map(({ phrase }) => phrase);
  const tests = all.filter(({ isTest }) => isTest).map(({ phrase }) => phrase);
  const named = values.filter((value) => isMessage(value, "setting.named"));
  const others = values.filter((value) => !named.includes(value));
  // Without a comma, one that names itself would seem to share the "as" of the next.
  const settings =
    named.length > 0 && others.length > 0
      ? message("logic.and", { first: series(named, "comma"), next: series(others, "and") })
      : series(values, "and");
  const given = values.length > 0 ? [message("with", { settings })] : [];
  return series([...given, ...tests], "semicolon");
}

/** Some words with the arguments that go with them, to close a sentence. */
export function withArguments(main: Phrase, all: readonly Argument[]): Phrase {
  return all.length === 0 ? main : unbracketed(withAside(main, asideOf(all)));
}

/** The arguments of a call as the items of a list, each with its input's label ahead of it. */
export function argumentsIn(call: Phrase): readonly Phrase[] {
  const listed = (list: Phrase | undefined): readonly Phrase[] =>
    list && isMessage(list, "logic.and")
      ? childrenOf(list).flatMap(listed)
      : list?.kind === "series"
        ? list.items
        : list
          ? [list]
          : [];
  const aside = isMessage(call, "aside") && !isStatement(call) ? slotOf(call, "aside") : undefined;
  const all = isMessage(call, "call.with") ? [call] : listed(aside);
  return all.flatMap((part) => {
    if (!isMessage(part, "with", "call.with"))
      return isStatement(part) || isMessage(part, "setting.if") ? [part] : [];
    return listed(slotOf(part, "settings")).map((setting) => {
      const [label, value] = [
        slotOf(setting, "name") ?? slotOf(setting, "label"),
        slotOf(setting, "value"),
      ];
      if (!label || !value) return setting;
      const whole = withoutBrackets(value);
      return message("setting.formula", { label, value: whole }, bindingOf(whole));
    });
  });
}

interface Place {
  /** All of the callee's inputs. */
  readonly among?: readonly Field[];
  /** The record that is being built, for one of its fields. */
  readonly owner?: Phrase;
}

/** "DC 20", "the task's DC", "d100 as the roll", "diving". */
export function argumentPhrase(phraser: Phraser, setting: Setting, place: Place = {}): Argument {
  const isTest = setting.value.type.kind === "boolean";
  return { phrase: (isTest ? testArgument : valueArgument)(phraser, setting, place), isTest };
}

function testArgument(phraser: Phraser, { field, value }: Setting, { owner }: Place): Phrase {
  const given = phraser.known(value);
  const label = owner
    ? flag(field.label, given !== false, owner)
    : labelStatement(phraser, field.label, given === false ? "no" : "yes");
  if (given !== undefined) return label;
  const when = phraser.condition(value);
  if (phraser.readsAs(when, label)) return label;
  return message("setting.if", { label, when: within(when, BINDS.clause) }, BINDS.clause);
}

function valueArgument(
  phraser: Phraser,
  { field, value: written }: Setting,
  { among = [], owner }: Place,
): Phrase {
  const source = phraser.simplified(written);
  const given = phraser.known(source);
  const bare = nounOf(phraser, field.label);
  const name = owner ? possessive(phraser, owner, bare) : bare;
  const label = definite(phraser, name);
  if (given === null && !owner) return message("preset.none", { label: name });
  if (source.kind === "otherwise" && isNamed(phraser.simplified(source.left), field)) {
    const instead = within(phraser.quantity(source.right, field), BINDS.sum);
    return message("setting.byDefault", { instead, label, name, value: phraser.quantity(source) });
  }
  if (
    source.kind === "arithmetic" &&
    "+-".includes(source.operator) &&
    isUsual(phraser, phraser.simplified(source.left), field)
  ) {
    const amount = definite(phraser, within(phraser.quantity(source.right), BINDS.sum));
    const value = phraser.quantity(source);
    return message(source.operator === "+" ? "setting.more" : "setting.less", {
      amount,
      label,
      name,
      value,
    });
  }
  const words = valueOf(phraser, source, field);
  // "DC 20" reads well, but "hexes apart 0 hexes" does not.
  const isBrief =
    name.kind === "label" &&
    !name.label.includes(" ") &&
    phraser.language.agreement(name) === "singular";
  if (typeof given === "number" && isBrief)
    return message("setting.value", { label: name, value: words });
  // So does "MFD Hard".
  if (
    words.kind === "label" &&
    typeof given === "string" &&
    !owner &&
    /^\p{Lu}+$/u.test(field.label)
  )
    return message("setting.value", { label: name, value: title(words.label) });
  const value =
    given === undefined
      ? definite(
          phraser,
          within(words, isMessage(words, "difference") ? BINDS.statement : BINDS.sum),
        )
      : words;
  const isPlain = !owner && given === undefined && namesItself(words, field, among);
  return message(isPlain ? "setting.named" : "setting.as", { value, label, name });
}

/** A value of several words is quoted, since it may be no noun: "with “Take cover” as the task". */
export function valueOf(phraser: Phraser, value: Expression, field: Field): Phrase {
  const words = wholeQuantity(phraser, value, field);
  const isFixed = words.kind === "label" && typeof phraser.known(value) === "string";
  if (!isFixed || !words.label.includes(" ")) return words;
  const isProperName = phraser.language.grammar.midSentence(words.label) === words.label;
  return isProperName ? words : quoted(words.label);
}

/** Whether a value is the caller's own input or step of the same label. A reader never sees a name. */
export function isNamed(value: Expression, field: Field): boolean {
  if (value.kind !== "local") return false;
  const [own, other] = [value.local, field].map((each) =>
    ("sourceLabel" in each && each.sourceLabel ? each.sourceLabel : each.label).toLowerCase(),
  );
  return own === other;
}

/** Whether a reader would take this value for an input if nothing were said of it. */
function isUsual(phraser: Phraser, value: Expression, field: Field): boolean {
  if (value.kind !== "field") return isNamed(value, field);
  return value.field.label === field.label && isOnlyOne(phraser, phraser.simplified(value.record));
}

/** Whether a value is called after the input that it is given for, and after no other: "the task's DC". */
function namesItself(words: Phrase, field: Field, among: readonly Field[]): boolean {
  if (bindingOf(words) < BINDS.word) return false;
  const last = lastLabelOf(words)?.toLowerCase();
  const fits = ({ label }: Field): boolean => ` ${last}`.endsWith(` ${label.toLowerCase()}`);
  const isRival = (other: Field): boolean =>
    other !== field && other.label.toLowerCase().endsWith(` ${field.label.toLowerCase()}`);
  // "The foe's modifier" is no way to give "modifier" to a rule that also has "foe's modifier".
  const isOwned = isMessage(words, "possessive");
  return fits(field) && !among.some((other) => isRival(other) && (isOwned || fits(other)));
}

function lastLabelOf(words: Phrase): string | undefined {
  if (words.kind === "label") return words.label;
  const last = isMessage(words, "the", "possessive", "name.new", "name.quoted", "name.column")
    ? (slotOf(words, "noun") ?? slotOf(words, "label"))
    : undefined;
  return last && lastLabelOf(last);
}
