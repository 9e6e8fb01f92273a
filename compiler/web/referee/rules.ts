import type { ByKey, Meta } from "../../../runtime/meta.js";
import type { Formula, SceneCode } from "../../../runtime/scene/code.js";
import { sceneRules } from "../../../runtime/scene/index.js";
import type { SceneRules } from "../../../runtime/scene/state.js";
import type { SolvingCode } from "../../../runtime/solve/scene/code.js";
import type { Fields, Value } from "../../../runtime/value.js";
import type { Format } from "../../../runtime/words.js";
import { HELPERS } from "../../emit/runtime.js";
import { engineFrom, type FullEngine, type RuleFunctions } from "../../execute/adapter.js";
import type { DiceOwners } from "./dice-owners.js";
import type { PlayData } from "./ruleset-data.js";

/** Where a scene takes one input of a rule from. */
export interface Source {
  readonly key: string;
  /** Set where the scene gives it to every rule that has an input of its name. */
  readonly shared?: boolean;
  readonly readsTarget?: boolean;
  /** Set where the input is that figure itself. */
  readonly figure?: "actor" | "target";
  readonly value: Formula<Value>;
}

export interface TrackerCode {
  /** By the key of each action. */
  readonly sources: ByKey<readonly Source[]>;
  /** The defaults that are plain values. Tracks go by kind. */
  readonly usual: {
    readonly world: Fields;
    readonly between: Fields;
    readonly tracks: ByKey<Fields>;
  };
  readonly maps: readonly MapCode[];
}

/** A diagram with `draw: map`. */
export interface MapCode {
  readonly label: string;
  readonly by: readonly string[];
  readonly rings?: {
    readonly names: Formula<readonly Value[]>;
    readonly radii: Formula<readonly number[]>;
    readonly format: Format;
  };
  readonly distance: Formula<number>;
  readonly format: Format;
  readonly bearing?: Formula<number | string>;
  readonly bearings?: ByKey<readonly (number | "above" | "below")[]>;
  readonly bearingFormat?: Format;
  readonly height?: Formula<number>;
  readonly heightFormat?: Format;
}

interface LinkedScene {
  readonly code: SceneCode<never>;
  readonly solving: SolvingCode<never>;
  readonly tracker: TrackerCode;
}

/** The function that `scriptOf` writes. */
export type Script = (helpers: object) => {
  readonly rules: ByKey<RuleFunctions>;
  readonly scenes: ByKey<LinkedScene>;
};

export interface PlayScene extends Omit<LinkedScene, "code"> {
  readonly key: string;
  readonly rules: SceneRules;
}

/** A ruleset that a page can run. */
export interface PlayRules {
  readonly meta: Meta;
  readonly fingerprint: string;
  readonly engine: FullEngine;
  readonly diceOwners: DiceOwners;
  readonly scenes: ReadonlyMap<string, PlayScene>;
}

export function linkRules({ meta, fingerprint, diceOwners }: PlayData, script: Script): PlayRules {
  const linked = script(
    Object.fromEntries(Array.from(HELPERS, ([name, { value }]) => [name, value])),
  );
  const scenes = Object.entries(linked.scenes).map(
    ([key, { code, ...rest }]) =>
      [key, { ...rest, key, rules: sceneRules(meta, key, code) }] as const,
  );
  const engine = { ...engineFrom(meta, new Map(Object.entries(linked.rules))), fingerprint };
  return { meta, fingerprint, engine, diceOwners, scenes: new Map(scenes) };
}

/** The same from the script's text, for a page that may use `eval`. */
export function evaluateRules(data: PlayData, script: string): PlayRules {
  // oxlint-disable-next-line typescript/no-implied-eval -- the script is the compiler's own output
  return linkRules(data, new Function(`"use strict";\nreturn ${script};`)());
}
