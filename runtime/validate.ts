import { badInput, ruleError } from "./errors.js";
import { isInteger, isNumber, isObject, own } from "./inputs.js";
import { LARGEST_NUMBER, writtenBounds } from "./limits.js";
import { callableOf, type FieldMeta, type Meta, type TypeMeta } from "./meta.js";
import { isNotation } from "./notation.js";
import type { Fields, Value } from "./value.js";
import { listed } from "./words.js";

/** `inputs` is a copy of what was given, with every default filled in. */
export type Validation<Inputs = Fields> =
  | { readonly ok: true; readonly inputs: Inputs }
  | { readonly ok: false; readonly problems: readonly Problem[] };

export interface Problem {
  /** Such as `kite.tricks[1]`; empty for the input as a whole. */
  readonly path: string;
  readonly message: string;
}

const MOST_PROBLEMS = 50;

/** Checks every input of a rule or table, whether it is read or not, and refuses unknown keys. */
export function validateInputs(meta: Meta, rule: string, input: unknown): Validation {
  const validator = new Validator(meta, rule);
  const inputs = validator.fields(input, callableOf(meta, rule).inputs, "");
  const { problems } = validator;
  return problems.length === 0 ? { ok: true, inputs } : { ok: false, problems };
}

/** As `validateInputs`, but throws the problems. */
export function validInputs(meta: Meta, rule: string, input: unknown): Fields {
  const validation = validateInputs(meta, rule, input);
  if (validation.ok) return validation.inputs;
  throw refusal(validation.problems);
}

/** A copy of one value, with any defaults within it filled in. It throws if the value does not fit. */
export function validValue(
  meta: Meta,
  owner: string,
  field: FieldMeta,
  given: unknown,
  path: string,
): Value {
  const validator = new Validator(meta, owner);
  const value = validator.value(given, field.type, field, path);
  if (validator.problems.length > 0) throw refusal(validator.problems);
  return value;
}

function refusal(problems: readonly Problem[]): Error {
  return ruleError("bad-input", problems.map(({ message }) => message).join("\n"));
}

export function fitsField(meta: Meta, field: FieldMeta, value: unknown): boolean {
  const validator = new Validator(meta, "");
  validator.value(value, field.type, field, field.key);
  return validator.problems.length === 0;
}

class Validator {
  readonly problems: Problem[] = [];
  readonly #meta: Meta;
  readonly #rule: string;

  constructor(meta: Meta, rule: string) {
    this.#meta = meta;
    this.#rule = rule;
  }

  fields(given: unknown, fields: readonly FieldMeta[], path: string): Fields {
    if (!this.#holds(isObject(given), path, "an object", given)) return {};
    const object = given as Record<string, unknown>;
    const pathTo = (key: string): string => (path ? `${path}.${key}` : key);
    const keys = new Set(fields.map(({ key }) => key));
    for (const key of Object.keys(object).filter((each) => !keys.has(each))) {
      this.#note(pathTo(key), () => {
        const known = listed([...keys]) || "none";
        return `${this.#rule}: ${path || "the input"} has the unknown key ${JSON.stringify(key.slice(0, 40))}. Its keys are ${known}.`;
      });
    }
    return Object.fromEntries(
      fields.map((field) => {
        const value = own(object, field.key);
        const filled = value === undefined ? field.default : value;
        return [field.key, this.value(filled, field.type, field, pathTo(field.key))];
      }),
    );
  }

  value(given: unknown, type: TypeMeta, field: FieldMeta, path: string): Value {
    const expect = (test: boolean, wanted: string): Value =>
      this.#holds(test, path, wanted, given) ? (given === 0 ? 0 : (given as Value)) : null;
    switch (type.kind) {
      case "optional":
        return given === null ? null : this.value(given, type.of, field, path);
      case "list":
        if (!this.#holds(Array.isArray(given), path, "a list", given)) return [];
        return Array.from(given as unknown[], (item, index) =>
          this.value(item, type.of, field, `${path}[${index}]`),
        );
      case "record":
        return this.fields(given, this.#meta.records[type.record]!.fields, path);
      case "enum": {
        const { values } = this.#meta.enums[type.enum]!;
        if (values.some(({ name }) => name === given)) return given as string;
        const names = values.map(({ name }) => name);
        return expect(false, listed(names, "or"));
      }
      case "integer":
      case "number": {
        const { min = -LARGEST_NUMBER, max = LARGEST_NUMBER } = field;
        const bounds = `from ${writtenBounds(field).join(" to ")}`;
        return type.kind === "integer"
          ? expect(isInteger(given, min, max), `a whole number ${bounds}`)
          : expect(isNumber(given, min, max), `a number ${bounds}`);
      }
      case "boolean":
        return expect(typeof given === "boolean", "true or false");
      case "text":
        return expect(typeof given === "string", "text");
      case "figure":
        return expect(typeof given === "string", "the name of a figure");
      case "dice":
        return expect(isNotation(given), "dice, such as 2d6+3");
      case "nothing":
        return expect(false, "null");
    }
  }

  #holds(test: boolean, path: string, wanted: string, given: unknown): boolean {
    if (!test)
      this.#note(path, () => badInput(this.#rule, path || "the input", wanted, given).message);
    return test;
  }

  #note(path: string, message: () => string): void {
    if (this.problems.length < MOST_PROBLEMS) this.problems.push({ path, message: message() });
  }
}
