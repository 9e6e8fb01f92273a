import { listed, percent } from "../../../runtime/words.js";
import type { MessageId } from "../../wording/catalogue/index.js";
import { ENGLISH as language } from "../../wording/language.js";
import type { Change } from "./changes.js";
import type { Diff } from "./index.js";
import type { OddsMove } from "./odds.js";
import type { SetupMove } from "./setups.js";

export interface DiffSection {
  readonly heading: string;
  readonly lines: readonly string[];
}

const LONGEST_VALUE = 100;
const MOST_CHANCES = 6;

/** A diff in sentences, as plain text. A section with nothing to say is left out. */
export function diffInWords(diff: Diff): DiffSection[] {
  const { changes, rules, scenes, sheets, examples, odds, release } = diff;
  const { level, reasons } = release;
  const sections: [heading: MessageId, lines: string[]][] = [
    ["diff.changes", changes.map(changeInWords)],
    ["diff.rules", rules.length > 0 ? [listed([...new Set(rules.map(({ label }) => label))])] : []],
    ["diff.scenes", scenes.length > 0 ? [listed(scenes.map(({ label }) => label))] : []],
    [
      "diff.sheets",
      sheets.map(({ title, sections: names }) =>
        names.length > 0
          ? language.say("diff.sections", { sheet: title, sections: names.join("; ") })
          : title,
      ),
    ],
    [
      "diff.examples",
      examples.map(({ rule, example, before, after }) => {
        const what = caseName(rule, example);
        return after === null ? language.say("diff.gone", { what }) : moved(what, before, after);
      }),
    ],
    ["diff.odds", [...odds.flatMap(oddsInWords), ...oddsNotes(diff)]],
    ["diff.setups", setupsInWords(diff.setups)],
    [
      "diff.release",
      level === "none" ? [] : [language.say("diff.level", { level, reasons: listed(reasons) })],
    ],
  ];
  return sections
    .filter(([, lines]) => lines.length > 0)
    .map(([id, lines]) => ({ heading: language.say(id), lines }));
}

export function changeInWords({ kind, label: what, before = "", after = "" }: Change): string {
  if (kind === "removed") return language.say("diff.removed", { what });
  if (kind !== "added") return moved(what, before, after);
  const isShown = after !== "{}" && after.length <= LONGEST_VALUE;
  return language.say(isShown ? "diff.addedAs" : "diff.added", { what, value: after });
}

function moved(what: string, before: string, after: string): string {
  return language.say("diff.moved", { what, before, after });
}

function caseName(rule: string, example: string | null): string {
  return example === null ? rule : language.say("diff.case", { rule, example });
}

function oddsNotes({ changes, oddsEstimated, oddsUnknown, oddsUnmoved }: Diff): string[] {
  const withNewOutcome = new Set(
    changes.flatMap(({ kind, path }) => {
      const [, rule, group, ...rest] = path.split(".");
      return kind === "added" && group === "outcomes" && rest.length === 1 ? [rule] : [];
    }),
  );
  const unmoved = oddsUnmoved.map((rule) =>
    language.say(withNewOutcome.has(rule) ? "diff.unreached" : "diff.unmoved", { rule }),
  );
  const estimated = oddsEstimated.map(({ rule, example, runs }) =>
    language.say("diff.sampled", { case: caseName(rule, example), runs }),
  );
  const unknown =
    oddsUnknown.length > 0 ? [language.say("diff.unknown", { rules: listed(oddsUnknown) })] : [];
  return [...unmoved, ...estimated, ...unknown];
}

function oddsInWords({ rule, example, of, chances, mean, estimate }: OddsMove): string[] {
  let subject = caseName(rule, example);
  if (of !== null && of !== "outcome")
    subject = language.say("diff.field", { case: subject, field: of });
  if (estimate) subject = language.say("diff.estimate", { case: subject });
  const decimals = estimate ? 0 : 2;
  const moves = chances
    .slice(0, MOST_CHANCES)
    .map(({ value, before, after }) =>
      moved(value, percent(before, decimals), percent(after, decimals)),
    );
  const more =
    chances.length > MOST_CHANCES
      ? [language.say("diff.more", { count: chances.length - MOST_CHANCES })]
      : [];
  const average = mean
    ? [
        moved(
          language.say(mean.partial ? "diff.partialMean" : "diff.mean"),
          figure(mean.before),
          figure(mean.after),
        ),
      ]
    : [];
  return [subject, ...[...average, ...moves, ...more].map((line) => `  ${line}`)];
}

function figure(value: number): string {
  return String(Number(value.toFixed(2)));
}

/** The setups that moved come first. The rest share a line for each way in which they were compared. */
function setupsInWords(setups: readonly SetupMove[]): string[] {
  const told = setups.map((setup) => ({ ...setup, lines: setupMovesInWords(setup) }));
  const changed = told.flatMap(({ label, estimate, lines }) => {
    if (lines.length === 0) return [];
    const subject = estimate
      ? language.say("diff.games", {
          setup: label,
          runs: estimate.runs,
          margin: percent(estimate.margin),
        })
      : label;
    return [subject, ...lines.map((line) => `  ${line}`)];
  });
  const still = told.filter(({ lines, problem }) => lines.length === 0 && problem === undefined);
  const exact = still.flatMap(({ label, estimate }) => (estimate ? [] : label));
  const sampled = still.flatMap(({ label, estimate }) =>
    estimate ? language.say("diff.played", { setup: label, runs: estimate.runs }) : [],
  );
  return [
    ...changed,
    ...(exact.length > 0 ? [language.say("diff.steady", { setups: exact.join("; ") })] : []),
    ...(sampled.length > 0 ? [language.say("diff.unseen", { setups: sampled.join("; ") })] : []),
    ...setups.flatMap(({ label, problem }) =>
      problem === undefined ? [] : language.say("diff.unplayed", { setup: label, problem }),
    ),
  ];
}

function setupMovesInWords({
  winners,
  unresolved,
  rounds,
  actions,
  estimate,
}: SetupMove): string[] {
  const chance = (value: number): string => percent(value, estimate ? 0 : 2);
  const line = (what: string, move: SetupMove["rounds"], words: typeof figure): string[] =>
    move && words(move.before) !== words(move.after)
      ? [moved(what, words(move.before), words(move.after))]
      : [];
  const winner = (side: string | null): string =>
    side === null ? language.say("diff.nobody") : language.say("diff.wins", { side });
  return [
    ...winners.map(({ side, before, after }) => moved(winner(side), chance(before), chance(after))),
    ...line(language.say("diff.unresolved"), unresolved, chance),
    ...line(language.say("diff.rounds"), rounds, figure),
    ...actions.flatMap((use) =>
      line(language.say("diff.uses", { figure: use.figure, action: use.action }), use, figure),
    ),
  ];
}
