import { draw, enumerate } from "../../odds/chances.js";
import type { Chances } from "../../odds/tally.js";
import { inputsOf } from "../../scene/actions.js";
import type { Figure } from "../../scene/figure.js";
import type { Game } from "../../scene/game.js";
import type { Move } from "../../scene/move.js";
import { initiativeOf, inOrder } from "../../scene/turns.js";
import type { Value } from "../../value.js";
import type { Branch } from "../branches.js";
import type { Budget } from "../budget.js";
import type { SolvingCode, SolvingRule } from "./code.js";
import type { Interner } from "./interner.js";
import type { Trace } from "./trace.js";

/** Branches by what a rule reads, with a level for each value. */
interface Trie {
  branches: readonly Branch<Value>[] | undefined;
  readonly next: Map<unknown, Trie>;
}

const newTrie = (): Trie => ({ branches: undefined, next: new Map() });

type RollingRule = Required<Pick<SolvingRule, "chances" | "reads">> & Pick<SolvingRule, "wanted">;

/** The rolls of one action. */
export interface ActionRolls {
  /** Absent where it has no rule that rolls. */
  readonly rule: RollingRule | undefined;
  /** Whether its own expressions roll. */
  readonly drawsItself: boolean;
  readonly known: Trie;
}

/** Draws the results of rules and the order of turns. Each distribution is worked out once. */
export class Rolls {
  /** By the action's index. */
  readonly actions: readonly ActionRolls[];
  readonly #game: Game;
  readonly #trace: Trace;
  readonly #interner: Interner;
  readonly #budget: Budget;
  readonly #orders = new Map<string, readonly Branch<Figure[]>[]>();

  constructor(
    game: Game,
    { rules, drawn }: SolvingCode,
    trace: Trace,
    interner: Interner,
    budget: Budget,
  ) {
    this.#game = game;
    this.#trace = trace;
    this.#interner = interner;
    this.#budget = budget;
    this.actions = Array.from(game.scene.actions.keys(), (key) => {
      const { chances, reads, wanted }: Partial<SolvingRule> =
        (Object.hasOwn(rules, key) && rules[key]) || {};
      const drawsItself = drawn?.actions !== undefined && Object.hasOwn(drawn.actions, key);
      return {
        rule: chances && reads && { chances, reads, wanted },
        drawsItself,
        known: newTrie(),
      };
    });
  }

  /** The ways in which a move's rule can fall. */
  branches(move: Move): readonly Branch<Value>[] {
    const { rule, known } = this.actions[move.action.index] ?? {};
    const code = move.action.rule;
    if (!rule || !known || !code) throw new Error(`${move.key} has no rule that rolls.`);
    const inputs = inputsOf(move, code) as never;
    let trie = known;
    for (const value of rule.reads(inputs)) {
      const key = this.#interner.keyOf(value);
      let next = trie.next.get(key);
      if (next === undefined) {
        this.#budget.keep(300);
        trie.next.set(key, (next = newTrie()));
      }
      trie = next;
    }
    if (trie.branches === undefined) {
      trie.branches = this.#trace.branchesOf(
        () => rule.chances(inputs, rule.wanted) as Chances<Value>,
      );
      this.#budget.keep(200 * trie.branches.length);
    }
    return trie.branches;
  }

  /** Only the order is drawn, so that the dice behind it multiply nothing. */
  order(): Figure[] {
    return this.#trace.choose(this.#orderBranches());
  }

  #orderBranches(): readonly Branch<Figure[]>[] {
    const { seats, figures } = this.#game;
    const each = seats.map((seat) => ({
      figure: seat.figure,
      chances: this.#trace.chancesOf(() => initiativeOf(seat)),
    }));
    const key = each.map(({ chances }) => textOf(chances)).join("\n");
    let branches = this.#orders.get(key);
    if (branches === undefined) {
      const sorted = (): Figure[] => {
        for (const { figure, chances } of each) figure.initiative = draw(chances);
        return inOrder(figures);
      };
      branches = this.#trace.branchesOf(() => enumerate(sorted));
      this.#orders.set(key, branches);
    }
    return branches;
  }
}

function textOf({ values, failures, weights }: Chances<number | null>): string {
  return `${values.join()} ${failures.map(({ message }) => message).join()} ${weights.join()}`;
}
