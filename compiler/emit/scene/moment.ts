import type { Local } from "../../model/expression.js";
import { isSceneLocal } from "../../model/scene-walk.js";
import { js, variable, visitNodes, type Code, type Variable } from "../code.js";
import { WORLD } from "../lower/owned.js";
import { DICE } from "../pipeline.js";
import { objectCode } from "../values.js";

/** The properties of the runtime's `Moment`, as the variables that a function takes them into. */
export const MOMENT = {
  world: WORLD,
  round: variable("round"),
  phase: variable("phase"),
  actor: variable("actor"),
  target: variable("target"),
  enemies: variable("enemies"),
  allies: variable("allies"),
  choices: variable("choices"),
  result: variable("result"),
  dice: DICE,
  name: variable("name"),
} satisfies Record<string, Variable>;

export type Property = keyof typeof MOMENT;

function isProperty(name: string): name is Property {
  return Object.hasOwn(MOMENT, name);
}

export function localCode(local: Local): Code | undefined {
  if (!isSceneLocal(local)) return undefined;
  if (local.from === "choices") return js`${MOMENT.choices}.${local.key}`;
  return isProperty(local.name) ? MOMENT[local.name] : undefined;
}

export function propertiesIn(code: Code): Property[] {
  const used = new Set<Code>();
  visitNodes(code, (node) => used.add(node));
  return Object.keys(MOMENT)
    .filter(isProperty)
    .filter((name) => used.has(MOMENT[name]));
}

/** A function takes only the properties that it reads, since some are worked out on request. */
export function parametersOf(body: Code): Code {
  const taken = propertiesIn(body).map((name) => [name, MOMENT[name]] as const);
  return taken.length === 0 ? "()" : js`(${objectCode(taken)})`;
}
