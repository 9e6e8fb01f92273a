import type { RolledDie } from "../dice.js";
import { ruleError, type RuleError } from "../errors.js";
import { isKeyed, isListOf, isText } from "./json.js";
import type { Patch } from "./patch.js";

export const SAVE_FORMAT = 2;

/** A game as it is stored, with or without a scene. */
export interface Save<State = unknown, Entry = unknown> {
  readonly format: 1 | typeof SAVE_FORMAT;
  /** The ruleset's id, and the version that last wrote the save. Any version opens it. */
  readonly ruleset: string;
  readonly version?: string;
  /** The key of its scene. Play with no turns has none. */
  readonly scene?: string;
  readonly review?: Review;
  /** Format 1 has only the log. */
  readonly state?: State;
  readonly log: readonly Entry[];
}

/** What was found when the log was last run again, so that it need not be while the rules stay. */
export interface Review {
  readonly fingerprint: string;
  readonly differences: readonly Difference[];
}

/** A logged step that the rules of today would not repeat. */
export interface Difference {
  /** Its place in the log, from 1. */
  readonly step: number;
  readonly message: string;
}

/** An entry of a log, with the way back to the state before it. */
export interface Undoable {
  readonly undo: Patch;
}

/** Checks what every save has. With `ruleset`, it must also be for that one. */
export function readSave(saved: unknown, ruleset?: string): Save {
  const keys = isKeyed(saved) ? saved : {};
  const { format, ruleset: id, version, scene, review, log } = keys;
  if (typeof format === "number" && format !== 1 && format !== SAVE_FORMAT)
    throw badSave(`It is saved in format ${format}, and this release reads 1 and ${SAVE_FORMAT}.`);
  if (typeof format !== "number" || !isText(id) || !Array.isArray(log))
    throw badSave("This is not a saved encounter: an object with format, ruleset and log.");
  if (ruleset !== undefined && id !== ruleset)
    throw badSave(`The encounter is for ${JSON.stringify(id.slice(0, 80))}, not "${ruleset}".`);
  if (scene !== undefined && !isText(scene))
    throw badSave("Its scene is damaged: it must be text.");
  return {
    ...keys,
    format: format === 1 ? 1 : SAVE_FORMAT,
    ruleset: id,
    version: isText(version) ? version : undefined,
    scene,
    review: isReview(review) ? review : undefined,
    log,
  };
}

/** The entries of a save. Only their form is checked, since the rules may have changed. */
export function entriesOf<Entry>(
  { log }: Save,
  isEntry: (value: unknown) => value is Entry,
  needs: string,
): Entry[] {
  return Array.from(log, (entry, index) => {
    if (isEntry(entry)) return entry;
    const step = index + 1;
    throw Object.assign(badSave(`Step ${step} is damaged: it needs ${needs}.`), { step });
  });
}

export function badSave(message: string): RuleError {
  return ruleError("bad-encounter", message);
}

export function isUndoable(entry: unknown): entry is Undoable {
  if (!isKeyed(entry) || !isKeyed(entry["undo"])) return false;
  const { was, added = [] } = entry["undo"];
  return isKeyed(was) && isListOf(added, isText);
}

export function isDie(die: unknown): die is RolledDie {
  return isKeyed(die) && Number.isInteger(die["sides"]) && Number.isInteger(die["face"]);
}

function isReview(review: unknown): review is Review {
  const isDifference = (each: unknown): each is Difference =>
    isKeyed(each) && Number.isInteger(each["step"]) && isText(each["message"]);
  return (
    isKeyed(review) &&
    isText(review["fingerprint"]) &&
    isListOf(review["differences"], isDifference)
  );
}
