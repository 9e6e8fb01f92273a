import { own } from "../inputs.js";
import type { SceneMeta, SceneValueMeta } from "../scene/meta.js";
import { isFields, isSameJson } from "./json.js";
import type { LoggedEvent, SceneEntry } from "./scene-log.js";

type EventOf<Kind> = Extract<LoggedEvent, { kind: Kind }>;

/** The description of the value at a path, if the rules have one. */
type FieldAt = (path: string) => SceneValueMeta | undefined;

/** The events of a command, each marked `minor` if a game master can do without it. */
export function sifted(
  entry: SceneEntry,
  about: SceneMeta | undefined,
  fieldAt: FieldAt,
): { event: LoggedEvent; minor: boolean }[] {
  const { events } = entry;
  const minor = new Set<LoggedEvent>();
  const shortened = new Map<LoggedEvent, LoggedEvent>();
  const restores = ({ path, now }: EventOf<"change">): boolean => {
    const field = fieldAt(path);
    return field !== undefined && isSameJson(now, field.usual ?? field.default ?? null);
  };
  // The notes show what is left of a budget.
  const pays = ({ path, was, now }: EventOf<"change">): boolean =>
    fieldAt(path)?.resets === "turn" && typeof was === "number" && Number(now) < was;

  for (const [index, action] of events.entries()) {
    if (action.kind !== "action") continue;
    const inner = eventsUnder(action, events.slice(index + 1));
    const direct = inner.filter((event) => "depth" in event && event.depth === action.depth);
    const changes = direct.filter((event) => event.kind === "change");
    const isChosen = index === 0 && "act" in entry;
    // What happens by itself is housekeeping if it rolls nothing and only puts values back to usual.
    const isHousekeeping =
      !isChosen &&
      (action.depth === 0
        ? inner.every(
            (event) => event.kind === "rule" || (event.kind === "change" && restores(event)),
          )
        : inner.length === 0);
    for (const event of isHousekeeping ? [action, ...inner] : changes.filter(pays))
      minor.add(event);
    const routine = own(about?.actions ?? {}, action.action)?.routine ?? [];
    for (const event of direct)
      if (event.kind === "rule") shortened.set(event, newsOf(event, routine, changes));
  }
  return events.map((event) => ({ event: shortened.get(event) ?? event, minor: minor.has(event) }));
}

/** Those that come before the action is over, its reactions included. */
function eventsUnder({ depth }: EventOf<"action">, later: readonly LoggedEvent[]): LoggedEvent[] {
  const end = later.findIndex((event) => {
    const inner = "depth" in event ? event.depth : undefined;
    return inner === undefined || inner < depth || (event.kind === "action" && inner === depth);
  });
  return later.slice(0, end < 0 ? undefined : end);
}

/** A result without the fields that only repeat its outcome, or a change that follows. */
function newsOf(
  event: EventOf<"rule">,
  routine: readonly string[],
  changes: readonly EventOf<"change">[],
): LoggedEvent {
  const { result } = event;
  if (!isFields(result) || !Object.hasOwn(result, "outcome")) return event;
  const news = Object.entries(result).filter(
    ([key, value]) =>
      key === "outcome" ||
      ((value === true ? key : value) !== result["outcome"] &&
        !routine.includes(key) &&
        !changes.some(({ path, now }) => path.split(".").at(-1) === key && isSameJson(now, value))),
  );
  return { ...event, result: Object.fromEntries(news) };
}
