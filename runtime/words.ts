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
  /** An enum's values in order, where it has no `labels`. */
  readonly values?: readonly string[];
  /** A record's fields, by key. */
  readonly fields?: Readonly<Record<string, Format & { readonly label?: string }>>;
  /** For the list that joint odds give, the format of each item. */
  readonly parts?: readonly Format[];
}

/** How a language writes values and labels. */
export interface Style {
  readonly yes: string;
  readonly no: string;
  readonly none: string;
  readonly decimal: string;
  /** What stands for the "d" of "2d6". */
  readonly die: string;
  /** A label keeps its capital within a sentence, as a German noun does. */
  readonly keepsCapitals: boolean;
}

const ENGLISH: Style = {
  yes: "yes",
  no: "no",
  none: "none",
  decimal: ".",
  die: "d",
  keepsCapitals: false,
};

/** The figures and dice in a text that holds nothing else, as a language writes them: "1,5", "2W6". */
export function figuresIn(text: string, style = ENGLISH): string {
  if (style.decimal === "." && style.die === "d") return text;
  return text
    .replaceAll(/(?<=\d)\.(?=\d)/g, () => style.decimal)
    .replaceAll(/(?<!\p{L})d(?=[\dF%])/gu, () => style.die);
}

/** A value as a player reads it: "−2", "90 ft", "Light fog", "yes". */
export function inWords(value: Value | undefined, format: Format = {}, style = ENGLISH): string {
  if (value === null || value === undefined) return style.none;
  if (typeof value === "boolean") return value ? style.yes : style.no;
  if (typeof value === "string")
    return (
      format.labels?.[value] ?? (/^\d*d[\dF%]\S*$/.test(value) ? figuresIn(value, style) : value)
    );
  if (typeof value === "number") return figuresIn(numberInWords(value, format), style);
  if (Array.isArray(value)) {
    return value.map((item: Value) => inWords(item, format, style)).join(", ") || style.none;
  }
  return Object.entries(value)
    .filter(([, field]) => field !== null)
    .map(([key, field]) => {
      const fieldFormat = format.fields?.[key];
      return `${midSentence(fieldFormat?.label ?? key, style)} ${inWords(field, fieldFormat, style)}`;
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
export function midSentence(label: string, style = ENGLISH): string {
  const isPlain = /^(\p{Lu}|A )\p{Ll}/u.test(label) && !/[\s-]\p{Lu}\p{Ll}/u.test(label);
  return isPlain && !style.keepsCapitals ? label.charAt(0).toLowerCase() + label.slice(1) : label;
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
