import type { Span } from "../../source/span.js";
import type { Node } from "../../source/tree.js";
import { plainMarks } from "../../syntax/typography.js";
import { scalarOf } from "../edit-tree.js";
import type { Target } from "./fields.js";
import type { Cell } from "./grid.js";

/** Why a cell cannot be read, and what to do. */
export interface Flaw {
  readonly kind: "flaw";
  readonly problem: string;
  readonly hint: string;
}

const flaw = (problem: string, hint: string): Flaw => ({ kind: "flaw", problem, hint });

/** The ways in which one unit is spelt, less any full stop or plural `s`. */
const SPELLINGS = [
  ["ft", "feet", "foot", "'", "’", "′"],
  ["in", "inch", "inche", '"', "”", "″"],
  ["yd", "yard"],
  ["mi", "mile"],
  ["m", "metre", "meter"],
  ["cm"],
  ["km"],
  ["mph"],
  ["lb", "pound"],
  ["kg", "kilogram"],
];

const bare = (unit: string): string => unit.toLowerCase().replace(/(?<=.)s?\.?$/, "");
const spellingOf = (unit: string): string | undefined =>
  SPELLINGS.find((all) => all.includes(bare(unit)))?.[0];

/** Turns the cells of one column into the YAML that a person would have typed for them. */
export class ColumnReader {
  /** A field with no unit takes that of the first cell to have one. */
  #units: readonly string[];

  constructor(
    private readonly target: Target,
    private readonly decimalComma: boolean,
  ) {
    this.#units = target.units;
  }

  /** Undefined for a blank. */
  read(cell: Cell | undefined, span: Span): Node | Flaw | undefined {
    if (cell === undefined || cell.text === "") return undefined;
    const { type, list, optional } = this.target;
    const unreadable = flawIn(cell);
    if (unreadable) return unreadable;
    if (type !== "text" && /^(-+|n\/a)$/i.test(plainMarks(cell.text)))
      return optional || list ? scalarOf("none", span) : undefined;
    if (!list) return this.#item(cell, span);
    const words = cell.text.split(/[,;\n]/).map((text) => text.trim());
    if (/^none$|\d,\d{3}\b/i.test(cell.text) && type !== "text") return scalarOf(cell.text, span);
    const items = words.filter(Boolean).map((text) => this.#item({ ...cell, text }, span));
    const sound = items.filter((item) => item.kind !== "flaw");
    return items.find((item) => item.kind === "flaw") ?? { kind: "list", items: sound, span };
  }

  #item({ text: typed, holds }: Cell, span: Span): Node | Flaw {
    const { type } = this.target;
    if (type === "text") return scalarOf(typed, span);
    // An East Asian keyboard types letters and digits at full width.
    const text = typed.replaceAll(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize("NFKC"));
    if (type === "boolean") {
      const answer = /^[yx1✓✔]$/i.test(text) ? "yes" : /^[n0]$/i.test(text) ? "no" : text;
      return scalarOf(answer, span);
    }
    if (type === "other") return scalarOf(text, span);
    const plain = plainMarks(text).trim();
    // A long cell is no number, and would be slow to match.
    const [, figure, unit = ""] = /^(.{0,40}[\d¼-¾⅐-⅞]) ?(\D{0,20})$/.exec(plain) ?? [];
    if (figure === undefined) return scalarOf(text, span);
    if (unit !== "" && this.#units.length === 0 && spellingOf(unit)) this.#units = [unit];
    if (unit !== "" && !this.#isOwnUnit(unit)) {
      const [own] = this.#units;
      if (own === undefined || spellingOf(unit) === undefined) return scalarOf(text, span);
      return flaw(
        `\`${text}\` is not in ${own.replace(/\.$/, "")}.`,
        `Convert it to ${bare(own)}.`,
      );
    }
    const digits = holds === "number" ? figure : this.#digits(figure);
    return typeof digits === "string" ? scalarOf(digits, span) : digits;
  }

  #isOwnUnit(unit: string): boolean {
    const spelling = (each: string): string => spellingOf(each) ?? bare(each);
    return this.#units.some((own) => spelling(own) === spelling(unit));
  }

  /** A number with a decimal point, and nothing between its thousands. */
  #digits(figure: string): string | Flaw {
    const [, whole, mark, fraction] = /^([+-]?[1-9]\d{0,2})([.,])(\d{3})$/.exec(figure) ?? [];
    if (whole !== undefined) {
      if (!this.decimalComma && mark === ".") return figure;
      // As a decimal it would not be whole, or would not be written so in this file.
      const isThousands = fraction !== "000" || !this.decimalComma;
      if (isThousands && this.target.type === "integer") return `${whole}${fraction}`;
      const decimal = Number(`${whole}.${fraction}`).toFixed(4);
      return flaw(
        `\`${figure}\` could be either of two numbers.`,
        `Write \`${whole}${fraction}\` or \`${decimal}\`.`,
      );
    }
    const grouped = /^([+-]?[1-9]\d{0,2}([,.' ’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
    const [, groups, , decimals = "0"] = grouped.exec(figure) ?? [];
    if (groups !== undefined) return `${groups.replaceAll(/[^\d+-]/g, "")}.${decimals}`;
    return /^[+-]?\d*,\d+$/.test(figure) ? figure.replace(",", ".") : figure;
  }
}

/** What a workbook holds in place of a value. */
export function flawIn({ text, holds }: Cell): Flaw | undefined {
  switch (holds) {
    case "date":
      return flaw(
        "This cell holds a date.",
        "Excel makes a date of the likes of `1-2` and `1/2`. Format the column as text, and type the value again.",
      );
    case "error":
      return flaw(`This cell shows \`${text}\`.`, "Mend its formula, or type a value.");
    case "formula":
      return flaw(
        "This cell has a formula that was never worked out.",
        "Open the workbook in a spreadsheet program, and save it again.",
      );
    default:
      return undefined;
  }
}
