import type { Value } from "../../runtime/value.js";
import type { Expression } from "../model/expression.js";
import type { Setting } from "../model/ruleset.js";
import { present } from "../model/type.js";
import { identityOf, rolls } from "../model/walk.js";
import { bindingOf, unbracketed, within } from "./brackets.js";
import { changesOf } from "./changes.js";
import type { Change } from "./deeds.js";
import { definite, nounOf, withArticle } from "./nouns.js";
import {
  BINDS,
  depthOf,
  isMessage,
  message,
  noun,
  operandsOf,
  title,
  verbatim,
  type Phrase,
} from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { placesRead } from "./places.js";
import { spelledUnit, withUnitShown } from "./values.js";

/** What one line of a `then` does. `isState` says that it gives an input its next value. */
export function effectsOf(phraser: Phraser, setting: Setting, isState: boolean): Change[] {
  const { field, value } = setting;
  if (isState) {
    const { type } = field;
    return changesOf(phraser, { kind: "local", local: field, type, span: value.span }, value);
  }
  const deed = resultOf(phraser, setting);
  return deed ? [{ deeds: [deed], reads: placesRead(phraser, value), writes: [] }] : [];
}

/** A change by an amount that another line gives as a result names that result, and is not worked out twice. */
export function namingResults(setting: Setting, results: readonly Setting[]): Setting {
  const { value } = setting;
  if (value.kind !== "arithmetic" || !"+-".includes(value.operator)) return setting;
  const { right } = value;
  if ((right.kind !== "arithmetic" && right.kind !== "builtin") || rolls(right)) return setting;
  const same = results.find((each) => identityOf(each.value) === identityOf(right));
  if (same === undefined) return setting;
  const named: Expression = {
    kind: "local",
    local: same.field,
    type: right.type,
    span: right.span,
  };
  return { ...setting, value: { ...value, right: named } };
}

/** "No damage", for an outcome that sets to nothing what the others keep. */
export function cancellationOf(phraser: Phraser, { field, value }: Setting): Change[] {
  const given = phraser.known(value);
  if (!isNothing(given)) return [];
  const deed =
    given === false
      ? message("setting.formula", { label: noun(field.label), value: message("value.no") })
      : message("preset.none", { label: nounOf(phraser, field.label) });
  return [{ deeds: [deed], reads: [], writes: [] }];
}

export function isNothing(given: Value | undefined): boolean {
  return given === null || given === false || given === 0;
}

/** After an "if", "A, or if B and C" shows where the second way begins. */
function eitherIf(when: Phrase): Phrase {
  const [first, next, ...more] = operandsOf(when, "or");
  return first && next && more.length === 0 && depthOf(when) === 2
    ? message(
        "logic.orIf",
        { first: within(first, BINDS.logic), next: within(next, BINDS.logic) },
        BINDS.logic,
      )
    : when;
}

/** There is nothing to say where a result is none, "no" or 0, or only repeats another's outcome. */
function resultOf(phraser: Phraser, { field, value, shared }: Setting): Phrase | undefined {
  const [given, type] = [phraser.known(value), present(value.type)];
  if (isNothing(given)) return undefined;
  if (type.kind === "enum" && type.enum.origin) return undefined;
  const label = noun(field.label);
  const claim = phraser.language.grammar.lacksSubject(field.label)
    ? message("setting.subject", { label })
    : label;
  if (given === true) return claim;
  const words = unbracketed(phraser.quantity(value, field));
  const source = phraser.simplified(value);
  if (phraser.isCalled(words, field.label)) {
    if (source.kind !== "call") return shared ? undefined : message("result.asAbove", { label });
    const see = message("cell.see", { table: title(source.callee.label) });
    return message("setting.formula", { label, value: see });
  }
  // "The falling damage for the altitude" needs no "Damage:" ahead of it.
  if (
    source.kind === "call" &&
    ` ${source.callee.label} `.toLowerCase().includes(` ${field.label.toLowerCase()} `) &&
    source.type.kind !== "boolean"
  )
    return message("result.workOut", { value: definite(phraser, words) }, bindingOf(words));
  const unit = spelledUnit(field.unit);
  if (unit && isMessage(words, "dice.die", "dice.fixed"))
    return message("setting.formula", {
      label,
      value: message("dice.measured", { dice: words, unit: verbatim(unit) }),
    });
  if (value.type.kind === "boolean")
    return message("setting.if", { label: claim, when: eitherIf(words) });
  const stated = withArticle(phraser, value, words);
  // What outcomes share follows a colon already.
  if (!shared || !phraser.language.grammar.takesArticle(field.label))
    return message("setting.formula", {
      label: withUnitShown(label, field, source),
      value: stated,
    });
  const subject =
    phraser.language.agreement(label) === "plural"
      ? message("count.where", { items: label })
      : definite(phraser, label);
  return message("result.is", { subject: withUnitShown(subject, field, source), value: stated });
}
