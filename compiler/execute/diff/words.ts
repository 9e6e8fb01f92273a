import { listed, percent } from "../../../runtime/words.js";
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
  const { changes, rules, sheets, examples, odds, release } = diff;
  return [
    { heading: "What changed", lines: changes.map(changeInWords) },
    {
      heading: "Rules that it reaches",
      lines: rules.length > 0 ? [listed([...new Set(rules.map(({ label }) => label))])] : [],
    },
    {
      heading: "Sheets that it reaches",
      lines: sheets.map(({ title, sections }) =>
        sections.length > 0 ? `${title}: ${sections.join("; ")}` : title,
      ),
    },
    {
      heading: "Examples that come out differently",
      lines: examples.map(
        ({ rule, example, before, after }) =>
          `${rule} (${example}): ${after === null ? "no longer applies" : `${before} → ${after}`}`,
      ),
    },
    { heading: "How the odds moved", lines: [...odds.flatMap(oddsInWords), ...oddsNotes(diff)] },
    {
      heading: "For code that uses the package",
      lines:
        release.level === "none" ? [] : [`A ${release.level} change: ${listed(release.reasons)}.`],
    },
  ].filter(({ lines }) => lines.length > 0);
}

export function changeInWords({ kind, label, before = "", after = "" }: Change): string {
  if (kind === "removed") return `${label}: removed`;
  if (kind !== "added") return `${label}: ${before} → ${after}`;
  return `${label}: added${after === "{}" || after.length > LONGEST_VALUE ? "" : `, ${after}`}`;
}

function oddsNotes({ changes, oddsEstimated, oddsUnknown, oddsUnmoved }: Diff): string[] {
  const unmoved = oddsUnmoved.map((rule) => {
    const isNewOutcome = ({ kind, path }: Change): boolean =>
      kind === "added" &&
      path.startsWith(`rules.${rule}.outcomes.`) &&
      path.split(".").length === 4;
    const advice = " The first outcome that fits wins, so a new one may need `before:` to come up.";
    return `${rule}: unmoved, for the inputs of its examples.${changes.some(isNewOutcome) ? advice : ""}`;
  });
  const unknown = `Not compared, for want of an example whose odds can be worked out: ${listed(oddsUnknown)}.`;
  const estimated = oddsEstimated.map(
    ({ rule, example, runs }) =>
      `${caseName(rule, example)}: too much work to count exactly, so compared on ${runs} random runs. A small move would not show.`,
  );
  return [...unmoved, ...estimated, ...(oddsUnknown.length > 0 ? [unknown] : [])];
}

function caseName(rule: string, example: string | null): string {
  return example === null ? rule : `${rule} (${example})`;
}

function oddsInWords({ rule, example, of, chances, mean, estimate }: OddsMove): string[] {
  const subject = `${caseName(rule, example)}${of === null || of === "outcome" ? "" : `, ${of}`}${estimate ? ", estimated" : ""}`;
  const figure = (value: number): number => Number(value.toFixed(2));
  const decimals = estimate ? 0 : 2;
  const moves = chances
    .slice(0, MOST_CHANCES)
    .map(
      ({ value, before, after }) =>
        `${value}: ${percent(before, decimals)} → ${percent(after, decimals)}`,
    );
  const more = chances.length > MOST_CHANCES ? [`and ${chances.length - MOST_CHANCES} more`] : [];
  const among = mean?.partial ? ", where there is a number" : "";
  const average = mean
    ? [`on average${among}: ${figure(mean.before)} → ${figure(mean.after)}`]
    : [];
  const lines = [...average, ...moves, ...more];
  return [subject, ...lines.map((line) => `  ${line}`)];
}
