import type { Expression } from "../model/expression.js";
import type { Callable, Outcomes, Rule } from "../model/ruleset.js";
import { present } from "../model/type.js";
import { expressionsOf, memoised, visit } from "../model/walk.js";
import { isMetered } from "../model/work.js";
import { formatText } from "./data.js";
import { docOf } from "./docs.js";
import type { Declaration, Emitter, Writer } from "./emitter.js";
import { explainedCall, narratorIn } from "./explain.js";
import { ExpressionWriter } from "./expression.js";
import { exportName, type Module } from "./identifiers.js";
import { argumentsFrom, inputCheck } from "./inputs.js";
import { chancesFunction } from "./odds.js";
import { ownerOf, plainFunction, unmetFunction } from "./rule.js";
import { annotation, inputType, typeText } from "./types.js";
import { quoted } from "./values.js";

interface Ending {
  /** Type parameters, the parameter after the input, and the return type. */
  readonly generic?: string;
  readonly parameter?: string;
  readonly returns: string;
  readonly value: string;
}

/** A function that an app calls: it checks its input, then hands over. */
function entry(
  module: Module,
  callable: Callable,
  emitter: Emitter,
  end: (args: string[], out: Writer) => Ending,
): Declaration {
  return emitter.declare(callable, module, exportName(callable.name), (out) => {
    out.doc = docOf(callable, out);
    const input = out.variable("input", "input");
    const omissible = [...callable.inputs.values()].every((field) => field.default !== undefined);
    const first = `${input}${out.typed(() => `: ${out.use(inputType(callable, emitter))}`)}${omissible ? " = {}" : ""}`;
    const start = isMetered(callable, emitter.ruleset) ? `${out.call("startWork")};\n` : "";
    const {
      generic = "",
      parameter,
      returns,
      value,
    } = end(argumentsFrom(input, callable, out), out);
    const body = `${out.use(inputCheck(callable, emitter))}(${input});\n${start}return ${value};`;
    return `function ${out.name}${generic}(${[first, parameter].filter(Boolean).join(", ")})${returns} {\n${body}\n}`;
  });
}

function rolls(callable: Callable): callable is Rule {
  return callable.kind === "rule" && callable.rolls;
}

/** Every function takes dice, so that an app's code survives a house rule that adds a roll. */
function diceParameter(
  callable: Callable,
  out: Writer,
  used: boolean,
): { parameter: string; dice: () => string } {
  const name = out.variable("dice", used ? "dice" : "_dice");
  return {
    parameter: name + out.typed(() => `?: ${out.helperType("Dice")}`),
    dice: () => out.call("diceFor", quoted(exportName(callable.name)), name),
  };
}

export function plainExport(callable: Callable, emitter: Emitter): Declaration {
  return entry("index", callable, emitter, (args, out) => {
    const { parameter, dice } = diceParameter(callable, out, rolls(callable));
    const all = rolls(callable) ? [...args, dice()] : args;
    return {
      parameter,
      returns: annotation(callable.type, out),
      value: `${out.use(plainFunction(callable, emitter))}(${all.join(", ")})`,
    };
  });
}

export function explainExport(callable: Callable, emitter: Emitter): Declaration {
  return entry("explain", callable, emitter, (args, out) => {
    const { parameter, dice } = diceParameter(callable, out, true);
    const returns = out.typed(
      () => `: ${out.helperType("Explanation")}<${typeText(callable.type, out)}>`,
    );
    return {
      parameter,
      returns,
      value: out.call(
        "explaining",
        dice(),
        `(${narratorIn(out)}) => ${explainedCall(callable, args, 0, out)}`,
      ),
    };
  });
}

const comparesLists: (callable: Callable) => boolean = memoised((callable: Callable) => {
  if (callable.kind === "table") return false;
  let found = [...callable.calls].some(comparesLists);
  for (const e of expressionsOf(callable)) {
    visit(e, (part) => {
      found ||=
        (part.kind === "compare" || part.kind === "in") &&
        [part.left, part.right].every(({ type }) =>
          ["list", "record"].includes(present(type).kind),
        );
    });
  }
  return found;
});

export function oddsExport(callable: Callable, emitter: Emitter): Declaration {
  return entry("odds", callable, emitter, (args, out) => {
    const { type } = callable;
    const options = out.variable("options", "options");
    const wanted =
      rolls(callable) && callable.body.kind === "outcomes"
        ? [out.variable("wanted", "wanted")]
        : [];
    const chances = rolls(callable)
      ? `${out.use(chancesFunction(callable, emitter))}(${[...args, ...wanted].join(", ")})`
      : out.call("certain", `${out.use(plainFunction(callable, emitter))}(${args.join(", ")})`);
    const subject = formatText(
      callable,
      { name: callable.name, comparesLists: comparesLists(callable) || undefined },
      out,
    );
    const whole = (): string => typeText(type, out);
    const byField = type.kind === "record";
    const hasOutcome = byField && type.record.origin === "result";
    const valueType = (): string =>
      !byField
        ? whole()
        : hasOutcome
          ? `${whole()}[Of]`
          : `[Of] extends [never] ? ${whole()} : ${whole()}[Of]`;
    return {
      generic: byField
        ? out.typed(() => `<Of extends keyof ${whole()} = ${hasOutcome ? '"outcome"' : "never"}>`)
        : "",
      parameter:
        options +
        out.typed(() => `?: ${out.helperType("OddsOptions")}<${byField ? "Of" : "never"}>`),
      returns: out.typed(() => `: ${out.helperType("Odds")}<${valueType()}>`),
      value: out.call("exactOdds", subject, options, `(${wanted.join("")}) => ${chances}`),
    };
  });
}

/** The names of a rule's unmet requirements. It is for a rule that has some. */
export function requirementsExport(rule: Rule, body: Outcomes, emitter: Emitter): Declaration {
  return entry("requirements", rule, emitter, (args, out) => ({
    returns: annotation(body.result.fields.get("unmet")!.type, out),
    value: `${out.use(unmetFunction(rule, body, emitter))}(${args.join(", ")})`,
  }));
}

/** A placeholder, or another dice-free expression that has no inputs, as a function. */
export function placeholderFunction(e: Expression, emitter: Emitter): Declaration {
  return emitter.declare(e, "index", `placeholder_${e.span.start}_`, (out) => {
    const value = new ExpressionWriter(out, ownerOf("This", true, emitter)).finished(e);
    return `function ${out.name}() {\n${out.call("startWork")};\nreturn ${value};\n}`;
  });
}
