import type { Expression } from "../../model/expression.js";
import { camelCase } from "../../model/names.js";
import { preconditionsOf } from "../../model/repeat.js";
import type { Callable } from "../../model/ruleset.js";
import type {
  Action,
  Condition,
  FigureKind,
  RuleRun,
  Scene,
  SceneEntry,
} from "../../model/scene.js";
import { ownedAt, readsMoment } from "../../model/scene-walk.js";
import { identityOf, memoised } from "../../model/walk.js";
import { helper, joined, js, type Code } from "../code.js";
import { declaration, type Context, type Declaration } from "../emitter.js";
import { plainExport, requirementsExport } from "../exports.js";
import { typeNameFor } from "../identifiers.js";
import { metaKey } from "../meta.js";
import { literal, objectCode, quoted, type Entry } from "../values.js";
import { Formulas } from "./formulas.js";
import { listOfParts, objectOfParts } from "./parts.js";
import { reasonOf } from "./reasons.js";
import { momentType } from "./types.js";

/** The names of some kinds, or nothing where they are all that there are. */
export function kindsCode(kinds: readonly FigureKind[], scene: Scene): Code | undefined {
  return kinds.length === scene.kinds.size ? undefined : literal(kinds.map(({ name }) => name));
}

export function keysCode(names: readonly string[]): Code {
  return literal(names.map(camelCase));
}

export const momentOf = memoised((scene: Scene) =>
  memoised((action: Action) =>
    declaration("scenes", typeNameFor(`${action.name}_moment`), () => ({
      kind: "alias",
      type: momentType(scene, action.by, action),
    })),
  ),
);

/** With `draws`, it is the solver's. */
export function actionCode(scene: Scene, action: Action, draws = false): Declaration {
  return declaration(draws ? "solving" : "scenes", camelCase(action.name), (context) => {
    const { by, at, phases, conditions, choices, spends, before, rule, after, endsTurn } = action;
    const formulas = new Formulas(context.ruleset, action.name, draws);
    const isAutomatic = [...scene.automatic.values()].some((names) => names.includes(action.name));
    const conditionsCode = (all: readonly Condition[]): Code | undefined =>
      listOfParts(
        all.map((each) =>
          objectOfParts({ holds: formulas.of(each.when), reason: quoted(reasonOf(each, context)) }),
        ),
      );
    const value = objectOfParts({
      by: kindsCode(by, scene),
      at: at && objectOfParts({ side: quoted(at.side), kinds: kindsCode(at.kinds, scene) }),
      phases: phases && literal(phases),
      unchosen: action.offered || isAutomatic,
      requires: conditionsCode(conditions.filter(({ readsChoice }) => !readsChoice)),
      choices: listOfParts(
        choices.map(({ key, values, fallback }) =>
          objectOfParts({
            key: quoted(key),
            values: formulas.of(values),
            default: formulas.of(fallback),
          }),
        ),
      ),
      requiresOfChoices: conditionsCode(conditions.filter(({ readsChoice }) => readsChoice)),
      pay: spends.length > 0 && formulas.writing(spends),
      before: listOfParts(before.map((entry) => entryCode(entry, formulas))),
      rule: rule && ruleCode(rule, formulas, context),
      after: listOfParts(after.map((entry) => entryCode(entry, formulas))),
      endsTurn: formulas.of(endsTurn),
      endsTurnByResult: readsMoment("result", endsTurn),
    });
    return {
      kind: "constant",
      type: js`${helper("ActionCode")}<${momentOf(scene)(action)}>`,
      value,
    };
  });
}

function ruleCode(
  { callable, inputs, again, keeps }: RuleRun,
  formulas: Formulas,
  context: Context,
): Code {
  const given = inputs.flatMap(({ input, value }) => (value ? [{ input, value }] : []));
  const entries = given.map(({ input, value }): Entry => [
    input.key,
    formulas.setting({ field: input, value }),
  ]);
  const unmet = requirementsExport(callable);
  return objectOfParts({
    key: quoted(metaKey(callable)),
    inputs: formulas.giving(
      objectCode(entries),
      given.map(({ value }) => value),
    ),
    run: plainExport(callable),
    unmet,
    reasons: unmet && reasonsCode(callable, context),
    again: formulas.of(again),
    handsBack: again && literal(handedBack(callable)),
    keep: keeps.length > 0 && formulas.writing(keeps),
  });
}

export function handedBack({ inputs, type }: Callable): string[] {
  const fields =
    type.kind === "record" && type.record.origin === "result" ? type.record.fields : undefined;
  return [...inputs.values()].filter(({ name }) => fields?.has(name)).map(({ key }) => key);
}

function reasonsCode(callable: Callable, context: Context): Code {
  const requires = preconditionsOf(callable);
  return objectCode(requires.map((each) => [each.name, quoted(reasonOf(each, context, callable))]));
}

function entryCode(entry: SceneEntry, formulas: Formulas): Code {
  const head = { name: quoted(entry.name), when: formulas.of(entry.when) };
  if (entry.kind === "change") {
    const owners = entry.writes.flatMap(({ place }) => ownedAt(place)?.figures ?? []);
    const distinct = [...new Map(owners.map((figure) => [identityOf(figure), figure])).values()];
    const tests = distinct.map((e) => js`${formulas.code(e)}.out`);
    const isSkipped = tests.length > 0 && formulas.giving(joined(tests, " || "), distinct);
    return objectOfParts({ ...head, isSkipped, set: formulas.writing(entry.writes) });
  }
  const figures = (e: Expression | undefined): Code | undefined => {
    if (e === undefined) return undefined;
    const [code, { type }] = [formulas.code(e), e];
    const isPlainList = type.kind === "list" && type.of.kind === "figure";
    return formulas.of(
      e,
      isPlainList
        ? code
        : type.kind === "figure"
          ? js`[${code}]`
          : js`${helper("figuresIn")}(${code})`,
    );
  };
  const given = entry.given.map((each): Entry => [each.field.key, formulas.setting(each)]);
  return objectOfParts({
    ...head,
    actions: keysCode(entry.actions),
    optional: entry.kind === "offer",
    else: entry.else && quoted(camelCase(entry.else)),
    to: figures(entry.to),
    at: figures(entry.at),
    given:
      given.length > 0 &&
      formulas.giving(
        objectCode(given),
        entry.given.map(({ value }) => value),
      ),
  });
}
