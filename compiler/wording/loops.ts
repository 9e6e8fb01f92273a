import type { Expression, ExpressionOf } from "../model/expression.js";
import { within as partsWithin } from "../model/walk.js";
import { within } from "./brackets.js";
import { oriented } from "./comparison.js";
import { BINDS, logic, message, noun, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";

type Loop = ExpressionOf<"loop">;

export function loopQuantity(phraser: Phraser, loop: Loop): Phrase {
  const { gather, body, filter } = loop;
  const source = (): Phrase => within(phraser.quantity(loop.source), BINDS.sum);
  if (gather === "count") {
    const tests = [filter, body]
      .filter((test) => test !== undefined)
      .filter((test) => phraser.known(test) !== true);
    const [test, ...more] = tests;
    if (test === undefined || isItem(loop, body))
      return message("count.all", { source: source() }, BINDS.sum);
    const shown = more.length === 0 && diceShowing(phraser, loop, test, false);
    if (shown) return message("count.dice", shown, BINDS.statement);
    const when = logic(
      "and",
      tests.map((each) => phraser.condition(each)),
    );
    return message(
      "count.times",
      { when, items: itemsPhrase(phraser, loop, "each") },
      BINDS.clause,
    );
  }
  if (isItem(loop, body) && filter === undefined)
    return message("loop.list", { gather, source: source() }, BINDS.sum);
  const value = within(phraser.quantity(body), BINDS.sum);
  return message(
    "loop.each",
    { gather, value, items: filteredItems(phraser, loop, "each") },
    BINDS.clause,
  );
}

/** `any` and `all`. */
export function loopCondition(phraser: Phraser, loop: Loop, negated: boolean): Phrase {
  const which = (loop.gather === "all") === negated ? "any" : "every";
  const shown = loop.filter === undefined && diceShowing(phraser, loop, loop.body, negated);
  if (shown) return message("loop.dice", { which, ...shown }, BINDS.statement);
  const when = within(phraser.condition(loop.body, negated), BINDS.statement);
  return message("loop.test", { when, items: filteredItems(phraser, loop, which) }, BINDS.clause);
}

/** Of dice, "face is at least 5" can be said as "shows at least 5", with no name for the face. */
function diceShowing(
  phraser: Phraser,
  loop: Loop,
  written: Expression,
  negated: boolean,
): { face: Phrase; roll: Phrase } | undefined {
  const source = phraser.simplified(loop.source);
  const step = source.kind === "local" && source.local.kind === "step" ? source.local : undefined;
  const test = phraser.simplified(written);
  if (test.kind !== "compare" || phraser.simplified(step?.formula ?? source).kind !== "dice")
    return undefined;
  const { left, right, operator } = oriented(phraser, test, negated);
  if (!isItem(loop, left) || partsWithin([right], "local").some(({ local }) => local === loop.item))
    return undefined;
  const face = message(`bare.${operator}`, { object: within(phraser.quantity(right), BINDS.sum) });
  const dice = within(phraser.quantity(loop.source), BINDS.sum);
  return { face, roll: step ? dice : message("dice.rollOf", { dice }) };
}

function isItem({ item }: Loop, expression: Expression): boolean {
  return expression.kind === "local" && expression.local === item;
}

function filteredItems(phraser: Phraser, loop: Loop, which: string): Phrase {
  const items = itemsPhrase(phraser, loop, which);
  return loop.filter
    ? message("items.where", { items, when: phraser.condition(loop.filter) })
    : items;
}

function itemsPhrase(phraser: Phraser, { item, source }: Loop, which: string): Phrase {
  const items = message("items", { which, noun: noun(item.label) });
  const isWholeEnum =
    source.kind === "literal" &&
    item.type.kind === "enum" &&
    Array.isArray(source.value) &&
    new Set(source.value).size === item.type.enum.values.size;
  if (isWholeEnum) return items;
  return message(source.kind === "range" ? "items.from" : "items.in", {
    items,
    source: phraser.quantity(source),
  });
}
