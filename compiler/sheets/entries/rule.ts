import type { Guidance, Modifier, Outcome, Rule } from "../../model/ruleset.js";
import {
  bold,
  italic,
  joined,
  line,
  paragraph,
  table,
  withCapital,
  withFullStop,
} from "../lines.js";
import type { Block, Entry, Line } from "../model.js";
import type { Scribe } from "../scribe.js";
import { series } from "../wording/grammar.js";
import { RuleParts, type StepLine } from "./rule-parts.js";
import { glossaryLine } from "./table.js";

type Content = Pick<Entry, "title" | "blocks">;

/** Prose that opens with its own heading, which saves a line. */
export function runIn(item: Rule | Guidance, keep: readonly string[], scribe: Scribe): Block[] {
  const steps = item.kind === "rule" ? new RuleParts(item, scribe).stepsNamed(keep) : [];
  const [first, ...rest] = scribe.blocksAbout(item);
  const opens = first?.kind === "paragraph";
  const words = joined([
    bold(`${item.label}.`),
    opens ? first.line : [],
    ...steps.map((step) => step.line),
  ]);
  return [
    { kind: "headed", key: "summary", line: words },
    ...(first && !opens ? [first] : []),
    ...rest,
  ];
}

/** A rule whose prose says it all, with the parts to `keep` and the requirements that have a summary. */
export function toldContent(rule: Rule, keep: readonly string[], scribe: Scribe): Content {
  const parts = new RuleParts(rule, scribe);
  const needs = parts.needs(
    parts.requirements().filter(({ name, summary }) => summary ?? keep.includes(name)),
  );
  return {
    title: line(rule.label, parts.note()),
    blocks: [
      ...scribe.blocksAbout(rule),
      ...paragraph("needs", needs),
      ...stepBlocks(parts.stepsNamed(keep)),
    ],
  };
}

function stepBlocks(steps: readonly StepLine[]): Block[] {
  return steps.flatMap((step) => formula(`step-${step.name}`, step.line));
}

export function ruleContent(rule: Rule, scribe: Scribe): Content {
  const parts = new RuleParts(rule, scribe);
  const { body } = rule;
  const title = line(rule.label, parts.note());
  const needs = parts.needs(parts.requirements());
  const cases = body.kind === "formula" ? caseBlocks(rule.label, parts.cases(body.formula)) : [];
  const isSentence = body.kind === "formula" && cases.length === 0;
  const sentence = isSentence ? withFullStop(parts.equation(rule, body.formula)) : [];
  const tables =
    body.kind === "modifiers"
      ? modifierBlocks(parts.modifiers(body.modifiers), parts)
      : body.kind === "outcomes"
        ? outcomeBlocks(body.outcomes, parts)
        : cases;
  const working = parts.steps();
  if (scribe.quick && isSentence) {
    const whole = joined([sentence, scribe.lineAbout(rule), ...working.map((step) => step.line)]);
    return { title: [], blocks: [{ kind: "headed", key: "formula", line: whole }] };
  }
  return {
    title,
    blocks: [
      ...scribe.blocksAbout(rule),
      ...paragraph("inputs", scribe.quick ? [] : glossaryLine(rule.inputs.values(), scribe)),
      ...paragraph("needs", needs),
      ...stepBlocks(working),
      ...formula("formula", sentence),
      ...tables,
    ],
  };
}

function formula(key: string, runs: Line): Block[] {
  return runs.length === 0 ? [] : [{ kind: "formula", key, line: runs }];
}

function caseBlocks(label: string, cases: ReturnType<RuleParts["cases"]>): Block[] {
  const rows = cases.map(({ when = "otherwise", value }, at) => ({
    key: String(at),
    cells: [withCapital(line(when)), line(value)],
  }));
  const heads = [
    ["when", "First that fits"],
    ["value", label],
  ] as const;
  return table("cases", heads, rows);
}

function modifierBlocks(modifiers: readonly Modifier[], parts: RuleParts): Block[] {
  const stacks = new Map<string, string[]>();
  for (const { stacksAs, label } of modifiers) {
    if (stacksAs === undefined) continue;
    if (!stacks.has(stacksAs)) stacks.set(stacksAs, []);
    stacks.get(stacksAs)!.push(label);
  }
  const rows = modifiers.map((modifier) => ({
    key: modifier.name,
    cells: [parts.circumstance(modifier), parts.amount(modifier)],
  }));
  const heads = [
    ["when", "Each that applies"],
    ["add", "Adds"],
  ] as const;
  return [
    ...table("modifiers", heads, rows),
    ...[...stacks]
      .filter(([, labels]) => labels.length > 1)
      .flatMap(([name, labels]) => {
        const words = `Of ${series(labels, "and")}, only the best bonus and the worst penalty count.`;
        return paragraph(`stack-${name}`, line(words));
      }),
  ];
}

function outcomeBlocks(all: readonly Outcome[], parts: RuleParts): Block[] {
  const outcomes = parts.outcomes(all);
  const common = parts.commonEffect(outcomes.map(({ outcome }) => outcome));
  if (outcomes.length === 1)
    return paragraph("effect", joined([parts.effect(outcomes[0]!.outcome), common]));
  const rows = outcomes.map(({ outcome, when }) => {
    const effect = parts.effect(outcome);
    const result = effect.length > 0 ? withFullStop(bold(outcome.label)) : bold(outcome.label);
    return {
      key: outcome.name,
      cells: [withCapital(line(when ?? "otherwise")), joined([result, effect])],
    };
  });
  const heads = [
    ["when", outcomes.length > 2 ? "First that fits" : "If"],
    ["result", "Result"],
  ] as const;
  const overridden = all.some(
    ({ sets }) =>
      sets.filter(({ shared }) => shared).length !==
      all[0]!.sets.filter(({ shared }) => shared).length,
  );
  const opening = overridden ? "Unless a result says otherwise:" : "In every case:";
  return [
    ...table("outcomes", heads, rows).map((block) => ({
      ...block,
      columns: block.columns.map((column) => ({ ...column, align: "left" as const })),
    })),
    ...paragraph("always", common.length > 0 ? line(italic(opening), " ", common) : []),
  ];
}
