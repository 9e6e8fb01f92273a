import validateSchema from "#schema-validator";
import type { Span } from "../../source/span.js";
import type { Node } from "../../source/tree.js";
import type { Reading } from "../reading.js";
import { report, type Place } from "./report.js";

const MOST_MUTED = 100;

/** These only sum up other errors, or, for the header, are checked when a folder is read. */
const UNREPORTED = new Set(["if", "propertyNames", "dependentRequired"]);

/** Checks a tree against the JSON Schema, and puts what Ajv finds in our own words. */
export function validate(root: Node, reading: Reading): void {
  if (validateSchema(plainData(root))) return;
  // The lines after a key with nothing under it may be its own, not indented far enough.
  const adrift: Span[] = [];
  const errors = validateSchema.errors?.filter(({ keyword }) => !UNREPORTED.has(keyword)) ?? [];
  const found = errors.map((error) => {
    const place = placeAt(root, error.instancePath);
    const { node, parent } = place;
    const isEmpty = node.kind === "scalar" && node.text === "" && reading.flawed.has(node);
    if (isEmpty && parent?.kind === "map" && [error.schema].flat().includes("object")) {
      adrift.push({ ...parent.span, start: node.span.start });
    }
    const name: string | undefined =
      error.params.additionalProperty ??
      (error.keyword === "pattern" && node.kind === "map" ? error.data : undefined);
    const key = name !== undefined && node.kind === "map" ? node.entries.get(name)?.key : undefined;
    const subject = key ?? node;
    reading.damage.mark(key ?? place.key ?? node);
    return { error, place, subject };
  });
  const muted = adrift.slice(0, MOST_MUTED);
  for (const { error, place, subject } of found) {
    const { start } = subject.span;
    if (reading.flawed.has(subject) || muted.some((m) => m.start < start && start < m.end))
      continue;
    report(error, place, subject, reading);
  }
}

function plainData(node: Node): unknown {
  if (node.kind === "scalar") return node.text;
  if (node.kind === "list") return node.items.map(plainData);
  // An object with no prototype is several times the size, and only this one key needs it.
  const data: Record<string, unknown> = node.entries.has("__proto__") ? Object.create(null) : {};
  node.entries.forEach(({ value }, name) => (data[name] = plainData(value)));
  return data;
}

function placeAt(root: Node, pointer: string): Place {
  let place: Place = { node: root };
  for (const step of pointer.split("/").slice(1)) {
    const { node: parent, key } = place;
    const item = parent.kind === "list" ? parent.items[Number(step)] : undefined;
    const name = step.replaceAll("~1", "/").replaceAll("~0", "~");
    const entry = parent.kind === "map" ? parent.entries.get(name) : undefined;
    if (item) place = { node: item, parent, key };
    if (entry) place = { node: entry.value, parent, key: entry.key };
  }
  return place;
}
