import type { StoryMessage, Told } from "../../../runtime/saved/story-lines.js";
import type { Value } from "../../../runtime/value.js";
import {
  figuresIn,
  inWords,
  midSentence,
  percent,
  type Format,
  type Style,
} from "../../../runtime/words.js";
import { STORY } from "../../wording/catalogue/story.js";
import { TRACKER } from "../../wording/catalogue/tracker.js";

export type PageMessage = keyof typeof TRACKER | StoryMessage;

/** The part of the catalogue that a page prints. */
export type PageWords = Readonly<Record<PageMessage, string>>;

export interface PageLanguage {
  readonly words: PageWords;
  /** Both are absent in English. */
  readonly style?: Style;
  readonly notices?: readonly string[];
}

export const ENGLISH_WORDS: PageWords = { ...TRACKER, ...STORY, "list.comma": ", " };

let words = ENGLISH_WORDS;
let style: Style | undefined;
let notices: PageLanguage["notices"];

/** Sets the language of the whole page. */
export function speak(chosen: PageLanguage): void {
  ({ words, style, notices } = chosen);
}

export function isTranslated(): boolean {
  return style !== undefined;
}

/** What a player should know of the translation, such as who made it. */
export function translationNotices(): readonly string[] {
  return notices ?? [];
}

export function say(
  id: PageMessage,
  slots: Readonly<Record<string, string | number>> = {},
): string {
  return words[id].replaceAll(/\{(\w+)\}/g, (slot, name: string) => String(slots[name] ?? slot));
}

export function series(items: readonly string[]): string {
  return items.join(say("list.comma"));
}

/** Every value that a page shows becomes text here, and so every number with a unit. */
export function valueText(value: Value, format: Format = {}): string {
  return inWords(value, format, style);
}

export function chanceText(chance: number, decimals?: number): string {
  return figuresIn(percent(chance, decimals), style);
}

/** A label as it stands within a sentence. */
export function nounText(label: string): string {
  return midSentence(label, style);
}

/** The unit beside a box in which a number is typed. */
export function unitText(value: Value | undefined, { unit }: Format): string | undefined {
  return unit?.split("|").at(value === 1 ? 0 : -1);
}

export function toldText(told: Told): string {
  if (typeof told === "string") return told;
  if ("value" in told) return valueText(told.value, told.format);
  if ("noun" in told) return nounText(told.noun);
  if ("items" in told) return series(told.items.map(toldText));
  const slots = Object.entries(told.slots).map(([name, slot]) => [name, toldText(slot)]);
  return say(told.message, Object.fromEntries(slots));
}
