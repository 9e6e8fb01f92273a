import type { Field, RowKey } from "../../model/ruleset.js";
import { typeName, type Type } from "../../model/type.js";
import type { Reporter } from "../../source/diagnostic.js";
import type { Span } from "../../source/span.js";

/** The rows for one input of a table must cover each of its values once. */
export function checkCoverage(
  keys: readonly RowKey[],
  { name, type, min, max }: Field,
  table: string,
  owner: Span,
  reporter: Reporter,
  mayHaveGaps: boolean,
): void {
  const sorted = keys.toSorted((a, b) =>
    a.low === b.low ? Number(a.lowExcluded ?? 0) - Number(b.lowExcluded ?? 0) : a.low - b.low,
  );
  const onlyPoints = type.kind === "number" && keys.every(({ low, high }) => low === high);
  const [lowest, ...rest] = sorted;
  if (lowest === undefined) return;
  const byDigits = type.kind === "integer" && isDigitTable(sorted);
  let highest = lowest;
  let skips = false;
  for (const next of rest) {
    const isFairGap = mayHaveGaps
      ? next.low > highest.high
      : byDigits && next.low === nextByDigits(highest.high);
    if (!isFairGap) checkNeighbours(highest, next, type, onlyPoints, reporter);
    skips ||= next.low > highest.high + 1;
    if (next.high >= highest.high) highest = next;
  }
  const [low, high] = [lowest.low, highest.high];
  if (type.kind === "enum" || type.kind === "boolean") {
    const last = type.kind === "enum" ? type.enum.values.size - 1 : 1;
    if (skips || low > 0 || high < last)
      reporter.report("missing-row", owner, () => ({
        table,
        input: typeName(type),
        values: missingFrom(keys, type),
      }));
  } else if (min !== undefined && max !== undefined && (low > min || high < max)) {
    reporter.report("rows-stop-short", owner, { table, name, value: low > min ? min : max });
  }
}

/** Whether its rows run from 11 to 66, or from 111 to 666, by what a d66 or a d666 can show. */
function isDigitTable(sorted: readonly RowKey[]): boolean {
  const ends = sorted.flatMap(({ low, high }) => [low, high]);
  return [2, 3].some((digits) => {
    const shown = new RegExp(`^[1-6]{${digits}}$`);
    const [least, most] = ["1", "6"].map((digit) => Number(digit.repeat(digits)));
    return (
      ends[0] === least && ends.at(-1) === most && ends.every((end) => shown.test(String(end)))
    );
  });
}

/** What a d66 or a d666 shows next: 21 follows 16, and 211 follows 166. */
function nextByDigits(shown: number): number {
  return shown % 10 < 6 ? shown + 1 : nextByDigits(Math.floor(shown / 10)) * 10 + 1;
}

function checkNeighbours(
  first: RowKey,
  second: RowKey,
  type: Type,
  onlyPoints: boolean,
  reporter: Reporter,
): void {
  const report = (code: "rows-overlap" | "rows-gap", hint: string): void =>
    reporter.report(
      code,
      second.span,
      { first: first.text, second: second.text, hint },
      first.span,
    );
  const leftOut = Number(first.highExcluded ?? 0) + Number(second.lowExcluded ?? 0);
  if (second.low < first.high || (second.low === first.high && leftOut === 0)) {
    const next = type.kind === "number" ? '">10 to 20"' : "11-20";
    report(
      "rows-overlap",
      `Both ends of a band count, so start each one just after the last: \`0-10\`, then \`${next}\`.`,
    );
  } else if (type.kind === "integer" && second.low > first.high + 1) {
    const gap =
      second.low === first.high + 2 ? first.high + 1 : `${first.high + 1} to ${second.low - 1}`;
    report("rows-gap", `Widen one of them, or add a row for \`${gap}\`.`);
  } else if (type.kind === "number" && !onlyPoints && (second.low > first.high || leftOut === 2)) {
    const start = first.highExcluded ? first.high : `>${first.high}`;
    report(
      "rows-gap",
      `A \`number\` can lie between whole ones. Start this row at \`${start}\`, or make the input an \`integer\`.`,
    );
  }
}

function missingFrom(keys: readonly RowKey[], type: Type): string[] {
  const names = type.kind === "enum" ? [...type.enum.values.keys()] : ["false", "true"];
  const covered = names.map(() => false);
  for (const { low, high } of keys) covered.fill(true, low, high + 1);
  return names.filter((_, rank) => !covered[rank]);
}
