import { holdsList } from "../odds/exact.js";
import { job, startJob } from "../odds/job.js";
import type { Chances, Failure } from "../odds/tally.js";
import { resetTurns } from "../work.js";
import type { Label, Labels } from "./labels.js";

/** One way in which a roll can fall. */
export type Branch<T = unknown> = { readonly label: Label } & (
  | { readonly value: T; readonly failure: undefined }
  | { readonly value: undefined; readonly failure: Failure }
);

export function branchesOf<T>(
  { values, failures, weights, total }: Chances<T>,
  labels: Labels,
): Branch<T>[] {
  const ends = [
    ...values.map((value) => ({ value, failure: undefined })),
    ...failures.map((failure) => ({ value: undefined, failure })),
  ];
  return weights.flatMap((weight, index) => {
    const [end, label] = [ends[index], labels.chance(weight, total)];
    return end && weight > 0n ? [{ label, ...end }] : [];
  });
}

export type Distribution = <T>(compute: () => Chances<T>) => Chances<T>;

/** What a unit of a job's effort costs in the units of a budget. */
const EFFORT = 40;
/** Past this, what a job remembers is dropped. */
const MOST_REMEMBERED = 300_000;

/**
 * Gives the distributions of one roll after another. They share what they remember, and each may
 * take as much work as the odds of a rule may. It starts a job, which its caller must end.
 */
export function distributions(
  place: string,
  comparesLists: boolean,
  spend: (work: number) => void,
): Distribution {
  startJob(place, comparesLists);
  return (compute) => {
    if (job.stored > MOST_REMEMBERED) startJob(place, job.ordered);
    job.effort = 0;
    resetTurns();
    let chances = compute();
    // Pools are counted without regard to order, which will not do if a list shows in the answer.
    if (job.pooled && !job.ordered && chances.values.some(holdsList)) {
      startJob(place, true);
      chances = compute();
    }
    spend(job.effort * EFFORT);
    return chances;
  };
}
