import { same } from "../../../runtime/value.js";
import type { Expression } from "../../model/expression.js";
import type { ActionChoice } from "../../model/scene.js";
import { bracketDepth, withAside } from "../../wording/brackets.js";
import { message, noun, series, type Phrase } from "../../wording/phrase.js";
import type { Phraser } from "../../wording/phraser.js";
import { casesOf } from "../../wording/quantity.js";
import { valuePhrase } from "../../wording/values.js";

/** A fixed list that is longer than this, and is the whole of an enum, is not spelled out. */
const MOST_VALUES_LISTED = 4;

/** What is chosen, and from what. There is nothing to say of a value that only an entry passes. */
export function choicePhrase(choice: ActionChoice, phraser: Phraser): Phrase[] {
  const { label, type, values, fallback } = choice;
  if (values === undefined) return [];
  const known = phraser.known(values);
  const fixed = Array.isArray(known) ? known : undefined;
  const measure = { ...choice, signed: false };
  const source = phraser.simplified(values);
  if (
    type.kind === "boolean" &&
    source.kind === "if" &&
    same(phraser.known(source.no), [false]) &&
    same(phraser.known(source.yes), [false, true])
  )
    return [
      message("action.whetherIf", {
        label: noun(label),
        when: phraser.condition(source.condition),
      }),
    ];
  const isWhole =
    type.kind === "boolean"
      ? fixed?.length === 2
      : values.kind === "literal" && (fixed?.length ?? 0) > MOST_VALUES_LISTED;
  const listed = (list: Expression): Phrase => {
    const all = phraser.known(list);
    return Array.isArray(all)
      ? series(
          all.map((value) => valuePhrase(value, measure, noun)),
          "or",
        )
      : phraser.quantity(list, measure);
  };
  const words =
    type.kind === "boolean" ? message("action.whether", { label: noun(label) }) : noun(label);
  const from: Phrase =
    source.kind === "if" ? { kind: "cases", ...casesOf(phraser, source, listed) } : listed(source);
  const whole = isWhole
    ? words
    : bracketDepth(from) > 0
      ? message("setting.formula", { label: words, value: from })
      : withAside(words, from);
  return fallback && phraser.known(fallback) === undefined
    ? [
        message("action.usually", {
          choice: whole,
          value:
            type.kind === "boolean"
              ? message("case", { value: message("value.yes"), when: phraser.condition(fallback) })
              : phraser.quantity(fallback, measure),
        }),
      ]
    : [whole];
}
