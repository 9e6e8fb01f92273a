import type { Expression, Item, Loop } from "../model/expression.js";
import { labelFromName } from "../model/names.js";
import type { Enum } from "../model/ruleset.js";
import { BOOLEAN, fits, INTEGER, listOf, NUMBER, present, type Type } from "../model/type.js";
import type { Reporter } from "../source/diagnostic.js";
import type { Span } from "../source/span.js";
import { fail, stop } from "../source/stop.js";
import type { Name, Syntax } from "../syntax/ast.js";
import type { Scope } from "./expression.js";
import { typeOf } from "./infer.js";
import { mismatch, notAList } from "./mismatch.js";
import { checkNames } from "./namespace.js";
import { chosen } from "./resolve.js";

const DEEPEST_LIST = 8;

/** `gather(body for item in source if filter)`, or `gather(list)`, whose list may be `checked` already. */
export function checkLoop(
  gather: Loop["gather"],
  syntax: Syntax,
  span: Span,
  scope: Scope,
  expected?: Type,
  checked?: Expression,
): Expression {
  const { reporter } = scope.context;
  const written = syntax.kind === "for" ? syntax : undefined;
  const source = checked ?? checkSource(written?.source ?? syntax, scope);
  if (source.type.kind !== "list") return notAList(source, reporter);
  const name = written?.item.name ?? "item";
  const type =
    source.type.of.kind === "nothing"
      ? gather === "any" || gather === "all"
        ? BOOLEAN
        : INTEGER
      : source.type.of;
  const item: Item = {
    kind: "item",
    name,
    label: labelFromName(name),
    type,
    source,
    span: written?.item.span,
  };
  if (written) checkItemName(written.item, reporter);
  const inner = scope.inner().declare(name, item);
  const filter = written?.filter && inner.require(written.filter, BOOLEAN);
  if (filter) inner.assume(filter, true);
  const body: Expression = written
    ? inner.check(written.body, expected)
    : { kind: "local", local: item, type, span: source.span };
  const loop = { kind: "loop", gather, item, source, filter, body, span } as const;
  if (gather === "list") return { ...loop, type: listType(body.type, span, reporter) };
  if (gather === "count") return counted({ ...loop, type: INTEGER });
  if ((gather === "min" || gather === "max") && body.type.kind === "enum")
    return byRank({ ...loop, type: INTEGER }, body.type.enum);
  const wanted = gather === "any" || gather === "all" ? BOOLEAN : NUMBER;
  return fits(body.type, wanted) ? { ...loop, type: body.type } : mismatch(body, wanted, reporter);
}

function checkItemName({ name, span }: Name, reporter: Reporter): void {
  if (!/^([a-z][a-z0-9]*(_[a-z0-9]+)*|_)$/.test(name)) {
    const hint = "Use small letters a to z and digits, with `_` between words.";
    fail(reporter, "bad-name", span, { name, kind: "a name", hint });
  }
  checkNames([{ kind: "scalar", style: "plain", text: name, span }], reporter);
}

/** The type of a list that an expression makes. */
export function listType(of: Type, span: Span, reporter: Reporter): Type {
  let depth = 1;
  for (let inner = present(of); inner.kind === "list"; inner = present(inner.of)) depth++;
  if (depth <= DEEPEST_LIST) return listOf(of);
  return fail(reporter, "over-limit", span, {
    what: "lists within lists",
    limit: DEEPEST_LIST,
    hint: "Use a record for some of the levels.",
  });
}

/** The least or greatest of an enum's values is the one of least or greatest rank. */
function byRank(loop: Extract<Expression, Loop>, { values }: Enum): Expression {
  const { body, span } = loop;
  const { type } = body;
  const first: Expression = {
    kind: "literal",
    value: values.keys().next().value ?? stop(),
    type,
    span,
  };
  const rank: Expression = { kind: "builtin", name: "rank", args: [body], type: INTEGER, span };
  return { kind: "builtin", name: "shift", args: [first, { ...loop, body: rank }], type, span };
}

/** Values that are not booleans all count, but are still worked out, since they may roll. */
function counted(loop: Extract<Expression, Loop>): Expression {
  const { body, span } = loop;
  if (body.type.kind === "boolean") return loop;
  const always: Expression = { kind: "literal", value: true, type: BOOLEAN, span };
  if (body.kind === "local") return { ...loop, filter: undefined, body: loop.filter ?? always };
  const source: Expression = { ...loop, gather: "list", type: listOf(body.type) };
  return {
    ...loop,
    source,
    item: { ...loop.item, type: body.type, source },
    filter: undefined,
    body: always,
  };
}

/** An enum's name stands for its values and a record's for its presets, unless a list has that name. */
export function checkSource(syntax: Syntax, scope: Scope, expected?: Type): Expression {
  const { types, constants, reporter } = scope.context;
  if (syntax.kind !== "name") return scope.check(syntax, expected);
  const variable = scope.local(syntax.name) ?? constants.get(syntax.name);
  const declared = variable?.type.kind === "list" ? undefined : types.get(syntax.name);
  if (declared?.kind === "record") scope.context.journal?.read(`presets.${declared.name}`);
  const hasPresets = declared?.kind === "record" && declared.presets.size > 0;
  if (
    declared === undefined ||
    (declared.kind === "record" && (!hasPresets || variable?.type.kind === "dice"))
  )
    return scope.check(syntax, expected);
  reporter.references.add(declared, syntax.span);
  if (declared.kind === "record") {
    const { span } = syntax;
    const items = Array.from(declared.presets.values(), (preset) =>
      chosen({ owner: declared, preset }, span, scope),
    );
    return { kind: "list", items, type: listOf(typeOf(declared)), span };
  }
  return {
    kind: "literal",
    value: [...declared.values.keys()],
    type: listOf(typeOf(declared)),
    span: syntax.span,
  };
}
