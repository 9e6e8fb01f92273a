import { tidy } from "../../../runtime/arithmetic.js";
import { fieldNamed } from "../../check/literal.js";
import { numberIn } from "../../check/scalars.js";
import { everyChoice } from "../../execute/sweep.js";
import type { Callable, Field } from "../../model/ruleset.js";
import { fieldsWithin } from "../../model/type.js";
import { looseScalar } from "../../source/tree.js";
import { WrongCall } from "../failure.js";
import { checked } from "../inputs.js";

const MOST_POINTS = 10_000;

/** One input to vary, and the values to try, as they would be typed. */
export interface Axis {
  readonly name: string;
  readonly path: readonly Field[];
  readonly values: readonly string[];
}

/** The fields along a name such as `kite.speed`. */
export function fieldsAlong(
  name: string,
  outermost: ReadonlyMap<string, Field>,
  what: string,
): Field[] {
  const { span } = looseScalar(name, "command line");
  let fields = outermost;
  return checked((reporter) =>
    name.split(".").map((text) => {
      const field = fieldNamed({ text, span }, fields, what, reporter);
      fields = fieldsWithin(field.type);
      return field;
    }),
  );
}

export function readAxes(typed: readonly string[], { inputs }: Callable): Axis[] {
  const axes = typed.map((text): Axis => {
    const [name = "", written] = text.split(/=(.*)/s);
    const path = fieldsAlong(name, inputs, "input");
    const [named] = path.slice(-1).map(({ type }) => everyChoice(type));
    const choices = named && [...named.keys()];
    const values =
      written === undefined
        ? choices
        : (span(written, choices) ?? written.split(",").map((value) => value.trim()));
    if (values === undefined || values.length === 0)
      throw new WrongCall(
        `Say which values of ${name} to try, lowest first, as in --vary ${name}=1..20.`,
      );
    return { name, path, values };
  });
  if (axes.length > 2 || axes[0]?.name === (axes[1]?.name ?? ""))
    throw new WrongCall("--vary takes one input, or two different ones.");
  checkSize(axes.reduce((points, { values }) => points * values.length, 1));
  return axes;
}

function checkSize(points: number): void {
  if (points > MOST_POINTS)
    throw new WrongCall(
      `--vary tries at most ${MOST_POINTS.toLocaleString("en")} cases. Take larger steps, as in 0..100:10.`,
    );
}

/** `1..20`, `0..100:10` or `small..large`. */
function span(text: string, choices: readonly string[] | undefined): string[] | undefined {
  const [, from = "", to = "", by = "1"] = /^(.+?)\.\.(.+?)(?::(.+))?$/.exec(text) ?? [];
  if (choices?.includes(from) && choices.includes(to))
    return choices.slice(choices.indexOf(from), choices.indexOf(to) + 1);
  const [first, last, step] = [from, to, by].map(numberIn);
  if (first === undefined || last === undefined || step === undefined) return undefined;
  const length = step > 0 ? Math.floor(tidy((last - first) / step)) + 1 : 0;
  checkSize(length);
  return Array.from({ length }, (_, index) => String(tidy(first + index * step)));
}
