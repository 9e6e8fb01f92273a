import type { Expression } from "../../model/expression.js";
import { camelCase } from "../../model/names.js";
import type { Action, Ending, FigureKind, Scene, SceneValue } from "../../model/scene.js";
import { isTimed } from "../../model/scene-reads.js";
import { present } from "../../model/type.js";
import { memoised } from "../../model/walk.js";
import { helper, joined, js, type Code } from "../code.js";
import { declaration, type Context, type Declaration } from "../emitter.js";
import { literal, objectCode, quoted } from "../values.js";
import { actionCode, bodies } from "./bodies.js";
import { keysCode } from "./entries.js";
import { Formulas } from "./formulas.js";
import { lazyProperty } from "./lazy.js";
import { listOfParts, objectByName, objectOfParts } from "./parts.js";
import { satisfying } from "./types.js";

/** A scene as the runtime's `SceneCode`: its structure as data, and each expression as a function. */
export const sceneCode: (scene: Scene) => Declaration = memoised((scene: Scene) =>
  declaration("scenes", camelCase(`${scene.name}_code`), (context, typed) => {
    const { world, kinds, between, phases, reorders, automatic, actions, endings, tactics } = scene;
    const staged = [...automatic].filter(([, names]) => names.length > 0);
    const written = bodies(scene, context, typed);
    const linesCode = Array.from(tactics.values(), ({ name, lines }) =>
      lazyProperty(typed, name, () => js`[${joined(lines.map((line) => written.line(line)))}]`),
    );
    const value = objectOfParts({
      world: valuesCode(world, scene, context),
      kinds: objectCode(
        Array.from(kinds.values(), (kind) => [kind.name, kindCode(kind, scene, context)]),
      ),
      between: valuesCode(between, scene, context),
      phases: phases && literal([...phases.values.keys()]),
      reorders,
      timed: isTimed(scene),
      automatic:
        staged.length > 0 && objectCode(staged.map(([stage, names]) => [stage, keysCode(names)])),
      actions: objectByName(
        Array.from(actions.values(), (action) => [
          camelCase(action.name),
          headCode(action, scene, typed),
        ]),
      ),
      endings: listOfParts(endings.map((ending) => endingCode(ending, scene, context))),
      tactics: tactics.size > 0 && objectOfParts({}, ...linesCode),
    });
    return { kind: "constant", type: js`${helper("SceneCode")}<never>`, value };
  }),
);

/** The names of some kinds, or nothing where they are all that there are. */
function kindsCode(kinds: readonly FigureKind[], scene: Scene): Code | undefined {
  return kinds.length === scene.kinds.size ? undefined : literal(kinds.map(({ name }) => name));
}

function headCode(action: Action, scene: Scene, typed: boolean): Code {
  const { name, by, at, phases, offered } = action;
  const parts = {
    by: kindsCode(by, scene),
    at: at && quoted(at.side),
    targets: at && kindsCode(at.kinds, scene),
    phases: phases && literal(phases),
    unchosen: offered || [...scene.automatic.values()].some((names) => names.includes(name)),
  };
  return objectOfParts(
    parts,
    lazyProperty(typed, "does", () => actionCode(scene)(action)),
  );
}

/** The values of the world, or of each pair. With `draws`, the code is the solver's. */
export function valuesCode(
  values: ReadonlyMap<string, SceneValue>,
  scene: Scene,
  context: Context,
  draws = false,
): Code {
  const reads = [...values.values()].some(({ start }) => start && start.kind !== "literal");
  return [valueList(values, context, draws), reads ? satisfying("Values", scene) : ""];
}

function valueList(
  values: ReadonlyMap<string, SceneValue>,
  { ruleset }: Context,
  draws: boolean,
): Code {
  const items = Array.from(values.values(), (field) => {
    const { key, name, start, resets, mutual } = field;
    const formulas = new Formulas({ ruleset, name, draws });
    return objectOfParts({
      key: quoted(key),
      start: formulas.of(start, start && formulas.setting({ field, value: start })),
      resets: resets && quoted(resets),
      mutual,
    });
  });
  return js`[${joined(items)}]`;
}

export function kindCode(kind: FigureKind, scene: Scene, context: Context, draws = false): Code {
  const formulas = new Formulas({ ruleset: context.ruleset, name: kind.name, draws });
  const code = objectOfParts({
    tracks: valueList(kind.tracks, context, draws),
    out: formulas.of(kind.out),
    order: formulas.of(kind.order),
  });
  return [code, satisfying("Kind", scene, [kind])];
}

function endingCode(
  { name, by, when, winner, atRoundEnd }: Ending,
  scene: Scene,
  { ruleset }: Context,
): Code {
  const formulas = new Formulas({ ruleset, name });
  const sideOf = (e: Expression): Code => {
    const code = formulas.code(e);
    if (present(e.type).kind !== "figure") return code;
    return e.type.kind === "optional" ? js`${code}?.side ?? null` : js`${code}.side`;
  };
  const code = objectOfParts({
    name: quoted(name),
    by: kindsCode(by, scene),
    when: formulas.of(when),
    winner: formulas.of(winner, winner && sideOf(winner)),
    atRoundEnd,
  });
  return [code, satisfying("Ending", scene, by)];
}
