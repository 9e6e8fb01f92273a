import { isMap, isNode, isScalar, parseDocument, type Document, type Pair } from "yaml";
import type { Setting } from "../../../service/settings.js";
import { linesOf, merge, settled, type Clash } from "../merge.js";

/** A file's new text, and the stretch of it to select. */
export interface Revision {
  readonly text: string;
  readonly select: readonly [from: number, to: number];
}

/** Every scalar stays text, so that `+2` and `00` are written back as they were typed. */
function parsed(yaml: string): Document {
  return parseDocument(yaml, { schema: "failsafe" });
}

function entryIn(document: Document, { path }: Setting): Pair | undefined {
  const [section, key] = [document.get("change"), parsed(path).toJS()];
  if (!isMap(section)) return undefined;
  return section.items.find((pair) => isScalar(pair.key) && pair.key.value === key);
}

function isBlank(node: unknown): boolean {
  return (
    node === null || node === undefined || (isScalar(node) && node.range?.[0] === node.range?.[1])
  );
}

/** How well a file suits a setting: best if it changes it already, and next if it changes others. */
export function affinity(yaml: string, setting: Setting): number {
  const document = parsed(yaml);
  return entryIn(document, setting) ? 2 : Number(document.has("change"));
}

/**
 * Puts a setting under a house rule's `change:`, or finds it there, and selects its value. It gives
 * nothing where the file cannot be read as YAML, or its `change` is not a mapping.
 */
export function addChange(yaml: string, setting: Setting): Revision | undefined {
  const document = parsed(yaml);
  if (document.errors.length > 0 || !isMap(document.contents)) return undefined;
  const indent = /^( +)[^\s#]/m.exec(yaml)?.[1]?.length ?? 2;
  const print = (): string =>
    document.toString({ indent, lineWidth: 0, flowCollectionPadding: false });
  const before = print();
  const entry = entryIn(document, setting);
  if (entry && !isBlank(entry.value)) return selected(yaml, setting);
  if (!put(document, setting, entry)) return undefined;

  // Printing respaces the whole file, so only what the edit changed is carried over to the original.
  const after = print();
  const merged = settled(merge(yaml, before, after), respaced);
  const check = parsed(merged);
  return selected(
    check.errors.length === 0 && String(check) === String(parsed(after)) ? merged : after,
    setting,
  );
}

/** The printed lines around an edit, with those that only the printing changed as they were typed. */
function respaced({ ours, base, theirs }: Clash): string {
  const squeezed = (line: string): string => line.replaceAll(/(?<=\S) +/g, "");
  const typed = new Map(linesOf(ours).map((line) => [squeezed(line), line]));
  const printed = new Set(linesOf(base));
  return linesOf(theirs)
    .map((line) => (printed.has(line) && typed.get(squeezed(line))) || line)
    .join("");
}

function put(document: Document, { path, value }: Setting, entry: Pair | undefined): boolean {
  const addition = parsed(`change:\n  ${path}: ${value}\n`).contents;
  const [fresh] = isMap(addition) ? addition.items : [];
  const [pair] = isMap(fresh?.value) ? fresh.value.items : [];
  const section = document.get("change", true);
  if (!fresh || !pair || !isMap(document.contents)) return false;
  if (entry) {
    entry.value = withCommentsOf(entry.value, pair.value);
  } else if (isMap(section)) {
    if (section.flow) {
      // In braces, a formula with a comma would need quotes as soon as it was typed.
      section.flow = false;
      [section.commentBefore, section.comment] = [section.comment, null];
    }
    section.items.push(pair);
  } else if (document.has("change")) {
    if (!isBlank(section)) return false;
    document.set("change", withCommentsOf(section, fresh.value));
  } else {
    // Comments at the end of the file stay above the new section.
    if (isNode(fresh.key))
      Object.assign(fresh.key, { spaceBefore: true, commentBefore: document.comment });
    document.comment = null;
    document.contents.items.push(fresh);
  }
  return true;
}

function withCommentsOf(old: unknown, node: unknown): unknown {
  if (!isNode(old) || !isNode(node)) return node;
  const comment = [old.commentBefore, old.comment].filter(Boolean).join("\n") || null;
  return Object.assign(node, isMap(node) ? { commentBefore: comment } : { comment });
}

function selected(text: string, setting: Setting): Revision {
  const value = entryIn(parsed(text), setting)?.value;
  const [from = 0, to = 0] = (isNode(value) && value.range) || [];
  return { text, select: [from, to] };
}
