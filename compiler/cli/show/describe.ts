import { listed } from "../../../runtime/words.js";
import { asYaml } from "../../execute/yaml-names.js";
import { inlineYaml, scalarYaml } from "../../load/edit-tree.js";
import { pathText } from "../../load/house/forms.js";
import { isSetting, labelOf, outline, type Part } from "../../load/house/outline.js";
import type { Callable, Field, Named, Ruleset } from "../../model/ruleset.js";
import { innermost, typeName, type Type } from "../../model/type.js";
import { child, entriesOf, type Node } from "../../source/tree.js";
import type { Opened } from "../open.js";
import { columns } from "../terminal.js";
import { shellWord } from "./overview.js";
import { changeLines, settingOf, type Setting } from "./settings.js";

export interface Description {
  readonly path: string;
  readonly label: string;
  readonly text?: string;
  readonly ruling?: string;
  readonly ref?: string;
  /** A rule's or a table's inputs, or a record's fields. */
  readonly inputs?: readonly Slot[];
  readonly gives?: string;
  /** The paths of the shared requirements that a rule has. */
  readonly shares?: readonly string[];
  /** An enum's values, in order. */
  readonly values?: readonly string[];
  /** A command that runs it. */
  readonly command?: string;
  readonly settings: readonly Setting[];
  /** The lines, each of them to go under `add:`, that show how to add to it. */
  readonly additions: readonly string[];
  readonly removable: boolean;
}

interface Slot {
  readonly name: string;
  readonly type: string;
  readonly default?: string;
  readonly min?: number;
  readonly max?: number;
  readonly unit?: string;
  /** An enum's values, or a record's presets. */
  readonly choices?: readonly string[];
}

export function describe(
  part: Part,
  { ruleset, program, loaded: { root } }: Opened,
  target: string,
): Description {
  const { path, node } = part;
  const thing = path.length === 2 ? thingAt(path[0]!, path[1]!, ruleset) : undefined;
  const named: Named | undefined =
    thing ??
    (path.length === 4 && path[2] === "presets"
      ? ruleset.records.get(path[1]!)!.presets.get(path[3]!)
      : undefined);
  const callable = thing?.kind === "rule" || thing?.kind === "table" ? thing : undefined;
  const fields = thing?.kind === "record" ? thing.fields : callable?.inputs;
  const prose = named?.text ?? named?.summary;
  // A record's presets are long, and can each be shown by name.
  const inside = outline(part).filter(
    (each) => !(thing?.kind === "record" && each.path[2] === "presets"),
  );
  const settings = inside.filter((each) => isSetting(each, root));
  return {
    path: pathText(path),
    label: labelOf(path, root),
    text: prose && program.prose(prose),
    ruling: named?.ruling && program.prose(named.ruling),
    ref: named?.ref,
    inputs: fields && Array.from(fields.values(), slotOf),
    gives: callable && resultOf(callable.type),
    shares:
      thing?.kind === "rule" && thing.body.kind === "outcomes"
        ? thing.body.requires.flatMap(({ shared }) => (shared ? [`requires.${shared.name}`] : []))
        : undefined,
    values:
      thing?.kind === "enum"
        ? [...thing.values.keys()]
        : thing?.kind === "record"
          ? [...thing.presets.keys()]
          : undefined,
    command: callable && commandFor(callable, node, target),
    settings: (settings.length > 0 || named
      ? settings
      : inside.filter((each) => each.node.kind !== "map")
    ).map((each) => settingOf(each, root)),
    additions: thing ? additionsTo(thing, node).map((line) => `${pathText(path)}.${line}`) : [],
    removable: path.length % 2 === 0,
  };
}

function thingAt(
  section: string,
  name: string,
  { enums, constants, records, tables, rules, requires, guidance }: Ruleset,
) {
  const sections = { enums, constants, records, tables, rules, requires };
  const found = Object.entries(sections)
    .find(([key]) => key === section)?.[1]
    .get(name);
  return found ?? (section === "rules" ? guidance.get(name) : undefined);
}

function choicesOf(type: Type): string[] | undefined {
  const inner = innermost(type);
  const choices =
    inner.kind === "enum"
      ? inner.enum.values
      : inner.kind === "record"
        ? inner.record.presets
        : undefined;
  return choices?.size ? [...choices.keys()] : undefined;
}

function slotOf(field: Field): Slot {
  const { name, type, min, max, unit } = field;
  const fallback = field.default === undefined ? undefined : asYaml(field.default, type);
  return {
    name,
    type: typeName(type),
    default: fallback,
    min,
    max,
    unit: unit?.split("|").at(-1),
    choices: choicesOf(type),
  };
}

function resultOf(type: Type): string {
  if (type.kind === "enum" && type.enum.origin) return listed([...type.enum.values.keys()], "or");
  if (type.kind !== "record" || !type.record.origin) return typeName(type);
  return listed(
    Array.from(type.record.fields.values(), ({ name, type: inner }) =>
      name === "outcome" ? `outcome (${resultOf(inner)})` : name,
    ),
  );
}

/** With the inputs of its first example, or else a plain value for each that has no default. */
function commandFor({ name, inputs, examples }: Callable, node: Node, target: string): string {
  const example = examples.find(({ dice }) => dice.length > 0) ?? examples[0];
  const given = entriesOf(child(child(child(node, "examples"), example?.name ?? ""), "given"));
  const pairs = example
    ? given.map(
        ({ key, value }) =>
          `${key.text}=${value.kind === "scalar" ? value.text : inlineYaml(value)}`,
      )
    : [...inputs.values()]
        .filter((input) => input.default === undefined)
        .map((input) => `${input.name}=${plainValue(input)}`);
  return ["skywright", "run", ...[target, name, ...pairs].map(shellWord)].join(" ");
}

function plainValue({ type, min = -Infinity, max = Infinity }: Field): string {
  if (type.kind === "record" && type.record.presets.size === 0) {
    const needed = [...type.record.fields.values()].filter((field) => field.default === undefined);
    return `{${needed.map((field) => `${field.name}: ${plainValue(field)}`).join(", ")}}`;
  }
  const simple: Partial<Record<Type["kind"], string>> = {
    boolean: "no",
    text: "text",
    dice: "d6",
    list: "[]",
  };
  return simple[type.kind] ?? choicesOf(type)?.[0] ?? String(Math.min(Math.max(1, min), max));
}

function additionsTo(thing: NonNullable<ReturnType<typeof thingAt>>, node: Node): string[] {
  const like = (part: string): string[] =>
    entriesOf(child(node, part))
      .slice(0, 1)
      .map(({ value }) => `${part}.${part === "rows" ? "KEY" : "NAME"}: ${inlineYaml(value)}`);
  if (thing.kind === "enum") return ["NAME: {}"];
  if (thing.kind === "requirement") return ["rules.RULE: {}"];
  if (thing.kind !== "rule") return [...like("rows"), ...like("presets")];
  if (thing.body.kind === "modifiers") return ["modifiers.NAME: {when: CONDITION, add: 1}"];
  return thing.body.kind === "outcomes"
    ? [`outcomes.NAME: {when: CONDITION, before: ${thing.body.outcomes[0]!.name}}`]
    : [];
}

export function descriptionLines(description: Description): string[] {
  const {
    path,
    label,
    text,
    ruling,
    ref,
    inputs,
    gives,
    shares,
    values,
    command,
    settings,
    additions,
    removable,
  } = description;
  const isRecord = path.startsWith("records.");
  const paragraphs = [
    [
      `${label} (${path})`,
      ...[text, ruling && `Ruling: ${ruling}`, ref && `Source: ${ref}`].flatMap(
        (prose) => prose?.split("\n").map((line) => `  ${line}`) ?? [],
      ),
    ],
    inputs?.length
      ? [
          isRecord ? "Fields" : "Inputs",
          ...columns(inputs.map((slot) => [`  ${slot.name}`, slotWords(slot)])),
        ]
      : [],
    values?.length ? [`${isRecord ? "Presets" : "Values, in order"}: ${values.join(", ")}`] : [],
    shares?.length ? [`Shared requirements: ${shares.join(", ")}`] : [],
    gives === undefined ? [] : [`Gives: ${gives}`, `Try it: ${command}`],
    settings.length > 0 ? changeLines("To change it, paste a line", settings) : [],
    additions.length > 0
      ? ["To add to it, fill in the capitals:", "add:", ...additions.map((line) => `  ${line}`)]
      : [],
    removable ? ["To do without it:", "remove:", `  - ${scalarYaml(path)}`] : [],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}

function slotWords({ type, unit, min, max, choices, default: fallback }: Slot): string {
  return [
    `${type}${unit === undefined ? "" : ` (${unit})`}${choices ? `: ${listed(choices, "or")}` : ""}`,
    min !== undefined && `at least ${min}`,
    max !== undefined && `at most ${max}`,
    fallback !== undefined && `${fallback} if not given`,
  ]
    .filter(Boolean)
    .join("; ");
}
