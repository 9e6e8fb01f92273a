import { listed } from "../../../runtime/words.js";
import type { Analysis } from "../../analysis/index.js";
import type { Item } from "../../analysis/outline.js";
import { asYaml } from "../../execute/values.js";
import { isNameAt, pathText } from "../../load/house/forms.js";
import type { Callable, Field, Named, Ruleset } from "../../model/ruleset.js";
import { innermost, typeName, type Type } from "../../model/type.js";
import type { Opened } from "../open.js";
import { shellWord } from "../shell-word.js";
import { sceneFactsAt, scenePartAt, type SceneFacts } from "./scene.js";
import { settingOf, type Setting } from "./settings.js";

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
  /** The paths of the things that use it, leaving out examples. */
  readonly usedBy?: readonly string[];
  /** A command that runs it. */
  readonly command?: string;
  readonly scene?: SceneFacts;
  readonly settings: readonly Setting[];
  /** The lines, each of them to go under `add:`, that show how to add to it. */
  readonly additions: readonly string[];
  readonly removable: boolean;
}

export interface Slot {
  readonly name: string;
  readonly type: string;
  readonly default?: string;
  readonly min?: number;
  readonly max?: number;
  readonly unit?: string;
  /** An enum's values, or a record's presets. */
  readonly choices?: readonly string[];
}

const SCENE_GROUPS = ["world", "figures", "between", "actions", "tactics", "setups"];

export function describe(
  item: Item,
  { ruleset, program, analysis }: Opened,
  target: string,
): Description {
  const { path } = item;
  const [section = "", name = "", group, inner = ""] = path;
  const thing = path.length === 2 ? thingAt(section, name, ruleset) : undefined;
  const named: Named | undefined =
    thing ??
    (section === "scenes" ? scenePartAt(path, ruleset) : undefined) ??
    (path.length === 4 && group === "presets"
      ? ruleset.records.get(name)?.presets.get(inner)
      : undefined);
  const callable = thing?.kind === "rule" || thing?.kind === "table" ? thing : undefined;
  const fields = thing?.kind === "record" ? thing.fields : callable?.inputs;
  const prose = named?.text ?? named?.summary;
  const scene = sceneFactsAt(path, ruleset, target);
  // A record's presets are long, and can each be shown by name. So are the parts of a scene.
  const apart =
    thing?.kind === "record" ? ["presets"] : scene && path.length === 2 ? SCENE_GROUPS : [];
  const inside = item.all.filter(
    (each) => !apart.includes(each.path[2] ?? "") || each.path[4] === "out",
  );
  const settings = inside.filter((each) => each.isSetting);
  return {
    path: pathText(path),
    label: item.label,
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
    usedBy: named && usersOf(named, analysis),
    command: callable && commandFor(callable, item, target),
    scene,
    settings: (settings.length > 0 || named
      ? settings
      : inside.filter((each) => each.kind !== "map")
    ).map(settingOf),
    additions: (thing ? additionsTo(thing, item) : (scene?.additions ?? [])).map(
      (line) => `${pathText(path)}.${line}`,
    ),
    removable: isNameAt(path),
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
  if (section === "tables") return found ?? rules.get(name);
  return found ?? (section === "rules" ? guidance.get(name) : undefined);
}

function usersOf(named: Named, { index }: Analysis): string[] {
  const definition = index.definitionOf(named);
  const sites = (definition ? index.usesOf(definition) : []).flatMap((use) => use.sites);
  const users = sites
    .filter((site) => site[2] !== "examples")
    .map((site) => pathText(site.slice(0, site[0] === "scenes" && isNameAt(site, 3) ? 4 : 2)));
  return [...new Set(users)];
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
function commandFor({ name, inputs, examples }: Callable, item: Item, target: string): string {
  const example = examples.find(({ dice }) => dice.length > 0) ?? examples[0];
  const given = item.at("examples", example?.name ?? "", "given")?.parts ?? [];
  const pairs = example
    ? given.map(({ path, text, written }) => `${path.at(-1)}=${text ?? written}`)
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

function additionsTo(thing: NonNullable<ReturnType<typeof thingAt>>, item: Item): string[] {
  const like = (part: string): string[] =>
    (item.at(part)?.parts ?? [])
      .slice(0, 1)
      .map(({ written }) => `${part}.${part === "rows" ? "KEY" : "NAME"}: ${written}`);
  if (thing.kind === "enum") return ["NAME: {}"];
  if (thing.kind === "requirement") return ["rules.RULE: {}"];
  if (thing.kind !== "rule") return [...like("rows"), ...like("presets")];
  if (thing.body.kind === "modifiers") return ["modifiers.NAME: {when: CONDITION, add: 1}"];
  return thing.body.kind === "outcomes"
    ? thing.body.outcomes
        .slice(0, 1)
        .map(({ name }) => `outcomes.NAME: {when: CONDITION, before: ${name}}`)
    : [];
}
