import type { ErrorObject } from "ajv";
import { listed } from "../../../runtime/words.js";
import { offering, reworded, type Hint } from "../../source/hint.js";
import { textOf } from "../../source/span.js";
import { closest, didYouMean, suggest } from "../../source/suggest.js";
import { entriesOf, type Node, type Scalar } from "../../source/tree.js";
import type { Reading } from "../reading.js";
import { codePoint } from "../text.js";
import { quoted } from "../yaml/lines.js";

/** The parts of a schema that messages draw on. */
interface Schema {
  readonly title?: string;
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly examples?: readonly unknown[];
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
}

/** The node that an error is about, with the map or list that holds it and its nearest key. */
export interface Place {
  readonly node: Node;
  readonly parent?: Node;
  readonly key?: Scalar;
}

/** Keys that people reach for, and ours for the same thing. */
const OTHER_WORDS: ReadonlyMap<string, string> = new Map([
  ["if", "when"],
  ["condition", "when"],
  ["description", "text"],
  ["name", "label"],
]);

/** `subject` is the key at fault, or else the value. */
export function report(error: ErrorObject, place: Place, subject: Node, reading: Reading): void {
  const { reporter } = reading;
  const schema = error.parentSchema as Schema;
  switch (error.keyword) {
    case "additionalProperties":
      return reporter.report("unknown-key", subject.span, () => ({
        key: error.params.additionalProperty,
        owner: withArticle(schema.title ?? place.key?.text ?? "ruleset"),
        hint: unknownKeyHint(error.params.additionalProperty, place, schema),
      }));
    case "required":
      return reportMissing(place, schema, reading);
    case "type":
      return reportShape(place, schema, reading);
    case "pattern":
      return reporter.report("bad-name", subject.span, () => badName(error, schema));
    default:
      return reporter.report("wrong-shape", place.node.span, () => ({
        owner: ownerOf(place),
        wanted: error.keyword === "enum" ? "one of a few set values" : "another value",
        found: place.node.kind === "scalar" ? `\`${place.node.text}\`` : SHAPES[place.node.kind],
        hint:
          error.keyword === "enum"
            ? suggest(String(error.data), error.params.allowedValues.map(String))
            : exampleHint(place, schema),
      }));
  }
}

function unknownKeyHint(key: string, place: Place, { properties = {} }: Schema): Hint {
  if (place.key === undefined && key.includes(".")) {
    return "A path goes under `change:` or `add:`, two spaces in.";
  }
  const known = Object.keys(properties);
  const meant = OTHER_WORDS.get(key);
  if (meant !== undefined && known.includes(meant)) return didYouMean(meant, key);
  const hint = suggest(key, known);
  return closest(key, known)
    ? hint
    : reworded(hint, (text) => `${text} If it belongs to something else, check its indentation.`);
}

function reportMissing(place: Place, schema: Schema, { reporter }: Reading): void {
  const { required = [], properties = {} } = schema;
  const written = entriesOf(place.node).map(({ key }) => key.text);
  // A key that is not known is most likely the missing one under another name.
  const unknown = written.filter((key) => !Object.hasOwn(properties, key));
  const missing = required.filter((key) => !written.includes(key)).slice(unknown.length);
  if (missing.length === 0) return;
  reporter.report("missing-key", (place.key ?? place.node).span, () => ({
    owner: ownerOf(place),
    keys: listed(missing.map((key) => `\`${key}\``)),
    hint: exampleHint(place, schema),
  }));
}

const SHAPES = { scalar: "a single value", list: "a list", map: "keys with values" };

function reportShape(place: Place, schema: Schema, { reporter }: Reading): void {
  const { node, key, parent } = place;
  const types = [schema.type ?? []].flat();
  const wanted = new Set(
    types.map((type) => SHAPES[type === "array" ? "list" : type === "object" ? "map" : "scalar"]),
  );
  const typed = textOf(node.span);
  if (node.kind === "scalar" && /^(-[^\s\d]|[^\s:]+:[^\s/])/.test(typed)) {
    const line = typed.replace(/\n.*/s, "");
    const mark = line.startsWith("-") ? "-" : ":";
    const mended = line.replace(mark, `${mark} `);
    return reporter.report("missing-space", node.span, {
      mark,
      mended,
      rewrite: { typed: line, text: mended },
    });
  }
  if (wanted.has(SHAPES.scalar) && key && parent?.kind === "map" && /^[[{][^\n:]*$/.test(typed)) {
    const mended = `${key.text}: ${quoted(typed)}`;
    const isProse = types.includes("number") && !types.includes("object");
    if (isProse)
      return reporter.report("needs-quotes", node.span, {
        mark: typed.charAt(0),
        mended,
        rewrite: { text: quoted(typed) },
      });
  }
  const span = key && node.kind !== "scalar" && parent?.kind === "map" ? key.span : node.span;
  reporter.report("wrong-shape", span, () => ({
    owner: ownerOf(place),
    wanted: listed([...wanted], "or"),
    found: SHAPES[node.kind],
    hint: exampleHint(place, schema),
  }));
}

/** `Café au lait` as `cafe_au_lait`. Undefined where it has no letter or digit to keep. */
export function mendedName(name: string, joiner: string): string | undefined {
  return name
    .normalize("NFKD")
    .replaceAll(/[\p{M}\p{Cf}'’]/gu, "")
    .replaceAll(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join(joiner);
}

function badName(error: ErrorObject, schema: Schema): { name: string; kind: string; hint: Hint } {
  const name = String(error.data);
  const kind = withArticle(schema.title ?? "name");
  const joiner = schema.title === "id" ? "-" : "_";
  const mended = mendedName(name, joiner);
  const invisible = /\p{Cf}/u.exec(name)?.[0];
  if (invisible !== undefined) {
    return {
      name,
      kind,
      hint: `It holds an invisible character (${codePoint(invisible)}). Type it again.`,
    };
  }
  const [, record, field] = /^(\w+)\.(\w+)$/.exec(name) ?? [];
  if (record !== undefined && error.instancePath.endsWith("/then")) {
    const hint = `To change one field, set the whole record: \`${record}: with(${record}, ${field} = ...)\`.`;
    return { name, kind, hint };
  }
  const rule = `Use small letters a to z and digits, with \`${joiner}\` between words`;
  const hint =
    mended !== undefined && new RegExp(error.params.pattern).test(mended)
      ? offering(`${rule}: \`${mended}\`.`, { typed: name, text: mended })
      : mended === undefined || /^\d/.test(mended)
        ? `${rule}, and start with a letter.`
        : "It becomes the name of a file, so it must be 64 characters at most, and not a name that a system keeps for itself, such as `con` or `aux`.";
  return { name, kind, hint };
}

function ownerOf({ key, parent }: Place): string {
  if (key === undefined) return "A ruleset's file";
  return parent?.kind === "list" ? `Each item of \`${key.text}\`` : `\`${key.text}\``;
}

function exampleHint(
  { key, parent }: Place,
  { examples = [], properties, required }: Schema,
): string {
  const [example] = examples;
  if (key === undefined)
    return "Start it with two lines such as `id: kite-duel` and `title: Kite Duel`.";
  if (example === undefined) return "Check the indentation of this line and the next.";
  const lead = parent?.kind === "list" ? "-" : `${key.text}:`;
  const main = properties !== undefined && typeof example !== "object" ? required?.[0] : undefined;
  const long = main === undefined ? "" : ` or \`${lead} ${inline({ [main]: example })}\``;
  return `For example: \`${lead} ${inline(example)}\`${long}.`;
}

/** An example from the schema as one line of YAML. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value !== "object" || value === null) {
    return /[,{]/.test(String(value)) ? quoted(String(value)) : String(value);
  }
  return `{${Object.entries(value)
    .map(([key, inner]) => `${key}: ${inline(inner)}`)
    .join(", ")}}`;
}

function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}
