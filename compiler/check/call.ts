import { listed } from "../../runtime/words.js";
import type { Expression } from "../model/expression.js";
import { boundsOf } from "../model/range.js";
import type { Callable, Field, Setting } from "../model/ruleset.js";
import type { Type } from "../model/type.js";
import { isVisible } from "../source/span.js";
import { fail } from "../source/stop.js";
import { suggest } from "../source/suggest.js";
import { adviceOnBareReroll } from "../syntax/advice.js";
import type { Argument, Syntax, SyntaxOf } from "../syntax/ast.js";
import { BUILTINS, BUILTINS_ELSEWHERE, checkBuiltin, YIELDING_BUILTINS } from "./builtins.js";
import type { Scope } from "./expression.js";
import { typeOf } from "./infer.js";
import { fieldNamed } from "./literal.js";
import { mismatch } from "./mismatch.js";

type Call = SyntaxOf<"call">;

/** The head of a call is a rule or table, then a built-in, then a record's type. */
export function checkCall(call: Call, expected: Type | undefined, scope: Scope): Expression {
  const { callables, types, reporter } = scope.context;
  const { head, span } = call;
  const isCallable = head.name !== scope.rule && isVisible(head.name, span);
  if (isCallable) scope.context.refer(["tables", "rules"], head.name, head.span);
  const callee = isCallable ? callables.get(head.name) : undefined;
  if (callee && callee.kind !== "guidance") {
    const args = checkArguments(call, call.args, callee.inputs, true, scope);
    const called = lookUpOf(callee, args) ?? { callee, args };
    return { kind: "call", callee: called.callee, args: called.args, type: callee.type, span };
  }
  const yields =
    isVisible(head.name, span) &&
    YIELDING_BUILTINS.has(head.name) &&
    types.get(head.name)?.kind === "record";
  const usage = yields ? undefined : BUILTINS.get(head.name);
  if (usage) return (head.name === "with" ? checkWith : checkBuiltin)(call, usage, expected, scope);
  const record = types.get(head.name);
  if (record?.kind === "record") {
    reporter.references.add(record, head.span);
    return {
      kind: "record",
      sets: checkArguments(call, call.args, record.fields, true, scope),
      type: typeOf(record),
      span,
    };
  }
  return fail(reporter, "unknown-name", head.span, () => ({
    what: "rule or table that gives a value",
    name: head.name,
    hint: callee
      ? `\`${head.name}\` is only guidance. Give it a \`formula\` to use it here.`
      : scope.hasVariable(head.name)
        ? `To multiply, write \`${head.name} * (...)\`.`
        : (adviceOnBareReroll(head.name) ??
          suggest(
            BUILTINS_ELSEWHERE.get(head.name) ?? head.name,
            [...callables.names().filter((name) => name !== scope.rule), ...BUILTINS.keys()],
            head.name,
          )),
  }));
}

/** A table that is given its roll, and has no cell that rolls, is only looked up. */
function lookUpOf(
  callee: Callable,
  [given]: readonly Setting[],
): { callee: Callable; args: Setting[] } | undefined {
  const table = callee.kind === "rule" ? callee.table : undefined;
  const [field] = table?.lookUp.inputs.values() ?? [];
  if (!table || table.cellsRoll || !field || given?.value.type.kind !== "integer") return undefined;
  return { callee: table.lookUp, args: [{ field, value: given.value }] };
}

function checkWith(
  call: Call,
  usage: string,
  expected: Type | undefined,
  scope: Scope,
): Expression {
  const { reporter } = scope.context;
  const [first, ...changes] = call.args;
  if (first === undefined || first.name || changes.some(({ name }) => name === undefined)) {
    const problem = "takes a record, then the fields to change by name";
    return fail(reporter, "wrong-arguments", call.span, {
      callee: "with",
      problem,
      usage,
    });
  }
  const given = scope.check(first.value, expected);
  const base = scope.owned?.asRecord(given, undefined) ?? given;
  if (base.type.kind !== "record" || base.type.record.origin)
    return mismatch(base, "a record that `records` declares", reporter);
  const sets = checkArguments(call, changes, base.type.record.fields, false, scope);
  return { kind: "record", base, sets, type: base.type, span: call.span };
}

function checkArguments(
  { head, span }: Call,
  args: readonly Argument[],
  fields: ReadonlyMap<string, Field>,
  whole: boolean,
  scope: Scope,
): Setting[] {
  if (args.length === 0 && fields.size === 0) return [];
  const { reporter } = scope.context;
  const ordered = [...fields.values()];
  const wrong = (problem: string, inputs?: readonly string[]): never =>
    fail(reporter, "wrong-arguments", span, {
      callee: head.name,
      problem,
      inputs,
      usage: `${head.name}(${[...fields.keys()].join(", ")})`,
    });
  const given = new Set<Field>();
  const settings = args.map(({ name, value }, index) => {
    if (name === undefined && args[index - 1]?.name)
      wrong("has a value with no name after one with a name");
    const field = name
      ? fieldNamed(
          { text: name.name, span: name.span },
          fields,
          `field or input of \`${head.name}\``,
          reporter,
        )
      : (ordered[index] ?? wrong(`takes at most ${ordered.length}, but is given ${args.length}`));
    if (given.has(field)) wrong(`is given \`${field.name}\` twice`);
    given.add(field);
    return checkSetting(field, value, scope);
  });
  const missing = ordered
    .filter((field) => whole && field.default === undefined && !given.has(field))
    .map(({ name }) => name);
  if (missing.length > 0)
    wrong(`also needs ${listed(missing.map((name) => `\`${name}\``))}`, missing);
  return settings;
}

/** A value for a field. One that is plainly out of bounds is caught now, and any other when run. */
export function checkSetting(field: Field, syntax: Syntax, scope: Scope): Setting {
  const value = scope.require(syntax, field.type);
  const { low, high } = boundsOf(field);
  if (
    value.kind === "literal" &&
    typeof value.value === "number" &&
    (value.value < low || value.value > high)
  ) {
    const bound = value.value < low ? `less than ${low}` : `more than ${high}`;
    fail(scope.context.reporter, "value-out-of-bounds", value.span, {
      name: field.name,
      value: String(value.value),
      bound,
    });
  }
  return { field, value };
}
