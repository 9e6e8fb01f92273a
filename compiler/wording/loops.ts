import type { Expression, ExpressionOf } from "../model/expression.js";
import type { Measured } from "../model/ruleset.js";
import { rolls, within as partsWithin } from "../model/walk.js";
import { within } from "./brackets.js";
import { oriented } from "./comparison.js";
import { isNameless } from "./lists.js";
import {
  BINDS,
  isMessage,
  logic,
  message,
  noun,
  slotOf,
  substituted,
  type Phrase,
} from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { figuresTest, restricted, saidOf } from "./relatives.js";
import { figuresPhrase } from "./scenes.js";

type Loop = ExpressionOf<"loop">;

export function loopQuantity(phraser: Phraser, loop: Loop, measure?: Measured): Phrase {
  const { gather, body, filter } = loop;
  const source = (): Phrase => within(phraser.quantity(loop.source), BINDS.sum);
  if (gather === "count") {
    const tests = [filter, body]
      .filter((test) => test !== undefined)
      .filter((test) => phraser.known(test) !== true);
    const [test, ...more] = tests;
    if (test === undefined || isItem(loop, body))
      return message("count.all", { subject: source() }, BINDS.sum);
    const shown = more.length === 0 && diceShowing(phraser, loop, test, false);
    if (shown) return message("count.dice", shown, BINDS.statement);
    const when = logic(
      "and",
      tests.map((each) => phraser.condition(each)),
    );
    const items = tests.some(rolls) ? undefined : pluralItems(phraser, loop, when);
    if (items) return message("count.where", { items }, BINDS.statement);
    return message(
      "count.times",
      { when, items: itemsPhrase(phraser, loop, "each") },
      BINDS.clause,
    );
  }
  if (isItem(loop, body) && filter === undefined)
    return message("loop.list", { gather, source: source() }, BINDS.sum);
  const steps = stepsPhrase(phraser, loop, measure);
  if (steps) return steps;
  const some =
    filter &&
    gather !== "list" &&
    isItem(loop, body) &&
    pluralItems(phraser, loop, phraser.condition(filter));
  if (some)
    return message("loop.list", { gather, source: message("the", { noun: some }) }, BINDS.clause);
  if (gather === "list" && isItem(loop, body))
    return message(
      "loop.list",
      { gather, source: filteredItems(phraser, loop, "each") },
      BINDS.clause,
    );
  const value = within(phraser.quantity(body), BINDS.sum);
  // "Its hex for each enemy" is "the hex of each enemy".
  const [owner, owned] = [slotOf(value, "owner"), slotOf(value, "noun")];
  if (
    gather === "list" &&
    owner &&
    owned &&
    isMessage(value, "possessive") &&
    isMessage(owner, "role.item")
  ) {
    const slots = { noun: owned, owner: filteredItems(phraser, loop, "each") };
    return message("possessive.of", slots, BINDS.clause);
  }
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
  const test = phraser.condition(loop.body, negated);
  // A list of one figure only lets its kind be tested.
  const [only, ...more] = loop.source.kind === "list" ? loop.source.items : [];
  if (only?.type.kind === "figure" && more.length === 0 && loop.filter === undefined)
    return saidOf(test, phraser.quantity(only));
  if (loop.item.type.kind !== "figure") {
    const slots = {
      when: within(test, BINDS.statement),
      items: filteredItems(phraser, loop, which),
    };
    return message("loop.test", slots, BINDS.clause);
  }
  const opposite = phraser.condition(loop.body, !negated);
  const itemsAs = (word: string): Phrase => filteredItems(phraser, loop, word);
  return figuresTest(phraser, which, test, opposite, itemsAs);
}

/** `[n for n in 0..30 if mod(n, 5) == 0]`, or `[5 * n for n in 0..6]`, as a range and its step. */
function stepsPhrase(phraser: Phraser, loop: Loop, measure?: Measured): Phrase | undefined {
  const { source, body, filter } = loop;
  if (loop.gather !== "list" || source.kind !== "range") return undefined;
  const inSteps = (range: Expression, step: Expression): Phrase =>
    message(
      "items.steps",
      { source: phraser.quantity(range, measure), step: phraser.quantity(step, measure) },
      BINDS.clause,
    );
  const { left, right } = filter?.kind === "compare" && filter.operator === "==" ? filter : {};
  if (isItem(loop, body) && left?.kind === "builtin" && left.name === "mod" && right) {
    const [value, step] = left.args;
    if (value && step && isItem(loop, value) && phraser.known(right) === 0)
      return inSteps({ ...source, left: firstMultiple(phraser, source.left, step) }, step);
  }
  if (filter || body.kind !== "arithmetic" || body.operator !== "*") return undefined;
  const step = isItem(loop, body.left) ? body.right : isItem(loop, body.right) && body.left;
  if (!step || phraser.known(step) === undefined) return undefined;
  const scaled = (end: Expression): Expression => {
    if (end.kind === "negate") return { ...end, operand: scaled(end.operand) };
    const [quotient] = end.kind === "builtin" && end.name === "floor" ? end.args : [];
    const isUndone =
      quotient?.kind === "arithmetic" &&
      quotient.operator === "/" &&
      phraser.known(quotient.right) === phraser.known(step);
    return isUndone ? quotient.left : { ...body, left: step, right: end };
  };
  return inSteps({ ...source, left: scaled(source.left), right: scaled(source.right) }, step);
}

/** The first multiple of a step from the start of a range, where both are fixed. */
function firstMultiple(phraser: Phraser, start: Expression, step: Expression): Expression {
  const [from, size] = [phraser.known(start), phraser.known(step)];
  return start.kind === "literal" &&
    typeof from === "number" &&
    typeof size === "number" &&
    from > 0 &&
    size > 0
    ? { ...start, value: Math.ceil(from / size) * size }
    : start;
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
    ? restricted(phraser, items, phraser.condition(loop.filter), loop.item)
    : items;
}

/** "tricks in tricks learned that are hard", where a loop's item has a name with a plural. */
function pluralItems(phraser: Phraser, loop: Loop, when: Phrase): Phrase | undefined {
  const label = phraser.language.grammar.plural(loop.item.label);
  if (label === undefined || isNameless(loop.item) || loop.item.type.kind === "figure")
    return undefined;
  const all = itemsPhrase(phraser, loop, "each");
  const items = substituted(all, (part) => (isMessage(part, "items") ? noun(label) : undefined));
  return restricted(phraser, items, when, { label: loop.item.label, plural: noun(label) });
}

function itemsPhrase(phraser: Phraser, { item, source }: Loop, which: string): Phrase {
  const figures = figuresPhrase(source, which);
  if (figures) return figures;
  const items = message("items", {
    which,
    noun: !isNameless(item)
      ? noun(item.label)
      : item.type.kind === "enum"
        ? noun(item.type.enum.label)
        : item.type.kind === "record"
          ? noun(item.type.record.label)
          : message("items.number"),
  });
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
