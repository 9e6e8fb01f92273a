import { pascalCase } from "../model/names.js";
import { readsOf } from "../model/reads.js";
import type { Callable, Field } from "../model/ruleset.js";
import { memoised } from "../model/walk.js";
import { fieldCheck } from "./checks.js";
import { call, joined, js, ts, variable, type Code } from "./code.js";
import { declaration, type Declaration } from "./emitter.js";
import { readField } from "./fields.js";
import { exportName } from "./identifiers.js";
import { givenFor } from "./lower/drift.js";
import { whole } from "./records.js";
import { inputType } from "./types.js";
import { quoted } from "./values.js";

/** The parameter of every function that an app calls. */
export const INPUT = variable("input");
const RULE = variable("rule");

/** Throws unless the inputs that a rule reads are sound. */
export const inputCheck: (callable: Callable) => Declaration = memoised((callable: Callable) =>
  declaration("inputs", `check${pascalCase(callable.name)}`, () => {
    const reads = readsOf(callable);
    const checks = [...callable.inputs.values()].flatMap((field) => {
      const read = reads.get(field);
      return read === undefined ? [] : [fieldCheck({ object: INPUT, holder: RULE }, field, read)];
    });
    const opening = call("checkInput", INPUT, quoted(exportName(callable.name)));
    return {
      kind: "function",
      parameters: [{ name: INPUT, type: inputType(callable) }],
      returns: "void",
      body: js`${checks.length > 0 ? js`const ${RULE} = ` : ""}${opening};\n${checks}`,
    };
  }),
);

/** The arguments of a rule's own function, or some of them, taken from the checked `INPUT`. */
export function argumentsOf(
  callable: Callable,
  inputs: Iterable<Field> = callable.inputs.values(),
): Code[] {
  const reads = readsOf(callable);
  return Array.from(inputs, (field) => {
    const code = givenFor(callable, field, readField(INPUT, field));
    return reads.get(field) === "all" ? whole(code, field.type) : code;
  });
}

/** Checks an input and gives the rule's arguments as a list, where speed matters less than length. */
export const argumentList: (callable: Callable) => Declaration = memoised((callable: Callable) =>
  declaration("inputs", `read${pascalCase(callable.name)}`, () => ({
    kind: "function",
    parameters: [{ name: INPUT, type: inputType(callable) }],
    body: js`${inputCheck(callable)}(${INPUT});\nreturn [${joined(argumentsOf(callable))}]${ts` as const`};`,
  })),
);
