import type { Expression } from "../model/expression.js";
import type { ExpressionOf } from "../model/expression.js";
import { preconditionsOf } from "../model/repeat.js";
import type { Callable, Rule } from "../model/ruleset.js";
import { present, type Type } from "../model/type.js";
import { expressionsOf, memoised, visit } from "../model/walk.js";
import { isMetered } from "../model/work.js";
import { call, helper, joined, js, variable, type Code } from "./code.js";
import { docOf, labelDoc } from "./docs.js";
import { declaration, type Context, type Declaration, type Parameter } from "./emitter.js";
import { WHY } from "./explain/trace.js";
import { subjectCode } from "./formats.js";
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
import { unmetInputs } from "./refusal.js";
import { inputType, typeOf, unmetType } from "./types.js";
import { quoted } from "./values.js";

/** What an exported function is made of, beside its input. */
interface Entry {
  readonly typeParameters?: readonly Code[];
  /** The parameter after the input. */
  readonly parameter?: Parameter;
  readonly returns: Code;
  /** What comes before `value`. Absent where that is a call of another entry point. */
  readonly check?: Code;
  readonly value: Code;
}

/** With more inputs than this, the explanation and the odds of a roll share one list of arguments. */
export const MOST_SPELLED_OUT = 2;

const ARGS = variable("args");

function checkOf(callable: Callable): Code {
  return js`${inputCheck(callable)}(${INPUT});\n`;
}

/** A rule's check and arguments, for an entry point where length matters more than speed. */
function briefly(callable: Callable): { check: Code; args: Code[] } {
  return rolls(callable) && callable.inputs.size > MOST_SPELLED_OUT
    ? { check: js`const ${ARGS} = ${argumentList(callable)}(${INPUT});\n`, args: [js`...${ARGS}`] }
    : { check: checkOf(callable), args: argumentsOf(callable) };
}

/** For each rule, a function that an app calls: it checks its input, then hands over. */
function entry<Of extends Callable>(
  module: Module,
  doc: (callable: Of, context: Context) => string,
  partsOf: (callable: Of, context: Context) => Entry,
): (callable: Of) => Declaration {
  const define =
    (callable: Of): Declaration["define"] =>
    (context) => {
      const { parameter, check, value, ...signature } = partsOf(callable, context);
      const omissible = [...callable.inputs.values()].every((field) => field.default !== undefined);
      const input = {
        name: INPUT,
        type: inputType(callable),
        initializer: omissible ? "{}" : undefined,
      };
      const starts = check !== undefined && isMetered(callable, context.ruleset);
      return {
        kind: "function",
        ...signature,
        parameters: parameter ? [input, parameter] : [input],
        body: js`${check ?? ""}${starts ? js`${call("startWork")};\n` : ""}return ${value};`,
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

export const plainExport: (callable: Callable) => Declaration = entry<Callable>(
  "index",
  docOf,
  (callable) => {
    const dice = rolls(callable) ? [call("diceFor", quoted(exportName(callable.name)), DICE)] : [];
    return {
      parameter: diceParameter(rolls(callable)),
      returns: typeOf(callable.type),
      check: checkOf(callable),
      value: js`${plainFunction(callable)}(${joined([...argumentsOf(callable), ...dice])})`,
    };
  },
);

export const explainExport: (callable: Callable) => Declaration = entry<Callable>(
  "explain",
  labelDoc,
  (callable) => {
    const { check, args } = briefly(callable);
    const run = js`(${WHY}) => ${explainedFunction(callable)}(${joined([...args, WHY])})`;
    return {
      parameter: diceParameter(true),
      returns: js`${helper("Explanation")}<${typeOf(callable.type)}>`,
      check,
      value: call("explaining", quoted(exportName(callable.name)), DICE, run),
    };
  },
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
  labelDoc,
  (callable, { ruleset }) => {
    const { typeParameters, field, value } = oddsTypes(callable);
    const repeats = rolls(callable) && callable.body.kind === "repeat";
    const signature = {
      typeParameters,
      parameter: { name: OPTIONS, type: js`${helper("OddsOptions")}<${field}>`, optional: true },
      returns: js`${helper(repeats ? "SolvedOdds" : "Odds")}<${value}>`,
    };
    const subject = subjectCode(callable, {
      comparesLists: comparesLists(callable) || undefined,
      turnEffort: rolls(callable) ? turnEffortOf(callable, ruleset) : undefined,
    });
    if (!rolls(callable)) {
      const result = js`${plainExport(callable)}(${INPUT})`;
      return { ...signature, value: call("certainOdds", subject, OPTIONS, result) };
    }
    const { check, args } = briefly(callable);
    if (repeats) {
      const repetition = js`${repetitionFunction(callable)}(${joined(args)})`;
      return { ...signature, check, value: call("repeatOdds", subject, OPTIONS, repetition) };
    }
    const wanted = callable.body.kind === "outcomes" ? [WANTED] : [];
    const chances = js`(${wanted}) => ${chancesFunction(callable)}(${joined([...args, ...wanted])})`;
    return { ...signature, check, value: call("exactOdds", subject, OPTIONS, chances) };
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
  (rule) => ({
    returns: unmetType(rule),
    check: checkOf(rule),
    value: js`${unmetFunction(rule)}(${joined(argumentsOf(rule, unmetInputs(rule)))})`,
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
