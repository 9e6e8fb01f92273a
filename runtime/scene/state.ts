import type { Dice } from "../dice.js";
import { ruleError } from "../errors.js";
import { isObject, own } from "../inputs.js";
import { callableOf, type FieldMeta, type Meta, type TypeMeta } from "../meta.js";
import type { Fields, Value } from "../value.js";
import type { SceneCode, Stage } from "./code.js";
import type { Command } from "./commands.js";
import { between, Figure, type Held, type Values } from "./figure.js";
import { Game } from "./game.js";
import type { Action } from "./link-action.js";
import type { SceneMeta } from "./meta.js";
import { Move, newPrompt, type Prompt } from "./move.js";
import type { Observer } from "./observer.js";

/** All that there is to know of a scene in play, as plain JSON. A figure goes by its name. */
export interface SceneState<
  World = Fields,
  Figure = FigureState,
  Ending = string,
  Phase = string | null,
> {
  readonly round: number;
  /** Null in a scene with no phases. */
  readonly phase: Phase;
  /** The figure that must choose next. Null once the scene is over. */
  readonly acting: string | null;
  readonly ending: Ending | null;
  /** A side. */
  readonly winner: string | null;
  readonly world: World;
  readonly figures: Readonly<Record<string, Figure>>;
  /** The figures in the order of their turns, and the one whose turn it is. */
  readonly order: readonly string[];
  readonly turn: string | null;
  readonly stage: Stage;
  /** Whether any action has been taken this round. */
  readonly acted: boolean;
  /** The actions that are under way and the reactions that wait, with the next to happen last. */
  readonly stack: readonly (MoveState | PromptState)[];
}

export interface FigureState<Kind = string, Stats = Fields, Tracks = Fields, Pair = Fields> {
  /** Its place among the figures as they were written. */
  readonly index: number;
  readonly kind: Kind;
  readonly side: string;
  readonly tactic: string | null;
  readonly out: boolean;
  readonly initiative: number | null;
  readonly stats: Stats;
  readonly tracks: Tracks;
  /** The values from this figure to each other. */
  readonly pairs: Readonly<Record<string, Pair>>;
}

interface MoveState {
  readonly action: string;
  readonly actor: string;
  readonly target: string;
  readonly choices: Fields;
  /** By name, so that it outlasts a change to the rules. */
  readonly next: string;
  readonly result?: Value;
  readonly chosen: boolean;
  readonly depth: number;
}

interface PromptState extends Omit<Prompt, "figure" | "targets" | "given"> {
  readonly figure: string;
  readonly targets?: readonly string[];
  readonly given: Fields;
}

/** A scene's emitted code, with the descriptions that its values are checked against. */
export interface SceneRules {
  readonly meta: Meta;
  readonly about: SceneMeta;
  readonly code: SceneCode;
  /** A solver's `best`, which plays for the figures that have that tactic. */
  readonly best?: (state: SceneState) => Command | "decline";
}

export function plain(held: Held): Value {
  if (held instanceof Figure) return held.name;
  return Array.isArray(held) ? held.map(plain) : (held as Value);
}

export function plainValues(values: Values): Fields {
  const copy: Record<string, Value> = {};
  for (const [key, held] of Object.entries(values)) copy[key] = plain(held);
  return copy;
}

/** The name of each part of an action, in the order that they run. */
function partsOf({ parts, rulePart }: Action): string[] {
  const names = parts.map((entry, index) =>
    entry ? `${index < rulePart ? "before" : "after"}.${entry.name}` : "rule",
  );
  return [...names, "end"];
}

export function stateOf(game: Game): SceneState {
  const { figures, round, ending, winner, stage, acted } = game;
  const byName = <T>(all: readonly Figure[], describe: (figure: Figure) => T): Record<string, T> =>
    Object.fromEntries(all.map((figure) => [figure.name, describe(figure)]));
  const hasPairs = game.code.between.length > 0;
  return {
    round,
    phase: game.code.phases?.[game.phase] ?? null,
    acting: game.prompt?.figure.name ?? null,
    ending,
    winner,
    world: plainValues(game.world),
    figures: byName(figures, (figure) => {
      const { index, kind, side, tactic, out, initiative, stats, tracks } = figure;
      const others = hasPairs ? figures.filter((other) => other !== figure) : [];
      const pairs = byName(others, (other) => plainValues(between(figure, other)));
      return {
        index,
        kind,
        side,
        tactic,
        out,
        initiative,
        stats,
        tracks: plainValues(tracks),
        pairs,
      };
    }),
    order: game.order.map(({ name }) => name),
    turn: game.order[game.turn]?.name ?? null,
    stage,
    acted,
    stack: game.stack.map((each) => (each instanceof Move ? moveState(each) : promptState(each))),
  };
}

function moveState(move: Move): MoveState {
  const { key, actor, target, choices, result, chosen, depth } = move;
  return {
    action: key,
    actor: actor.name,
    target: target.name,
    choices: plainValues(choices),
    next: partsOf(move.action)[move.part] ?? "end",
    ...(move.ran && { result }),
    chosen,
    depth,
  };
}

function promptState({ figure, targets, given, else: otherwise, ...rest }: Prompt): PromptState {
  return {
    ...rest,
    figure: figure.name,
    ...(targets && { targets: targets.map(({ name }) => name) }),
    given: plainValues(given),
    ...(otherwise !== undefined && { else: otherwise }),
  };
}

export function figureNamed({ figures }: Game, name: unknown): Figure {
  const figure = figures.find((each) => each.name === name);
  if (figure) return figure;
  const names = figures.map((each) => each.name).join(", ");
  throw ruleError(
    "bad-figure",
    `There is no figure named ${JSON.stringify(name)}. There are: ${names}.`,
  );
}

/** A plain value as a game holds it: with figures in place of their names. */
export function held(game: Game, type: TypeMeta, value: Value): Held {
  if (value === null) return null;
  if (type.kind === "optional") return held(game, type.of, value);
  if (type.kind === "figure") return figureNamed(game, value);
  if (type.kind !== "list" || !Array.isArray(value)) return value;
  return value.map((item: Value) => held(game, type.of, item)) as Held;
}

/** The game that a state describes. Of a state from other rules, it takes what these still declare. */
export function gameOf(
  rules: SceneRules,
  state: SceneState,
  dice: Dice,
  observer?: Observer,
): Game {
  const { meta, about, code } = rules;
  const game = new Game(rules, dice, observer);
  const restore = (holder: Values, fields: readonly FieldMeta[], saved: Fields = {}): Values => {
    for (const { key, type } of fields) {
      const value = own(saved, key);
      if (value !== undefined) holder[key] = held(game, type, current(meta, type, value));
    }
    return holder;
  };
  const figures = Object.entries(state.figures)
    .toSorted(([, a], [, b]) => a.index - b.index)
    .map(([name, saved]) => {
      const kind = own(about.kinds, saved.kind);
      if (kind === undefined)
        throw ruleError(
          "bad-figure",
          `${name} is a ${saved.kind}, and the scene has no such kind now.`,
        );
      const stats = current(meta, { kind: "record", record: kind.record ?? "" }, saved.stats);
      return { figure: game.add(name, saved.kind, stats as Fields), saved, kind };
    });
  restore(game.world, about.world, state.world);
  for (const { figure, saved, kind } of figures) {
    const { side, tactic, out, initiative } = saved;
    Object.assign(figure, { side, tactic, out, initiative });
    restore(figure.tracks, kind.tracks, saved.tracks);
    for (const other of game.figures)
      if (other !== figure)
        restore(between(figure, other), about.between, own(saved.pairs, other.name));
  }
  const { round, stage, acted, ending, winner } = state;
  Object.assign(game, { round, stage, acted, ending, winner });
  game.phase = Math.max(0, code.phases?.indexOf(state.phase ?? "") ?? 0);
  game.order = state.order.map((name) => figureNamed(game, name));
  game.turn = Math.max(0, state.order.indexOf(state.turn ?? ""));
  const choicesOf = (key: string): readonly FieldMeta[] => own(about.actions, key)?.choices ?? [];
  const exists = (key: string | undefined): key is string =>
    key !== undefined && Object.hasOwn(code.actions, key);
  for (const saved of state.stack) {
    if ("figure" in saved) {
      const keys = [...saved.actions, saved.else].filter(exists);
      game.stack.push(
        newPrompt(
          figureNamed(game, saved.figure),
          saved.reason,
          saved.actions.filter(exists),
          saved.targets?.map((name) => figureNamed(game, name)),
          restore({}, keys.flatMap(choicesOf), saved.given),
          saved.depth,
          exists(saved.else) ? saved.else : undefined,
        ),
      );
    } else if (exists(saved.action)) {
      const [actor, target] = [figureNamed(game, saved.actor), figureNamed(game, saved.target)];
      const move = new Move(
        game,
        game.action(saved.action),
        actor,
        target,
        restore({}, choicesOf(saved.action), saved.choices),
      );
      game.stack.push(resumed(meta, move, saved));
    }
  }
  return game;
}

/** What is left of a move is dropped if its next part is gone, or if it needs a result that it lacks. */
function resumed(meta: Meta, move: Move, saved: MoveState): Move {
  const { rule, rulePart } = move.action;
  const { chosen, depth, result = null } = saved;
  const type = rule && callableOf(meta, rule.key).type;
  const ran = "result" in saved && (type?.kind !== "record" || isObject(result));
  const parts = partsOf(move.action);
  const next = parts.indexOf(saved.next);
  const isLost = next < 0 || (rule !== undefined && next > rulePart && !ran);
  return Object.assign(move, {
    chosen,
    depth,
    result,
    ran,
    part: isLost ? parts.length - 1 : next,
  });
}

/** A saved value with the fields that its record has now. */
export function current(meta: Meta, type: TypeMeta, value: Value): Value {
  if (value === null || typeof value !== "object") return value;
  if (type.kind === "optional") return current(meta, type.of, value);
  if (type.kind === "list" && Array.isArray(value))
    return value.map((item: Value) => current(meta, type.of, item));
  const record = type.kind === "record" ? own(meta.records, type.record) : undefined;
  if (record === undefined) return value;
  const fields = record.fields.flatMap((field) => {
    const saved = own(value as Fields, field.key);
    const kept = saved === undefined ? field.default : current(meta, field.type, saved);
    return kept === undefined ? [] : [[field.key, kept]];
  });
  return Object.fromEntries(fields);
}

/** Every value of a state, by path. */
export function valuesOf({ world, figures }: SceneState): Fields {
  const under = (owner: string, values: Fields): [string, Value][] =>
    Object.entries(values).map(([key, value]) => [`${owner}.${key}`, value]);
  return Object.fromEntries([
    ...Object.entries(world),
    ...Object.entries(figures).flatMap(([name, { stats, tracks, pairs }]) => [
      ...under(name, stats),
      ...under(name, tracks),
      ...Object.entries(pairs).flatMap(([other, pair]) => under(`${name}.${other}`, pair)),
    ]),
  ]);
}
