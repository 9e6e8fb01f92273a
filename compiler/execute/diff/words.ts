import { listed, percent } from "../../../runtime/words.js";
import type { Change } from "./changes.js";
import type { Diff } from "./index.js";
import type { OddsMove } from "./results.js";

export interface DiffSection {
  readonly heading: string;
  readonly lines: readonly string[];
}

const LONGEST_VALUE = 100;
const MOST_CHANCES = 6;

/** A diff in sentences, as plain text. A section with nothing to say is left out. */
export function diffInWords({
  changes,
  rules,
  sheets,
  examples,
  odds,
  oddsUnknown,
  release,
}: Diff): DiffSection[] {
  const unknown =
    oddsUnknown.length > 0
      ? [`Not compared, for want of an example to take inputs from: ${listed(oddsUnknown)}.`]
      : [];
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
    { heading: "How the odds moved", lines: [...odds.flatMap(oddsInWords), ...unknown] },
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

function oddsInWords({ rule, example, of, chances, mean }: OddsMove): string[] {
  const subject = `${rule}${example === null ? "" : ` (${example})`}${of === null || of === "outcome" ? "" : `, ${of}`}`;
  const figure = (value: number): number => Number(value.toFixed(2));
  const moves = chances
    .slice(0, MOST_CHANCES)
    .map(({ value, before, after }) => `${value}: ${percent(before, 2)} → ${percent(after, 2)}`);
  const more = chances.length > MOST_CHANCES ? [`and ${chances.length - MOST_CHANCES} more`] : [];
  const lines = mean
    ? [`on average: ${figure(mean.before)} → ${figure(mean.after)}`]
    : [...moves, ...more];
  return [subject, ...lines.map((line) => `  ${line}`)];
}
