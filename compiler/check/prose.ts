import type { Expression } from "../model/expression.js";
import type { Prose } from "../model/ruleset.js";
import { rolls } from "../model/walk.js";
import { attempt, fail } from "../source/stop.js";
import { entriesOf, locator, type Node, type Scalar } from "../source/tree.js";
import { parseExpression } from "../syntax/parser.js";
import type { Context } from "./context.js";
import { Scope } from "./expression.js";
import { readText } from "./scalars.js";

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
  context.later.push(() => {
    const source = scalar.text.trimEnd();
    let from = 0;
    for (let open = source.indexOf("{{"); open >= 0; open = source.indexOf("{{", from)) {
      const close = source.indexOf("}}", open);
      if (close < 0)
        return context.reporter.report(
          "unclosed-placeholder",
          locator(scalar)(open, open + 2),
          undefined,
        );
      prose.push(source.slice(from, open));
      attempt(() => prose.push(check(scalar, context, open + 2, close)));
      from = close + 2;
    }
    prose.push(source.slice(from));
  });
  return prose;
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
