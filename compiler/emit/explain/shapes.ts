import type { Expression, ExpressionOf } from "../../model/expression.js";
import { present } from "../../model/type.js";
import { partsOf, rolls } from "../../model/walk.js";
import type { Naming } from "../../wording/names.js";

/** A condition on constants alone is a setting of the ruleset, and no news to a player. */
export function varies(e: Expression): boolean {
  return e.kind === "local" || rolls(e) || partsOf(e).some(varies);
}

/** Whether its value is not plain from its words, and so must be added: "… = 25". */
export function isWorked(e: Expression): boolean {
  switch (e.kind) {
    case "dice":
      return (
        !e.faces &&
        (e.explodes ||
          e.rerolls !== undefined ||
          e.keep !== undefined ||
          e.count.kind !== "literal" ||
          e.count.value !== 1)
      );
    case "negate":
      return e.operand.kind !== "literal";
    case "otherwise":
    case "if":
      return partsOf(e).some(isWorked);
    case "loop":
      return e.gather !== "list";
    default:
      return e.kind === "arithmetic" || e.kind === "builtin" || e.kind === "roll";
  }
}

/** The operands of a chain of `and`, or of `or`, in order, less any switch that cannot decide it. */
export function operandsOf({ left, right, operator }: ExpressionOf<"logic">): Expression[] {
  return [left, right].flatMap((side) => {
    if (side.kind === "logic" && side.operator === operator) return operandsOf(side);
    return switchValue(side) === (operator === "and") ? [] : side;
  });
}

function switchValue(e: Expression): boolean | undefined {
  if (e.kind === "constant") return e.constant.value === true;
  return e.kind === "not" && e.operand.kind === "constant"
    ? e.operand.constant.value !== true
    : undefined;
}

/** A name less the arguments of any call in it, but for the records that say whose it is. */
export function nameOnly(e: Naming): Naming {
  if (e.kind === "call") {
    const isOwner = (value: Expression): boolean =>
      present(value.type).kind === "record" && held(value).kind === "local";
    return { ...e, args: e.args.filter(({ value }) => isOwner(value)) };
  }
  if (e.kind === "local" || e.kind === "owned") return e;
  const record = held(e.record);
  if (record.kind === "local" || record.kind === "preset") return e;
  if (record.kind === "call" || record.kind === "field") return { ...e, record: nameOnly(record) };
  // A field of any other record is known by its own label.
  return { kind: "local", local: e.field, type: e.type, span: e.span };
}

function held(e: Expression): Expression {
  return e.kind === "unwrap" ? e.operand : e;
}
