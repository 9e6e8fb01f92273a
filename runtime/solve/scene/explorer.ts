import { endJob } from "../../odds/job.js";
import type { Game } from "../../scene/game.js";
import { BEST } from "../../scene/tactics.js";
import { Budget, mostStatesWith } from "../budget.js";
import { Graph } from "../graph.js";
import { Expander } from "./expander.js";
import { Forecaster } from "./forecast.js";
import { Interner } from "./interner.js";
import { AFTER_ROLL } from "./points.js";
import { questionOf, type Asked, type SceneQuestion } from "./question.js";
import { Recorder, type SceneEnd } from "./recorder.js";
import { Binding, bindSlots, Slot, valueCount } from "./slots.js";
import {
  answersTo,
  choiceOf,
  gameAt,
  isState,
  type Choice,
  type Solvable,
  type Start,
} from "./start.js";

export interface Exploration {
  readonly of?: Asked;
  readonly maxStates?: number;
  readonly onStates?: (count: number) => void;
  /** False tries on until the budget is spent, even where it can be seen not to do. */
  readonly forecast?: boolean;
  /** Gives the start a choice for all that is open, whatever its figure's tactic. */
  readonly weighsStart?: boolean;
  /** Bounds how far the choices of `best` can be from perfect. */
  readonly proves?: boolean;
  /** Merges no states, so that an error shows its round and values as they are in play. */
  readonly isLiteral?: boolean;
}

/** The graph of a scene, with what is needed to read it. */
export interface Explored {
  readonly game: Game;
  readonly graph: Graph<SceneEnd>;
  readonly question: SceneQuestion;
  readonly sides: readonly string[];
  readonly firstRound: number;
  /** The choices at the start, where they are weighed. */
  readonly choices: readonly Choice[];
}

/** Finds every state that play can reach, breadth first. */
export function explore(scene: Solvable, start: Start, exploration: Exploration): Explored {
  const { of, maxStates, onStates, forecast = true, weighsStart, isLiteral } = exploration;
  const code = isLiteral ? { ...scene.code, lastRound: Infinity, ofTurn: [] } : scene.code;
  const game = gameAt(scene, scene.drawing, start);
  const mostStates = maxStates ?? mostStatesWith(valueCount(game));
  const budget = new Budget(`\`${scene.drawing.about.name}\``, mostStates, onStates);
  const graph = new Graph<SceneEnd>(budget);
  const question = questionOf(scene.drawing, game, of);
  const { prompt, round: firstRound } = game;
  const choices =
    prompt && weighsStart ? answersTo(game, prompt).map((move) => choiceOf(move, prompt)) : [];
  const decides = prompt && (weighsStart || prompt.figure.tactic === BEST);
  const interner = new Interner(budget);
  const newSlot = (): Slot => new Slot(interner, budget);
  try {
    const recorder = new Recorder(game, code, graph, question, interner);
    const binding = new Binding(recorder.trace);
    const ofTurn = bindSlots(game, code, newSlot, binding);
    const rolls = game.top !== undefined && (recorder.points.cutsBeforeStep() & AFTER_ROLL) !== 0;
    const task = decides ? "decide" : rolls ? "roll" : "step";
    const first = recorder.points.start(isState(start) ? task : "open");
    const forgettable = ofTurn.filter(({ key }) => !question.keys?.includes(key));
    const expander = new Expander(graph, recorder, first, newSlot(), forgettable);
    const forecaster = forecast ? new Forecaster(expander, budget) : undefined;
    for (let state = 0; state < expander.states.count; state++) {
      forecaster?.check(state);
      expander.expand(state, graph);
    }
    graph.close();
    binding.release();
    return { game, graph, question, sides: recorder.sides, firstRound, choices };
  } finally {
    endJob();
  }
}
