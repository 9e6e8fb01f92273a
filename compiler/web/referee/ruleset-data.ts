import type { Meta } from "../../../runtime/meta.js";
import type { Fields } from "../../../runtime/value.js";
import { describe, metaKey } from "../../emit/meta.js";
import type { Program } from "../../execute/program.js";
import type { Callable } from "../../model/ruleset.js";

/** All that the pages know of a ruleset, as plain JSON. */
export interface RulesetData {
  readonly meta: Meta;
  /** By rule: the inputs of one of its examples, for a form to start from. */
  readonly samples: Readonly<Record<string, Fields>>;
}

export function rulesetDataOf(program: Program): RulesetData {
  const { rules, tables } = program.ruleset;
  const callables = [...rules.values(), ...tables.values()];
  return {
    meta: describe(program),
    samples: Object.fromEntries(callables.map((each) => [metaKey(each), sampleOf(each)])),
  };
}

/** An example that rolls dice shows a rule at work, where one without may show it refused. */
function sampleOf({ examples, inputs }: Callable): Fields {
  const given = (examples.find(({ dice }) => dice.length > 0) ?? examples[0])?.given;
  const required = [...inputs.values()].filter((input) => input.default === undefined);
  return given ? Object.fromEntries(required.map(({ key }) => [key, given[key]!])) : {};
}
