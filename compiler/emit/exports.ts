import type { Expression } from "../model/expression.js";
import type { ExpressionOf } from "../model/expression.js";
import { preconditionsOf } from "../model/repeat.js";
import type { Callable, Rule } from "../model/ruleset.js";
import { present, type Type } from "../model/type.js";
import { expressionsOf, memoised, visit } from "../model/walk.js";
import { isMetered } from "../model/work.js";
import { call, helper, joined, js, variable, type Code } from "./code.js";
import { formatCode } from "./data.js";
import { docOf } from "./docs.js";
import { declaration, type Context, type Declaration, type Parameter } from "./emitter.js";
import { WHY } from "./explain/trace.js";
import { exportName, type Module } from "./identifiers.js";
import { argumentList, argumentsOf, INPUT, inputCheck } from "./inputs.js";
import { turnEffortOf } from "./odds/costs.js";
import { WANTED } from "./odds/draws.js";
import {
  chancesFunction,
  DICE,
  explainedFunction,
  expressionCode,
  plainFunction,
  repetitionFunction,
  unmetFunction,
} from "./pipeline.js";
import { inputType, typeOf, unmetType } from "./types.js";
import { quoted } from "./values.js";

/** What an exported function does once its input is checked. */
interface Ending {
  readonly typeParameters?: readonly Code[];
  /** The parameter after the input. */
  readonly parameter?: Parameter;
  readonly returns: Code;
  readonly value: Code;
}

/** With more inputs than this, the entry points beside `index` share one list of arguments. */
const MOST_SPELLED_OUT = 2;

const ARGS = variable("args");

/** For each rule, a function that an app calls: it checks its input, then hands over. */
function entry<Of extends Callable>(
  module: Module,
  doc: (callable: Of, context: Context) => string,
  end: (callable: Of, args: readonly Code[], context: Context) => Ending,
): (callable: Of) => Declaration {
  const define =
    (callable: Of): Declaration["define"] =>
    (context) => {
      const listed = module !== "index" && callable.inputs.size > MOST_SPELLED_OUT;
      const check = listed
        ? js`const ${ARGS} = ${argumentList(callable)}(${INPUT});\n`
        : js`${inputCheck(callable)}(${INPUT});\n`;
      const { parameter, value, ...signature } = end(
        callable,
        listed ? [js`...${ARGS}`] : argumentsOf(callable),
        context,
      );
      const omissible = [...callable.inputs.values()].every((field) => field.default !== undefined);
      const input = {
        name: INPUT,
        type: inputType(callable),
        initializer: omissible ? "{}" : undefined,
      };
      const start = isMetered(callable, context.ruleset) ? js`${call("startWork")};\n` : "";
      return {
        kind: "function",
        ...signature,
        parameters: parameter ? [input, parameter] : [input],
        body: js`${check}${start}return ${value};`,
      };
    };
  return memoised((callable: Of) =>
    declaration(module, exportName(callable.name), define(callable), (context) =>
      doc(callable, context),
    ),
  );
}

function rolls(callable: Callable): callable is Rule {
  return callable.kind === "rule" && callable.rolls;
}

/** Every function takes dice, so that an app's code survives a house rule that adds a roll. */
function diceParameter(used: boolean): Parameter {
  return { name: used ? DICE : "_dice", type: helper("Dice"), optional: true };
}

function diceFor({ name }: Callable): Code {
  return call("diceFor", quoted(exportName(name)), DICE);
}

export const plainExport: (callable: Callable) => Declaration = entry<Callable>(
  "index",
  docOf,
  (callable, args) => ({
    parameter: diceParameter(rolls(callable)),
    returns: typeOf(callable.type),
    value: js`${plainFunction(callable)}(${joined(rolls(callable) ? [...args, diceFor(callable)] : args)})`,
  }),
);

export const explainExport: (callable: Callable) => Declaration = entry<Callable>(
  "explain",
  ({ label }) => `${label}: the result, and how it came about.`,
  (callable, args) => ({
    parameter: diceParameter(true),
    returns: js`${helper("Explanation")}<${typeOf(callable.type)}>`,
    value: call(
      "explaining",
      diceFor(callable),
      js`(${WHY}) => ${explainedFunction(callable)}(${joined([...args, WHY])})`,
    ),
  }),
);

/** An item of a list that is written out or sorted is the same however the dice in it fell. */
function readsOrder({ name, args: [list] }: ExpressionOf<"builtin">): boolean {
  if (list === undefined || (name !== "index" && name !== "without")) return false;
  if (name === "without") return list.type.kind === "list" && holdsList(list.type.of);
  const made = list.kind === "local" && list.local.kind === "step" ? list.local.formula : list;
  const isSorted = made.kind === "builtin" && ["sort", "highest", "lowest"].includes(made.name);
  return !isSorted && !["list", "literal", "constant"].includes(made.kind);
}

function holdsList(type: Type): boolean {
  const inner = present(type);
  if (inner.kind !== "record") return inner.kind === "list";
  return [...inner.record.fields.values()].some((field) => holdsList(field.type));
}

const comparesLists: (callable: Callable) => boolean = memoised(
  (callable: Callable) =>
    callable.kind === "rule" && comparesListsIn(expressionsOf(callable), [...callable.calls]),
);

/** Whether the order of a list can matter to these expressions, or to what they and `calls` call. */
export function comparesListsIn(
  expressions: readonly Expression[],
  calls: readonly Callable[],
): boolean {
  let found = calls.some(comparesLists);
  for (const e of expressions) {
    visit(e, (part) => {
      found ||= part.kind === "call" && comparesLists(part.callee);
      found ||= part.kind === "builtin" && readsOrder(part);
      found ||=
        (part.kind === "compare" || part.kind === "in") &&
        [part.left, part.right].every(({ type }) => holdsList(type));
    });
  }
  return found;
}

const OPTIONS = variable("options");

export const oddsExport: (callable: Callable) => Declaration = entry<Callable>(
  "odds",
  ({ label }) => `${label}: the exact chance of each result.`,
  (callable, args, { ruleset }) => {
    const wanted = rolls(callable) && callable.body.kind === "outcomes" ? [WANTED] : [];
    const chances = rolls(callable)
      ? js`${chancesFunction(callable)}(${joined([...args, ...wanted])})`
      : call("certain", js`${plainFunction(callable)}(${joined(args)})`);
    const subject = formatCode(callable, {
      name: callable.name,
      comparesLists: comparesLists(callable) || undefined,
      turnEffort: rolls(callable) ? turnEffortOf(callable, ruleset) : undefined,
    });
    const { typeParameters, field, value } = oddsTypes(callable);
    const repeats = rolls(callable) && callable.body.kind === "repeat";
    return {
      typeParameters,
      parameter: { name: OPTIONS, type: js`${helper("OddsOptions")}<${field}>`, optional: true },
      returns: js`${helper(repeats ? "SolvedOdds" : "Odds")}<${value}>`,
      value: repeats
        ? call("repeatOdds", subject, OPTIONS, js`${repetitionFunction(callable)}(${joined(args)})`)
        : call("exactOdds", subject, OPTIONS, js`(${wanted}) => ${chances}`),
    };
  },
);

/** The odds of a record are of the field `Of`, which for a rule's result is at first its outcome. */
function oddsTypes({ type }: Callable): { typeParameters?: Code[]; field: Code; value: Code } {
  const whole = typeOf(type);
  if (type.kind !== "record") return { field: "never", value: whole };
  const hasOutcome = type.record.origin === "result";
  const part = js`${helper("ValueOf")}<${whole}, Of>`;
  return {
    typeParameters: [
      js`Of extends ${helper("FieldsOf")}<${whole}> = ${hasOutcome ? '"outcome"' : "never"}`,
    ],
    field: "Of",
    value: hasOutcome ? part : js`[Of] extends [never] ? ${whole} : ${part}`,
  };
}

const unmetExport = entry<Rule>(
  "requirements",
  () => "",
  (rule, args) => ({
    returns: unmetType(rule),
    value: js`${unmetFunction(rule)}(${joined(args)})`,
  }),
);

/** The function that names a rule's unmet requirements, where it has any requirements. */
export function requirementsExport(callable: Callable): Declaration | undefined {
  const hasSome = callable.kind === "rule" && preconditionsOf(callable).length > 0;
  return hasSome ? unmetExport(callable) : undefined;
}

/** A placeholder, or another dice-free expression that has no inputs, as a function. */
export const placeholderFunction: (e: Expression) => Declaration = memoised((e: Expression) =>
  declaration("index", `placeholder_${e.span.start}_`, ({ ruleset }) => ({
    kind: "function",
    parameters: [],
    body: js`${call("startWork")};\nreturn ${expressionCode(e, { ruleset, name: "This" })};`,
  })),
);
