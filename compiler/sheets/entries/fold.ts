import { labelFromName } from "../../model/names.js";
import type { Guidance, Requirement, Rule } from "../../model/ruleset.js";
import type { MessageId } from "../../wording/catalogue/index.js";
import { logic, message, title, type Phrase } from "../../wording/phrase.js";
import type { SheetContext } from "../context.js";
import {
  asSentence,
  bold,
  joined,
  leftAligned,
  line,
  table,
  withCapital,
  withFullStop,
} from "../lines.js";
import type { Block, Line } from "../model.js";
import { definitionLine } from "./definitions.js";
import { needsLine } from "./needs.js";
import { outcomesOf } from "./outcomes.js";
import { RuleParts } from "./rule-parts.js";
import { ownRequirements, type RuleOptions } from "./rule.js";

/** Like rules as one table, a row to each. */
export function foldBlocks(
  label: string,
  rules: readonly (Rule | Guidance)[],
  options: RuleOptions,
  isTold: (rule: Rule) => boolean,
  context: SheetContext,
): Block[] {
  const required = new Map(
    rules
      .flatMap((rule) =>
        rule.kind === "rule" && rule.body.kind === "outcomes" ? rule.body.requires : [],
      )
      .map((each) => [each.name, headingOf(each)]),
  );
  const columns = options.keep.filter((name) => required.has(name));
  const rows = rules.map((rule) => ({
    key: rule.name,
    cells:
      rule.kind === "rule"
        ? ruleCells(new RuleParts(rule, context), columns, options, isTold(rule))
        : [
            line(bold(rule.label), context.note(rule)),
            ...columns.map(() => []),
            context.lineAbout(rule),
          ],
  }));
  const heads = columns.map((name) => [name, required.get(name) ?? name] as const);
  return table(
    "fold",
    [[":name", label], ...heads, [":effect", context.say("head.working")]],
    rows,
  ).map(leftAligned);
}

function ruleCells(
  parts: RuleParts,
  columns: readonly string[],
  options: RuleOptions,
  isTold: boolean,
): Line[] {
  const { rule, context } = parts;
  const name = line(bold(rule.label), parts.note());
  const requirements = parts.requirements();
  const cells = columns.map((column) => {
    const requirement = requirements.find((each) => each.name === column);
    return requirement ? needCell(requirement, parts) : line(context.say("key.any"));
  });
  const others = ownRequirements(parts, options).filter((each) => !columns.includes(each.name));
  const needs = needsLine(isTold ? others.filter(({ toldApart }) => toldApart) : others, parts);
  const working = isTold
    ? parts.stepsNamed(options.keep).map((step) => definitionLine(step, context))
    : mechanics(parts);
  return [name, ...cells, joined([context.lineAbout(rule), needs, ...working])];
}

const WITHOUT_SUBJECT: Partial<Record<MessageId, MessageId>> = {
  is: "bare.==",
  "is.from": "bare.==",
  "is.not": "bare.!=",
  "is.under": "bare.<",
  "is.atMost": "bare.<=",
  "is.over": "bare.>",
  "is.atLeast": "bare.>=",
};

/** A column is headed by its requirement's name, which a translation knows only as the label. */
function headingOf({ name, label, sourceLabel }: Requirement): string {
  return sourceLabel === undefined ? labelFromName(name) : label;
}

/** Under the heading "Range", "range is near" is only "Near". */
function needCell(requirement: Requirement, parts: RuleParts): Line {
  const demand = logic("and", parts.demands(requirement));
  const { subject, ...rest } = demand.kind === "message" ? demand.slots : {};
  const isOfHeading = typeof subject === "object" && parts.repeats(subject, headingOf(requirement));
  const id = isOfHeading && demand.kind === "message" ? WITHOUT_SUBJECT[demand.id] : undefined;
  return withCapital(parts.context.words(id ? message(id, rest) : demand));
}

/** An outcome that only passes on another rule's of the same name is not named twice. */
function outcomeIf(label: Phrase, when: Phrase, context: SheetContext): Phrase {
  const { subject, object } = when.kind === "message" && when.id === "gives" ? when.slots : {};
  return subject && typeof object === "object" && context.text(object) === context.text(label)
    ? message("rule.passedOn", { label, subject })
    : message("rule.if", { label, value: when });
}

/** A rule's steps and body as running sentences. */
function mechanics(parts: RuleParts): Line[] {
  const { rule, context } = parts;
  const { body } = rule;
  const steps = (): Line[] => parts.steps().map((step) => definitionLine(step, context));
  if (body.kind === "modifiers") return steps();
  if (body.kind === "repeat") return [parts.repetition(body)];
  if (body.kind === "formula") {
    const formula = parts.formula(body.formula);
    const working = steps();
    // The row has named the rule, so its formula need not.
    if (
      working.length === 0 &&
      ["rule.equals", "rule.same", "rule.is"].includes(formula.form) &&
      !formula.isTest
    )
      return [asSentence(context.words(formula.value))];
    return [...working, definitionLine(formula, context)];
  }
  const { live, common } = outcomesOf(body.outcomes, parts);
  const own = live.flatMap(({ outcome, when, effect }, at) => {
    const label = title(outcome.label);
    const stated = when ? outcomeIf(label, when, context) : message("rule.otherwise", { label });
    // With no table to say that the first that fits decides, each must yield to those before it.
    const opening = when && at > 0 ? message("rule.failingThat", { outcome: stated }) : stated;
    return [live.length > 1 ? withCapital(context.words(opening)) : [], effect];
  });
  return [...steps(), ...own, ...common].map(withFullStop);
}
