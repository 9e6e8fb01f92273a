import { listed } from "../../../runtime/words.js";
import { hasCode, type Diagnostic } from "../../source/diagnostic.js";
import { textOf, type Span } from "../../source/span.js";
import { entriesOf, type Entry, type Mapping } from "../../source/tree.js";
import type { Loaded } from "../loaded.js";
import { isNameAt, pathText, type Path } from "./forms.js";
import type { Touch } from "./patch.js";

interface Mistake {
  readonly diagnostic: Diagnostic;
  readonly edit?: Touch;
  /** The paths at which the base breaks. */
  readonly places: string[];
}

/**
 * A house rule can break a line of its base, as by removing what the line uses. Where the base is
 * sound by itself, this moves each such error to the edit that most likely caused it.
 */
export function blamed(
  diagnostics: readonly Diagnostic[],
  { root, ownFiles, edits }: Loaded,
  base: { readonly diagnostics: readonly Diagnostic[] },
): Diagnostic[] {
  const inBase = base.diagnostics.filter(({ severity }) => severity === "error");
  if (inBase.length > 0)
    return [...inBase, ...diagnostics.filter(({ span }) => ownFiles.has(span.file))];
  // One removal that breaks five lines is one mistake, and so is a band split but not removed.
  const mistakes = new Map<Diagnostic | string, Mistake>();
  for (const diagnostic of diagnostics) {
    const { severity, code, message, span, other } = diagnostic;
    if (severity === "error" && !ownFiles.has(span.file)) {
      const { path, entry } = holderOf(span, root);
      const edit = likeliest(edits, diagnostic, path, entry);
      const key = edit ? `${edits.indexOf(edit)} ${message}` : diagnostic;
      const mistake = mistakes.get(key) ?? { diagnostic, edit, places: [] };
      mistake.places.push(pathText(path));
      mistakes.set(key, mistake);
    } else if (code === "rows-overlap" && other && !ownFiles.has(other.file)) {
      const row = pathText(holderOf(other, root).path);
      const hint = `To split a band, list \`${row}\` under \`remove:\`, and add a row for each part of it.`;
      if (!mistakes.has(row))
        mistakes.set(row, { diagnostic: { ...diagnostic, hint, fixes: [] }, places: [] });
    } else mistakes.set(diagnostic, { diagnostic, places: [] });
  }
  return Array.from(mistakes.values(), ({ diagnostic, edit, places }) =>
    edit
      ? {
          ...diagnostic,
          span: edit.typed.span,
          other: diagnostic.span,
          // A fix would be to the base.
          fixes: [],
          hint: hintFor(diagnostic, edit, places),
        }
      : diagnostic,
  );
}

function hintFor(diagnostic: Diagnostic, edit: Touch, places: readonly string[]): string {
  if (hasCode(diagnostic, "missing-row")) {
    const rows = places
      .map((place) => (place.includes(".rows") ? place : `${place}.rows`))
      .flatMap((owner) => diagnostic.facts.values.map((value) => `\`${owner}.${value}:\``));
    return `Under \`add:\`, write ${listed(rows)}${rows.length > 1 ? ", each with" : " and"} its value.`;
  }
  const { code, hint } = diagnostic;
  const [place, ...others] = places;
  const where = `\`${place}\`${others.length > 0 ? ` and ${others.length} more` : ""}`;
  if (code === "rows-gap") return "Under `add:`, write a row for the numbers between them.";
  return edit.value === undefined
    ? `Without \`${edit.typed.text}\`, the base breaks at ${where}. Mend that under \`change:\` or \`add:\`, remove it too, or keep this.`
    : `This breaks the base at ${where}. Give another value here, or change that as well. ${hint}`;
}

/** The innermost path whose entry, as written, holds `span`; and the rule or the like that it is in. */
function holderOf(span: Span, root: Mapping): { path: Path; entry?: Entry } {
  const holds = ({ key, value }: Entry): boolean =>
    [key.span, value.span].some(
      ({ file, start, end }) => file === span.file && start <= span.start && span.end <= end,
    );
  for (const section of entriesOf(root)) {
    const entry = entriesOf(section.value).find(holds);
    const path = [section.key.text];
    for (let inner = entry; inner; inner = entriesOf(inner.value).find(holds))
      path.push(inner.key.text);
    if (entry) return { path, entry };
  }
  return { path: [entriesOf(root).find(holds)?.key.text ?? "text"] };
}

function likeliest(
  edits: readonly Touch[],
  { span, names = [] }: Diagnostic,
  place: Path,
  holder: Entry | undefined,
): Touch | undefined {
  const namesIn = (source: Span): string[] => textOf(source).match(/\w+/g) ?? [];
  const inError = new Set<string | undefined>([...names, ...namesIn(span)]);
  const inHolder = new Set<string | undefined>(holder ? namesIn(holder.value.span) : []);
  const score = ({ path }: Touch): number => {
    const name = path.findLast((_, index) => isNameAt(path, index));
    const isSameThing = path[0] === place[0] && path[1] === place[1];
    return (
      (inError.has(name) ? 8 : 0) +
      (isSameThing ? 4 : 0) +
      (inError.has(path[1]) ? 2 : 0) +
      (inHolder.has(path[1]) ? 1 : 0)
    );
  };
  const best = edits.reduce<Touch | undefined>(
    (a, b) => (a && score(a) >= score(b) ? a : b),
    undefined,
  );
  return best && (edits.length === 1 || score(best) > 0) ? best : undefined;
}
