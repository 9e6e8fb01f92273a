import { midSentence } from "../../../runtime/words.js";
import { labelFromName } from "../../model/names.js";

import type { Guidance, Requirement, Rule } from "../../model/ruleset.js";
import {
  asSentence,
  bold,
  joined,
  line,
  plainText,
  table,
  withCapital,
  withFullStop,
} from "../lines.js";
import type { Block, Line } from "../model.js";
import type { Scribe } from "../scribe.js";
import { RuleParts } from "./rule-parts.js";

/** Like rules as one table, a row to each. */
export function foldBlocks(
  label: string,
  keep: readonly string[],
  rules: readonly (Rule | Guidance)[],
  isTold: (rule: Rule) => boolean,
  scribe: Scribe,
): Block[] {
  const required = new Set(
    rules
      .flatMap((rule) =>
        rule.kind === "rule" && rule.body.kind === "outcomes" ? rule.body.requires : [],
      )
      .map(({ name }) => name),
  );
  const columns = keep.filter((name) => required.has(name));
  const rows = rules.map((rule) => ({
    key: rule.name,
    cells:
      rule.kind === "rule"
        ? ruleCells(rule, columns, keep, isTold(rule), scribe)
        : [
            line(bold(rule.label), scribe.note(rule)),
            ...columns.map(() => []),
            scribe.lineAbout(rule),
          ],
  }));
  const heads = columns.map((name) => [name, labelFromName(name)] as const);
  return table("fold", [[":name", label], ...heads, [":effect", "How it works"]], rows).map(
    (block) => ({
      ...block,
      columns: block.columns.map((column) => ({ ...column, align: "left" })),
    }),
  );
}

function ruleCells(
  rule: Rule,
  columns: readonly string[],
  keep: readonly string[],
  isTold: boolean,
  scribe: Scribe,
): Line[] {
  const parts = new RuleParts(rule, scribe);
  const name = line(bold(rule.label), parts.note());
  const requirements = parts.requirements();
  const cells = columns.map((column) => {
    const requirement = requirements.find((each) => each.name === column);
    return requirement ? needCell(requirement, parts) : line("Any");
  });
  const about = scribe.lineAbout(rule);
  const others = requirements.filter((each) => !columns.includes(each.name));
  const needs = parts.needs(isTold ? others.filter(({ summary }) => summary) : others);
  const working = isTold ? parts.stepsNamed(keep).map((step) => step.line) : mechanics(rule, parts);
  return [name, ...cells, joined([about, needs, ...working])];
}

/** Under the heading "Range", "range is near" is only "Near". */
function needCell(requirement: Requirement, parts: RuleParts): Line {
  const words = parts.need(requirement);
  const opening = `${midSentence(labelFromName(requirement.name))} is `;
  const text = plainText(words);
  return withCapital(text.startsWith(opening) ? line(text.slice(opening.length)) : words);
}

/** A rule's steps and body as running sentences. */
function mechanics(rule: Rule, parts: RuleParts): Line[] {
  const own = bodyLines(rule, parts);
  const steps = parts.steps().map((step) => step.line);
  // The row has named the rule, so its formula need not.
  if (steps.length === 0 && own[0]?.[1]?.text === " = ") return [asSentence(own[0].slice(2))];
  return [...steps, ...own].map(withFullStop);
}

function bodyLines(rule: Rule, parts: RuleParts): Line[] {
  const { body } = rule;
  if (body.kind !== "outcomes")
    return body.kind === "formula" ? [parts.equation(rule, body.formula)] : [];
  const outcomes = parts.outcomes(body.outcomes);
  return [
    ...outcomes.flatMap(({ outcome, when }) => [
      outcomes.length > 1
        ? line(bold(outcome.label), when === undefined ? " otherwise" : ` if ${when}`)
        : [],
      parts.effect(outcome),
    ]),
    parts.commonEffect(outcomes.map(({ outcome }) => outcome)),
  ];
}
