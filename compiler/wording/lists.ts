import type { Expression, ExpressionOf } from "../model/expression.js";
import { within } from "./brackets.js";
import { BINDS, figure, message, noun, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";

/** A list as the object of "of" or "from". */
function listPhrase(phraser: Phraser, list: Expression): Phrase {
  return within(phraser.quantity(list), BINDS.statement);
}

/** A built-in whose first argument is a list: "the highest 2 of pool". */
export function listFunctionPhrase(
  phraser: Phraser,
  { name }: ExpressionOf<"builtin">,
  first: Expression,
  second: Expression | undefined,
): Phrase {
  const list = listPhrase(phraser, first);
  if (second === undefined)
    return message(name === "pick" ? name : "sort", { list }, BINDS.statement);
  if (name === "without" || name === "concat") {
    const sides = {
      list: within(list, BINDS.sum),
      other: within(phraser.quantity(second), BINDS.sum),
    };
    return message(name, sides, BINDS.statement);
  }
  const known = phraser.known(second);
  const amount =
    typeof known === "number" ? figure(known) : within(phraser.quantity(second), BINDS.word);
  if (name === "highest" || name === "lowest")
    return message("list.end", { end: name, amount, list }, BINDS.statement);
  return message(name === "draw" ? name : "index", { amount, list }, BINDS.statement);
}

/** "the kite list", where a list is every preset of a record and too long to spell out. */
export function presetsPhrase({ items }: ExpressionOf<"list">): Phrase | undefined {
  const presets = new Set(items.map((item) => (item.kind === "preset" ? item.preset : undefined)));
  const [first] = presets;
  const all = first?.record.presets.size;
  const isWhole = !presets.has(undefined) && presets.size === all && items.length === all;
  return first && isWhole && items.length > 3
    ? message("list.presets", { record: noun(first.record.label) })
    : undefined;
}
