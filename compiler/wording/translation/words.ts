import type { Value } from "../../../runtime/value.js";
import type { Checked } from "../../check/index.js";
import { partsOf, pathText, type Path } from "../../load/house/forms.js";
import type { Expression } from "../../model/expression.js";
import { labelFromName } from "../../model/names.js";
import type { Prose, Row, Table } from "../../model/ruleset.js";
import { PROSE_SLOTS } from "../../model/teller.js";
import { innermost, type Type } from "../../model/type.js";
import { entriesOf, type Node } from "../../source/tree.js";
import { ENGLISH_GRAMMAR } from "../english.js";
import type { Grammar } from "../grammar.js";
import { hasWords, rewriteProse } from "./placeholders.js";

/** Some of a ruleset's words, as a PO file knows them. */
export interface Wording {
  /** The path, as a house rule would point at it, or one of the three shared contexts. */
  readonly context: string;
  readonly source: string;
}

export type Translate = (wording: Wording) => string | undefined;

/** Labels of what has no path of its own, such as a loop's variable. */
const NAMES = "names";
/** A unit, or a text value, has one translation wherever it stands, so that equal ones stay equal. */
const [UNITS, VALUES] = ["units", "values"];

const PLAIN_SLOTS = ["label", "title", "fold", "ref"];
const PROSE = new Map([...Object.entries(PROSE_SLOTS), ["note", "note"], ["prose", "text"]]);
/** Credits and licences are legal notices, and examples are never printed. */
const UNTRANSLATED = new Set(["span", "sources", "examples", "style", "translation"]);

type Part = Record<string, unknown>;

function isPart(value: unknown): value is Part {
  return typeof value === "object" && value !== null;
}

/** The path of each key in a tree, by its place. */
function pathsBySpan(node: Node, path: Path = [], paths = new Map<unknown, Path>()) {
  for (const { key, value } of entriesOf(partsOf(node, path))) {
    const inner = [...path, key.text];
    if (!paths.has(key.span)) paths.set(key.span, inner);
    if (key.text !== "rows" && value !== key) pathsBySpan(value, inner, paths);
  }
  return paths;
}

/**
 * Every object of the model, with the path at which it was declared. The checker copies labels
 * into results, loops and diagrams, so the model is searched whole and not by a list of places.
 */
function partsIn({ model }: Checked, root: Node): Map<Part, Path | undefined> {
  const paths: ReadonlyMap<unknown, Path> = pathsBySpan(root);
  const parts = new Map<Part, Path | undefined>();
  const known = new Map<unknown, Path>([[model, []]]);
  const seen = new Set<unknown>();
  for (const [record, { lines }] of model.presentation.cards)
    for (const line of lines)
      for (const part of [line, line.reading])
        known.set(part, ["cards", record, "lines", line.name]);
  for (const { name, drawing } of model.presentation.diagrams.values())
    known.set(drawing, ["diagrams", name]);
  const waiting: unknown[] = [model];
  for (let part = waiting.pop(); part !== undefined; part = waiting.pop()) {
    if (!isPart(part) || seen.has(part)) continue;
    seen.add(part);
    const isCollection = Array.isArray(part) || part instanceof Map || part instanceof Set;
    if (!isCollection) {
      const declared = paths.get(part["span"]);
      parts.set(
        part,
        known.get(part) ?? (declared?.at(-1) === part["name"] ? declared : undefined),
      );
    }
    const inner: unknown[] =
      Array.isArray(part) || part instanceof Map || part instanceof Set
        ? [...part.values()]
        : Object.entries(part).flatMap(([key, value]) => (isModel(part, key) ? [value] : []));
    for (const each of inner.toReversed()) if (isPart(each)) waiting.push(each);
  }
  return parts;
}

/** Whether a key leads on through the model. An author's values may have fields of any name. */
function isModel(part: Part, key: string): boolean {
  if (UNTRANSLATED.has(key) || key === "cell") return false;
  const inner = part[key];
  const isValue = key === "value" || key === "default";
  return !isValue || (isPart(inner) && "span" in inner && "type" in inner);
}

/** Puts what `translate` gives in place of each of a checked ruleset's words. */
export function reword(checked: Checked, root: Node, grammar: Grammar, translate: Translate): void {
  const parts = partsIn(checked, root);
  const labels = new Map<string, string>();
  const contextOf = (path: Path | undefined, key: string): string =>
    path ? [pathText(path), key].filter(Boolean).join(".") : NAMES;
  const inWords = (context: string, source: string): string =>
    (hasWords(source) ? translate({ context, source }) : undefined) ?? source;

  for (const [part, path] of parts) {
    const { label, unit } = part;
    for (const key of PLAIN_SLOTS) {
      const source = part[key];
      if (typeof source === "string") part[key] = inWords(contextOf(path, key), source);
    }
    if (typeof label === "string") part["sourceLabel"] = label;
    // A declaration is met before its parts that share its name and place, such as a rule's one result.
    const at = path?.join(".");
    if (at && typeof part["label"] === "string" && !labels.has(at)) labels.set(at, part["label"]);
    if (typeof unit === "string") part["unit"] = inWords(UNITS, unit);
    if (Array.isArray(part["names"]) && "item" in part)
      part["names"] = part["names"].map((name) => inWords(NAMES, String(name)));
  }

  const labelAt = (path: string, isMidSentence: boolean): string | undefined => {
    const label = labels.get(path);
    return label && isMidSentence ? grammar.midSentence(label) : label;
  };
  const done = new Set<Prose>();
  const inProse = (prose: unknown, context: string): void => {
    if (!Array.isArray(prose) || done.has(prose)) return;
    done.add(prose);
    const template = checked.templates.get(prose);
    const source: unknown = template?.source ?? prose[0];
    if (typeof source !== "string") return;
    if (template) rewriteProse(template, inWords(context, source), labelAt);
    else prose[0] = inWords(context, source);
  };
  // A result is a copy of an input, or is declared by a line of a `then`, so its place is no guide.
  for (const { slot, path, teller } of checked.passages.all)
    if (slot === "thenText") inProse(teller.named.thenText, path);
  // Declarations go before their copies, so that shared prose is known by its own path.
  for (const isDeclared of [true, false])
    for (const [part, path] of parts)
      if (isDeclared === (path !== undefined))
        for (const [slot, key] of PROSE) inProse(part[slot], contextOf(path, key));
  for (const { templates } of checked.model.tables.values())
    for (const prose of templates.values()) inProse(prose, VALUES);

  rewordValues(checked, parts.keys(), (text) =>
    text.includes("{{") ? text : inWords(VALUES, text),
  );
}

/** All of a ruleset's words as they are met, with repeats: also prose that is stale or switched off. */
export function wordingsIn(checked: Checked, root: Node): Wording[] {
  // A modifier whose label goes stale is printed under its name.
  const standIns = checked.passages.all
    .filter((passage) => passage.slot === "label" && passage.digests() !== undefined)
    .map(({ path, teller }) => ({ context: path, source: labelFromName(teller.named.name) }));
  const met: Wording[] = [];
  reword(checked, root, ENGLISH_GRAMMAR, (wording) => void met.push(wording));
  return [...met, ...standIns];
}

function rewordValues(
  { model }: Checked,
  parts: Iterable<Part>,
  inWords: (text: string) => string,
): void {
  const reworded = (value: Value, type: Type): Value => {
    const inner = innermost(type);
    if (typeof value === "string") return inner.kind === "text" ? inWords(value) : value;
    if (Array.isArray(value)) return value.map((item: Value) => reworded(item, inner));
    if (!isPart(value) || inner.kind !== "record") return value;
    const changed = [...inner.record.fields.values()].flatMap(({ key, type: of }) => {
      const was = value[key];
      const now = was === undefined ? was : reworded(was, of);
      return now === was ? [] : [[key, now]];
    });
    return changed.length === 0 ? value : { ...value, ...Object.fromEntries(changed) };
  };
  const inRow = (row: Row, table: Table): void => {
    if (row.rows) for (const inner of row.rows) inRow(inner, table);
    else row.cell = reworded(row.cell, table.type);
  };
  for (const table of model.tables.values()) for (const row of table.rows) inRow(row, table);
  for (const record of model.records.values())
    for (const preset of record.presets.values())
      Object.assign(preset, { value: reworded(preset.value, { kind: "record", record }) });
  for (const part of parts) {
    if (!holdsValue(part)) continue;
    if (part.kind !== "field") part.value = reworded(part.value, part.type);
    else if (part.default !== undefined) part.default = reworded(part.default, part.type);
  }
}

type ValueHolder = { type: Type } & (
  | { kind: "field"; default?: Value }
  | { kind: Extract<Expression["kind"], "constant" | "literal">; value: Value }
);

function holdsValue(part: Part): part is ValueHolder {
  const { kind } = part;
  return kind === "field"
    ? "default" in part
    : (kind === "constant" || kind === "literal") && "value" in part;
}
