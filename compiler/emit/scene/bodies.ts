import { camelCase } from "../../model/names.js";
import type { Action, Scene, TacticLine } from "../../model/scene.js";
import { expressionsOfAction, readsChoice } from "../../model/scene-walk.js";
import { memoised, rolls } from "../../model/walk.js";
import type { Code } from "../code.js";
import { declaration, type Context, type Declaration } from "../emitter.js";
import { objectCode, quoted, type Entry } from "../values.js";
import { actionParts } from "./actions.js";
import { Fingerprints } from "./fingerprint.js";
import { Formulas } from "./formulas.js";
import { objectOfParts, type Parts } from "./parts.js";
import { Sharing } from "./sharing.js";
import { partType, sightOf } from "./types.js";

/** The code of a scene's actions and of its tactics' lines. */
interface Bodies {
  action(action: Action): Code;
  /** What the solver needs in place of those parts of an action that roll. */
  drawn(action: Action): Code;
  line(line: TacticLine): Code;
}

export function rollsItself(action: Action): boolean {
  return expressionsOfAction(action).some(rolls);
}

/** With `sharing`, they are for a package. */
function bodiesOf(scene: Scene, context: Context, sharing?: Sharing): Bodies {
  const { ruleset } = context;
  const partsOf = (action: Action, draws: boolean): Parts => {
    const place = { ruleset, name: action.name, action, isNamedByMoment: true, draws, sharing };
    return actionParts(action, new Formulas(place), context, sharing !== undefined);
  };
  const plain = memoised((action: Action) => partsOf(action, false));
  return {
    action: (action) => objectOfParts(plain(action)),
    drawn: memoised((action: Action) => {
      const fingerprints = new Fingerprints();
      const rolling = plain(action);
      const entries = Object.entries(partsOf(action, true)).flatMap(([key, code = ""]): Entry[] =>
        fingerprints.of(code).text === fingerprints.of(rolling[key] ?? "").text
          ? []
          : [[key, code]],
      );
      return objectCode(entries, actionCode(scene)(action));
    }),
    line: memoised((line: TacticLine) => {
      const action = scene.actions.get(line.action);
      const formulas = new Formulas({ ruleset, name: line.name, action, sharing });
      const { when, prefer, choose } = line;
      if (!action || !(when ?? prefer ?? choose[0])) return lineCode(line, formulas);
      return formulas.shared({ name: `${line.name}_line`, type: "Line" }, () =>
        lineCode(line, formulas),
      );
    }),
  };
}

/** A package needs every body, and can share steps only once all are written. */
const sharedBodies = memoised((context: Context) =>
  memoised((scene: Scene) => {
    const sharing = new Sharing(scene);
    const written = bodiesOf(scene, context, sharing);
    const actions = [...scene.actions.values()];
    for (const action of actions) written.action(action);
    for (const action of actions.filter(rollsItself)) written.drawn(action);
    for (const { lines } of scene.tactics.values()) for (const line of lines) written.line(line);
    sharing.finish();
    return written;
  }),
);

export function bodies(scene: Scene, context: Context, typed: boolean): Bodies {
  return typed ? sharedBodies(context)(scene) : bodiesOf(scene, context);
}

function declared(scene: Scene, variant: "action" | "drawn"): (action: Action) => Declaration {
  return memoised((action: Action) =>
    declaration(
      variant === "drawn" ? "solving" : "scenes",
      camelCase(action.name),
      (context, typed) => ({
        kind: "constant",
        type: partType("Action", scene, sightOf(action)),
        value: bodies(scene, context, typed)[variant](action),
      }),
    ),
  );
}

/** What an action does, as the runtime's `ActionCode`. */
export const actionCode = memoised((scene: Scene) => declared(scene, "action"));

/** The same for the solver, with each of its own rolls as a draw. */
export const drawnActionCode = memoised((scene: Scene) => declared(scene, "drawn"));

function lineCode({ action, when, choose, prefer }: TacticLine, formulas: Formulas): Code {
  const chosen = choose.map(({ choice, value }): Entry => [
    choice.key,
    formulas.giving(formulas.code(value), [value]),
  ]);
  return objectOfParts({
    action: quoted(camelCase(action)),
    [when && readsChoice(when) ? "whenChosen" : "when"]: formulas.of(when),
    choose: chosen.length > 0 && objectCode(chosen),
    prefer: formulas.of(prefer),
  });
}
