import { asYaml } from "../../execute/yaml-names.js";
import { cutOffOf, type Report } from "./report.js";

type Cell = string | number | undefined;

/** Quoted where needed. Text that a spreadsheet would run as a formula gets an apostrophe first. */
function field(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = /^[=+\-@\t\r]/.test(cell) && Number.isNaN(Number(cell)) ? `'${cell}` : cell;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One row for each value at each point. A fraction is two columns, since `1/2` would be read as a date. */
export function csvOf({ axes, points, subject }: Report): string {
  const estimated = points.some(({ result }) => "estimate" in result);
  const header = [
    ...axes,
    "value",
    ...(estimated
      ? ["estimated_probability", "margin"]
      : ["probability", "numerator", "denominator"]),
    "at_least",
  ];
  const rows = points.flatMap(({ at, result }): Cell[][] => {
    const row = (
      value: Cell,
      chance: { probability: number; atLeast?: number } & (
        | { fraction: string }
        | { margin: number }
      ),
    ): Cell[] => [
      ...at,
      value,
      chance.probability,
      ...("margin" in chance ? [chance.margin] : chance.fraction.split("/")),
      chance.atLeast,
    ];
    const cutOff = cutOffOf(result);
    return [
      ...result.odds.map((chance) =>
        row(
          typeof chance.value === "string" ? chance.value : asYaml(chance.value, subject.type),
          chance,
        ),
      ),
      ...result.errors.map((error) => row(`error: ${error.message}`, error)),
      ...(cutOff ? [row("unresolved", cutOff)] : []),
    ];
  });
  return [header, ...rows].map((cells) => `${cells.map(field).join(",")}\r\n`).join("");
}
