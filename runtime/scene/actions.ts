import { ruleError } from "../errors.js";
import type { Fields, Value } from "../value.js";
import type { ReactionCode } from "./code.js";
import { takeStock } from "./endings.js";
import type { Figure, Values } from "./figure.js";
import type { Game } from "./game.js";
import { LONGEST_CHAIN } from "./limits.js";
import type { Rule } from "./link-action.js";
import { newPrompt, NO_CHOICES, type Move, type Prompt } from "./move.js";
import { endTurn } from "./turns.js";

// Tests on the path of every move compare with `===`, which costs V8 less than truthiness or `?.`.

/** Answers a prompt with a move, which is then to be paid for. */
export function begin(game: Game, prompt: Prompt, move: Move): void {
  move.chosen = prompt.reason === "turn";
  move.depth = prompt.depth;
  if (move.chosen === false) game.stack.pop();
  if (prompt.depth > LONGEST_CHAIN) throw tooLongAChain(move);
  game.acted = true;
  if (game.observer !== undefined) game.observer.began(move);
  if (game.hooks !== undefined) game.hooks.began(move);
}

export function pay(game: Game, move: Move): void {
  if (move.action.pay === undefined) return;
  move.action.pay(move);
  takeStock(game);
}

function tooLongAChain({ key }: Move): Error {
  const problem = `More than ${LONGEST_CHAIN} actions led one to another, ending with ${key}. Give one of them a \`when\` or a cost that stops the chain.`;
  return ruleError("over-limit", problem);
}

/** The rule of a move, if running it is what the move does next. */
export function ruleDue({ action, part, actor, target }: Move): Rule | undefined {
  return part === action.rulePart && !actor.out && !target.out ? action.rule : undefined;
}

/** Runs the next part of the move that is on top of the stack. */
export function continueMove(game: Game, move: Move): void {
  if (runParts(game, move, true)) return;
  game.stack.pop();
  finish(game, move);
}

/** Takes a draft and runs all that it can of it. A copy goes on the stack only if it must wait. */
export function playMove(game: Game, prompt: Prompt, move: Move): void {
  move.part = 0;
  move.ran = false;
  begin(game, prompt, move);
  pay(game, move);
  const bottom = game.stack.length;
  if (game.ending !== null) return;
  if (runParts(game, move, false) === false) finish(game, move);
  else if (game.ending === null) game.stack.splice(bottom, 0, move.copy());
}

/** Runs one part, or all up to a reaction or the end of the scene. Gives false once none is left. */
function runParts(game: Game, move: Move, onlyOne: boolean): boolean {
  const { rule, parts, rulePart } = move.action;
  do {
    if (move.part === rulePart) {
      // What came before may have put the actor or the target out.
      if (move.actor.out === true || move.target.out === true) return false;
      if (rule !== undefined) {
        const inputs = inputsOf(move, rule);
        move.result = rule.run(inputs as never, game.dice) as Value;
        if (game.observer !== undefined) game.observer.ran(move, rule.key, inputs);
        if (goOn(game, move, rule) === false) return false;
        continue;
      }
      move.part++;
    }
    const entry = move.part < parts.length ? parts[move.part++] : undefined;
    if (entry === undefined) return false;
    if (entry.when !== undefined && entry.when(move) === false) continue;
    if (entry.reaction !== undefined && react(game, move, entry.reaction)) return true;
    if (entry.set === undefined) continue;
    entry.set(move);
    takeStock(game);
  } while (onlyOne === false && game.ending === null);
  return true;
}

export function inputsOf(move: Move, rule: Rule): Fields {
  const inputs = rule.inputs(move) as Record<string, Value>;
  return move.ran === true ? handedBack(inputs, move, rule) : inputs;
}

function handedBack(inputs: Record<string, Value>, move: Move, rule: Rule): Fields {
  for (const key of rule.handsBack ?? []) inputs[key] = (move.result as Fields)[key] ?? null;
  return inputs;
}

/** Goes on from the result that the rule of the move on top of the stack has just given. */
export function useResult(game: Game, move: Move, rule: Rule): void {
  if (goOn(game, move, rule)) return;
  game.stack.pop();
  finish(game, move);
}

/** Gives false if the rule was refused. */
function goOn(game: Game, move: Move, rule: Rule): boolean {
  const isOver = rule.unmet !== undefined && isRefused(move, rule);
  move.ran = true;
  if (isOver) return false;
  if (rule.again !== undefined && rule.again(move)) return true;
  move.part++;
  if (rule.keep === undefined) return true;
  rule.keep(move);
  takeStock(game);
  return true;
}

/** What came before may have undone a requirement. A repeat that is refused on a later run has still happened. */
function isRefused(move: Move, rule: Rule): boolean {
  if ((move.result as Fields)["outcome"] !== "refused") return false;
  return Boolean(rule.unmet?.(inputsOf(move, rule) as never).length);
}

function finish(game: Game, move: Move): void {
  const { action } = move;
  if (move.chosen === false || action.endsTurn === undefined) return;
  if ((move.ran === true || !action.endsTurnByResult) && action.endsTurn(move) === true)
    endTurn(game);
}

/** An offer is one prompt for each figure. What a figure is made to do, it does to each target. Gives whether anyone is to act. */
function react(game: Game, move: Move, entry: ReactionCode): boolean {
  const { stack } = game;
  const optional = entry.offer !== undefined;
  const actions = entry.offer ?? entry.do ?? [];
  const figures = entry.to ? (entry.to(move) as Figure[]) : [move.actor];
  if (figures.every(({ out }) => out)) return false;
  const named = entry.at?.(move) as Figure[] | undefined;
  const given = (entry.given?.(move) ?? NO_CHOICES) as Values;
  const bottom = stack.length;
  const ask = (figure: Figure, targets: readonly Figure[]): void => {
    const reason = optional ? "offer" : "forced";
    stack.push(newPrompt(figure, reason, actions, targets, given, move.depth + 1, entry.else));
  };
  for (const figure of figures) {
    if (figure.out) continue;
    const targets = named ?? [figure === move.actor ? move.target : move.actor];
    if (optional) ask(figure, targets);
    else if (actions.every((key) => game.action(key).at === undefined)) ask(figure, []);
    else for (const target of targets) ask(figure, [target]);
  }
  game.reverseFrom(bottom);
  return stack.length > bottom;
}
