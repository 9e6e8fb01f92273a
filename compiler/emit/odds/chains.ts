import type { Expression, Local } from "../../model/expression.js";
import type { Step } from "../../model/ruleset.js";
import { within } from "../../model/walk.js";
import { Plan } from "./plan.js";

/** With no more drawn values than this held at once, no other order is looked for. */
const NARROW = 2;
/** Finding an order takes time that grows as the square of this. */
const LONGEST_CHAIN = 500;

/**
 * Plans a rule. Where two running values feed each other, drawing each step at its uses would hold
 * every value of the first at once. Then their steps are drawn in one line, which merges on the
 * values that are still needed.
 */
export function planFor(
  steps: readonly Step[],
  root: Expression,
  mayFail: (e: Expression) => boolean,
): Plan {
  const plan = new Plan(steps, root, mayFail);
  const [at] = plan.bindings().sort((a, b) => widthAt(b, plan) - widthAt(a, plan));
  if (at === undefined || widthAt(at, plan) <= NARROW) return plan;
  const chain = new Set<Step>(plan.boundAt(at));
  for (const step of steps)
    if (stepsRead(step.formula).some((read) => chain.has(read)) && plan.isWithin(step.formula, at))
      chain.add(step);
  if (chain.size > LONGEST_CHAIN) return plan;

  const ordered = new Set<Step>();
  const add = (step: Step): void => {
    if (ordered.has(step)) return;
    stepsRead(step.formula).forEach(add);
    ordered.add(step);
  };
  const isBefore = (step: Step): boolean =>
    !chain.has(step) && !stepsRead(step.formula).some((read) => !ordered.has(read));
  for (const step of steps) if (isBefore(step) && !plan.isWithin(step.formula, at)) add(step);
  scheduled(
    steps.filter((step) => chain.has(step)),
    at,
  ).forEach(add);
  steps.forEach(add);
  const own = new Set(steps);
  const lined = new Plan(
    [...ordered].filter((step) => own.has(step)),
    root,
    mayFail,
    { steps: chain, at },
  );
  return widthAt(at, lined) < widthAt(at, plan) ? lined : plan;
}

function widthAt(e: Expression, plan: Plan): number {
  return plan.stagesAt(e).reduce((most, { live }) => Math.max(most, live.length), 0);
}

function stepsRead(e: Expression): Step[] {
  const locals = new Set(within([e], "local").map(({ local }): Local => local));
  return [...locals].filter((local) => local.kind === "step");
}

/** Takes next whichever step lets most values go. A fresh roll waits until nothing else is ready. */
function scheduled(chain: readonly Step[], at: Expression): Step[] {
  const waiting = new Map(
    chain.map((step) => [step, stepsRead(step.formula).filter((read) => chain.includes(read))]),
  );
  const readers = new Map<Step, number>();
  for (const read of [...waiting.values(), stepsRead(at)].flat())
    readers.set(read, (readers.get(read) ?? 0) + 1);
  const order: Step[] = [];
  while (waiting.size > 0) {
    const derived = [...waiting].filter(([, reads]) => reads.length > 0);
    const freed = (reads: readonly Step[]): number =>
      reads.filter((read) => readers.get(read) === 1).length;
    const missing = (reads: readonly Step[]): Step[] => reads.filter((read) => waiting.has(read));
    const [best] = derived
      .filter(([, reads]) => missing(reads).every((read) => waiting.get(read)?.length === 0))
      .sort(([, a], [, b]) => freed(b) - missing(b).length - (freed(a) - missing(a).length));
    for (const step of best ? [...missing(best[1]), best[0]] : [...waiting.keys()]) {
      for (const read of waiting.get(step) ?? []) readers.set(read, (readers.get(read) ?? 0) - 1);
      waiting.delete(step);
      order.push(step);
    }
  }
  return order;
}
