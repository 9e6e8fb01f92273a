import { same, type Value } from "../../../runtime/value.js";
import type { Expression } from "../../model/expression.js";
import type { ActionChoice } from "../../model/scene.js";
import { identityOf, within } from "../../model/walk.js";
import { bindingOf, bracketDepth, unbracketed, withAside } from "../../wording/brackets.js";
import { casesOf } from "../../wording/cases.js";
import { yesIf } from "../../wording/changes.js";
import {
  BINDS,
  isMessage,
  message,
  noun,
  series,
  substituted,
  verbatim,
  type Phrase,
} from "../../wording/phrase.js";
import type { Phraser } from "../../wording/phraser.js";
import type { SheetContext } from "../context.js";

/** A fixed list that is longer than this, and is the whole of an enum, is not spelled out. */
const MOST_VALUES_LISTED = 4;

/** What is chosen, and from what. */
export interface Chosen {
  /** For a list: "way: east or west". */
  readonly item: Phrase;
  /** For running text, where it is simple enough: "way (east or west)". */
  readonly brief?: Phrase;
  /** Whether it can share a sentence with others. */
  readonly isShort?: boolean;
}

/** There is nothing to say of a value that only an entry passes. */
export function chosen(choice: ActionChoice, phraser: Phraser, context: SheetContext): Chosen[] {
  const { values, fallback, type } = choice;
  if (values === undefined) return [];
  const all = phraser.known(values);
  // "Whether the spell is a blast" needs no "yes or no".
  const isWhether =
    type.kind === "boolean" &&
    Array.isArray(all) &&
    all.length === 2 &&
    phraser.language.grammar.hasSubject(choice.label);
  const label = isWhether ? message("whether", { when: noun(choice.label) }) : noun(choice.label);
  const authored = context.line(choice.summary);
  if (authored.length > 0) {
    const value = verbatim(authored);
    const isBrief = !context.text(value).includes("(");
    const item = message("setting.formula", { label, value });
    return [{ item, brief: isBrief ? withAside(label, value) : undefined }];
  }
  const options = isWhether
    ? undefined
    : optionsOf(choice, phraser.simplified(values), phraser, context);
  const [only, ...more] = values.kind === "list" ? values.items : [];
  const isForced =
    only && fallback && more.length === 0 && identityOf(only) === identityOf(fallback);
  if (fallback && phraser.known(fallback) === undefined && !isForced) {
    const usual =
      type.kind === "boolean"
        ? yesIf(phraser.condition(fallback))
        : unbracketed(phraser.quantity(fallback, { ...choice, signed: false }));
    const own = options ? message("setting.formula", { label, value: options }) : label;
    const item = message("action.usually", { choice: own, value: usual });
    const aside = options && message("action.usually", { choice: options, value: usual });
    return [
      { item, brief: aside && bracketDepth(aside) === 0 ? withAside(label, aside) : undefined },
    ];
  }
  if (options === undefined)
    return [
      { item: isWhether ? label : message("action.anyOf", { label }), brief: label, isShort: true },
    ];
  const isBrief = bracketDepth(options) === 0;
  const item = message("setting.formula", { label, value: options });
  return [
    {
      item,
      brief: isBrief ? withAside(label, options) : undefined,
      isShort: bindingOf(options) > BINDS.cases,
    },
  ];
}

/** Undefined where it may be any value of its enum. */
function optionsOf(
  choice: ActionChoice,
  source: Expression,
  phraser: Phraser,
  context: SheetContext,
): Phrase | undefined {
  const measure = { ...choice, signed: false };
  const listed = (list: Expression): Phrase => {
    const all = phraser.known(list) ?? joinedLists(list, context);
    if (Array.isArray(all)) {
      const ordered =
        choice.type.kind === "boolean" ? [true, false].filter((each) => all.includes(each)) : all;
      return series(
        ordered.map((value) => phraser.value(value, measure)),
        "or",
      );
    }
    if (list.kind === "list")
      return series(
        list.items.map((item) => phraser.quantity(item, measure)),
        "or",
      );
    // One is chosen, where a loop would go through each.
    return substituted(phraser.quantity(list, measure), (part) =>
      part.kind === "message" && isMessage(part, "items")
        ? { ...part, slots: { ...part.slots, which: "any" } }
        : undefined,
    );
  };
  if (source.kind !== "if") {
    const isWhole =
      source.kind === "literal" &&
      Array.isArray(source.value) &&
      source.value.length > MOST_VALUES_LISTED;
    return isWhole && choice.type.kind === "enum" ? undefined : listed(source);
  }
  const isOption =
    same(phraser.known(source.no), [false]) && same(phraser.known(source.yes), [false, true]);
  return isOption
    ? message("action.whetherIf", { when: phraser.condition(source.condition) }, BINDS.cases)
    : { kind: "cases", ...casesOf(phraser, source, listed) };
}

/** The items of fixed lists that are joined, which are plainer than the way that they were made. */
function joinedLists(list: Expression, { program }: SheetContext): Value | undefined {
  const isFixed =
    list.kind === "builtin" &&
    list.name === "concat" &&
    within([list], "owned").length === 0 &&
    within([list], "local").every(({ local }) => local.kind === "item");
  return isFixed ? program.evaluate(list) : undefined;
}
