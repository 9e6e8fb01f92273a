import { midSentence } from "../../runtime/words.js";
import { follow } from "../load/house/paths.js";
import { longForm, shapeOf } from "../load/house/forms.js";
import type { Loaded } from "../load/loaded.js";
import { labelFromName } from "../model/names.js";
import type { Span } from "../source/span.js";
import { scalarAt } from "../source/tree.js";
import type { Context } from "./context.js";
import { keyAt } from "./incremental/declarations.js";

/** A `{{ }}` that names something, and prints its label. */
export interface Mention {
  readonly words: string;
  /** Absent where a house rule has removed it. */
  readonly path?: string;
}

const SECTION = /^(rules|tables|constants|enums|records|requires|diagrams|scenes)\./;

/** Where a part of a scene with no label finds one, under its own name. */
const LENDERS = new Map([
  ["scenes.*.actions.*", ["rules", "tables"]],
  ["scenes.*.figures.*", ["records"]],
]);

/**
 * Reads `{{ close_in }}` or `{{ constants.stall_dc }}`. With a capital it gives the label as
 * written, and otherwise as it stands within a sentence. Undefined for any other expression.
 */
export function mentionIn(
  typed: string,
  span: Span,
  context: Context,
  allowsBare: boolean,
): Mention | undefined {
  if (!/^[A-Za-z]\w*(\.\w+)*$/.test(typed)) return undefined;
  const name = typed.toLowerCase();
  const isValue = context.constants.has(name) || context.choices.has(name);
  const bare = allowsBare && !isValue && !name.includes(".");
  const paths = SECTION.test(name) ? [name] : bare ? [`rules.${name}`, `tables.${name}`] : [];
  const found = paths.map((path) => labelAt(path, context.loaded)).find((each) => each);
  if (found === undefined || (found.path === undefined && context.ownFiles.has(span.file)))
    return undefined;
  const [section = "", top = "", ...inner] = found.path?.split(".") ?? [];
  // In a cell, the label becomes a part of the value.
  const key = keyAt([section, top, ...inner]);
  for (const each of found.lender ? [key, found.lender] : [key])
    context.journal?.read(each, allowsBare ? "outline" : undefined);
  if (inner.length === 0) context.refer([section], top, span);
  return { path: found.path, words: typed === name ? midSentence(found.words) : found.words };
}

/** `lender` is the declaration whose label it bears, for want of its own. */
function labelAt(typed: string, loaded: Loaded): (Mention & { lender?: string }) | undefined {
  const { root, base } = loaded;
  const { path, node, rest } = follow(root, typed);
  if (rest.length > 0) {
    const earlier = base && labelAt(typed, base);
    return earlier && { words: earlier.words };
  }
  const name = path.at(-1);
  if (name === undefined || path.length % 2 === 1) return undefined;
  const long = longForm(node, path);
  const label = scalarAt(long, "label")?.text;
  const isOwn = label !== undefined || (scalarAt(long, "rule")?.text ?? name) !== name;
  const [lent] = (isOwn ? [] : (LENDERS.get(shapeOf(path)) ?? [])).flatMap(
    (section) => labelAt(`${section}.${name}`, loaded) ?? [],
  );
  return {
    words: label ?? lent?.words ?? labelFromName(name),
    path: path.join("."),
    lender: lent?.path,
  };
}
