import type { Meta } from "../../../runtime/meta.js";
import type { Fields } from "../../../runtime/value.js";
import { describe, metaKey } from "../../emit/meta.js";
import type { Program } from "../../execute/program.js";
import { scriptOf } from "../../execute/script.js";
import type { Callable } from "../../model/ruleset.js";
import { languageOf } from "../../wording/language.js";
import { ENGLISH_WORDS, type PageLanguage } from "../shared/words.js";
import { diceOwnersOf, type DiceOwners } from "./dice-owners.js";

/** What the tracker knows of a ruleset, beside its script, as plain JSON. */
export interface PlayData extends PageLanguage {
  readonly meta: Meta;
  /** It changes whenever the rules do. */
  readonly fingerprint: string;
  readonly diceOwners: DiceOwners;
}

export interface Playable {
  readonly data: PlayData;
  readonly script: string;
}

export function playableOf(program: Program): Playable {
  const { meta } = program;
  const script = scriptOf(program);
  const fingerprint = hashOf(JSON.stringify(meta) + script);
  const data = { meta, fingerprint, diceOwners: diceOwnersOf(program.ruleset) };
  const { translation } = program.ruleset;
  if (!translation) return { data: { ...data, words: ENGLISH_WORDS }, script };
  const language = languageOf(program.ruleset);
  const words = { ...ENGLISH_WORDS, ...language.withOpenSlots(ENGLISH_WORDS) };
  const { notices } = translation;
  return { data: { ...data, words, style: language.style, notices }, script };
}

/** FNV-1a, since this also runs in a browser, whose own digests must be awaited. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${hash >>> 0}`;
}

/** What the workbench's forms know of a ruleset, as plain JSON. */
export interface RulesetData {
  readonly meta: Meta;
  /** By rule: the inputs of one of its examples, for a form to start from. */
  readonly samples: Readonly<Record<string, Fields>>;
}

export function rulesetDataOf(program: Program): RulesetData {
  const { rules, tables } = program.ruleset;
  const callables = [...rules.values(), ...tables.values()];
  return {
    meta: describe(program),
    samples: Object.fromEntries(callables.map((each) => [metaKey(each), sampleOf(each)])),
  };
}

/** An example that rolls dice shows a rule at work, where one without may show it refused. */
function sampleOf({ examples, inputs }: Callable): Fields {
  const given = (examples.find(({ dice }) => dice.length > 0) ?? examples[0])?.given;
  const required = [...inputs.values()].filter((input) => input.default === undefined);
  return Object.fromEntries(
    Object.entries(given ?? {}).filter(([key]) => required.some((input) => input.key === key)),
  );
}
