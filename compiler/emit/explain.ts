import { midSentence } from "../../runtime/words.js";
import type { Expression, ExpressionOf } from "../model/expression.js";
import type { ModifierStep } from "../model/lower.js";
import { formatOf, labelFromName } from "../model/names.js";
import type { Callable, Measured, Named, Prose, RowKey, Step } from "../model/ruleset.js";
import { typeName } from "../model/type.js";
import { partsOf, rolls } from "../model/walk.js";
import { joined, js, rewrite, variable, type Code, type NodeOf } from "./code.js";
import { formatCode } from "./data.js";
import type { Context } from "./emitter.js";
import { diceTemplate, isTemplated, templateOf } from "./templates.js";
import { literal, quoted } from "./values.js";

/** The narrator that an explained function tells, and rolls with. */
export const WHY = variable("why");

function tell(method: string, ...args: readonly Code[]): Code {
  return js`${WHY}.${method}(${joined(args)})`;
}

/** A call of an explained function, after `worded` of its arguments have been put in words. */
export function explainedCall(
  callee: Callable,
  explained: Code,
  args: readonly Code[],
  worded: number,
): Code {
  const call = js`${explained}(${joined([...args, WHY])})`;
  return tell(callee.kind === "table" ? "lookedUp" : "called", subjectOf(callee), worded, call);
}

function headings({ inputs }: Callable, keys: readonly RowKey[]): string[] {
  const formats = Array.from(inputs.values(), formatOf);
  return keys.map(({ text }, index) => {
    const labels = new Map(Object.entries(formats[index]?.labels ?? {}));
    return labels.get(text) ?? text.replace(/(?<=\d)-/, "–");
  });
}

function subjectOf(named: Named & Measured): Code {
  return formatCode(named, { name: named.name, label: named.label });
}

/** A condition on constants alone is a setting of the ruleset, and no news to a player. */
function varies(e: Expression): boolean {
  return e.kind === "local" || rolls(e) || partsOf(e).some(varies);
}

const OPENINGS = {
  sum: "the sum of",
  count: "the count of",
  any: "any of",
  all: "all of",
  min: "the lowest of",
  max: "the highest of",
  list: "each of",
};

/** The pass that hands each part that a game master would mention through the narrator. */
export function trace(
  lowered: Code,
  callable: Callable,
  context: Context,
  functionOf: (callee: Callable) => Code,
): Code {
  /** Parts that must leave exactly one phrase, for the part above them to take. */
  const alone = new Set<Expression>();
  /** The choices that modifiers are lowered to, which the modifier itself tells of. */
  const silent = new Set<Expression>();
  const prose = (text: Prose | undefined): string => literal(text && context.prose(text));
  const mark = tell("mark");

  function expression(e: Expression, inner: () => Code): Code {
    if (silent.has(e)) return inner();
    if (isTemplated(e)) {
      if (!alone.has(e)) return inner();
      const worked = !["literal", "preset", "list", "range"].includes(e.kind);
      return tell("joined", literal(templateOf(e)), worked, formatCode(e), inner());
    }
    const parts = e.kind === "in" ? [e.left] : partsOf(e);
    for (const part of parts) if (e.kind !== "dice" || part.kind !== "literal") alone.add(part);
    const code = inner();
    const named = (measured: Measured, label: string, count: number): Code =>
      tell("named", formatCode(measured, { label }), count, code);
    switch (e.kind) {
      case "constant":
        return named(e.constant, e.constant.label, 0);
      case "local":
        return named(e.local, e.local.label, 0);
      case "field":
        return named(e.field, fieldLabel(e, callable), 1);
      case "record": {
        const keys = literal(e.sets.map(({ field }) => field.key));
        return tell(
          "changed",
          quoted(labelFromName(typeName(e.type))),
          keys,
          formatCode(e),
          parts.length,
          code,
        );
      }
      case "dice":
      case "roll":
        return tell("rolled", literal(diceTemplate(e)), code);
      case "compare":
        return tell("compared", quoted(e.operator), code);
      case "in": {
        const [first, ...rest] = templateOf(e.right);
        return tell(
          "among",
          literal([`${e.right.kind === "range" ? "from" : "among"} ${first}`, ...rest]),
          code,
        );
      }
      case "logic":
      case "not":
        return tell("decided", mark, code);
      case "if":
      case "otherwise":
        return tell("chosen", mark, e.kind === "if" && varies(e.condition), code);
      case "loop": {
        const bare = e.filter === undefined && e.body.kind === "local" && e.body.local === e.item;
        return tell("looped", quoted(OPENINGS[e.gather]), mark, !bare, code);
      }
      default:
        return code;
    }
  }

  function step(told: Step | ModifierStep, inner: () => Code): Code {
    if (!("modifier" in told)) {
      alone.add(told.formula);
      return tell("noted", quoted("step"), subjectOf(told), inner());
    }
    const { when, add, stacksAs } = told.modifier;
    alone.add(add);
    if (when) {
      alone.add(when);
      silent.add(told.formula);
    }
    const subject = subjectOf({ ...told, unit: callable.unit, signed: callable.signed });
    return tell("modifier", subject, literal(stacksAs), when !== undefined, mark, inner());
  }

  function markedCode({ role, code }: NodeOf<"mark">, inner: () => Code): Code {
    switch (role.kind) {
      case "step":
        return step(role.step, inner);
      case "formula":
        if (callable.kind === "rule" && callable.body.kind === "modifiers")
          return tell("total", subjectOf(callable), code);
        alone.add(role.formula);
        return tell("formula", subjectOf(callable), inner());
      case "condition": {
        const { owner, when } = role;
        const [kind, reason] = "sets" in owner ? ["test"] : ["requirement", owner.reason];
        alone.add(when);
        return tell(
          "tested",
          quoted(kind),
          literal({ name: owner.name, label: owner.label }),
          prose(reason),
          inner(),
        );
      }
      case "setting":
        alone.add(role.setting.value);
        return tell("noted", quoted("result"), subjectOf(role.setting.field), inner());
      case "outcome": {
        const { name = "refused", label = "Refused", text, summary } = role.outcome ?? {};
        return js`${tell("outcome", literal({ name, label }), prose(text ?? summary))};\n${inner()}`;
      }
      case "turn":
        return tell("turned", mark, formatCode(role.loop.body), inner());
      case "cell":
        return tell("row", literal(headings(callable, role.keys)), code);
      case "result":
        return inner();
    }
  }

  const traced = rewrite(lowered, (node, recur) => {
    if (node.kind === "expression") return expression(node.source, () => recur(node.code));
    if (node.kind === "mark") return markedCode(node, () => recur(node.code));
    if (node.kind !== "invoke") return undefined;
    return explainedCall(
      node.source.callee,
      functionOf(node.source.callee),
      node.args.map(recur),
      node.source.args.length,
    );
  });
  return callable.kind === "rule" ? js`${tell("begin")};\n${traced}` : traced;
}

/** Says whose field it is where there could be doubt. */
function fieldLabel({ record, field }: ExpressionOf<"field">, { inputs }: Callable): string {
  const holder = record.kind === "unwrap" ? record.operand : record;
  if (holder.kind === "call") return field.name === "outcome" ? holder.callee.label : field.label;
  if (holder.kind !== "local") return field.label;
  if (field.name === "outcome") return holder.local.label;
  const records = [...inputs.values()].filter(({ type }) => type.kind === "record");
  return records.length > 1 ? `${holder.local.label}’s ${midSentence(field.label)}` : field.label;
}
