import type { Expression, ExpressionOf } from "../../model/expression.js";
import { call, js, variable, type Code } from "../code.js";
import { readField } from "../fields.js";
import { literal, quoted } from "../values.js";
import type { Scope } from "./scope.js";

/** The variable that holds the values of a scene's world. */
export const WORLD = variable("world");

/** A value of a scene, read from its owner. */
export function lowerOwned(e: ExpressionOf<"owned">, scope: Scope): Code {
  const holder = holderOf(e, (figure) => scope.lower(figure));
  return e.holder === "stats" ? readField(holder, e.field) : js`${holder}.${e.field.key}`;
}

/** The object that holds the value. */
export function holderOf(
  { holder, figures, field, only }: ExpressionOf<"owned">,
  codeOf: (figure: Expression) => Code,
): Code {
  const [first = "", second = ""] = figures.map(codeOf);
  if (holder === "world") return WORLD;
  if (holder === "between") return call("between", first, second);
  const figure = only
    ? call("ofKind", first, literal(only.map(({ name }) => name)), quoted(field.name))
    : first;
  return holder === "own" ? figure : js`${figure}.${holder}`;
}
