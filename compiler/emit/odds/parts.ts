import type { Expression, Local } from "../../model/expression.js";
import { camelCase, pascalCase } from "../../model/names.js";
import type { Rule, Step } from "../../model/ruleset.js";
import type { Type } from "../../model/type.js";
import { call, helper, isNode, joined, js, unwrapped, variable, type Code } from "../code.js";
import type { Scope } from "../lower/scope.js";
import { annotation } from "../types.js";
import { quoted } from "../values.js";
import { effortOf } from "./costs.js";
import { isResult, type Plan } from "./plan.js";

/** The body of a function that is replayed for every way in which its draws can fall. */
interface Body {
  readonly before?: readonly Code[] | Code;
  readonly value: Code;
  readonly type?: Type;
  /** Set where it gives the steps that are still needed once this one is drawn. */
  readonly after?: Step;
  /** Set for the whole rule, which is worked out once and so needs no name. */
  readonly isWhole?: boolean;
}

/** A draw from a distribution that is the same on every replay of the code around it. */
export function drawFrom(chances: Code): Code {
  return { kind: "draw", code: chances };
}

/** The local functions into which a rule's odds are cut. Each gives a distribution. */
export class Parts {
  readonly declarations: Code[] = [];
  readonly #rule: Rule;
  readonly #plan: Plan;
  readonly #scope: Scope;
  /** The calls of parts, whose results are remembered already. */
  readonly #calls = new Set<Code>();

  constructor(rule: Rule, plan: Plan, scope: Scope) {
    this.#rule = rule;
    this.#plan = plan;
    this.#scope = scope;
  }

  /** Declares the part for `e` as a function of `free`, and gives the code that calls it. */
  add(
    e: Expression,
    free: readonly Local[],
    { before = [], value, type, after, isWhole }: Body,
  ): Code {
    const scope = this.#scope;
    const hasStatements = !Array.isArray(before) || before.length > 0;
    const inner = withoutMarks(value);
    // A part that only hands on one draw is that draw's distribution, and needs no replays.
    const handedOn =
      !hasStatements && isNode(inner) && inner.kind === "draw" ? inner.code : undefined;
    if (handedOn !== undefined && this.#calls.has(handedOn)) return handedOn;

    const effort = effortOf([before, value], scope.ruleset);
    const parameters = joined(free.map((local) => [scope.local(local), annotation(local.type)]));
    const returns = type && handedOn === undefined ? annotation(type) : "";
    const body = hasStatements ? js`{\n${before}return ${value};\n}` : (handedOn ?? value);
    const compute = js`(${parameters})${returns} => ${body}`;
    const name = variable(`${after ? `after${pascalCase(after.name)}` : this.#nameOf(e)}Odds`);
    const place = quoted(
      this.#placeOf(after ?? this.#plan.boundAt(e).at(-1) ?? this.#plan.stepOf(e)),
    );
    const charged = effort > 0 ? call("withEffort", effort, compute) : compute;
    if (isWhole) return call(handedOn === undefined ? "enumerated" : "inPlace", place, charged);
    const part = js`${helper(handedOn === undefined ? "merged" : "remembered")}(${place}, ${charged})`;
    this.declarations.push(js`const ${name} = ${part};\n`);
    const invocation = js`${name}(${joined(free.map((local) => scope.local(local)))})`;
    this.#calls.add(invocation);
    return invocation;
  }

  /** What a refusal names, where the work in this part is too much. */
  #placeOf(step: Step | undefined): string {
    const rule = `\`${this.#rule.name}\``;
    return step ? `the step \`${step.name}\` of ${rule}` : rule;
  }

  /** A name in the ruleset's own words: of the step or field that it gives, or of what it rolls. */
  #nameOf(e: Expression): string {
    const step = this.#plan.stepOf(e);
    if (step?.formula === e) return camelCase(step.name);
    const parent = this.#plan.parentOf(e);
    if (parent === undefined) return "result";
    const owner = step ? camelCase(step.name) : this.#outcomeOf(parent);
    const field = isResult(parent) && parent.sets.find(({ value }) => value === e)?.field;
    const own = field ? field.key : (outcomeName(e) ?? subjectOf(e));
    return owner === undefined ? own : owner + pascalCase(own);
  }

  /** The outcome whose record holds `e`, or whose condition does. */
  #outcomeOf(e: Expression | undefined): string | undefined {
    return e && (outcomeName(e) ?? this.#outcomeOf(this.#plan.parentOf(e)));
  }
}

function withoutMarks(code: Code): Code {
  const inner = unwrapped(code);
  return isNode(inner) && inner.kind === "mark" ? withoutMarks(inner.code) : inner;
}

/** The outcome of a result, which is its first field. */
function outcomeName(e: Expression): string | undefined {
  const value = isResult(e) ? e.sets[0]?.value : undefined;
  return value?.kind === "literal" && typeof value.value === "string"
    ? camelCase(value.value)
    : undefined;
}

function subjectOf(e: Expression): string {
  switch (e.kind) {
    case "call":
      return camelCase(e.callee.name);
    case "local":
      return camelCase(e.local.name);
    case "field":
      return e.field.name === "outcome" ? subjectOf(e.record) : e.field.key;
    case "dice":
      return e.sides?.kind === "literal" ? `d${Number(e.sides.value)}` : "dice";
    case "roll":
      return "roll";
    case "loop":
      return e.gather;
    case "builtin":
      return e.name;
    case "if": {
      const first = outcomeName(e.yes);
      return first === undefined ? "choice" : `from${pascalCase(first)}`;
    }
    default:
      return e.type.kind === "boolean" ? "test" : "total";
  }
}
