import type { Diagnostic } from "../../source/diagnostic.js";
import { textOf, type Span } from "../../source/span.js";
import { entriesOf, type Entry, type Mapping } from "../../source/tree.js";
import type { Loaded } from "../loaded.js";
import { pathText, type Path } from "./forms.js";
import type { Touch } from "./patch.js";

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
  const moved = new Map<
    Diagnostic | string,
    { diagnostic: Diagnostic; edit?: Touch; places: string[] }
  >();
  for (const diagnostic of diagnostics) {
    const isInBase = diagnostic.severity === "error" && !ownFiles.has(diagnostic.span.file);
    const { path, entry } = isInBase ? holderOf(diagnostic.span, root) : { path: [] };
    const edit = isInBase ? likeliest(edits, diagnostic, path, entry) : undefined;
    // One removal that breaks five lines is one mistake.
    const key = edit ? `${edits.indexOf(edit)} ${diagnostic.message}` : diagnostic;
    if (!moved.has(key)) moved.set(key, { diagnostic, edit, places: [] });
    moved.get(key)!.places.push(pathText(path));
  }
  return Array.from(moved.values(), ({ diagnostic, edit, places }) =>
    edit
      ? {
          ...diagnostic,
          span: edit.typed.span,
          other: diagnostic.span,
          hint: hintFor(diagnostic, edit, places),
        }
      : diagnostic,
  );
}

function hintFor(
  { code, hint }: Diagnostic,
  edit: Touch,
  [place, ...others]: readonly string[],
): string {
  const where = `\`${place}\`${others.length > 0 ? ` and ${others.length} more` : ""}`;
  if (code === "missing-row") {
    const table = place!.split(".", 2).join(".");
    return `Under \`add:\`, write \`${table}.rows.\`, the key of each missing row, and its value.`;
  }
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
  { span, message }: Diagnostic,
  place: Path,
  holder: Entry | undefined,
): Touch | undefined {
  const wordsOf = (text: string): Set<string> => new Set(text.match(/\w+/g));
  const inError = wordsOf(`${message} ${textOf(span)}`);
  const inHolder = wordsOf(holder ? textOf(holder.value.span) : "");
  const score = ({ path }: Touch): number => {
    const name = path.findLast((_, index) => index % 2 === 1)!;
    const isSameThing = path[0] === place[0] && path[1] === place[1];
    return (
      (inError.has(name) ? 8 : 0) +
      (isSameThing ? 4 : 0) +
      (inError.has(path[1]!) ? 2 : 0) +
      (inHolder.has(path[1]!) ? 1 : 0)
    );
  };
  const best = edits.reduce<Touch | undefined>(
    (a, b) => (a && score(a) >= score(b) ? a : b),
    undefined,
  );
  return best && (edits.length === 1 || score(best) > 0) ? best : undefined;
}
