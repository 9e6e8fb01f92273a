import type { Expression } from "../model/expression.js";
import { camelCase } from "../model/names.js";
import type {
  Enum,
  Field,
  Named,
  Outcome,
  RecordType,
  Requirement,
  Rule,
  Setting,
} from "../model/ruleset.js";
import { listOf, NOTHING, optional, present, type Type } from "../model/type.js";
import { unitOf, withUnit } from "../model/unit.js";
import { checkEach, fail } from "../source/stop.js";
import { suggest } from "../source/suggest.js";
import {
  child,
  entriesOf,
  shortOrLong,
  type Entry,
  type Node,
  type Scalar,
} from "../source/tree.js";
import type { Syntax } from "../syntax/ast.js";
import { checkSetting } from "./call.js";
import type { Context } from "./context.js";
import type { Scope } from "./expression.js";
import { byName, checkField, checkFieldNames, checkType } from "./fields.js";
import type { Formulas } from "./formulas.js";
import { sharedType } from "./mismatch.js";
import { checkNamed } from "./named.js";
import { needForType } from "./resolve.js";
import { warnOfSetting } from "./slips.js";
import { inUnit, sharedUnit } from "./units.js";

/** One line of a `then`. */
export interface Assignment extends Entry {
  readonly scope: Scope;
}

/** The fields that a rule's `then`s set, each with one type across the outcomes. */
export function checkResults(
  rule: Entry,
  inputs: Rule["inputs"],
  assignments: readonly Assignment[],
  formulas: Formulas,
  context: Context,
): { fields: Field[]; settings: Map<Assignment, Setting> } {
  const { reporter } = context;
  const groups = new Map<string, [Assignment, ...Assignment[]]>();
  for (const assignment of assignments) {
    const group = groups.get(assignment.key.text);
    if (group) group.push(assignment);
    else groups.set(assignment.key.text, [assignment]);
  }
  const described = child(rule.value, "results");
  for (const { key } of entriesOf(described).filter((entry) => !groups.has(entry.key.text))) {
    reporter.report("unknown-name", key.span, {
      what: "field that a `then` sets",
      name: key.text,
      hint: suggest(key.text, groups.keys()),
    });
  }
  checkFieldNames(
    [...groups.values()].map(([first]) => first.key),
    context,
  );
  for (const assignment of assignments) {
    const isDescribed = child(described, assignment.key.text) !== undefined;
    warnOfSetting(assignment, inputs, isDescribed, formulas, reporter);
  }
  for (const { key, value } of entriesOf(described).filter((entry) => inputs.has(entry.key.text))) {
    const belongs = `a result that is not an input. Give it to \`${key.text}\` under \`inputs\``;
    for (const {
      key: { text, span },
    } of entriesOf(value)) {
      if (["type", "min", "max"].includes(text))
        reporter.report("misplaced-key", span, { key: text, belongs });
    }
  }

  const syntaxOf = (node: Node): Syntax =>
    node.kind === "scalar"
      ? formulas.of(node)
      : fail(reporter, "bad-value", node.span, {
          wanted: "a formula",
          found: "a list or a group of keys",
          hint: "Put the formula in quotes.",
        });
  const settings = new Map<Assignment, Setting>();
  const fields = checkEach(groups, ([name, group]) => {
    const description = { key: group[0].key, value: child(described, name) ?? group[0].key };
    const written = child(described, name) && shortOrLong(description.value, "type");
    const declared =
      inputs.get(name) ??
      (written && resultField(description, checkType(written, context), context));
    if (declared) {
      const slot = inputs.has(name) ? declared : { ...declared, type: optional(declared.type) };
      checkEach(group, (each) =>
        settings.set(each, {
          ...checkSetting(slot, syntaxOf(each.value), each.scope),
          field: declared,
        }),
      );
      return declared;
    }
    const values = inferredValues(group, syntaxOf);
    const all = [...values.values()];
    const type = withUnit(sharedType(NOTHING, all, reporter), sharedUnit(all));
    const field = resultField(description, type, context);
    for (const [assignment, value] of values)
      settings.set(assignment, { field, value: inUnit(value, unitOf(field.type), reporter) });
    return field;
  });
  for (const field of fields) {
    // An input that a `then` sets is handed back, which counts as reading it.
    const access = inputs.has(field.name) ? "read" : "write";
    for (const { key } of groups.get(field.name) ?? [])
      reporter.references.add(field, key.span, access);
    const description = described?.kind === "map" && described.entries.get(field.name);
    if (description) reporter.references.add(field, description.key.span, "write");
  }
  // What carries over comes first, in the order of the inputs.
  const carried = [...inputs.values()].filter((input) => fields.includes(input));
  return { fields: [...new Set([...carried, ...fields])], settings };
}

/** Names that need a type to be resolved go last, so that the other outcomes can supply it. */
function inferredValues(
  group: readonly Assignment[],
  syntaxOf: (node: Node) => Syntax,
): Map<Assignment, Expression> {
  const need = ({ value, scope }: Assignment): number => needForType(syntaxOf(value), scope);
  let known: Type | undefined;
  return new Map(
    checkEach(
      group.toSorted((a, b) => need(a) - need(b)),
      (assignment) => {
        const value = assignment.scope.check(syntaxOf(assignment.value), known);
        if (present(value.type).kind !== "nothing") known ??= value.type;
        return [assignment, value] as const;
      },
    ),
  );
}

function resultField(description: Entry, type: Type, context: Context): Field {
  const field = checkField(description, context, type);
  return {
    ...field,
    default: undefined,
    unbounded: field.min === undefined && field.max === undefined,
  };
}

/**
 * What an `outcomes` rule returns. Its fields are copies, made optional where an outcome leaves
 * them unset; a `Setting` is matched to its field by name.
 */
export function resultRecord(
  key: Scalar,
  fields: readonly Field[],
  outcomes: readonly Outcome[],
  requires: readonly Requirement[],
  context: Context,
): RecordType {
  const named = checkNamed(key, undefined, context);
  const madeField = (name: string, label: string, type: Type): Field => ({
    kind: "field",
    name,
    key: camelCase(name),
    label,
    type,
    span: key.span,
  });
  const madeEnum = (origin: Enum["origin"], values: readonly Named[]): Type => ({
    kind: "enum",
    enum: {
      kind: "enum",
      ...named,
      origin,
      values: byName(values.map((value, rank) => ({ ...value, rank }))),
    },
  });
  const refusable = requires.length > 0;
  const refused = { name: "refused", label: "Refused", span: key.span };
  const alwaysSet = (field: Field): boolean =>
    field.unbounded === undefined ||
    (!refusable &&
      outcomes.every(({ sets }) =>
        sets.some(
          ({ field: { name }, value }) => name === field.name && value.type.kind !== "optional",
        ),
      ));
  const clash = refusable && fields.find(({ name }) => name === "unmet");
  if (clash)
    context.reporter.report("name-clash", clash.span, {
      name: "unmet",
      other: "the list of unmet requirements",
    });
  return {
    kind: "record",
    ...named,
    origin: "result",
    presets: new Map(),
    fields: byName([
      madeField(
        "outcome",
        "Outcome",
        madeEnum("outcomes", refusable ? [...outcomes, refused] : outcomes),
      ),
      ...fields.map((field) => ({
        ...field,
        default: undefined,
        type: alwaysSet(field) ? field.type : optional(field.type),
      })),
      ...(refusable
        ? [
            {
              ...madeField("unmet", "Unmet", listOf(madeEnum("requirements", requires))),
              default: [],
            },
          ]
        : []),
    ]),
  };
}
