import { listed, percent } from "../../../runtime/words.js";
import type { MessageId } from "../../wording/catalogue/index.js";
import { ENGLISH as language } from "../../wording/language.js";
import type { Change } from "./changes.js";
import type { Diff } from "./index.js";
import type { OddsMove } from "./odds.js";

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
  const figure = (value: number): string => String(Number(value.toFixed(2)));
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
