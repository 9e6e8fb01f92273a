import { placeholderKey } from "../../check/prose.js";
import type { Edit } from "../../source/hint.js";
import type { SourceFile } from "../../source/span.js";
import { piecesOf } from "../../wording/translation/placeholders.js";
import type { Wording } from "../../wording/translation/words.js";

// Entries are edited where they stand, so a translator's comments and line breaks are kept.

const STRING = /"((?:[^"\\\n]|\\.)*)"/g;
const STRINGS = String.raw`"(?:[^"\\\n]|\\.)*"(?:\s*"(?:[^"\\\n]|\\.)*")*`;
const ENTRY = new RegExp(
  String.raw`^(#,.*\n(?:#\|.*\n)*)?msgctxt\s+(${STRINGS})\s*msgid\s+(${STRINGS})\s*msgstr\s+(${STRINGS})`,
  "gm",
);
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r" };

/** Moves each translation to the path and the words that it has after a rename. The lists are in step. */
export function carriedTranslations(
  file: SourceFile,
  before: readonly Wording[],
  after: readonly Wording[],
): Edit[] {
  const keyOf = ({ context, source }: Wording): string =>
    JSON.stringify([context, source.normalize()]);
  const successors = new Map<string, Map<string, Wording>>();
  const contexts = new Map<string, string>();
  before.forEach((old, at) => {
    const now = after[at] ?? old;
    successors.set(keyOf(old), (successors.get(keyOf(old)) ?? new Map()).set(keyOf(now), now));
    contexts.set(old.context, now.context);
  });
  const entries = Array.from(file.text.matchAll(ENTRY), (match) => {
    const [whole, flags = "", ...parts] = match;
    const [context = "", source = "", translation = ""] = parts.map(unquoted);
    const span = { file, start: match.index, end: match.index + whole.length };
    return { context, source, translation, flags, whole, span };
  });
  // A second entry for the same words would make the file unreadable.
  const taken = new Set(entries.map(keyOf));
  return entries.flatMap((entry) => {
    const { context, source, translation, flags, whole, span } = entry;
    // An entry whose source has since been rewritten still follows its path.
    const moved = { context: contexts.get(context) ?? context, source };
    const next = successors.get(keyOf(entry)) ?? new Map([[keyOf(moved), moved]]);
    const added = [...next].flatMap(([key, now]) => {
      if (taken.has(key)) return [];
      taken.add(key);
      const [msgctxt, msgid, msgstr] = [
        now.context,
        now.source,
        withPlaceholders(translation, source, now.source),
      ].map((text) => JSON.stringify(text));
      return `${flags}msgctxt ${msgctxt}\nmsgid ${msgid}\nmsgstr ${msgstr}`;
    });
    if (added.length === 0) return [];
    return { span, text: [...(next.has(keyOf(entry)) ? [whole] : []), ...added].join("\n\n") };
  });
}

function unquoted(strings: string): string {
  return Array.from(strings.matchAll(STRING), ([, inside]) => inside)
    .join("")
    .replaceAll(/\\(.)/g, (_, mark: string) => ESCAPES[mark] ?? mark);
}

/** A translation whose `{{ }}` are changed as those of its source were. Each keeps its own capital. */
function withPlaceholders(translation: string, old: string, source: string): string {
  const now = piecesOf(source);
  const renamed = new Map(
    piecesOf(old).flatMap((piece, at) =>
      at % 2 === 1 && piece !== now[at] ? [[placeholderKey(piece), now[at]]] : [],
    ),
  );
  return piecesOf(translation)
    .map((piece, at) => {
      if (at % 2 === 0) return piece;
      const inside = renamed.get(placeholderKey(piece));
      const cased = (letter: string): string =>
        /^\s*[A-Z]/.test(piece) ? letter.toUpperCase() : letter.toLowerCase();
      return `{{${inside?.replace(/^\s*[a-z]/i, cased) ?? piece}}}`;
    })
    .join("");
}
