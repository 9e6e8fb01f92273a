import { CHARACTER } from "./character.js";
import { CONDITIONS } from "./conditions.js";
import { DIFF } from "./diff.js";
import { EXPLANATIONS } from "./explanations.js";
import { QUANTITIES } from "./quantities.js";
import { SCENES } from "./scenes.js";
import { SHEETS } from "./sheets.js";
import { STORY } from "./story.js";
import { TRACKER } from "./tracker.js";

/**
 * Every fixed word that Skywright prints about a ruleset, as ICU messages. `<b>` and `<i>` are bold
 * and italic. A message with a `subject` may select on `agrees` (you, singular or plural), and one
 * with a `noun` on its `class`, which in English says whether it is plural or opens with a vowel.
 */
const ALL = {
  // V8 fills a table with no prototype much sooner than an object of so many fields.
  __proto__: null,
  ...QUANTITIES,
  ...CONDITIONS,
  ...SHEETS,
  ...SCENES,
  ...CHARACTER,
  ...STORY,
  ...TRACKER,
  ...EXPLANATIONS,
  ...DIFF,
};

export type MessageId = Exclude<keyof typeof ALL, "__proto__">;
export type Catalogue = Readonly<Record<MessageId, string>>;
export const MESSAGES: Catalogue = ALL;
