import type { CatalogueEntry } from "./catalogue/entry.js";
import { catalogue, type Code, type FactsOf } from "./catalogue/index.js";
import { fixesOf, hintText, type Edit } from "./hint.js";
import { References } from "./references.js";
import { positionOf, type Position, type Span } from "./span.js";

export interface Diagnostic {
  readonly severity: "error" | "warning";
  readonly code: Code;
  readonly message: string;
  readonly hint: string;
  /** Edits that each follow the hint, the likeliest first. */
  readonly fixes?: readonly Edit[];
  readonly span: Span;
  /** The other place in a conflict, such as the first of two duplicates. */
  readonly other?: Span;
  /** What the message was worded from. `hasCode` gives it its type. */
  readonly facts?: unknown;
  /** The declarations that it involves, by name. */
  readonly names?: readonly string[];
}

export function hasCode<C extends Code>(
  diagnostic: Diagnostic,
  code: C,
): diagnostic is Diagnostic & { readonly facts: FactsOf<C> } {
  return diagnostic.code === code;
}

/** A diagnostic as plain JSON. */
export interface DiagnosticJson
  extends Omit<Diagnostic, "span" | "fixes" | "other" | "facts" | "names">, Position {
  readonly file: string;
  /** Just past the last character. */
  readonly endLine: number;
  readonly endColumn: number;
}

export function toJson({ severity, code, message, hint, span }: Diagnostic): DiagnosticJson {
  const position = positionOf(span.file, span.start);
  const { line: endLine, column: endColumn } = positionOf(span.file, span.end);
  return { severity, code, message, hint, file: span.file.path, ...position, endLine, endColumn };
}

const MOST_KEPT = 50;

/**
 * Gathers what one run finds in the source: the first 50 diagnostics of each severity, a count of
 * the rest, and what each name refers to.
 */
export class Reporter {
  readonly #kept: Record<Diagnostic["severity"], Diagnostic[]> = { error: [], warning: [] };
  readonly #seen = new Set<string>();
  #isMuted: ((span: Span) => boolean) | undefined;
  /** How many diagnostics came after the list was full. */
  omitted = 0;
  /** How many times `report` has been called, repeats included. */
  reports = 0;
  readonly references: References;

  /** A trial whose diagnostics are thrown away may still share the references of its run. */
  constructor(references = new References()) {
    this.references = references;
  }

  /** A reporter that goes on from here, and leaves this one as it is. */
  copy(): Reporter {
    const copy = new Reporter();
    copy.#kept.error.push(...this.#kept.error);
    copy.#kept.warning.push(...this.#kept.warning);
    for (const place of this.#seen) copy.#seen.add(place);
    copy.#isMuted = this.#isMuted;
    copy.omitted = this.omitted;
    return copy;
  }

  get failed(): boolean {
    return this.#kept.error.length > 0;
  }

  /** Errors, then warnings. */
  get diagnostics(): Diagnostic[] {
    return [...this.#kept.error, ...this.#kept.warning];
  }

  /** From now on, drops each warning, and each error at a place that passes `test`. */
  mute(test: (span: Span) => boolean): void {
    this.#isMuted = test;
  }

  /** `facts` may be a function, so that a costly suggestion is worked out only if it is shown. */
  report<C extends Code>(
    code: C,
    span: Span,
    facts: FactsOf<C> | (() => FactsOf<C>),
    other?: Span,
  ): undefined {
    this.reports++;
    // An aliased node is checked once for each use, but is one mistake.
    const place = `${code} ${span.start} ${span.file.path}`;
    if (this.#seen.has(place)) return;
    this.#seen.add(place);
    const { severity, word, names } = catalogue[code] as CatalogueEntry<unknown>;
    if (this.#isMuted && (severity === "warning" || this.#isMuted(span))) return;
    if (this.#kept[severity].length === MOST_KEPT) {
      this.omitted++;
      return;
    }
    const known: unknown = typeof facts === "function" ? facts() : facts;
    const [message, hint] = word(known);
    const cell = span.file.cellAt?.(span.start);
    this.#kept[severity].push({
      severity,
      code,
      message: cell === undefined ? message : `${cell}: ${message}`,
      hint: hintText(hint),
      // A spreadsheet is not edited as text.
      fixes: span.file.cellAt ? [] : fixesOf(hint, span),
      span,
      other,
      facts: known,
      names: names?.(known),
    });
  }
}
