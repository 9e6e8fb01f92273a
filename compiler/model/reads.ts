import type { Expression } from "./expression.js";
import type { Callable, Field } from "./ruleset.js";
import { innermost } from "./type.js";
import { expressionsOf, memoised, partsOf } from "./walk.js";

/** How much of an input a rule reads: all of it, or these fields of a record, none itself a record. */
export type Reads = "all" | ReadonlySet<Field>;

/** The inputs that a rule reads, itself or through what it calls. An app need supply no more. */
export const readsOf: (callable: Callable) => ReadonlyMap<Field, Reads> = memoised(
  (callable: Callable) => {
    const reads = new Map<Field, Reads>();
    if (callable.kind === "table")
      return new Map([...callable.inputs.values()].map((input) => [input, "all" as const]));
    for (const callee of callable.calls) readsOf(callee);

    const read = (input: Field, more: Reads): void => {
      const known = reads.get(input) ?? [];
      reads.set(input, known === "all" || more === "all" ? "all" : new Set([...known, ...more]));
    };
    /** `use` is what becomes of the expression's value. */
    const follow = (e: Expression, use: Reads): void => {
      if (e.kind === "local" && e.local === callable.inputs.get(e.local.name))
        read(e.local, innermost(e.type).kind === "record" ? use : "all");
      else if (e.kind === "unwrap") follow(e.operand, use);
      else if (e.kind === "field")
        follow(e.record, innermost(e.type).kind === "record" ? "all" : new Set([e.field]));
      else if (e.kind === "call") {
        for (const { field, value } of e.args) {
          follow(
            value,
            field.type.kind === "list" ? "all" : (readsOf(e.callee).get(field) ?? new Set()),
          );
        }
      } else for (const part of partsOf(e)) follow(part, "all");
    };
    for (const e of expressionsOf(callable)) follow(e, "all");
    if (callable.body.kind === "outcomes") {
      for (const input of callable.inputs.values())
        if (callable.body.result.fields.has(input.name)) read(input, "all");
    }
    return reads;
  },
);
