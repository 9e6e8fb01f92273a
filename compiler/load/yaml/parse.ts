import { Composer, CST, Lexer, Parser, type ErrorCode } from "yaml";
import type { Span } from "../../source/span.js";
import { enforce, LIMITS, OverLimit } from "../limits.js";
import { Simplifier } from "./simplify.js";
import type { Syntax } from "./syntax.js";

export interface Parsed {
  /** The first document that holds anything. It means nothing if there are problems. */
  readonly root?: Syntax;
  readonly hasSecondDocument?: boolean;
  /** How many plain scalars it holds, which is no more than the nodes that will be built. */
  readonly values: number;
  /** In the order of the text. */
  readonly problems: readonly Problem[];
}

/** A place that `yaml` rejects, or would read in a way that nobody means. */
export interface Problem {
  readonly offset: number;
  readonly code: ErrorCode;
}

type Note = (offset: number, code: ErrorCode) => void;

export const MOST_PROBLEMS = 1000;

/**
 * Anything else that starts with `!`, `&` or `*` is text whose start `yaml` would drop, and a quote
 * left open is one that it would report far from where it opens.
 */
const USUAL = new Map([
  ["!", /^!!(str|int|float|bool|map|seq)$/],
  ["&", /^&[\w-]+$/],
  ["*", /^\*[\w-]+$/],
  ["'", /.'$/s],
  ['"', /."$/s],
]);

/** Parses `text`, which lines up with `place`, and stops as soon as it passes a limit. */
export function parse(text: string, place: Span): Parsed {
  const problems: Problem[] = [];
  const note: Note = (offset, code) => {
    if (problems.length < MOST_PROBLEMS) problems.push({ offset, code });
  };
  const kept: CST.Token[] = [];
  const documents: Syntax[] = [];
  const simplifier = new Simplifier(text);
  const values = readTokens(text, place, note, (token) => {
    if (token.type === "error") note(token.offset, "UNEXPECTED_TOKEN");
    else if (token.type !== "document") kept.push(token);
    else if (token.value) {
      kept.push(token);
      const root = simplifier.document(token);
      if (!("text" in root) || root.text !== "") documents.push(root);
    }
    return problems.length < MOST_PROBLEMS && documents.length < 2;
  });
  if (simplifier.doubtful || kept.length > 1 || documents.length === 0) compose(kept, note);
  if (problems.length > 1) problems.sort((a, b) => a.offset - b.offset);
  return { root: documents[0], hasSecondDocument: documents.length > 1, values, problems };
}

/** Has `yaml` make its documents, for the sake of what it finds wrong with them. */
function compose(tokens: readonly CST.Token[], note: Note): void {
  const composer = new Composer({ schema: "failsafe", stringKeys: true, uniqueKeys: false });
  // The composer's own handler builds an Error each time: seconds, for a file of nothing but slips.
  Object.assign(composer, {
    onError(at: number | [number] | CST.Token, code: ErrorCode, _: string, warning?: boolean) {
      if (!warning) note(typeof at === "number" ? at : "offset" in at ? at.offset : at[0], code);
    },
  });
  Array.from(composer.compose(tokens));
}

/** Hands `take` each document, and whatever lies between them, until it answers false. Counts plain scalars. */
function readTokens(
  text: string,
  { file, start }: Span,
  note: Note,
  take: (token: CST.Token) => boolean,
): number {
  const parser = new Parser();
  const here = (): Span => ({ file, start: start + parser.offset, end: start + parser.offset });
  // Nodes are counted exactly once they are built. Counting here keeps too many from being built.
  const isLong = text.length > LIMITS.nodes.most;
  let values = 0;
  let marks = 0;
  let scalars = 0;
  let inScalar = false;
  for (const lexeme of new Lexer().lex(text)) {
    if (!inScalar && USUAL.get(lexeme.charAt(0))?.test(lexeme) === false)
      note(parser.offset, "BAD_SCALAR_START");
    const type = isLong && !inScalar ? CST.tokenType(lexeme) : null;
    if (type && !SPACING.has(type) && (VALUES.has(type) ? ++values : ++marks) > LIMITS.nodes.most)
      throw new OverLimit("nodes", here());
    inScalar = !inScalar && lexeme === CST.SCALAR;
    if (inScalar) scalars++;
    for (const token of parser.next(lexeme)) if (!take(token)) return scalars;
    // The stack also holds the document, and the scalar in hand.
    if (parser.stack.length > LIMITS.nesting.most) {
      enforce("nesting", parser.stack.length - 2, here());
    }
  }
  for (const token of parser.end()) if (!take(token)) break;
  return scalars;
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
