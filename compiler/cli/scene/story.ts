import { textOf, type StoryLine, type Told } from "../../../runtime/saved/index.js";
import { ENGLISH } from "../../wording/language.js";
import { inert, styled } from "../terminal.js";

export function said(told: Told): string {
  return textOf(told, (message, slots) => ENGLISH.say(message, slots));
}

/** A story as lines for a terminal. A turn in which nothing happened gets no heading, unless it is the last. */
export function storyLines(story: readonly StoryLine[], all = false): string[] {
  const news = story.filter(({ minor }) => all || !minor);
  return news.flatMap(({ kind, indent, told }, index) => {
    const next = news[index + 1]?.kind;
    if (!all && kind === "turn" && (next === "turn" || next === "round")) return [];
    const text = "  ".repeat(indent) + said(told);
    return [kind === "round" || kind === "end" ? styled("bold", text) : inert(text)];
  });
}
