import { failureOf } from "../odds/chances.js";
import { checkOptions, type OddsSubject } from "../odds/exact.js";
import { isWanted, selected, type Wanted } from "../odds/fields.js";
import { charge, endJob, tooCostly } from "../odds/job.js";
import { answerTo, questionOf, wantedBy, type OddsOptions } from "../odds/summary.js";
import type { Chances, Failure } from "../odds/tally.js";
import type { Fields, Value } from "../value.js";
import { startWork } from "../work.js";
import { Flow } from "./absorption.js";
import { branchesOf, distributions } from "./branches.js";
import { Budget } from "./budget.js";
import { chainOf } from "./chain.js";
import { Graph } from "./graph.js";
import { solve, type End, type SolvedOdds } from "./report.js";

/** A rule that repeats another, as the compiler writes it for odds. */
export interface Repetition<Carried, Result> {
  readonly name: string;
  /** The first values of the inputs that the other rule hands back. */
  readonly start: Carried;
  /** The keys of a result that `again` and `next` read. */
  readonly reads: readonly string[];
  /** Set where `again` reads `times`. */
  readonly counts?: boolean;
  readonly run: (carried: Carried, wanted: Wanted) => Chances<Result>;
  readonly again: (result: Result, times: number) => boolean;
  readonly next: (result: Result) => Carried;
}

const ENDLESS: Failure = { code: "unresolved", message: "It was repeated past the cut-off." };

/** Each run but the first is a round. A sink holds the wanted fields of the last result, less `times`. */
function graphOf<Carried, Result extends object>(
  { start, reads, counts, run, again, next }: Repetition<Carried, Result>,
  wanted: Wanted,
  budget: Budget,
  distribution: (compute: () => Chances<Result>) => Chances<Result>,
  answer: (result: Result) => Value,
): Graph<End> {
  const graph = new Graph<End>(budget);
  const { labels } = graph;
  const own = wanted?.split(" ").filter((key) => key !== "times");
  const needed = own && [...new Set(["outcome", ...own, ...reads])].join(" ");
  const shown = own && (own.join(" ") || "outcome");
  const states = [{ carried: start, times: 1 }];
  const ids = new Map<string, number>();
  const nodeOf = (carried: Carried, times: number): number => {
    const key = JSON.stringify([carried, times]);
    let id = ids.get(key);
    if (id === undefined) {
      ids.set(key, (id = states.push({ carried, times }) - 1));
      budget.allowStates(states.length);
      budget.keep(200 + 3 * key.length);
    }
    return id;
  };
  const failed = (failure: Failure): number => graph.sink(failure.message, { failure });
  const targetOf = (result: Result, times: number): number => {
    if (again(result, times)) return nodeOf(next(result), counts ? times + 1 : 1);
    const value = answer(selected(shown, result));
    return graph.sink(JSON.stringify([value]), { value });
  };
  for (const { carried, times } of states) {
    graph.addNode(0);
    graph.addChoice();
    const branches = branchesOf(
      distribution(() => orFailure(() => run(carried, needed))),
      labels,
    );
    budget.spend(300 * branches.length);
    for (const branch of branches) {
      const target = branch.failure
        ? failed(branch.failure)
        : attempted(() => targetOf(branch.value, times), failed);
      graph.addEdge(target, (target > 0 ? labels.later(branch.label) : branch.label).id);
    }
  }
  graph.close();
  return graph;
}

function attempted<T>(task: () => T, fail: (failure: Failure) => T): T {
  try {
    startWork();
    return task();
  } catch (error) {
    return fail(failureOf(error));
  }
}

function orFailure<T>(compute: () => Chances<T>): Chances<T> {
  return attempted(compute, (failure) => ({
    values: [],
    failures: [failure],
    weights: [1n],
    total: 1n,
  }));
}

/** The odds of a rule that repeats another. */
export function repeatOdds<T, Carried, Result extends object>(
  subject: OddsSubject,
  options: OddsOptions | undefined,
  repetition: Repetition<Carried, Result>,
): SolvedOdds<T> {
  checkOptions(subject.name, options);
  const question = questionOf(subject.name, subject, options);
  const wanted = wantedBy(question);
  const place = `\`${subject.name}\``;
  const budget = new Budget(place);
  const distribution = distributions(place, subject.comparesLists === true, (work) =>
    budget.spend(work),
  );
  try {
    const graph = graphOf(repetition, wanted, budget, distribution, (result) =>
      answerTo(question, result),
    );
    const asked = {
      format: question.format,
      ofRounds: wanted !== undefined && isWanted(wanted, "times"),
      roundsAt: question.parts?.map(({ path }) => path[0] === "times"),
      firstRound: 1,
      fractions: 1,
    };
    return solve(graph, graph.firstChoices, asked).odds as SolvedOdds<T>;
  } finally {
    endJob();
  }
}

/** The same, for a rule that calls it. That rule's odds are fractions, so these must be. */
export function repeatChances<Carried, Result extends object>(
  repetition: Repetition<Carried, Result>,
  wanted: Wanted,
): Chances<Result & { readonly times: number }> {
  const distribution = (compute: () => Chances<Result>): Chances<Result> => {
    const chances = compute();
    charge(20 + 10 * chances.weights.length);
    return chances;
  };
  const budget = new Budget(`\`${repetition.name}\``);
  const graph = graphOf(repetition, wanted, budget, distribution, (result) => result as Fields);
  const flow = new Flow(chainOf(graph, graph.firstChoices));
  const counts = isWanted(wanted, "times");
  const { ends, rest } = counts ? flow.absorptionByRound(4) : flow.absorption(4);
  if (rest.exact === undefined) throw tooCostly();
  charge(200 + 30 * ends.length, ends.length);
  const values: (Result & { times: number })[] = [];
  const failures: Failure[] = [];
  const [weights, failedWeights]: [bigint[], bigint[]] = [[], []];
  for (const { sink, rounds, exact } of ends) {
    const end = graph.sinks[sink];
    if (end === undefined || exact === undefined) continue;
    (end.failure ? failedWeights : weights).push(exact.weight);
    if (end.failure) failures.push(end.failure);
    else values.push({ ...(end.value as Result), times: rounds + 1 });
  }
  if (rest.exact.weight > 0n) {
    failures.push(ENDLESS);
    failedWeights.push(rest.exact.weight);
  }
  return { values, failures, weights: [...weights, ...failedWeights], total: rest.exact.total };
}
