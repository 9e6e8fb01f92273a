import type { Expression, Local } from "../model/expression.js";
import { lowerModifiers } from "../model/lower.js";
import { camelCase } from "../model/names.js";
import type {
  Callable,
  Field,
  Outcome,
  Outcomes,
  Requirement,
  Rule,
  Setting,
  Step,
} from "../model/ruleset.js";
import { innermost, optional } from "../model/type.js";
import { stepsBehind } from "../model/walk.js";
import { entryWork, isMetered } from "../model/work.js";
import { docOf } from "./docs.js";
import type { Declaration, Emitter, Writer } from "./emitter.js";
import { ExpressionWriter, type Owner } from "./expression.js";
import { tableBody } from "./table.js";
import { annotation } from "./types.js";
import { objectOf, quoted } from "./values.js";

export function ownerOf(name: string, metered: boolean, emitter: Emitter): Owner {
  return { name, metered, plain: (callable) => plainFunction(callable, emitter) };
}

/** A rule's inputs as parameters, in order. */
export function parametersOf({ inputs }: Callable, out: Writer): string[] {
  return Array.from(
    inputs.values(),
    (input) => out.variable(input, input.key) + annotation(input.type, out),
  );
}

/** A rule or a table as a function that trusts its arguments. */
export function plainFunction(callable: Callable, emitter: Emitter): Declaration {
  return emitter.declare(callable, "rules", camelCase(callable.name), (out) => {
    out.doc = docOf(callable, out);
    const parameters = parametersOf(callable, out);
    const writer = callable.kind === "rule" ? new RuleWriter(out, callable) : undefined;
    if (writer?.rule.rolls)
      parameters.push(writer.dice + out.typed(() => `: ${out.helperType("Dice")}`));
    const body = callable.kind === "table" ? tableBody(callable, out) : writer!.body();
    return `function ${out.name}(${parameters.join(", ")})${annotation(callable.type, out)} {\n${body}\n}`;
  });
}

/** The names of a rule's unmet requirements, with nothing rolled. */
export function unmetFunction(
  rule: Rule,
  { requires, result }: Outcomes,
  emitter: Emitter,
): Declaration {
  return emitter.declare(rule, "unmet", camelCase(rule.name), (out) => {
    const parameters = parametersOf(rule, out);
    const writer = new RuleWriter(out, rule);
    const body = `${writer.steps(stepsBehindRequirements(rule))}return ${writer.unmet(requires)};`;
    return `function ${out.name}(${parameters.join(", ")})${annotation(result.fields.get("unmet")!.type, out)} {\n${body}\n}`;
  });
}

export function stepsBehindRequirements({ body, steps }: Rule): readonly Step[] {
  return body.kind === "outcomes"
    ? stepsBehind(
        body.requires.map(({ when }) => when),
        steps,
      )
    : [];
}

/** Writes the statements of a rule. Explanations and odds override its public methods. */
export class RuleWriter extends ExpressionWriter {
  readonly rule: Rule;

  constructor(out: Writer, rule: Rule) {
    super(out, ownerOf(rule.name, isMetered(rule, out.emitter.ruleset), out.emitter));
    this.rule = rule;
  }

  body(): string {
    const { rule, out } = this;
    const work = this.owner.metered ? entryWork(rule, out.emitter.ruleset) : 0;
    const early = stepsBehindRequirements(rule);
    const opening =
      (work > 0 ? `${out.call("spend", work, this.ownerName)};\n` : "") + this.steps(early);
    const steps = rule.steps.filter((step) => !early.includes(step));
    const { body } = rule;
    if (body.kind === "formula") return opening + this.formula(steps, body.formula);
    if (body.kind === "outcomes") return opening + this.#refusal(body) + this.outcomes(steps, body);
    const lowered = lowerModifiers(rule, body);
    return opening + this.formula([...steps, ...lowered.steps], lowered.formula);
  }

  override local(local: Local): string {
    const { inputs, steps } = this.rule;
    const echoes =
      "modifier" in local &&
      (inputs.has(local.name) || steps.some(({ name }) => name === local.name));
    return echoes
      ? this.out.variable(local, `${camelCase(local.name)}Modifier`)
      : super.local(local);
  }

  steps(steps: readonly Step[]): string {
    return steps.map((step) => this.declared(step, this.step(step))).join("");
  }

  declared(step: Step, code: string): string {
    // Left to itself, TypeScript would narrow an enum to the values written, or widen it to string.
    const type = ["enum", "nothing"].includes(innermost(step.type).kind)
      ? annotation(step.type, this.out)
      : "";
    return `const ${this.local(step)}${type} = ${code};\n`;
  }

  step({ formula }: Step): string {
    return this.settled(formula);
  }

  formula(steps: readonly Step[], formula: Expression): string {
    return `${this.steps(steps)}return ${this.finished(formula)};`;
  }

  outcomes(steps: readonly Step[], body: Outcomes): string {
    const branches = body.outcomes.map((outcome) =>
      outcome.when
        ? `if (${this.condition(outcome, outcome.when)}) {\n${this.outcome(outcome, body)}\n}`
        : this.outcome(outcome, body),
    );
    return this.steps(steps) + branches.join("\n");
  }

  condition(_owner: Outcome | Requirement, when: Expression): string {
    return this.write(when);
  }

  setting(setting: Setting): string {
    this.inEveryOutcome = setting.shared ?? false;
    const code = this.bounded(setting);
    this.inEveryOutcome = false;
    return code;
  }

  outcome({ name, sets }: Outcome, body: Outcomes): string {
    // Two rolls must come in the order written, which need not be the order of the fields.
    const ordered = sets.filter(({ value }) => this.isOrdered(value));
    const held = ordered.length > 1 ? ordered : [];
    const variable = (setting: Setting): string =>
      this.out.variable(`next ${setting.field.name}`, setting.field.key);
    const type = ({ field, value }: Setting): string =>
      innermost(field.type).kind === "enum"
        ? annotation(value.type.kind === "optional" ? optional(field.type) : value.type, this.out)
        : "";
    const statements = held.map(
      (setting) => `const ${variable(setting)}${type(setting)} = ${this.setting(setting)};\n`,
    );
    const codes = new Map(
      sets.map((setting) => [
        setting.field.name,
        held.includes(setting) ? variable(setting) : this.setting(setting),
      ]),
    );
    return `${statements.join("")}return ${this.result(name, codes, body)};`;
  }

  /** The record that an outcome returns, given the code of the fields that it sets. */
  result(
    outcome: string,
    codes: ReadonlyMap<string, string>,
    { result, requires }: Outcomes,
  ): string {
    const fields = [...result.fields.values()].filter(
      ({ name }) => name !== "unmet" || requires.length === 0 || codes.has(name),
    );
    return objectOf(
      fields.map(({ name, key }) => {
        const input = this.rule.inputs.get(name);
        return [
          key,
          name === "outcome"
            ? quoted(outcome)
            : (codes.get(name) ?? (input ? this.#unchanged(input) : "null")),
        ];
      }),
    );
  }

  #unchanged(input: Field): string {
    return new ExpressionWriter(this.out, this.owner).finished({
      kind: "local",
      local: input,
      type: input.type,
      span: input.span,
    });
  }

  unmet(requires: readonly Requirement[]): string {
    const tests = requires.map(
      (requirement) => [requirement.name, this.condition(requirement, requirement.when)] as const,
    );
    return this.out.call("unmetAmong", objectOf(tests));
  }

  /** Every requirement is tested, as `unmet` tests them, but no list is made unless one fails. */
  #refusal(body: Outcomes): string {
    const { requires } = body;
    if (requires.length === 0) return "";
    const met = requires.map((requirement) =>
      this.out.variable(requirement, camelCase(requirement.name)),
    );
    const tests = requires.map(
      (requirement, index) =>
        `const ${met[index]} = ${this.condition(requirement, requirement.when)};\n`,
    );
    const unmet = this.out.call(
      "unmetAmong",
      objectOf(requires.map(({ name }, index) => [name, met[index]!])),
    );
    return `${tests.join("")}if (!(${met.join(" && ")})) {\n${this.refused(new Map([["unmet", unmet]]), body)}\n}\n`;
  }

  refused(codes: ReadonlyMap<string, string>, body: Outcomes): string {
    return `return ${this.result("refused", codes, body)};`;
  }
}
