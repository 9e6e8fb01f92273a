import type { Expression, ExpressionOf, Local } from "../model/expression.js";
import { innermost } from "../model/type.js";
import { within } from "./brackets.js";
import { BINDS, figure, isMessage, message, noun, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";

const LONGEST_SPELT_OUT = 6;

/** A list as the object of "of" or "from". A deck, or every value of an enum, goes by its name. */
function listPhrase(phraser: Phraser, list: Expression): Phrase {
  const item = innermost(list.type);
  if (list.kind === "constant" && Array.isArray(list.constant.value)) {
    const isLong = list.constant.value.length > LONGEST_SPELT_OUT || item.kind === "record";
    if (isLong) return noun(list.constant.label);
  }
  // Only an enum's name makes a literal list.
  if (list.kind === "literal" && item.kind === "enum")
    return message("list.presets", { record: noun(item.enum.label) });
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
    const other = phraser.quantity(second);
    // Nothing follows the last list, so a clause on its items needs no brackets.
    const isOpen = name === "concat" && isMessage(other, "possessive.of");
    const sides = {
      list: name === "concat" && isMessage(list, "concat") ? list : within(list, BINDS.sum),
      other: isOpen ? other : within(other, BINDS.sum),
    };
    return message(name, sides, isOpen ? BINDS.clause : BINDS.statement);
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

/** Whether a loop's item has a name that would tell a reader nothing, such as `n` or `each`. */
export function isNameless(local: Local): boolean {
  return (
    local.kind === "item" &&
    ["integer", "enum", "record"].includes(local.type.kind) &&
    /^(\w|each)$/.test(local.name)
  );
}
