import { same } from "../../../runtime/value.js";
import { midSentence } from "../../../runtime/words.js";
import { capitalised } from "../../model/names.js";
import type { Constant, Enum, Field, Named, Preset, RecordType } from "../../model/ruleset.js";
import { bold, line, paragraph, table } from "../lines.js";
import type { Block } from "../model.js";
import type { Scribe } from "../scribe.js";
import { statement } from "../wording/grammar.js";
import { cellWords } from "./table.js";

export function constantBlocks(constants: readonly Constant[], scribe: Scribe): Block[] {
  const rows = constants.map((constant) => ({
    key: constant.name,
    cells: [
      line(constant.label, scribe.note(constant)),
      line(cellWords(constant.value, constant)),
      scribe.lineAbout(constant),
    ],
  }));
  const heads = [
    ["name", "Figure"],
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

/** What its fields mean, then its presets: a column for each field that all of them must give. */
export function recordBlocks(record: RecordType, scribe: Scribe): Block[] {
  const fields = [...record.fields.values()];
  const required = fields.filter((field) => field.default === undefined);
  const optional = fields.filter((field) => field.default !== undefined);
  const rows = [...record.presets.values()].map((preset) => ({
    key: preset.name,
    cells: [
      bold(preset.label),
      ...required.map((field) => line(cellWords(preset.value[field.key], field))),
      line(scribe.quick ? "" : capitalised(departures(preset, optional))),
    ],
  }));
  const heads = [
    [":name", record.label],
    ...required.map(({ name, label }) => [name, label] as const),
    [":also", "Also"],
  ] as const;
  const described = fields.filter(({ text, summary }) => rows.length === 0 || (text ?? summary));
  return [
    ...(scribe.quick && rows.length > 0 ? [] : glossary("Statistic", described, scribe)),
    ...table("presets", heads, rows),
  ];
}

/** Where a preset departs from the defaults of these fields. */
export function departures({ value }: Preset, fields: readonly Field[]): string {
  return fields
    .filter((field) => !same(value[field.key], field.default))
    .map((field) =>
      field.type.kind === "boolean"
        ? statement(field.label, !value[field.key])
        : `${midSentence(field.label)} ${cellWords(value[field.key], field)}`,
    )
    .join("; ");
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
