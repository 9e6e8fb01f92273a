import { joinSpans } from "../../source/span.js";
import type { Entry, List, Scalar } from "../../source/tree.js";
import { markFlawed, type Reading } from "../reading.js";
import { flowValueEnd, quoted } from "./lines.js";

// Slips that are valid YAML, but do not say what their author meant.

/** `key` is absent for an item of a list. */
export function reportEmptyValue(key: Scalar | undefined, value: Scalar, reading: Reading): void {
  markFlawed(value, reading);
  const { file, start } = value.span;
  const rest = file.text
    .slice(start, start + 200)
    .replace(/\n.*/s, "")
    .trim();
  const lead = key === undefined ? "-" : `${key.text}:`;
  // `#3` starts a comment, and `>5` an empty block of text.
  if (/^(#\S|>=?\d)/.test(rest)) {
    const facts = {
      mark: rest.charAt(0),
      mended: `${lead} ${quoted(rest)}`,
      rewrite: { typed: rest, text: quoted(rest) },
    };
    return reading.reporter.report("needs-quotes", (key ?? value).span, facts);
  }
  const hint =
    key === undefined
      ? "Put the item after the dash, or delete the line."
      : "Give it a value, indent the lines that belong to it, or delete the line. An optional value can be `none`, and an outcome or an enum's value that needs nothing more can be `{}`.";
  reading.reporter.report("empty-value", (key ?? value).span, { key: key?.text ?? "-", hint });
}

/** Inside braces, a key with no colon is most often the tail of the value before it. */
export function reportKeyWithoutValue(
  key: Scalar,
  previous: Entry | undefined,
  reading: Reading,
): void {
  const { reporter } = reading;
  if (/^[^\s:]+:\S/.test(key.text)) {
    const mended = key.text.replace(":", ": ");
    return reporter.report("missing-space", key.span, {
      mark: ":",
      mended,
      rewrite: { text: mended },
    });
  }
  if (previous?.value.kind !== "scalar" || previous.value.style !== "plain") {
    const hint = `Write \`${key.text}:\` and its value. For a list of names, use \`[ ]\` in place of \`{ }\`.`;
    return reporter.report("empty-value", key.span, { key: key.text, hint });
  }
  markFlawed(previous.value, reading);
  const { file, start } = previous.value.span;
  const span = { file, start, end: Math.max(flowValueEnd(file.text, start), key.span.end) };
  const typed = file.text.slice(start, span.end);
  if (/^[-+−–]?\d+(,\d+)+(\.\d+)?$/.test(typed)) {
    const mended = `${previous.key.text}: ${withoutCommas(typed)}`;
    return reporter.report("comma-in-number", span, {
      typed,
      mended,
      rewrite: { text: withoutCommas(typed) },
      inList: false,
    });
  }
  const mended = `${previous.key.text}: ${quoted(typed)}`;
  reporter.report("split-at-comma", span, {
    key: previous.key.text,
    mended,
    rewrite: { text: quoted(typed) },
  });
}

/** `[1,500]` may be one number or two, and so may `[0,75, 2]`. `[10,10]` is plainly two. */
export function reportSplitNumber(list: List, { reporter, damage }: Reading): void {
  const { items } = list;
  if (!items.some((item) => item.kind === "scalar" && /^\d/.test(item.text))) return;
  const touches = (index: number): boolean => {
    const [left, right] = [items[index - 1], items[index]];
    return (
      left?.kind === "scalar" &&
      right?.kind === "scalar" &&
      left.span.end + 1 === right.span.start &&
      left.style === "plain" &&
      right.style === "plain" &&
      /^[-+−–]?\d+$/.test(left.text) &&
      /^\d+(\.\d+)?$/.test(right.text)
    );
  };
  const spaced = items.some((item, i) => (items[i + 1]?.span.start ?? 0) > item.span.end + 1);
  const first = items.findIndex(
    (item, i) =>
      item.kind === "scalar" && touches(i) && (spaced || /^(\d{3}(\.|$)|0\d)/.test(item.text)),
  );
  let last = first;
  while (touches(last + 1)) last++;
  const [from, to] = [items[first - 1], items[last]];
  if (from === undefined || to === undefined) return;
  damage.mark(list);
  const span = joinSpans(from.span, to.span);
  const typed = span.file.text.slice(span.start, span.end);
  const mended = withoutCommas(typed);
  reporter.report("comma-in-number", span, {
    typed,
    mended,
    rewrite: { text: mended },
    inList: true,
  });
}

/** Commas before groups of three digits mark thousands; any other is a decimal comma. */
function withoutCommas(typed: string): string {
  const thousands = /^\D?[1-9]\d*(,\d{3})+(\.\d+)?$/.test(typed);
  return thousands ? typed.replaceAll(",", "") : typed.replace(",", ".");
}
