import type { Value } from "../value.js";
import { isSameHeld, type Held } from "./figure.js";
import type { Game } from "./game.js";
import type { Move, Prompt } from "./move.js";
import {
  defaultOrEvery,
  draft,
  everyValue,
  isFor,
  mayFinish,
  reasonsAgainst,
  reasonsAgainstChoices,
  someCombination,
  targetsOf,
  type Pick,
} from "./openness.js";
import { plain } from "./state.js";

/** An action against one target, as the figure that must choose sees it. */
export interface Option<Action = string> {
  readonly action: Action;
  /** Null for an action that has no target, or that has nobody to be aimed at. */
  readonly target: string | null;
  readonly open: boolean;
  /** Why it is closed. */
  readonly reasons: readonly string[];
  /** For each choice that is the figure's to make, the values with which the action can be open. */
  readonly choices: Readonly<Record<string, readonly Value[]>>;
}

export const NO_TARGET = "There is nobody to aim it at.";
const NOTHING_TO_CHOOSE = "One of its choices has no values.";

/** Each action of a prompt that is for its figure, once for each target. */
export function optionsOf(
  game: Game,
  prompt: Prompt,
  actions = prompt.actions.map((key) => game.action(key)),
): Option[] {
  return actions.flatMap((action): Option[] => {
    const { key } = action;
    if (!isFor(game, action, prompt)) return [];
    const targets = targetsOf(game, action, prompt);
    if (targets.length === 0)
      return [{ action: key, target: null, open: false, reasons: [NO_TARGET], choices: {} }];
    return targets.map((target) => ({
      action: key,
      target: action.at ? target.name : null,
      ...survey(draft(game, action, prompt, target), prompt),
    }));
  });
}

function survey(move: Move, prompt: Prompt): Omit<Option, "action" | "target"> {
  const barred = reasonsAgainst(move.action.requires, move);
  if (barred.length > 0) return { open: false, reasons: barred, choices: {} };
  const asked = (move.action.choices ?? []).filter(
    ({ key, values }) => values && !Object.hasOwn(prompt.given, key),
  );
  const possible = new Map(asked.map(({ key }) => [key, [] as Held[]]));
  let open = false;
  someCombination(move, prompt, everyValue, () => {
    if (!mayFinish(move)) return false;
    open = true;
    for (const [key, values] of possible) {
      const value = move.choices[key] ?? null;
      if (
        !values.includes(value) &&
        !(typeof value === "object" && values.some((each) => isSameHeld(each, value)))
      )
        values.push(value);
    }
    return false;
  });
  if (!open) return { open, reasons: whyClosed(move, prompt, everyValue), choices: {} };
  const choices = Object.fromEntries(
    Array.from(possible, ([key, values]) => [key, values.map(plain)]),
  );
  return { open, reasons: [], choices };
}

/** The reasons that hold whatever is chosen. Failing any, those that hold with the defaults. */
export function whyClosed(move: Move, prompt: Prompt, pick: Pick): string[] {
  let common: string[] | undefined;
  someCombination(move, prompt, pick, () => {
    const reasons = reasonsAgainstChoices(move);
    common = common?.filter((reason) => reasons.includes(reason)) ?? reasons;
    return common.length === 0;
  });
  if (common === undefined) return [NOTHING_TO_CHOOSE];
  if (common.length > 0) return common;
  const usual: Pick = (choice, values) => defaultOrEvery(choice, pick(choice, values, move), move);
  someCombination(move, prompt, usual, () => true);
  return reasonsAgainstChoices(move);
}
