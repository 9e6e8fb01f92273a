import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MESSAGES } from "../../wording/catalogue/index.js";
import { packageRoot } from "../disk.js";
import type { Wording } from "../../wording/translation/words.js";

const PREFIX = "skywright.";

/** Skywright's own phrases in one language. */
export interface Phrases {
  /** Who translated them, for the foot of each sheet. */
  readonly notice?: string;
  readonly messages: Readonly<Record<string, string>>;
}

/** `de-CH`, then `de`. */
export function fallbacksOf(locale: string): string[] {
  return [...new Set([locale, locale.replace(/-.*/, "")])];
}

/** The catalogues are data on disk, so that an English run never loads one. */
export function shippedPhrases(locale: string): Phrases {
  if (fallbacksOf(locale).includes("en")) return { messages: MESSAGES };
  const path = fallbacksOf(locale)
    .map((tag) => join(packageRoot, "compiler", "wording", "catalogue", `${tag}.json`))
    .find((each) => existsSync(each));
  return path === undefined ? { messages: {} } : JSON.parse(readFileSync(path, "utf8"));
}

/** The messages that a translation reaches. `diff` is a tool for authors, and stays in English. */
export function ownPhrases(): (Wording & { readonly id: string })[] {
  return Object.entries(MESSAGES)
    .filter(([id]) => !id.startsWith("diff."))
    .map(([id, source]) => ({ id, context: PREFIX + id, source }));
}
