import type { Type } from "../../model/type.js";
import { present } from "../../model/type.js";
import type { Reporter } from "../../source/diagnostic.js";
import { child, entriesOf, type Node } from "../../source/tree.js";
import type { Syntax } from "../../syntax/ast.js";
import { mapSyntax, visitSyntax } from "../../syntax/walk.js";
import type { Context } from "../context.js";
import { namesAt, syntaxOf } from "./reading.js";

// A scene states some things once for many actions. This file says which actions they reach.

/** Whether an `actions` or `except` list lets a shared thing reach this action. */
export function isListed(shared: Node, action: string): boolean {
  const names = (key: string): boolean => namesAt(shared, key).some(({ text }) => text === action);
  return (child(shared, "actions") === undefined || names("actions")) && !names("except");
}

/** The nodes of an entry that hold expressions. The keys of a `then` are expressions too. */
export function formulasOfEntry(entry: Node): Node[] {
  const direct = ["when", "to", "at"].flatMap((key) => child(entry, key) ?? []);
  return [
    ...direct,
    ...entriesOf(child(entry, "given")).map(({ value }) => value),
    ...entriesOf(child(entry, "then")).flatMap(({ key, value }) => [key, value]),
  ];
}

function resultField(syntax: Syntax): string | undefined {
  return syntax.kind === "dot" && syntax.target.kind === "name" && syntax.target.name === "result"
    ? syntax.field.name
    : undefined;
}

/** The outcomes that a test of `result.outcome` names. Undefined for any other expression. */
function outcomesTested(syntax: Syntax): Syntax[] | undefined {
  if (syntax.kind !== "binary" || resultField(syntax.left) !== "outcome") return undefined;
  const { operator, right } = syntax;
  const named =
    operator === "in" && right.kind === "list"
      ? right.items
      : ["==", "!="].includes(operator)
        ? [right]
        : [];
  return named.length > 0 && named.every(({ kind }) => kind === "name") ? [...named] : undefined;
}

function isOutcomeOf(result: Type | undefined, syntax: Syntax): boolean {
  const outcome = result?.kind === "record" ? result.record.fields.get("outcome") : undefined;
  const type = outcome && present(outcome.type);
  return syntax.kind === "name" && type?.kind === "enum" && type.enum.values.has(syntax.name);
}

/**
 * How shared formulas stand to an action's result: they read none of it, or what they read is
 * there, or it is not. Of the outcomes that they test for, one is enough.
 */
export function fitOfResult(
  formulas: readonly Node[],
  result: Type | undefined,
  reporter: Reporter,
): "unread" | "fits" | "lacking" {
  const fields: string[] = [];
  const outcomes: Syntax[] = [];
  let isRead = false;
  for (const formula of formulas) {
    visitSyntax(syntaxOf(formula, reporter), (part) => {
      isRead ||= part.kind === "name" && part.name === "result";
      fields.push(...[resultField(part) ?? []].flat());
      outcomes.push(...(outcomesTested(part) ?? []));
    });
  }
  if (!isRead) return "unread";
  const hasFields = fields.every(
    (name) => result?.kind === "record" && result.record.fields.has(name),
  );
  const hasOutcome = outcomes.length === 0 || outcomes.some((each) => isOutcomeOf(result, each));
  return result && hasFields && hasOutcome ? "fits" : "lacking";
}

/** A shared formula for one action: a test for an outcome that its rule does not have never holds. */
export function forResult(syntax: Syntax, result: Type | undefined): Syntax {
  const tested = outcomesTested(syntax);
  if (tested === undefined || syntax.kind !== "binary")
    return mapSyntax(syntax, (part) => forResult(part, result));
  const items = tested.filter((each) => isOutcomeOf(result, each));
  if (items.length === 0)
    return { kind: "name", name: String(syntax.operator === "!="), span: syntax.span };
  return syntax.right.kind === "list" ? { ...syntax, right: { ...syntax.right, items } } : syntax;
}

/** In the base's scene, likewise, a test for an outcome that a house rule has removed never holds. */
export function asInherited(
  syntax: Syntax,
  result: Type | undefined,
  { ownFiles }: Context,
): Syntax {
  return result === undefined || ownFiles.has(syntax.span.file)
    ? syntax
    : forResult(syntax, result);
}
