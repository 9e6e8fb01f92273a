import type { Loaded } from "../../load/loaded.js";
import type { Callable } from "../../model/ruleset.js";
import type { Program } from "../program.js";
import { changesBetween, type Change } from "./changes.js";
import { callablesReached, sheetsReached, subjectsOf, type SheetReached } from "./reach.js";
import { releaseFor, type Release } from "./release.js";
import {
  exampleMoves,
  oddsMoves,
  type ExampleMove,
  type OddsMove,
  type Version,
} from "./results.js";

/** A ruleset that has compiled. */
export interface Compared {
  readonly loaded: Loaded;
  readonly program: Program;
}

/** How one ruleset differs from another, as plain JSON. */
export interface Diff {
  readonly before: { readonly id: string; readonly title: string };
  readonly after: { readonly id: string; readonly title: string };
  readonly changes: readonly Change[];
  /** The rules and tables whose results may differ. */
  readonly rules: readonly { readonly name: string; readonly label: string }[];
  readonly sheets: readonly SheetReached[];
  readonly examples: readonly ExampleMove[];
  readonly odds: readonly OddsMove[];
  /** Rules reached that roll dice, but have no example whose odds could be compared. */
  readonly oddsUnknown: readonly string[];
  readonly release: Release;
}

export function diff(before: Compared, after: Compared): Diff {
  const [old, now] = [before.program.ruleset, after.program.ruleset];
  const changes = changesBetween(before.loaded.root, after.loaded.root);
  const subjects = (...roles: Change["role"][]): Set<string> =>
    new Set(
      changes.filter(({ role }) => roles.includes(role)).flatMap(({ keys }) => subjectsOf(keys)),
    );
  const reached = callablesReached(now, subjects("play"));
  const isReached = new Set(reached);

  const versions = (callable: Callable): [Version, Version] | undefined => {
    const earlier = old.rules.get(callable.name) ?? old.tables.get(callable.name);
    return (
      earlier && [
        { callable: earlier, program: before.program },
        { callable, program: after.program },
      ]
    );
  };
  const examples: ExampleMove[] = [];
  const odds: OddsMove[] = [];
  const oddsUnknown: string[] = [];
  for (const callable of [...now.tables.values(), ...now.rules.values()]) {
    const pair = versions(callable);
    if (pair === undefined) continue;
    examples.push(...exampleMoves(...pair));
    const rolls = pair.some(({ callable: each }) => each.kind === "rule" && each.rolls);
    // A change to a preset alters no rule, but does alter what its examples are given.
    const [was, is] = pair.map(({ callable: each }) =>
      JSON.stringify(each.examples.map(({ given }) => given)),
    );
    if (!rolls || (!isReached.has(callable) && was === is)) continue;
    const moves = oddsMoves(...pair);
    if (moves) odds.push(...moves);
    else oddsUnknown.push(callable.name);
  }

  // What has been removed is found on the sheets as they were.
  const printed = subjects("play", "wording");
  const sheets = [...sheetsReached(old, printed, []), ...sheetsReached(now, printed, reached)];
  return {
    before: { id: old.id, title: old.title },
    after: { id: now.id, title: now.title },
    changes: changes.map(({ keys: _, ...change }) => change),
    rules: reached.map(({ name, label }) => ({ name, label })),
    sheets: [...new Map(sheets.map((sheet) => [sheet.name, sheet])).values()],
    examples,
    odds,
    oddsUnknown,
    release: releaseFor(old, now, changes.length > 0),
  };
}
