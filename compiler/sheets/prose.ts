import { Marked, type MarkedToken, type Token } from "marked";
import { joined, line, paragraph } from "./lines.js";
import type { Block, Line, Run } from "./model.js";

const off = (): undefined => undefined;

/** Bold, italics and lists are all the Markdown there is; the rest stays as it was typed. */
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
    link: off,
    reflink: off,
    tag: off,
  },
});

export function proseBlocks(text: string, key = "text"): Block[] {
  if (!isTangled(text)) return blocksOf(markdown.lexer(text), key);
  return text
    .split(/\n\s*\n/)
    .flatMap((words, index) => paragraph(`${key}-${index}`, line(words.replaceAll(/\s+/g, " "))));
}

/**
 * Lists nested very deep, or hundreds of stars in one paragraph. The lexer's time and depth
 * grow too fast on these, so they are printed as typed.
 */
function isTangled(text: string): boolean {
  const passages = text.split(/\n(?:\n|(?=[-+*\d]))/);
  return (
    /^[ \t*+\-\d.)]{24}/m.test(text) ||
    passages.some((each) => each.replaceAll(/[^*_]/g, "").length > 200)
  );
}

/** Prose where there is room for only one line, as in a table's cell. */
export function proseLine(text: string): Line {
  return flattened(proseBlocks(text));
}

function flattened(blocks: readonly Block[]): Line {
  return joined(
    blocks.map((block): Line => {
      if (block.kind !== "list") return "line" in block ? block.line : [];
      return joined(block.items.map((item) => [{ text: "• " }, ...flattened(item.blocks)]));
    }),
  );
}

function blocksOf(tokens: readonly Token[], prefix: string): Block[] {
  return (tokens as MarkedToken[])
    .filter((token) => token.type !== "space")
    .map((token, index): Block => {
      const key = `${prefix}-${index}`;
      if (token.type !== "list") {
        return {
          kind: "paragraph",
          key,
          line: runsOf(("tokens" in token && token.tokens) || [token]),
        };
      }
      const items = token.items.map((item, at) => ({
        key: String(at),
        blocks: blocksOf(item.tokens, key),
      }));
      return { kind: "list", key, start: token.start === "" ? null : token.start, items };
    });
}

function runsOf(tokens: readonly Token[], style: Omit<Run, "text"> = {}): Run[] {
  return (tokens as MarkedToken[]).flatMap((token) => {
    if (token.type === "strong") return runsOf(token.tokens, { ...style, bold: true });
    if (token.type === "em") return runsOf(token.tokens, { ...style, italic: true });
    const text = token.type === "escape" ? token.text : token.type === "br" ? " " : token.raw;
    return { ...style, text: text.replaceAll(/[ \t\r\n]+/g, " ") };
  });
}
