import type { Action, FigureKind, Scene } from "../../model/scene.js";
import { memoised } from "../../model/walk.js";
import { helper, joined, js, type Code } from "../code.js";
import { declaration } from "../emitter.js";
import { typeNameFor } from "../identifiers.js";
import { heldType, typeOf } from "../types.js";

// The types that a scene's own code is written against. Apps see the plain state, and not these.

const worldType = memoised((scene: Scene) =>
  declaration("scenes", typeNameFor(`${scene.name}_world_in_play`), () => ({
    kind: "alias",
    type: heldType(scene.world.values()),
  })),
);

function figureType(kinds: Iterable<FigureKind>): Code {
  return typeOf({ kind: "figure", kinds: [...kinds] });
}

/** What the expressions of one part of a scene can see. */
export function momentType(scene: Scene, actor: readonly FigureKind[], action?: Action): Code {
  const parts = [
    worldType(scene),
    scene.phases ? typeOf({ kind: "enum", enum: scene.phases }) : "string",
    figureType(scene.kinds.values()),
    figureType(actor),
    ...(action
      ? [
          figureType(action.at?.kinds ?? actor),
          heldType(action.choices),
          action.rule ? typeOf(action.rule.callable.type) : "null",
        ]
      : []),
  ];
  return js`${helper("Moment")}<${joined(parts)}>`;
}
