import type { Budget } from "./budget.js";
import { Ints, Shorts } from "./columns.js";
import { Labels } from "./labels.js";

/** What a node takes in all, through every stage of solving. */
const NODE_BYTES = 90;

/**
 * A stochastic game. Each node has choices, and each choice has edges whose chances add up to 1.
 * An edge leads to a node or to a sink, where play is over. Play starts at node 0, to which no
 * edge leads. Nodes are written in order, and then `close` is called.
 */
export class Graph<Sink> {
  readonly budget: Budget;
  readonly labels: Labels;
  readonly sinks: Sink[] = [];
  /** By node: 1 where the first side chooses, −1 where the second does, and otherwise 0. */
  readonly choosers = new Shorts();
  /** By node, and by choice. Each has one more entry, which ends its last range. */
  readonly firstChoices = new Ints();
  readonly firstEdges = new Ints();
  /** By edge. Once it is closed, the sinks are numbered on from the nodes. */
  readonly targets = new Ints();
  readonly edgeLabels = new Shorts();
  readonly #sinkTargets = new Map<unknown, number>();
  #edgesPaidFor = 0;

  constructor(budget: Budget) {
    this.budget = budget;
    this.labels = new Labels(budget);
  }

  get size(): number {
    return this.choosers.length;
  }

  get hasDecisions(): boolean {
    return this.firstEdges.length > this.firstChoices.length;
  }

  addNode(chooser: number): void {
    this.budget.keep(NODE_BYTES + 8 * (this.targets.length - this.#edgesPaidFor));
    this.#edgesPaidFor = this.targets.length;
    this.choosers.push(chooser);
    this.firstChoices.push(this.firstEdges.length);
  }

  addChoice(): void {
    this.firstEdges.push(this.targets.length);
  }

  /** `label` is the id of one. */
  addEdge(target: number, label: number): void {
    this.targets.push(target);
    this.edgeLabels.push(label);
  }

  /** The target that stands for a sink. Sinks with one key are one. */
  sink(key: unknown, sink: Sink): number {
    let target = this.#sinkTargets.get(key);
    if (target === undefined) {
      this.budget.keep(300);
      this.#sinkTargets.set(key, (target = -this.sinks.push(sink)));
    }
    return target;
  }

  close(): void {
    const { targets, size } = this;
    this.firstChoices.push(this.firstEdges.length);
    this.firstEdges.push(targets.length);
    for (let edge = 0; edge < targets.length; edge++) {
      const target = targets.get(edge);
      if (target < 0) targets.set(edge, size - 1 - target);
    }
  }
}
