import { draw, enumerate } from "../../odds/chances.js";
import type { Chances } from "../../odds/tally.js";
import { inputsOf } from "../../scene/actions.js";
import type { RuleCode } from "../../scene/code.js";
import type { Figure } from "../../scene/figure.js";
import type { Game } from "../../scene/game.js";
import type { Move } from "../../scene/move.js";
import { initiativeOf, inOrder } from "../../scene/turns.js";
import type { Value } from "../../value.js";
import type { Branch } from "../branches.js";
import type { Budget } from "../budget.js";
import type { SolvingCode, SolvingRule } from "./code.js";
import type { Interner } from "./interner.js";
import type { Paths } from "./paths.js";

/** Branches by what a rule reads, with a level for each value. */
interface Trie {
  branches: readonly Branch[] | undefined;
  readonly next: Map<unknown, Trie>;
}

const newTrie = (): Trie => ({ branches: undefined, next: new Map() });

/** The rolls of one action. */
export interface ActionRolls {
  /** Absent where it has no rule that rolls. */
  readonly rule: Required<Pick<SolvingRule, "chances" | "reads">> | undefined;
  /** Whether its own expressions roll. */
  readonly drawsItself: boolean;
  readonly known: Trie;
}

/** Draws the results of rules and the order of turns. Each distribution is worked out once. */
export class Rolls {
  /** By the action's index. */
  readonly actions: readonly ActionRolls[];
  readonly #game: Game;
  readonly #paths: Paths;
  readonly #interner: Interner;
  readonly #budget: Budget;
  readonly #orders = new Map<string, readonly Branch[]>();

  constructor(
    game: Game,
    { rules, drawn }: SolvingCode,
    paths: Paths,
    interner: Interner,
    budget: Budget,
  ) {
    this.#game = game;
    this.#paths = paths;
    this.#interner = interner;
    this.#budget = budget;
    this.actions = Array.from(game.scene.actions.keys(), (key) => {
      const { chances, reads }: Partial<SolvingRule> =
        (Object.hasOwn(rules, key) && rules[key]) || {};
      const drawsItself = drawn?.actions !== undefined && Object.hasOwn(drawn.actions, key);
      return { rule: chances && reads && { chances, reads }, drawsItself, known: newTrie() };
    });
  }

  result(move: Move, code: RuleCode, { rule, drawsItself, known }: ActionRolls): Value {
    const paths = this.#paths;
    // Inputs that roll must make their own draws first, on every path.
    const replayed = drawsItself ? undefined : paths.replayed;
    if (replayed || rule === undefined) return paths.choose<Value>(replayed ?? []);
    const inputs = inputsOf(move, code) as never;
    let trie = known;
    for (const value of rule.reads(inputs)) {
      const key = typeof value === "object" && value !== null ? this.#interner.idOf(value) : value;
      let next = trie.next.get(key);
      if (next === undefined) {
        this.#budget.keep(300);
        trie.next.set(key, (next = newTrie()));
      }
      trie = next;
    }
    if (trie.branches === undefined) {
      trie.branches = paths.branchesOf(() => rule.chances(inputs));
      this.#budget.keep(200 * trie.branches.length);
    }
    return paths.choose<Value>(trie.branches);
  }

  /** Only the order is drawn, so that the dice behind it multiply nothing. */
  order(): Figure[] {
    return this.#paths.choose<Figure[]>(this.#paths.replayed ?? this.#orderBranches());
  }

  #orderBranches(): readonly Branch[] {
    const { seats, figures } = this.#game;
    const each = seats.map((seat) => ({
      figure: seat.figure,
      chances: this.#paths.chancesOf(() => initiativeOf(seat)),
    }));
    const key = each.map(({ chances }) => textOf(chances)).join("\n");
    let branches = this.#orders.get(key);
    if (branches === undefined) {
      const sorted = (): Figure[] => {
        for (const { figure, chances } of each) figure.initiative = draw(chances);
        return inOrder(figures);
      };
      branches = this.#paths.branchesOf(() => enumerate(sorted));
      this.#orders.set(key, branches);
    }
    return branches;
  }
}

function textOf({ values, failures, weights }: Chances<number | null>): string {
  return `${values.join()} ${failures.map(({ message }) => message).join()} ${weights.join()}`;
}
