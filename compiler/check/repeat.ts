import type { Expression, Local } from "../model/expression.js";
import { outcomesOf } from "../model/repeat.js";
import type { Field, RecordType, Repeat, Rule, Setting, Step } from "../model/ruleset.js";
import { BOOLEAN, fits, INTEGER, typeName } from "../model/type.js";
import { unitOf } from "../model/unit.js";
import { mapParts, rolls } from "../model/walk.js";
import type { Span } from "../source/span.js";
import { checkEach, fail, stop } from "../source/stop.js";
import { suggest } from "../source/suggest.js";
import { scalarAt, type Entry, type Scalar } from "../source/tree.js";
import type { Context } from "./context.js";
import type { Scope } from "./expression.js";
import { byName } from "./fields.js";
import type { Formulas } from "./formulas.js";
import { checkNamed } from "./named.js";
import { inUnit } from "./units.js";

/** The body of a rule that has `repeat` and `while`. */
export function checkRepeat(
  { key, value: node }: Entry,
  inputs: Rule["inputs"],
  formulas: Formulas,
  scope: Scope,
): Repeat {
  const { context } = scope;
  const { reporter } = context;
  const head = scalarAt(node, "repeat") ?? stop();
  const { span } = head;
  const { callee, handed, outcome } = repeatedRule(head, key.text, context);
  const names = { name: key.text, callee: callee.name };

  const given = checkEach(callee.inputs.values(), (field): Setting => {
    const input = inputs.get(field.name);
    if (input === undefined && field.default !== undefined)
      return { field, value: { kind: "literal", value: field.default, type: field.type, span } };
    if (input === undefined || !fits(input.type, field.type)) {
      const facts = { ...names, input: field.name, type: typeName(field.type) };
      return fail(reporter, "repeat-lacks-input", input?.span ?? span, facts);
    }
    reporter.references.add(input, input.span);
    return { field, value: inUnit(read(input, input.span), unitOf(field.type), reporter) };
  });
  const carried = given.filter(({ field }) => handed.fields.has(field.name));
  const args = given.flatMap((each) => {
    if (carried.includes(each)) return [{ field: each.field, value: read(each.field, span) }];
    return inputs.has(each.field.name) ? [each] : [];
  });
  const { name, label, type } = callee;
  const formula: Expression = { kind: "call", callee, args, type, span };
  const run: Step = { kind: "step", name, label, type, span, formula };

  const clash = callee.body.kind === "outcomes" && handed.fields.get("times");
  if (clash)
    fail(reporter, "name-clash", clash.span, {
      name: "times",
      other: `the count of runs that \`${key.text}\` adds to this result`,
    });
  const times: Field = {
    kind: "field",
    name: "times",
    key: "times",
    label: "Times",
    type: INTEGER,
    min: 1,
    span,
  };
  const result: RecordType = {
    ...handed,
    ...checkNamed(key, undefined, context),
    fields: byName([...handed.fields.values(), times]),
  };

  const written =
    scalarAt(node, "while") ?? fail(reporter, "repeat-needs-while", span, { ...names, outcome });
  const inner = scope.inner();
  for (const field of result.fields.values()) inner.declare(field.name, field);
  const condition = inner.require(formulas.of(written), BOOLEAN);
  if (rolls(condition)) fail(reporter, "dice-not-allowed", condition.span, { place: "`while`" });
  const ofRun = (e: Expression): Expression => {
    const field = e.kind === "local" ? handed.fields.get(e.local.name) : undefined;
    return e.kind === "local" && field === e.local
      ? { kind: "field", record: read(run, e.span), field, type: e.type, span: e.span }
      : mapParts(e, ofRun);
  };
  const again: Step = {
    kind: "step",
    name: "again",
    label: "Again",
    type: BOOLEAN,
    span: written.span,
    formula: ofRun(condition),
  };
  return { kind: "repeat", callee, carried, run, again, times, result };
}

function read(local: Local, span: Span): Expression {
  return { kind: "local", local, type: local.type, span };
}

/** The rule that `repeat` names, with its result, and its last outcome to show in a hint. */
function repeatedRule(
  { text: name, span }: Scalar,
  own: string,
  context: Context,
): { callee: Rule; handed: RecordType; outcome: string } {
  const { callables, reporter } = context;
  context.refer(["tables", "rules"], name, span);
  const callee =
    callables.get(name) ??
    fail(reporter, "unknown-name", span, () => ({
      what: "rule",
      name,
      hint: suggest(
        name,
        callables.names().filter((other) => other !== own),
      ),
    }));
  const last = callee.kind === "rule" ? outcomesOf(callee)?.outcomes.at(-1) : undefined;
  if (callee.kind !== "rule" || callee.type.kind !== "record" || last === undefined)
    return fail(reporter, "repeat-needs-outcomes", span, { callee: name });
  return { callee, handed: callee.type.record, outcome: last.name };
}
