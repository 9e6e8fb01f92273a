import type { Field, Outcome, Setting } from "../../model/ruleset.js";
import { isToldApart } from "../../model/teller.js";
import { inReadingOrder, type Change } from "../../wording/deeds.js";
import { cancellationOf, effectsOf, isNothing, namingResults } from "../../wording/effects.js";
import { depthOf, message, series, title, verbatim, type Phrase } from "../../wording/phrase.js";
import { overlap } from "../../wording/places.js";
import {
  bold,
  joined,
  leftAligned,
  paragraph,
  table,
  withCapital,
  withFullStop,
} from "../lines.js";
import type { Block, Line, TableRow } from "../model.js";
import { definitionBlocks } from "./definitions.js";
import { rowConditions } from "./outline.js";
import type { RuleParts } from "./rule-parts.js";

export interface LiveOutcome {
  readonly outcome: Outcome;
  /** Absent on the last. */
  readonly when?: Phrase;
  /** What is written about it, and what it sets unless its author's words say so. */
  readonly effect: Line;
}

/** The outcomes that can happen, and a paragraph for each set of effects that several share. */
export function outcomesOf(
  all: readonly Outcome[],
  parts: RuleParts,
): { live: LiveOutcome[]; common: Line[] } {
  const { phraser, context, rule } = parts;
  const last = all.findIndex(({ when }) => when === undefined || phraser.known(when) === true);
  const possible = all
    .slice(0, last === -1 ? undefined : last + 1)
    .filter(({ when }) => when === undefined || phraser.known(when) !== false);
  const resultOf = ({ field }: Setting): Field | undefined =>
    rule.body.kind === "outcomes" ? rule.body.result.fields.get(field.name) : undefined;
  const changes = (sets: readonly Setting[]): Change[] =>
    sets.flatMap((setting) => {
      const prose = setting.shared ? resultOf(setting)?.thenText : undefined;
      const words = context.line(prose);
      if (prose) return words.length > 0 ? { deeds: [verbatim(words)], reads: [], writes: [] } : [];
      if (!rule.inputs.has(setting.field.name)) return effectsOf(phraser, setting, false);
      const results = sets.filter(
        ({ field, shared, value }) =>
          !shared && !rule.inputs.has(field.name) && phraser.known(value) === undefined,
      );
      return effectsOf(phraser, namingResults(setting, results), true);
    });
  // An outcome's summary stands for all that it sets, but for the lines that are told apart.
  const unsaid = (outcome: Outcome): Setting[] =>
    outcome.sets.filter(
      (setting) => isToldApart(setting, resultOf(setting)) || !context.authored(outcome),
    );
  const keepers = ({ field }: Setting): Outcome[] =>
    possible.filter(({ sets }) =>
      sets.some((each) => each.shared && each.field.name === field.name),
    );
  const isCommon = (setting: Setting): boolean =>
    setting.shared === true && keepers(setting).length > 1;

  // A shared line that prints nothing is told by a step, which seems to hold for every outcome.
  const cancelsUnsaid = ({ field, shared }: Setting): boolean =>
    !shared &&
    !rule.inputs.has(field.name) &&
    possible
      .flatMap(({ sets }) => sets.filter((each) => each.shared && each.field.name === field.name))
      .some((each) => !isNothing(phraser.known(each.value)) && changes([each]).length === 0);

  const own = new Map(
    possible.map((each) => {
      const sets = unsaid(each).filter((set) => !isCommon(set));
      const cancelled = sets.filter(cancelsUnsaid).flatMap((set) => cancellationOf(phraser, set));
      return [each, [...cancelled, ...changes(sets)]];
    }),
  );

  const live = possible.map((outcome): LiveOutcome => {
    const { when, whenText, countsAs } = outcome;
    const kind = all.find(({ name }) => name === countsAs);

    const effect = joined([
      context.sentences(kind ? [message("rule.countsAs", { outcome: title(kind.label) })] : []),
      withFullStop(
        context.authored(outcome) ? context.lineAbout(outcome) : context.line(outcome.text),
      ),
      context.sentences(inReadingOrder(phraser, own.get(outcome) ?? [])),
    ]);
    if (when === undefined || outcome === all[last]) return { outcome, effect };
    return {
      outcome,
      effect,
      when: whenText ? verbatim(context.line(whenText)) : phraser.condition(when),
    };
  });

  const groups = new Map<string, { outcomes: Outcome[]; sets: Map<string, Setting> }>();
  for (const setting of possible.flatMap(unsaid).filter(isCommon)) {
    const outcomes = keepers(setting);
    const key = outcomes.map(({ name }) => name).join();
    const group = groups.get(key) ?? { outcomes, sets: new Map<string, Setting>() };
    groups.set(key, { outcomes, sets: group.sets.set(setting.field.name, setting) });
  }
  const written = [...own.values()].flat().flatMap(({ writes }) => writes);
  const common = [...groups.values()]
    .toSorted((a, b) => b.outcomes.length - a.outcomes.length)
    .flatMap(({ outcomes, sets }) => {
      const mine = changes([...sets.values()]);
      const deeds = inReadingOrder(phraser, mine);
      // These are printed after the rows, but do not see what the rows change.
      const isLate = mine.some(({ reads, writes }) =>
        overlap(
          reads.filter((place) => !writes.includes(place)),
          written,
        ),
      );
      written.push(...mine.flatMap(({ writes }) => writes));
      const effects = verbatim(context.sentences(deeds));
      return deeds.length === 0
        ? []
        : [context.words(sharedBy(outcomes, possible, effects, isLate))];
    });
  return { live, common };
}

/** "In every case: …", "Except on Tie: …". */
function sharedBy(
  some: readonly Outcome[],
  all: readonly Outcome[],
  effects: Phrase,
  isLate: boolean,
): Phrase {
  const others = all.filter((outcome) => !some.includes(outcome));
  const labels = (outcomes: readonly Outcome[]): Phrase =>
    series(
      outcomes.map(({ label }) => title(label)),
      "or",
    );
  const scope =
    others.length === 0
      ? message("rule.always")
      : others.length <= some.length
        ? message("rule.except", { outcomes: labels(others) })
        : message("rule.on", { outcomes: labels(some) });
  const label = isLate ? message("rule.asBefore", { scope }) : scope;
  return message("rule.term", { label, meaning: effects });
}

export function outcomeBlocks(all: readonly Outcome[], parts: RuleParts): Block[] {
  const { context } = parts;
  const { live, common } = outcomesOf(all, parts);
  const [only, ...more] = live;
  if (only && more.length === 0) return paragraph("effect", only.effect);
  const rows = live.flatMap((each) => outcomeRows(each, parts));
  const heads = [
    ["when", context.say(rows.length > 2 ? "head.first" : "head.if")],
    ["result", context.say("head.result")],
  ] as const;
  const below = live.flatMap(({ outcome: { name, label }, when }) =>
    when && isTooDeepForRows(when)
      ? definitionBlocks(
          `when-${name}`,
          { name, form: "rule.if", label: title(label), value: when, about: [] },
          context,
        )
      : [],
  );
  return [
    ...table("outcomes", heads, rows).map(leftAligned),
    ...below,
    ...common.flatMap((words, at) => paragraph(at === 0 ? "always" : `always-${at}`, words)),
  ];
}

function isTooDeepForRows(when: Phrase): boolean {
  return rowConditions(when).some((each) => depthOf(each) > 2);
}

function outcomeRows(
  { outcome: { name, label }, when = message("cell.otherwise"), effect }: LiveOutcome,
  { context }: RuleParts,
): TableRow[] {
  const [result, again] =
    effect.length === 0
      ? [bold(label), bold(label)]
      : [
          joined([withFullStop(bold(label)), effect]),
          context.words(message("cell.asAbove", { label: title(label) })),
        ];
  const conditions = isTooDeepForRows(when) ? [message("cell.below")] : rowConditions(when);
  return conditions.map((each, at) => ({
    key: at === 0 ? name : `${name} ${at}`,
    cells: [withCapital(context.words(each)), at === 0 ? result : again],
  }));
}
