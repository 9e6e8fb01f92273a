import type { Value } from "../../runtime/value.js";
import type { Program } from "../execute/program.js";
import type { Expression, Local } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import type { Card, CardLine, Qualifying } from "../model/presentation.js";
import type { Field, Measured, Preset, Rule } from "../model/ruleset.js";
import { stepsBehind } from "../model/walk.js";
import { message, series, title, type Phrase } from "../wording/phrase.js";
import { isNothing } from "../wording/values.js";
import { departures } from "./entries/declarations.js";
import { cellLine } from "./entries/table.js";
import { frameOf } from "./frame.js";
import type { Base } from "./house-rules.js";
import { bold, line, withCapital } from "./lines.js";
import { markedEntry } from "./marks.js";
import type { Entry, Line, Palette, SheetModel, TableRow } from "./model.js";
import { presetsNamed } from "./named-presets.js";
import { given, Readings } from "./readings.js";
import { SheetContext } from "./context.js";

/** A card for each preset named. A record's name stands for all of its presets. */
export function cardsModel(
  names: readonly string[],
  program: Program,
  palette: Palette,
  base?: Base,
): SheetModel {
  const { ruleset } = program;
  const context = new SheetContext(program, palette, "quick");
  const entries = presetsNamed(names, ruleset)
    .flat()
    .map((preset) => {
      const card = cardOf(preset, context);
      const before = base?.program.ruleset.records
        .get(preset.record.name)
        ?.presets.get(preset.name);
      return base?.marker && before
        ? markedEntry(
            card,
            cardOf(before, new SheetContext(base.program, palette, "quick")),
            base.marker,
          )
        : card;
    });
  return {
    // No sheet's name has a dot.
    name: ruleset.presentation.sheets.has("cards") ? "cards.presets" : "cards",
    kind: "cards",
    title: ruleset.title,
    blocks: [],
    sections: [{ id: "cards", title: context.say("section.cards"), blocks: [], entries }],
    notes: [],
    ...frameOf(ruleset, palette, context.language),
  };
}

function cardOf(preset: Preset, context: SheetContext): Entry {
  const card = context.program.ruleset.presentation.cards.get(preset.record.name);
  const facts = card
    ? card.lines.map((each) => cardLine(each, card, preset, context))
    : plainFacts(preset, context);
  const rows = facts
    .filter(({ words }) => words.length > 0)
    .map(({ name, label, words }): TableRow => ({ key: name, cells: [bold(label), words] }));
  const columns = ["name", "value"].map((key) => ({ key, head: [], align: "left" as const }));
  return {
    title: line(preset.label),
    ref: "",
    blocks: [
      ...context.blocksAbout(preset),
      { kind: "table", key: "facts", columns, rows, turnedHead: null },
    ],
  };
}

interface Fact {
  readonly name: string;
  readonly label: string;
  readonly words: Line;
}

function cardLine(
  { name, label, reading }: CardLine,
  { item }: Card,
  preset: Preset,
  context: SheetContext,
): Fact {
  const readings = new Readings(context.program, [], new Map([[item, preset.value]]));
  const fact = (words: Line): Fact => ({ name, label, words });
  switch (reading.kind) {
    case "amount": {
      const [[value], measure] = [readings.values(reading.value), measureOf(reading.value)];
      return fact(isWorthALine(value, measure) ? cellLine(value, measure, context) : []);
    }
    case "chance":
    case "scene":
      return fact(line(...readings.chances(reading).words));
    case "words":
      return fact(context.line(reading.prose, (part) => readings.values(part)[0]));
    case "qualifying":
      return fact(context.words(qualifiedFor(reading, preset, context)));
  }
}

/** A bonus of +0 and a plain "no" tell a player something. None, and a measure of 0, do not. */
function isWorthALine(value: Value | undefined, { unit, signed }: Measured): boolean {
  return (
    !isNothing(value) || value === false || (value === 0 && (signed === true || unit === undefined))
  );
}

/** A rule is ruled out only by a requirement that fails whatever the other inputs may be. */
function qualifiedFor({ rules }: Qualifying, preset: Preset, context: SheetContext): Phrase {
  const phraser = context.phraser();
  const isOpen = (rule: Rule, input: Field): boolean => {
    const values = new Map<Local, Value>([[input, preset.value]]);
    const known = (expression: Expression): Value | undefined =>
      phraser.known(given(expression, values));
    const conditions =
      rule.body.kind === "outcomes" ? rule.body.requires.map(({ when }) => when) : [];
    for (const step of stepsBehind(conditions, rule.steps)) {
      const value = known(step.formula);
      if (value !== undefined) values.set(step, value);
    }
    return conditions.every((when) => known(when) !== false);
  };
  const labels = rules
    .filter(({ rule, input }) => input === undefined || isOpen(rule, input))
    .map(({ rule }) => title(rule.label));
  return labels.length > 0 ? series(labels, "comma") : message("card.none");
}

/** For a record with no card of its own: its fields, and every sure value that needs only it. */
function plainFacts(preset: Preset, context: SheetContext): Fact[] {
  const { record, value } = preset;
  const fields = [...record.fields.values()];
  const stated = fields
    .filter((field) => field.default === undefined)
    .map((field) => ({ ...field, words: cellLine(value[field.key], field, context) }));
  const optional = fields.filter((field) => field.default !== undefined);
  const also = withCapital(context.words(series(departures(value, optional), "semicolon")));
  const derived = [...context.program.ruleset.rules.values()].flatMap((rule): Fact[] => {
    const [input, ...more] = rule.inputs.values();
    if (rule.rolls || rule.body.kind === "outcomes" || more.length > 0) return [];
    if (input?.type.kind !== "record" || input.type.record !== record) return [];
    const { type, span } = rule;
    const argument: Expression = { kind: "preset", preset, type: input.type, span };
    const result = context.phraser().known({
      kind: "call",
      callee: rule,
      args: [{ field: input, value: argument }],
      type,
      span,
    });
    if (result === undefined || !isWorthALine(result, rule)) return [];
    return [
      { name: `rule-${rule.name}`, label: rule.label, words: cellLine(result, rule, context) },
    ];
  });
  return [...stated, { name: ":also", label: context.say("card.also"), words: also }, ...derived];
}
