import { LARGEST_NUMBER } from "../../../runtime/limits.js";
import type { Expression } from "../../model/expression.js";
import { mayOverflow, rangeOf } from "../../model/range.js";
import { outcomesOf } from "../../model/repeat.js";
import type { Rule, Setting, Step } from "../../model/ruleset.js";
import { partsOf } from "../../model/walk.js";
import {
  call,
  helper,
  isNode,
  joined,
  js,
  rewrite,
  ts,
  visitNodes,
  type Code,
  type Node,
  type NodeOf,
} from "../code.js";
import { paidItems } from "../expand.js";
import { finished } from "../lower/drift.js";
import { lower } from "../lower/expression.js";
import { declareStep, declareSteps, lowerStep, type Formula } from "../lower/rule.js";
import { quoted } from "../values.js";
import { planFor } from "./chains.js";
import { costOf, effortOf } from "./costs.js";
import { drawFrom, Parts } from "./parts.js";
import type { Plan } from "./plan.js";
import { hasLikeTurns, poolCode, sourcesOf, WANTED, type Drawing } from "./pools.js";
import { diceRolledInTurn, fieldsRead, isRolledInTurn, rollsInTurn } from "./readers.js";

export { WANTED };

const LOOP_DRAWS = {
  sum: "drawSum",
  any: "drawAny",
  all: "drawAll",
  min: "drawMin",
  max: "drawMax",
  list: "drawList",
} as const;

/**
 * The pass that makes each roll a draw from a distribution. Each part that draws becomes a
 * function whose equal results are merged, so that nothing is enumerated twice.
 */
export function drawDice(formula: Formula, rule: Rule, chancesOf: (callee: Rule) => Code): Code {
  return new Drawer(formula, rule, chancesOf).statements();
}

class Drawer {
  readonly #formula: Formula;
  readonly #functionOf: (callee: Rule) => Code;
  readonly #steps: ReadonlyMap<Step, Code>;
  /** The lowered code of each expression of the rule. */
  readonly #lowered = new Map<Expression, Code>();
  readonly #operations = new Map<Expression, NodeOf<"dice" | "loop">>();
  readonly #plan: Plan;
  readonly #parts: Parts;
  readonly #distributions = new Map<Expression, Code>();

  readonly #forPools: Drawing = {
    drawn: (e) => this.#drawn(this.#codeOf(e)),
    itemChances: (item) => this.#itemChances(item),
    argumentsOf: (source) => {
      const recur = (code: Code): Code => this.#drawn(code);
      const node = this.#operations.get(source);
      if (node?.kind === "loop") return this.#turns(node, recur);
      return node ? [...node.args.map(recur), ...(node.die ? [node.die] : [])] : [];
    },
  };

  constructor(formula: Formula, rule: Rule, functionOf: (callee: Rule) => Code) {
    const { steps, root, code, scope } = formula;
    this.#formula = formula;
    this.#functionOf = functionOf;
    this.#steps = new Map(steps.map((step) => [step, lowerStep(step, scope)]));
    visitNodes([code, ...this.#steps.values()], (node) => {
      if (node.kind === "expression") this.#lowered.set(node.source, node);
      if (node.kind === "dice" || node.kind === "loop") this.#operations.set(node.source, node);
    });
    this.#plan = planFor(steps, root, (e) => this.#mayFail(this.#codeOf(e)));
    this.#parts = new Parts(rule, this.#plan, scope);
  }

  statements(): Code {
    const { opening, root, code, scope } = this.#formula;
    const plan = this.#plan;
    const certain = [this.#drawn(opening), declareSteps(plan.certain, scope)];
    const checks = plan.survivors.map(
      ({ formula }) => js`${call("survive", this.#chancesOf(formula))};\n`,
    );
    const whole = this.#parts.add(root, [], {
      before: checks,
      value: this.#drawn(code),
      type: root.type,
      isWhole: true,
    });
    const effort = effortOf(certain, scope.ruleset);
    const charge = effort > 0 ? js`${call("addEffort", effort)};\n` : "";
    return js`${charge}${certain}${this.#parts.declarations}return ${whole};`;
  }

  #codeOf(e: Expression): Code {
    return this.#lowered.get(e) ?? lower(e, this.#formula.scope);
  }

  #mayFail(code: Code): boolean {
    return costOf(code, this.#formula.scope.ruleset).mayFail;
  }

  #drawn(code: Code): Code {
    return rewrite(code, (node, recur) => this.#node(node, recur));
  }

  #node(node: Node, recur: (code: Code) => Code): Code | undefined {
    switch (node.kind) {
      case "expression":
        // What rolls nothing, and reads no step that is drawn here, stays plain code.
        return this.#plan.draws(node.source)
          ? this.#expression(node.source)
          : this.#plain(node, recur);
      case "dice":
        return this.#dice(node, node.args.map(recur));
      case "invoke":
        return this.#call(node, recur);
      case "loop":
        return this.#loop(node, recur);
      case "mark": {
        const { role } = node;
        if (role.kind === "setting") return this.#field(role.setting, node.code);
        if (role.kind !== "result") return undefined;
        const selected = call("selected", WANTED, recur(node.code));
        return role.refused ? call("certain", selected) : selected;
      }
      default:
        return undefined;
    }
  }

  #plain(node: NodeOf<"expression">, recur: (code: Code) => Code): Code {
    return { ...node, code: recur(node.code) };
  }

  #expression(e: Expression): Code {
    const plan = this.#plan;
    if (plan.survivors.some(({ formula }) => formula === e))
      return drawFrom(call("survived", this.#chancesOf(e)));
    const [step, ...others] = plan.boundAt(e);
    if (e.kind === "local" && step === e.local && others.length === 0) return this.#step(step);
    const isPart = step !== undefined || plan.gainsByMerging(e) || this.#isPool(e);
    return isPart ? drawFrom(this.#chancesOf(e)) : this.#unmerged(e);
  }

  #step(step: Step): Code {
    return this.#drawn(this.#steps.get(step) ?? []);
  }

  /** A pool is always a part of its own, so that its odds are worked out only once. */
  #isPool(e: Expression): boolean {
    return sourcesOf(e, this.#plan) !== undefined;
  }

  #isExtreme(e: Expression): boolean {
    const isChoice = e.kind === "builtin" && (e.name === "min" || e.name === "max");
    return (
      isChoice &&
      e.type.kind === "integer" &&
      e.args.filter((part) => this.#plan.draws(part)).length > 1
    );
  }

  #unmerged(e: Expression): Code {
    const pool = poolCode(e, this.#plan, this.#formula.scope, this.#forPools);
    if (pool !== undefined) return pool;
    if (e.kind === "builtin" && this.#isExtreme(e)) {
      const each = e.args.map((part) => this.#chancesOf(part));
      return drawFrom(call("called", helper("extremeOfRolls"), e.name === "max" ? 1 : -1, ...each));
    }
    const addsRolls =
      e.kind === "arithmetic" &&
      e.type.kind === "integer" &&
      e.operator !== "*" &&
      partsOf(e).every((part) => this.#plan.draws(part)) &&
      !mayOverflow(e);
    if (addsRolls) {
      const sign = e.operator === "+" ? 1 : -1;
      return drawFrom(call("added", this.#chancesOf(e.left), this.#chancesOf(e.right), sign));
    }
    const code = this.#codeOf(e);
    return isNode(code) && code.kind === "expression"
      ? this.#plain(code, (inner) => this.#drawn(inner))
      : code;
  }

  /** The distribution of an expression, with the steps bound at it drawn one stage at a time. */
  #chancesOf(e: Expression): Code {
    const known = this.#distributions.get(e);
    if (known !== undefined) return known;
    const { scope } = this.#formula;
    const free = this.#plan.freeIn(e);
    const stages = this.#plan.stagesAt(e);
    let before: Code = [];
    stages.forEach(({ step, live }, index) => {
      before = [before, declareStep(step, this.#step(step), scope)];
      // Merging pays only before another draw, and the first step's values are merged already.
      const next = stages[index + 1]?.step;
      if (next === undefined || index === 0 || !this.#plan.draws(next.formula)) return;
      const names = js`[${joined(live.map((local) => scope.local(local)))}]`;
      const stage = this.#parts.add(e, free, {
        before,
        value: [names, ts` as const`],
        after: step,
      });
      before = js`const ${names} = ${call("draw", stage)};\n`;
    });
    const piece = {
      before: stages.length > 0 ? [before] : [],
      value: this.#unmerged(e),
      type: e.type,
    };
    const chances = this.#parts.add(e, free, piece);
    this.#distributions.set(e, chances);
    return chances;
  }

  /** A draw from a distribution that is worked out once for each set of arguments. */
  #drawCalled(e: Expression, ...args: Code[]): Code {
    const chances = call("called", ...args);
    const argumentsDraw = partsOf(e).some((part) => this.#plan.draws(part));
    return argumentsDraw ? call("draw", chances) : drawFrom(chances);
  }

  #dice({ source: e, die: kind = [] }: NodeOf<"dice">, args: readonly Code[]): Code {
    if (e.kind === "builtin") return call("drawItem", ...args);
    if (e.kind === "roll") return this.#drawCalled(e, helper("notationChances"), ...args);
    if (isRolledInTurn(e, this.#plan)) return call("unrolled", ...args);
    const chances = e.faces ? "keptPoolChances" : e.keep ? "keptChances" : "totalChances";
    return this.#drawCalled(e, helper(chances), ...args, kind);
  }

  #call({ source, args }: NodeOf<"invoke">, recur: (code: Code) => Code): Code | undefined {
    const { callee } = source;
    if (callee.kind === "table" || !callee.rolls) return undefined;
    const keys = fieldsRead(source, this.#plan);
    const wanted = outcomesOf(callee)
      ? [keys ? quoted(keys.join(" ") || "outcome") : "undefined"]
      : [];
    return this.#drawCalled(source, this.#functionOf(callee), ...args.map(recur), ...wanted);
  }

  #loop(node: NodeOf<"loop">, recur: (code: Code) => Code): Code | undefined {
    const { source: loop, rule } = node;
    if (!diceRolledInTurn(loop, this.#plan) && !rollsInTurn(loop)) return undefined;
    const { gather, source, body } = loop;
    const largest = Math.max(rangeOf(body).high, -rangeOf(body).low) * rangeOf(source).longest;
    const isExactSum =
      gather === "sum" && body.type.kind === "integer" && largest <= LARGEST_NUMBER;
    if (gather === "count" || isExactSum) return call("drawTotal", ...this.#turns(node, recur));
    const last = ["sum", "min", "max"].includes(gather) ? [rule] : [];
    return call(LOOP_DRAWS[gather], ...this.#turns(node, recur), ...last);
  }

  /** A loop's items, its body, and whether every turn has the same odds. */
  #turns(node: NodeOf<"loop">, recur: (code: Code) => Code): Code[] {
    const inTurn = diceRolledInTurn(node.source, this.#plan) !== undefined;
    const drawn = recur(node.each);
    const effort = effortOf(drawn, this.#formula.scope.ruleset);
    const each = effort > 0 ? call("withEffort", effort, drawn) : drawn;
    const turn = inTurn ? call("rolledInTurn", each) : each;
    return [recur(paidItems(node)), turn, inTurn || hasLikeTurns(node.source)];
  }

  /** The odds of one item of a list, with the tidying that it gets there. */
  #itemChances(item: Expression): Code {
    const code = this.#codeOf(item);
    const tidied = finished(item, code);
    if (tidied === code && this.#plan.draws(item)) return this.#chancesOf(item);
    return this.#parts.add(item, this.#plan.freeIn(item), {
      value: this.#drawn(tidied),
      type: item.type,
    });
  }

  /** A field of the result that rolls is drawn only where the caller wants it. */
  #field({ field, value }: Setting, code: Code): Code | undefined {
    if (!this.#plan.draws(value)) return undefined;
    const chances = this.#parts.add(value, this.#plan.freeIn(value), {
      value: this.#drawn(code),
      type: value.type,
    });
    return call("drawField", WANTED, quoted(field.key), this.#mayFail(code), js`() => ${chances}`);
  }
}
