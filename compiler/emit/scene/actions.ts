import { same } from "../../../runtime/value.js";
import type { Expression } from "../../model/expression.js";
import { preconditionsOf } from "../../model/repeat.js";
import type { Callable } from "../../model/ruleset.js";
import type {
  Action,
  ActionChoice,
  Condition,
  Cost,
  RuleRun,
  SceneEntry,
} from "../../model/scene.js";
import { readsMoment } from "../../model/scene-walk.js";
import { innermost } from "../../model/type.js";
import { js, type Code } from "../code.js";
import type { Context } from "../emitter.js";
import { valuesOf } from "../enums.js";
import { plainExport, requirementsExport } from "../exports.js";
import { literal, objectCode, quoted, type Entry } from "../values.js";
import { effectCode, entryCode } from "./entries.js";
import type { Formulas } from "./formulas.js";
import { lazyFunction } from "./lazy.js";
import { listOfParts, objectByName, objectOfParts, type Parts } from "./parts.js";
import { reasonOf } from "./reasons.js";
import type { Part } from "./sharing.js";
import { writesCode } from "./writes.js";

/** What an action does, as the properties of the runtime's `ActionCode`. */
export function actionParts(
  action: Action,
  formulas: Formulas,
  context: Context,
  typed: boolean,
): Parts {
  const { conditions, choices, spends, before, rule, after, endsTurn } = action;
  const conditionsCode = (ofChoices: boolean): Code | undefined =>
    listOfParts(
      conditions
        .filter(({ readsChoice }) => readsChoice === ofChoices)
        .map((each) => conditionCode(each, action, formulas, context)),
    );
  const paying: Part = { name: `spend_${spends.map(costName).join("_and_")}`, type: "Change" };
  const entriesCode = (entries: readonly SceneEntry[]): Code | false =>
    entries.length > 0 &&
    objectByName(entries.map((entry) => [entry.name, entryCode(entry, entry.name, formulas)]));
  const effect = after[0]?.name === "then" ? after[0] : undefined;
  return {
    requires: conditionsCode(false),
    choices: listOfParts(choices.map((choice) => choiceCode(choice, formulas))),
    requiresOfChoices: conditionsCode(true),
    pay: spends.length > 0 && formulas.shared(paying, () => writesCode(spends, formulas, "left")),
    before: entriesCode(before),
    rule:
      rule &&
      formulas.shared({ name: `${rule.callable.name}_rule`, type: "Rule" }, () =>
        ruleCode(rule, formulas, context, typed),
      ),
    effect: effect && effectCode(effect, `${action.name}_effect`, formulas),
    after: entriesCode(after.filter((entry) => entry !== effect)),
    endsTurn: formulas.of(endsTurn),
    endsTurnByResult: readsMoment("result", endsTurn),
  };
}

function costName({ amount, field }: Cost): string {
  const isCount = amount.kind === "literal" && /^\d+$/.test(literal(amount.value));
  return isCount ? `${literal(amount.value)}_${field.name}` : field.name;
}

function conditionCode(
  condition: Condition,
  action: Action,
  formulas: Formulas,
  context: Context,
): Code {
  const { name, cost, when } = condition;
  const sharedName = cost ? `has_${costName(cost)}` : name === action.name ? `may_${name}` : name;
  return formulas.shared({ name: sharedName, type: "Condition" }, () =>
    objectOfParts({
      [cost ? "affords" : "holds"]: formulas.of(when),
      reason: quoted(reasonOf(condition, context)),
    }),
  );
}

function choiceCode({ name, key, values, fallback }: ActionChoice, formulas: Formulas): Code {
  return formulas.shared({ name: `${name}_choice`, type: "Choice" }, () =>
    objectOfParts({
      key: quoted(key),
      values: formulas.of(values, values && (everyValue(values) ?? formulas.code(values))),
      default: formulas.of(fallback),
    }),
  );
}

/** A list of all the values of an enum, perhaps after none, needs no spelling out. */
function everyValue(e: Expression): Code | undefined {
  const item = innermost(e.type);
  if (e.kind !== "literal" || item.kind !== "enum") return undefined;
  const all = [...item.enum.values.keys()];
  if (same(e.value, all)) return valuesOf(item.enum);
  return same(e.value, [null, ...all]) ? js`[null, ...${valuesOf(item.enum)}]` : undefined;
}

function ruleCode(
  { callable, inputs, again, keeps }: RuleRun,
  formulas: Formulas,
  context: Context,
  typed: boolean,
): Code {
  const given = inputs.flatMap(({ input: field, value }) => (value ? [{ field, value }] : []));
  const inputsCode = (): Code => {
    const entries = given.map((setting): Entry => {
      const { name, key, type } = setting.field;
      return [
        key,
        formulas.shared({ name: `given_${name}`, gives: type }, () => formulas.setting(setting)),
      ];
    });
    return formulas.giving(
      objectCode(entries),
      given.map(({ value }) => value),
    );
  };
  const unmet = requirementsExport(callable);
  // A reason that the ruleset states is in the metadata already.
  const unstated = preconditionsOf(callable).filter(({ reason }) => reason === undefined);
  return objectOfParts({
    inputs: formulas.shared({ name: `${callable.name}_inputs`, type: "Inputs" }, inputsCode),
    run: lazyFunction(typed, () => plainExport(callable)),
    unmet: unmet && lazyFunction(typed, () => unmet),
    reasons:
      unstated.length > 0 &&
      objectCode(unstated.map((each) => [each.name, quoted(reasonOf(each, context, callable))])),
    again: formulas.of(again),
    handsBack: again && literal(handedBack(callable)),
    keep:
      keeps.length > 0 &&
      formulas.shared(
        {
          name: ["keep", ...inputs.flatMap(({ input, kept }) => (kept ? input.name : []))].join(
            "_",
          ),
          type: "Change",
        },
        () => writesCode(keeps, formulas, "kept"),
      ),
  });
}

export function handedBack({ inputs, type }: Callable): string[] {
  const fields =
    type.kind === "record" && type.record.origin === "result" ? type.record.fields : undefined;
  return [...inputs.values()].filter(({ name }) => fields?.has(name)).map(({ key }) => key);
}
