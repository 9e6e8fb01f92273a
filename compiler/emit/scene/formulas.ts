import { FUNCTIONS } from "../../model/builtins.js";
import type { Expression, Local } from "../../model/expression.js";
import type { Ruleset } from "../../model/ruleset.js";
import type { Write } from "../../model/scene.js";
import { isSceneLocal, ownedAt } from "../../model/scene-walk.js";
import { identityOf, visit } from "../../model/walk.js";
import { isMetered } from "../../model/work.js";
import { call, js, variable, visitNodes, type Code, type Variable } from "../code.js";
import { finished } from "../lower/drift.js";
import { lowerSetting } from "../lower/expression.js";
import { holderOf, WORLD } from "../lower/owned.js";
import type { Scope } from "../lower/scope.js";
import { DICE, expressionCode } from "../pipeline.js";
import { objectCode } from "../values.js";
import { drawRolls } from "./draws.js";

const CHOICES = variable("choices");

/** The properties of a `Moment`, as the variables that a function takes them into. */
const MOMENT = new Map<string, Variable>(
  [
    WORLD,
    ...["round", "phase", "actor", "target", "enemies", "allies"].map(variable),
    CHOICES,
    variable("result"),
    DICE,
  ].map((each) => [each.name, each]),
);

function localCode(local: Local): Code | undefined {
  if (!isSceneLocal(local)) return undefined;
  return local.from === "choices" ? js`${CHOICES}.${local.key}` : MOMENT.get(local.name);
}

/** Writes the expressions of one part of a scene as functions of a `Moment`. */
export class Formulas {
  readonly #ruleset: Ruleset;
  readonly #name: string;
  readonly #draws: boolean;

  /** `name` is the one that errors give. With `draws`, the code is the solver's, and draws where it would roll. */
  constructor(ruleset: Ruleset, name: string, draws = false) {
    this.#ruleset = ruleset;
    this.#name = name;
    this.#draws = draws;
  }

  code(e: Expression): Code {
    return this.#lowered(e, (scope) => finished(e, scope.lower(e)));
  }

  /** A value for a field, held to its bounds. */
  setting({ field, value }: Pick<Write, "field" | "value">): Code {
    return this.#lowered(value, (scope) => lowerSetting({ field, value }, scope));
  }

  #lowered(e: Expression, lower: (scope: Scope) => Code): Code {
    const name = this.#name;
    return expressionCode(e, { ruleset: this.#ruleset, name, local: localCode }, (scope) =>
      this.#draws ? drawRolls(lower(scope), name, scope) : lower(scope),
    );
  }

  /** A function that gives an expression's value. */
  of(e: Expression | undefined, code = e && this.code(e)): Code | undefined {
    return e && code !== undefined ? this.giving(code, [e]) : undefined;
  }

  /** A function that gives `value`, which was made of these expressions. */
  giving(value: Code, sources: readonly Expression[]): Code {
    return this.#countsWork(sources)
      ? this.#doing(js`return ${value};`, sources)
      : js`${parametersOf(value)} => (${value})`;
  }

  /** A function that sets values, all from the same earlier state. */
  writing(writes: readonly Write[]): Code {
    const figures = new Map<string, Code>();
    const early: Code[] = [];
    const hold = (code: Code, name: string): Code => {
      const held = variable(name);
      early.push(js`const ${held} = ${code};\n`);
      return held;
    };
    const figureCode = (figure: Expression): Code => {
      if (figure.kind === "local" || writes.length === 1) return this.code(figure);
      const identity = identityOf(figure) ?? "";
      const code = figures.get(identity) ?? hold(this.code(figure), "figure");
      figures.set(identity, code);
      return code;
    };
    const assignments = writes.map((write) => {
      const isHeld = write.value.kind !== "literal" && writes.length > 1;
      const value = isHeld ? hold(this.setting(write), write.field.key) : this.setting(write);
      return this.#assignment(write.place, value, figureCode);
    });
    return this.#doing(
      [early, assignments],
      writes.flatMap(({ place, value }) => [place, value]),
    );
  }

  /** A record is never changed in place, so a field is set by replacing all that holds it. */
  #assignment(place: Expression, value: Code, figureCode: (figure: Expression) => Code): Code {
    if (place.kind === "unwrap") return this.#assignment(place.operand, value, figureCode);
    if (place.kind === "field") {
      const record = objectCode([[place.field.key, value]], this.code(place.record));
      return this.#assignment(place.record, record, figureCode);
    }
    if (place.kind !== "owned") throw new Error("Only a place can be written to.");
    const { key } = place.field;
    const holder = holderOf(place, figureCode);
    if (place.holder === "stats") return js`${holder} = ${objectCode([[key, value]], holder)};\n`;
    if (!isMutualPlace(place)) return js`${holder}.${key} = ${value};\n`;
    const mirror = holderOf({ ...place, figures: place.figures.toReversed() }, figureCode);
    return js`${holder}.${key} = ${mirror}.${key} = ${value};\n`;
  }

  #doing(statements: Code, sources: readonly Expression[]): Code {
    const start = this.#countsWork(sources) ? js`${call("startWork")};\n` : "";
    return js`${parametersOf(statements)} => {\n${start}${statements}}`;
  }

  #countsWork(sources: readonly Expression[]): boolean {
    let counts = false;
    for (const source of sources) {
      visit(source, (e) => {
        counts ||=
          e.kind === "call"
            ? isMetered(e.callee, this.#ruleset)
            : ["loop", "range", "in", "dice", "roll"].includes(e.kind) ||
              (e.kind === "builtin" && FUNCTIONS[e.name].takes === "list");
      });
    }
    return counts;
  }
}

function isMutualPlace(place: Expression): boolean {
  const field = ownedAt(place)?.field;
  return field !== undefined && "mutual" in field && field.mutual === true;
}

/** A function takes only the properties that it reads, since some are worked out on request. */
function parametersOf(body: Code): Code {
  const used = new Set<Code>();
  visitNodes(body, (node) => used.add(node));
  const taken = [...MOMENT].filter(([, each]) => used.has(each));
  return taken.length === 0 ? "()" : js`(${objectCode(taken)})`;
}
