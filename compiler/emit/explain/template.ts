import type { Value } from "../../../runtime/value.js";
import { formatOf } from "../../model/names.js";
import type { Measured } from "../../model/ruleset.js";
import { ENGLISH, type Language } from "../../wording/language.js";
import { BINDS, type Binding, type Gap, type Phrase } from "../../wording/phrase.js";
import { call, helper, js, type Code } from "../code.js";
import { formatCode } from "../formats.js";
import type { HelperName } from "../runtime.js";
import { literal, quoted } from "../values.js";

// Phrases are formatted when a package is built, into template literals with gaps for a run to fill.

/** The language of the script that is being written. */
export let LANGUAGE = ENGLISH;

/** Every phrase of a script is formatted as it is made, so its language is set for the whole of it. */
export function inLanguage<T>(language: Language, write: () => T): T {
  const outer = LANGUAGE;
  LANGUAGE = language;
  try {
    return write();
  } finally {
    LANGUAGE = outer;
  }
}

const fillings = new WeakMap<Gap, Code>();

/** A place in a phrase for words that this code gives at run time. */
export function gap(code: Code, binds: Binding = BINDS.word, inBrackets?: Gap): Gap {
  const made: Gap = { kind: "gap", binds, inBrackets };
  fillings.set(made, code);
  return made;
}

export function templateOf(phrase: Phrase): Code {
  const parts = LANGUAGE.runs(phrase).map((run) => {
    const filling = run.gap && fillings.get(run.gap);
    if (filling !== undefined) return js`\${${filling}}`;
    return quoted(run.text)
      .slice(1, -1)
      .replaceAll('\\"', '"')
      .replaceAll(/`|\$(?=\{)/g, "\\$&");
  });
  return ["`", parts, "`"];
}

/** A phrase as an argument of one of the runtime's: a string, a lone gap's code, or a template. */
export function phraseCode(phrase: Phrase): Code {
  const runs = LANGUAGE.runs(phrase);
  if (runs.every((run) => !run.gap)) return quoted(runs.map(({ text }) => text).join(""));
  const [only, ...more] = runs;
  const filling = only?.gap && more.length === 0 ? fillings.get(only.gap) : undefined;
  return filling ?? [helper("say"), templateOf(phrase)];
}

/** Phrases end to end, where all but one are unsaid. */
export function together(...items: readonly Phrase[]): Phrase {
  return { kind: "series", joiner: "none", items };
}

/** A gap that one of the runtime's phrases fills. */
export function live(
  name: HelperName,
  ...args: readonly (Phrase | number | boolean | string)[]
): Phrase {
  return gap(
    call(name, ...args.map((arg) => (typeof arg === "object" ? phraseCode(arg) : literal(arg)))),
  );
}

/** Dice and their faces: "2d6 (3, 4)", or within brackets "2d6 showing 3, 4". */
export function thrown(place: number, dice: Phrase): Phrase {
  const args = [literal(place), phraseCode(dice)];
  return gap(call("thrown", ...args), BINDS.word, gap(call("thrown", ...args, quoted("showing"))));
}

/** A gap for the value at a path. `usual` is the default of a field that may be left out. */
export function shown(path: string | number, measured: Measured, usual?: Value): Phrase {
  const { unit, signed, labels, fields } = formatOf(measured);
  const format =
    unit || signed || labels || fields || usual !== undefined ? [formatCode(measured)] : [];
  return gap(
    call("shown", literal(path), ...format, ...(usual === undefined ? [] : [literal(usual)])),
  );
}
