import { midSentence } from "../../../runtime/words.js";
import type { ExpressionOf } from "../../model/expression.js";
import { BINDS, phrase, within, type Phrase, type Voice } from "./phrase.js";

type Loop = ExpressionOf<"loop">;

const GATHERED = { sum: "the total of", min: "the lowest of", max: "the highest of" };

export function loopQuantity(voice: Voice, loop: Loop): Phrase {
  const { gather, body } = loop;
  if (gather === "count") {
    const test = voice.known(body) === true ? [] : [voice.condition(body).text];
    const tests = [...filterWords(voice, loop), ...test].join(" and ");
    const source = within(voice.quantity(loop.source), BINDS.sum);
    if (tests === "" || isItem(loop)) return phrase(`the number of ${source}`, BINDS.sum);
    const shown = diceShowing(voice, loop, tests);
    if (shown)
      return phrase(`the number of dice that show ${shown.face} in ${shown.roll}`, BINDS.clause);
    return phrase(`how many times ${tests}, for ${itemWords(voice, loop, "each")}`, BINDS.clause);
  }
  const opening = gather in GATHERED ? `${GATHERED[gather as keyof typeof GATHERED]} ` : "";
  if (isItem(loop) && loop.filter === undefined) {
    return phrase(opening + within(voice.quantity(loop.source), BINDS.sum), BINDS.sum);
  }
  const value = within(voice.quantity(body), BINDS.sum);
  return phrase(`${opening}${value} for ${filteredItemWords(voice, loop, "each")}`, BINDS.clause);
}

/** `any` and `all`. */
export function loopCondition(voice: Voice, loop: Loop, negated: boolean): Phrase {
  const which = (loop.gather === "all") === negated ? "any" : "every";
  const test = within(voice.condition(loop.body, negated), BINDS.statement);
  const shown = loop.filter === undefined && diceShowing(voice, loop, test);
  if (shown) return phrase(`${which} die in ${shown.roll} shows ${shown.face}`, BINDS.statement);
  return phrase(`${test} for ${filteredItemWords(voice, loop, which)}`, BINDS.clause);
}

/** Of dice, "face is at least 5" can be said as "shows at least 5", with no name for the face. */
function diceShowing(
  voice: Voice,
  loop: Loop,
  test: string,
): { face: string; roll: string } | undefined {
  const source = voice.settled(loop.source);
  const step = source.kind === "local" && source.local.kind === "step" ? source.local : undefined;
  const name = midSentence(loop.item.label);
  const face = test.slice(`${name} is `.length);
  const words = face.split(/[ ,()]+/);
  const isPlain = test === `${name} is ${face}` && !words.includes("is") && !words.includes(name);
  if (!isPlain || voice.settled(step?.formula ?? source).kind !== "dice") return undefined;
  const roll = within(voice.quantity(loop.source), BINDS.sum);
  return { face: face.replace(/^not /, "anything but "), roll: step ? roll : `a roll of ${roll}` };
}

function isItem({ body, item }: Loop): boolean {
  return body.kind === "local" && body.local === item;
}

function filterWords(voice: Voice, { filter }: Loop): string[] {
  return filter === undefined ? [] : [voice.condition(filter).text];
}

function filteredItemWords(voice: Voice, loop: Loop, which: string): string {
  return [itemWords(voice, loop, which), ...filterWords(voice, loop)].join(" where ");
}

function itemWords(voice: Voice, { item, source }: Loop, which: string): string {
  const isWholeEnum = source.kind === "literal" && item.type.kind === "enum";
  if (isWholeEnum) return `${which} ${midSentence(item.label)}`;
  const word = source.kind === "range" ? "from" : "in";
  return `${which} ${midSentence(item.label)} ${word} ${voice.quantity(source).text}`;
}
