import { isRuleError, ruleError } from "../../errors.js";
import { failureOf } from "../../odds/chances.js";
import { endJob } from "../../odds/job.js";
import { ruleDue, useResult } from "../../scene/actions.js";
import type { Game } from "../../scene/game.js";
import type { Prompt } from "../../scene/move.js";
import { open } from "../../scene/play.js";
import { answerByTactic, BEST } from "../../scene/tactics.js";
import { distributions } from "../branches.js";
import { Budget } from "../budget.js";
import { Graph } from "../graph.js";
import type { Label } from "../labels.js";
import type { End } from "../report.js";
import { Interner } from "./interner.js";
import { Failed, Paths } from "./paths.js";
import { questionOf, sidesOf, type Asked, type SceneQuestion } from "./question.js";
import { Rolls } from "./rolls.js";
import { ROUND, Snapshots, type Snapshot } from "./snapshots.js";
import {
  answersTo,
  choiceOf,
  FAULTS,
  gameAt,
  isState,
  useOf,
  type Choice,
  type Solvable,
  type Start,
} from "./start.js";
import { States } from "./states.js";

export type SceneEnd = End & { readonly winner?: string | null };

export interface Exploration {
  readonly of?: Asked;
  readonly maxStates?: number;
  readonly onStates?: (count: number) => void;
  /** Gives the start a choice for all that is open, whatever its figure's tactic. */
  readonly weighsStart?: boolean;
  /** Merges no states, so that an error shows its round and values as they are in play. */
  readonly isLiteral?: boolean;
}

/** A stretch of play is cut short past this many paths, or this many actions with no roll. */
const MOST_WAYS = 24;
const MOST_USES = 8;
const AS_IT_STANDS = [undefined];

/**
 * Makes the graph of a scene by playing it, with the engine that plays it at the table. A node is
 * a state at which play is cut: after a roll, at the next turn's choice or the next roll, and
 * wherever `best` must choose. An edge is one path from there to the next cut.
 */
export class Explorer {
  readonly game: Game;
  readonly graph: Graph<SceneEnd>;
  readonly question: SceneQuestion;
  readonly sides: readonly string[];
  readonly firstRound: number;
  /** The choices at the start, where they are weighed. */
  choices: readonly Choice[] = [];
  readonly #snapshots: Snapshots;
  readonly #states: States;
  readonly #paths: Paths;
  readonly #rolls: Rolls;
  readonly #lastRound: number;
  readonly #stepWork: number;
  readonly #isLiteral: boolean;
  readonly #rollsOrder: boolean;
  readonly #uses: Label[] = [];
  /** The node in hand, the last point that all its paths share, and where a path is cut. */
  readonly #node: Snapshot;
  readonly #shared: Snapshot;
  readonly #cut: Snapshot;
  /** What had happened by `#shared`. Undefined until it is saved. */
  #sharedLabel: Label | undefined;

  constructor(
    scene: Solvable,
    start: Start,
    { of, maxStates, onStates, weighsStart, isLiteral = false }: Exploration,
  ) {
    const { code } = scene;
    const place = `\`${scene.drawing.about.name}\``;
    const budget = new Budget(place, maxStates, onStates);
    const game = (this.game = gameAt(scene, scene.drawing, start));
    const { labels } = (this.graph = new Graph(budget));
    const interner = new Interner(budget);
    this.question = questionOf(scene.drawing, game, of);
    this.sides = sidesOf(game);
    this.firstRound = game.round;
    this.#isLiteral = isLiteral;
    this.#lastRound = isLiteral ? Infinity : code.lastRound;
    this.#rollsOrder = code.rollsOrder === true;
    this.#snapshots = new Snapshots(game, code);
    // A scene with more values has more to work out at each step. This is fitted to the bundled scenes.
    const { size } = this.#snapshots;
    this.#stepWork = 8 + size * Math.min(size / 24, 4);
    this.#node = this.#snapshots.take();
    this.#shared = this.#snapshots.take();
    this.#cut = this.#snapshots.take();
    this.#states = new States(this.#node.slots, interner, budget);
    const distribution = distributions(place, code.comparesLists === true, (work) =>
      budget.spend(work),
    );
    const paths = (game.dice = this.#paths = new Paths(labels, distribution));
    this.#rolls = new Rolls(game, code, paths, interner, budget);
    game.hooks = {
      began: (move) => {
        const use = (this.#uses[useOf(move)] ??= labels.use(useOf(move)));
        paths.label = labels.join(paths.label, use);
      },
      reorder: code.rollsOrder ? () => void (game.order = this.#rolls.order()) : undefined,
    };
    try {
      this.#explore(isState(start), weighsStart === true);
    } finally {
      endJob();
    }
  }

  #explore(isOpen: boolean, weighsStart: boolean): void {
    const { game, graph } = this;
    const { prompt } = game;
    if (!isOpen) this.#follow(0, [() => open(game)]);
    else if (prompt && weighsStart) {
      this.choices = answersTo(game, prompt).map((move) => choiceOf(move, prompt));
      this.#decide(prompt);
    } else this.#expand();
    for (let state = 1; state < this.#states.count; state++) {
      this.#states.load(state);
      this.#node.round = Number(this.#node.slots[ROUND]);
      this.#node.ending = this.#node.winner = null;
      this.#snapshots.restore(this.#node);
      this.#expand();
    }
    graph.close();
  }

  #expand(): void {
    const { prompt } = this.game;
    if (prompt?.figure.tactic !== BEST) return this.#follow(0, AS_IT_STANDS);
    if (this.sides.length > 2) {
      const problem = `${prompt.figure.name} plays ${BEST}, which is for one or two sides, and there are ${this.sides.length}. Give it another tactic, or put figures on one side.`;
      throw ruleError("bad-input", problem);
    }
    this.#decide(prompt);
  }

  #decide(prompt: Prompt): void {
    const { game } = this;
    const takes = answersTo(game, prompt).map((move) => () => {
      if (move === undefined) return game.pass(prompt);
      // An earlier path may have run it.
      move.part = 0;
      move.ran = false;
      move.result = null;
      game.take(prompt, move);
    });
    this.graph.budget.spend(60 * (game.scene.actions.size + takes.length));
    this.#follow(prompt.figure.side === this.sides[0] ? 1 : -1, takes);
  }

  /** Adds the node in hand, with a choice for each way to begin. The game stands at that node. */
  #follow(chooser: number, beginnings: readonly ((() => void) | undefined)[]): void {
    const { game, graph } = this;
    const { labels } = graph;
    const paths = this.#paths;
    let isAtNode = true;
    graph.addNode(chooser);
    for (const begin of beginnings) {
      graph.addChoice();
      this.#sharedLabel = undefined;
      do {
        const shared: Label | undefined = this.#sharedLabel;
        if (!isAtNode) this.#snapshots.restore(shared ? this.#shared : this.#node);
        isAtNode = false;
        paths.restart(shared ?? labels.certain);
        const target = this.#attempt(shared ? undefined : begin);
        const isNextRound = game.round > this.#node.round;
        graph.addEdge(target, isNextRound ? labels.later(paths.label) : paths.label);
      } while (paths.next());
    }
  }

  #attempt(begin: (() => void) | undefined): number {
    try {
      begin?.();
      return this.#play(begin ? 1 : 0);
    } catch (error) {
      if (isRuleError(error) && FAULTS.includes(error.code)) throw error;
      const failure = error instanceof Failed ? error.failure : failureOf(error);
      this.graph.budget.spend(3000);
      return this.graph.sink(`\n${failure.message}`, { failure });
    }
  }

  /** Plays to the next cut, or to the end, and gives the target that stands for it. */
  #play(steps: number): number {
    const { game } = this;
    const paths = this.#paths;
    for (; game.ending === null; steps++) {
      const { top } = game;
      if (top?.reason === "move") {
        const rolls = this.#rolls.actions[top.action.index];
        const rule = ruleDue(top);
        const isRoll = rule !== undefined && rolls?.rule !== undefined;
        const hasMany = isRoll ? paths.depth > 0 : rolls?.drawsItself && paths.ways > MOST_WAYS;
        if (steps > 0 && (hasMany || (rule && top.ran))) return this.#cutHere(steps);
        if (isRoll) {
          if (paths.depth === 0 && !this.#sharedLabel) this.#share();
          top.result = this.#rolls.result(top, rule, rolls);
          useResult(game, top, rule);
          continue;
        }
      } else if (top === undefined && steps > 0 && this.#isCutBetweenRounds()) {
        return this.#cutHere(steps);
      }
      const prompt = game.step() ? undefined : game.prompt;
      if (prompt === undefined) continue;
      const isDue =
        prompt.reason === "turn" && (paths.depth > 0 || paths.label.uses.length >= MOST_USES);
      if (prompt.figure.tactic === BEST || (steps > 0 && isDue)) return this.#cutHere(steps);
      this.graph.budget.spend(20 * game.scene.actions.size);
      answerByTactic(game, prompt);
    }
    return this.#end();
  }

  /** An edge passes at most one round, and draws an order only before any other roll. */
  #isCutBetweenRounds(): boolean {
    const { stage, round, code } = this.game;
    if (stage !== "round_end" && stage !== "start") return false;
    const { depth, ways } = this.#paths;
    const drawsOrder = this.#rollsOrder && (stage === "start" || code.reorders === true);
    return round > this.#node.round || ways > MOST_WAYS || (drawsOrder && depth > 0);
  }

  #share(): void {
    this.#snapshots.save(this.#shared);
    this.#sharedLabel = this.#paths.label;
  }

  #cutHere(steps: number): number {
    const cut = this.#cut;
    this.graph.budget.spend(20 + 3 * cut.slots.length + steps * this.#stepWork);
    this.#snapshots.save(cut);
    cut.slots[ROUND] = Math.min(cut.round, this.#lastRound);
    if (!this.#isLiteral) this.#snapshots.forget(cut, this.question.keys);
    return this.#states.numberOf(cut.slots);
  }

  #end(): number {
    const { winner } = this.game;
    const value = this.question.answer();
    this.graph.budget.spend(100);
    return this.graph.sink(value === winner ? winner : `\n${JSON.stringify([winner, value])}`, {
      value,
      winner,
    });
  }
}
