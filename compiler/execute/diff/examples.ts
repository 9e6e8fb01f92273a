import { isRuleError } from "../../../runtime/errors.js";
import type { Value } from "../../../runtime/value.js";
import type { Callable, Example } from "../../model/ruleset.js";
import { present } from "../../model/type.js";
import type { Program } from "../program.js";
import { asYaml } from "../values.js";
import { asFields } from "../../model/fields.js";

/** A rule or a table in one of the two rulesets. */
export interface Version {
  readonly callable: Callable;
  readonly program: Program;
}

export interface ExampleMove {
  readonly rule: string;
  readonly example: string;
  /** The fields that differ, as YAML; or the error that the example ends in. */
  readonly before: string;
  /** Null where the example no longer applies, as when it names something that has been removed. */
  readonly after: string | null;
}

/** What an example gives. A result that is no record has one field, with no name. */
interface Run {
  readonly fields: ReadonlyMap<string, string>;
  readonly error?: string;
  /** It needed dice that the example does not have. */
  readonly improvised?: boolean;
}

export function exampleMoves(old: Version, now: Version): ExampleMove[] {
  const current = new Map(now.callable.examples.map((example) => [example.name, example]));
  return old.callable.examples.flatMap((example) => {
    const same = current.get(example.name);
    const [was, is] = [run(old, example), same && run(now, same)];
    const keys = [...was.fields.keys()];
    const differing = keys.filter((key) => was.fields.get(key) !== is?.fields.get(key));
    if (is && differing.length === 0 && was.error === is.error) return [];
    // Beside an error, or a result of another shape, the first field stands for the whole.
    const isComparable = is && !was.error && !is.error && keys.some((key) => is.fields.has(key));
    const words = (each: Run): string =>
      inWords(each, isComparable ? differing : [...each.fields.keys()].slice(0, 1));
    return [
      {
        rule: old.callable.name,
        example: example.name,
        before: words(was),
        after: is ? words(is) : null,
      },
    ];
  });
}

function inWords({ fields, error, improvised }: Run, keys: readonly string[]): string {
  if (error !== undefined) return `an error (${error})`;
  const shown = keys
    .map((key) => `${key === "" ? "" : `${key}: `}${fields.get(key) ?? "no longer given"}`)
    .join(", ");
  return improvised ? `${shown} (with middling rolls for the dice that the example lacks)` : shown;
}

/** A changed rule may roll other dice than its example gives, and what it comes to still matters. */
function run({ callable, program }: Version, example: Example): Run {
  let rolled = 0;
  let improvised = false;
  const roll = (sides: number): number => {
    const face = example.dice[rolled++] ?? Infinity;
    improvised ||= face > sides;
    return face > sides ? Math.ceil(sides / 2) : face;
  };
  try {
    const fields = fieldsOf(program.run(callable, example.given, { roll }), callable, example);
    return { fields, improvised };
  } catch (error) {
    if (!isRuleError(error)) throw error;
    return { fields: new Map(), error: error.message };
  }
}

/** Of a record within the result, only the fields that the example expects. */
function fieldsOf(result: Value, callable: Callable, { expected }: Example): Map<string, string> {
  const type = present(callable.type);
  if (type.kind !== "record" || result === null) return new Map([["", asYaml(result, type)]]);
  return new Map(
    [...type.record.fields.values()].flatMap(({ name, key, type: fieldType }) => {
      const value = asFields(result)[key] ?? null;
      if (present(fieldType).kind !== "record" || value === null)
        return [[name, asYaml(value, fieldType)]];
      const wanted = asFields(asFields(expected)[key]);
      const named = Object.entries(value).filter(([inner]) => Object.hasOwn(wanted, inner));
      return named.length > 0 ? [[name, asYaml(Object.fromEntries(named), fieldType)]] : [];
    }),
  );
}
