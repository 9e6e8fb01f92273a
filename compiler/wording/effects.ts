import type { Expression, ExpressionOf } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import type { Field, Setting } from "../model/ruleset.js";
import { figureOfRecord } from "../model/scene-walk.js";
import { present } from "../model/type.js";
import { identityOf, rolls } from "../model/walk.js";
import { bindingOf, withAside, within } from "./brackets.js";
import { limitOf, shiftSlots } from "./builtins.js";
import {
  bondPhrase,
  flagPhrase,
  nounPhrase,
  possessive,
  presencePhrase,
  boxOf,
  type Naming,
} from "./names.js";
import { BINDS, flag, message, noun, type Phrase } from "./phrase.js";
import { wholeQuantity } from "./quantity.js";
import type { Phraser } from "./phraser.js";

/**
 * What one line of a `then` does. `isState` says that it gives an input its next value. There is
 * nothing to say where a result is none, "no" or 0, or only repeats a step or another's outcome.
 */
export function effectsOf(phraser: Phraser, { field, value }: Setting, isState: boolean): Phrase[] {
  const { type, span } = value;
  if (isState)
    return changesOf(phraser, { kind: "local", local: field, type: field.type, span }, value);
  const given = phraser.known(value);
  const inner = present(type);
  if (given === null || given === false || given === 0) return [];
  if (inner.kind === "enum" && inner.enum.origin) return [];
  if (given === true) return [flag(field.label, true)];
  const [label, words] = [noun(field.label), phraser.quantity(value, field)];
  if (phraser.readsAs(words, label)) return [];
  return [
    type.kind === "boolean"
      ? message("setting.if", { label, when: words })
      : message("setting.formula", { label, value: words }),
  ];
}

/** What a setting says where it only undoes, for one outcome, what the rule sets for all. */
export function exceptionOf(
  phraser: Phraser,
  { field, value }: Setting,
  isState: boolean,
): Phrase[] {
  const label = noun(field.label);
  if (isState) return [message("change.none", { label })];
  const given = phraser.known(value);
  if (given === undefined) return [];
  return [
    message("setting.formula", {
      label,
      value: message(given === false ? "value.no" : "value.none"),
    }),
  ];
}

/** What it does to `target` to set it to a value. */
export function changesOf(phraser: Phraser, target: Naming, written: Expression): Phrase[] {
  const value = spelledOut(phraser, written);
  if (isTarget(phraser, target, value)) return [];
  const fields = fieldsChanged(phraser, target, value);
  if (fields) {
    return [...fields].flatMap(([field, next]) =>
      changesOf(
        phraser,
        { kind: "field", record: target, field, type: field.type, span: next.span },
        next,
      ),
    );
  }
  if (value.kind === "if") {
    const [keepsIfYes, keepsIfNo] = [value.yes, value.no].map((branch) =>
      isTarget(phraser, target, branch),
    );
    const branch = keepsIfYes ? value.no : value.yes;
    if (keepsIfYes !== keepsIfNo && !rolls(value.condition)) {
      const changes = changesOf(phraser, target, branch);
      const isChain = phraser.simplified(branch).kind === "if";
      // Before a chain of cases, a second "if" would leave a reader unsure what its "otherwise" denies.
      const when = within(
        phraser.condition(value.condition, isChain ? keepsIfNo : keepsIfYes),
        BINDS.logic,
      );
      return changes.map((change) =>
        message(isChain ? "change.unless" : "change.if", { when, change }),
      );
    }
  }
  const given = phraser.known(value);
  if (target.kind === "owned" && target.type.kind === "boolean")
    return [flagChange(phraser, target, value)];
  if (typeof given === "boolean") return [flagPhrase(phraser, target, given ? "yes" : "ceased")];
  if (given === null) return [presencePhrase(phraser, target, "ceased")];
  const bond = bondPhrase(phraser, target, "becomes", value);
  if (bond) return [bond];
  const whole = figureOfRecord(target);
  const subject = whole
    ? possessive(phraser, phraser.quantity(whole), noun(phraser.language.say("scene.statistics")))
    : nounPhrase(phraser, target);
  if (value.kind === "call" && value.type.kind === "record") {
    // A rule that takes a record and gives it back is something done to that record.
    const args = value.args.filter((arg) => !isTarget(phraser, target, arg.value));
    const isOwnerless = args.every((arg) => present(arg.value.type).kind !== "record");
    if (args.length < value.args.length && isOwnerless)
      return [
        message("change.apply", { rule: nounPhrase(phraser, { ...value, args }), target: subject }),
      ];
  }
  const words = wholeQuantity(phraser, value, measureOf(target));
  if (phraser.readsAs(words, subject)) return [];
  if (value.type.kind === "boolean") {
    return [message("setting.if", { label: flagPhrase(phraser, target, "yes"), when: words })];
  }
  return [movement(phraser, target, value) ?? message("change.becomes", { subject, value: words })];
}

/** What it does to set one of a scene's yes-or-no values. */
function flagChange(phraser: Phraser, target: ExpressionOf<"owned">, value: Expression): Phrase {
  const [given, box] = [phraser.known(value), boxOf(phraser, target)];
  const slots = { polarity: given === false ? "no" : "yes", noun: noun(target.field.label) };
  const change =
    box?.reduce(withAside, message("scene.mark", slots)) ??
    flagPhrase(phraser, target, given === false ? "ceased" : "yes");
  if (given !== undefined) return change;
  if (value.kind === "logic" && value.operator === "or" && isTarget(phraser, target, value.left))
    return message("change.if", { change, when: phraser.condition(value.right) });
  const when = phraser.condition(value);
  return message(box ? "scene.markIf" : "scene.onlyWhile", { change, when });
}

function isTarget(phraser: Phraser, target: Naming, written: Expression): boolean {
  const value = phraser.simplified(written);
  return (
    ["local", "field", "owned"].includes(value.kind) && identityOf(value) === identityOf(target)
  );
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

/** The fields in which a record differs from the target, if it is the target with changes. */
function fieldsChanged(
  phraser: Phraser,
  target: Naming,
  value: Expression,
): Map<Field, Expression> | undefined {
  if (isTarget(phraser, target, value)) return new Map();
  if (value.kind !== "record" || !value.base) return undefined;
  const fields = fieldsChanged(phraser, target, spelledOut(phraser, value.base));
  for (const { field, value: next } of value.sets) fields?.set(field, next);
  return fields;
}

/** "height rises by 30 ft, to at most 90 ft", "range moves 1 step toward melee". */
function movement(phraser: Phraser, target: Naming, value: Expression): Phrase | undefined {
  const subject = nounPhrase(phraser, target);
  if (value.kind === "arithmetic") {
    const { left, right, operator } = value;
    const from = phraser.simplified(left);
    const isCounted = from.kind === "otherwise" && phraser.known(from.right) === 0;
    if (!"+-".includes(operator) || !isTarget(phraser, target, isCounted ? from.left : from))
      return undefined;
    const isFixed = phraser.known(right) !== undefined;
    const written = phraser.quantity(
      right,
      isFixed ? { ...measureOf(target), signed: false } : undefined,
    );
    const flips = written.kind === "number" && written.value < 0;
    const amount = flips ? { ...written, value: -written.value } : written;
    if (bindingOf(amount) < BINDS.clause) return undefined;
    return message((operator === "+") === flips ? "change.falls" : "change.rises", {
      subject,
      amount,
    });
  }
  if (value.kind !== "builtin") return undefined;
  const [first, by] = value.args;
  if (value.name === "shift" && first && by && isTarget(phraser, target, first)) {
    return message("change.moves", { subject, ...shiftSlots(phraser, first, by) });
  }
  const limited =
    value.name === "min" || value.name === "max" ? limitOf(phraser, value.args) : undefined;
  const change = limited && movement(phraser, target, phraser.simplified(limited.value));
  if (!limited || !change) return undefined;
  const limit = phraser.quantity(limited.limit, measureOf(target));
  return message(value.name === "min" ? "change.atMost" : "change.atLeast", { change, limit });
}
