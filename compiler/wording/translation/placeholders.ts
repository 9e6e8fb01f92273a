import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { OPENING, placeholderKey, type Branch, type Template } from "../../check/prose.js";

const PLACEHOLDER = /\{\{([^]*?)\}\}/;

/** Text at the even places, and the insides of placeholders at the odd. */
export function piecesOf(text: string): string[] {
  return text.split(PLACEHOLDER);
}

export function hasWords(text: string): boolean {
  return piecesOf(text).some((piece, at) => at % 2 === 0 && /\p{L}/u.test(piece));
}

function placeholdersIn(text: string): string[] {
  return piecesOf(text).filter((_, at) => at % 2 === 1);
}

/** What is wrong with the `{{ }}` of a translation, if anything. They may be moved and repeated. */
export function proseFault(source: string, translation: string): string | undefined {
  const [given, used] = [placeholdersIn(source), placeholdersIn(translation)];
  const lacking = (all: readonly string[], others: readonly string[]): string | undefined =>
    all.find((each) => !others.some((other) => placeholderKey(other) === placeholderKey(each)));
  const [dropped, added] = [lacking(given, used), lacking(used, given)];
  if (dropped !== undefined) return `drops \`{{${dropped}}}\``;
  if (added !== undefined) return `has \`{{${added}}}\`, which its source does not`;
  if (piecesOf(translation).some((piece) => piece.includes("{{")) && given.length > 0)
    return "has a `{{` that is never closed";
  return branchesIn(used) === branchesIn(given)
    ? undefined
    : "does not pair its `{{ if }}`, `{{ else }}` and `{{ end }}` as its source does";
}

/** The conditions under which each placeholder is printed, in an order that wording cannot change. */
function branchesIn(placeholders: readonly string[]): string {
  const [open, found] = [new Array<string>(), new Set<string>()];
  for (const inside of placeholders) {
    const key = placeholderKey(inside);
    if (OPENING.test(inside)) open.push(key);
    else if (key === "else") open.push(`not ${open.pop()}`);
    found.add([...open, key].join("/"));
    if (key === "end") open.pop();
  }
  return [...[...found].toSorted(), "open", ...open].join("\n");
}

/** Lays a template out afresh as `text` has it. `labels` gives what each path is now called. */
export function rewriteProse(
  { parts, branches, placeholders }: Template,
  text: string,
  labels: (path: string, isMidSentence: boolean) => string | undefined,
): void {
  parts.length = branches.length = 0;
  const open: Omit<Branch, "end">[] = [];
  for (const [at, piece] of piecesOf(text).entries()) {
    const found = at % 2 === 1 ? placeholders.get(placeholderKey(piece)) : piece;
    if (typeof found === "string") parts.push(found);
    else if (found === undefined) {
      const branch = open.pop();
      if (branch) branches.push({ ...branch, end: parts.length });
      if (branch && piece.trim() === "else")
        open.push({ ...branch, holds: false, start: parts.length });
    } else if ("words" in found)
      parts.push(labels(found.path ?? "", piece === piece.toLowerCase()) ?? found.words);
    else if (OPENING.test(piece)) open.push({ condition: found, holds: true, start: parts.length });
    else parts.push(found);
  }
}

/** These choose a form of English words, for which another language may have no use. */
const GRAMMAR_SLOTS = new Set(["agrees", "role", "class", "pause", "count"]);

function slotsIn(elements: readonly MessageFormatElement[]): { name: string; needed: boolean }[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal) return [];
    if (element.type === TYPE.pound) return [{ name: "#", needed: true }];
    const name = element.value;
    if (element.type === TYPE.tag)
      return [{ name: `<${name}>`, needed: false }, ...slotsIn(element.children)];
    if (!("options" in element)) return [{ name, needed: true }];
    const inner = Object.values(element.options).flatMap(({ value }) => slotsIn(value));
    return [{ name, needed: !GRAMMAR_SLOTS.has(name) }, ...inner];
  });
}

/** What is wrong with a translation of one of Skywright's own messages, if anything. */
export function messageFault(source: string, translation: string): string | undefined {
  const given = slotsIn(parse(source));
  let used: typeof given;
  try {
    used = slotsIn(parse(translation));
  } catch (error) {
    if (error instanceof SyntaxError) return "has braces or tags that do not pair up";
    throw error;
  }
  const lacks = (all: typeof given, slot: string): boolean =>
    all.every(({ name }) => name !== slot);
  const dropped = given.find(({ name, needed }) => needed && lacks(used, name));
  const added = used.find(({ name }) => !/^(#|<[bi]>)$/.test(name) && lacks(given, name));
  if (dropped) return `drops \`{${dropped.name}}\``;
  return added && `has \`{${added.name}}\`, which its source does not`;
}
