import { mayCancelLarge, mayDrift } from "../model/drift.js";
import type { Expression, ExpressionOf } from "../model/expression.js";
import { mayOverflow, rangeOf } from "../model/range.js";
import type { Enum } from "../model/ruleset.js";
import { optional, present } from "../model/type.js";
import { searchesLongList } from "../model/work.js";
import { rankOf, valuesOf } from "./data.js";
import type { ExpressionWriter } from "./expression.js";
import { UNCHECKED } from "./identifiers.js";
import { typeText } from "./types.js";

export function writeArithmetic(e: ExpressionOf<"arithmetic">, writer: ExpressionWriter): string {
  const { operator, left, right } = e;
  const scales = operator === "*" || operator === "/";
  const a = scales ? writer.settled(left) : writer.write(left);
  const b =
    operator === "/"
      ? divisor(right, writer)
      : scales
        ? writer.settled(right)
        : writer.write(right);
  const code = mayCancelLarge(e)
    ? writer.out.call(operator === "+" ? "plus" : "minus", a, b)
    : `(${a} ${operator} ${b})`;
  return mayOverflow(e) ? writer.out.call("exact", code, writer.ownerName) : code;
}

function divisor(e: Expression, writer: ExpressionWriter): string {
  const { low, high } = rangeOf(e);
  const margin = mayDrift(e) ? 1e-9 : 0;
  return low > margin || high < -margin
    ? writer.settled(e)
    : writer.out.call("nonZero", writer.settled(e), writer.ownerName);
}

function ranked(e: Expression, writer: ExpressionWriter): string {
  return `${writer.out.use(rankOf(enumOf(e), writer.out.emitter))}(${writer.write(e)})`;
}

function enumOf({ type }: Expression): Enum {
  return (type as Extract<typeof type, { kind: "enum" }>).enum;
}

/** Whether `===` gives the right answer for values of this type. */
function isExact({ type }: Pick<Expression, "type">): boolean {
  return !["number", "dice", "list", "record"].includes(present(type).kind);
}

/**
 * TypeScript objects to a comparison that the tests before it have settled, unless it is reminded
 * of the whole type. It always is in the code that a build does not put through the checker.
 */
function comparand(e: Expression, writer: ExpressionWriter): string {
  const { out } = writer;
  const reminded =
    UNCHECKED.has(out.declaration.module) ||
    (writer.inEveryOutcome && e.kind === "local" && present(e.type).kind === "enum");
  const cast = reminded ? out.typed(() => ` as ${typeText(e.type, out)}`) : "";
  return cast ? `(${writer.write(e)}${cast})` : writer.write(e);
}

/** An optional, for a place where a field that is left out need not be made null first. */
export function maybeAbsent(e: Expression, writer: ExpressionWriter): string {
  const code = writer.write(e);
  return e.kind === "field" ? code.replace(/ \?\? null\)$/, ")") : code;
}

export function writeOtherwise(
  { left, right }: ExpressionOf<"otherwise">,
  writer: ExpressionWriter,
): string {
  const { out } = writer;
  let code = maybeAbsent(left, writer);
  // TypeScript refuses `??` after what looks, by its form alone, always or never null.
  if (out.emitter.options.typed && !["local", "field", "call", "constant"].includes(left.kind))
    code = `${out.helper("givenOr")}<${typeText(optional(left.type), out)}>(${code}, null)`;
  return `(${code} ?? ${writer.write(right)})`;
}

export function writeComparison(
  { operator, left, right }: ExpressionOf<"compare">,
  writer: ExpressionWriter,
): string {
  const { out } = writer;
  if (operator === "==" || operator === "!=") {
    const withNone = [left, right].some(({ type }) => present(type).kind === "nothing");
    const absence = withNone && left.kind === "field" && right.kind === "literal";
    if (absence && !UNCHECKED.has(out.declaration.module))
      return `(${maybeAbsent(left, writer)} ${operator} ${writer.write(right)})`;
    if (withNone || (isExact(left) && isExact(right)))
      return `(${comparand(left, writer)} ${operator}= ${right.kind === "literal" ? writer.write(right) : comparand(right, writer)})`;
    return `(${operator === "==" ? "" : "!"}${out.call("isEqual", writer.settled(left), writer.settled(right))})`;
  }
  if (left.type.kind === "enum")
    return `(${ranked(left, writer)} ${operator} ${ranked(right, writer)})`;
  if (isExact(left) && isExact(right))
    return `(${writer.write(left)} ${operator} ${writer.write(right)})`;
  return `(${out.call("compare", writer.write(left), writer.write(right))} ${operator} 0)`;
}

export function writeMembership(e: ExpressionOf<"in">, writer: ExpressionWriter): string {
  const { left, right } = e;
  const { out } = writer;
  const item = writer.write(left);
  if (right.kind === "range" && writer.isInline(right)) {
    const helper = left.type.kind === "integer" ? "isBetween" : "isWholeBetween";
    return out.call(helper, item, writer.write(right.left), writer.write(right.right));
  }
  const list =
    writer.owner.metered && searchesLongList(e)
      ? out.call("payTurns", writer.write(right), 1, writer.ownerName)
      : writer.write(right);
  const exact = isExact(left) && right.type.kind === "list" && isExact({ type: right.type.of });
  return out.call(exact ? "isIn" : "isAmong", item, list);
}

export function writeBuiltin(
  { name, args, type }: ExpressionOf<"builtin">,
  writer: ExpressionWriter,
): string {
  const { out } = writer;
  const [first, second] = args as [Expression, Expression];
  const all = (): string[] => args.map((argument) => writer.write(argument));
  const ofRank = (rank: string): string =>
    out.call("valueAt", out.use(valuesOf(enumOf(first), out.emitter)), rank);
  switch (name) {
    case "floor":
    case "ceil":
    case "trunc":
    case "round": {
      if (first.type.kind === "integer") return writer.write(first);
      // One whole number over another is rounded correctly by the hardware, and cannot drift.
      const ratio =
        first.kind === "arithmetic" &&
        first.operator === "/" &&
        isExact(first.left) &&
        isExact(first.right);
      if (!ratio) return out.call(name, writer.write(first));
      return name === "round"
        ? out.call("roundRatio", writer.write(first))
        : `Math.${name}(${writer.write(first)})`;
    }
    case "abs":
    case "min":
    case "max":
      if (type.kind === "enum")
        return ofRank(`Math.${name}(${args.map((value) => ranked(value, writer)).join(", ")})`);
      return `Math.${name}(${all().join(", ")})`;
    case "clamp":
      return out.call("clamp", ...all());
    case "sqrt":
      return rangeOf(first).low >= 0 && !mayDrift(first)
        ? `Math.sqrt(${writer.write(first)})`
        : out.call("sqrt", writer.settled(first), writer.ownerName);
    case "mod":
      return out.call(
        type.kind === "integer" ? "mod" : "fractionalMod",
        writer.settled(first),
        divisor(second, writer),
      );
    case "rank":
      return ranked(first, writer);
    case "shift":
      return ofRank(`${ranked(first, writer)} + ${writer.write(second)}`);
  }
}
