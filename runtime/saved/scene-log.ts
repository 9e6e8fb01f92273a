import type { RolledDie } from "../dice.js";
import type { Reason } from "../explanation.js";
import { own } from "../inputs.js";
import type { Listener, SceneEvent, Setup } from "../scene/index.js";
import type { Order } from "../scene/play.js";
import type { SceneState } from "../scene/state.js";
import type { Fields, Value } from "../value.js";
import { explainRun, type Explainer, type RuleRun } from "./explain.js";
import { isDie, isUndoable, type Undoable } from "./format.js";
import { isFields, isKeyed, isListOf, isSameJson, isText } from "./json.js";

/** One command, and all that followed from it up to the next choice. */
export type SceneEntry = (Order | { readonly start: Setup }) & {
  readonly events: readonly LoggedEvent[];
};

/** A scene's event as a log keeps it. `depth` is that of the action under way, if one is. */
export type LoggedEvent =
  | Exclude<SceneEvent, { kind: "die" | "rule" | "change" }>
  | Roll
  /** A result leaves out what it only handed back, since the changes that follow tell of that. */
  | { readonly kind: "rule"; readonly rule: string; readonly result: Value; readonly depth: number }
  | (Extract<SceneEvent, { kind: "change" }> & { readonly depth?: number });

interface Roll {
  readonly kind: "dice";
  /** The figure whose action or initiative they were rolled for. */
  readonly figure?: string;
  /** The label of the part of the rule that rolled them, which tells apart the two sides of a contest. */
  readonly purpose?: string;
  readonly rolled: readonly RolledDie[];
  readonly depth?: number;
}

/** Gathers the events of one command. `logged` gives them, once it is done. */
export function recorder(explainer?: Explainer): { listener: Listener; logged(): LoggedEvent[] } {
  const events: LoggedEvent[] = [];
  let roll: (Roll & { rolled: RolledDie[] }) | undefined;
  const flush = (figure = roll?.figure): void => {
    if (roll) events.push({ ...roll, ...(figure !== undefined && { figure }) });
    roll = undefined;
  };
  const listener: Listener = (event, during) => {
    if (event.kind === "die") {
      if (roll?.figure !== during?.figure) flush();
      roll ??= { kind: "dice", rolled: [], ...during };
      roll.rolled.push({ sides: event.sides, face: event.face });
    } else if (event.kind === "rule") {
      const { rule, inputs, result, depth } = event;
      if (roll) events.push(...(explainer ? byPurpose(roll, explainer, event) : [roll]));
      roll = undefined;
      events.push({ kind: "rule", rule, result: news(result, inputs), depth });
    } else if (event.kind === "change") {
      const [owner, key] = event.path.split(".");
      flush(roll?.figure ?? (key === undefined ? undefined : owner));
      // A newcomer's first values are no change.
      if ("was" in event) events.push({ ...event, ...(during && { depth: during.depth }) });
    } else {
      flush();
      events.push(event);
    }
  };
  return {
    listener,
    logged() {
      flush();
      return events;
    },
  };
}

/** Splits a rule's dice among its parts. They stay whole if the parts do not account for them all. */
function byPurpose(roll: Roll, explainer: Explainer, run: RuleRun): Roll[] {
  const facesIn = ({ faces = [], children: inner }: Reason): number[] => [
    ...inner.flatMap(facesIn),
    ...faces,
  ];
  const faces = roll.rolled.map(({ face }) => face);
  const { explanation, skipped } = explainRun(explainer, run, faces);
  const { children } = explanation;
  if (skipped > 0 || !isSameJson(children.flatMap(facesIn), faces)) return [roll];
  let used = 0;
  return children.flatMap((part) => {
    const rolled = roll.rolled.slice(used, (used += facesIn(part).length));
    const purpose = ["step", "result", "modifier", "rule"].includes(part.kind) && part.label;
    return rolled.length === 0 ? [] : [{ ...roll, rolled, ...(purpose && { purpose }) }];
  });
}

/** The fields of a result that are not none, and are not inputs handed back. */
function news(result: Value, inputs: Fields): Value {
  if (!isFields(result) || !Object.hasOwn(result, "outcome")) return result;
  return Object.fromEntries(
    Object.entries(result).filter(([key, value]) => {
      const input = own(inputs, key);
      return (
        value !== null && !(input !== undefined && (isFields(input) || isSameJson(input, value)))
      );
    }),
  );
}

const isTextOrNull = (value: unknown): boolean => value === null || isText(value);

function isEvent(event: unknown): event is LoggedEvent {
  if (!isKeyed(event)) return false;
  const { kind, round, figure, action, actor, target, choices, rule, path, ending } = event;
  if (event["depth"] !== undefined && !Number.isInteger(event["depth"])) return false;
  if (kind === "round") return Number.isInteger(round);
  if (kind === "turn") return isText(figure) && isTextOrNull(event["phase"]);
  if (kind === "action")
    return isText(action) && isText(actor) && isTextOrNull(target) && isKeyed(choices);
  if (kind === "dice")
    return isListOf(event["rolled"], isDie) && [figure ?? "", event["purpose"] ?? ""].every(isText);
  if (kind === "rule") return isText(rule) && "result" in event;
  if (kind === "declined") return isText(figure) && isListOf(event["actions"], isText);
  if (kind === "change") return isText(path) && "now" in event;
  return kind === "end" && isText(ending) && isTextOrNull(event["winner"]);
}

const isFigureGiven = (each: unknown): each is object =>
  isKeyed(each) && isText(each["name"]) && isText(each["side"] ?? "");

/** Whether a value has the form of a setup, or of a ruling, in which each part is optional. */
function isRuling(ruling: unknown): boolean {
  if (!isKeyed(ruling)) return false;
  const { figures = [], values = {}, order = [], round = 1, force = {} } = ruling;
  return (
    isListOf(figures, isFigureGiven) &&
    isKeyed(values) &&
    isKeyed(force) &&
    isListOf(order, isText) &&
    Number.isInteger(round)
  );
}

function isOrder({ start, set, act }: Readonly<Record<string, unknown>>): boolean {
  if ([start, set, act].filter((part) => part !== undefined).length !== 1) return false;
  if (isKeyed(start)) return "figures" in start && isRuling(start);
  return isRuling(set) || isText(act) || (isKeyed(act) && isText(act["action"]));
}

export function isSceneEntry(entry: unknown): entry is SceneEntry & Undoable {
  return (
    isKeyed(entry) && isListOf(entry["events"], isEvent) && isOrder(entry) && isUndoable(entry)
  );
}

const STAGES = ["start", "round_start", "turn_start", "turn", "turn_end", "round_end"];

/** Whether a value has the form of a state. Whether today's rules allow its values is another matter. */
export function isSceneState(state: unknown): state is SceneState {
  if (!isKeyed(state)) return false;
  const { round, phase, acting, ending, winner, world, figures, order, turn, stage, stack } = state;
  if (!isKeyed(figures)) return false;
  const isName = (name: unknown): name is string => isText(name) && Object.hasOwn(figures, name);
  const isFigure = (figure: unknown): boolean =>
    isKeyed(figure) &&
    Number.isInteger(figure["index"]) &&
    typeof figure["out"] === "boolean" &&
    [figure["kind"], figure["side"]].every(isText) &&
    [figure["stats"], figure["tracks"]].every(isKeyed) &&
    isKeyed(figure["pairs"]) &&
    Object.values(figure["pairs"]).every(isKeyed);
  const isWaiting = (each: unknown): each is object =>
    isKeyed(each) &&
    Number.isInteger(each["depth"]) &&
    ("figure" in each
      ? isName(each["figure"]) &&
        isListOf(each["actions"], isText) &&
        isListOf(each["targets"] ?? [], isName) &&
        isKeyed(each["given"])
      : isName(each["actor"]) && isName(each["target"]) && isKeyed(each["choices"]));
  return (
    Number.isInteger(round) &&
    [phase, ending, winner].every(isTextOrNull) &&
    [acting, turn].every((name) => name === null || isName(name)) &&
    isKeyed(world) &&
    Object.values(figures).every(isFigure) &&
    isListOf(order, isName) &&
    STAGES.some((each) => each === stage) &&
    isListOf(stack, isWaiting)
  );
}
