import { RESULT } from "../../../runtime/script.js";
import type { Expression } from "../../model/expression.js";
import type {
  Callable,
  Modifier,
  Outcomes,
  Prose,
  Rule,
  Setting,
  Step,
} from "../../model/ruleset.js";
import { stepsBehind } from "../../model/walk.js";
import { message, verbatim, type Phrase } from "../../wording/phrase.js";
import { helper, type Code } from "../code.js";
import type { Context } from "../emitter.js";
import { literal } from "../values.js";
import { NarratingPhraser } from "./phraser.js";
import type { Places } from "./places.js";
import { isWorked } from "./shapes.js";
import { rowPhrase } from "./table.js";
import { gap, LANGUAGE, live, shown, templateOf, together } from "./template.js";

type Options = Readonly<Record<string, string | number | boolean | undefined>>;

const NO_WORDS = verbatim("");

function line(
  kind: string,
  { name, label }: { name: string; label: string },
  working: Phrase,
  options: Options = {},
): Code {
  const given = Object.entries(options).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, value] as const],
  );
  const about = literal([
    kind,
    name,
    label,
    ...(given.length > 0 ? [Object.fromEntries(given)] : []),
  ]);
  return [helper("line"), templateOf(together(gap(about), working)), ",\n"];
}

/** The lines of a rule's script, in the order that its parts are worked out, and the notes that they need. */
export function scriptOf(callable: Callable, context: Context): { lines: Code; places: Places } {
  const phraser = new NarratingPhraser(callable);
  const lines =
    callable.kind === "table"
      ? line("table", callable, shown(RESULT, callable))
      : ruleLines(callable, phraser, context);
  return { lines, places: phraser.places };
}

function ruleLines(rule: Rule, phraser: NarratingPhraser, context: Context): Code {
  const { body, steps, unit, signed } = rule;
  if (body.kind === "outcomes")
    return [line("rule", rule, NO_WORDS), outcomeLines(rule, body, phraser, context)];
  if (body.kind === "repeat") {
    const outcome = body.result.fields.get("outcome") ?? rule;
    return [
      line("rule", rule, shown(`${RESULT}.outcome`, outcome)),
      line("step", body.times, shown(body.times.name, body.times)),
    ];
  }
  if (rule.table && body.kind === "formula") {
    const rows = steps.filter(({ formula }) => formula.kind === "call");
    const lookUps = rows.map(({ formula }) => live("unsaid", phraser.quantity(formula)));
    return [
      line("rule", rule, together(...lookUps, rowPhrase(body.formula, rule, phraser))),
      steps.filter((step) => !rows.includes(step)).map((step) => stepLine(step, phraser)),
    ];
  }
  const stepLines = steps.map((step) => stepLine(step, phraser));
  if (body.kind === "formula")
    return [line("rule", rule, phraser.worked(body.formula, rule, RESULT)), stepLines];
  return [
    line("rule", rule, NO_WORDS, { unit, signed }),
    stepLines,
    body.modifiers.map((each) => modifierLine(each, phraser)),
  ];
}

function stepLine(step: Step, phraser: NarratingPhraser): Code {
  return line("step", step, phraser.worked(step.formula, step, step.name));
}

/** What only repeats a modifier's own name, or its amount, is left unsaid. */
function modifierLine(modifier: Modifier, phraser: NarratingPhraser): Code {
  const { when, add, label, stacksAs } = modifier;
  const quiet = (phrase: Phrase, { kind }: Expression): Phrase =>
    ["literal", "local", "constant"].includes(kind) ? NO_WORDS : live("unsaid", phrase);
  const isWorking = isWorked(add) || add.kind === "if" || add.kind === "dice";
  const amount = isWorking ? phraser.quantity(add) : quiet(phraser.quantity(add), add);
  const options = { at: phraser.places.noted(modifier), stack: stacksAs };
  if (when === undefined) return line("modifier", modifier, amount, options);
  const named = when.kind === "local" ? when.local : when.kind === "field" ? when.field : undefined;
  const cause =
    named?.label === label ? live("unsaid", phraser.condition(when)) : phraser.condition(when);
  return line("modifier", modifier, live("applies", cause, amount), options);
}

function outcomeLines(
  { steps }: Rule,
  { requires, outcomes }: Outcomes,
  phraser: NarratingPhraser,
  context: Context,
): Code {
  const prose = (text: Prose | undefined): Phrase =>
    text ? live("withProse", context.prose(text)) : NO_WORDS;
  const result = (kind: string, { field, value }: Setting): Code => {
    const working = phraser.worked(value, field, `${RESULT}.${field.key}`);
    return line(kind, field, working, { at: field.key === field.name ? undefined : field.key });
  };
  const early = stepsBehind(
    requires.map(({ when }) => when),
    steps,
  );
  const everySet = outcomes.flatMap(({ sets }) => sets);
  const shared = new Map(
    everySet.filter((each) => each.shared).map((each) => [each.field.name, each]),
  );
  const sharedLines = Array.from(shared.values(), (setting) => result("then", setting));
  const isSharedLast = outcomes.some(({ sets }) => !sets[0]?.shared && sets.at(-1)?.shared);
  const refusal = { name: "refused", label: LANGUAGE.text(message("told.refused")) };
  return [
    early.map((step) => stepLine(step, phraser)),
    requires.map((each) =>
      line("requirement", each, together(phraser.condition(each.when), prose(each.reason))),
    ),
    requires.length > 0 ? line("outcome", refusal, NO_WORDS) : "",
    steps.filter((step) => !early.includes(step)).map((step) => stepLine(step, phraser)),
    isSharedLast ? "" : sharedLines,
    outcomes.map((outcome) => [
      outcome.when ? line("test", outcome, phraser.condition(outcome.when)) : "",
      line("outcome", outcome, prose(outcome.text ?? outcome.summary)),
      outcome.sets.filter((each) => !each.shared).map((setting) => result("result", setting)),
    ]),
    isSharedLast ? sharedLines : "",
  ];
}
