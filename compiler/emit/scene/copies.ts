import type { Expression } from "../../model/expression.js";
import { camelCase } from "../../model/names.js";
import type { RecordType } from "../../model/ruleset.js";
import { memoised } from "../../model/walk.js";
import { js, rewrite, variable, type Code } from "../code.js";
import { declaration } from "../emitter.js";
import { lowerSetting } from "../lower/expression.js";
import type { Scope } from "../lower/scope.js";
import { whole } from "../records.js";
import { fullName, recordType } from "../types.js";
import { objectCode, type Entry } from "../values.js";

// V8 gives the copy that each spread makes a shape of its own. A scene copies copies again and
// again, and once a spread has met several shapes it is slow for each field. These keep one shape.

/** A record with fewer fields is quick to spread in any case. */
const FEWEST_FIELDS = 8;

const withChanges = memoised((record: RecordType) =>
  declaration("scenes", camelCase(`${fullName(record)}_with`), () => {
    const [value, changes] = [variable("value"), variable("changes")];
    const type = recordType(record);
    return {
      kind: "function",
      parameters: [
        { name: value, type },
        { name: changes, type: js`Partial<${type}>` },
      ],
      returns: type,
      body: js`return Object.assign(${whole(value, { kind: "record", record })}, ${changes});`,
    };
  }),
);

function isLarge(record: RecordType | undefined): record is RecordType {
  return record !== undefined && record.origin === undefined && record.fields.size >= FEWEST_FIELDS;
}

/** A copy of a record with some fields changed. */
export function changedCopy(
  base: Code,
  record: RecordType | undefined,
  changes: readonly Entry[],
): Code {
  return isLarge(record)
    ? js`${withChanges(record)}(${base}, ${objectCode(changes)})`
    : objectCode(changes, base);
}

/** A large record that a rule has handed back, in the shape that the scene keeps. */
export function reshaped(code: Code, { kind, type }: Expression): Code {
  return kind === "field" && type.kind === "record" && isLarge(type.record)
    ? whole(code, type)
    : code;
}

/** The pass that makes each `with` of a large record such a copy. */
export function keepShapes(lowered: Code, scope: Scope): Code {
  return rewrite(lowered, (node, recur) => {
    if (node.kind !== "expression" || node.source.kind !== "record") return undefined;
    const { base, sets, type } = node.source;
    if (base === undefined || type.kind !== "record" || !isLarge(type.record)) return undefined;
    const changes = sets.map((each): Entry => [each.field.key, lowerSetting(each, scope)]);
    return { ...node, code: recur(changedCopy(scope.lower(base), type.record, changes)) };
  });
}
