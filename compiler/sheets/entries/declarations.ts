import { unitWord, withoutWord } from "../../../runtime/units.js";
import { same, type Fields } from "../../../runtime/value.js";
import type { Constant, Enum, Field, Named, RecordType } from "../../model/ruleset.js";
import { innermost, isNumeric, present } from "../../model/type.js";
import { withAside } from "../../wording/brackets.js";
import { flag, message, noun, series, title, type Phrase } from "../../wording/phrase.js";
import { isNothing, isRecord, valuePhrase } from "../../wording/values.js";
import type { SheetContext } from "../context.js";
import {
  asSentence,
  bold,
  joined,
  leftAligned,
  line,
  paragraph,
  table,
  withFullStop,
} from "../lines.js";
import type { Block } from "../model.js";
import { cellLine, glossaryLine } from "./table.js";

export function constantBlocks(constants: readonly Constant[], context: SheetContext): Block[] {
  const switches = constants.filter(({ otherwise }) => otherwise);
  const figures = constants.filter(({ otherwise }) => !otherwise);
  return [...figureBlocks(figures, context), ...switchBlocks(switches, context)];
}

/** A switch's label is the reading when it is on, and its `otherwise` the reading when it is off. */
function switchBlocks(switches: readonly Constant[], context: SheetContext): Block[] {
  const rows = switches.map((constant) => {
    const [on, off] = [
      withFullStop(line(constant.label)),
      asSentence(context.line(constant.otherwise)),
    ];
    const [inForce, other] = isNothing(constant.value) ? [off, on] : [on, off];
    const about = joined([inForce, context.lineAbout(constant)]);
    return { key: constant.name, cells: [line(about, context.note(constant)), other] };
  });
  const heads = [
    ["force", context.say("head.inForce")],
    ["other", context.say("head.alternative")],
  ] as const;
  return table("switches", heads, rows).map(leftAligned);
}

function figureBlocks(constants: readonly Constant[], context: SheetContext): Block[] {
  const rows = constants.map((constant) => ({
    key: constant.name,
    cells: [
      line(constant.label, context.note(constant)),
      cellLine(constant.value, constant, context),
      context.lineAbout(constant),
    ],
  }));
  const heads = [
    ["name", context.say("head.name")],
    ["value", context.say("head.value")],
    ["about", context.say("head.notes")],
  ] as const;
  return table("constants", heads, rows);
}

export function enumBlocks({ label, values }: Enum, context: SheetContext): Block[] {
  const all = [...values.values()];
  if (all.some(({ text, summary }) => text ?? summary)) return glossary(label, all, context);
  const labels = series(
    all.map((value) => title(value.label)),
    "comma",
  );
  return paragraph("values", context.words(message("preset.list", { values: labels })));
}

const MOST_COLUMNS = 5;
const MOST_PRESETS_ON_QUICK = 40;

/** What its fields mean; a table of what the presets have in common; then the rest of each preset. */
export function recordBlocks(record: RecordType, context: SheetContext): Block[] {
  const [fields, presets] = [[...record.fields.values()], [...record.presets.values()]];
  if (context.quick && presets.length > MOST_PRESETS_ON_QUICK) {
    const words = message("preset.tooMany", { count: presets.length });
    return [
      ...paragraph("fields", glossaryLine(fields, context)),
      ...paragraph("many", context.words(words)),
    ];
  }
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
    cells: [bold(label), ...required.map((field) => cellLine(value[field.key], field, context))],
  }));
  const heads = [
    [":name", record.label] as const,
    ...required.map(({ name, label }) => [name, label] as const),
  ];
  const rest = presets.flatMap((preset) => {
    const words = joined([
      context.lineAbout(preset),
      asSentence(context.words(series(departures(preset.value, optional), "semicolon"))),
    ]);
    return paragraph(
      `preset-${preset.name}`,
      words.length > 0
        ? line(context.words(message("rule.heading", { label: title(preset.label) })), " ", words)
        : [],
    );
  });
  if (presets.length === 0) return glossary(context.say("head.statistic"), fields, context);
  return [
    ...paragraph("fields", glossaryLine(fields, context)),
    ...(required.length > 0 ? table("presets", heads, rows) : []),
    ...(context.quick && required.length > 0 ? [] : rest),
  ];
}

/** Where a record departs from the defaults of these fields. */
export function departures(record: Fields, fields: Iterable<Field>): Phrase[] {
  return [...fields]
    .filter((field) => !same(record[field.key], field.default))
    .map((field) => {
      const [value, type, label] = [record[field.key], present(field.type), noun(field.label)];
      if (typeof value === "boolean") return flag(field.label, value);
      if (value === null) return message("preset.none", { label });
      const inner = innermost(type);
      if (inner.kind === "record") {
        const each = (Array.isArray(value) ? value : [value])
          .filter(isRecord)
          .map((item) => departures(item, inner.record.fields.values()))
          .filter((own) => own.length > 0)
          .map((own) => series(own, "comma"));
        return each.length === 0 ? label : withAside(label, series(each, "semicolon"));
      }
      // "Ribbons lost: 2", with no second "ribbons".
      const namesUnit = unitWord(field.unit)
        ?.split("|")
        .some((unit) => field.label.toLowerCase().split(" ").includes(unit));
      const words = valuePhrase(
        value,
        namesUnit ? { ...field, unit: withoutWord(field.unit) } : field,
      );
      const hasColon = type.kind === "list" || type.kind === "enum" || namesUnit;
      return message(hasColon ? "setting.formula" : "setting.value", { label, value: words });
    });
}

function glossary(head: string, terms: readonly Named[], context: SheetContext): Block[] {
  const heads = [
    ["name", head],
    ["about", context.say("head.meaning")],
  ] as const;
  const rows = terms.map((term) => ({
    key: term.name,
    cells: [bold(term.label), context.lineAbout(term)],
  }));
  return table("glossary", heads, rows);
}
