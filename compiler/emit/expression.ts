import { writtenBounds } from "../../runtime/limits.js";
import { mayBeMinusZero, mayCancel, mayDrift } from "../model/drift.js";
import type { Expression, ExpressionOf, Local } from "../model/expression.js";
import { camelCase } from "../model/names.js";
import { boundsOf, lies, rangeOf } from "../model/range.js";
import type { Callable, Field, Setting } from "../model/ruleset.js";
import { innermost, isNumeric } from "../model/type.js";
import { rolls } from "../model/walk.js";
import { constantOf, presetsOf } from "./data.js";
import { writeDice } from "./dice.js";
import type { Declaration, Writer } from "./emitter.js";
import { defaultOf, readField } from "./fields.js";
import { writeLoop, writeRange } from "./loops.js";
import {
  maybeAbsent,
  writeArithmetic,
  writeBuiltin,
  writeComparison,
  writeMembership,
  writeOtherwise,
} from "./operators.js";
import { annotation, typeText } from "./types.js";
import { literal, objectOf, quoted } from "./values.js";

/** The rule, or other thing, whose expressions are being written. */
export interface Owner {
  /** What its errors call it. */
  readonly name: string;
  /** Whether it counts its work as it runs. */
  readonly metered: boolean;
  /** The plain function of a rule or a table. */
  readonly plain: (callable: Callable) => Declaration;
}

/** The one walk from expressions to code. Explanations and odds override its public methods. */
export class ExpressionWriter {
  readonly out: Writer;
  readonly owner: Owner;
  /** The owner's name, as code. */
  readonly ownerName: string;
  /** Lists that a loop pays for, and that need not pay for themselves. */
  readonly loopSources = new Set<Expression>();
  /** What is being written belongs to a rule's own `then`, and is repeated under each outcome. */
  inEveryOutcome = false;

  constructor(out: Writer, owner: Owner) {
    this.out = out;
    this.owner = owner;
    this.ownerName = quoted(owner.name);
  }

  /** The variable that rolls come from. */
  get dice(): string {
    return this.out.variable("dice", "dice");
  }

  local(local: Local): string {
    return this.out.variable(local, camelCase(local.name));
  }

  /** Code that binds as tightly as a call does. */
  write(e: Expression): string {
    const { out } = this;
    switch (e.kind) {
      case "literal":
        return this.#asType(literal(e.value), e, Array.isArray(e.value));
      case "constant":
        return out.use(constantOf(e.constant, out.emitter));
      case "preset":
        return `${out.use(presetsOf(e.preset.record, out.emitter))}.${camelCase(e.preset.name)}`;
      case "local":
        return this.local(e.local);
      case "field":
        return readField(this.write(e.record), e.field, out);
      case "unwrap":
        return maybeAbsent(e.operand, this) + out.typed(() => "!");
      case "negate":
        return `(-${this.write(e.operand)})`;
      case "not":
        return `(!${this.write(e.operand)})`;
      case "arithmetic":
        return writeArithmetic(e, this);
      case "compare":
        return writeComparison(e, this);
      case "logic":
        return `(${this.write(e.left)} ${e.operator === "and" ? "&&" : "||"} ${this.write(e.right)})`;
      case "in":
        return writeMembership(e, this);
      case "otherwise":
        return writeOtherwise(e, this);
      case "range":
        return writeRange(e, this);
      case "if":
        return `(${this.write(e.condition)} ? ${this.write(e.yes)} : ${this.write(e.no)})`;
      case "list":
        return this.#asType(`[${e.items.map((item) => this.finished(item)).join(", ")}]`, e, true);
      case "builtin":
        return writeBuiltin(e, this);
      case "call":
        return this.call(e);
      case "record":
        return this.record(e);
      case "dice":
      case "roll":
        return writeDice(e, this);
      case "loop":
        return writeLoop(e, this);
    }
  }

  /** TypeScript would take a list of enum values for a list of strings. */
  #asType(code: string, { type }: Expression, isList: boolean): string {
    const widens = isList && ["enum", "record"].includes(innermost(type).kind);
    const cast = widens ? this.out.typed(() => ` as ${typeText(type, this.out)}`) : "";
    return cast ? `(${code}${cast})` : code;
  }

  /** A value that is about to be multiplied or divided, which would magnify what a sum left over. */
  settled(e: Expression): string {
    return mayCancel(e) ? this.#tidied(e) : this.write(e);
  }

  /** A value that leaves the expression: free of drift, and never −0. */
  finished(e: Expression): string {
    if (mayDrift(e)) return this.#tidied(e);
    if (!mayBeMinusZero(e)) return this.write(e);
    return e.type.kind === "optional" ? this.#tidied(e) : `(${this.write(e)} + 0)`;
  }

  #tidied(e: Expression): string {
    return this.out.call(e.type.kind === "optional" ? "tidyOptional" : "tidy", this.write(e));
  }

  /** A value for a field or an input, held to its bounds. */
  bounded({ field, value }: Setting, code: string = this.finished(value)): string {
    const { low, high } = boundsOf(field);
    if (field.unbounded || !isNumeric(innermost(field.type)) || lies(rangeOf(value), low, high))
      return code;
    return this.out.call(
      "within",
      code,
      ...writtenBounds(field),
      this.ownerName,
      quoted(field.name),
    );
  }

  call({ callee, args }: ExpressionOf<"call">): string {
    // An input cannot show −0 to anyone, so only drift is mended on the way in.
    const argument = (setting: Setting): string =>
      this.bounded(setting, mayDrift(setting.value) ? undefined : this.write(setting.value));
    return this.arranged(args, argument, callee.inputs, (codes) =>
      this.invoke(
        callee,
        codes.map(([, code]) => code),
      ),
    );
  }

  invoke(callee: Callable, args: readonly string[]): string {
    const dice = callee.kind === "rule" && callee.rolls ? [this.dice] : [];
    return `${this.out.use(this.owner.plain(callee))}(${[...args, ...dice].join(", ")})`;
  }

  record({ base, sets, type }: ExpressionOf<"record">): string {
    const value = (setting: Setting): string => this.bounded(setting);
    const code = base
      ? `(${objectOf(
          sets.map((setting) => [setting.field.key, value(setting)]),
          this.write(base),
        )})`
      : this.arranged(
          sets,
          value,
          type.kind === "record" ? type.record.fields : new Map(),
          (codes) => `(${objectOf(codes)})`,
        );
    const cast = this.out.typed(() => ` as ${typeText(type, this.out)}`);
    return cast ? `(${code}${cast})` : code;
  }

  /** Whether a value must be worked out where it is written. */
  isOrdered(e: Expression): boolean {
    return rolls(e);
  }

  /** Puts values in the order of their fields, with defaults, while rolling in the order written. */
  arranged(
    settings: readonly Setting[],
    write: (setting: Setting) => string,
    fields: ReadonlyMap<string, Field>,
    build: (codes: readonly (readonly [key: string, code: string])[]) => string,
  ): string {
    const all = [...fields.values()];
    const codes = new Map(settings.map((setting) => [setting.field, write(setting)]));
    const ordered = settings.filter(({ value }) => this.isOrdered(value)).map(({ field }) => field);
    const early = ordered.every(
      (field, index) => index === 0 || all.indexOf(ordered[index - 1]!) < all.indexOf(field),
    )
      ? []
      : ordered;
    const held = (field: Field): string =>
      this.out.variable(
        settings.find((setting) => setting.field === field),
        field.key,
      );
    const built = build(
      all.map((field) => [
        field.key,
        early.includes(field) ? held(field) : (codes.get(field) ?? defaultOf(field, this.out)),
      ]),
    );
    if (early.length === 0) return built;
    const parameters = early.map((field) => held(field) + annotation(field.type, this.out));
    return `((${parameters.join(", ")}) => ${built})(${early.map((field) => codes.get(field)).join(", ")})`;
  }

  /** Whether a range may be written as its two ends, with no call of `write` for the range itself. */
  isInline(_range: Expression): boolean {
    return true;
  }

  /** One turn of a loop. */
  turn(_loop: ExpressionOf<"loop">, code: string): string {
    return code;
  }
}
