import type { Expression } from "./expression.js";
import { allOf, logicOf, ruleLogic, tableLogic, type Logic } from "./logic.js";
import type { Named } from "./ruleset.js";
import type {
  Action,
  ActionChoice,
  Condition,
  Ending,
  Scene,
  SceneEntry,
  SceneValue,
  Write,
} from "./scene.js";
import { ownThen, ownWhen } from "./scene-walk.js";
import { whole, type Slot, type Teller } from "./teller.js";
import { memoised } from "./walk.js";

type Tagged = readonly [tag: string, expression: Expression | undefined];

function writes(all: readonly Write[]): Tagged[] {
  return all.flatMap(({ place, value }): Tagged[] => [
    ["set", place],
    ["to", value],
  ]);
}

const conditionLogic = memoised((condition: Condition) =>
  logicOf([["needs", condition.when]], condition),
);

const entryLogic = memoised((entry: SceneEntry): Logic => {
  const deed: Tagged[] =
    entry.kind === "change"
      ? writes(entry.writes)
      : [
          [`${entry.kind} ${entry.actions.join()} ${entry.else ?? ""}`, entry.to],
          ["at", entry.at],
          ...entry.given.map(({ field, value }): Tagged => [field.name, value]),
        ];
  return logicOf([["when", entry.when], ...deed], entry);
});

function choiceLogic(choice: ActionChoice): Logic {
  return logicOf(
    [
      ["from", choice.values],
      ["default", choice.fallback],
    ],
    choice,
  );
}

function givens({ rule }: Action): Tagged[] {
  return (rule?.inputs ?? [])
    .map(({ input, value }): Tagged => [input.name, value])
    .filter(([, value]) => value);
}

/** What the phrase on one key of an action tells of. Its other prose tells of all of it. */
function toldBy(slot: Slot, action: Action): Logic[] {
  const [when, then] = [ownWhen(action), ownThen(action)];
  if (slot === "whenText") return when ? [conditionLogic(when)] : [];
  if (slot === "thenText") return then ? [entryLogic(then)] : [];
  if (slot === "spendsText") return [logicOf(writes(action.spends))];
  if (slot !== "givenText") return [actionLogic(action)];
  return [logicOf([[action.rule?.callable.name ?? "", undefined], ...givens(action)])];
}

/** What the scene states for several actions is told there, and so is left out. */
function actionLogic(action: Action): Logic {
  const { by, at, phases = [], offered, conditions, choices, spends, rule, endsTurn } = action;
  const names = (all: readonly Named[] = []): string => all.map(({ name }) => name).join();
  const own = logicOf([
    [`${names(by)} at ${at?.side} ${names(at?.kinds)} in ${phases.join()} ${offered}`, endsTurn],
    ...choices.map(({ name, values }): Tagged => [name, values]),
    ...writes(spends),
    ...givens(action),
    ["again", rule?.again],
  ]);
  const callable = rule?.callable;
  const parts = [
    own,
    ...(callable ? [callable.kind === "rule" ? ruleLogic(callable) : tableLogic(callable)] : []),
    ...conditions.filter(({ shared }) => !shared).map(conditionLogic),
    ...[...action.before, ...action.after].filter(({ shared }) => !shared).map(entryLogic),
  ];
  return allOf("action", parts, action);
}

function endingLogic(ending: Ending): Logic {
  const { by, atRoundEnd, when, winner } = ending;
  return logicOf(
    [
      [`${by.map(({ name }) => name).join()} ${atRoundEnd}`, when],
      ["winner", winner],
    ],
    ending,
  );
}

function orders({ kinds }: Scene): Tagged[] {
  return Array.from(kinds.values(), ({ name, order }): Tagged => [name, order]);
}

/** What a turn allows: its order and what resets. */
function turnLogic(scene: Scene): Logic {
  const { kinds, reorders, phases } = scene;
  const tracks = [...kinds.values()].flatMap((kind) => [...kind.tracks.values()]);
  return logicOf(
    [
      [`${reorders} ${[...(phases?.values.keys() ?? [])].join()}`, undefined],
      ...orders(scene),
      ...tracks.flatMap(({ resets, start }): Tagged[] => (resets ? [[resets, start]] : [])),
    ],
    scene,
  );
}

export function sceneTellers(scene: Scene, path: readonly string[]): Teller[] {
  const values = (at: readonly string[], all: ReadonlyMap<string, SceneValue>): Teller[] =>
    Array.from(all.values(), (value) =>
      whole([...at, value.name], value, () =>
        logicOf([[`${value.resets} ${value.mutual === true}`, value.start]], value),
      ),
    );
  const { ordering, reorders } = scene;
  const orderLogic = (): Logic => logicOf([[`${reorders}`, undefined], ...orders(scene)], ordering);
  return [
    whole(path, scene, () => turnLogic(scene)),
    ...(ordering ? [whole([...path, "order"], ordering, orderLogic)] : []),
    ...values([...path, "world"], scene.world),
    ...values([...path, "between"], scene.between),
    ...[...scene.kinds.values()].flatMap((kind) => [
      whole([...path, "figures", kind.name], kind, () =>
        logicOf(
          [
            ["out", kind.out],
            ["order", kind.order],
          ],
          kind,
        ),
      ),
      ...values([...path, "figures", kind.name, "tracks"], kind.tracks),
    ]),
    ...[...scene.actions.values()].flatMap((action) => actionTellers(action, path)),
    ...scene.endings.map((ending) =>
      whole([...path, "ends", ending.name], ending, () => endingLogic(ending)),
    ),
  ];
}

function actionTellers(action: Action, scene: readonly string[]): Teller[] {
  const path = [...scene, "actions", action.name];
  const pathOf = (key: string, { name, shared }: Condition | SceneEntry): string[] => [
    ...(shared ? scene : path),
    key,
    name,
  ];
  const entries = (key: "before" | "after"): Teller[] =>
    action[key].map((entry) => whole(pathOf(key, entry), entry, () => entryLogic(entry)));
  return [
    // An action's own `when` has its `else` beside it.
    ...action.conditions.map((each) =>
      whole(each === ownWhen(action) ? path : pathOf("requires", each), each, () =>
        conditionLogic(each),
      ),
    ),
    {
      path,
      named: action,
      logic: () => actionLogic(action),
      subject: (slot) => (slot === "label" ? undefined : { told: toldBy(slot, action) }),
    },
    ...action.choices.map((choice) =>
      whole([...path, "choose", choice.name], choice, () => choiceLogic(choice)),
    ),
    ...entries("before"),
    ...entries("after"),
  ];
}
