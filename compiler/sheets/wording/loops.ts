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
    // Of dice, "face is at least 5" is "show at least 5".
    const [subject, shown] = [`${midSentence(loop.item.label)} is `, tests.replace(/^.*? is /, "")];
    const areFaces = voice.settled(loop.source).kind === "dice" && tests === subject + shown;
    if (areFaces && !/\bis\b/.test(shown))
      return phrase(
        `the number of dice that show ${shown.replace(/^not /, "anything but ")} in a roll of ${source}`,
        BINDS.clause,
      );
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
  return phrase(`${test} for ${filteredItemWords(voice, loop, which)}`, BINDS.clause);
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
