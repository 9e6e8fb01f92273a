import { same, type Fields } from "../../../runtime/value.js";
import { midSentence } from "../../../runtime/words.js";

import type { Constant, Enum, Field, Named, RecordType } from "../../model/ruleset.js";
import { innermost, isNumeric, present } from "../../model/type.js";
import { asSentence, bold, joined, line, paragraph, table } from "../lines.js";
import type { Block } from "../model.js";
import type { Scribe } from "../scribe.js";
import { statement } from "../wording/grammar.js";
import { cellLine, cellWords, glossaryLine } from "./table.js";

export function constantBlocks(constants: readonly Constant[], scribe: Scribe): Block[] {
  const rows = constants.map((constant) => ({
    key: constant.name,
    cells: [
      line(constant.label, scribe.note(constant)),
      cellLine(constant.value, constant),
      scribe.lineAbout(constant),
    ],
  }));
  const heads = [
    ["name", "Name"],
    ["value", "Value"],
    ["about", "Notes"],
  ] as const;
  return table("constants", heads, rows);
}

export function enumBlocks({ label, values }: Enum, scribe: Scribe): Block[] {
  const all = [...values.values()];
  if (all.some(({ text, summary }) => text ?? summary)) return glossary(label, all, scribe);
  return paragraph("values", line(`${all.map((value) => value.label).join(", ")}.`));
}

const MOST_COLUMNS = 5;

/** What its fields mean; a table of what the presets have in common; then the rest of each preset. */
export function recordBlocks(record: RecordType, scribe: Scribe): Block[] {
  const [fields, presets] = [[...record.fields.values()], [...record.presets.values()]];
  const isGivenByMost = ({ key, type, default: usual }: Field): boolean =>
    !["record", "boolean"].includes(innermost(type).kind) &&
    presets.filter(({ value }) => !same(value[key], usual)).length >
      (isNumeric(type) ? 0.5 : 0.9) * presets.length;
  const common = fields.filter((field) => field.default === undefined || isGivenByMost(field));
  const required =
    common.length <= MOST_COLUMNS ? common : fields.filter((field) => field.default === undefined);
  const optional = fields.filter((field) => !required.includes(field));
  const rows = presets.map(({ name, label, value }) => ({
    key: name,
    cells: [bold(label), ...required.map((field) => cellLine(value[field.key], field))],
  }));
  const heads = [
    [":name", record.label] as const,
    ...required.map(({ name, label }) => [name, label] as const),
  ];
  const rest = presets.flatMap((preset) => {
    const words = joined([
      scribe.lineAbout(preset),
      asSentence(line(departures(preset.value, optional))),
    ]);
    return paragraph(
      `preset-${preset.name}`,
      words.length > 0 ? line(bold(`${preset.label}.`), " ", words) : [],
    );
  });
  if (presets.length === 0) return glossary("Statistic", fields, scribe);
  return [
    ...paragraph("fields", glossaryLine(fields, scribe)),
    ...(required.length > 0 ? table("presets", heads, rows) : []),
    ...(scribe.quick && required.length > 0 ? [] : rest),
  ];
}

/** Where a record departs from the defaults of these fields. */
export function departures(record: Fields, fields: Iterable<Field>, separator = "; "): string {
  return [...fields]
    .filter((field) => !same(record[field.key], field.default))
    .map((field) => {
      const [value, type, label] = [
        record[field.key],
        present(field.type),
        midSentence(field.label),
      ];
      if (type.kind === "boolean") return statement(field.label, !value);
      if (value === null) return `no ${label}`;
      const inner = innermost(type);
      if (inner.kind === "record") {
        const each = ([value].flat() as Fields[]).map((item) =>
          departures(item, inner.record.fields.values(), ", "),
        );
        return `${label} (${each.join("; ")})`;
      }
      // "Ribbons lost 2", with no second "ribbons".
      const namesUnit = field.unit?.split("|").some((unit) => label.split(" ").includes(unit));
      const words = cellWords(value, namesUnit ? { ...field, unit: undefined } : field);
      return `${label}${type.kind === "list" || type.kind === "enum" || namesUnit ? ":" : ""} ${words}`;
    })
    .join(separator);
}

function glossary(head: string, terms: readonly Named[], scribe: Scribe): Block[] {
  const heads = [
    ["name", head],
    ["about", "Meaning"],
  ] as const;
  const rows = terms.map((term) => ({
    key: term.name,
    cells: [bold(term.label), scribe.lineAbout(term)],
  }));
  return table("glossary", heads, rows);
}
