import type { Reporter } from "../../source/diagnostic.js";
import type { SourceFile } from "../../source/span.js";
import { codePoint } from "../text.js";

const OTHER_SPACE = /[^\S \n]/;
const OPENS_BLOCK = /(^|\s)[|>][-+\d]{0,2}\s*(\s#.*)?$/;
const LEAD = /^ *(-\s+)?([^\s#][^:]*:(\s+|$))?/;
const FLOW_SPACE = /"[^"]*"|'[^']*'|\s+/g;

/**
 * The text to parse. No-break spaces and their kin become ordinary ones where they stand between
 * the parts of a line, and stay as typed inside prose. As indentation, they and tabs are an error.
 */
export function withPlainSpaces(file: SourceFile, reporter: Reporter): string | undefined {
  if (!OTHER_SPACE.test(file.text)) return file.text;
  const offenders: number[] = [];
  let blockIndent = Infinity;
  let next = 0;
  const lines = file.text.split("\n").map((line) => {
    const start = next;
    next += line.length + 1;
    const indent = line.search(/[^ ]/);
    const content = line.trim();
    if (content === "") return blank(line);
    if (indent > blockIndent) return line;
    if (content.startsWith("#")) return blank(line);
    blockIndent = OPENS_BLOCK.test(line.replaceAll(/\s+/g, " ")) ? indent : Infinity;
    if (OTHER_SPACE.test(line.charAt(indent))) offenders.push(start + indent);
    return mendLine(line);
  });
  const [start] = offenders;
  if (start === undefined) return lines.join("\n");
  const mark = file.text.charAt(start);
  const character = NAMES[mark] ?? `a special kind of space (${codePoint(mark)})`;
  const facts = { character, lines: offenders.length };
  return reporter.report("indented-with-other-space", { file, start, end: start + 1 }, facts);
}

const NAMES: Readonly<Record<string, string>> = { "\t": "a tab", "\u00A0": "a no-break space" };

function mendLine(line: string): string {
  const [lead = ""] = LEAD.exec(line) ?? [];
  const value = line.slice(lead.length).trimEnd();
  const mended = /^[[{]/.test(value)
    ? value.replaceAll(FLOW_SPACE, (run, at: number) => {
        const beside = (value[at - 1] ?? "") + (value[at + run.length] ?? "");
        return run.trim() === "" && /^[:,[{]|[,\]}#]$/.test(beside) ? blank(run) : run;
      })
    : value.replace(/\s#/, " #");
  return (lead.replaceAll(/\s/g, " ") + mended).padEnd(line.length);
}

function blank(text: string): string {
  return " ".repeat(text.length);
}
