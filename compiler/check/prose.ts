import type { Expression } from "../model/expression.js";
import type { Prose } from "../model/ruleset.js";
import { BOOLEAN } from "../model/type.js";
import { rolls } from "../model/walk.js";
import type { Span } from "../source/span.js";
import { attempt, fail } from "../source/stop.js";
import { entriesOf, locator, type Node, type Scalar } from "../source/tree.js";
import { parseExpression } from "../syntax/parser.js";
import type { Context } from "./context.js";
import { Scope } from "./expression.js";
import { mentionIn, type Mention } from "./labels.js";
import { mismatch } from "./mismatch.js";
import { readText } from "./scalars.js";

/** What is known of prose with `{{ }}` in it. */
export interface Template {
  /** As it was typed. */
  readonly source: string;
  /** What each placeholder stands for, by `placeholderKey`, so that a translation can move it. */
  readonly placeholders: Map<string, Expression | Mention>;
  /** The prose itself. */
  readonly parts: (string | Expression)[];
  /** The things that it names by their labels. */
  readonly mentions: Mention[];
  /** The parts that are printed only while a condition holds, or only while it does not. */
  readonly branches: Branch[];
}

export interface Branch {
  readonly condition: Expression;
  readonly holds: boolean;
  /** Places among the parts of the prose. */
  readonly start: number;
  readonly end: number;
}

/** The result is filled in by `context.later` where it has placeholders. */
export function checkProse(
  scalar: Scalar | undefined,
  context: Context,
  check = checkPlaceholder,
): Prose | undefined {
  const text = scalar && attempt(() => readText(scalar, context.reporter));
  if (scalar === undefined || text === undefined) return undefined;
  if (!text.includes("{{")) return [text];
  const prose: (string | Expression)[] = [];
  context.postpone(() => attempt(() => readTemplate(scalar, prose, context, check)));
  return prose;
}

/** The same at once, for text whose callees are already checked. */
export function checkTemplate(
  scalar: Scalar,
  context: Context,
  check: typeof checkPlaceholder,
): Prose | undefined {
  const prose: (string | Expression)[] = [];
  attempt(() => readTemplate(scalar, prose, context, check));
  return context.templates.has(prose) ? prose : undefined;
}

/** `{{ if x }}` opens a branch, where `{{ if x then a else b }}` is an expression. */
export const OPENING = /^(\s*if\s)(?![^]*\bthen\b)/;

/** A placeholder is the same however it is spaced, and with or without a capital. */
export function placeholderKey(inside: string): string {
  return inside.replaceAll(/\s+/g, "").toLowerCase();
}

function readTemplate(
  scalar: Scalar,
  prose: (string | Expression)[],
  context: Context,
  check: typeof checkPlaceholder,
): void {
  const { reporter } = context;
  const source = scalar.text.trimEnd();
  const template: Template = {
    source,
    placeholders: new Map(),
    parts: prose,
    mentions: [],
    branches: [],
  };
  const open: (Omit<Branch, "end"> & { readonly span: Span })[] = [];
  // Prose that is worked out for each card, cell or point has variables, and so has no branches.
  const isPlain = check === checkPlaceholder;
  let from = 0;
  for (let at = source.indexOf("{{"); at >= 0; at = source.indexOf("{{", from)) {
    const [start, close] = [at + 2, source.indexOf("}}", at)];
    if (close < 0) fail(reporter, "unclosed-placeholder", locator(scalar)(at, start), undefined);
    prose.push(source.slice(from, at));
    from = close + 2;
    const [inside, span] = [source.slice(start, close), locator(scalar)(start, close)];
    const [word, opening] = [inside.trim(), isPlain ? OPENING.exec(inside)?.[1] : undefined];
    const mention = mentionIn(word, span, context, isPlain);
    if (opening !== undefined) {
      const condition = check(scalar, context, start + opening.length, close);
      if (condition.type.kind !== "boolean") mismatch(condition, BOOLEAN, reporter);
      template.placeholders.set(placeholderKey(word), condition);
      open.push({ condition, holds: true, start: prose.length, span });
    } else if (word === "else" || (word === "end" && (open.length > 0 || !isName(word, context)))) {
      const branch = open.pop();
      if (branch === undefined || (word === "else" && !branch.holds))
        fail(reporter, "unmatched-branch", span, { word });
      template.branches.push({ ...branch, end: prose.length });
      if (word === "else") open.push({ ...branch, holds: false, start: prose.length });
    } else if (mention) {
      template.mentions.push(mention);
      template.placeholders.set(placeholderKey(word), mention);
      prose.push(mention.words);
    } else {
      const expression = attempt(() => check(scalar, context, start, close));
      if (expression === undefined) continue;
      prose.push(expression);
      template.placeholders.set(placeholderKey(word), expression);
    }
  }
  prose.push(source.slice(from));
  for (const { span } of open) reporter.report("unmatched-branch", span, { word: "if" });
  context.templates.set(prose, template);
}

function isName(word: string, { constants, choices }: Context): boolean {
  return constants.has(word) || choices.has(word);
}

/** The texts in a value that have a `{{`. */
export function templatesIn(node: Node): Scalar[] {
  if (node.kind === "scalar") return node.text.includes("{{") ? [node] : [];
  const parts = node.kind === "list" ? node.items : entriesOf(node).map(({ value }) => value);
  return parts.flatMap(templatesIn);
}

/** For a label or a value, in which a `{{ }}` is not worked out. */
export function warnOfPlaceholders(node: Node | undefined, { reporter, ownFiles }: Context): void {
  for (const { span } of node ? templatesIn(node) : [])
    if (ownFiles.has(span.file)) reporter.report("placeholder-not-filled", span, undefined);
}

/** An expression that is worked out for print, from constants, tables and dice-free rules. */
export function checkPlaceholder(
  scalar: Scalar,
  context: Context,
  start?: number,
  end?: number,
): Expression {
  const expression = new Scope(context).check(
    parseExpression(scalar, context.reporter, start, end),
  );
  if (rolls(expression))
    fail(context.reporter, "dice-not-allowed", expression.span, { place: "a printed value" });
  context.placeholders.push(expression);
  return expression;
}
