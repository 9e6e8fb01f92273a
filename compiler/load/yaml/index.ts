import { isScalar } from "yaml";
import type { SourceFile } from "../../source/span.js";
import type { Node } from "../../source/tree.js";
import type { Reading } from "../reading.js";
import { parse } from "./parse.js";
import { TreeBuilder } from "./walk.js";

/** The tree of one file: null where it holds nothing, undefined where no tree can be made of it. */
export function readYaml(file: SourceFile, reading: Reading): Node | null | undefined {
  const { documents, problems } = parse(file.text, file, reading.budget);
  if (problems[0]) {
    const { offset, code } = problems[0];
    return reading.reporter.report(
      "bad-yaml",
      { file, start: offset, end: offset + 1 },
      {
        problem: `This is not valid YAML (${code}).`,
        hint: "Check the indentation, and put quotes round text that holds `: ` or brackets.",
      },
    );
  }
  const [first, second] = documents.flatMap(({ contents }) =>
    contents === null || (isScalar(contents) && contents.source === "") ? [] : [contents],
  );
  if (first === undefined) return null;
  if (second !== undefined) {
    const start = first.range[1] + file.text.slice(first.range[1]).search(/^(---|\.\.\.)/m);
    return reading.reporter.report("second-document", { file, start, end: start + 3 }, undefined);
  }
  return new TreeBuilder(file, new Set(), reading).build(first);
}
