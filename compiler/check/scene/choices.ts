import type { Expression } from "../../model/expression.js";
import type { Field } from "../../model/ruleset.js";
import type { ActionChoice } from "../../model/scene.js";
import { listOf, present, type Type } from "../../model/type.js";
import { fail } from "../../source/stop.js";
import { child, type Entry, type Node } from "../../source/tree.js";
import { checkSetting } from "../call.js";
import type { Scope } from "../expression.js";
import { checkMeasured } from "../fields.js";
import { checkSource } from "../loop.js";
import { notAList } from "../mismatch.js";
import { checkNamed } from "../named.js";
import { madeField } from "./names.js";
import { diceless, syntaxOf } from "./reading.js";

/** One line of a `choose`. `input` is the rule's input that it fills, if it fills one. */
export function checkChoice(
  { key, value: node }: Entry,
  input: Field | undefined,
  scope: Scope,
): ActionChoice {
  const { context } = scope;
  const values = diceless(
    valuesOf(child(node, "from") ?? node, input?.type, scope),
    "the values of a choice",
    scope,
  );
  if (values.type.kind !== "list") return notAList(values, context.reporter);
  const plain = input ?? madeField(key.text, values.type.of, key.span);
  const named = checkNamed(key, node, context);
  const field: Field = {
    ...plain,
    ...checkMeasured(plain.type, node, context, plain),
    label: child(node, "label") ? named.label : plain.label,
    text: named.text ?? plain.text,
    summary: named.summary,
    span: key.span,
    default: undefined,
  };
  const written = child(node, "default");
  const fallback = written
    ? diceless(
        checkSetting(field, syntaxOf(written, context.reporter), scope).value,
        "the default of a choice",
        scope,
      )
    : defaultOf(input);
  return { ...field, from: "choices", values, fallback };
}

export function defaultOf(field: Field | undefined): Expression | undefined {
  if (field?.default === undefined) return undefined;
  return { kind: "literal", value: field.default, type: field.type, span: field.span };
}

function valuesOf(node: Node, type: Type | undefined, scope: Scope): Expression {
  const { reporter } = scope.context;
  if (node.kind !== "scalar" || node.text !== "any") {
    const syntax = syntaxOf(node, reporter);
    const isEnum = syntax.kind === "name" && scope.context.types.has(syntax.name);
    if (type === undefined) return checkSource(syntax, scope);
    return isEnum
      ? scope.fit(checkSource(syntax, scope), listOf(type))
      : scope.require(syntax, listOf(type));
  }
  const inner = type && present(type);
  const every =
    inner?.kind === "enum"
      ? [...inner.enum.values.keys()]
      : inner?.kind === "boolean"
        ? [false, true]
        : undefined;
  if (type === undefined || every === undefined) {
    return fail(reporter, "bad-value", node.span, {
      wanted: "the values to choose among",
      found: "`any`",
      hint: "`any` is for a rule's input that is an enum or a boolean. Write a list such as `[false, true]`, a range such as `0..10`, or the name of an enum.",
    });
  }
  const value = type.kind === "optional" ? [null, ...every] : every;
  return { kind: "literal", value, type: listOf(type), span: node.span };
}
