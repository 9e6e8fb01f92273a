import { numberInWords } from "../../runtime/words.js";
import { withoutWord } from "../../runtime/units.js";
import type { Measure } from "../model/ruleset.js";
import { unitOf } from "../model/unit.js";
import { isPlain, type Dimension, type UnitSystem } from "./dimension.js";

const NUMBER = String.raw`(?:\d+ )?\d+/\d+|\d{1,3}(?:,\d{3})+|\d+(?:[.,]\d+)?`;
const DICE = String.raw`\d*d\d+(?: ?[-+−] ?\d+)?`;
/** What stands between figures that share one unit: "10–20 ft", "5, 10 or 20 ft". */
const LINK = String.raw`(?: ?[-–] ?| to |,? or )`;

function numberIn(written: string): number {
  const [, whole = 0, top, bottom] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(written) ?? [];
  if (top) return Number(whole) + Number(top) / Number(bottom);
  return Number(written.replaceAll(/,(?=\d{3}\b)/g, "").replace(",", "."));
}

/** Converts the figures that an author typed with their unit, such as "30 ft" in a label. */
export class TextConverter {
  readonly #system: UnitSystem;
  readonly #dimensions = new Map<string, Dimension>();
  readonly #figures: RegExp;
  readonly #leadingUnit: RegExp;

  constructor(system: UnitSystem, measures: Iterable<Measure>) {
    this.#system = system;
    for (const { name, type, unit } of measures) {
      const dimension = system.dimensionOf(unitOf(type));
      if (isPlain(dimension) || unitOf(type)?.powers.size !== 1) continue;
      for (const spelling of [name.replaceAll("_", " "), ...(unit?.split("|") ?? [])])
        this.#dimensions.set(spelling, dimension);
    }
    const units = [...this.#dimensions.keys()]
      .toSorted((a, b) => b.length - a.length)
      .map((spelling) => spelling.replaceAll(/[$()*+./?[\\\]^{|}]/g, "\\$&"));
    const unit = String.raw`[ \u00a0-]?(${units.join("|")})(?![\p{L}\d])`;
    const figures = `(${DICE})|((?:${NUMBER})(?:${LINK}(?:${NUMBER}))*)`;
    this.#figures = new RegExp(String.raw`(?<![\p{L}\d.])(?:${figures})${unit}`, "gu");
    this.#leadingUnit = new RegExp(`^${unit}`, "u");
  }

  converted(text: string): string {
    return text.replaceAll(
      this.#figures,
      (whole, dice: string | undefined, figures: string, spelling: string, at: number) => {
        const dimension = this.#dimensions.get(spelling);
        if (dimension === undefined || closesQuote(spelling, text.slice(0, at))) return whole;
        const unit = this.#system.spelling(dimension);
        if (dice)
          return `${/[-+−]/.test(dice) ? `(${dice})` : dice} × ${numberInWords(1, { unit })}`;
        return figures.replaceAll(new RegExp(NUMBER, "g"), (figure, from: number) => {
          const isLast = from + figure.length === figures.length;
          return numberInWords(numberIn(figure), { unit: isLast ? unit : withoutWord(unit) });
        });
      },
    );
  }

  /** The unit that some text starts with, as after the placeholder in "{{ 2 * reach }} ft". */
  leadingUnit(text: string): { dimension: Dimension; rest: string } | undefined {
    const [whole = "", spelling = ""] = this.#leadingUnit.exec(text) ?? [];
    const dimension = this.#dimensions.get(spelling);
    return dimension && { dimension, rest: text.slice(whole.length) };
  }
}

/** The mark for inches also ends a quotation, as in `call out "roll 6"`. */
function closesQuote(spelling: string, before: string): boolean {
  return spelling === '"' && /(?:^|[\s(])"[^"]*$/.test(before);
}
