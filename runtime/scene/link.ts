import { badInput } from "../errors.js";
import { own } from "../inputs.js";
import type { EndingCode, KindCode, LineCode, SceneCode, Stage, ValueCode } from "./code.js";
import type { Values } from "./figure.js";
import { linkAction, linkHead, type Action, type Head } from "./link-action.js";
import type { SceneRules } from "./state.js";

// Emitted code leaves out what it does not use, and refers to things by name. Linking gives all
// objects of a kind one shape, and looks each name up once, which makes play several times faster.

export interface Line extends Omit<LineCode, "action"> {
  readonly action: Action;
  /** Whether it and its action ask nothing, so that it is open against any target. */
  readonly isFree: boolean;
  /** Whether its choices read nothing, so that they are the same whenever no entry gives any. */
  isFixed: boolean;
  /** Those choices, once they have been listed. */
  combinations: readonly Values[] | undefined;
}

/** The values of one owner: all of them, and those that each point in play restores. */
export interface ValueLists {
  readonly all: readonly ValueCode[];
  readonly turn: readonly ValueCode[];
  readonly round: readonly ValueCode[];
  /** Every key, with no value yet. */
  readonly blank: Values;
}

export interface Kind extends Pick<KindCode, "out" | "order"> {
  readonly tracks: ValueLists;
}

/** An action or a tactic is linked when it first comes up. */
export class LinkedScene {
  readonly world: ValueLists;
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly between: ValueLists;
  /** How many phases a round has. */
  readonly phases: number;
  readonly endings: readonly EndingCode[] | undefined;
  /** Whether anything happens as a turn starts, and as a round after the first does. */
  readonly preparesTurns: boolean;
  readonly preparesRounds: boolean;
  readonly actions: ReadonlyMap<string, Head>;
  /** The keys of the actions that may be chosen on a turn. */
  readonly choosable: readonly string[];
  readonly automatic: Readonly<Record<Exclude<Stage, "turn">, readonly Head[] | undefined>>;
  readonly #rules: SceneRules;
  readonly #actions = new Map<string, Action>();
  readonly #tactics = new Map<string, readonly Line[]>();

  constructor(rules: SceneRules) {
    const { world, kinds, between, phases, endings, automatic = {}, reorders, timed } = rules.code;
    const heads = Object.entries(rules.code.actions).map(([key, head], index, { length }) =>
      linkHead(key, head, index, length),
    );
    const values = [...world, ...Object.values(kinds).flatMap(({ tracks }) => tracks), ...between];
    const resetAt = (point: string): boolean => values.some(({ resets }) => resets === point);
    const happening = (stage: Stage): Head[] | undefined =>
      automatic[stage]?.flatMap((key) => this.actions.get(key) ?? []);
    this.#rules = rules;
    this.world = listsOf(world);
    this.kinds = new Map(
      Object.entries(kinds).map(([name, { tracks, out, order }]) => [
        name,
        { tracks: listsOf(tracks), out, order },
      ]),
    );
    this.between = listsOf(between);
    this.phases = phases?.length ?? 1;
    this.endings = endings?.map(({ name, by, when, winner, atRoundEnd }) => ({
      name,
      by,
      when,
      winner,
      atRoundEnd,
    }));
    this.preparesTurns = "turn_start" in automatic || resetAt("turn");
    this.preparesRounds =
      "round_start" in automatic || reorders === true || timed === true || resetAt("round");
    this.actions = new Map(heads.map((head) => [head.key, head]));
    this.choosable = heads.filter(({ unchosen }) => !unchosen).map(({ key }) => key);
    this.automatic = {
      start: happening("start"),
      round_start: happening("round_start"),
      turn_start: happening("turn_start"),
      turn_end: happening("turn_end"),
      round_end: happening("round_end"),
    };
  }

  action(key: string): Action {
    return this.#actions.get(key) ?? this.#linkAction(key);
  }

  #linkAction(key: string): Action {
    const head = this.actions.get(key);
    if (head === undefined) throw badInput("The scene", "the action", "one of its own", key);
    const action = linkAction(head, this.#rules);
    this.#actions.set(key, action);
    return action;
  }

  /** Undefined where there is no written tactic of this name. */
  tactic(name: string | null): readonly Line[] | undefined {
    if (name === null) return undefined;
    const lines =
      this.#tactics.get(name) ??
      own(this.#rules.code.tactics ?? {}, name)?.map((line) =>
        linkLine(line, this.action(line.action)),
      );
    if (lines) this.#tactics.set(name, lines);
    return lines;
  }
}

const linked = /* @__PURE__ */ new WeakMap<SceneCode, LinkedScene>();

export function link(rules: SceneRules): LinkedScene {
  let scene = linked.get(rules.code);
  if (scene === undefined) linked.set(rules.code, (scene = new LinkedScene(rules)));
  return scene;
}

function linkLine({ when, whenChosen, choose, prefer }: LineCode, action: Action): Line {
  const { requires, choices, requiresOfChoices, rule } = action;
  const isFree = !(when ?? whenChosen ?? requires ?? choices ?? requiresOfChoices ?? rule?.unmet);
  const isFixed = [
    ...(choices ?? []).flatMap((choice) => [choice.values, choice.default]),
    ...Object.values(choose ?? {}),
  ].every((formula) => formula === undefined || formula.length === 0);
  return { action, when, whenChosen, choose, prefer, isFree, isFixed, combinations: undefined };
}

function listsOf(values: readonly ValueCode[]): ValueLists {
  const all = values.map(({ key, start, resets, mutual }) => ({ key, start, resets, mutual }));
  return {
    all,
    turn: all.filter(({ resets }) => resets === "turn"),
    round: all.filter(({ resets }) => resets === "round"),
    blank: Object.fromEntries<Values[string] | undefined>(
      all.map(({ key }) => [key, undefined]),
    ) as Values,
  };
}
