import type { Action, SceneEntry } from "../../model/scene.js";
import { expressionsOfAction, expressionsOfEntry, readsMoment } from "../../model/scene-walk.js";
import type { Lookup } from "./reading.js";

/** An action before it is known whether it has a target. */
export interface Draft extends Omit<Action, "at"> {
  /** It says that it has a target, or reads one. */
  readonly aimsItself: boolean;
}

/** A shared entry that is about a target, and not about the result, reaches only actions that have one. */
export function withoutStrayTargets(action: Omit<Action, "at">, hasAt: boolean): Draft {
  if (hasAt) return { ...action, aimsItself: true };
  const isOwn = (entry: SceneEntry): boolean => {
    if (!entry.shared) return true;
    const expressions = expressionsOfEntry(entry);
    return readsMoment("result", ...expressions) || !readsMoment("target", ...expressions);
  };
  const bare = {
    ...action,
    conditions: action.conditions.filter(
      ({ shared, when }) => !shared || !readsMoment("target", when),
    ),
    before: action.before.filter(isOwn),
    after: action.after.filter(isOwn),
  };
  const aimsItself = readsMoment("target", ...expressionsOfAction(bare));
  return { ...(aimsItself ? action : bare), aimsItself };
}

/** The actions to which an action leaves its own target. */
export function borrowersOf({ before, after }: Draft): string[] {
  return [...before, ...after].flatMap((entry) =>
    entry.kind !== "change" &&
    entry.at === undefined &&
    entry.to.kind === "local" &&
    entry.to.local.name === "actor"
      ? [...entry.actions, entry.else ?? []].flat()
      : [],
  );
}

/** An action has a target if it aims itself, or leaves its target to an action that has one. */
export function hasTarget(name: string, drafts: Lookup<Draft>): boolean {
  // A set visits what is added to it meanwhile.
  const reached = new Set([name]);
  for (const each of reached) {
    const draft = drafts.get(each);
    if (draft?.aimsItself) return true;
    for (const next of draft ? borrowersOf(draft) : []) reached.add(next);
  }
  return false;
}
