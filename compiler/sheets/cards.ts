import type { Value } from "../../runtime/value.js";
import { inWords, percent } from "../../runtime/words.js";
import type { Program } from "../execute/program.js";
import type { Expression, Local } from "../model/expression.js";
import { capitalised, formatOf } from "../model/names.js";
import type { Card, CardLine, Qualifying } from "../model/presentation.js";
import type { Field, Preset, Rule, Ruleset } from "../model/ruleset.js";
import { asName } from "../syntax/typography.js";
import { suggest } from "../source/suggest.js";
import { looseScalar } from "../source/tree.js";
import { departures } from "./entries/declarations.js";
import { cellLine } from "./entries/table.js";
import { fault } from "./fault.js";
import { frameOf } from "./frame.js";
import { bold, EMPTY_CELL, line } from "./lines.js";
import { markedEntry } from "./marks.js";
import type { Entry, Line, Palette, SheetModel, TableRow } from "./model.js";
import { proseLine } from "./prose.js";
import { given, Readings } from "./readings.js";
import { Scribe } from "./scribe.js";
import { Wording } from "./wording/index.js";

/** A card for each preset named. A record's name stands for all of its presets. */
export function cardsModel(
  names: readonly string[],
  program: Program,
  palette: Palette,
  base?: Program,
): SheetModel {
  const { ruleset } = program;
  const entries = names
    .flatMap((name) => presetsNamed(name, ruleset))
    .map((preset) => {
      const card = cardOf(preset, new Scribe(program, palette, "quick"));
      const before = base?.ruleset.records.get(preset.record.name)?.presets.get(preset.name);
      return base && before
        ? markedEntry(card, cardOf(before, new Scribe(base, palette, "quick")))
        : card;
    });
  return {
    // No sheet's name has a dot.
    name: ruleset.presentation.sheets.has("cards") ? "cards.presets" : "cards",
    kind: "cards",
    title: ruleset.title,
    blocks: [],
    sections: [{ id: "cards", title: "Cards", blocks: [], entries }],
    notes: [],
    ...frameOf(ruleset, palette),
  };
}

function presetsNamed(typed: string, { records }: Ruleset): Preset[] {
  const all = [...records.values()].flatMap(({ presets }) => [...presets.values()]);
  const [name = "", owner] = typed.split(".").map(asName).toReversed();
  const named = all.filter(
    (preset) =>
      (preset.name === name || asName(preset.label) === name) &&
      preset.record.name === (owner ?? preset.record.name),
  );
  const found = named.length > 0 ? named : all.filter(({ record }) => record.name === typed);
  if (found.length > 0) return found;
  const hint = suggest(
    typed,
    all.map((preset) => preset.name),
  );
  return fault("unknown-name", looseScalar(typed, "command line").span, {
    what: "preset",
    name: typed,
    hint,
  });
}

function cardOf(preset: Preset, scribe: Scribe): Entry {
  const { program } = scribe;
  const card = program.ruleset.presentation.cards.get(preset.record.name);
  const facts = card
    ? card.lines.map((each) => cardLine(each, card, preset, program))
    : plainFacts(preset, program);
  const rows = facts
    .filter(({ words }) => words.length > 0)
    .map(({ name, label, words }): TableRow => ({ key: name, cells: [bold(label), words] }));
  const columns = ["name", "value"].map((key) => ({ key, head: [], align: "left" as const }));
  return {
    title: line(preset.label),
    ref: "",
    blocks: [
      ...scribe.blocksAbout(preset),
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
  program: Program,
): Fact {
  const readings = new Readings(program, [], new Map([[item, preset.value]]));
  const fact = (words: Line): Fact => ({ name, label, words });
  switch (reading.kind) {
    case "amount":
      return fact(
        line(readings.words(reading.value)[0]!.replace(new RegExp(`^${EMPTY_CELL}$`), "")),
      );
    case "chance":
      return fact(line(percent(readings.chances(reading)[0]!)));
    case "words":
      return fact(proseLine(readings.prose(reading.prose)(0)));
    case "qualifying":
      return fact(line(qualifiedFor(reading, preset, program).join(", ") || "None"));
  }
}

/** A rule is ruled out only by a requirement that fails whatever the other inputs may be. */
function qualifiedFor({ rules }: Qualifying, preset: Preset, program: Program): string[] {
  const wording = new Wording(program);
  const isOpen = (rule: Rule, input: Field): boolean => {
    const values = new Map<Local, Value>([[input, preset.value]]);
    const known = (expression: Expression): Value | undefined =>
      wording.known(given(expression, values));
    for (const step of rule.steps) {
      const value = known(step.formula);
      if (value !== undefined) values.set(step, value);
    }
    return (
      rule.body.kind !== "outcomes" || rule.body.requires.every(({ when }) => known(when) !== false)
    );
  };
  return rules
    .filter(({ rule, input }) => input === undefined || isOpen(rule, input))
    .map(({ rule }) => rule.label);
}

/** For a record with no card of its own: its fields, and every sure value that needs only it. */
function plainFacts(preset: Preset, program: Program): Fact[] {
  const { record, value } = preset;
  const fields = [...record.fields.values()];
  const stated = fields
    .filter((field) => field.default === undefined)
    .map((field) => ({ ...field, words: cellLine(value[field.key], field) }));
  const also = capitalised(
    departures(
      value,
      fields.filter((field) => field.default !== undefined),
    ),
  );
  const derived = [...program.ruleset.rules.values()].flatMap((rule): Fact[] => {
    const [input, ...more] = rule.inputs.values();
    if (rule.rolls || rule.body.kind === "outcomes" || more.length > 0) return [];
    if (input?.type.kind !== "record" || input.type.record !== record) return [];
    const { type, span } = rule;
    const argument: Expression = { kind: "preset", preset, type: input.type, span };
    const result = new Wording(program).known({
      kind: "call",
      callee: rule,
      args: [{ field: input, value: argument }],
      type,
      span,
    });
    return result === undefined
      ? []
      : [
          {
            name: `rule-${rule.name}`,
            label: rule.label,
            words: line(inWords(result, formatOf(rule))),
          },
        ];
  });
  return [...stated, { name: ":also", label: "Also", words: line(also) }, ...derived];
}
