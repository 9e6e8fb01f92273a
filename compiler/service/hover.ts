import { isRuleError } from "../../runtime/errors.js";
import type { Odds } from "../../runtime/odds/index.js";
import type { Value } from "../../runtime/value.js";
import { inWords, percent } from "../../runtime/words.js";
import type { Analysis } from "../analysis/index.js";
import type { Definition } from "../analysis/symbols.js";
import { fillCells } from "../execute/cells.js";
import { Program } from "../execute/program.js";
import { oddsAtPoint } from "../execute/sweep.js";
import { inlineYaml } from "../load/edit-tree.js";
import { formAt, longForm, PROSE_KEYS } from "../load/house/forms.js";
import { labelOf, partsInside } from "../load/house/outline.js";
import { followKeys } from "../load/house/paths.js";
import { camelCase, formatOf, sectionOf } from "../model/names.js";
import type { Rule } from "../model/ruleset.js";
import { fieldsWithin, typeName } from "../model/type.js";
import { Reporter } from "../source/diagnostic.js";
import { child, type Mapping } from "../source/tree.js";
import type { Occurrence } from "./occurrences.js";

/** What an editor shows of a name under the pointer. */
export interface Hover {
  readonly start: number;
  readonly end: number;
  /** As in `rule dive(height: integer): integer`. */
  readonly signature: string;
  readonly label: string;
  /** Lines of plain text: its value, what the base had, its odds. */
  readonly details: readonly string[];
}

const MOST_VALUES = 8;
const LONGEST_LINE = 240;
/** The things whose few keys say what they are worth. */
const SPELT_OUT = new Set([
  "field",
  "input",
  "column",
  "step",
  "modifier",
  "preset",
  "measure",
  "track",
  "world value",
  "pair value",
]);

/** `program` is absent while the ruleset has errors. */
export function hoverOn(
  { span, definition }: Occurrence,
  analysis: Analysis,
  program: Program | undefined,
): Hover {
  const { kind, name, path } = definition;
  const rule = kind === "rule" || kind === "table" ? analysis.model.rules.get(name) : undefined;
  const details = [
    ...valueOf(definition, analysis),
    ...(rule?.rolls ? oddsOf(rule, program ?? soundPart(analysis), analysis) : []),
  ];
  return {
    start: span.start,
    end: span.end,
    signature: `${kind} ${name}${typeText(definition, analysis)}`,
    label: labelOf(path, analysis.loaded.root),
    details: details.map((line) =>
      line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line,
    ),
  };
}

/** A mistake elsewhere, or a failed example, does not hide the odds of a rule that is sound. */
function soundPart({ model }: Analysis): Program {
  const program = new Program(model);
  fillCells(program, new Reporter());
  return program;
}

function typeText({ kind, name, type }: Definition, { model }: Analysis): string {
  const known = kind === "constant" ? model.constants.get(name)?.type : type;
  if (known) return `: ${typeName(known)}`;
  const callable =
    (kind === "rule" || kind === "table") && (model.rules.get(name) ?? model.tables.get(name));
  if (!callable) return "";
  const inputs = Array.from(
    callable.inputs.values(),
    (each) => `${each.name}: ${typeName(each.type)}`,
  );
  const isMadeUp = callable.type.kind === "record" && callable.type.record.origin;
  return `(${inputs.join(", ")})${isMadeUp ? "" : `: ${typeName(callable.type)}`}`;
}

function valueOf({ kind, name, path }: Definition, { model, loaded }: Analysis): string[] {
  const constant = kind === "constant" && model.constants.get(name);
  const declared = kind === "enum" && model.enums.get(name);
  if (declared) return [`Values: ${[...declared.values.keys()].join(", ")}`];
  const written = (root: Mapping): string | undefined => {
    const { node, rest } = followKeys({ path: [], node: root, rest: path });
    if (rest.length > 0) return undefined;
    const long = longForm(node, path);
    if (constant) return inlineYaml(child(long, formAt(path)?.main ?? "") ?? long);
    return partsInside({ path, node: long })
      .filter(({ key }) => !["type", ...PROSE_KEYS].includes(key?.text ?? ""))
      .map((part) => `${part.key?.text}: ${inlineYaml(part.node)}`)
      .join(", ");
  };
  if (!constant && !SPELT_OUT.has(kind)) return [];
  const [now, before] = [written(loaded.root), loaded.base && written(loaded.base.root)];
  return [
    constant ? `Value: ${inWords(constant.value, formatOf(constant))}` : now,
    before && before !== now && `In the base: ${before}`,
  ].flatMap((line) => line || []);
}

/** The odds with a rule's defaults where every input has one, and otherwise for its first example. */
function oddsOf(rule: Rule, program: Program, { outline }: Analysis): string[] {
  const inputs = [...rule.inputs.values()];
  const defaults = inputs.flatMap(({ key, default: value }): [string, Value][] =>
    value === undefined ? [] : [[key, value]],
  );
  const example = defaults.length < inputs.length ? rule.examples[0] : undefined;
  if (defaults.length < inputs.length && !example)
    return ["Give it an example to see its odds here."];
  const given =
    example && outline.at(sectionOf(rule), rule.name, "examples", example.name, "given");
  const heading = given ? `Odds for ${given.written}` : "Odds";
  const fields = fieldsWithin(rule.type);
  const field = fields.get("outcome") ?? [...fields.values()][0];
  try {
    const odds = oddsAtPoint(
      program,
      rule,
      example?.given ?? Object.fromEntries(defaults),
      field && camelCase(field.name),
    );
    return [`${heading}:`, summaryOf(odds, field ?? rule)];
  } catch (error) {
    if (isRuleError(error)) return [error.message];
    throw error;
  }
}

function summaryOf({ odds, errors, mean }: Odds, subject: Parameters<typeof formatOf>[0]): string {
  const words = (value: Value | undefined): string => inWords(value, formatOf(subject));
  const likeliest = odds.toSorted((a, b) => b.probability - a.probability).slice(0, MOST_VALUES);
  const chances = odds
    .filter((each) => likeliest.includes(each))
    .map(({ value, probability }) => `${words(value)} ${percent(probability, 1)}`);
  const more = odds.length - chances.length;
  const isRange = more > 0 && typeof mean === "number";
  return [
    ...(isRange ? [`${words(odds[0]?.value)} to ${words(odds.at(-1)?.value)}`] : chances),
    ...(more > 0 && !isRange ? [`${more} more`] : []),
    ...(typeof mean === "number" ? [`mean ${words(Number(mean.toFixed(2)))}`] : []),
    ...errors.map(({ message, probability }) => `${percent(probability, 1)} an error: ${message}`),
  ].join(" · ");
}
