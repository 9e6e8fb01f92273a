import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { po, type GetTextTranslation, type GetTextTranslations } from "gettext-parser";
import { enforce, OverLimit } from "../../load/limits.js";
import type { Loaded } from "../../load/loaded.js";
import { PROSE_LOCK } from "../../load/prose-lock.js";
import { attempt, wholeFile } from "../../load/text.js";
import type { Reporter } from "../../source/diagnostic.js";
import { liesInside, type Files } from "../../source/files.js";
import type { SourceFile, Span } from "../../source/span.js";
import type { Wording } from "../../wording/translation/words.js";

export type PoEntry = GetTextTranslation;

export interface PoFile {
  readonly file: SourceFile;
  readonly headers: Readonly<Record<string, string>>;
  /** By `keyOf`. The header is the entry with neither context nor source. */
  readonly entries: ReadonlyMap<string, PoEntry>;
  readonly obsolete: readonly PoEntry[];
}

export function keyOf({ context, source }: Wording): string {
  return `${context}\u0004${source}`;
}

export function wordingOf({ msgctxt = "", msgid }: PoEntry): Wording {
  return { context: msgctxt, source: msgid };
}

/** A translation that may be printed: one that is filled in and not marked as needing work. */
export function approved(entry: PoEntry | undefined): string | undefined {
  const text = entry?.msgstr[0];
  return text?.trim() && !/\bfuzzy\b/.test(entry?.comments?.flag ?? "") ? text : undefined;
}

/** `de.po` in a ruleset's folder, and `kites.de.po` beside `kites.yaml`. */
export function poPath({ written }: Loaded, locale: string): string | undefined {
  return written && `${written.lock.path.slice(0, -PROSE_LOCK.length)}${locale}.po`;
}

/** Reads a PO file, if there is one. What cannot be read is reported. */
export function readPo(path: string, files: Files, reporter: Reporter): PoFile | undefined {
  const info = files.stat(path);
  if (info?.kind !== "file") return undefined;
  if (!liesInside(files, path.replace(/[^\\/]*$/, "."), path))
    return reporter.report("outside-folder", wholeFile(path), { path });
  try {
    enforce("fileSize", info.size, wholeFile(path));
  } catch (error) {
    if (error instanceof OverLimit) return error.report(reporter);
    throw error;
  }
  const bytes = attempt(path, { reporter }, () => files.bytes(path));
  return bytes && parsePo(path, bytes, reporter);
}

export function parsePo(path: string, bytes: Uint8Array, reporter: Reporter): PoFile | undefined {
  // A template from gettext says `CHARSET` until a translator's tool fills it in.
  const header = /"Content-Type:.*charset=(?!CHARSET)([\w-]+)/;
  const charset = header.exec(legacyHookDecode(bytes))?.[1] ?? "UTF-8";
  const refuse = (problem: string, span = wholeFile(path)): undefined =>
    reporter.report("bad-translation-file", span, { problem });
  // Bytes that are sound UTF-8 are that, whatever a header left from an earlier save may say.
  let text = legacyHookDecode(bytes);
  if (text.includes("\uFFFD") && /^(windows|iso-8859|koi8)-/.test(normalizeEncoding(charset) ?? ""))
    text = legacyHookDecode(bytes, charset);
  const file = { path, text: text.replaceAll(/\r\n?/g, "\n").normalize() };
  const odd = file.text.search(/\uFFFD|[^\P{Cc}\t\n]/u);
  if (odd >= 0) return refuse(`It is not ${charset} text.`, { file, start: odd, end: odd + 1 });
  try {
    const { headers, translations, obsolete = {} } = po.parse(file.text, { validation: true });
    const listed = (all: typeof translations): PoEntry[] =>
      Object.values(all).flatMap((each) => Object.values(each));
    const entries = new Map(listed(translations).map((each) => [keyOf(wordingOf(each)), each]));
    // Despite its type, the parser gives no headers for a file that has none.
    return { file, headers: { ...headers }, entries, obsolete: listed(obsolete) };
  } catch (error) {
    // The parser reads a header's text before it checks that there is one.
    if (error instanceof TypeError)
      return refuse("An entry with no text to translate has no `msgstr`.");
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    const line = Number(/at line (\d+)/.exec(error.message)?.[1] ?? 0);
    const start = file.text.split("\n", Math.max(line - 1, 0)).join("\n").length + Number(line > 1);
    return refuse(error.message, line > 0 ? { file, start, end: start + 1 } : undefined);
  }
}

/** Where an entry is. The parser keeps no places, so this is the line of its context. */
export function placeOf({ file }: PoFile, { context, source }: Wording): Span {
  const line = `msgctxt ${JSON.stringify(context)}`;
  const exact = file.text.indexOf(`${line}\nmsgid ${JSON.stringify(source)}`);
  const start = exact >= 0 ? exact : file.text.indexOf(line);
  return start < 0 ? wholeFile(file.path) : { file, start, end: start + line.length };
}

/** Lines are not folded, so that a changed sentence is one line of a diff. */
export function poText(
  headers: PoFile["headers"],
  entries: readonly PoEntry[],
  obsolete: readonly PoEntry[],
): string {
  const grouped = (all: readonly PoEntry[]): GetTextTranslations["translations"] => {
    const groups = new Map<string, PoEntry[]>();
    for (const entry of all) {
      const { context } = wordingOf(entry);
      groups.set(context, [...(groups.get(context) ?? []), entry]);
    }
    return Object.fromEntries(
      Array.from(groups, ([context, some]) => [
        context,
        Object.fromEntries(some.map((entry) => [entry.msgid, entry])),
      ]),
    );
  };
  const table = { charset: "utf-8", headers, translations: grouped(entries) };
  return po.compile({ ...table, obsolete: grouped(obsolete) }, { foldLength: 0 }).toString();
}
