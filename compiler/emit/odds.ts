import type { Expression, ExpressionOf, Local } from "../model/expression.js";
import { lowerOutcomes } from "../model/lower.js";
import { camelCase } from "../model/names.js";
import type { Callable, Outcomes, Rule, Step } from "../model/ruleset.js";
import { partsOf, rolls } from "../model/walk.js";
import { diceArguments, dieKind } from "./dice.js";
import { Writer, type Declaration, type Emitter } from "./emitter.js";
import { ExpressionWriter } from "./expression.js";
import { loopBody, loopItems } from "./loops.js";
import { isResult, Plan } from "./plan.js";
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
    const code = `(${parameters.join(", ")})${typed ? annotation(typed.type, out) : ""} => {\n${statements}\n}`;
    this.#parts.push(`const ${name} = ${out.call("merged", quoted(place), code)};\n`);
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
    return step || this.#gainsByMerging(e)
      ? this.out.call("draw", this.#chancesOf(e))
      : this.#unmerged(e);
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
    const drawn = (...args: string[]): string => out.call("draw", out.call("called", ...args));
    if (e.kind === "roll") return drawn(out.helper("notationChances"), this.write(e.operand));
    if (e.kind === "dice") {
      const args = [...diceArguments(e, this), out.helper(dieKind(e))];
      const readings = e.faces && !e.keep ? this.#readingsOf(e) : undefined;
      if (readings) return out.call("drawReadPool", ...args, `[${readings.join(", ")}]`);
      const [all, kept] = e.faces
        ? (["poolChances", "keptPoolChances"] as const)
        : (["totalChances", "keptChances"] as const);
      return drawn(out.helper(e.keep ? kept : all), ...args);
    }
    if (e.kind === "loop" && [e.filter, e.body].some((part) => part && rolls(part))) {
      const named = ["sum", "min", "max"].includes(e.gather) ? [this.ownerName] : [];
      return out.call(LOOP_DRAWS[e.gather], loopItems(e, this), loopBody(e, this), ...named);
    }
    if (e.kind === "call") this.#wantedOf.push(this.#fieldsRead(e));
    return super.write(e);
  }

  /** The expressions that take `e`'s value: the one above it, or those above its step's uses. */
  #readersOf(e: Expression): [reader: Expression | undefined, part: Expression][] {
    const plan = this.#plan;
    const step = plan?.stepOf(e);
    return (step?.formula === e ? plan!.usesOf(step) : [e]).map((use) => [
      plan?.parentOf(use),
      use,
    ]);
  }

  #fieldsRead(call: Expression): string {
    const keys = this.#readersOf(call).map(([reader, part]) =>
      reader?.kind === "field" && reader.record === part ? reader.field.key : undefined,
    );
    return keys.includes(undefined)
      ? "undefined"
      : quoted([...new Set(keys)].join(" ") || "outcome");
  }

  /** Each way in which the rule reads a pool, if all are loops that depend on nothing else drawn. */
  #readingsOf(pool: Expression): string[] | undefined {
    const plan = this.#plan!;
    const loops = this.#readersOf(pool).map(([reader, part]) => {
      if (reader?.kind !== "loop" || reader.source !== part || reader.gather === "list")
        return undefined;
      const steady = (e: Expression | undefined): boolean =>
        e === undefined || (!rolls(e) && plan.freeIn(e).every((local) => local === reader.item));
      return steady(reader.filter) && steady(reader.body) ? reader : undefined;
    });
    if (!loops.every((loop) => loop !== undefined)) return undefined;
    const plain = new ExpressionWriter(this.out, { ...this.owner, metered: false });
    const local: Local = {
      kind: "item",
      name: "pool",
      label: "Pool",
      type: pool.type,
      source: pool,
    };
    const source: Expression = { kind: "local", local, type: pool.type, span: pool.span };
    return loops.map((loop) => `(${this.local(local)}) => ${plain.write({ ...loop, source })}`);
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
    const name = outcome!.value.kind === "literal" ? String(outcome!.value.value) : "";
    return this.#selected(this.result(name, new Map(codes), this.rule.body));
  }

  #selected(result: string): string {
    const { out } = this;
    return `${out.helper("selected")}${out.typed(() => `<${typeText(this.rule.type, out)}>`)}(${this.wanted}, ${result})`;
  }
}
