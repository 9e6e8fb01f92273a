import { offering } from "../../source/hint.js";
import { badYaml, diagnoseValue, needsQuotes, type Mistake } from "./diagnose-value.js";
import { blockEnd, closedAt, lineAt, linesAbove, linesBelow, quoted } from "./lines.js";
import type { Line, Range } from "./lines.js";
import type { Problem } from "./parse.js";

/** A mistake in its author's terms. */
export interface Finding {
  readonly mistake: Mistake;
  readonly at: Range;
  /** What to leave out, so that the rest of the file can be read. */
  readonly spoils?: Range;
}

/** Longer text is judged by its start alone, which keeps the patterns here quick. */
const LONGEST = 2000;
const ENTRY = /^( *(?:- +)?)(?:("[^"]*"|'[^']*'|[^\s"'{[][^{[]*?):(?: +|$))?/;
const STARTS_WITH_KEY = /^ *[a-z\d<][\w.+<=–-]*:( |$)/;

/** What is wrong with the entry in which `problem` lies, where that entry alone shows it. */
export function diagnoseEntry(text: string, problem: Problem): Finding | undefined {
  const line = lineOf(text, problem);
  // A bracket or a quote left open is noticed only on a later line.
  const above = problem.code === "MISSING_CHAR" || problem.code === "BAD_INDENT";
  return (above ? openedAbove(text, line) : undefined) ?? findInEntry(text, line);
}

/** What is wrong at the first problem of a file, where `diagnoseEntry` cannot tell. */
export function diagnoseLayout(text: string, problem: Problem): Finding {
  const line = lineOf(text, problem);
  const content = line.text.slice(0, LONGEST).trim();
  const { lead, key, value } = partsOf(line);
  const found = (mistake: Mistake, place = line): Finding => ({
    mistake,
    at: { start: place.start + Math.max(place.indent, 0), end: place.end },
    spoils: enclosingEntry(text, place),
  });
  const parent = linesAbove(text, line).next().value;
  const continues =
    parent !== undefined && parent.indent < line.indent && partsOf(parent).value !== "";
  if (key === "" && !lead.includes("-") && !continues) {
    const mark = /^[^\s:]+:\S/.test(content) ? ":" : /^-\w/.test(content) ? "-" : undefined;
    if (mark === undefined) return found(missingColon(content));
    const mended = content.replace(mark, `${mark} `);
    return found({
      code: "missing-space",
      facts: { mark, mended, rewrite: { typed: content, text: mended } },
    });
  }
  const misaligned: Mistake = { code: "bad-indentation", facts: undefined };
  const next = linesBelow(text, line).next().value;
  if (
    problem.code === "BLOCK_AS_IMPLICIT_KEY" &&
    value !== "" &&
    next &&
    next.indent > line.indent
  ) {
    return found(misaligned, next);
  }
  const sibling = [...linesAbove(text, line)].find((other) => other.indent <= line.indent);
  if (sibling?.indent !== line.indent) return found(misaligned);
  if (partsOf(sibling).lead.includes("-") !== lead.includes("-")) {
    const hint = "In a list every line starts with `- `. Among keys with values, none does.";
    return found(badYaml("This mixes the items of a list with keys.", hint));
  }
  const hint =
    "Look for a missing comma, colon, bracket or quote, and put quotes round text that holds any of them.";
  return found(badYaml("This line cannot be read.", hint));
}

function missingColon(content: string): Mistake {
  const [, key, value = ""] =
    /^([a-z\d][\w.+-]*)(?:\s*[=;：]\s*|\s+(?=\S+$)|$)(.*)$/.exec(content) ?? [];
  const comment = "If it is a note, start it with `#`; if it carries on the text above, indent it.";
  const text = `${key}: ${value}`.trim();
  const hint =
    key === undefined
      ? comment
      : offering(`Write \`${text}\`. ${comment}`, { typed: content, text });
  return badYaml("This line has no `key:` at its start.", hint);
}

/** `yaml` puts some problems at the end of the entry before the one at fault. */
function lineOf(text: string, { offset }: Problem): Line {
  const line = lineAt(text, offset);
  if (line.indent >= 0) return line;
  return linesBelow(text, line).next().value ?? linesAbove(text, line).next().value ?? line;
}

function partsOf(line: Line): { lead: string; key: string; value: string; valueStart: number } {
  const text = line.text.slice(0, LONGEST);
  const [head = "", lead = "", key = ""] = ENTRY.exec(text) ?? [];
  const value = withoutComment(text.slice(head.length));
  return { lead, key: key.trim(), value, valueStart: line.start + head.length };
}

function withoutComment(value: string): string {
  const from = /^["'[{]/.test(value) ? (closedAt(value) ?? 0) : 0;
  return (value.slice(0, from) + value.slice(from).replace(/(^|\s)#.*/, "")).trim();
}

function findInEntry(text: string, line: Line): Finding | undefined {
  if (line.text.length > LONGEST) return undefined;
  const { lead, key, value, valueStart } = partsOf(line);
  if (key === "" && !lead.includes("-")) return undefined;
  const start = line.start + lead.length;
  const spoils = { start, end: blockEnd(text, line) };
  if (/^[>|*!%@`]/.test(key)) {
    const mistake = needsQuotes(key.charAt(0), `${quoted(key)}: ${value}`.trim(), {
      text: quoted(key),
    });
    return { mistake, at: { start, end: start + key.length }, spoils };
  }
  if (value === "" || /^[|>][-+\d]{0,2}$/.test(value)) return undefined;
  const more = text.slice(line.end, Math.min(spoils.end, line.end + LONGEST)).split("\n");
  // Keys under a plain value are indented too far; they do not carry it on.
  const carriesOn = /^["'[{]/.test(value) || !more.some((other) => STARTS_WITH_KEY.test(other));
  const parts = [value, ...(carriesOn ? more : [])].map((part) => withoutComment(part.trim()));
  let whole = parts.filter((part) => part !== "").join(" ");
  if (/^[[{]/.test(value) && closedAt(whole) === undefined) {
    const next = linesBelow(text, { ...line, end: spoils.end }).next().value;
    const tail = next?.text.slice(next.indent, LONGEST) ?? "";
    if (next && /^[^\]}]/.test(tail) && closedAt(`${whole} ${tail}`) !== undefined) {
      const mistake = badYaml(
        "This line carries on from the one above, so it must start further in.",
        "Indent it further than that line, or join the two.",
      );
      return {
        mistake,
        at: { start: next.start + next.indent, end: next.end },
        spoils: { start, end: next.end },
      };
    }
    // The closing bracket of several lines may stand level with their key.
    whole += /^\s*([\]}])/.exec(text.slice(spoils.end, spoils.end + 200))?.[1] ?? "";
  }
  const mistake = diagnoseValue(key, whole);
  return mistake && { mistake, at: { start: valueStart, end: valueStart + value.length }, spoils };
}

function openedAbove(text: string, line: Line): Finding | undefined {
  let looked = 0;
  for (const above of linesAbove(text, line)) {
    const { value } = partsOf(above);
    if (/^["'[{]/.test(value) && closedAt(value) === undefined) {
      const isOpenHere = blockEnd(text, above) >= (linesAbove(text, line).next().value?.end ?? 0);
      return isOpenHere ? findInEntry(text, above) : undefined;
    }
    if (++looked === 20) break;
  }
  return undefined;
}

/** The rule, table or the like in which `line` lies; or its whole section, if it lies in none. */
function enclosingEntry(text: string, line: Line): Range | undefined {
  const above: Line[] = [];
  for (const other of linesAbove(text, line)) if (above.push(other) && other.indent === 0) break;
  const [section, firstEntry] = above.toReversed();
  if (section?.indent !== 0) return line.indent === 0 && !section ? line : undefined;
  const level = firstEntry && line.indent >= firstEntry.indent ? firstEntry.indent : 0;
  // A lone word in line with the declarations starts a new one, unless the line above awaits it.
  const isNew =
    (line.indent === level || line.indent === 0) &&
    /^ *[\w.]+ *$/.test(line.text) &&
    !/(:|[|>][-+\d]*) *(#.*)?$/.test(above[0]?.text ?? ":");
  if (isNew) return { start: line.start + line.indent, end: blockEnd(text, line) };
  const owner = above.find((other) => other.indent <= level) ?? section;
  return { start: owner.start + owner.indent, end: blockEnd(text, line, level) };
}
