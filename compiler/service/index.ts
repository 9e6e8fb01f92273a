import { rootItem } from "../analysis/outline.js";
import type { Analysis } from "../analysis/index.js";
import type { Definition } from "../analysis/symbols.js";
import { Session } from "../compile/session.js";
import type { Compilation } from "../execute/compilation.js";
import type { Diagnostic } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
import type { Edit } from "../source/hint.js";
import type { Span } from "../source/span.js";
import { complete } from "./complete.js";
import { acceptanceFor, rewritesFor, type QuickFix } from "./fixes.js";
import { hoverOn, type Hover } from "./hover.js";
import {
  declarationInBase,
  occurrenceAt,
  occurrencesIn,
  placeKey,
  type Occurrence,
} from "./occurrences.js";
import { placesToRename, Refusal, rename } from "./rename/index.js";
import { settingsOf, type Setting } from "./settings.js";
import type { Completion } from "./suggestion.js";

/**
 * Answers an editor's questions about one ruleset. While the files cannot be read as a ruleset, it
 * completes from the last version that could. Offsets are in UTF-16 units.
 */
export class LanguageService {
  #current?: Compilation;
  #lastLoaded?: Compilation;
  /** A rename is tried in a session of its own, so that the editor's keeps what it knows. */
  readonly #trials = new Session();

  /** Nothing is worked out until it is asked for, so this may be called at every key. */
  update(compilation: Compilation): void {
    this.#current = compilation;
    if (compilation.loaded) this.#lastLoaded = compilation;
  }

  complete(text: string, offset: number): Completion | undefined {
    return complete(this.#lastLoaded?.analysis, text, offset);
  }

  /** What a house rule could change in its base. */
  settings(): Setting[] {
    const base = this.#lastLoaded?.loaded?.base;
    return base ? settingsOf(rootItem(base.root)) : [];
  }

  occurrenceAt(file: string, offset: number): Occurrence | undefined {
    const analysis = this.#current?.analysis;
    return analysis && occurrenceAt(analysis, file, offset);
  }

  /** From the path of a house rule that changes something, this leads on into the base. */
  definition(file: string, offset: number): Definition | undefined {
    const [loaded, found] = [this.#current?.loaded, this.occurrenceAt(file, offset)];
    if (loaded === undefined || found === undefined) return undefined;
    const { span, definition } = found;
    const isOwn = placeKey(span) === placeKey(definition.span);
    const original = isOwn && declarationInBase(loaded, definition);
    return original ? { ...definition, span: original } : definition;
  }

  /** Its uses, which do not include its definition. */
  references(file: string, offset: number): Occurrence[] {
    const [analysis, found] = [this.#current?.analysis, this.occurrenceAt(file, offset)];
    if (analysis === undefined || found === undefined) return [];
    const all = occurrencesIn(analysis).filter(({ definition }) => definition === found.definition);
    const byPlace = new Map(all.map((each) => [placeKey(each.span), each]));
    byPlace.delete(placeKey(found.definition.span));
    return [...byPlace.values()];
  }

  hover(file: string, offset: number): Hover | undefined {
    const [analysis, found] = [this.#current?.analysis, this.occurrenceAt(file, offset)];
    return analysis && found && hoverOn(found, analysis, this.#current?.program);
  }

  /** The ways to follow the hint of one of the current diagnostics. */
  quickFixes(diagnostic: Diagnostic, files: Files): QuickFix[] {
    const loaded = this.#current?.loaded;
    return [
      ...rewritesFor(diagnostic),
      ...(loaded ? acceptanceFor(diagnostic, loaded, files) : []),
    ];
  }

  /** The name that `rename` would change. Both throw a `Refusal` where it cannot be. */
  prepareRename(file: string, offset: number): { span: Span; name: string } {
    const { found, analysis } = this.#toRename(file, offset);
    placesToRename(found, [analysis]);
    return { span: found.span, name: found.definition.name };
  }

  /** Edits to the ruleset's YAML, its record of prose and its PO files, and to those of `houseRules` on it. */
  rename(
    file: string,
    offset: number,
    name: string,
    files: Files,
    houseRules: readonly Compilation[] = [],
  ): Edit[] {
    const { found, analysis } = this.#toRename(file, offset);
    const others = houseRules.map((each) =>
      soundAnalysis(each, " in a house rule on this ruleset"),
    );
    return rename(found, name.trim(), [analysis, ...others], files, this.#trials);
  }

  #toRename(file: string, offset: number): { found: Occurrence; analysis: Analysis } {
    const analysis = soundAnalysis(this.#current, "");
    const found = occurrenceAt(analysis, file, offset);
    if (found === undefined) throw new Refusal("There is no name here that the ruleset declares.");
    return { found, analysis };
  }
}

/** An error may hide some uses of a name. A failed example hides none. */
function soundAnalysis(compilation: Compilation | undefined, where: string): Analysis {
  const isSound = compilation?.diagnostics.every(
    ({ severity, code }) => severity !== "error" || code === "example-failed",
  );
  const analysis = isSound ? compilation?.analysis : undefined;
  if (analysis === undefined)
    throw new Refusal(`Mend the errors${where} first, so that every use of the name can be found.`);
  return analysis;
}
