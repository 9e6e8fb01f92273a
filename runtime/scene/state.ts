import { ruleError } from "../errors.js";
import { own } from "../inputs.js";
import type { Meta, TypeMeta } from "../meta.js";
import type { Fields, Value } from "../value.js";
import type { SceneCode, Stage } from "./code.js";
import type { Command } from "./commands.js";
import { between, Figure, type Held, type Values } from "./figure.js";
import type { Game } from "./game.js";
import type { Action } from "./link-action.js";
import type { SceneMeta } from "./meta.js";
import { Move, type Prompt } from "./move.js";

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

export interface MoveState {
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
export function partsOf({ parts, rulePart }: Action): string[] {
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
