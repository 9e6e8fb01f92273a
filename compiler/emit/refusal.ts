import type { Local } from "../model/expression.js";
import { camelCase } from "../model/names.js";
import type { Field, Outcomes, Rule } from "../model/ruleset.js";
import { memoised, requirementsOf, within } from "../model/walk.js";
import { joined, js, rewrite, type Code } from "./code.js";
import { declaration, type Declaration } from "./emitter.js";
import { expand, type Links } from "./expand.js";
import { parametersOf, variableOf } from "./fields.js";
import { isHandedBack } from "./lower/drift.js";
import { firstArguments } from "./lower/repeat.js";
import { earlySteps, laterSteps, lowerRefused, lowerUnmet, repeatScope } from "./lower/rule.js";
import { UNMET } from "./lower/rule.js";
import { typeOf, unmetType } from "./types.js";

/** A refusal with no more fields than this is as short as a call. */
const MOST_FIELDS_IN_PLACE = 4;

/** The inputs that a rule's requirements read, in order. */
export const unmetInputs: (rule: Rule) => readonly Field[] = memoised((rule: Rule) => {
  const inputs = [...rule.inputs.values()];
  if (rule.body.kind === "repeat") return inputs;
  const read = localsOf([
    ...earlySteps(rule).map(({ formula }) => formula),
    ...requirementsOf(rule).map(({ when }) => when),
  ]);
  return inputs.filter((input) => read.has(input));
});

function localsOf(expressions: Parameters<typeof within>[0]): ReadonlySet<Local> {
  return new Set(within(expressions, "local").map(({ local }) => local));
}

/** Defines the function that names a rule's unmet requirements, given its `unmetInputs`. */
export function defineUnmet(
  rule: Rule,
  links: Links,
  unmetOf: (rule: Rule) => Declaration,
): Declaration {
  return declaration("rules", camelCase(`${rule.name}_unmet`), ({ ruleset }) => {
    const { body } = rule;
    const code =
      body.kind === "repeat"
        ? js`return ${unmetOf(body.callee)}(${firstArguments(body, unmetInputs(body.callee), repeatScope(rule, body, ruleset))});`
        : js`${lowerUnmet(rule, ruleset)}return ${UNMET};`;
    return {
      kind: "function",
      parameters: parametersOf(unmetInputs(rule)),
      returns: unmetType(rule),
      body: expand(code, links),
    };
  });
}

function handedBack(rule: Rule): Field[] {
  return [...rule.inputs.values()].filter((input) => isHandedBack(rule, input));
}

const refusedFunction = memoised((rule: Rule) =>
  memoised((body: Outcomes) =>
    declaration("rules", camelCase(`${rule.name}_refused`), () => ({
      kind: "function",
      parameters: [...parametersOf(handedBack(rule)), { name: UNMET, type: unmetType(rule) }],
      returns: typeOf(rule.type),
      body: js`return ${lowerRefused(rule, body)};`,
    })),
  ),
);

/** Whether a step that the requirements read is read again, and so must be worked out in place. */
function reusesEarlyStep(rule: Rule, { outcomes }: Outcomes): boolean {
  const read = localsOf([
    ...laterSteps(rule).map(({ formula }) => formula),
    ...outcomes.flatMap(({ when, sets }) => [
      ...(when ? [when] : []),
      ...sets.map(({ value }) => value),
    ]),
  ]);
  return earlySteps(rule).some((step) => read.has(step));
}

/**
 * The pass that has a package's copies of a rule call one function for its refusal, and `unmet`, if
 * given, for its requirements. Code that is linked at once is quicker to start with both in place.
 */
export function shareRefusal(code: Code, rule: Rule, unmet?: Declaration): Code {
  const { body } = rule;
  if (body.kind !== "outcomes" || body.requires.length === 0) return code;
  const names = (inputs: readonly Field[]): Code[] => inputs.map(variableOf);
  return rewrite(code, (node) => {
    const role = node.kind === "mark" ? node.role.kind : undefined;
    if (role === "refusal" && body.result.fields.size > MOST_FIELDS_IN_PLACE)
      return js`${refusedFunction(rule)(body)}(${joined([...names(handedBack(rule)), UNMET])})`;
    return role === "requirements" && unmet && !reusesEarlyStep(rule, body)
      ? js`const ${UNMET} = ${unmet}(${joined(names(unmetInputs(rule)))});\n`
      : undefined;
  });
}
