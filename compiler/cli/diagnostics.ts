import type { Diagnostic } from "../source/diagnostic.js";
import { positionOf, type Span } from "../source/span.js";
import { inert, print, styled } from "./terminal.js";

const WIDEST_LINE = 160;

/** A diagnostic as printed: its code and message, the line with a caret, and the hint. */
export async function formatDiagnostic({
  severity,
  code,
  message,
  hint,
  span,
  other,
}: Diagnostic): Promise<string> {
  const title = styled(
    severity === "error" ? "red" : "yellow",
    `${severity} ${code}:`,
    process.stderr,
  );
  const places = [await frame(span, ""), ...(other ? [await frame(other, "and ")] : [])];
  return [
    `${title} ${inert(message)}`,
    ...places,
    `  ${styled("cyan", "hint:", process.stderr)} ${inert(hint)}`,
  ].join("\n");
}

async function frame({ file, start, end }: Span, lead: string): Promise<string> {
  if (file.text === "") return `  ${lead}in ${inert(file.path)}`;
  const { codeFrameColumns } = await import("@babel/code-frame");
  const { line, column } = positionOf(file, start);
  const [whole = ""] = file.text.slice(start - column + 1).split("\n", 1);
  const cut = whole.length > WIDEST_LINE ? Math.max(0, column - WIDEST_LINE / 2) : 0;
  const shown = inert(whole.slice(cut, cut + WIDEST_LINE)).replaceAll(/[\u2028\u2029]/g, " ");
  const first = column - cut;
  const last = Math.max(first + 1, Math.min(first + end - start, shown.length + 1));
  const location = { start: { line, column: first }, end: { line, column: last } };
  const marked = codeFrameColumns("\n".repeat(line - 1) + shown, location, {
    linesAbove: 0,
    linesBelow: 0,
  });
  return `  ${lead}at ${inert(file.path)}:${line}:${column}\n${marked.replaceAll(/^/gm, "  ")}`;
}

export async function printDiagnostics({
  diagnostics,
  omitted,
}: {
  readonly diagnostics: readonly Diagnostic[];
  readonly omitted: number;
}): Promise<void> {
  for (const diagnostic of diagnostics)
    print(`${await formatDiagnostic(diagnostic)}\n`, process.stderr);
  if (omitted > 0) print(`… and ${omitted} more.`, process.stderr);
}
