import { ruleError } from "../errors.js";
import type { Fields, Value } from "../value.js";
import type { EntryCode, ReactionCode, RuleCode } from "./code.js";
import { takeStock } from "./endings.js";
import type { Figure, Values } from "./figure.js";
import type { Game } from "./game.js";
import { LONGEST_CHAIN } from "./limits.js";
import type { Move, Prompt } from "./move.js";
import { enter } from "./turns.js";

/** Pays for a move, and puts it on the stack to run. */
export function begin(game: Game, move: Move): void {
  if (move.depth > LONGEST_CHAIN) {
    const problem = `More than ${LONGEST_CHAIN} actions led one to another, ending with ${move.key}. Give one of them a \`when\` or a cost that stops the chain.`;
    throw ruleError("over-limit", problem);
  }
  game.acted = true;
  game.observer?.began(move);
  game.stack.push(move);
  if (move.action.pay === undefined) return;
  move.action.pay(move);
  takeStock(game);
}

/** Runs the next part of the move that is on top of the stack. */
export function continueMove(game: Game, move: Move): void {
  const { before, rule, after } = move.action;
  const rulePart = before?.length ?? 0;
  if (move.part === rulePart) {
    // What came before may have put the actor or the target out.
    if (move.actor.out || move.target.out) return finish(game, move);
    if (rule) return runRule(game, move, rule);
    move.part++;
  }
  const entry = move.part < rulePart ? before?.[move.part] : after?.[move.part - rulePart - 1];
  move.part++;
  if (entry === undefined) finish(game, move);
  else if (entry.when === undefined || entry.when(move)) happen(game, move, entry);
}

function runRule(game: Game, move: Move, rule: RuleCode): void {
  const inputs = rule.inputs(move) as Record<string, Value>;
  if (move.ran)
    for (const key of rule.handsBack ?? []) inputs[key] = (move.result as Fields)[key] ?? null;
  move.result = rule.run(inputs as never, game.dice) as Value;
  move.ran = true;
  game.observer?.ran(move, rule.key, inputs);
  // What came before may also have undone a requirement.
  if (rule.unmet && (move.result as Fields)["outcome"] === "refused") return finish(game, move);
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

function happen(game: Game, move: Move, entry: EntryCode): void {
  if ("actions" in entry) return void game.stack.push(...promptsOf(game, move, entry).reverse());
  if ((entry.needs?.(move) as Figure[] | undefined)?.some(({ out }) => out)) return;
  entry.set(move);
  takeStock(game);
}

/** An offer is one prompt for each figure. What a figure is made to do, it does to each target. */
function promptsOf(game: Game, move: Move, entry: ReactionCode): Prompt[] {
  const { actions, optional } = entry;
  const figures = (entry.to(move) as Figure[]).filter(({ out }) => !out);
  if (figures.length === 0) return [];
  const isAimed = actions.some((key) => game.action(key).at !== undefined);
  const named = entry.at?.(move) as Figure[] | undefined;
  const given = (entry.given?.(move) ?? {}) as Values;
  const common = { actions, given, else: entry.else, depth: move.depth + 1 };
  return figures.flatMap((figure): Prompt[] => {
    const targets = named ?? [figure === move.actor ? move.target : move.actor];
    if (optional) return [{ ...common, figure, targets, reason: "offer" }];
    const each = isAimed ? targets.map((target) => [target]) : [[]];
    return each.map((one) => ({ ...common, figure, targets: one, reason: "forced" }));
  });
}
