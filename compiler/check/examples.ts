import type { Value } from "../../runtime/value.js";
import type { Callable, Example, Field } from "../model/ruleset.js";
import { INTEGER, listOf, present, type Type } from "../model/type.js";
import { Reporter } from "../source/diagnostic.js";
import { attempt, checkEach, fail, stop } from "../source/stop.js";
import { child, entriesOf, type Entry, type Node } from "../source/tree.js";
import type { Context } from "./context.js";
import { fieldNamed, readFields, readLiteral } from "./literal.js";
import { checkNamed } from "./named.js";

type Signature = Pick<Callable, "name" | "inputs" | "type">;

/** A base's example that a house rule has left without meaning is dropped, and is no error. */
export function checkExamples(owner: Node, signature: Signature, context: Context): Example[] {
  const key = context.journal?.key;
  if (key !== undefined && !context.slice.has(key)) return [];
  return context.checking(key, () => readExamples(owner, signature, context), "quote");
}

function readExamples(owner: Node, signature: Signature, context: Context): Example[] {
  return entriesOf(child(owner, "examples")).flatMap((entry) => {
    const inherited = !context.ownFiles.has(entry.value.span.file);
    const reporter = inherited ? new Reporter(context.reporter.references) : context.reporter;
    const example = attempt(() => readExample(entry, signature, reporter));
    return example
      ? [{ ...checkNamed(entry.key, entry.value, context), ...example, inherited }]
      : [];
  });
}

function readExample(
  { key, value }: Entry,
  { name, inputs, type }: Signature,
  reporter: Reporter,
): Pick<Example, "given" | "dice" | "expected" | "expectedSpan"> {
  const given = child(value, "given");
  if (given && given.kind !== "map") {
    fail(reporter, "bad-value", given.span, {
      wanted: "inputs by name",
      found: "something else",
      hint: "Write them as `{name: value}`.",
    });
  }
  const expect = child(value, "expect") ?? stop();
  return {
    given: readFields(entriesOf(given), inputs, `\`${name}\``, (given ?? key).span, reporter),
    dice: readFaces(child(value, "dice"), reporter),
    expected: readExpected(expect, { name: "expect", type }, reporter),
    expectedSpan: expect.span,
  };
}

/** The faces that an example's dice show. */
export function readFaces(node: Node | undefined, reporter: Reporter): number[] {
  const faces = node && readLiteral(node, { name: "dice", type: listOf(INTEGER) }, reporter);
  return [faces].flat().filter((face) => typeof face === "number");
}

function readExpected(
  node: Node,
  { name, type }: { name: string; type: Type },
  reporter: Reporter,
): Value {
  const inner = present(type);
  if (inner.kind !== "record") return readLiteral(node, { name, type }, reporter);
  const { fields, origin } = inner.record;
  if (node.kind !== "map") {
    if (origin !== "result") return readLiteral(node, { name, type }, reporter);
    return { outcome: readLiteral(node, fields.get("outcome") ?? stop(), reporter) };
  }
  return Object.fromEntries(
    checkEach(node.entries.values(), ({ key, value }) => {
      const field: Field = fieldNamed(key, fields, "field in the result", reporter);
      return [field.key, readExpected(value, field, reporter)] as const;
    }),
  );
}
