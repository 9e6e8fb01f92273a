import type { Expression, Local } from "../../model/expression.js";
import { camelCase } from "../../model/names.js";
import type { Ruleset } from "../../model/ruleset.js";
import type { Action, Write } from "../../model/scene.js";
import { isMeteredExpression } from "../../model/work.js";
import { call, js, variable, type Code } from "../code.js";
import { finished } from "../lower/drift.js";
import { lowerSetting, newScope } from "../lower/expression.js";
import type { Scope } from "../lower/scope.js";
import { expressionCode } from "../pipeline.js";
import { keepShapes } from "./copies.js";
import { drawRolls } from "./draws.js";
import { localCode, MOMENT, parametersOf } from "./moment.js";
import type { Part, Sharing } from "./sharing.js";

export interface Place {
  readonly ruleset: Ruleset;
  /** The name that its errors give, unless it is within an action. */
  readonly name: string;
  /** The action whose moment it sees. */
  readonly action?: Action;
  /** Set for an action's own code, which other actions may share, and which asks whose it is. */
  readonly isNamedByMoment?: boolean;
  /** Set where the code is the solver's, and draws where it would roll. */
  readonly draws?: boolean;
  readonly sharing?: Sharing;
}

/** Writes the expressions of one part of a scene as functions of a `Moment`. */
export class Formulas {
  readonly #place: Place;
  /** Every expression so far. */
  readonly #sources: Expression[] = [];
  readonly #variables = new Map<string, Code>();

  constructor(place: Place) {
    this.#place = place;
  }

  code(e: Expression): Code {
    return this.#lowered(e, (scope) => finished(e, scope.lower(e)));
  }

  /** A value for a field, held to its bounds. */
  setting({ field, value }: Pick<Write, "field" | "value">): Code {
    return this.#lowered(value, (scope) => lowerSetting({ field, value }, scope));
  }

  #lowered(e: Expression, lower: (scope: Scope) => Code): Code {
    const { ruleset, name, isNamedByMoment, draws } = this.#place;
    const local = (each: Local): Code | undefined =>
      each.kind === "item" && !draws ? this.#item(each.name) : localCode(each);
    this.#sources.push(e);
    return expressionCode(e, { ruleset, name, local }, (outer) => {
      const rule = isNamedByMoment ? MOMENT.name : outer.rule;
      const scope = newScope({ ...outer, rule, metered: isMeteredExpression(e, ruleset) });
      const code = keepShapes(lower(scope), scope);
      return draws ? drawRolls(code, name, scope) : code;
    });
  }

  /** Loops whose items have one name share a variable, so that none needs a number. */
  #item(name: string): Code {
    const known = this.#variables.get(name) ?? variable(camelCase(name));
    this.#variables.set(name, known);
    return known;
  }

  /** A function that gives an expression's value. */
  of(e: Expression | undefined, code = e && this.code(e)): Code | undefined {
    return e && code !== undefined ? this.giving(code, [e]) : undefined;
  }

  /** A function that gives `value`, which was made of these expressions. */
  giving(value: Code, sources: readonly Expression[]): Code {
    return this.#countsWork(sources)
      ? this.doing(js`return ${value};`, sources)
      : js`${parametersOf(value)} => (${value})`;
  }

  /** A function that runs statements. */
  doing(statements: Code, sources: readonly Expression[]): Code {
    const start = this.#countsWork(sources) ? js`${call("startWork")};\n` : "";
    return js`${parametersOf(statements)} => {\n${start}${statements}}`;
  }

  #countsWork(sources: readonly Expression[]): boolean {
    return sources.some((e) => isMeteredExpression(e, this.#place.ruleset));
  }

  /** Code that is declared apart if other actions have it too. */
  shared(part: Part, write: () => Code): Code {
    const { sharing, action } = this.#place;
    if (sharing === undefined || action === undefined) return write();
    const first = this.#sources.length;
    return sharing.add(part, action, () => ({
      code: write(),
      sources: this.#sources.slice(first),
    }));
  }
}
