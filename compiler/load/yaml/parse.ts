import {
  Composer,
  CST,
  isScalar,
  Lexer,
  Parser,
  type Document,
  type ErrorCode,
  type ParsedNode,
} from "yaml";
import type { SourceFile } from "../../source/span.js";
import { enforce, LIMITS, OverLimit, type Budget } from "../limits.js";

export interface Parsed {
  /** The contents of the first two documents that hold anything. */
  readonly documents: readonly ParsedNode[];
  /** In the order of the text. */
  readonly problems: readonly Problem[];
}

/** A place that `yaml` rejects, or would read in a way that nobody means. */
export interface Problem {
  readonly offset: number;
  readonly code: ErrorCode;
}

const MOST_PROBLEMS = 1000;

/**
 * Anything else that starts with `!`, `&` or `*` is text whose start `yaml` would drop, and a quote
 * left open is one that it would report far from where it opens.
 */
const USUAL: Partial<Record<CST.TokenType, RegExp>> = {
  tag: /^!!(str|int|float|bool|map|seq)$/,
  anchor: /^&[\w-]+$/,
  alias: /^\*[\w-]+$/,
  "single-quoted-scalar": /.'$/s,
  "double-quoted-scalar": /."$/s,
};

/** Parses `text`, which lines up with the text of `file`, and stops as soon as it passes a limit. */
export function parse(text: string, file: SourceFile, budget: Budget): Parsed {
  const problems: Problem[] = [];
  const note = (offset: number, code: ErrorCode): void => {
    if (problems.length < MOST_PROBLEMS) problems.push({ offset, code });
  };
  const composer = new Composer({ schema: "failsafe", stringKeys: true, uniqueKeys: false });
  // The composer's own handler builds an Error each time: seconds, for a file of nothing but slips.
  Object.assign(composer, {
    onError(at: number | number[] | CST.Token, code: ErrorCode, _: string, warning?: boolean) {
      if (!warning) note(typeof at === "number" ? at : "offset" in at ? at.offset : at[0]!, code);
    },
  });
  const documents: ParsedNode[] = [];
  const keep = (composed: Iterable<Document.Parsed>): void => {
    for (const { contents } of composed) {
      if (contents && !(isScalar(contents) && contents.source === "")) documents.push(contents);
    }
  };
  for (const token of tokens(text, file, budget, note)) {
    if (token.type === "error") note(token.offset, "UNEXPECTED_TOKEN");
    else if (token.type !== "document" || token.value) keep(composer.next(token));
    if (problems.length === MOST_PROBLEMS || documents.length === 2) break;
  }
  keep(composer.end());
  return { documents, problems: problems.sort((a, b) => a.offset - b.offset) };
}

function* tokens(
  text: string,
  file: SourceFile,
  budget: Budget,
  note: (offset: number, code: ErrorCode) => void,
): Generator<CST.Token> {
  const parser = new Parser();
  const here = () => ({ file, start: parser.offset, end: parser.offset });
  // Nodes are counted exactly once they are built. Counting here keeps too many from being built.
  const room = LIMITS.nodes.most - budget.used.nodes;
  let values = 0;
  let marks = 0;
  let inScalar = false;
  for (const lexeme of new Lexer().lex(text)) {
    const type: CST.TokenType | null = inScalar ? null : CST.tokenType(lexeme);
    inScalar = type === "scalar";
    if (type !== null && USUAL[type]?.test(lexeme) === false)
      note(parser.offset, "BAD_SCALAR_START");
    if (type !== null && !SPACING.has(type) && (VALUES.has(type) ? ++values : ++marks) > room) {
      throw new OverLimit("nodes", here());
    }
    yield* parser.next(lexeme);
    // The stack also holds the document, and the scalar in hand.
    if (parser.stack.length > LIMITS.nesting.most) {
      enforce("nesting", parser.stack.length - 2, here());
    }
  }
  yield* parser.end();
}

const SPACING = new Set<CST.TokenType>([
  "space",
  "newline",
  "comment",
  "doc-mode",
  "flow-error-end",
]);

const VALUES = new Set<CST.TokenType>([
  "scalar",
  "single-quoted-scalar",
  "double-quoted-scalar",
  "alias",
  "flow-map-start",
  "flow-seq-start",
]);
