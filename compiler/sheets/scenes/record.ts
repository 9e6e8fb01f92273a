import { unitWord } from "../../../runtime/units.js";
import type { Field } from "../../model/ruleset.js";
import { changingFields } from "../../model/scene-views.js";
import type { FigureKind, Scene, SceneValue } from "../../model/scene.js";
import { figure, message, title } from "../../wording/phrase.js";
import type { SheetContext } from "../context.js";
import { bold, line, plainText } from "../lines.js";
import type { Block, Column, Line, TableBlock, TableRow } from "../model.js";
import { nameOf, startOf } from "./sequence.js";

const ROUNDS = 20;
const FIGURES = { least: 4, most: 6 };
const PAIRS = 12;
const MOST_PAIR_COLUMNS = 8;
/** The boxes in which a value of the world is rewritten as it changes. */
const CHANGES = 4;
/** In characters. A start that takes more words is left to the sequence of play. */
const LONGEST_START = 44;

/** A blank form on which to track a scene with a pencil. */
export function recordSheetBlocks(scene: Scene, context: SheetContext): Block[] {
  return [
    roundsForm(scene, context),
    ...worldForm(scene, context),
    ...Array.from(scene.kinds.values(), (kind) => kindForm(kind, scene, context)),
    ...pairForms(scene, context),
  ];
}

function numbered(count: number): number[] {
  return Array.from({ length: count }, (_, at) => at + 1);
}

/** A table whose first columns are printed, and whose `boxes` are left to be written in. */
function form(
  key: string,
  printed: readonly Line[],
  boxes: readonly Line[],
  rows: readonly TableRow[],
): TableBlock {
  const columns = [...printed, ...boxes].map((head, at): Column => ({
    key: String(at),
    head,
    align: at < printed.length ? "left" : "center",
  }));
  return {
    kind: "table",
    key,
    columns,
    rows: rows.map((row) => ({ ...row, cells: columns.map((_, at) => row.cells[at] ?? []) })),
    turnedHead: null,
    boxes: boxes.length,
  };
}

function roundsForm({ phases }: Scene, context: SheetContext): TableBlock {
  const rows = phases
    ? Array.from(phases.values.values(), ({ name, label }) => ({ key: name, cells: [line(label)] }))
    : [{ key: "played", cells: [line(context.say("record.played"))] }];
  const boxes = numbered(ROUNDS).map((round) => context.words(figure(round)));
  return form("rounds", [line(context.say("record.round"))], boxes, rows);
}

function labelOf(field: Field & Pick<SceneValue, "mutual">, context: SheetContext): Line {
  const [label, unit] = [
    nameOf(field),
    field.mutual ? undefined : unitWord(field.unit)?.split("|").at(-1),
  ];
  const isSaid = unit === undefined || field.label.toLowerCase().includes(unit);
  return context.words(isSaid ? label : message("head.withUnit", { label, unit }));
}

function startLine(value: SceneValue, context: SheetContext): Line {
  const start = startOf(value, context);
  const isShort = context.text(start).length <= LONGEST_START;
  const words = isShort ? start : message("record.workedOut");
  if (value.resets === undefined) return context.words(words);
  return context.words(message("record.resets", { value: words, when: value.resets }));
}

function valueRows(values: Iterable<SceneValue>, context: SheetContext): TableRow[] {
  return Array.from(values, (value) => ({
    key: value.name,
    cells: [labelOf(value, context), startLine(value, context)],
  }));
}

function worldForm({ world }: Scene, context: SheetContext): TableBlock[] {
  if (world.size === 0) return [];
  const printed = [line(context.say("play.everyone")), line(context.say("play.starts"))];
  const boxes = numbered(CHANGES).map((at) =>
    line(context.say(at === 1 ? "record.atFirst" : "record.later")),
  );
  return [form("world", printed, boxes, valueRows(world.values(), context))];
}

function kindForm(kind: FigureKind, scene: Scene, context: SheetContext): TableBlock {
  const counts = Array.from(
    scene.setups.values(),
    ({ setup }) => setup.figures.filter((each) => each.kind === kind.name).length,
  );
  const count = Math.min(Math.max(FIGURES.least, ...counts), FIGURES.most);
  const isRanked = kind.order !== undefined && context.phraser().known(kind.order) === undefined;
  const own = (["name", "side", ...(isRanked ? (["order"] as const) : [])] as const).map((key) => ({
    key: `:${key}`,
    cells: [bold(context.say(`record.${key}`))],
  }));
  const stats = (kind.record ? changingFields(scene, kind.record) : []).map((field) => ({
    key: `:stats ${field.name}`,
    cells: [labelOf(field, context), line(context.say("record.asListed"))],
  }));
  const boxes = numbered(count).map((number) =>
    context.words(message("record.figure", { kind: title(kind.label), number })),
  );
  const printed = [line(kind.label), line(context.say("play.starts"))];
  const rows = [...own, ...valueRows(kind.tracks.values(), context), ...stats];
  return form(`tracks-${kind.name}`, printed, boxes, rows);
}

/** A row for each pair of figures, and a column for each value that lies between them. */
function pairForms({ between }: Scene, context: SheetContext): TableBlock[] {
  const values = [...between.values()];
  return numbered(Math.ceil(values.length / MOST_PAIR_COLUMNS)).map((part) => {
    const some = values.slice((part - 1) * MOST_PAIR_COLUMNS, part * MOST_PAIR_COLUMNS);
    const pair = (["from", "to"] as const).map((key) => line(context.say(`record.${key}`)));
    const starts = some.map((value) => line(plainText(startLine(value, context))));
    const rows = [
      { key: "starts", cells: [line(context.say("play.starts")), [], ...starts] },
      ...numbered(PAIRS).map((at) => ({ key: String(at), cells: [] })),
    ];
    const heads = some.map((value) => labelOf(value, context));
    return form(`between-${part}`, [], [...pair, ...heads], rows);
  });
}
