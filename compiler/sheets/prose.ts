import { Marked, type MarkedToken, type Token, type Tokens } from "marked";
import { replaceLiteralMarks } from "../syntax/markup.js";
import { joined, line, paragraph } from "./lines.js";
import type { Block, Line, Run } from "./model.js";

const off = (): undefined => undefined;

/** Bold, italics, links and lists are all the Markdown there is; the rest stays as it was typed. */
const markdown = new Marked({
  gfm: false,
  tokenizer: {
    autolink: off,
    blockquote: off,
    code: off,
    codespan: off,
    def: off,
    fences: off,
    heading: off,
    hr: off,
    html: off,
    lheading: off,
    reflink: off,
    tag: off,
  },
});

/** Unicode reserves these two for a program's own use. They hide literal marks from the lexer. */
const [HIDDEN_STAR, HIDDEN_UNDERSCORE] = ["\uFDD0", "\uFDD1"];

function hideMarks(text: string): string {
  return replaceLiteralMarks(text, (mark) => (mark === "*" ? HIDDEN_STAR : HIDDEN_UNDERSCORE));
}

function restoreMarks(text: string): string {
  return text.replaceAll(HIDDEN_STAR, "*").replaceAll(HIDDEN_UNDERSCORE, "_");
}

/** What holds the place of a value while its prose is read as Markdown. */
export function standIn(index: number): string {
  return `\uFDD2${index}\uFDD3`;
}

/** A stand-in, or the space after one of an author's sentences. */
const SEAM = /(\uFDD2\d+\uFDD3|(?<=[.!?][)”’]?) )/u;

/** Prose with its values put in. Each value and each sentence has runs of its own, for marks to compare. */
export function withValues(runs: Line, values: readonly Run[]): Line {
  const byStandIn = new Map(values.map((value, index) => [standIn(index), value]));
  return runs.flatMap((run) =>
    run.text
      .split(SEAM)
      .flatMap((text) => byStandIn.get(text) ?? line(text))
      .map((piece) => ({ ...run, ...piece })),
  );
}

export function proseBlocks(text: string, key = "text"): Block[] {
  if (!isTooComplex(text)) return blocksOf(markdown.lexer(hideMarks(text)), key);
  return text
    .split(/\n\s*\n/)
    .flatMap((words, index) => paragraph(`${key}-${index}`, line(words.replaceAll(/\s+/g, " "))));
}

/**
 * Lists nested very deep, or hundreds of stars or brackets in one paragraph. The lexer's time and
 * depth grow too fast on these, so they are printed as typed.
 */
function isTooComplex(text: string): boolean {
  const passages = text.split(/\n(?:\n|(?=[-+*\d]))/);
  return (
    /^[ \t*+\-\d.)]{24}/m.test(text) ||
    passages.some((each) => each.replaceAll(/[^*_[]/g, "").length > 200)
  );
}

/** Prose where there is room for only one line. */
export function proseLine(text: string): Line {
  return flattened(proseBlocks(text));
}

/** A text value, such as a table's cell. It has no lists, so "-" and "1." stay as they are. */
export function inlineProse(text: string): Line {
  if (!/[*_[]/.test(text) || isTooComplex(text)) return line(text);
  return runsOf(markdown.Lexer.lexInline(hideMarks(text), markdown.defaults));
}

function flattened(blocks: readonly Block[]): Line {
  return joined(
    blocks.map((block): Line => {
      if (block.kind !== "list") return "line" in block ? block.line : [];
      const { start, items } = block;
      return joined(
        items.map((item, at) =>
          line(start === null ? "• " : `${start + at}. `, flattened(item.blocks)),
        ),
      );
    }),
  );
}

/** The lexer's type allows for the tokens of extensions, and there are none. */
function builtIn(tokens: readonly Token[]): readonly MarkedToken[] {
  return tokens as readonly MarkedToken[];
}

function blocksOf(tokens: readonly Token[], prefix: string): Block[] {
  return builtIn(tokens)
    .filter((token) => token.type !== "space")
    .flatMap((token, index): Block[] => {
      const key = `${prefix}-${index}`;
      if (token.type !== "list")
        return paragraph(key, runsOf(("tokens" in token && token.tokens) || [token]));
      if (hasMeaningfulMarkers(token)) {
        return token.items.flatMap(({ raw }, at) =>
          paragraph(`${key}-${at}`, inlineProse(raw.trim().replaceAll(/\s+/g, " "))),
        );
      }
      const items = token.items.map((item, at) => ({
        key: String(at),
        blocks: blocksOf(item.tokens, key),
      }));
      return [{ kind: "list", key, start: token.start === "" ? null : token.start, items }];
    });
}

/** Whether new markers would change the sense: the sign of "- 2 to hit", or results 1, 3 and 6. */
function hasMeaningfulMarkers({ ordered, start, items, raw }: Tokens.List): boolean {
  if (!ordered) return items.length === 1 && /^\s*(?:[-+] +[\d\uFDD2]|[-+*]\s*$)/.test(raw);
  const numbers = items.map((item) => Number.parseInt(item.raw, 10));
  return (
    numbers.some((number) => number !== start) &&
    numbers.some((number, at) => number !== Number(start) + at)
  );
}

type Style = Omit<Run, "text">;

function runsOf(tokens: readonly Token[], style: Style = {}): Run[] {
  return builtIn(tokens).flatMap((token) => {
    if (token.type === "strong") return runsOf(token.tokens, { ...style, bold: true });
    if (token.type === "em") return runsOf(token.tokens, { ...style, italic: true });
    if (token.type === "link" && token.text.trim() !== "") {
      const link = restoreMarks(token.href);
      if (WEB_ADDRESS.test(link)) return runsOf(token.tokens, { ...style, link });
      if (LOCAL_ADDRESS.test(link)) return runsOf(token.tokens, style);
    }
    const text = token.type === "escape" ? token.text : token.type === "br" ? " " : token.raw;
    return { ...style, text: restoreMarks(text).replaceAll(/[ \t\r\n]+/g, " ") };
  });
}

/** Only these become links, so that prose can never make a page run a script. */
const WEB_ADDRESS = /^(?:https?:\/\/|mailto:)[^\s\p{C}]{1,2000}$/iu;

/**
 * A place in the notes that the prose came from, such as "id:places/mill" or "mill.md". A sheet
 * cannot lead there, so it prints the link's words alone. "[fire](1d6)" is no address, and stays.
 */
const LOCAL_ADDRESS = /^(?:[a-z]{2,}:[a-z/]|\.{0,2}\/|#[a-z]|.*\.(?:md|html?|pdf)\b)[^()]*$/i;
