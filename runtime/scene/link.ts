import type {
  ActionCode,
  ChangeCode,
  EndingCode,
  EntryCode,
  Formula,
  KindCode,
  LineCode,
  ReactionCode,
  RuleCode,
  SceneCode,
  Stage,
  ValueCode,
} from "./code.js";
import type { Values } from "./figure.js";

// Emitted code leaves out what it does not use, and refers to things by name. Linking gives all
// objects of a kind one shape, and looks each name up once, which makes play several times faster.

export interface Action extends ActionCode {
  readonly key: string;
  /** Its place among the scene's actions, and how many those are. */
  readonly index: number;
  readonly among: number;
  /** Each `before` entry, a gap for the rule, and then each `after` entry. */
  readonly parts: readonly (Entry | undefined)[];
  readonly rulePart: number;
  /** A list of just its key, for the prompts that force it. */
  readonly alone: readonly string[];
}

/** It has a change or a reaction. */
export interface Entry {
  readonly when: Formula<boolean> | undefined;
  readonly change: ChangeCode | undefined;
  readonly reaction: ReactionCode | undefined;
}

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

export interface LinkedScene {
  readonly world: ValueLists;
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly between: ValueLists;
  /** How many phases a round has. */
  readonly phases: number;
  readonly endings: readonly EndingCode[] | undefined;
  /** Whether anything happens as a turn starts, and as a round after the first does. */
  readonly preparesTurns: boolean;
  readonly preparesRounds: boolean;
  readonly actions: ReadonlyMap<string, Action>;
  /** The keys of the actions that may be chosen on a turn. */
  readonly choosable: readonly string[];
  readonly automatic: Readonly<Record<Exclude<Stage, "turn">, readonly Action[] | undefined>>;
  readonly tactics: ReadonlyMap<string, readonly Line[]>;
}

const linked = /* @__PURE__ */ new WeakMap<SceneCode, LinkedScene>();

export function link(code: SceneCode): LinkedScene {
  let scene = linked.get(code);
  if (scene === undefined) linked.set(code, (scene = linkScene(code)));
  return scene;
}

function linkScene({
  world,
  kinds,
  between,
  actions,
  phases,
  endings,
  automatic = {},
  reorders,
  timed,
  tactics = {},
}: SceneCode): LinkedScene {
  const all = Object.entries(actions).map(([key, action], index, { length }) =>
    linkAction(action, key, index, length),
  );
  const byKey = new Map(all.map((action) => [action.key, action]));
  const values = [...world, ...Object.values(kinds).flatMap(({ tracks }) => tracks), ...between];
  const linkLine = ({ action: key, when, whenChosen, choose, prefer }: LineCode): Line[] => {
    const action = byKey.get(key);
    if (action === undefined) return [];
    const formulas = [
      ...(action.choices ?? []).flatMap((choice) => [choice.values, choice.default]),
      ...Object.values(choose ?? {}),
    ];
    const isFixed = formulas.every((formula) => formula === undefined || formula.length === 0);
    const { requires, choices, requiresOfChoices, rule } = action;
    const isFree = !(when ?? whenChosen ?? requires ?? choices ?? requiresOfChoices ?? rule?.unmet);
    return [{ action, isFree, when, whenChosen, choose, prefer, isFixed, combinations: undefined }];
  };
  const happening = (keys: readonly string[] | undefined): Action[] | undefined =>
    keys?.map((key) => byKey.get(key)).filter((action) => action !== undefined);
  return {
    world: listsOf(world),
    kinds: new Map(
      Object.entries(kinds).map(([name, { tracks, out, order }]) => [
        name,
        { tracks: listsOf(tracks), out, order },
      ]),
    ),
    between: listsOf(between),
    phases: phases?.length ?? 1,
    endings: endings?.map(({ name, by, when, winner, atRoundEnd }) => ({
      name,
      by,
      when,
      winner,
      atRoundEnd,
    })),
    preparesTurns:
      automatic.turn_start !== undefined || values.some(({ resets }) => resets === "turn"),
    preparesRounds:
      automatic.round_start !== undefined ||
      reorders === true ||
      timed === true ||
      values.some(({ resets }) => resets === "round"),
    actions: byKey,
    choosable: all.filter(({ unchosen }) => !unchosen).map(({ key }) => key),
    automatic: {
      start: happening(automatic.start),
      round_start: happening(automatic.round_start),
      turn_start: happening(automatic.turn_start),
      turn_end: happening(automatic.turn_end),
      round_end: happening(automatic.round_end),
    },
    tactics: new Map(
      Object.entries(tactics).map(([name, lines]) => [name, lines.flatMap(linkLine)]),
    ),
  };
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

function linkAction(action: ActionCode, key: string, index: number, among: number): Action {
  const { at, before = [], after = [], rule } = action;
  return {
    key,
    index,
    among,
    by: action.by,
    at: at && { side: at.side, kinds: at.kinds },
    phases: action.phases,
    unchosen: action.unchosen,
    requires: action.requires,
    choices: action.choices?.map((each) => ({
      key: each.key,
      values: each.values,
      default: each.default,
    })),
    requiresOfChoices: action.requiresOfChoices,
    pay: action.pay,
    before,
    rule: rule && linkRule(rule),
    after,
    parts: [...before.map(linkEntry), undefined, ...after.map(linkEntry)],
    rulePart: before.length,
    alone: [key],
    endsTurn: action.endsTurn,
    endsTurnByResult: action.endsTurnByResult,
  };
}

export const NO_ACTION = /* @__PURE__ */ linkAction({}, "", -1, 0);

function linkRule({
  key,
  inputs,
  run,
  unmet,
  reasons,
  again,
  handsBack,
  keep,
}: RuleCode): RuleCode {
  return { key, inputs, run, unmet, reasons, again, handsBack, keep };
}

function linkEntry(entry: EntryCode): Entry {
  const { when } = entry;
  return "actions" in entry
    ? { when, change: undefined, reaction: entry }
    : { when, change: { isSkipped: entry.isSkipped, set: entry.set }, reaction: undefined };
}
