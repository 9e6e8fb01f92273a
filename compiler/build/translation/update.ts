import { check } from "../../check/index.js";
import { idOf, type Loaded } from "../../load/loaded.js";
import { Reporter } from "../../source/diagnostic.js";
import type { Files } from "../../source/files.js";
import { ownPhrases, shippedPhrases } from "./phrases.js";
import { approved, keyOf, poText, wordingOf, type PoEntry, type PoFile } from "./po.js";
import { wordingsIn, type Wording } from "../../wording/translation/words.js";

export interface Updated {
  readonly text: string;
  readonly translated: number;
  /** Filled in from other words, and not printed until a translator approves. */
  readonly fuzzy: number;
  readonly empty: number;
  readonly inherited: number;
}

const HEADER = keyOf({ context: "", source: "" });

/** A ruleset's words, each once. */
function wordingsOf(loaded: Loaded, files: Files): Wording[] {
  const met = wordingsIn(check(loaded, new Reporter(), files), loaded.root);
  const all = new Map(met.map((wording) => [keyOf(wording), wording]));
  // The entries of one declaration stay together, in the order that it was met.
  const groupOf = ({ context }: Wording): string => context.split(".", 2).join(".");
  const groups = [...new Set(Array.from(all.values(), groupOf))];
  const ranks = new Map(groups.map((group, rank) => [group, rank]));
  return [...all.values()].toSorted(
    (a, b) => Number(ranks.get(groupOf(a))) - Number(ranks.get(groupOf(b))),
  );
}

/** A ruleset's PO file, brought up to date. No translation in it is lost. */
export function updatedPo(
  loaded: Loaded,
  files: Files,
  locale: string,
  own: PoFile | undefined,
  bases: readonly PoFile[],
): Updated {
  const shipped = shippedPhrases(locale).messages;
  const isOwn = (wording: Wording): boolean => Boolean(own?.entries.get(keyOf(wording))?.msgstr[0]);
  const isInherited = (wording: Wording): boolean =>
    !isOwn(wording) && bases.some(({ entries }) => approved(entries.get(keyOf(wording))));
  const all = [
    ...wordingsOf(loaded, files),
    ...ownPhrases().filter((phrase) => isOwn(phrase) || !Object.hasOwn(shipped, phrase.id)),
  ];
  const wanted = all.filter((wording) => !isInherited(wording));
  const current = new Set([HEADER, ...all.map(keyOf)]);
  const isFilled = ({ msgid, msgstr }: PoEntry): boolean => msgid !== "" && Boolean(msgstr[0]);
  const isCurrent = (entry: PoEntry): boolean => current.has(keyOf(wordingOf(entry)));
  const kept = [...(own?.obsolete ?? []), ...(own?.entries.values() ?? [])];
  const known = [...bases.flatMap(({ entries }) => [...entries.values()]), ...kept].filter(
    isFilled,
  );
  const byKey = new Map(kept.map((entry) => [keyOf(wordingOf(entry)), entry]));
  const bySource = new Map(known.map((entry) => [entry.msgid, entry]));
  const outdated = known.filter((entry) => !isCurrent(entry) && entry.msgctxt?.includes("."));
  const byContext = new Map(outdated.map((entry) => [entry.msgctxt, entry]));

  const entries = wanted.map((wording): PoEntry => {
    const { context: msgctxt, source: msgid } = wording;
    const same = byKey.get(keyOf(wording));
    const blank = { msgctxt, msgid, msgstr: [""], comments: same?.comments };
    if (same && isFilled(same)) return { ...blank, msgstr: same.msgstr };
    const near = bySource.get(msgid) ?? byContext.get(msgctxt);
    if (near === undefined) return blank;
    const previous = near.msgid === msgid ? undefined : `msgid ${JSON.stringify(near.msgid)}`;
    const translator = (same ?? near).comments?.translator;
    return { ...blank, msgstr: near.msgstr, comments: { translator, flag: "fuzzy", previous } };
  });
  const headers = {
    "Project-Id-Version": idOf(loaded.root),
    "PO-Revision-Date": "",
    "Last-Translator": "",
    "Language-Team": "",
    Language: locale.replace("-", "_"),
    "MIME-Version": "1.0",
    "Content-Transfer-Encoding": "8bit",
    ...own?.headers,
    "Content-Type": "text/plain; charset=utf-8",
  };
  const header = own?.entries.get(HEADER);
  const obsolete = kept.filter((entry) => isFilled(entry) && !isCurrent(entry));
  const translated = entries.filter((entry) => approved(entry)).length;
  const filled = entries.filter(isFilled).length;
  return {
    text: poText(headers, [...(header ? [header] : []), ...entries], obsolete),
    translated,
    fuzzy: filled - translated,
    empty: entries.length - filled,
    inherited: all.length - wanted.length,
  };
}
