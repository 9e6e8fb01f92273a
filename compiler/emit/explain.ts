import { midSentence } from "../../runtime/words.js";
import type { Expression, ExpressionOf } from "../model/expression.js";
import type { ModifierStep } from "../model/lower.js";
import { camelCase, formatOf, labelFromName } from "../model/names.js";
import type {
  Callable,
  Measured,
  Named,
  Outcome,
  Outcomes,
  Prose,
  Requirement,
  RowKey,
  Setting,
  Step,
  Table,
} from "../model/ruleset.js";
import { typeName } from "../model/type.js";
import { partsOf, rolls } from "../model/walk.js";
import { formatText } from "./data.js";
import type { Declaration, Emitter, Writer } from "./emitter.js";
import { ExpressionWriter } from "./expression.js";
import { parametersOf, RuleWriter } from "./rule.js";
import { tableBody } from "./table.js";
import { diceTemplate, isTemplated, templateOf } from "./templates.js";
import { annotation } from "./types.js";
import { literal, quoted } from "./values.js";

/** A rule or a table as a function that tells a `Narrator` what it does. */
export function explainedFunction(callable: Callable, emitter: Emitter): Declaration {
  return emitter.declare(callable, "explained", camelCase(callable.name), (out) => {
    const parameters = parametersOf(callable, out);
    const why = narratorIn(out);
    parameters.push(why + out.typed(() => `: ${out.helperType("Narrator")}`));
    const body =
      callable.kind === "table"
        ? tableBody(
            callable,
            out,
            (cell, keys) => `${why}.row(${literal(headings(callable, keys))}, ${cell})`,
          )
        : `${why}.begin();\n${new ExplainWriter(out, callable).body()}`;
    return `function ${out.name}(${parameters.join(", ")})${annotation(callable.type, out)} {\n${body}\n}`;
  });
}

export function narratorIn(out: Writer): string {
  return out.variable("why", "why");
}

/** A call of `explainedFunction`, after `worded` of its arguments have been put in words. */
export function explainedCall(
  callee: Callable,
  args: readonly string[],
  worded: number,
  out: Writer,
): string {
  const why = narratorIn(out);
  const call = `${out.use(explainedFunction(callee, out.emitter))}(${[...args, why].join(", ")})`;
  return `${why}.${callee.kind === "table" ? "lookedUp" : "called"}(${subjectOf(callee, out)}, ${worded}, ${call})`;
}

function headings({ inputs }: Table, keys: readonly RowKey[]): string[] {
  return Array.from(inputs.values(), (input, index) => {
    const { text } = keys[index]!;
    const { labels = {} } = formatOf(input);
    return Object.hasOwn(labels, text) ? labels[text]! : text.replace(/(?<=\d)-/, "–");
  });
}

function subjectOf(named: Named & Measured, out: Writer): string {
  return formatText(named, { name: named.name, label: named.label }, out);
}

/** A condition on constants alone is a setting of the ruleset, and no news to a player. */
function varies(e: Expression): boolean {
  return e.kind === "local" || rolls(e) || partsOf(e).some(varies);
}

const OPENINGS = {
  sum: "the sum of",
  count: "the count of",
  any: "any of",
  all: "all of",
  min: "the lowest of",
  max: "the highest of",
  list: "each of",
};

/** The plain code, with each part that a game master would mention passed through the narrator. */
class ExplainWriter extends RuleWriter {
  /** Parts that must leave exactly one phrase, for the part above them to take. */
  readonly #alone = new Set<Expression>();
  /** How many arguments each call now being written has. */
  readonly #argumentCounts: number[] = [];

  override get dice(): string {
    return narratorIn(this.out);
  }

  #tell(method: string, ...args: readonly (string | number | boolean)[]): string {
    return `${this.dice}.${method}(${args.join(", ")})`;
  }

  #prose(prose: Prose | undefined): string {
    return literal(prose && this.out.emitter.options.prose(prose));
  }

  #standingAlone<T extends Expression>(e: T): T {
    this.#alone.add(e);
    return e;
  }

  override isInline(range: Expression): boolean {
    return !this.#alone.has(range);
  }

  override write(e: Expression): string {
    if (isTemplated(e)) {
      if (!this.#alone.has(e)) return super.write(e);
      return this.#tell(
        "joined",
        literal(templateOf(e)),
        !["literal", "preset", "list", "range"].includes(e.kind),
        formatText(e, {}, this.out),
        super.write(e),
      );
    }
    const parts =
      e.kind === "in"
        ? [e.left]
        : e.kind === "dice"
          ? partsOf(e).filter((part) => part.kind !== "literal")
          : partsOf(e);
    for (const part of parts) this.#alone.add(part);
    if (e.kind === "call") this.#argumentCounts.push(e.args.length);
    const code = super.write(e);
    const mark = this.#tell("mark");
    switch (e.kind) {
      case "constant":
        return this.#named(e.constant, e.constant.label, 0, code);
      case "local":
        return this.#named(e.local, e.local.label, 0, code);
      case "field":
        return this.#named(e.field, this.#fieldLabel(e), 1, code);
      case "record":
        return this.#tell(
          "changed",
          quoted(labelFromName(typeName(e.type))),
          literal(e.sets.map(({ field }) => field.key)),
          formatText(e, {}, this.out),
          partsOf(e).length,
          code,
        );
      case "dice":
      case "roll":
        return this.#tell("rolled", literal(diceTemplate(e)), code);
      case "compare":
        return this.#tell("compared", quoted(e.operator), code);
      case "in": {
        const [first, ...rest] = templateOf(e.right);
        return this.#tell(
          "among",
          literal([`${e.right.kind === "range" ? "from" : "among"} ${first}`, ...rest]),
          code,
        );
      }
      case "logic":
      case "not":
        return this.#tell("decided", mark, code);
      case "if":
      case "otherwise":
        return this.#tell("chosen", mark, e.kind === "if" && varies(e.condition), code);
      case "loop": {
        const bare = e.filter === undefined && e.body.kind === "local" && e.body.local === e.item;
        return this.#tell("looped", quoted(OPENINGS[e.gather]), mark, !bare, code);
      }
      default:
        return code;
    }
  }

  #named(measured: Measured, label: string, parts: number, code: string): string {
    return this.#tell("named", formatText(measured, { label }, this.out), parts, code);
  }

  /** Says whose field it is where there could be doubt. */
  #fieldLabel({ record, field }: ExpressionOf<"field">): string {
    const holder = record.kind === "unwrap" ? record.operand : record;
    if (holder.kind === "call") return field.name === "outcome" ? holder.callee.label : field.label;
    if (holder.kind !== "local") return field.label;
    if (field.name === "outcome") return holder.local.label;
    const records = [...this.rule.inputs.values()].filter(({ type }) => type.kind === "record");
    return records.length > 1 ? `${holder.local.label}’s ${midSentence(field.label)}` : field.label;
  }

  override invoke(callee: Callable, args: readonly string[]): string {
    return explainedCall(callee, args, this.#argumentCounts.pop()!, this.out);
  }

  override turn(loop: ExpressionOf<"loop">, code: string): string {
    return this.#tell("turned", this.#tell("mark"), formatText(loop.body, {}, this.out), code);
  }

  override step(step: Step | ModifierStep): string {
    if (!("modifier" in step)) {
      this.#standingAlone(step.formula);
      return this.#tell("noted", quoted("step"), subjectOf(step, this.out), super.step(step));
    }
    const { when, add, stacksAs } = step.modifier;
    const test = when && this.write(this.#standingAlone(when));
    const amount = this.settled(this.#standingAlone(add));
    const subject = subjectOf(
      { ...step, unit: this.rule.unit, signed: this.rule.signed },
      this.out,
    );
    return this.#tell(
      "modifier",
      subject,
      literal(stacksAs),
      when !== undefined,
      this.#tell("mark"),
      test ? `(${test} ? ${amount} : 0)` : amount,
    );
  }

  override formula(steps: readonly Step[], formula: Expression): string {
    const subject = subjectOf(this.rule, this.out);
    const told = this.steps(steps);
    if (this.rule.body.kind === "formula")
      return `${told}return ${this.#tell("formula", subject, this.finished(this.#standingAlone(formula)))};`;
    return `${told}return ${this.#tell("total", subject, new ExpressionWriter(this.out, this.owner).finished(formula))};`;
  }

  override condition(owner: Outcome | Requirement, when: Expression): string {
    const [kind, reason] = "sets" in owner ? ["test"] : ["requirement", owner.reason];
    const subject = literal({ name: owner.name, label: owner.label });
    return this.#tell(
      "tested",
      quoted(kind),
      subject,
      this.#prose(reason),
      this.write(this.#standingAlone(when)),
    );
  }

  override setting(setting: Setting): string {
    this.#standingAlone(setting.value);
    return this.#tell(
      "noted",
      quoted("result"),
      subjectOf(setting.field, this.out),
      super.setting(setting),
    );
  }

  override outcome(outcome: Outcome, body: Outcomes): string {
    const { name, label, text, summary } = outcome;
    return `${this.#tell("outcome", literal({ name, label }), this.#prose(text ?? summary))};\n${super.outcome(outcome, body)}`;
  }

  override refused(codes: ReadonlyMap<string, string>, body: Outcomes): string {
    return `${this.#tell("outcome", literal({ name: "refused", label: "Refused" }), "undefined")};\n${super.refused(codes, body)}`;
  }
}
