import { itemsOf } from "../../load/edit-tree.js";
import type { Expression } from "../../model/expression.js";
import type { Named } from "../../model/ruleset.js";
import { BOOLEAN, type Type } from "../../model/type.js";
import { rolls } from "../../model/walk.js";
import type { Reporter } from "../../source/diagnostic.js";
import type { Declaration } from "../../source/references.js";
import { checkEach, fail } from "../../source/stop.js";
import { suggest } from "../../source/suggest.js";
import { child, type Node, type Scalar } from "../../source/tree.js";
import type { Syntax } from "../../syntax/ast.js";
import { parseExpression } from "../../syntax/parser.js";
import type { Context } from "../context.js";
import type { Scope } from "../expression.js";
import { readLiteral } from "../literal.js";

// The small readers that every part of a scene uses.

/** What a scene states once is read for each action that it may reach. */
const parsed = new WeakMap<Scalar, Syntax>();

/** The expression in a slot. A YAML list there is a list of expressions. */
export function syntaxOf(node: Node, reporter: Reporter): Syntax {
  if (node.kind === "scalar") {
    const { reports } = reporter;
    const syntax = parsed.get(node) ?? parseExpression(node, reporter);
    if (reporter.reports === reports) parsed.set(node, syntax);
    return syntax;
  }
  if (node.kind === "list")
    return {
      kind: "list",
      items: node.items.map((item) => syntaxOf(item, reporter)),
      span: node.span,
    };
  return fail(reporter, "bad-value", node.span, {
    wanted: "a formula",
    found: "a group of keys",
    hint: "Put the formula in quotes.",
  });
}

export function expressionAt(
  node: Node | undefined,
  key: string,
  type: Type,
  scope: Scope,
): Expression | undefined {
  const written = child(node, key);
  return written && scope.require(syntaxOf(written, scope.context.reporter), type);
}

/** For what is asked again and again, and must give the same answer each time. */
export function diceless<E extends Expression | undefined>(
  e: E,
  place: string,
  { context }: Scope,
): E {
  if (e && rolls(e)) fail(context.reporter, "dice-not-allowed", e.span, { place });
  return e;
}

export function flagAt(node: Node | undefined, key: string, reporter: Reporter): boolean {
  const written = child(node, key);
  return (
    written !== undefined && readLiteral(written, { name: key, type: BOOLEAN }, reporter) === true
  );
}

/** A list of names, or one name alone. */
export function namesAt(node: Node | undefined, key: string): Scalar[] {
  return itemsOf(child(node, key)).filter((item) => item.kind === "scalar");
}

/** Declarations by name, each of which may be checked only when it is asked for. */
export interface Lookup<T> {
  has(name: string): boolean;
  get(name: string): T | undefined;
  keys(): Iterable<string>;
}

/** The declaration that a name refers to. */
export function lookUp<T extends Declaration>(
  { text, span }: Scalar,
  all: Lookup<T>,
  what: string,
  { reporter }: Pick<Context, "reporter">,
): T {
  const found =
    all.get(text) ??
    fail(reporter, "unknown-name", span, () => ({
      what,
      name: text,
      hint: suggest(text, all.keys()),
    }));
  reporter.references.add(found, span);
  return found;
}

/** The declarations that a key lists, or all of them where it is left out. */
export function someOrAll<T extends Named>(
  node: Node | undefined,
  key: string,
  all: ReadonlyMap<string, T>,
  what: string,
  context: Context,
): T[] {
  if (child(node, key) === undefined) return [...all.values()];
  return checkEach(namesAt(node, key), (name) => lookUp(name, all, what, context));
}
