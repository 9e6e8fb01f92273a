import type { ValidateFunction } from "ajv";

/** `schema/ruleset.schema.json`, compiled ahead of time by Ajv when the package is bundled. */
declare const validate: ValidateFunction;
export default validate;
