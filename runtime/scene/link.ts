import type {
  ActionCode,
  ChangeCode,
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
  /** Its place among the scene's actions. */
  readonly index: number;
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
  /** Whether anything happens as a stage starts, once the first round has begun. */
  readonly usesStages: boolean;
  readonly resetsOnTurns: boolean;
  readonly resetsOnRounds: boolean;
  readonly actions: ReadonlyMap<string, Action>;
  /** The keys of the actions that may be chosen on a turn. */
  readonly choosable: readonly string[];
  /** Absent where nothing happens by itself. */
  readonly automatic: ReadonlyMap<Stage, readonly Action[]> | undefined;
  readonly tactics: ReadonlyMap<string, readonly Line[]>;
}

const STAGES = ["start", "round_start", "turn_start", "turn_end", "round_end"] as const;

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
  automatic,
  reorders,
  timed,
  tactics = {},
}: SceneCode): LinkedScene {
  const all = Object.entries(actions).map(([key, action], index) => linkAction(action, key, index));
  const byKey = new Map(all.map((action) => [action.key, action]));
  const values = [...world, ...Object.values(kinds).flatMap(({ tracks }) => tracks), ...between];
  const linkLine = ({ action: key, when, whenChosen, choose, prefer }: LineCode): Line[] => {
    const action = byKey.get(key);
    return action ? [{ action, when, whenChosen, choose, prefer }] : [];
  };
  const happening = (keys: readonly string[] = []): Action[] =>
    keys.map((key) => byKey.get(key)).filter((action) => action !== undefined);
  return {
    world: listsOf(world),
    kinds: new Map(
      Object.entries(kinds).map(([name, { tracks, out, order }]) => [
        name,
        { tracks: listsOf(tracks), out, order },
      ]),
    ),
    between: listsOf(between),
    usesStages:
      Boolean(automatic ?? reorders) || timed === true || values.some(({ resets }) => resets),
    resetsOnTurns: values.some(({ resets }) => resets === "turn"),
    resetsOnRounds: values.some(({ resets }) => resets === "round"),
    actions: byKey,
    choosable: all.filter(({ unchosen }) => !unchosen).map(({ key }) => key),
    automatic: automatic && new Map(STAGES.map((stage) => [stage, happening(automatic[stage])])),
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

function linkAction(action: ActionCode, key: string, index: number): Action {
  const { at, before = [], after = [], rule } = action;
  return {
    key,
    index,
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
