import type { Analysis } from "../../analysis/index.js";
import { sectionOf } from "../../model/names.js";
import type { Callable, Ruleset } from "../../model/ruleset.js";
import type { Program } from "../program.js";
import { changesBetween, type Change } from "./changes.js";
import {
  callablesReached,
  isInSetup,
  partsReached,
  scenesReached,
  sheetsReached,
  subjectsOf,
  type SheetReached,
} from "./reach.js";
import { releaseFor, type Release } from "./release.js";
import { sceneExampleMoves } from "./scenes.js";
import { setupMoves, type KnownOutcomes, type SetupMove } from "./setups.js";
import { exampleMoves, type ExampleMove, type Version } from "./examples.js";
import { oddsMoves, type OddsEstimated, type OddsMove } from "./odds.js";

/** A ruleset that has compiled. */
export interface Compared {
  readonly analysis: Analysis;
  readonly program: Program;
}

/** How one ruleset differs from another, as plain JSON. */
export interface Diff {
  readonly before: { readonly id: string; readonly title: string };
  readonly after: { readonly id: string; readonly title: string };
  readonly changes: readonly Change[];
  /** The rules and tables whose results may differ. */
  readonly rules: readonly { readonly name: string; readonly label: string }[];
  /** The scenes that may play differently. */
  readonly scenes: readonly { readonly name: string; readonly label: string }[];
  readonly sheets: readonly SheetReached[];
  readonly examples: readonly ExampleMove[];
  readonly odds: readonly OddsMove[];
  readonly oddsEstimated: readonly OddsEstimated[];
  /** Rules reached that roll dice, but have no example whose odds could be compared. */
  readonly oddsUnknown: readonly string[];
  /** Rules that were themselves changed and roll dice, yet give their examples the odds that they did. */
  readonly oddsUnmoved: readonly string[];
  /** The setups that the change reaches, with how their chances and length moved. */
  readonly setups: readonly SetupMove[];
  readonly release: Release;
}

export interface DiffOptions {
  /** Playing the setups can take seconds, so it must be asked for. */
  readonly setups?: boolean;
  /** Given only where the earlier ruleset is a bundled one, whose examples are known to pass. */
  readonly known?: KnownOutcomes;
}

/** A slice also holds what its declarations rest on, and that need not be the same in both. */
function coveredBy(both: readonly Compared[], ruleset: Ruleset): Ruleset {
  const among = <T>(all: ReadonlyMap<string, T>, keyOf: (each: T) => string): Map<string, T> =>
    new Map(
      [...all].filter(([, each]) => both.every(({ analysis }) => analysis.covers(keyOf(each)))),
    );
  const keyOf = (callable: Callable): string => `${sectionOf(callable)}.${callable.name}`;
  const scenes = among(ruleset.scenes, ({ name }) => `scenes.${name}`);
  for (const [name, scene] of scenes) {
    const actions = among(scene.actions, (action) => `scenes.${name}.actions.${action.name}`);
    scenes.set(name, { ...scene, actions });
  }
  return {
    ...ruleset,
    rules: among(ruleset.rules, keyOf),
    tables: among(ruleset.tables, keyOf),
    scenes,
  };
}

export function diff(before: Compared, after: Compared, { setups, known }: DiffOptions = {}): Diff {
  const old = coveredBy([before, after], before.program.ruleset);
  const now = coveredBy([before, after], after.program.ruleset);
  const changes = changesBetween(before.analysis.outline, after.analysis.outline);
  const subjects = (roles: Change["role"][], among = changes): Set<string> =>
    new Set(
      among
        .filter(({ change }) => roles.includes(change.role))
        .flatMap(({ change, keys }) =>
          subjectsOf(keys, (change.kind === "removed" ? before : after).analysis),
        ),
    );
  const played = subjects(["play"]);
  const reached = callablesReached(after.analysis, played);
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
  const oddsEstimated: OddsEstimated[] = [];
  const oddsUnknown: string[] = [];
  const oddsUnmoved: string[] = [];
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
    const { moves, estimated = [] } = oddsMoves(...pair) ?? {};
    if (moves) odds.push(...moves);
    else oddsUnknown.push(callable.name);
    oddsEstimated.push(...estimated);
    if (moves?.length === 0 && played.has(`${sectionOf(callable)}.${callable.name}`))
      oddsUnmoved.push(callable.name);
  }

  // What has been removed is found on the sheets as they were.
  const printed = subjects(["play", "wording"]);
  const removes = changes.some(({ change }) => change.kind === "removed");
  const found = [
    ...(removes ? sheetsReached(before.analysis, printed, []) : []),
    ...sheetsReached(after.analysis, printed, reached),
  ];
  // A house rule's sheets all list whatever it does that their own sections do not show.
  const isListed =
    after.analysis.loaded.base === before.analysis.loaded &&
    [...printed].some((path) => !path.startsWith("sheets."));
  const sheets = new Map<string, SheetReached>();
  for (const { name, title } of isListed ? now.presentation.sheets.values() : [])
    sheets.set(name, { name, title, sections: [] });
  for (const sheet of found) {
    const sections = new Set([...(sheets.get(sheet.name)?.sections ?? []), ...sheet.sections]);
    sheets.set(sheet.name, { ...sheet, sections: [...sections] });
  }
  const ofRules = changes.filter(({ change, keys }) => change.role === "play" && !isInSetup(keys));
  const replayed = partsReached(
    after.analysis,
    subjects(["play"], ofRules),
    ofRules.map(({ keys }) => keys),
  );
  return {
    before: { id: old.id, title: old.title },
    after: { id: now.id, title: now.title },
    changes: changes.map(({ change }) => change),
    rules: reached.map(({ name, label }) => ({ name, label })),
    scenes: scenesReached(after.analysis, played).map(({ name, label }) => ({ name, label })),
    sheets: [...sheets.values()],
    examples: [
      ...examples,
      ...sceneExampleMoves(before.program, after.program, known !== undefined),
    ],
    odds,
    oddsEstimated,
    oddsUnknown,
    oddsUnmoved,
    setups: setups ? setupMoves(before.program, after.program, replayed, known) : [],
    release: releaseFor(old, now, changes.length > 0),
  };
}
