import type { SourceFile } from "../../source/span.js";
import type { Node } from "../../source/tree.js";
import type { Reading } from "../reading.js";
import { ChunkParser } from "./chunk-parser.js";
import { diagnoseEntry, diagnoseLayout, type Finding } from "./diagnose.js";
import type { Parsed, Problem } from "./parse.js";
import { withPlainSpaces } from "./spaces.js";
import { TreeBuilder } from "./walk.js";

/** How much text may be gone over again in search of further mistakes, in characters and in passes. */
const MOST_REREAD = 500_000;
const MOST_PASSES = 60;

/** The tree of one file: null where it holds nothing, undefined where no tree can be made of it. */
export function readYaml(
  file: SourceFile,
  reading: Reading,
  parser = new ChunkParser(),
): Node | null | undefined {
  const { reporter } = reading;
  reading.budget.spend("lines", file.text.split("\n").length, { file, start: 0, end: 0 });
  parser.startRevision();
  const text = withPlainSpaces(file, reporter);
  const fence = text === undefined ? null : /^```.*/m.exec(text);
  if (fence) {
    const span = { file, start: fence.index, end: fence.index + fence[0].length };
    reporter.report("bad-yaml", span, {
      problem: "This line of backticks marks code on a web page, and is no part of the YAML.",
      hint: "Delete it, and its partner at the other end.",
    });
  }
  return text === undefined || fence ? undefined : readMasking(text, file, reading, parser);
}

/** What can be made of a file that `readYaml` refused for its tabs, its fences or its `---`. */
export function salvageYaml(
  file: SourceFile,
  reading: Reading,
  parser: ChunkParser,
): Node | undefined {
  const text = file.text.replaceAll(/[^\S \n]|^(```|---|\.\.\.).*/gm, (odd) =>
    " ".repeat(odd.length),
  );
  return text === file.text ? undefined : (readMasking(text, file, reading, parser) ?? undefined);
}

/** One slip derails a parser, so an entry at fault is reported and masked, and the text read again. */
function readMasking(
  unmasked: string,
  file: SourceFile,
  reading: Reading,
  parser: ChunkParser,
): Node | null | undefined {
  const { reporter, damage } = reading;
  let text = unmasked;
  const masks = new Set<number>();
  for (let pass = 0; pass < MOST_PASSES && (pass < 2 || pass * text.length < MOST_REREAD); pass++) {
    const parsed = parser.parse(text, file);
    const [first] = parsed.problems;
    if (first === undefined) return treeOf(parsed, file, masks, reading);
    for (const { mistake, at, spoils } of findings(text, first, parsed.problems)) {
      // A mask that did not help would only bring the same mistake round again.
      if (masks.has(at.start)) return undefined;
      reporter.report(mistake.code, { file, ...at }, mistake.facts);
      if (spoils === undefined) return undefined;
      const blanked: string = text.slice(spoils.start, spoils.end).replaceAll(/[^\n]/g, " ");
      text = text.slice(0, spoils.start) + blanked.replace(/^ {2}/, "x:") + text.slice(spoils.end);
      masks.add(spoils.start);
      damage.lose({ file, start: spoils.start, end: spoils.end });
    }
  }
  return undefined;
}

/** Problems after the first may only follow from it, so they count where their entry is at fault. */
function findings(text: string, first: Problem, problems: readonly Problem[]): Finding[] {
  let last = diagnoseEntry(text, first) ?? diagnoseLayout(text, first);
  const found = [last];
  for (const problem of problems.slice(0, 200)) {
    const clearFrom = last.spoils?.end ?? Infinity;
    const finding = problem.offset > clearFrom ? diagnoseEntry(text, problem) : undefined;
    if (finding && finding.at.start > clearFrom) found.push((last = finding));
  }
  return found;
}

function treeOf(
  { root, hasSecondDocument }: Parsed,
  file: SourceFile,
  masks: ReadonlySet<number>,
  reading: Reading,
): Node | null | undefined {
  if (root === undefined) return null;
  if (!hasSecondDocument) return new TreeBuilder(file, masks, reading).build(root);
  const start = root.end + file.text.slice(root.end).search(/^(---|\.\.\.)/m);
  return reading.reporter.report("second-document", { file, start, end: start + 3 }, undefined);
}
