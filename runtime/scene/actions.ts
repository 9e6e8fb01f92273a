import { ruleError } from "../errors.js";
import type { Fields, Value } from "../value.js";
import type { ReactionCode, RuleCode } from "./code.js";
import { takeStock } from "./endings.js";
import type { Figure, Values } from "./figure.js";
import type { Game } from "./game.js";
import { LONGEST_CHAIN } from "./limits.js";
import type { Entry } from "./link.js";
import { newPrompt, NO_CHOICES, type Move, type Prompt } from "./move.js";
import { enter } from "./turns.js";

/** Pays for a move, and puts it on the stack to run. */
export function begin(game: Game, move: Move): void {
  if (move.depth > LONGEST_CHAIN) throw tooLongAChain(move);
  game.acted = true;
  game.observer?.began(move);
  game.hooks?.began(move);
  game.stack.push(move);
  if (move.action.pay === undefined) return;
  move.action.pay(move);
  takeStock(game);
}

function tooLongAChain({ key }: Move): Error {
  const problem = `More than ${LONGEST_CHAIN} actions led one to another, ending with ${key}. Give one of them a \`when\` or a cost that stops the chain.`;
  return ruleError("over-limit", problem);
}

/** The rule of a move, if running it is what the move does next. */
export function ruleDue({ action, part, actor, target }: Move): RuleCode | undefined {
  return part === action.rulePart && !actor.out && !target.out ? action.rule : undefined;
}

/** Runs the next part of the move that is on top of the stack. */
export function continueMove(game: Game, move: Move): void {
  const { parts, rulePart, rule } = move.action;
  if (move.part === rulePart) {
    // What came before may have put the actor or the target out.
    if (move.actor.out || move.target.out) return finish(game, move);
    if (rule) return runRule(game, move, rule);
    move.part++;
  }
  const entry = move.part < parts.length ? parts[move.part++] : undefined;
  if (entry === undefined) finish(game, move);
  else if (entry.when === undefined || entry.when(move)) happen(game, move, entry);
}

export function inputsOf(move: Move, rule: RuleCode): Fields {
  const inputs = rule.inputs(move) as Record<string, Value>;
  if (move.ran)
    for (const key of rule.handsBack ?? []) inputs[key] = (move.result as Fields)[key] ?? null;
  return inputs;
}

function runRule(game: Game, move: Move, rule: RuleCode): void {
  const inputs = inputsOf(move, rule);
  move.result = rule.run(inputs as never, game.dice) as Value;
  game.observer?.ran(move, rule.key, inputs);
  useResult(game, move, rule);
}

/** Goes on from the result that the move's rule has just given. */
export function useResult(game: Game, move: Move, rule: RuleCode): void {
  // What came before may have undone a requirement. A repeat that is refused on a later run has still happened.
  const isRefused =
    rule.unmet &&
    (move.result as Fields)["outcome"] === "refused" &&
    rule.unmet(inputsOf(move, rule) as never).length > 0;
  move.ran = true;
  if (isRefused) return finish(game, move);
  if (rule.again?.(move)) return;
  move.part++;
  if (rule.keep === undefined) return;
  rule.keep(move);
  takeStock(game);
}

function finish(game: Game, move: Move): void {
  const { endsTurn, endsTurnByResult } = move.action;
  game.stack.pop();
  if (move.chosen && (move.ran || !endsTurnByResult) && endsTurn?.(move)) enter(game, "turn_end");
}

function happen(game: Game, move: Move, { change, reaction }: Entry): void {
  if (reaction) game.stack.push(...promptsOf(game, move, reaction).toReversed());
  if (change === undefined || change.isSkipped?.(move)) return;
  change.set(move);
  takeStock(game);
}

/** An offer is one prompt for each figure. What a figure is made to do, it does to each target. */
function promptsOf(game: Game, move: Move, entry: ReactionCode): Prompt[] {
  const { actions, optional } = entry;
  const figures = (entry.to(move) as Figure[]).filter(({ out }) => !out);
  if (figures.length === 0) return [];
  const isAimed = actions.some((key) => game.action(key).at !== undefined);
  const named = entry.at?.(move) as Figure[] | undefined;
  const given = (entry.given?.(move) ?? NO_CHOICES) as Values;
  const prompts: Prompt[] = [];
  for (const figure of figures) {
    const targets = named ?? [figure === move.actor ? move.target : move.actor];
    const lists = optional ? [targets] : isAimed ? targets.map((target) => [target]) : [[]];
    const reason = optional ? "offer" : "forced";
    for (const list of lists)
      prompts.push(newPrompt(figure, reason, actions, list, given, move.depth + 1, entry.else));
  }
  return prompts;
}
