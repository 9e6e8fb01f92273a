import { lineOf } from "../../check/freshness.js";
import type { Checked } from "../../check/index.js";
import type { Translator } from "../../execute/compilation.js";
import type { Loaded } from "../../load/loaded.js";
import { wholeFile } from "../../load/text.js";
import type { Translation } from "../../model/translation.js";
import type { Reporter } from "../../source/diagnostic.js";
import type { Files } from "../../source/files.js";
import { grammarOf } from "../../wording/grammar.js";
import { languageFor } from "../../wording/language.js";
import { fallbacksOf, ownPhrases, shippedPhrases } from "./phrases.js";
import { messageFault, proseFault } from "../../wording/translation/placeholders.js";
import { approved, keyOf, placeOf, poPath, readPo, type PoFile } from "./po.js";
import { reword, type Wording } from "../../wording/translation/words.js";

/** The translations of a ruleset and of all that it extends, the nearest first. */
export function poFilesOf(
  loaded: Loaded,
  locale: string,
  files: Files,
  reporter: Reporter,
): PoFile[] {
  return [...lineOf(loaded)]
    .flatMap((each) => fallbacksOf(locale).flatMap((tag) => poPath(each, tag) ?? []))
    .flatMap((path) => readPo(path, files, reporter) ?? []);
}

/** Finds translations, checks each that is asked for, and notes what has none. */
class Lookup {
  readonly missing = new Map<string, Wording>();
  readonly #found = new Map<string, string | undefined>();

  constructor(
    private readonly poFiles: readonly PoFile[],
    private readonly reporter: Reporter,
  ) {}

  /** An entry holds only for the very words that it translates, so a changed source finds none. */
  find(wording: Wording, faultIn: typeof proseFault, fallback?: string): string | undefined {
    const key = keyOf(wording);
    if (this.#found.has(key)) return this.#found.get(key);
    const po = this.poFiles.find(({ entries }) => approved(entries.get(key)) !== undefined);
    const text = approved(po?.entries.get(key));
    const problem = text && faultIn(wording.source, text);
    if (po && problem)
      this.reporter.report("bad-translation", placeOf(po, wording), { ...wording, problem });
    const found = (problem ? undefined : text) ?? fallback;
    if (found === undefined && !problem) this.missing.set(key, wording);
    this.#found.set(key, found);
    return found;
  }
}

/** What `compile` needs to give a ruleset in another language. */
export function translatorInto(locale: string): Translator {
  return (loaded, files, reporter) => {
    const poFiles = poFilesOf(loaded, locale, files, reporter);
    const shipped = shippedPhrases(locale);
    const notices = [shipped.notice, ...poFiles.map(({ headers }) => headers["X-Notice"])];
    const own = [...lineOf(loaded)].find(({ written }) => written) ?? loaded;

    return ({ root }: Loaded, checked: Checked, within: Reporter): void => {
      const lookup = new Lookup(poFiles, within);
      reword(checked, root, grammarOf(locale), (wording) => lookup.find(wording, proseFault));
      const messages = Object.fromEntries(
        ownPhrases().flatMap((phrase) => {
          const text = lookup.find(phrase, messageFault, shipped.messages[phrase.id]);
          return text === undefined ? [] : [[phrase.id, text]];
        }),
      );
      const missing = [...lookup.missing.values()].map(({ context }) => context);
      const count = missing.length;
      // With no file, the ruleset may well be written in that language, so its sheets claim nothing.
      const isPartial = count > 0 && poFiles.length > 0;
      const partial =
        isPartial && languageFor({ locale, messages }).say("frame.untranslated", { count });
      const translation: Translation = {
        locale,
        messages,
        notices: [...new Set([...notices, partial].flatMap((each) => each || []))],
      };
      Object.assign(checked.model, { translation });
      if (count === 0) return;
      const first = [...new Set(missing)].slice(0, 3);
      const path = poPath(own, locale) ?? "";
      within.report("untranslated", wholeFile(path), { locale, count, first });
    };
  };
}
