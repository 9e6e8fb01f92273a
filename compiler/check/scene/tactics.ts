import { listed } from "../../../runtime/words.js";
import type { Expression } from "../../model/expression.js";
import type {
  ActionChoice,
  FigureKind,
  SceneSetup,
  Tactic,
  TacticLine,
} from "../../model/scene.js";
import { readsMoment, sceneLocalsIn } from "../../model/scene-walk.js";
import { BOOLEAN, listOf, NUMBER } from "../../model/type.js";
import { reworded } from "../../source/hint.js";
import { checkEach, fail } from "../../source/stop.js";
import { suggest } from "../../source/suggest.js";
import { child, entriesOf, scalarAt, type Entry, type Node } from "../../source/tree.js";
import { checkSetting } from "../call.js";
import type { Context } from "../context.js";
import type { Scope } from "../expression.js";
import { checkNamed, DESCRIPTIVE_KEYS } from "../named.js";
import { checkNames } from "../namespace.js";
import type { Actions } from "./actions.js";
import { diceless, expressionAt, lookUp, syntaxOf } from "./reading.js";
import { isOfHouseRule } from "./wiring.js";

export function checkTactic({ key, value }: Entry, actions: Actions, context: Context): Tactic {
  if (key.text === "best")
    fail(context.reporter, "name-clash", key.span, {
      name: key.text,
      other: "the built-in tactic",
    });
  const lines = entriesOf(value).filter(
    (entry) => entry.value.kind !== "scalar" || !DESCRIPTIVE_KEYS.includes(entry.key.text),
  );
  checkNames(
    lines.map((line) => line.key),
    context.reporter,
    String,
  );
  const named = checkNamed(key, value, context);
  const checked = checkEach(lines, (line) => checkLine(line, actions, context));
  context.journal?.wire([isOfHouseRule(key, context), checked.map(({ action }) => action)]);
  return { ...named, lines: checked };
}

function checkLine(
  { key, value: node }: Entry,
  { signatures, isAimed }: Actions,
  context: Context,
): TacticLine {
  if (!child(node, "do") && !signatures.has(key.text)) {
    const hint = reworded(
      suggest(key.text, signatures.keys()),
      (text) => `${text} A line that has a name of its own names its action with \`do:\`.`,
    );
    fail(context.reporter, "unknown-name", key.span, { what: "action", name: key.text, hint });
  }
  const action = lookUp(scalarAt(node, "do") ?? key, signatures, "action", context);
  const scope = action.whileOpen;
  const free = new Map([...action.choices].filter(([, { values }]) => values));
  const choose = checkEach(entriesOf(child(node, "choose")), (entry) => {
    const choice = lookUp(entry.key, free, `choice of \`${action.name}\``, context);
    return { choice, value: chosenValue(entry.value, choice, scope) };
  });
  const when = expressionAt(node, "when", BOOLEAN, scope);
  const prefer = expressionAt(
    node,
    "prefer",
    NUMBER,
    when ? scope.inner().assume(when, true) : scope,
  );
  for (const e of [when, prefer, ...choose.map(({ value }) => value)]) {
    diceless(e, "a tactic", scope);
    if (e && readsMoment("target", e) && !isAimed(action.name)) {
      fail(context.reporter, "bad-value", e.span, {
        wanted: "a formula about the actor",
        found: "one about a target",
        hint: `The action \`${action.name}\` has no target. Ask of \`enemies\`, as in \`any(... for other in enemies)\`, or give the action an \`at\`.`,
      });
    }
  }
  // A line that weighs a choice must see all of its values, and not only its default.
  const read = sceneLocalsIn([when, prefer]);
  const weighed = [...free.values()].flatMap((choice) => {
    const { values, fallback } = choice;
    const isOpen = read.includes(choice) && !choose.some((said) => said.choice === choice);
    return isOpen && values && fallback ? [{ choice, value: values }] : [];
  });
  const named = checkNamed(key, node, context);
  return { ...named, action: action.name, when, choose: [...choose, ...weighed], prefer };
}

/** One value, or a list from which the line takes the best that is open. */
function chosenValue(node: Node, choice: ActionChoice, scope: Scope): Expression {
  const syntax = syntaxOf(node, scope.context.reporter);
  const isList =
    choice.type.kind !== "list" &&
    (syntax.kind === "list" || (syntax.kind === "binary" && syntax.operator === ".."));
  return isList
    ? scope.require(syntax, listOf(choice.type))
    : checkSetting(choice, syntax, scope).value;
}

export function warnOfOffers(
  tactic: Tactic,
  { actions }: Actions,
  setups: readonly SceneSetup[],
  { reporter, ownFiles }: Context,
): void {
  const users = setups
    .flatMap(({ setup }) => setup.figures)
    .filter((figure) => figure.tactic === tactic.name);
  const isForIt = ({ name }: FigureKind): boolean =>
    users.length === 0 || users.some(({ kind }) => kind === name);
  const offers = [...actions.values()].flatMap(({ before, after }) => [...before, ...after]);
  const unanswered = offers.flatMap((entry) => {
    const names =
      entry.kind === "offer"
        ? entry.actions.filter((name) => actions.get(name)?.by.some(isForIt))
        : [];
    const isOwn = ownFiles.has(tactic.span.file) || ownFiles.has(entry.span.file);
    return isOwn && !tactic.lines.some(({ action }) => names.includes(action)) ? names : [];
  });
  const [first] = unanswered;
  if (first === undefined) return;
  const names = listed([...new Set(unanswered)].map((name) => `\`${name}\``));
  reporter.report("offer-has-no-line", tactic.span, { tactic: tactic.name, actions: names, first });
}
