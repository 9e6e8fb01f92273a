import { unitWord } from "../../runtime/units.js";
import type { Ruleset } from "../model/ruleset.js";
import { tellersOf } from "../model/tellers.js";
import { memoised } from "../model/walk.js";
import { languageOf, type Language } from "../wording/language.js";
import { EMPTY_CELL, joined, line, plainText } from "./lines.js";
import type { Line, Run } from "./model.js";

export function remark(text: string): Line {
  return [{ text, mark: "remark" }];
}

const FIGURE = /[+−]?\d+(?:[.,]\d+)?(?!\d*[dW]\d)/u;

/** What matches one token: a figure with its sign and its unit, a word, or any other character. */
const tokenPattern = memoised((ruleset: Ruleset): RegExp => {
  const all = [...ruleset.measures.values(), ...tellersOf(ruleset).map(({ named }) => named)];
  const units = new Set(
    all.flatMap((each) =>
      "unit" in each && typeof each.unit === "string"
        ? (unitWord(each.unit)?.split("|") ?? [])
        : [],
    ),
  );
  const choices = [...units]
    .toSorted((a, b) => b.length - a.length)
    .map((unit) => unit.replaceAll(/[$()*+.?[\\\]^{|}/]/g, String.raw`\$&`));
  const unit = choices.length > 0 ? String.raw`(?:\s?(?:${choices.join("|")})(?!\p{L}))?` : "";
  return new RegExp(String.raw`${FIGURE.source}${unit}|[\p{L}\p{N}’']+|[^]`, "gu");
});

/** Old words are quoted only up to this many tokens. More would read as a rule. */
const MOST_QUOTED = 5;

const JOINERS = new Set(["and", "or", "if", "unless"]);

function tokensOf(runs: Line, token: RegExp): Run[] {
  return runs.flatMap((run) => (run.text.match(token) ?? []).map((text) => ({ ...run, text })));
}

export function markedNew(runs: Line, language: Language): Line {
  return line(highlighted(runs), remark(` (${language.say("mark.new")})`));
}

/** "14, was 12" for a whole cell, "14 (was 12)" within a line, and "(changed)" after new words. */
export function markedLine(runs: Line, before: Line, ruleset: Ruleset): Line {
  const [token, language] = [tokenPattern(ruleset), languageOf(ruleset)];
  if (plainText(runs) === plainText(before)) return runs;
  if (plainText(before) === "") return markedNew(runs, language);
  const now = tokensOf(
    runs.filter(({ note }) => !note),
    token,
  );
  const was = tokensOf(
    before.filter(({ note }) => !note),
    token,
  );
  const marked: Run[] = [];
  let from = 0;
  for (const { start, end, old } of stretches(now, was, language)) {
    const words =
      old === undefined ? language.say("mark.changed") : language.say("mark.was", { old });
    const isCell = old !== undefined && start === 0 && end === now.length;
    const closesBracket = old !== undefined && now[end]?.text === ")";
    marked.push(
      ...now.slice(from, start),
      ...highlighted(now.slice(start, end)),
      ...remark(isCell || closesBracket ? `, ${words}` : ` (${words})`),
    );
    from = end;
  }
  return rejoined([...marked, ...now.slice(from), ...runs.filter(({ note }) => note)]);
}

/** A list of names, in which only those that have joined are marked. */
export function markedMembers(runs: Line, before: Line, language: Language): Line {
  const comma = language.say("list.comma");
  const earlier = new Set(plainText(before).split(comma));
  const members = plainText(runs)
    .split(comma)
    .map((name) =>
      earlier.has(name)
        ? line(name)
        : line(highlighted(line(name)), remark(` (${language.say("mark.changed")})`)),
    );
  return joined(members, comma);
}

interface Stretch {
  readonly start: number;
  readonly end: number;
  /** What stood there, where that is short enough to quote. */
  readonly old?: string;
}

/** The stretches of `now` that differ: single figures where only figures do, and otherwise one. */
function stretches(now: readonly Run[], was: readonly Run[], language: Language): Stretch[] {
  const differing = now.flatMap(({ text }, start) => {
    const old = was[start]?.text ?? "";
    const isFigure = /\d/.test(text) && /\d/.test(old);
    return text === old
      ? []
      : [
          {
            start,
            end: start + 1,
            old: text.endsWith("%") && old.endsWith("%") ? old : bare(old),
            isFigure,
          },
        ];
  });
  if (now.length === was.length && differing.every(({ isFigure }) => isFigure)) return differing;
  if (now.length <= 3 && was.length <= 3) {
    const old = plainText(was);
    return [
      { start: 0, end: now.length, old: old === EMPTY_CELL ? language.say("value.none") : old },
    ];
  }
  const shorter = Math.min(now.length, was.length);
  let [head, tail] = [0, 0];
  while (head < shorter && now[head]?.text === was[head]?.text) head++;
  while (head + tail < shorter && now.at(-1 - tail)?.text === was.at(-1 - tail)?.text) tail++;
  const [added, lost] = [now.slice(head, now.length - tail), was.slice(head, was.length - tail)];
  const isSwap = [added, lost].every(
    (tokens) =>
      tokens.length <= MOST_QUOTED &&
      /^[\p{L}\d−+].*[\p{L}\d]$|^[\p{L}\d]$/u.test(plainText(tokens)),
  );
  // Part of a condition cannot be quoted in the place of one word.
  const isClause = [added, lost].some((tokens) => tokens.some(({ text }) => JOINERS.has(text)));
  if (isSwap && !isClause) return [{ start: head, end: now.length - tail, old: plainText(lost) }];
  // Anything longer is marked by the sentence, so that the remark does not break one.
  const endsSentence = (at: number): boolean =>
    /^[.!?]$/.test(now[at]?.text ?? "") && (now[at + 1]?.text ?? " ") === " ";
  let start = Math.min(head, now.length - 1);
  while (start > 0 && !endsSentence(start - 1)) start--;
  let end = Math.max(now.length - tail, start + 1);
  while (end < now.length && !endsSentence(end - 1)) end++;
  return [{ start: now[start]?.text === " " ? start + 1 : Math.max(start, 0), end }];
}

/** An old figure goes without its unit, which the house rule may have changed along with it. */
function bare(token: string): string {
  const figure = FIGURE.exec(token);
  return figure?.index === 0 ? figure[0] : token;
}

function highlighted(runs: Line): Line {
  return runs.map((run) => (run.note ? run : { ...run, mark: "changed" }));
}

function rejoined(tokens: readonly Run[]): Line {
  const runs: Run[] = [];
  for (const token of tokens) {
    const last = runs.at(-1);
    const alike =
      last &&
      !token.note &&
      last.bold === token.bold &&
      last.italic === token.italic &&
      last.link === token.link &&
      last.mark === token.mark;
    if (alike) runs[runs.length - 1] = { ...last, text: last.text + token.text };
    else runs.push(token);
  }
  return runs;
}
