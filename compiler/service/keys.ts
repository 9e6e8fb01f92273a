import schema from "../../schema/ruleset.schema.json" with { type: "json" };
import { own } from "../../runtime/inputs.js";
import type { Path } from "../load/house/forms.js";
import type { Suggestion } from "./suggestion.js";

interface Schema {
  readonly $ref?: string;
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly then?: Schema;
  readonly else?: Schema;
}

const ROOT: Schema = schema;
const BY_REFERENCE = new Map<string | undefined, Schema>(
  Object.entries<Schema>(schema.$defs).map(([name, part]) => [`#/$defs/${name}`, part]),
);

/** The keys of the language that may stand under `path`. */
export function keysAt(path: Path): Suggestion[] {
  return Object.entries(schemaAt(path)?.properties ?? {}).map(([key, inner]) => ({
    label: key,
    apply: `${key}: `,
    info: inner.description ?? resolved(inner).description,
  }));
}

function resolved(part: Schema): Schema {
  return BY_REFERENCE.get(part.$ref) ?? part;
}

function schemaAt(path: Path): Schema | undefined {
  return path.reduce<Schema | undefined>((outer, key) => {
    const forms = [outer, outer?.then, outer?.else];
    const inner =
      forms.map((form) => form?.properties && own(form.properties, key)).find(Boolean) ??
      forms.map((form) => form?.additionalProperties).find(Boolean);
    return typeof inner === "object" ? resolved(inner) : undefined;
  }, ROOT);
}
