import { camelCase } from "../../model/names.js";
import type { Ending, FigureKind, Scene, SceneValue, TacticLine } from "../../model/scene.js";
import { isTimed } from "../../model/scene-reads.js";
import { readsChoice } from "../../model/scene-walk.js";
import { present } from "../../model/type.js";
import { memoised } from "../../model/walk.js";
import { helper, joined, js, ts, type Code } from "../code.js";
import { declaration, type Context, type Declaration } from "../emitter.js";
import type { HelperType } from "../runtime.js";
import { objectCode, quoted, literal, type Entry } from "../values.js";
import { actionCode, keysCode, kindsCode, momentOf } from "./actions.js";
import { Formulas } from "./formulas.js";
import { listOfParts, objectOfParts } from "./parts.js";
import { momentType } from "./types.js";

/** A scene as the runtime's `SceneCode`: its structure as data, and each expression as a function. */
export const sceneCode: (scene: Scene) => Declaration = memoised((scene: Scene) =>
  declaration("scenes", camelCase(`${scene.name}_code`), (context) => {
    const { world, kinds, between, phases, reorders, automatic, actions, endings, tactics } = scene;
    const all = [...kinds.values()];
    const staged = [...automatic].filter(([, names]) => names.length > 0);
    const value = objectOfParts({
      world: valuesCode(world, all, scene, context),
      kinds: objectCode(all.map((kind) => [kind.name, kindCode(kind, scene, context)])),
      between: valuesCode(between, all, scene, context),
      phases: phases && literal([...phases.values.keys()]),
      reorders,
      timed: isTimed(scene),
      automatic:
        staged.length > 0 && objectCode(staged.map(([stage, names]) => [stage, keysCode(names)])),
      actions: objectCode(
        Array.from(actions.values(), (action) => [
          camelCase(action.name),
          actionCode(scene, action),
        ]),
      ),
      endings: listOfParts(endings.map((ending) => endingCode(ending, scene, context))),
      tactics:
        tactics.size > 0 &&
        objectCode(
          Array.from(tactics.values(), ({ name, lines }) => [
            name,
            js`[${joined(lines.map((line) => lineCode(line, scene, context)))}]`,
          ]),
        ),
    });
    return { kind: "constant", type: js`${helper("SceneCode")}<never>`, value };
  }),
);

/** Tells TypeScript what the functions within some code can see. */
function seeing(code: Code, type: HelperType, moment: Code): Code {
  return [code, ts` satisfies ${helper(type)}<${moment}>`];
}

export function valuesCode(
  values: ReadonlyMap<string, SceneValue>,
  owners: readonly FigureKind[],
  scene: Scene,
  { ruleset }: Context,
  draws = false,
): Code {
  const items = Array.from(values.values(), (field) => {
    const { key, name, start, resets, mutual } = field;
    const formulas = new Formulas(ruleset, name, draws);
    const code = objectOfParts({
      key: quoted(key),
      start: formulas.of(start, start && formulas.setting({ field, value: start })),
      resets: resets && quoted(resets),
      mutual,
    });
    return start && start.kind !== "literal"
      ? seeing(code, "ValueCode", momentType(scene, owners))
      : code;
  });
  return js`[${joined(items)}]`;
}

export function kindCode(kind: FigureKind, scene: Scene, context: Context, draws = false): Code {
  const formulas = new Formulas(context.ruleset, kind.name, draws);
  const code = objectOfParts({
    tracks: valuesCode(kind.tracks, [kind], scene, context, draws),
    out: formulas.of(kind.out),
    order: formulas.of(kind.order),
  });
  return seeing(code, "KindCode", momentType(scene, [kind]));
}

function endingCode(
  { name, by, when, winner, atRoundEnd }: Ending,
  scene: Scene,
  { ruleset }: Context,
): Code {
  const formulas = new Formulas(ruleset, name);
  const won = winner && formulas.code(winner);
  const isFigure = winner && present(winner.type).kind === "figure";
  const side =
    winner?.type.kind === "optional" ? js`${won ?? ""}?.side ?? null` : js`${won ?? ""}.side`;
  const code = objectOfParts({
    name: quoted(name),
    by: kindsCode(by, scene),
    when: formulas.of(when),
    winner: formulas.of(winner, isFigure ? side : won),
    atRoundEnd,
  });
  return seeing(code, "EndingCode", momentType(scene, by));
}

function lineCode(
  { name, action: taken, when, choose, prefer }: TacticLine,
  scene: Scene,
  { ruleset }: Context,
): Code {
  const formulas = new Formulas(ruleset, name);
  const chosen = choose.map(({ choice, value }): Entry => [
    choice.key,
    formulas.giving(formulas.code(value), [value]),
  ]);
  const code = objectOfParts({
    action: quoted(camelCase(taken)),
    [when && readsChoice(when) ? "whenChosen" : "when"]: formulas.of(when),
    choose: chosen.length > 0 && objectCode(chosen),
    prefer: formulas.of(prefer),
  });
  const action = scene.actions.get(taken);
  return action && (when ?? prefer ?? choose[0])
    ? seeing(code, "LineCode", momentOf(scene)(action))
    : code;
}
