import type { Hint } from "../hint.js";
import { error, warning } from "./entry.js";

export const nameMessages = {
  "unknown-name": error<{ what: string; name: string; hint: Hint; owner?: string }>(
    "A name is used that nothing here declares.",
    ({ what, name, hint }) => [`There is no ${what} called \`${name}\`.`, hint],
    ({ name, owner = name }) => [name, owner],
  ),
  "ambiguous-name": error<{ name: string; meanings: string; hint: Hint }>(
    "A name could mean two things in this place.",
    ({ name, meanings, hint }) => [`\`${name}\` could mean ${meanings}.`, hint],
    ({ name }) => [name],
  ),
  "reserved-name": error<{ name: string }>(
    "Something is named with a word that the language keeps for itself.",
    ({ name }) => [
      `\`${name}\` already means something in every ruleset, so it cannot be a name.`,
      `Choose another, such as \`my_${name}\`; a \`label\` sets what is printed.`,
    ],
  ),
  "name-clash": error<{ name: string; other: string }>(
    "Two things that must be told apart have the same name.",
    ({ name, other }) => [`\`${name}\` cannot be told apart from ${other}.`, "Rename one of them."],
    ({ name }) => [name],
  ),
  "step-used-early": error<{ name: string }>(
    "A step is used before it is worked out.",
    ({ name }) => [
      `The step \`${name}\` is not worked out yet at this point.`,
      "Steps run in order. Move it above the step that uses it.",
    ],
    ({ name }) => [name],
  ),
  "circular-definition": error<{ chain: readonly string[] }>(
    "A rule calls itself, or a record holds itself, directly or through others.",
    ({ chain }) => [
      `This goes round in a circle: ${chain.join(" → ")}.`,
      "Nothing may depend on itself. To repeat a rule, use `repeat`. For a table to roll on itself, write `{{ roll_again(1) }}`.",
    ],
    ({ chain }) => chain,
  ),
  "unused-name": warning<{ what: string; name: string }>(
    "Something is declared and never used.",
    ({ what, name }) => [
      `Nothing uses the ${what} \`${name}\`.`,
      "Use it or remove it; as it stands, it changes no result.",
    ],
  ),
};
