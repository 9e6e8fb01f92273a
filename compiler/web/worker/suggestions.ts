import schema from "../../../schema/ruleset.schema.json" with { type: "json" };
import { own } from "../../../runtime/inputs.js";
import { BUILTINS } from "../../check/builtins.js";
import { inlineYaml, scalarYaml } from "../../load/edit-tree.js";
import { pathText } from "../../load/house/forms.js";
import { isSetting, labelOf, outline, thingsIn, type Part } from "../../load/house/outline.js";
import type { Loaded } from "../../load/loaded.js";

/** Where the cursor is: the keys that lead to it, and whether it is in the value of the last. */
export interface Cursor {
  readonly keys: readonly string[];
  readonly inValue: boolean;
}

export interface Suggestion {
  readonly label: string;
  /** What is put in, where it is not the label. */
  readonly apply?: string;
  readonly detail?: string;
  readonly info?: string;
}

/** Something in a base that a house rule can change. `path` and `value` are YAML. */
export interface Setting {
  readonly label: string;
  readonly path: string;
  readonly value: string;
}

interface Schema {
  readonly $ref?: string;
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly then?: Schema;
  readonly else?: Schema;
}

const PROSE = /^(label|text|summary|ref|ruling|title|else|unit|id|version|extends)$/;
const WORDS = ["if", "then", "else", "and", "or", "not", "otherwise", "none", "true", "false"];
const TYPES = ["integer", "number", "boolean", "text", "dice", "optional", "list of"];

/** Constants first, since they are what a ruleset offers to be changed. */
export function settingsOf(base: Loaded | undefined): Setting[] {
  const rank = ({ path }: Part): number =>
    ["constants", "tables", "records", "rules", "enums"].indexOf(path[0]!);
  return partsOf(base)
    .filter((part) => isSetting(part, base!.root))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ path, node }) => ({
      label: labelOf(path, base!.root),
      path: scalarYaml(pathText(path)),
      value: inlineYaml(node),
    }));
}

export function suggestions({ keys, inValue }: Cursor, loaded: Loaded | undefined): Suggestion[] {
  const [section = ""] = keys;
  const paths = (keep: (part: Part) => boolean, end = ""): Suggestion[] =>
    partsOf(loaded?.base)
      .filter((part) => part.path[2] !== "examples" && keep(part))
      .map(({ path }) => ({ label: pathText(path) + end }));
  if (section === "remove") return paths(({ path }) => path.length % 2 === 0);
  if (keys.length === 1 && !inValue && section === "add")
    return paths(({ path, node }) => path.length % 2 === 1 && node.kind === "map", ".");
  if (keys.length === 1 && !inValue && section === "change") {
    return settingsOf(loaded?.base).map(({ label, path, value }) => ({
      label: path,
      apply: `${path}: ${value}`,
      detail: value,
      info: label,
    }));
  }
  const path =
    section === "change" || section === "add" ? [...keys[1]!.split("."), ...keys.slice(2)] : keys;
  if (inValue) return PROSE.test(path.at(-1)!) || section === "source" ? [] : namesAt(path, loaded);
  return Object.entries(schemaAt(path)?.properties ?? {}).map(([key, inner]) => ({
    label: key,
    apply: `${key}: `,
    info: inner.description ?? resolved(inner).description,
  }));
}

function partsOf(loaded: Loaded | undefined): Part[] {
  return loaded ? thingsIn(loaded.root).flatMap(outline) : [];
}

function resolved(part: Schema): Schema {
  const definitions = schema.$defs as Readonly<Record<string, Schema>>;
  return part.$ref ? definitions[part.$ref.split("/").at(-1)!]! : part;
}

function schemaAt(path: readonly string[]): Schema | undefined {
  return path.reduce<Schema | undefined>((outer, key) => {
    const forms = [outer, outer?.then, outer?.else];
    const inner =
      forms.map((form) => form?.properties && own(form.properties, key)).find(Boolean) ??
      forms.map((form) => form?.additionalProperties).find(Boolean);
    return typeof inner === "object" ? resolved(inner) : undefined;
  }, schema as Schema);
}

/** The names that could stand in a value: types in a type's place, and otherwise those of expressions. */
function namesAt(path: readonly string[], loaded: Loaded | undefined): Suggestion[] {
  const isType = path.at(-1) === "type" || /^(inputs|fields|columns)$/.test(path.at(-2) ?? "");
  const named = partsOf(loaded).flatMap(({ path: at }) => {
    const [section = "", name, group = "", inner] = at;
    const declaresType = /^(enums|records|measures)$/.test(section);
    if (at.length === 2)
      return declaresType === isType ? { label: name!, detail: section.slice(0, -1) } : [];
    const isLocal = section === path[0] && name === path[1] && /^(inputs|steps)$/.test(group);
    const isWanted =
      at.length === 4 && !isType && (isLocal || (declaresType && group !== "examples"));
    return isWanted ? { label: inner!, detail: isLocal ? group.slice(0, -1) : `of ${name}` } : [];
  });
  const given = isType
    ? TYPES.map((label) => ({ label }))
    : [
        ...WORDS.map((label) => ({ label })),
        ...Array.from(BUILTINS, ([label, detail]) => ({ label, detail })),
      ];
  return [...new Map([...given, ...named].map((each) => [each.label, each])).values()];
}
