import { factorOf, unitWord } from "../../runtime/units.js";
import type { Fields, Value } from "../../runtime/value.js";
import type { Expression } from "../model/expression.js";
import { formatOf, measureOf } from "../model/names.js";
import type { Measured } from "../model/ruleset.js";
import { innermost } from "../model/type.js";
import { partsOf as operandsOf } from "../model/walk.js";
import { bindingOf, bracketDepth } from "./brackets.js";
import { BINDS, message, noun, partsOf, series, title, verbatim, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";

/** A value with its unit, its sign or its label. `label` words the value of an enum. */
export function valuePhrase(value: Value | undefined, measured: Measured, label = title): Phrase {
  if (value === null || value === undefined) return message("value.none");
  if (typeof value === "boolean") return message(value ? "value.yes" : "value.no");
  if (typeof value === "number") {
    const { unit, signed } = formatOf(measured);
    return { kind: "number", value, unit, signed };
  }
  const type = innermost(measured.type);
  if (typeof value === "string") {
    if (type.kind === "dice") return { kind: "dice", notation: value };
    const declared = type.kind === "enum" ? type.enum.values.get(value) : undefined;
    return declared ? label(declared.label) : verbatim(value);
  }
  if (!isRecord(value)) {
    const items = value.map((item) => valuePhrase(item, measured, label));
    return items.length === 0 ? message("value.none") : series(items, "comma");
  }
  const fields = type.kind === "record" ? [...type.record.fields.values()] : [];
  const settings = fields
    .filter(({ key }) => value[key] !== null)
    .map((field) =>
      message("setting.value", {
        label: noun(field.label),
        value: valuePhrase(value[field.key], field),
      }),
    );
  return series(settings, "comma");
}

/** A count less its unit, where its subject is named after that: "your actions left are over 0". */
export function besideSubject(subject: Phrase, count: Phrase): Phrase {
  const plural = count.kind === "number" ? count.unit?.split("|")[1] : undefined;
  const [name] = partsOf(subject)
    .filter(({ kind }) => kind === "label")
    .slice(-1);
  const isNamed =
    plural !== undefined &&
    bindingOf(subject) === BINDS.word &&
    bracketDepth(subject) === 0 &&
    name?.kind === "label" &&
    (`${name.label.toLowerCase()} `.startsWith(`${plural} `) ||
      name.label.endsWith(` in ${plural}`));
  return isNamed && count.kind === "number" ? { ...count, unit: undefined } : count;
}

/** The unit that a bare number takes from what it is compared with. A limit is no bonus, so has no sign. */
export function unitOf(phraser: Phraser, written: Expression): Measured {
  const e = phraser.simplified(written);
  const own = measureOf(e);
  return { ...own, unit: own.unit ?? unitWithin(phraser, e), signed: false };
}

/** The unit that a sum, a limit or a multiple keeps from its parts. */
function unitWithin(phraser: Phraser, e: Expression): string | undefined {
  const unit = (part: Expression): string | undefined => unitOf(phraser, part).unit;
  if (e.kind === "builtin")
    return ["abs", "min", "max"].includes(e.name) ? e.args.map(unit).find(Boolean) : undefined;
  if (e.kind !== "arithmetic" || e.operator === "/") return undefined;
  if (e.operator !== "*") return unit(e.left);
  // A factor that is itself a multiple or a share gives a product no unit.
  const [only, other] = [e.left, e.right].flatMap((side) => unit(side) ?? []);
  return other === undefined && only !== "×" && only !== "%" ? only : undefined;
}

/** A unit as a word in the plural. A sign has none, nor has a unit whose figures are converted. */
export function spelledUnit(unit: string | undefined): string | undefined {
  const word = factorOf(unit) === undefined ? unitWord(unit)?.split("|").at(-1) : undefined;
  return word !== undefined && /^\p{L}/u.test(word) ? word : undefined;
}

/** "Rest in rounds", for a sum such as `d6 + rank` in which nothing shows the unit. */
export function withUnitShown(label: Phrase, { unit }: Measured, formula: Expression): Phrase {
  const word = spelledUnit(unit);
  const isBare = (e: Expression): boolean =>
    measureOf(e).unit === undefined && (e.kind === "call" || operandsOf(e).every(isBare));
  return word && formula.kind === "arithmetic" && isBare(formula)
    ? message("measured", { value: label, unit: verbatim(word) })
    : label;
}

export function isNeverNegative(expression: Expression): boolean {
  const measured: Measured & { readonly min?: number } = measureOf(expression);
  return measured.min !== undefined && measured.min >= 0;
}

export function isRecord(value: Value | undefined): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether a value adds nothing: 0, "no", none or an empty list. */
export function isNothing(value: Value | undefined): boolean {
  return (
    value === 0 || value === false || value === null || (Array.isArray(value) && value.length === 0)
  );
}
