import { MOST_DICE, MOST_SIDES } from "../../runtime/limits.js";
import type { Expression, ExpressionOf } from "../model/expression.js";
import { lies, rangeOf } from "../model/range.js";
import type { ExpressionWriter } from "./expression.js";
import { quoted } from "./values.js";

/** The arguments that every runtime function of dice takes: count, sides, and what to keep. */
export function diceArguments(
  { count, sides, explodes, keep }: ExpressionOf<"dice">,
  writer: ExpressionWriter,
): string[] {
  const { out, ownerName } = writer;
  const counted = (e: Expression): string =>
    lies(rangeOf(e), 0, MOST_DICE)
      ? writer.write(e)
      : out.call("diceCount", writer.write(e), ownerName);
  const fewest = explodes ? 2 : 1;
  return [
    writer.owner.metered && count.kind !== "literal"
      ? out.call("payFor", counted(count), ownerName)
      : counted(count),
    sides === undefined
      ? "3"
      : lies(rangeOf(sides), fewest, MOST_SIDES)
        ? writer.write(sides)
        : out.call("dieSides", writer.write(sides), fewest, ownerName),
    ...(keep ? [quoted(keep.end), counted(keep.count)] : []),
  ];
}

export function dieKind({
  sides,
  explodes,
}: ExpressionOf<"dice">): "fudgeDie" | "explodingDie" | "rollDie" {
  return sides === undefined ? "fudgeDie" : explodes ? "explodingDie" : "rollDie";
}

export function writeDice(e: ExpressionOf<"dice" | "roll">, writer: ExpressionWriter): string {
  const { out, dice } = writer;
  if (e.kind === "roll") {
    const text = writer.write(e.operand);
    return out.call(
      "rollNotation",
      dice,
      writer.owner.metered ? out.call("payForNotation", text, writer.ownerName) : text,
    );
  }
  const args = diceArguments(e, writer);
  const kind = dieKind(e);
  const single = e.count.kind === "literal" && e.count.value === 1 && !e.keep && !e.faces;
  if (single) return kind === "fudgeDie" ? out.call(kind, dice) : out.call(kind, dice, args[1]!);
  if (e.faces && e.explodes && !e.keep) return out.call("rollExplodingFaces", dice, ...args);
  const helper = e.faces
    ? e.keep
      ? "rollKeptFaces"
      : "rollFaces"
    : e.keep
      ? "rollKept"
      : "rollTotal";
  return out.call(helper, dice, ...args, ...(kind === "rollDie" ? [] : [out.helper(kind)]));
}
