import type { Code, FactsOf } from "../../source/catalogue/index.js";
import { offering, type Hint, type Rewrite } from "../../source/hint.js";
import { closedAt, flowValueEnd, quoted } from "./lines.js";

/** A diagnostic that has yet to be given its place. */
export type Mistake = { [C in Code]: { code: C; facts: FactsOf<C> } }[Code];

const PROSE_KEY = /(^|\.)(label|text|summary|ref|ruling|else|title|credit|license_text|unit)$/;

export function badYaml(problem: string, hint: Hint): Mistake {
  return { code: "bad-yaml", facts: { problem, hint } };
}

export function needsQuotes(mark: string, mended: string, rewrite: Rewrite): Mistake {
  return { code: "needs-quotes", facts: { mark, mended, rewrite } };
}

/**
 * What is wrong with `value`, judged by itself. It follows `key`, or is an item of a list where
 * `key` is empty, and its lines have been joined.
 */
export function diagnoseValue(key: string, value: string, inBraces = false): Mistake | undefined {
  const lead = key === "" ? "-" : `${key}:`;
  const quote = (mark: string, text = value): Mistake =>
    needsQuotes(mark, `${lead} ${quoted(text)}`, { typed: value, text: quoted(text) });
  const replacing = (hint: string, text: string): Hint => offering(hint, { typed: value, text });
  const isProse = PROSE_KEY.test(key);
  if (/^([|>][-+\d]{0,2}|\*[\w-]+|)$/.test(value) && !(inBraces && /^[|>]/.test(value))) return;
  if (/^(&[\w-]+|!!\w+)( |$)/.test(value)) return;
  if (/^![^=]/.test(value) && !isProse) {
    const text = value.replaceAll(/!(?!=) ?/g, "not ");
    return {
      code: "exclamation-mark",
      facts: { mended: `${lead} ${text}`, rewrite: { typed: value, text } },
    };
  }
  if (/^- [\d(]/.test(value) && !isProse && key !== "") {
    const hint = `For a negative number, write \`${lead} ${value.replace(" ", "")}\`.`;
    return badYaml(
      "A dash with a space after it starts a list.",
      replacing(hint, value.replace(" ", "")),
    );
  }
  if (value.startsWith("- ") && !isProse && key !== "") {
    const hint = `Put each item on a line of its own under \`${lead}\`, or write \`${lead} [${value.slice(2)}]\`.`;
    return badYaml(
      "A list with dashes cannot start on the line of its key.",
      replacing(hint, `[${value.slice(2)}]`),
    );
  }
  if (/^([!&*%@`|>,\]}]|[-?] |\{\{)/.test(value)) return quote(value.charAt(0));

  if (/^["'[{]/.test(value)) {
    const opener = value.charAt(0);
    const isQuote = opener === '"' || opener === "'";
    const end = closedAt(value);
    if (end === undefined)
      return value.length === 1 && isQuote ? quote(opener) : unclosed(lead, value);
    if (/^[\]}, ]+$/.test(value.slice(end))) {
      const hint = `Write \`${lead} ${value.slice(0, end)}\`.`;
      return badYaml(
        `There is a stray \`${value.slice(end).trim()}\` after this.`,
        replacing(hint, value.slice(0, end)),
      );
    }
    const wrapped = isQuote && value.endsWith(opener) ? value.slice(1, -1) : value;
    if (end < value.length) return quote(opener, wrapped);
    const badEscape = /\\[^0abtnvfre "/\\N_LPxuU]|\\[xuU](?![\da-f]{2})/.test(
      wrapped.replaceAll("\\\\", ""),
    );
    if (opener === '"' && badEscape) return quote("\\", wrapped);
    return isQuote ? undefined : diagnoseFlow(value);
  }

  const bracket = inBraces && /[[\]{}]/.exec(value)?.[0];
  if (bracket) return quote(bracket);
  if (!/:( |$)/.test(value)) return undefined;
  if (isProse || !(inBraces || /^[a-z\d][\w.+-]*:/.test(value))) return quote(": ");
  if (inBraces)
    return badYaml(
      "Two keys here have no comma between them.",
      "Put a comma after each value, as in `{dc: 2, grounds: small}`.",
    );
  const hint = `Move \`${value}\` to the next line, two spaces further in than \`${lead}\`. If it is text, put it in quotes.`;
  return badYaml("There are two keys on this line.", hint);
}

function unclosed(lead: string, value: string): Mistake {
  const opener = value.charAt(0);
  const closer = opener === "[" ? "]" : opener === "{" ? "}" : opener;
  const ifText =
    closer === opener
      ? ` If the mark is part of the text, write \`${lead} ${quoted(value)}\`.`
      : "";
  return badYaml(
    `This \`${opener}\` is never closed.`,
    offering(`End it with \`${closer}\`.${ifText}`, {
      typed: value,
      text: value + (closer === opener ? closer : closersOf(value)),
    }),
  );
}

/** What closes each bracket that is left open, the innermost first. */
function closersOf(flow: string): string {
  const closers: string[] = [];
  for (const [mark] of flow.matchAll(/"[^"]*"|'[^']*'|[[\]{}]/g)) {
    if (mark === "[" || mark === "{") closers.unshift(mark === "[" ? "]" : "}");
    else if (mark === "]" || mark === "}") closers.shift();
  }
  return closers.join("");
}

/** The first mistake among the keys and values inside brackets. */
function diagnoseFlow(flow: string): Mistake | undefined {
  const keys = /[{,] ?([^\s,:{}[\]"'][^,:{}[\]]*): /g;
  for (let match; (match = keys.exec(flow));) {
    const [, key = ""] = match;
    if (key.startsWith(">"))
      return needsQuotes(">", `${quoted(key)}:`, { typed: key, text: quoted(key) });
    const start = keys.lastIndex;
    const closed = /["']/.test(flow.charAt(start)) ? (closedAt(flow.slice(start)) ?? 0) : 0;
    const value = flow.slice(start, flowValueEnd(flow, start + closed)).trim();
    if (/^(\[|\{(?!\{))/.test(value) && closedAt(value) === value.length) continue;
    const mistake = diagnoseValue(key, value, true);
    if (mistake) return mistake;
    keys.lastIndex = start + value.length;
  }
  return undefined;
}
