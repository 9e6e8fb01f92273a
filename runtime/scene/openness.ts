import { ruleError } from "../errors.js";
import type { ChoiceCode, Moment } from "./code.js";
import { copied, isSameHeld, type Figure, type Held } from "./figure.js";
import type { Game } from "./game.js";
import { MOST_COMBINATIONS } from "./limits.js";
import type { Action, Condition, Head } from "./link-action.js";
import { Move, type Prompt } from "./move.js";

// Nothing here rolls a die or changes a value.

/** Which of a choice's values to try. */
export type Pick = (choice: ChoiceCode, values: readonly Held[], move: Move) => readonly Held[];

export const everyValue: Pick = (_choice, values) => values;

/** A choice that is left unsaid takes its default, if that is among its values. */
export const defaultOrEvery: Pick = (choice, values, move) => {
  const fallback = choice.default?.(move) as Held | undefined;
  const found = values.filter((value) => isSameHeld(value, fallback));
  return found.length > 0 ? found : values;
};

/** Whether an action is for this figure's kind and, on a turn, for this phase. */
export function isFor(
  game: Game,
  action: Head,
  prompt: Omit<Prompt, "actions" | "given" | "depth">,
): boolean {
  if (action.by?.includes(prompt.figure.kind) === false) return false;
  return prompt.reason !== "turn" || isInPhase(game, action);
}

export function isInPhase(game: Game, { phases }: Head): boolean {
  return phases === undefined || phases.includes(game.code.phases?.[game.phase] ?? "");
}

/** For an action with no target, only its actor will do. One that an entry names may be of any side. */
export function isAimable(
  { at, targets }: Head,
  figure: Figure,
  other: Figure,
  isNamed: boolean,
): boolean {
  if (at === undefined) return other === figure;
  return (
    other !== figure &&
    other.out === false &&
    (isNamed || at === "any" || (other.side === figure.side) === (at === "ally")) &&
    (targets === undefined || targets.includes(other.kind))
  );
}

/** The figures among which to look for an action's targets. */
function candidatesOf(game: Game, { at }: Head, { targets }: Prompt): readonly Figure[] {
  return at === undefined || targets === undefined ? game.figures : targets;
}

/** The figures that an action could be aimed at. */
export function targetsOf(game: Game, action: Head, prompt: Prompt): Figure[] {
  return candidatesOf(game, action, prompt).filter((other) =>
    isAimable(action, prompt.figure, other, prompt.targets !== undefined),
  );
}

/** A move whose choices, beyond those that the prompt gives, are yet to be made. */
export function draft(game: Game, action: Action, { figure, given }: Prompt, target: Figure): Move {
  return new Move(game, action, figure, target, action.choices ? copied(given) : given);
}

/** A draft as it stands, kept apart from the later values that its choices are given. */
export function copyOf({ game, action, actor, target, choices }: Move): Move {
  return new Move(game, action, actor, target, action.choices ? copied(choices) : choices);
}

function allHold(conditions: readonly Condition[] | undefined, move: Move): boolean {
  if (conditions === undefined) return true;
  for (let at = 0; at < conditions.length; at++) if (!conditions[at]?.holds(move)) return false;
  return true;
}

/**
 * An action as the game master may force it: in any phase, with none of its conditions, and free
 * to a figure that cannot pay. Its rule's requirements stand, since the rule's steps rest on them.
 */
export function waived(action: Action): Action {
  const { requires = [], requiresOfChoices = [] } = action;
  const costs = [...requires, ...requiresOfChoices].filter(({ isCost }) => isCost);
  const pay = (moment: Moment): void => {
    if (costs.every(({ holds }) => holds(moment))) action.pay?.(moment);
  };
  return { ...action, phases: undefined, requires: undefined, requiresOfChoices: undefined, pay };
}

/** Whether the conditions that read no choice hold. */
export function mayBegin(move: Move): boolean {
  return allHold(move.action.requires, move);
}

/** Whether the rest hold, with the choices made. */
export function mayFinish(move: Move): boolean {
  const { requiresOfChoices, rule } = move.action;
  return (
    allHold(requiresOfChoices, move) &&
    (rule === undefined ||
      rule.unmet === undefined ||
      rule.unmet(rule.inputs(move) as never).length === 0)
  );
}

/** Sets the move's choices to each combination in turn, until `visit` gives true. */
export function someCombination(
  move: Move,
  prompt: Prompt,
  pick: Pick,
  visit: (move: Move) => boolean,
): boolean {
  const { choices } = move.action;
  if (choices === undefined) return visit(move);
  let tried = 0;
  const from = (index: number): boolean => {
    const choice = choices[index];
    if (choice === undefined) {
      if (++tried > MOST_COMBINATIONS) throw tooManyCombinations(move.key);
      return visit(move);
    }
    if (Object.hasOwn(prompt.given, choice.key)) return from(index + 1);
    const values = choice.values
      ? pick(choice, choice.values(move) as Held[], move)
      : [(choice.default?.(move) ?? null) as Held];
    return values.some((value) => {
      move.choices[choice.key] = value;
      return from(index + 1);
    });
  };
  return from(0);
}

function tooManyCombinations(action: string): Error {
  const problem = `The choices of ${action} can be combined in more than ${MOST_COMBINATIONS} ways. Give them larger steps.`;
  return ruleError("over-limit", problem);
}

/** Visits each open move of a prompt, in the order written, until `visit` gives true. */
export function someOpenMove(
  game: Game,
  prompt: Prompt,
  pick: Pick,
  visit: (move: Move) => boolean,
): boolean {
  for (const key of prompt.actions) {
    const action = game.action(key);
    if (!isFor(game, action, prompt)) continue;
    for (const target of candidatesOf(game, action, prompt)) {
      if (!isAimable(action, prompt.figure, target, prompt.targets !== undefined)) continue;
      const move = draft(game, action, prompt, target);
      if (
        mayBegin(move) &&
        someCombination(move, prompt, pick, () => mayFinish(move) && visit(move))
      )
        return true;
    }
  }
  return false;
}

/** The first `most` open moves of a prompt. */
export function openMoves(game: Game, prompt: Prompt, pick: Pick, most = Infinity): Move[] {
  const moves: Move[] = [];
  someOpenMove(
    game,
    prompt,
    pick,
    (move) => moves.push(move.action.choices ? copyOf(move) : move) >= most,
  );
  return moves;
}

export function hasOpenMove(game: Game, prompt: Prompt): boolean {
  return someOpenMove(game, prompt, everyValue, () => true);
}

/** Why conditions fail. One that needs an earlier one to hold, as a test of none does, is left out. */
export function reasonsAgainst(conditions: readonly Condition[] = [], move: Move): string[] {
  const reasons: string[] = [];
  for (const { holds, reason } of conditions) {
    try {
      if (!holds(move)) reasons.push(reason);
    } catch (error) {
      if (reasons.length === 0) throw error;
    }
  }
  return reasons;
}

/** Why a move cannot be made with the choices that it has. */
export function reasonsAgainstChoices(move: Move): string[] {
  const { requiresOfChoices, rule } = move.action;
  const reasons = reasonsAgainst(requiresOfChoices, move);
  if (reasons.length > 0 || rule?.unmet === undefined) return reasons;
  return rule.unmet(rule.inputs(move) as never).map((name) => rule.reasons?.[name] ?? name);
}
