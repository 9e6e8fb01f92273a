import { languageOf, type Language } from "../wording/language.js";
import { measureOf } from "../model/names.js";
import { isRuleError } from "../../runtime/errors.js";
import type { Fields, Value } from "../../runtime/value.js";
import { percent } from "../../runtime/words.js";
import type { Program } from "../execute/program.js";
import type { Expression, Item, Local } from "../model/expression.js";
import { overEach, type Chance, type SceneChance } from "../model/presentation.js";
import type { Prose } from "../model/ruleset.js";
import { identityOf, mapParts, memoised, within } from "../model/walk.js";
import type { Span } from "../source/span.js";
import { cellWords } from "./entries/table.js";
import { fault } from "./fault.js";
import { sceneChances, type Likelihood } from "./scene-chances.js";

/** More values than this make no picture, and their odds could take minutes. */
const MOST_VALUES = 500;

/** An expression with some of its names, and the fields of those, replaced by their values. */
export function given(expression: Expression, values: ReadonlyMap<Local, Value>): Expression {
  const { type, span } = expression;
  if (expression.kind === "local") {
    const value = values.get(expression.local);
    return value === undefined ? expression : { kind: "literal", value, type, span };
  }
  const filled = mapParts(expression, (part) => given(part, values));
  if (filled.kind === "field" && filled.record.kind === "literal") {
    const value = fieldOf(filled.record.value, filled.field.key);
    if (value !== undefined) return { kind: "literal", value, type, span };
  }
  return shared(expression, filled);
}

function fieldOf(record: Value, key: string): Value | undefined {
  return isRecord(record) ? record[key] : undefined;
}

function isRecord(value: Value): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const instancesOf = memoised((_written: Expression) => new Map<string, Expression>());

/**
 * One object for all equal instances of an expression, so that code is made for it once and not
 * for every card. One that holds a whole record is unlikely to come again, and is not kept.
 */
function shared(written: Expression, instance: Expression): Expression {
  if (within([instance], "literal").some(({ value }) => isRecord(value))) return instance;
  const identity = identityOf(instance);
  if (identity === undefined) return instance;
  const instances = instancesOf(written);
  const first = instances.get(identity) ?? instance;
  instances.set(identity, first);
  return first;
}

/** Works expressions out for every value of some variables, the last of which runs fastest. */
export class Readings {
  readonly #program: Program;
  readonly #items: readonly Item[];
  readonly #bound: ReadonlyMap<Local, Value>;

  constructor(
    program: Program,
    items: readonly Item[],
    bound: ReadonlyMap<Local, Value> = new Map(),
  ) {
    this.#program = program;
    this.#items = items;
    this.#bound = bound;
  }

  get language(): Language {
    return languageOf(this.#program.ruleset);
  }

  values(expression: Expression): Value[] {
    const whole = overEach(this.#items, given(expression, this.#bound));
    const nested = worked(expression.span, () => this.#program.evaluate(whole));
    const values = this.#items.reduce(
      (all: Value[]) => all.flatMap((list) => list as Value[]),
      [nested],
    );
    if (values.length <= MOST_VALUES) return values;
    const facts = { what: "the values in a diagram", limit: MOST_VALUES, hint: "Show fewer." };
    return fault("over-limit", expression.span, facts);
  }

  /** The values with their labels, unit and sign. */
  words(expression: Expression): string[] {
    return this.values(expression).map((value) =>
      cellWords(value, measureOf(expression), this.language),
    );
  }

  /** A function from the place of a value to the prose for it. */
  prose(prose: Prose = []): (at: number) => string {
    const parts = prose.map((part) => (typeof part === "string" ? part : this.words(part)));
    return (at) => parts.map((part) => (typeof part === "string" ? part : part[at])).join("");
  }

  /** Probabilities from 0 to 1, or a scene's means, and the same in words. */
  chances(reading: Chance | SceneChance): { amounts: number[]; words: string[] } {
    const found =
      reading.kind === "scene"
        ? this.#sceneChances(reading)
        : this.#ruleChances(reading).map((chance) => ({ chance, isEstimate: false }));
    const measured = reading.kind === "scene" ? reading.mean : undefined;
    const wordsFor = (amount: number): string =>
      measured
        ? cellWords(Math.round(amount * 10) / 10, measured, this.language)
        : this.language.figures(percent(amount));
    return {
      amounts: found.map(({ chance = 0 }) => chance),
      words: found.map(({ chance, isEstimate }) =>
        chance === undefined
          ? this.language.say("chart.unending")
          : (isEstimate ? "~" : "") + wordsFor(chance),
      ),
    };
  }

  /** The values of some expressions at each place, by key. */
  #rows(parts: readonly (readonly [string, Expression])[], span: Span): [string, Value][][] {
    const type = { kind: "list", of: { kind: "nothing" } } as const;
    const rows = this.values({ kind: "list", items: [], type, span }).map(
      (): [string, Value][] => [],
    );
    for (const [key, expression] of parts)
      this.values(expression).forEach((value, at) => rows[at]?.push([key, value]));
    return rows;
  }

  #sceneChances(reading: SceneChance): Likelihood[] {
    const { span } = reading;
    const rows = this.#rows(
      reading.given.map(({ path, value }) => [path, value]),
      span,
    );
    return worked(span, () => sceneChances(this.#program, reading, rows));
  }

  #ruleChances({ call, of, reroll }: Chance): number[] {
    const { callee, args, span } = call;
    return this.#rows(
      args.map(({ field, value }) => [field.key, value]),
      span,
    ).map((row) => {
      const inputs = Object.fromEntries(row);
      const { odds, errors } = worked(span, () => this.#program.odds(callee, inputs));
      if (errors[0]) fault("placeholder-failed", span, { reason: errors[0].message });
      const share = (results: readonly Value[]): number =>
        odds.reduce(
          (sum, { value, probability }) => sum + (results.includes(value) ? probability : 0),
          0,
        );
      return share(of) === 0 ? 0 : share(of) / (1 - share(reroll));
    });
  }
}

function worked<T>(span: Span, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!isRuleError(error)) throw error;
    return fault("placeholder-failed", span, { reason: error.message });
  }
}
