import type { Preset, Ruleset } from "../model/ruleset.js";
import { suggest } from "../source/suggest.js";
import { looseScalar } from "../source/tree.js";
import { withLabelsWhole } from "../syntax/comma-list.js";
import { asName } from "../syntax/typography.js";
import { fault } from "./fault.js";

const spelt = (text: string): string => asName(text.replaceAll(/\s*,\s*/g, ","));

/** The presets that each name, label or record stands for. A label may have been split at its commas. */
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
  return withLabelsWhole(words, (text) => byWords.has(spelt(text))).map(
    (text) => byWords.get(spelt(text)) ?? unknown(text, all),
  );
}

function unknown(name: string, all: readonly Preset[]): never {
  const names = all.map((preset) => preset.name);
  const facts = { what: "preset", name, hint: suggest(name, names) };
  return fault("unknown-name", looseScalar(name, "command line").span, facts);
}
