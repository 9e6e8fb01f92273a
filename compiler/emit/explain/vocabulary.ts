import type { Sentences } from "../../../runtime/vocabulary.js";
import type { MessageId } from "../../wording/catalogue/index.js";
import type { Language } from "../../wording/language.js";
import { memoised } from "../../model/walk.js";
import { message } from "../../wording/phrase.js";
import { helper, js } from "../code.js";
import { declaration, type Declaration } from "../emitter.js";
import { literal, quoted } from "../values.js";
import { gap, inLanguage, templateOf } from "./template.js";

const SIDES = ["subject", "object"];

/** Each of the runtime's sentences: its message, and then that message's slots in the order given. */
const SENTENCES: Readonly<Record<keyof Sentences, readonly [MessageId, ...string[]]>> = {
  "==": ["is", ...SIDES],
  "not ==": ["is.not", ...SIDES],
  "!=": ["is.not", ...SIDES],
  "not !=": ["is", ...SIDES],
  "<": ["is.under", ...SIDES],
  "not <": ["is.atLeast", ...SIDES],
  "<=": ["is.atMost", ...SIDES],
  "not <=": ["is.over", ...SIDES],
  ">": ["is.over", ...SIDES],
  "not >": ["is.atMost", ...SIDES],
  ">=": ["is.atLeast", ...SIDES],
  "not >=": ["is.under", ...SIDES],
  beats: ["told.beats", ...SIDES],
  "not beats": ["told.beats.not", ...SIDES],
  meets: ["told.meets", ...SIDES],
  "not meets": ["told.meets.not", ...SIDES],
  between: ["told.between", ...SIDES],
  "not between": ["told.between.not", ...SIDES],
  in: ["is.among", "subject", "list"],
  "not in": ["is.notAmong", "subject", "list"],
  yes: ["value.yes"],
  no: ["value.no"],
  none: ["value.none"],
  nothing: ["told.nothing"],
  comma: ["list.comma"],
  semicolon: ["list.semicolon"],
  and: ["told.and", "first", "next"],
  because: ["told.because", "value", "reason"],
  line: ["told.line", "label", "working"],
  from: ["told.from", "value", "reason"],
  dice: ["dice.remarks", "dice", "remarks"],
  showing: ["told.showing", "dice", "faces"],
  noDice: ["told.noDice"],
  row: ["told.row", "row", "value"],
  outcome: ["told.outcome", "label"],
  passed: ["told.passed", "label"],
  failed: ["told.failed", "label"],
  met: ["told.met", "label"],
  unmet: ["told.unmet", "label"],
  more: ["told.more"],
  term: ["told.number", "noun", "value"],
  total: ["told.worked", "working", "value"],
  nothingApplies: ["told.nothingApplies"],
  notApplied: ["told.notApplied"],
  unapplied: ["told.unapplied", "labels"],
  outstacked: ["told.outstacked", "line", "other"],
};

export const vocabularyIn = memoised((language: Language): Declaration =>
  declaration("scripts", "words", () => {
    const sentences = Object.entries(SENTENCES).map(([key, [id, ...names]]) => {
      const slots = Object.fromEntries(names.map((name) => [name, gap(name)]));
      return js`${quoted(key)}: (${names.join(", ")}) => ${inLanguage(language, () => templateOf(message(id, slots)))},\n`;
    });
    const style = language.style ? js`style: ${literal({ ...language.style })},\n` : "";
    return { kind: "constant", type: helper("Vocabulary"), value: js`{\n${sentences}${style}}` };
  }),
);
