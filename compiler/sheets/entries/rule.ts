import type { Guidance, Modifier, Requirement, Rule } from "../../model/ruleset.js";
import { message, series, title, type Phrase } from "../../wording/phrase.js";
import type { SheetContext } from "../context.js";
import { joined, line, paragraph, table, withFullStop } from "../lines.js";
import type { Block, Entry, TableRow } from "../model.js";
import { definitionBlocks, definitionLine, fitsSentence, type Definition } from "./definitions.js";
import { needsBlocks, needsLine } from "./needs.js";
import { outcomeBlocks } from "./outcomes.js";
import { RuleParts } from "./rule-parts.js";
import { glossaryLine } from "./table.js";

type Content = Pick<Entry, "title" | "blocks">;

/** What a section asks of its rules. */
export interface RuleOptions {
  /** The steps and requirements to print even where prose tells the rule. */
  readonly keep: readonly string[];
  /** The shared requirements that the section states for all of its rules. */
  readonly stated: ReadonlySet<string>;
}

export function ownRequirements(parts: RuleParts, { stated }: RuleOptions): Requirement[] {
  // A quick reference has room for a shared requirement only if it has a summary.
  const isLeftOff = ({ name, shared, toldApart }: Requirement): boolean =>
    shared !== undefined && (stated.has(name) || (parts.context.quick && !toldApart));
  return parts.requirements().filter((requirement) => !isLeftOff(requirement));
}

/** Prose that opens with its own heading, which saves a line. */
export function runIn(item: Rule | Guidance, options: RuleOptions, context: SheetContext): Block[] {
  const parts = item.kind === "rule" ? new RuleParts(item, context) : undefined;
  const needs = parts
    ? needsLine(
        ownRequirements(parts, options).filter(({ toldApart }) => toldApart),
        parts,
      )
    : [];
  const steps = parts?.stepsNamed(options.keep) ?? [];
  const [first, ...rest] = context.blocksAbout(item);
  const opens = first?.kind === "paragraph";
  const words = joined([
    context.words(message("rule.heading", { label: title(item.label) })),
    opens ? first.line : [],
    needs,
    ...steps.map((step) => definitionLine(step, context)),
  ]);
  return [
    { kind: "headed", key: "summary", heading: item.label, line: words },
    ...(first && !opens ? [first] : []),
    ...rest,
  ];
}

/** A rule whose prose says it all, with the parts to `keep` and the requirements that have a summary. */
export function toldContent(rule: Rule, options: RuleOptions, context: SheetContext): Content {
  const parts = new RuleParts(rule, context);
  const kept = ownRequirements(parts, options).filter(
    ({ name, toldApart }) => toldApart || options.keep.includes(name),
  );
  const needs = needsBlocks(kept, parts);
  return {
    title: line(rule.label, parts.note()),
    blocks: [
      ...context.blocksAbout(rule),
      ...needs,
      ...stepBlocks(parts.stepsNamed(options.keep), context),
    ],
  };
}

function stepBlocks(steps: readonly Definition[], context: SheetContext): Block[] {
  return steps.flatMap((step) => definitionBlocks(`step-${step.name}`, step, context));
}

/** A rule with its working. */
export function ruleContent(rule: Rule, options: RuleOptions, context: SheetContext): Content {
  const parts = new RuleParts(rule, context);
  const { body } = rule;
  const heading = line(rule.label, parts.note());
  const needs = needsBlocks(ownRequirements(parts, options), parts);
  let own: Block[];
  if (body.kind === "formula") {
    const formula = parts.formula(body.formula);
    if (context.quick && needs.length === 0 && fitsSentence(formula)) {
      const working = parts.steps().map((step) => definitionLine(step, context));
      const whole = joined([definitionLine(formula, context), context.lineAbout(rule), ...working]);
      return { title: [], blocks: [{ kind: "headed", key: "formula", line: whole }] };
    }
    own = definitionBlocks("formula", formula, context);
  } else if (body.kind === "repeat") own = paragraph("repeat", parts.repetition(body));
  else {
    own =
      body.kind === "modifiers"
        ? modifierBlocks(parts.modifiers(body.modifiers), parts)
        : outcomeBlocks(body.outcomes, parts);
  }
  return {
    title: heading,
    blocks: [
      ...context.blocksAbout(rule),
      ...paragraph("inputs", context.quick ? [] : glossaryLine(parts.inputs(), context)),
      ...needs,
      ...stepBlocks(parts.steps(), context),
      ...own,
    ],
  };
}

function modifierBlocks(modifiers: readonly Modifier[], parts: RuleParts): Block[] {
  const { context, rule } = parts;
  const terms: Phrase[] = [];
  const rows: TableRow[] = [];
  for (const modifier of modifiers) {
    const term = rows.length === 0 ? parts.baseTerm(modifier) : undefined;
    if (term) terms.push(term);
    else
      rows.push({
        key: modifier.name,
        cells: [parts.circumstance(modifier), context.words(parts.amount(modifier))],
      });
  }
  const heads = [
    ["when", context.say("head.each")],
    ["add", context.say("head.adds")],
  ] as const;
  const base: Block[] = [];
  if (terms.length > 0 || rows.length === 0) {
    const [first = { kind: "number", value: 0 }, ...rest] = terms;
    const value = rest.reduce((left, right) => message("plus", { left, right }), first);
    const words = message(rows.length > 0 ? "rule.base" : "rule.equals", {
      label: title(rule.label),
      value,
    });
    base.push({ kind: "formula", key: "base", line: withFullStop(context.words(words)) });
  }
  const stacks = [...new Set(modifiers.map(({ stacksAs }) => stacksAs))].flatMap((stack) => {
    const labels = modifiers
      .filter(({ stacksAs }) => stacksAs === stack)
      .map(({ label }) => title(label));
    if (stack === undefined || labels.length < 2) return [];
    return paragraph(
      `stack-${stack}`,
      context.words(message("rule.stack", { labels: series(labels, "and") })),
    );
  });
  return [...base, ...table("modifiers", heads, rows), ...stacks];
}
