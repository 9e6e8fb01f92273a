import { factorOf, shownValue, unitWord } from "./units.js";
import type { Value } from "./value.js";

const MOST_LISTED = 20;

/** "a, b and c"; a long list ends in a count of the rest. */
export function listed(items: readonly string[], joiner: "and" | "or" = "and"): string {
  const shown =
    items.length > MOST_LISTED + 1
      ? [...items.slice(0, MOST_LISTED), `${items.length - MOST_LISTED} more`]
      : items;
  return shown.length < 2
    ? shown.join("")
    : `${shown.slice(0, -1).join(", ")} ${joiner} ${shown.at(-1)}`;
}

/** How to show the values of one input, column or result. */
export interface Format {
  readonly unit?: string;
  /** A bonus or penalty, shown as +2 or −2. */
  readonly signed?: boolean;
  /** An enum's labels, by value. */
  readonly labels?: Readonly<Record<string, string>>;
  /** A record's fields, by key. */
  readonly fields?: Readonly<Record<string, Format & { readonly label: string }>>;
  /** For the list that joint odds give, the format of each item. */
  readonly parts?: readonly Format[];
}

/** A value as a player reads it: "−2", "90 ft", "Light fog", "yes". */
export function inWords(value: Value | undefined, format: Format = {}): string {
  if (value === null || value === undefined) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string") return format.labels?.[value] ?? value;
  if (typeof value === "number") return numberInWords(value, format);
  if (Array.isArray(value)) {
    return value.map((item: Value) => inWords(item, format)).join(", ") || "none";
  }
  return Object.entries(value)
    .filter(([, field]) => field !== null)
    .map(([key, field]) => {
      const fieldFormat = format.fields?.[key];
      return `${midSentence(fieldFormat?.label ?? key)} ${inWords(field, fieldFormat)}`;
    })
    .join(", ");
}

/** A number with its sign and its unit. `written` takes the place of its digits. */
export function numberInWords(value: number, format: Format, written?: string): string {
  const { signed } = format;
  const unit = unitWord(format.unit);
  const size = Math.abs(shownValue(value, format.unit));
  const digits =
    (factorOf(format.unit) === undefined ? written : undefined) ??
    (Number.isInteger(size) || size < 1e-4 ? size : Number(size.toFixed(6)));
  const sign = value < 0 ? "−" : signed ? "+" : "";
  if (unit === undefined) return `${sign}${digits}`;
  // "round|rounds" gives the singular and the plural; a mark such as % or ° takes no space.
  const [one = unit, many = one] = unit.split("|");
  const word = size === 1 ? one : many;
  return `${sign}${digits}${/^\p{L}/u.test(word) ? " " : ""}${word}`;
}

/** A label inside a sentence: "Top speed" becomes "top speed"; "XP" and "Sky Lord" stay. */
export function midSentence(label: string): string {
  return /^\p{Lu}\p{Ll}/u.test(label) && !/[\s-]\p{Lu}\p{Ll}/u.test(label)
    ? label.charAt(0).toLowerCase() + label.slice(1)
    : label;
}

/** A chance, with at most so many decimals. Only the impossible is 0%, and only the certain 100%. */
export function percent(chance: number, decimals = 0): string {
  const step = 10 ** -decimals;
  const rounded = Number((chance * 100).toFixed(decimals));
  if (rounded === 0 && chance > 0) return `<${step.toFixed(decimals)}%`;
  return rounded === 100 && chance < 1 - 1e-12
    ? `>${(100 - step).toFixed(decimals)}%`
    : `${rounded}%`;
}
