import type { Expression, ExpressionOf, Local } from "../model/expression.js";
import { lowerOutcomes } from "../model/lower.js";
import { camelCase } from "../model/names.js";
import { mayOverflow } from "../model/range.js";
import type { Callable, Outcomes, Rule, Step } from "../model/ruleset.js";
import { partsOf } from "../model/walk.js";
import { diceArguments, dieKind } from "./dice.js";
import { Writer, type Declaration, type Emitter } from "./emitter.js";
import { ExpressionWriter } from "./expression.js";
import { loopBody, loopItems } from "./loops.js";
import { isResult, Plan } from "./plan.js";
import { diceRolledInTurn, readersOf, readingsOf, rollsInTurn } from "./readings.js";
import { parametersOf, RuleWriter } from "./rule.js";
import { annotation, typeText } from "./types.js";
import { quoted } from "./values.js";

const LOOP_DRAWS = {
  sum: "drawSum",
  count: "drawCount",
  any: "drawAny",
  all: "drawAll",
  min: "drawMin",
  max: "drawMax",
  list: "drawList",
} as const;

/** A rule that rolls, as a function that gives its exact distribution. */
export function chancesFunction(rule: Rule, emitter: Emitter): Declaration {
  return emitter.declare(rule, "chances", camelCase(rule.name), (out) => {
    const parameters = parametersOf(rule, out);
    const writer = new OddsWriter(out, rule);
    if (rule.body.kind === "outcomes")
      parameters.push(writer.wanted + out.typed(() => `: ${out.helperType("Wanted")}`));
    const type = out.typed(() => `: ${out.helperType("Chances")}<${typeText(rule.type, out)}>`);
    return `function ${out.name}(${parameters.join(", ")})${type} {\n${writer.body()}\n}`;
  });
}

/**
 * The plain code, with every roll a draw from a distribution. Each part that draws becomes a
 * function whose equal results are merged, so that nothing is enumerated twice.
 */
class OddsWriter extends RuleWriter {
  #plan?: Plan;
  readonly #parts: string[] = [];
  readonly #merged = new Map<Expression, string>();
  /** For statements that only hand on one draw, its distribution, which needs no enumerating. */
  readonly #handedOn = new Map<string, string>();
  /** The fields of a call's result that will be read. */
  readonly #wantedOf: string[] = [];

  get wanted(): string {
    return this.out.variable("wanted", "wanted");
  }

  override refused(codes: ReadonlyMap<string, string>, body: Outcomes): string {
    return `return ${this.out.call("certain", this.#selected(this.result("refused", codes, body)))};`;
  }

  override outcomes(steps: readonly Step[], body: Outcomes): string {
    return this.formula(steps, lowerOutcomes(this.rule, body));
  }

  override formula(steps: readonly Step[], root: Expression): string {
    const plan = new Plan(steps, root, (e) => this.#mayFail((writer) => writer.write(e)));
    const certain = this.steps(plan.certain);
    this.#plan = plan;
    const checks = plan.survivors.map(
      ({ formula }) => `${this.out.call("survive", this.#chancesOf(formula))};\n`,
    );
    const whole = this.#part(root, [], root, `${checks.join("")}return ${this.finished(root)};`);
    return `${certain}${this.#parts.join("")}return ${whole};`;
  }

  #mayFail(write: (writer: ExpressionWriter) => string): boolean {
    const { emitter, declaration } = this.out;
    const probe = new Writer(emitter, declaration, new Set());
    write(new ExpressionWriter(probe, this.owner));
    return emitter.mayFail(probe);
  }

  /** Declares a merged function of `free`, and gives the code that calls it. */
  #part(
    at: Expression,
    free: readonly Local[],
    typed: Pick<Expression, "type"> | undefined,
    statements: string,
  ): string {
    const { out } = this;
    const step = this.#plan!.stepOf(at);
    const name = out.variable({}, step ? `${camelCase(step.name)}Part` : "part");
    const place = step
      ? `the step \`${step.name}\` of \`${this.rule.name}\``
      : `\`${this.rule.name}\``;
    const parameters = free.map((local) => this.local(local) + annotation(local.type, out));
    const whole = this.#handedOn.get(statements);
    const rest = whole
      ? ` => ${whole}`
      : `${typed ? annotation(typed.type, out) : ""} => {\n${statements}\n}`;
    const code = out.call(
      whole ? "remembered" : "merged",
      quoted(place),
      `(${parameters.join(", ")})${rest}`,
    );
    this.#parts.push(`const ${name} = ${code};\n`);
    return `${name}(${free.map((local) => this.local(local)).join(", ")})`;
  }

  /** The distribution of an expression, with the steps bound at it drawn one stage at a time. */
  #chancesOf(e: Expression): string {
    const known = this.#merged.get(e);
    if (known !== undefined) return known;
    const plan = this.#plan!;
    const free = plan.freeIn(e);
    const bound = plan.boundAt(e);
    const lastUse = new Map<Local, number>();
    bound.forEach(({ formula }, index) =>
      plan.freeIn(formula).forEach((local) => lastUse.set(local, index)),
    );
    for (const local of plan.freeInBody(e)) lastUse.set(local, bound.length);
    let opening = "";
    let live: Step[] = [];
    bound.forEach((step, index) => {
      const drawn = opening + this.declared(step, this.step(step));
      live = [...live, step].filter((local) => (lastUse.get(local) ?? 0) > index);
      const names = `[${live.map((local) => this.local(local)).join(", ")}]`;
      const stage = (): string =>
        this.#part(
          step.formula,
          free,
          undefined,
          `${drawn}return ${names}${this.out.typed(() => " as const")};`,
        );
      opening =
        index === bound.length - 1
          ? drawn
          : `const ${names} = ${this.out.call("draw", stage())};\n`;
    });
    const call = this.#part(
      bound.at(-1)?.formula ?? e,
      free,
      e,
      `${opening}return ${this.#unmerged(e)};`,
    );
    this.#merged.set(e, call);
    return call;
  }

  override write(e: Expression): string {
    const plan = this.#plan;
    if (plan === undefined || !plan.draws(e)) return this.#unmerged(e);
    if (plan.survivors.some(({ formula }) => formula === e))
      return this.out.call("draw", this.out.call("survived", this.#chancesOf(e)));
    const [step, ...others] = plan.boundAt(e);
    if (e.kind === "local" && step === e.local && others.length === 0) return this.step(step);
    return step || this.#gainsByMerging(e) ? this.#draw(this.#chancesOf(e)) : this.#unmerged(e);
  }

  /** `within` are the parts that `chances` works out for its arguments. */
  #draw(chances: string, within: readonly Expression[] = []): string {
    const code = this.out.call("draw", chances);
    if (!within.some((part) => this.#plan!.draws(part)))
      this.#handedOn.set(`return ${code};`, chances);
    return code;
  }

  /** Nothing is gained where the expression above would do the same work, or dice are all there is. */
  #gainsByMerging(e: Expression): boolean {
    const plan = this.#plan!;
    const parent = plan.parentOf(e);
    const remembered =
      (e.kind === "dice" && !e.faces) ||
      e.kind === "roll" ||
      (e.kind === "call" && e.callee.kind === "rule" && e.callee.rolls);
    if (parent === undefined) return false;
    if (plan.stepOf(e)?.formula === e) return true;
    if (remembered && !partsOf(e).some((part) => plan.draws(part))) return false;
    const alone =
      partsOf(parent).every((part) => part === e || !plan.draws(part)) &&
      plan.boundAt(parent).length === 0;
    const plainParent = !["dice", "roll", "call", "loop"].includes(parent.kind);
    return !(alone && plainParent && plan.freeIn(e).length === plan.freeIn(parent).length);
  }

  override isInline(range: Expression): boolean {
    return !this.#plan?.boundAt(range).length;
  }

  override isOrdered(): boolean {
    return false;
  }

  #unmerged(e: Expression): string {
    const { out } = this;
    const drawn = (...args: string[]): string =>
      this.#draw(out.call("called", ...args), partsOf(e));
    if (this.#addsRolls(e))
      return this.#draw(
        out.call(
          "added",
          this.#chancesOf(e.left),
          this.#chancesOf(e.right),
          e.operator === "+" ? 1 : -1,
        ),
      );
    if (e.kind === "roll") return drawn(out.helper("notationChances"), this.write(e.operand));
    if (e.kind === "dice") {
      const args = [...diceArguments(e, this), out.helper(dieKind(e))];
      if (this.#isRolledInTurn(e)) return out.call("unrolled", args[0]!, args[1]!);
      const readings = e.faces && !e.keep ? this.#readings(e) : undefined;
      if (readings) return out.call("drawReadPool", ...args, readings);
      const [all, kept] = e.faces
        ? (["poolChances", "keptPoolChances"] as const)
        : (["totalChances", "keptChances"] as const);
      return drawn(out.helper(e.keep ? kept : all), ...args);
    }
    const inTurn = e.kind === "loop" && this.#plan && diceRolledInTurn(e, this.#plan);
    if (e.kind === "loop" && (inTurn || rollsInTurn(e))) {
      const [items, each] = [loopItems(e, this), loopBody(e, this)];
      const last = ["sum", "min", "max"].includes(e.gather)
        ? this.ownerName
        : e.gather === "list" && this.#readings(e);
      const turn = inTurn ? out.call("rolledInTurn", each) : each;
      return out.call(LOOP_DRAWS[e.gather], items, turn, ...(last ? [last] : []));
    }
    if (e.kind === "call") this.#wantedOf.push(this.#fieldsRead(e));
    return super.write(e);
  }

  #addsRolls(e: Expression): e is ExpressionOf<"arithmetic"> & { operator: "+" | "-" } {
    if (e.kind !== "arithmetic" || e.type.kind !== "integer" || e.operator === "*") return false;
    return partsOf(e).every((part) => this.#plan?.draws(part)) && !mayOverflow(e);
  }

  #fieldsRead(call: Expression): string {
    if (this.#plan === undefined) return "undefined";
    const keys = readersOf(call, this.#plan).map(([reader, part]) =>
      reader?.kind === "field" && reader.record === part ? reader.field.key : undefined,
    );
    return keys.includes(undefined)
      ? "undefined"
      : quoted([...new Set(keys)].join(" ") || "outcome");
  }

  #isRolledInTurn(pool: Expression): boolean {
    const plan = this.#plan!;
    const [reader] = readersOf(pool, plan)[0] ?? [];
    return reader?.kind === "loop" && diceRolledInTurn(reader, plan) === pool;
  }

  /** Each way in which the rule reads a list, as code, where that is all it does with it. */
  #readings(list: Expression): string | undefined {
    const readings = readingsOf(list, this.#plan!);
    if (readings === undefined) return undefined;
    const { out } = this;
    const { type, span } = list;
    const plain = new ExpressionWriter(out, { ...this.owner, metered: false });
    const local: Local = { kind: "item", name: "pool", label: "Pool", type, source: list };
    const parameter = this.local(local) + annotation(type, out);
    const loops = readings.loops.map(
      (over) => `(${parameter}) => ${plain.write(over({ kind: "local", local, type, span }))}`,
    );
    const shown = [...new Set(readings.shownAs)].map((key) =>
      out.call("isWanted", this.wanted, quoted(key)),
    );
    const all = `[${loops.join(", ")}]`;
    return shown.length === 0 ? all : `(${shown.join(" || ")} ? undefined : ${all})`;
  }

  override invoke(callee: Callable, args: readonly string[]): string {
    const wanted = this.#wantedOf.pop()!;
    if (callee.kind === "table" || !callee.rolls) return super.invoke(callee, args);
    const all = [
      this.out.use(chancesFunction(callee, this.out.emitter)),
      ...args,
      ...(callee.body.kind === "outcomes" ? [wanted] : []),
    ];
    return this.out.call("draw", this.out.call("called", ...all));
  }

  override record(e: ExpressionOf<"record">): string {
    if (!isResult(e) || this.rule.body.kind !== "outcomes") return super.record(e);
    const [outcome, ...sets] = e.sets;
    const codes = sets.map((setting): [string, string] => {
      const { field, value } = setting;
      if (!this.#plan!.draws(value)) return [field.name, this.setting(setting)];
      const chances = this.#part(
        value,
        this.#plan!.freeIn(value),
        value,
        `return ${this.setting(setting)};`,
      );
      const mayFail = this.#mayFail((writer) => writer.bounded(setting));
      return [
        field.name,
        this.out.call("drawField", this.wanted, quoted(field.key), mayFail, `() => ${chances}`),
      ];
    });
    const name = outcome!.value.kind === "literal" ? (outcome!.value.value as string) : "";
    return this.#selected(this.result(name, new Map(codes), this.rule.body));
  }

  #selected(result: string): string {
    const { out } = this;
    return `${out.helper("selected")}${out.typed(() => `<${typeText(this.rule.type, out)}>`)}(${this.wanted}, ${result})`;
  }
}
