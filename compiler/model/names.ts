import type { Format } from "../../runtime/words.js";
import type { Expression } from "./expression.js";
import type { Callable, Measured, Ruleset } from "./ruleset.js";
import { innermost } from "./type.js";

/** `top_speed` as generated code and JavaScript values spell it: `topSpeed`. */
export function camelCase(name: string): string {
  if (!name.includes("_")) return name;
  return name.replaceAll(/_+(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function pascalCase(name: string): string {
  return capitalised(camelCase(name));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const LOWER_CASE_UNITS = new Set(["mph", "kph", "ft", "lb", "lbs", "kg", "km", "cm", "vs"]);

/** The label of something that has none. A short word with no vowel is taken for initials. */
export function labelFromName(name: string): string {
  const words = name.replaceAll("_", " ");
  if (LOWER_CASE_UNITS.has(words)) return words;
  return capitalised(
    words.replaceAll(/\b[^\W\daeiouy]{2,4}\b/g, (word) =>
      LOWER_CASE_UNITS.has(word) ? word : word.toUpperCase(),
    ),
  );
}

const formatsByType = new WeakMap<object, Format>();

/** How to put the values of an input, constant, column or result into words. */
export function formatOf({ type, unit, signed }: Measured): Format {
  const inner = innermost(type);
  if (inner.kind !== "enum" && inner.kind !== "record") return { unit, signed };
  const declaration = inner.kind === "enum" ? inner.enum : inner.record;
  let format = formatsByType.get(declaration);
  if (format === undefined) {
    format =
      declaration.kind === "enum"
        ? {
            labels: Object.fromEntries(
              [...declaration.values.values()].map((v) => [v.name, v.label]),
            ),
          }
        : {
            fields: Object.fromEntries(
              [...declaration.fields.values()].map((f) => [
                f.key,
                { label: f.label, ...formatOf(f) },
              ]),
            ),
          };
    formatsByType.set(declaration, format);
  }
  return format;
}

/** The section of a ruleset in which a rule or a table is written. */
export function sectionOf(callable: Callable): "rules" | "tables" {
  return callable.kind === "table" || callable.table ? "tables" : "rules";
}

/** The rules and the tables as their author sees them, with tables that roll among the tables. */
export function asWritten({ rules, tables }: Ruleset): Record<"rules" | "tables", Callable[]> {
  const all = [...tables.values(), ...rules.values()];
  const under = (section: string): Callable[] => all.filter((each) => sectionOf(each) === section);
  return { rules: under("rules"), tables: under("tables") };
}

/** The unit and sign of whatever an expression names. */
export function measureOf(e: Expression): Measured {
  if (e.kind === "local") return e.local;
  return e.kind === "constant"
    ? e.constant
    : e.kind === "call"
      ? e.callee
      : e.kind === "field" || e.kind === "owned"
        ? e.field
        : e;
}
