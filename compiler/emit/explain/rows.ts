import { factorOf } from "../../../runtime/units.js";
import type { Field, Row, RowKey, Table } from "../../model/ruleset.js";
import { keyPhrase } from "../../wording/keys.js";
import type { Language } from "../../wording/language.js";
import { joined, js, type Code } from "../code.js";
import { labelsOf } from "../enums.js";
import { variableOf } from "../fields.js";
import { lowerTable } from "../lower/table.js";
import { literal } from "../values.js";

function headingOf(key: RowKey, input: Field, language: Language): string {
  // A plain band of figures is shorter as it was typed, unless its language or its unit has changed.
  const isPlain = /^[\d.]+(-[\d.]+|\+)?$/.test(key.text);
  return isPlain && !language.style && factorOf(input.unit) === undefined
    ? key.text.replace("-", "–")
    : language.text(keyPhrase(key, input));
}

/** Whether each row is for one value of an enum, and is headed by that value's label. */
function isHeadedByLabels(
  rows: readonly Row[] = [],
  [input, ...later]: readonly Field[],
  language: Language,
): boolean {
  if (input === undefined) return true;
  if (input.type.kind !== "enum") return false;
  const values = [...input.type.enum.values.values()];
  return rows.every(
    ({ key, rows: inner }) =>
      key.low === key.high &&
      headingOf(key, input, language) === values[key.low]?.label &&
      isHeadedByLabels(inner, later, language),
  );
}

/**
 * The statements of an explained table. `tell` notes a row's headings and hands on its cell. Where
 * the inputs' labels are the headings, the cell comes from the `plain` function.
 */
export function lowerToldTable(
  table: Table,
  plain: Code,
  language: Language,
  tell: (headings: Code, cell: Code) => Code,
): Code {
  const inputs = [...table.inputs.values()];
  if (isHeadedByLabels(table.rows, inputs, language)) {
    const labels = inputs.flatMap((input) =>
      input.type.kind === "enum" ? [js`${labelsOf(input.type.enum)}[${variableOf(input)}]`] : [],
    );
    return js`return ${tell(js`[${joined(labels)}]`, js`${plain}(${joined(inputs.map(variableOf))})`)};`;
  }
  return lowerTable(table, (keys, cell) =>
    tell(literal(keys.map(([input, key]) => headingOf(key, input, language))), cell),
  );
}
