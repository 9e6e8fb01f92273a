import type { Shown } from "../../model/presentation.js";
import type { Requirement, Rule } from "../../model/ruleset.js";
import { message, series, title, verbatim, type Phrase } from "../../wording/phrase.js";
import type { SheetContext } from "../context.js";
import { paragraph } from "../lines.js";
import type { Block, Line } from "../model.js";
import { listBlock, outlineOf } from "./outline.js";
import { RuleParts } from "./rule-parts.js";

/** More derived demands than this are a list. */
const MOST_IN_A_PARAGRAPH = 4;

export function needsLine(requirements: readonly Requirement[], parts: RuleParts): Line {
  return sentencesOf(parts.allDemands(requirements), parts.context);
}

function sentencesOf(demands: readonly Phrase[], context: SheetContext): Line {
  if (demands.length === 0) return [];
  return context.words(message("rule.demands", { needs: verbatim(context.sentences(demands)) }));
}

/** A paragraph, or a list where the demands are many or compound. */
export function needsBlocks(requirements: readonly Requirement[], parts: RuleParts): Block[] {
  return demandBlocks("needs", parts.allDemands(requirements), parts.context);
}

export function demandBlocks(
  key: string,
  demands: readonly Phrase[],
  context: SheetContext,
): Block[] {
  const derived = demands.filter(({ kind }) => kind !== "text");
  const isLong = !context.quick && derived.length > MOST_IN_A_PARAGRAPH;
  if (!isLong && derived.every((demand) => outlineOf(demand) === undefined))
    return paragraph(key, sentencesOf(demands, context));
  return [
    ...paragraph(key, context.words(message("rule.needsList"))),
    listBlock(`${key}-list`, demands, context),
  ];
}

/**
 * The shared requirements that several of a section's rules have, by name, each with those rules.
 * A quick reference has room only for those that have a summary.
 */
export function sharedAmong(show: readonly Shown[], isQuick: boolean): Map<string, Rule[]> {
  const users = new Map<string, Rule[]>();
  for (const rule of show) {
    if (rule.kind !== "rule" || rule.body.kind !== "outcomes") continue;
    for (const { name, shared } of rule.body.requires) {
      if (shared && (!isQuick || shared.toldApart))
        users.set(name, [...(users.get(name) ?? []), rule]);
    }
  }
  return new Map([...users].filter(([, rules]) => rules.length > 1));
}

/** What opens a section: each of its shared requirements, said once for all of its rules. */
export function sharedNeedsBlocks(show: readonly Shown[], context: SheetContext): Block[] {
  const everyRule = show.filter(({ kind }) => kind === "rule");
  return [...sharedAmong(show, context.quick)].flatMap(([name, rules]) => {
    const [first] = rules.map((rule) => new RuleParts(rule, context));
    const requirement = first?.requirements().find((each) => each.name === name);
    if (!first || !requirement) return [];
    const needs = verbatim(context.sentences(first.demands(requirement)));
    const names = series(
      rules.map(({ label }) => title(label)),
      "comma",
    );
    const words = message(rules.length === everyRule.length ? "rule.allNeed" : "rule.someNeed", {
      rules: names,
      needs,
    });
    return paragraph(`needs-${name}`, context.words(words));
  });
}
