import type { Fields, Value } from "../../../runtime/value.js";
import { percent } from "../../../runtime/words.js";
import type { Named } from "../../model/ruleset.js";
import { outcomesOf } from "../../model/repeat.js";
import { message, noun, series, title, verbatim, type Phrase } from "../../wording/phrase.js";
import { isNothing, valuePhrase } from "../../wording/values.js";
import type { SheetContext } from "../context.js";
import { bold, leftAligned, line, paragraph, table, withCapital } from "../lines.js";
import type { Block, TableRow } from "../model.js";
import { figurePhrase } from "./figures.js";
import { literal, unlessRefused, type Folder } from "./fold.js";
import { Situation, type Changes, type Circumstance, type Meeting } from "./situation.js";

/** A sentence that lists some things, or nothing where there are none. */
export function listing(
  id: "character.cannot" | "character.unworked" | "character.undeclared" | "character.plain",
  things: readonly Pick<Named, "label">[],
  context: SheetContext,
): Block[] {
  const labels = [...new Set(things.map(({ label }) => label))].map(title);
  const words = message(id, { moves: series(labels, "semicolon") });
  return labels.length === 0 ? [] : paragraph(id, context.words(words));
}

/** The exact chances of some moves, each in the situation that is printed beside it. */
export function chanceBlocks(
  meetings: readonly Meeting[],
  folder: Folder,
  context: SheetContext,
): Block[] {
  const assumed = new Map<string, Phrase>();
  const stated = ([{ field, ofFoe }, value]: readonly [Circumstance, Value]): Phrase => {
    const label = noun(field.label);
    return figurePhrase(ofFoe ? message("character.foes", { label }) : label, value, field);
  };
  const worked = meetings.map((meeting) => {
    const situation = new Situation(meeting, context.program, folder);
    const rows = new Map<string, { when: Phrase[]; alike: Phrase[]; chances: Phrase }>();
    for (const [chosen, changes] of variantsOf(situation, meeting)) {
      const { inputs, read } = situation.inputs(changes);
      const chances = inputs && chancesOf(meeting, inputs, folder, context);
      if (chances === undefined) continue;
      const when: Phrase[] = [];
      const alike = [...read].filter(([each]) => each === chosen);
      for (const entry of read) {
        const [each, value] = entry;
        if (each === chosen) continue;
        const isUsual = value === each.start;
        if (isUsual && (isNothing(value) || each.holder === "stats")) continue;
        if (!isUsual || each.holder === "choice") when.push(stated(entry));
        else assumed.set(context.text(stated(entry)), stated(entry));
      }
      const key = context.text(series([...when, chances], "comma"));
      const row = rows.get(key) ?? { when, alike: [], chances };
      // The first value of a choice says what is being chosen.
      for (const entry of alike)
        row.alike.push(rows.size > 0 ? valuePhrase(entry[1], entry[0].field, noun) : stated(entry));
      rows.set(key, row);
    }
    const { name, label } = meeting.action;
    return {
      label,
      rows: [...rows.values()].map(({ when, alike, chances }, at): TableRow => {
        const all = [...(alike.length > 0 ? [series(alike, "or")] : []), ...when];
        const cells = [series(all, "semicolon"), chances].map((each) => context.words(each));
        return {
          key: `${name} ${at}`,
          cells: [at === 0 ? bold(label) : [], ...cells.map(withCapital)],
        };
      }),
    };
  });
  const heads = (["move", "when", "chances"] as const).map(
    (key) => [key, context.say(`character.head.${key}`)] as const,
  );
  const rows = worked.flatMap((each) => each.rows);
  const usual = message("character.assumed", {
    values: series([...assumed.values()], "semicolon"),
  });
  const unworked = worked.filter((each) => each.rows.length === 0);
  return [
    ...table("chances", heads, rows).map(leftAligned),
    ...paragraph("assumed", assumed.size > 0 ? context.words(usual) : []),
    ...listing("character.unworked", unworked, context),
  ];
}

/** A situation for each value of the enum that the character must choose, or else just one. */
function variantsOf(situation: Situation, { action }: Meeting): [Circumstance | null, Changes][] {
  const chosen = [...situation.inputs(new Map()).read.keys()].find(
    ({ field, start }) =>
      start === undefined &&
      field.type.kind === "enum" &&
      action.choices.some((choice) => choice === field),
  );
  const starts = chosen ? chosen.others().map((value) => new Map([[chosen, value]])) : [new Map()];
  return starts.flatMap((fixed) => {
    const changes = situation.search(fixed);
    return changes ? [[chosen ?? null, changes]] : [];
  });
}

/** What the scene rolls again counts for nothing. A number is given by its mean. */
function chancesOf(
  { rule, action }: Meeting,
  inputs: Fields,
  folder: Folder,
  context: SheetContext,
): Phrase | undefined {
  const result = unlessRefused(() => context.program.odds(rule, inputs));
  if (result === undefined || result.errors.length > 0) return undefined;
  const again = action.rule?.again;
  const outcomes = outcomesOf(rule)?.outcomes;
  const repeats = (value: Value): Value | undefined =>
    again
      ? folder.value(again, (name) =>
          name.kind === "local" && name.local.name === "result"
            ? literal(outcomes ? { outcome: value } : value, name)
            : undefined,
        )
      : false;
  if (result.odds.some(({ value }) => repeats(value) === undefined)) return undefined;
  const final = result.odds.filter(({ value }) => !repeats(value));
  const total = final.reduce((sum, { probability }) => sum + probability, 0);
  if (total === 0 || final.some(({ value }) => typeof value === "object")) return undefined;
  const mean = final.reduce((sum, { value, probability }) => sum + Number(value) * probability, 0);
  if (final.every(({ value }) => typeof value === "number")) {
    const value = valuePhrase(Number((mean / total).toFixed(1)), rule, noun);
    return message("character.mean", { value });
  }
  const shares = final.map(({ value, probability }) => {
    const outcome = outcomes?.find(({ name }) => name === value);
    return message("character.figure", {
      label: outcome ? noun(outcome.label) : valuePhrase(value, rule, noun),
      value: verbatim(line(context.language.figures(percent(probability / total)))),
    });
  });
  return series(shares, "semicolon");
}
