import type { Analysis } from "../analysis/index.js";
import { PLAIN_TYPES } from "../check/fields.js";
import { itemsIn, type Item } from "../analysis/outline.js";
import { isNameAt, pathText, PROSE_KEYS, shapeOf, type Path } from "../load/house/forms.js";
import type { Field } from "../model/ruleset.js";
import { fieldsWithin } from "../model/type.js";
import { cursorAt, type Cursor } from "./cursor.js";
import { choicesOf, fieldSuggestion, namesInFormula } from "./formula.js";
import { keysAt } from "./keys.js";
import { fieldsInScene, namesInScene } from "./scene.js";
import { settingsOf } from "./settings.js";
import type { Completion, Suggestion } from "./suggestion.js";

const PROSE = new Set([...PROSE_KEYS, "title", "else", "note", "unit", "id", "version", "extends"]);
const TYPE_WORDS = [...PLAIN_TYPES.keys(), "optional", "list of"];
const LONGEST_WORD = 200;

/** The kinds of thing that may be named as a value under each key. */
const NAMED_UNDER: ReadonlyMap<string | undefined, readonly string[]> = new Map([
  ["type", ["measure", "enum", "record"]],
  ["show", ["rule", "table", "diagram", "constant", "enum", "record"]],
  ["rules", ["rule"]],
  ["qualifies", ["rule"]],
  ["in_words", ["rule"]],
  ["min", ["constant"]],
  ["max", ["constant"]],
]);

/** `text` is the file as it stands, which may be newer than the analysis and need not be YAML yet. */
export function complete(
  analysis: Analysis | undefined,
  text: string,
  offset: number,
): Completion | undefined {
  const cursor = cursorAt(text.slice(0, offset));
  if (cursor === undefined) return undefined;
  const { keys, value } = cursor;
  const isPath = keys[0] === "remove" || (value === undefined && keys.length === 1);
  const tail = text.slice(Math.max(0, offset - LONGEST_WORD), offset);
  const word = tail.slice(tail.search(isPath ? /(?:[a-z][\w.+<>=-]*)?$/i : /\w*$/));
  const [after = ""] = text.slice(offset).split("\n", 1);
  const from = offset - word.length;
  if (value !== undefined && !isPath) {
    const before = value.slice(0, value.length - word.length);
    return { from, options: analysis ? valuesAt(analysis, pathOf(cursor), before, after) : [] };
  }
  const options = editsAt(analysis, cursor) ?? keysUnder(analysis, pathOf(cursor));
  // A line that has its value already wants only the key.
  const hasValue = /^[^\s,{}]*:/.test(after);
  return {
    from,
    options: hasValue ? options.map((each) => ({ ...each, apply: undefined })) : options,
  };
}

/** In a house rule's `change` or `add`, the path that the edit points at. */
function pathOf({ keys }: Cursor): Path {
  const [section, typed, ...rest] = keys;
  return (section === "change" || section === "add") && typed !== undefined
    ? [...typed.split("."), ...rest]
    : keys;
}

/** The paths of the base, where a house rule names one. */
function editsAt(analysis: Analysis | undefined, { keys }: Cursor): Suggestion[] | undefined {
  const base = analysis?.baseOutline;
  if (base === undefined) return undefined;
  const paths = (keep: (part: Item) => boolean, end = ""): Suggestion[] =>
    itemsIn(base)
      .filter((part) => part.path[2] !== "examples" && keep(part))
      .map(({ path }) => ({ label: pathText(path) + end }));
  if (keys[0] === "remove") return paths(({ path }) => isNameAt(path));
  if (keys.length > 1) return undefined;
  if (keys[0] === "add")
    return paths(
      ({ path, kind }) =>
        (!isNameAt(path) && kind === "map") || shapeOf(path) === "scenes.*.tactics.*",
      ".",
    );
  if (keys[0] !== "change") return undefined;
  return settingsOf(base).map(({ label, path, value }) => ({
    label: path,
    apply: `${path}: ${value}`,
    detail: value,
    info: label,
  }));
}

function keysUnder(analysis: Analysis | undefined, path: Path): Suggestion[] {
  const fields = analysis && (path[0] === "scenes" ? fieldsInScene : fieldsUnder)(analysis, path);
  const named = Array.from(fields?.values() ?? [], (field) => ({
    ...fieldSuggestion(field),
    apply: `${field.name}: `,
  }));
  return [...named, ...keysAt(path)];
}

/** The fields that the keys under `path` give values to, as in a preset or an example. */
function fieldsUnder({ model }: Analysis, path: Path): ReadonlyMap<string, Field> | undefined {
  const [, name = "", group, , part] = path;
  const callable = model.rules.get(name) ?? model.tables.get(name);
  if (shapeOf(path) === "records.*.presets.*") return model.records.get(name)?.fields;
  if (group !== "examples" || path.length !== 5) return undefined;
  if (part === "given") return callable?.inputs;
  return part === "expect" ? fieldsWithin(callable?.type) : undefined;
}

function valuesAt(analysis: Analysis, path: Path, before: string, after: string): Suggestion[] {
  const key = path.at(-1) ?? "";
  const field = fieldsUnder(analysis, path.slice(0, -1))?.get(key);
  if (field) return choicesOf(field.type);
  const opening = before.lastIndexOf("{{");
  if (opening > before.lastIndexOf("}}"))
    return namesInFormula(
      analysis,
      path[0] === "rules" ? [] : path,
      before.slice(opening + 2),
      after,
    );
  const inScene = namesInScene(analysis, path);
  if (inScene) return inScene;
  const isName = isNameAt(path) && path.length > 2;
  if ((PROSE.has(key) && !isName) || path[0] === "source") return [];
  const declaresField = [
    "inputs",
    "fields",
    "columns",
    "results",
    "world",
    "tracks",
    "between",
  ].includes(path.at(-2) ?? "");
  const slot = declaresField ? "type" : isName ? undefined : key;
  const kinds = NAMED_UNDER.get(slot);
  // The quote that opens a YAML value is no part of the formula.
  if (kinds === undefined)
    return namesInFormula(analysis, path, before.replace(/^\s*["']/, ""), after);
  return [
    ...(slot === "type" ? TYPE_WORDS.map((label) => ({ label })) : []),
    ...analysis.index.definitions
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ name, kind }) => ({ label: name, detail: kind })),
  ];
}
