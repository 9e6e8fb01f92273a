import type { ExpressionOf } from "../model/expression.js";
import { fixedWork } from "../model/work.js";
import type { ExpressionWriter } from "./expression.js";
import { annotation, typeText } from "./types.js";

type Loop = ExpressionOf<"loop">;

function integers({ left, right }: ExpressionOf<"range">, writer: ExpressionWriter): string {
  return writer.out.call("integersFrom", writer.write(left), writer.write(right), writer.ownerName);
}

export function writeRange(e: ExpressionOf<"range">, writer: ExpressionWriter): string {
  const items = integers(e, writer);
  return writer.owner.metered && !writer.loopSources.has(e)
    ? writer.out.call("payTurns", items, 1, writer.ownerName)
    : items;
}

function turnWork({ filter, body }: Loop, { out }: ExpressionWriter): number {
  return 1 + fixedWork([filter, body], out.emitter.ruleset);
}

/** The list that a loop goes through, paid for where the rule counts its work. */
export function loopItems(loop: Loop, writer: ExpressionWriter): string {
  writer.loopSources.add(loop.source);
  const items = writer.write(loop.source);
  return writer.owner.metered
    ? writer.out.call("payTurns", items, turnWork(loop, writer), writer.ownerName)
    : items;
}

/** A loop's body as a function of its item. */
export function loopBody(loop: Loop, writer: ExpressionWriter): string {
  const { gather, item, filter, body } = loop;
  const { out } = writer;
  const name = writer.local(item);
  const test = filter && writer.write(filter);
  const value = gather === "sum" ? writer.write(body) : writer.finished(body);
  const skipped = gather === "all" ? "true" : gather === "any" ? "false" : "undefined";
  const returns =
    gather === "list" ? out.typed(() => `: ${typeText(body.type, out)} | undefined`) : "";
  return `(${name}${annotation(item.type, out)})${returns} => ${writer.turn(loop, test ? `(${test} ? ${value} : ${skipped})` : value)}`;
}

export function writeLoop(loop: Loop, writer: ExpressionWriter): string {
  const { gather, source } = loop;
  const { out, ownerName } = writer;
  if (gather === "sum" && source.kind === "range" && writer.isInline(source)) {
    const ends = [writer.write(source.left), writer.write(source.right)];
    const work = writer.owner.metered ? [turnWork(loop, writer)] : [];
    return out.call("sumOver", ...ends, loopBody(loop, writer), ownerName, ...work);
  }
  const [items, each] = [loopItems(loop, writer), loopBody(loop, writer)];
  switch (gather) {
    case "sum":
      return out.call("sumOf", items, each, ownerName);
    case "count":
      return out.call("countOf", items, each);
    case "any":
      return `${items}.some(${each})`;
    case "all":
      return `${items}.every(${each})`;
    case "list":
      return out.call("listOf", items, each);
    case "min":
    case "max":
      return out.call(
        gather === "min" ? "lowestOf" : "highestOf",
        out.call("listOf", items, each),
        ownerName,
      );
  }
}
