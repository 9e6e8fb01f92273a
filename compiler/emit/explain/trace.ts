import { camelCase } from "../../model/names.js";
import type { ModifierStep } from "../../model/lower.js";
import type { Callable, Step } from "../../model/ruleset.js";
import { languageOf } from "../../wording/language.js";
import { call, joined, js, rewrite, variable, type Code } from "../code.js";
import { declaration, type Context } from "../emitter.js";
import { variableOf } from "../fields.js";
import { objectCode, quoted } from "../values.js";
import { scriptOf } from "./script.js";
import { inLanguage } from "./template.js";
import { vocabularyIn } from "./vocabulary.js";

/** The narrator that an explained function tells, and rolls with. */
export const WHY = variable("why");

function tell(method: string, ...args: readonly Code[]): Code {
  return js`${WHY}.${method}(${joined(args)})`;
}

export function tellRow(headings: Code, cell: Code): Code {
  return tell("row", headings, cell);
}

/**
 * The pass that makes a rule note what its script needs: its steps, dice, calls and comparisons.
 * The words are all in the script, so what is left reads as the plain code does.
 */
export function trace(
  lowered: Code,
  callable: Callable,
  context: Context,
  functionOf: (callee: Callable) => Code,
): Code {
  const language = languageOf(context.ruleset);
  const { lines, places } = inLanguage(language, () => scriptOf(callable, context));
  const noteStep = (step: Step | ModifierStep, code: Code): Code =>
    "modifier" in step
      ? tell("at", places.noted(step.modifier), code)
      : tell("step", quoted(step.name), code);
  const body = callable.kind === "rule" ? callable.body : undefined;
  const repeated = body?.kind === "repeat" ? body.run.formula : undefined;
  const traced = rewrite(lowered, (node, recur) => {
    if (node.kind === "invoke") {
      const invoked = js`${functionOf(node.source.callee)}(${joined([...node.args.map(recur), WHY])})`;
      if (node.source === repeated) return tell("ran", invoked);
      return tell("called", places.noted(node.source), invoked);
    }
    if (node.kind === "expression") {
      const place = node.source.kind === "call" ? undefined : places.numberOf(node.source);
      return place === undefined ? undefined : tell("at", place, recur(node.code));
    }
    if (node.kind !== "mark") return undefined;
    const { role, code } = node;
    if (role.kind === "step") return noteStep(role.step, recur(code));
    return role.kind === "turn"
      ? tell("turn", places.noted(role.loop), variableOf(role.loop.item), recur(code))
      : undefined;
  });
  const script = declaration("scripts", camelCase(callable.codeName ?? callable.name), () => ({
    kind: "constant",
    value: js`/* @__PURE__ */ ${call("script", vocabularyIn(language), js`() => [\n${lines}]`)}`,
  }));
  const read = [...callable.inputs.values()].filter((input) => places.inputs.has(input));
  const inputs =
    read.length > 0 ? [objectCode(read.map((input) => [input.key, variableOf(input)]))] : [];
  return js`${tell("begin", script, ...inputs)};\n${traced}`;
}
