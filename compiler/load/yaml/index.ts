import type { ParsedNode } from "yaml";
import type { SourceFile } from "../../source/span.js";
import type { Node } from "../../source/tree.js";
import type { Reading } from "../reading.js";
import { diagnoseEntry, diagnoseLayout, type Finding } from "./diagnose.js";
import { parse, type Problem } from "./parse.js";
import { withPlainSpaces } from "./spaces.js";
import { TreeBuilder } from "./walk.js";

/** How much text may be parsed again in search of further mistakes, in characters and in passes. */
const MOST_REREAD = 500_000;
const MOST_PASSES = 60;

/**
 * The tree of one file: null where it holds nothing, undefined where no tree can be made of it.
 * One slip derails a parser, so an entry at fault is reported and masked, and the file read again.
 */
export function readYaml(file: SourceFile, reading: Reading): Node | null | undefined {
  const { budget, reporter } = reading;
  budget.spend("lines", file.text.split("\n").length, { file, start: 0, end: 0 });
  let text = withPlainSpaces(file, reporter);
  if (text === undefined) return undefined;
  const fence = /^```.*/m.exec(text);
  if (fence) {
    const span = { file, start: fence.index, end: fence.index + fence[0].length };
    return reporter.report("bad-yaml", span, {
      problem: "This line of backticks marks code on a web page, and is no part of the YAML.",
      hint: "Delete it, and its partner at the other end.",
    });
  }
  const masks = new Set<number>();
  for (
    let pass = 0;
    pass < MOST_PASSES && (pass === 0 || pass * text.length < MOST_REREAD);
    pass++
  ) {
    const { documents, problems } = parse(text, file, budget);
    if (problems.length === 0) return treeOf(documents, file, masks, reading);
    for (const { mistake, at, spoils } of findings(text, problems)) {
      // A mask that did not help would only bring the same mistake round again.
      if (masks.has(at.start)) return undefined;
      reporter.report(mistake.code, { file, ...at }, mistake.facts);
      if (spoils === undefined) return undefined;
      const blanked: string = text.slice(spoils.start, spoils.end).replaceAll(/[^\n]/g, " ");
      text = text.slice(0, spoils.start) + blanked.replace(/^ {2}/, "x:") + text.slice(spoils.end);
      masks.add(spoils.start);
    }
  }
  return undefined;
}

/** Problems after the first may only follow from it, so they count where their entry is at fault. */
function findings(text: string, problems: readonly Problem[]): Finding[] {
  const first = diagnoseEntry(text, problems[0]!) ?? diagnoseLayout(text, problems[0]!);
  const found = [first];
  for (const problem of problems.slice(0, 200)) {
    const clearFrom = found.at(-1)!.spoils?.end ?? Infinity;
    const finding = problem.offset > clearFrom ? diagnoseEntry(text, problem) : undefined;
    if (finding && finding.at.start > clearFrom) found.push(finding);
  }
  return found;
}

function treeOf(
  [first, second]: readonly ParsedNode[],
  file: SourceFile,
  masks: ReadonlySet<number>,
  reading: Reading,
): Node | null | undefined {
  if (first === undefined) return null;
  if (second === undefined) return new TreeBuilder(file, masks, reading).build(first);
  const start = first.range[1] + file.text.slice(first.range[1]).search(/^(---|\.\.\.)/m);
  return reading.reporter.report("second-document", { file, start, end: start + 3 }, undefined);
}
