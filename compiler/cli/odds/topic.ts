import { answerTo } from "../../../runtime/odds/summary.js";
import type { Value } from "../../../runtime/value.js";
import { fieldNamed } from "../../check/literal.js";
import type { Cases } from "../../execute/batch.js";
import { everyChoice } from "../../execute/sweep.js";
import { formatOf } from "../../model/names.js";
import type { Callable, Field } from "../../model/ruleset.js";
import type { Scene } from "../../model/scene.js";
import { fieldsWithin, type Type } from "../../model/type.js";
import { looseScalar, type Entry } from "../../source/tree.js";
import { checked, readInputs, typedInputs } from "../inputs.js";
import type { Subject } from "./report.js";

/** The value of each axis at one point, as it would be typed. */
export type Setting = readonly { readonly name: string; readonly typed: string }[];

/** A rule or a scene, as `odds` asks about it. */
export interface Topic {
  readonly title: string;
  readonly scene?: Scene;
  /** What the odds are of, and the same as the runtime spells it. */
  readonly subjects: readonly Subject[];
  readonly of: string | undefined;
  /** Every value that a name can be varied over, if they can be listed. A wrong name ends the command. */
  choicesOf(name: string): string[] | undefined;
  /** The case at each point, and the values of its axes for JSON. */
  casesAt(settings: readonly Setting[]): { cases: Cases; values: Value[][] };
  /** The value whose chance matters most as this name varies, where one stands out. */
  focusFor?(name: string): Value | undefined;
}

export function entriesAt(setting: Setting): Entry[] {
  return typedInputs(
    setting.map(({ name, typed }) => `${name}=${typed}`),
    undefined,
  );
}

export function choiceNames(type: Type): string[] | undefined {
  const choices = everyChoice(type);
  return choices && [...choices.keys()];
}

export function subjectOf(field: Field | Callable): Subject {
  return { label: field.label, type: field.type, format: formatOf(field) };
}

/** The fields along a name such as `kite.speed`. */
function fieldsAlong(name: string, outermost: ReadonlyMap<string, Field>, what: string): Field[] {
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

export function ruleTopic(
  callable: Callable,
  given: readonly Entry[],
  asked: readonly string[] | undefined,
): Topic {
  const results = fieldsWithin(callable.type);
  const paths = (asked ?? (results.has("outcome") ? ["outcome"] : [])).map((name) =>
    fieldsAlong(name, results, "field in the result"),
  );
  const fields = paths.flatMap((path) => path.slice(-1));
  const inputsAlong = (name: string): Field[] => fieldsAlong(name, callable.inputs, "input");
  return {
    title: [callable.label, fields.map(({ label }) => label).join(", ")].filter(Boolean).join(": "),
    subjects: (fields.length > 0 ? fields : [callable]).map(subjectOf),
    of: paths.map((path) => path.map(({ key }) => key).join(".")).join(",") || undefined,
    choicesOf: (name) =>
      inputsAlong(name)
        .slice(-1)
        .map(({ type }) => choiceNames(type))[0],
    casesAt(settings) {
      const points = settings.map((setting) => {
        const inputs = readInputs(callable, [...given, ...entriesAt(setting)]);
        const values = setting.map(({ name, typed }) => {
          const path = inputsAlong(name).map(({ key }) => key);
          const value = answerTo({ path, format: {} }, inputs);
          return typeof value === "object" && value !== null ? typed : value;
        });
        return { inputs, values };
      });
      return {
        cases: { rule: callable.name, all: points.map(({ inputs }) => inputs) },
        values: points.map(({ values }) => values),
      };
    },
  };
}
