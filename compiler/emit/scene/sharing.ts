import type { Expression } from "../../model/expression.js";
import { camelCase } from "../../model/names.js";
import type { Field } from "../../model/ruleset.js";
import type { Action, FigureKind, Scene } from "../../model/scene.js";
import { resultFieldsIn } from "../../model/scene-reads.js";
import { sceneLocalsIn } from "../../model/scene-walk.js";
import { present, typeName, type Type } from "../../model/type.js";
import { within } from "../../model/walk.js";
import { helper, joined, js, ts, type Code } from "../code.js";
import { declaration, type Declaration, type Definition } from "../emitter.js";
import type { HelperType } from "../runtime.js";
import { typeOf } from "../types.js";
import { Fingerprints } from "./fingerprint.js";
import { MOMENT, propertiesIn, type Property } from "./moment.js";
import { choicesType, figureType, objectType, partType, settingType, type Sight } from "./types.js";

// The checker copies what a scene states once into each action that it reaches, and a copy may
// need other guards than the next. So a package shares exactly those whose code comes out the same.

/** Something that may be declared apart: a constant of a `type`, or a function that `gives` a value. */
export type Part = { readonly name: string } & (
  | { readonly type: HelperType }
  | { readonly gives: Type }
);

/** The ruleset names these itself, and so each is declared once, however short it is. */
const STEPS: ReadonlySet<HelperType> = new Set(["Condition", "Entry", "Line"] as const);

/** These may replace a figure's record, which TypeScript allows only where it knows the kind. */
const WRITERS: ReadonlySet<HelperType> = new Set(["Change", "Entry", "Rule"] as const);

interface Written {
  readonly code: Code;
  readonly sources: readonly Expression[];
}

/** All the places that have the same code. */
interface Group {
  readonly part: Part;
  readonly code: Code;
  readonly length: number;
  readonly reads: readonly Property[];
  readonly choices: readonly Field[];
  readonly copies: Copy[];
  /** How many copies are left to print, once the parts that hold them are shared. */
  printed: number;
}

interface Copy {
  readonly action: Action;
  /** The fields of the result that it reads. Undefined where it reads the whole. */
  readonly fields: readonly Field[] | undefined;
  /** It holds the code, until a reference takes its place. */
  readonly slot: Code[];
}

/** A declaration must save about this many characters to be worth its name. */
const LEAST_SAVING = 150;
/** A value that is shorter than this takes no more room than a call would. */
const SHORTEST_VALUE = 80;

export class Sharing {
  readonly #scene: Scene;
  readonly #fingerprints = new Fingerprints();
  readonly #groups = new Map<string, Group>();
  /** The group of each copy that is to be printed, in the order that they were finished. */
  readonly #printed: Group[] = [];

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  add(part: Part, action: Action, write: () => Written): Code {
    const firstWithin = this.#printed.length;
    const { code, sources } = write();
    const { text, length } = this.#fingerprints.of(code);
    const fields = resultFieldsIn(sources);
    const choices = sceneLocalsIn(sources).filter(({ from }) => from === "choices");
    const values = within(sources, "owned");
    // Only what reads the same types can be declared once. Kinds, and fields of results, are joined later.
    const needsKinds =
      values.some(({ holder }) => holder === "stats") && "type" in part && WRITERS.has(part.type);
    const needsResult = fields?.some(({ name }) => name === "unmet") !== false;
    const key = [
      text,
      "gives" in part && typeName(part.gives),
      [...choices, ...values].map(({ type }) => typeName(type)),
      needsKinds &&
        [action.by, action.at?.kinds].map((kinds) => kinds?.map(({ name }) => name).join(" ")),
      needsResult && action.rule?.callable.name,
    ].join("\n");
    const group: Group = this.#groups.get(key) ?? {
      part,
      code,
      length,
      reads: propertiesIn(code),
      choices,
      copies: [],
      printed: 0,
    };
    const slot: Code[] = [code];
    this.#groups.set(key, group);
    if (group.copies.push({ action, fields, slot }) > 1)
      for (const inner of this.#printed.splice(firstWithin)) inner.printed--;
    this.#printed.push(group);
    group.printed++;
    return slot;
  }

  /** Declares what is worth sharing, and refers to it from each place. */
  finish(): void {
    const taken = new Set(this.#scene.actions.keys());
    for (const group of this.#groups.values()) {
      const { part, copies } = group;
      if (!isWorthSharing(group)) {
        // Nothing else tells TypeScript what a tactic's line can see.
        if ("type" in part && part.type === "Line")
          for (const { slot } of copies)
            slot.push(ts` satisfies ${partType("Line", this.#scene, sightOfAll(group))}`);
        continue;
      }
      const name = taken.has(part.name) ? `${part.name}_of_${copies[0]?.action.name}` : part.name;
      taken.add(name);
      const reference = this.#declared(group, camelCase(name));
      for (const { slot } of copies) slot[0] = reference;
    }
  }

  #declared(group: Group, name: string): Code {
    const { part, code, reads } = group;
    const scene = this.#scene;
    const seen = sightOfAll(group);
    const declared = (definition: Definition): Declaration =>
      declaration("scenes", name, () => definition);
    if ("type" in part)
      return declared({ kind: "constant", type: partType(part.type, scene, seen), value: code });
    const types = propertyTypes(scene, seen);
    const callee = declared({
      kind: "function",
      parameters: reads.map((each) => ({ name: MOMENT[each], type: types[each] })),
      returns: typeOf(part.gives),
      body: js`return ${code};`,
    });
    return js`${callee}(${joined(reads.map((each) => MOMENT[each]))})`;
  }
}

function isWorthSharing({ part, printed, length }: Group): boolean {
  if ("type" in part && STEPS.has(part.type)) return printed > 1;
  return (printed - 1) * length >= LEAST_SAVING && ("type" in part || length >= SHORTEST_VALUE);
}

function sightOfAll({ reads, choices, copies }: Group): Sight {
  const kinds = (of: (action: Action) => readonly FigureKind[]): FigureKind[] => [
    ...new Set(copies.flatMap(({ action }) => of(action))),
  ];
  return {
    actor: reads.includes("actor") ? kinds(({ by }) => by) : undefined,
    target: reads.includes("target") ? kinds(({ at, by }) => at?.kinds ?? by) : undefined,
    choices,
    result: reads.includes("result") ? resultType(copies) : undefined,
  };
}

/** The result of one rule, or else what is read of the results of several. */
function resultType(copies: readonly Copy[]): Code | undefined {
  const [rule, other] = new Set(copies.map(({ action }) => action.rule?.callable));
  if (other === undefined) return rule && typeOf(rule.type);
  const byKey = new Map<string, Map<string, Type>>();
  for (const { key, type } of copies.flatMap(({ fields = [] }) => fields))
    byKey.set(key, (byKey.get(key) ?? new Map<string, Type>()).set(typeName(type), type));
  return objectType(Array.from(byKey, ([key, types]) => [key, eitherType([...types.values()])]));
}

/** Code that is the same for several enums takes their values as text. */
function eitherType(types: readonly Type[]): Code {
  const enums = new Set(types.map(present).map((type) => type.kind === "enum" && type.enum));
  if (enums.size > 1 && !enums.has(false))
    return types.some(({ kind }) => kind === "optional") ? "string | null" : "string";
  const isCovered = (type: Type): boolean =>
    types.some((other) => other.kind === "optional" && typeName(other.of) === typeName(type));
  return joined(types.filter((type) => !isCovered(type)).map(typeOf), " | ");
}

function propertyTypes(scene: Scene, sight: Sight): Record<Property, Code> {
  const all = [...scene.kinds.values()];
  const others = typeOf({ kind: "list", of: { kind: "figure", kinds: all } });
  return {
    world: js`${settingType(scene)}["world"]`,
    round: "number",
    phase: js`${settingType(scene)}["phase"]`,
    actor: figureType(sight.actor ?? all),
    target: figureType(sight.target ?? all),
    enemies: others,
    allies: others,
    choices: choicesType(sight.choices),
    result: sight.result ?? "unknown",
    dice: helper("Dice"),
    name: "string",
  };
}
