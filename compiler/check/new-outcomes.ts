import type { Loaded } from "../load/loaded.js";
import type { Outcome } from "../model/ruleset.js";
import type { SourceFile } from "../source/span.js";
import { child, type Node } from "../source/tree.js";
import type { Context } from "./context.js";
import { mayBothHold } from "./reachable.js";

/**
 * A test for `hit` was written with the outcomes of its day in mind. Where a house rule has since
 * added one that takes rolls from `hit`, only its author knows whether the test should pass.
 */
export function checkNewOutcomes(
  loaded: Loaded,
  { outcomeTests, callables, reporter, journal }: Context,
): void {
  const authors = authorsOf(loaded);
  const rules = callables.sound();
  const tested = new Set(
    outcomeTests.map(
      ({ caller, scene, outcomes, value }) => `${scene ?? caller} ${outcomes.name} ${value}`,
    ),
  );
  for (const {
    outcomes: { name: rule },
    value,
    span,
    caller,
    scene,
  } of outcomeTests) {
    const author = authors.get(span.file);
    const callee = rules.get(rule);
    if (!author || author === loaded || callee?.kind !== "rule" || callee.body.kind !== "outcomes")
      continue;
    const { outcomes } = callee.body;
    const known = child(child(child(author.root, "rules"), rule), "outcomes");
    for (const outcome of outcomes) {
      const { name, countsAs } = outcome;
      if (child(known, name) || countsAs !== undefined) continue;
      journal?.entangle();
      if (tested.has(`${scene ?? caller} ${rule} ${name}`)) continue;
      if (!takesRolls(outcome, value, outcomes, child(known, value))) continue;
      const facts = { rule, name, tested: value };
      // The house rule may be older than the scene, so that is only a warning.
      if (scene === undefined)
        reporter.report("needs-counts-as", outcome.span, { ...facts, caller }, span);
      else if (!reporter.failed)
        reporter.report("outcome-unknown-to-scene", outcome.span, { ...facts, scene }, span);
    }
  }
}

/** `written` is the tested outcome as the test's author knew it. */
function takesRolls(
  added: Outcome,
  tested: string,
  outcomes: readonly Outcome[],
  written: Node | undefined,
): boolean {
  const loser = outcomes.find(({ name }) => name === tested);
  if (loser === undefined || written === undefined) return false;
  // An outcome that comes later takes rolls only from one that used to have all the rest.
  if (outcomes.indexOf(added) > outcomes.indexOf(loser))
    return child(written, "when") === undefined;
  return !added.when || !loser.when || mayBothHold(added.when, loser.when);
}

/** The ruleset that each file belongs to, among this one and all that it extends. */
function authorsOf(loaded: Loaded): Map<SourceFile, Loaded> {
  const all = new Set([loaded]);
  for (const { parents, imports } of all)
    for (const other of [...parents, ...imports.map(({ borrowed }) => borrowed)]) all.add(other);
  return new Map(
    [...all].flatMap((ruleset) => Array.from(ruleset.ownFiles, (file) => [file, ruleset] as const)),
  );
}
