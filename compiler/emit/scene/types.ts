import type { Field } from "../../model/ruleset.js";
import type { Action, FigureKind, Scene } from "../../model/scene.js";
import { memoised } from "../../model/walk.js";
import { helper, joined, js, ts, type Code } from "../code.js";
import { declaration } from "../emitter.js";
import { typeNameFor } from "../identifiers.js";
import type { HelperType } from "../runtime.js";
import { heldType, typeOf } from "../types.js";
import { quoted } from "../values.js";

// The types that a scene's own code is written against. Apps see the plain state, and not these.

/** What differs between the moments of one scene. */
export interface Sight {
  readonly actor?: readonly FigureKind[];
  readonly target?: readonly FigureKind[];
  readonly choices?: readonly Field[];
  readonly result?: Code;
}

export function sightOf({ by, at, choices, rule }: Action): Sight {
  return { actor: by, target: at?.kinds, choices, result: rule && typeOf(rule.callable.type) };
}

/** The types that all of a scene's moments share. */
export const settingType = memoised((scene: Scene) =>
  declaration("scenes", typeNameFor(`${scene.name}_scene`), () => ({
    kind: "interface",
    properties: [
      { name: "world", type: heldType(scene.world.values()) },
      {
        name: "phase",
        type: scene.phases ? typeOf({ kind: "enum", enum: scene.phases }) : "string",
      },
      { name: "figure", type: figureType(scene.kinds.values()) },
    ],
  })),
);

export function figureType(kinds: Iterable<FigureKind>): Code {
  return typeOf({ kind: "figure", kinds: [...kinds] });
}

export function objectType(members: readonly (readonly [key: string, type: Code])[]): Code {
  return members.length === 0
    ? "object"
    : js`{ ${members.map(([key, type]) => js`${key}: ${type}; `)} }`;
}

export function choicesType(choices: readonly Field[] = []): Code {
  return objectType(choices.map(({ key, type }) => [key, typeOf(type)]));
}

/** Undefined for every kind. */
function kindsType(kinds: readonly FigureKind[] | undefined, scene: Scene): Code | undefined {
  if (kinds === undefined || kinds.length === scene.kinds.size) return undefined;
  return kinds.map(({ name }) => quoted(name)).join(" | ");
}

/** The type of a part of a scene, with what its expressions can see. Usual arguments go unsaid. */
export function partType(
  type: HelperType,
  scene: Scene,
  { actor, target, choices, result }: Sight,
): Code {
  const [actors, targets] = [kindsType(actor, scene), kindsType(target, scene)];
  const parts = [
    result ?? "unknown",
    choicesType(choices),
    actors ?? "string",
    targets ?? "string",
  ];
  const isUnusual = [result, choices?.[0], actors, targets].map((part) => part !== undefined);
  const given = parts.slice(0, isUnusual.lastIndexOf(true) + 1);
  return js`${helper(type)}<${joined([settingType(scene), ...given])}>`;
}

/** Tells TypeScript what the functions of a kind, an ending or a list of values can see. */
export function satisfying(type: HelperType, scene: Scene, actor?: readonly FigureKind[]): Code {
  const kinds = kindsType(actor, scene);
  return ts` satisfies ${helper(type)}<${settingType(scene)}${kinds ? [", ", kinds] : ""}>`;
}
