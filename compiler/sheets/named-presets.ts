import type { Preset, Ruleset } from "../model/ruleset.js";
import { suggest } from "../source/suggest.js";
import { looseScalar } from "../source/tree.js";
import { asName } from "../syntax/typography.js";
import { fault } from "./fault.js";

const spelt = (text: string): string => asName(text.replaceAll(/\s*,\s*/g, ","));

/** A label with more commas than this must be given by its preset's name. */
const MOST_COMMAS = 8;

/**
 * The presets that each name, label or record stands for. A list is split at its commas, and a
 * label may hold some, so the longest run of words that makes a label is taken as one.
 */
export function presetsNamed(words: readonly string[], { records }: Ruleset): Preset[][] {
  const all = [...records.values()].flatMap(({ presets }) => [...presets.values()]);
  const byWords = new Map<string, Preset[]>();
  for (const preset of all) {
    for (const own of new Set([preset.name, spelt(preset.label)])) {
      for (const key of [own, `${preset.record.name}.${own}`])
        byWords.set(key, [...(byWords.get(key) ?? []), preset]);
    }
  }
  for (const { name, presets } of records.values())
    if (presets.size > 0 && !byWords.has(name)) byWords.set(name, [...presets.values()]);
  const found: Preset[][] = [];
  for (let at = 0; at < words.length;) {
    const run = (count: number): string => words.slice(at, at + count).join(",");
    let count = Math.min(MOST_COMMAS + 1, words.length - at);
    while (count > 1 && !byWords.has(spelt(run(count)))) count--;
    found.push(byWords.get(spelt(run(count))) ?? unknown(run(count), all));
    at += count;
  }
  return found;
}

function unknown(name: string, all: readonly Preset[]): never {
  const names = all.map((preset) => preset.name);
  const facts = { what: "preset", name, hint: suggest(name, names) };
  return fault("unknown-name", looseScalar(name, "command line").span, facts);
}
