import { factorOf, unitWord } from "../../runtime/units.js";
import type { Setting } from "../model/ruleset.js";
import { present } from "../model/type.js";
import { unbracketed } from "./brackets.js";
import { changesOf } from "./changes.js";
import type { Change } from "./deeds.js";
import { isMessage, message, noun, slotOf, title, verbatim, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { placesRead } from "./places.js";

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

/** There is nothing to say where a result is none, "no" or 0, or only repeats another's outcome. */
function resultOf(phraser: Phraser, { field, value, shared }: Setting): Phrase | undefined {
  const [given, type] = [phraser.known(value), present(value.type)];
  if (given === null || given === false || given === 0) return undefined;
  if (type.kind === "enum" && type.enum.origin) return undefined;
  const label = noun(field.label);
  if (given === true) return label;
  const words = unbracketed(phraser.quantity(value, field));
  const source = phraser.simplified(value);
  if (phraser.isCalled(words, field.label)) {
    if (source.kind !== "call") return shared ? undefined : message("result.asAbove", { label });
    const see = message("cell.see", { table: title(source.callee.label) });
    return message("setting.formula", { label, value: see });
  }
  // "Falling damage for altitude" needs no "Falling damage:" ahead of it.
  const callee = isMessage(words, "call.for", "call.with") ? slotOf(words, "noun") : undefined;
  if (callee && phraser.isCalled(callee, field.label)) return words;
  const unit =
    factorOf(field.unit) === undefined ? unitWord(field.unit)?.split("|").at(-1) : undefined;
  if (unit && isMessage(words, "dice.die", "dice.fixed") && /^\p{L}/u.test(unit))
    return message("setting.formula", {
      label,
      value: message("dice.measured", { dice: words, unit: verbatim(unit) }),
    });
  return value.type.kind === "boolean"
    ? message("setting.if", { label, when: words })
    : message("setting.formula", { label, value: words });
}
