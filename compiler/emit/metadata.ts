import type { FieldMeta, Meta } from "../../runtime/meta.js";
import { metaKey } from "./meta.js";
import type { Emitter } from "./emitter.js";
import type { SourceModule } from "./modules.js";
import { enumType } from "./types.js";
import { property } from "./values.js";

const COLLECTIONS = [
  ["enums", "EnumMeta", "Each enum, with its values from lowest to highest."],
  ["constants", "ConstantMeta", "Each constant, with its value."],
  ["records", "RecordMeta", "Each record's fields and presets, and the fields of each result."],
  ["tables", "TableMeta", "Each table, with its inputs and every cell."],
  ["rules", "RuleMeta", "Each rule, with its inputs, outcomes and requirements."],
  ["scenes", "SceneMeta", "Each scene, with its values, actions and setups."],
  ["guidance", "NamedMeta", "The rules that hold only prose."],
  ["sheets", "SheetMeta", "The printed sheets, whose sections also serve to group the rules."],
] as const;

/** A list or an object that holds others is split over lines where it is longer than this. */
const LONGEST_LINE = 160;
/** Where a section's `show` starts. */
const SHOWN_INDENT = " ".repeat(8);

/** The code of each part that is not written out where it stands, by the part. */
type Named = ReadonlyMap<unknown, string>;

/** A ruleset's description as a module. It is laid out as a table is, with a line for each row. */
export function metadataModule(meta: Meta, emitter: Emitter): SourceModule {
  const { enums } = emitter.context.ruleset;
  const valueTypes = new Map(
    Array.from(enums.values(), (each) => [metaKey(each), emitter.nameOf(enumType(each))]),
  );
  const { named: fields, declarations } = sharedFields(meta);
  const shorthands = shorthandsOf(meta, fields);
  const named: Named = new Map([
    ...fields,
    ...shorthands.map(({ part, code }) => [part, code] as const),
  ]);
  const helpers = [...new Set(shorthands.map(({ helper }) => helper))].toSorted();
  const collections = COLLECTIONS.map(([name, type, doc]) => {
    const typed = name === "enums" ? [...valueTypes] : [];
    const members = typed.map(([key, values]) => `  readonly ${key}: ${type}<types.${values}>;\n`);
    const keys = Object.keys(meta[name]).filter((key) => name !== "enums" || !valueTypes.has(key));
    const union = filled(
      keys.map((key) => `| "${key}"`),
      "  ",
    );
    const shapes = [
      ...(members.length > 0 ? [`{\n${members.join("")}}`] : []),
      ...(keys.length > 0 ? [`Readonly<Record<\n${union},\n  ${type}\n>>`] : []),
    ];
    // An object with no keys still has to pass for a collection.
    const shape = shapes.join(" & ") || `Record<string, ${type}>`;
    return `/** ${doc} */\nexport const ${name}: ${shape} = ${laidOut(meta[name], named, "", true)};`;
  });
  const names = COLLECTIONS.map(([name]) => name);
  const whole = `/** The whole ruleset, described as plain JSON. */
export const meta: Meta & {
${names.map((name) => `  readonly ${name}: typeof ${name};\n`).join("")}} = ${laidOut(meta, new Map(names.map((name) => [meta[name], name])), "", true)};`;
  const metaTypes = [
    ...COLLECTIONS.map(([, type]) => type).filter((type) => type !== "SceneMeta"),
    "Meta",
    ...(fields.size > 0 ? ["FieldMeta"] : []),
  ];
  return {
    path: "lib/metadata",
    declared: true,
    laidOut: true,
    imports: [
      ...(helpers.length > 0
        ? [{ moduleSpecifier: "../runtime/meta.js", namedImports: helpers }]
        : []),
      {
        moduleSpecifier: "../runtime/meta.js",
        namedImports: metaTypes.toSorted(),
        isTypeOnly: true,
      },
      {
        moduleSpecifier: "../runtime/scene/meta.js",
        namedImports: ["SceneMeta"],
        isTypeOnly: true,
      },
      ...(enums.size > 0
        ? [{ moduleSpecifier: "./types.js", namespaceImport: "types", isTypeOnly: true }]
        : []),
    ],
    statements: [...(fields.size > 0 ? [declarations] : []), ...collections, whole],
  };
}

/** Many rules take the same input, such as the one who acts. Each such field is declared once. */
function sharedFields({ records, tables, rules }: Meta): { named: Named; declarations: string } {
  const alike = new Map<string, FieldMeta[]>();
  const lists = [
    ...Object.values(records).map(({ fields }) => fields),
    ...[...Object.values(tables), ...Object.values(rules)].map(({ inputs }) => inputs),
  ];
  for (const field of lists.flat()) {
    const text = JSON.stringify(field);
    if (!alike.get(text)?.push(field)) alike.set(text, [field]);
  }
  const named = new Map<unknown, string>();
  const counts = new Map<string, number>();
  const lines = ["// The fields that several rules or records have in common."];
  for (const [first, ...others] of alike.values()) {
    if (first === undefined || others.length === 0) continue;
    const count = (counts.get(first.key) ?? 0) + 1;
    counts.set(first.key, count);
    const name = `${first.key}Field${count > 1 ? count : ""}`;
    lines.push(`const ${name}: FieldMeta = ${inline(first, named)};`);
    for (const field of [first, ...others]) named.set(field, name);
  }
  return { named, declarations: lines.join("\n") };
}

interface Shorthand {
  readonly part: object;
  readonly helper: string;
  readonly code: string;
}

/** The parts whose every item has the same keys are made by the runtime from their values. */
function shorthandsOf({ enums, records, sheets }: Meta, named: Named): Shorthand[] {
  const shorthand = (part: object, helper: string, args: string): Shorthand => ({
    part,
    helper,
    code: `/* @__PURE__ */ ${helper}(${args})`,
  });
  const made = Object.values(enums).flatMap((each) => {
    const { origin, name, label, values } = each;
    const labels = Object.fromEntries(values.map((value) => [value.name, value.label]));
    const args = [origin, name, label, labels].map((arg) => inline(arg, named));
    return origin ? [shorthand(each, "madeEnum", args.join(", "))] : [];
  });
  const madeRecords = Object.values(records).flatMap((each) => {
    const { origin, name, label, fields } = each;
    const args = [origin, name, label].map((arg) => inline(arg, named));
    return origin
      ? [shorthand(each, "madeRecord", [...args, laidOut(fields, named, "  ", true)].join(", "))]
      : [];
  });
  const shown = Object.values(sheets).flatMap(({ sections }) =>
    sections.map(({ show }) => {
      const paths = show.map(({ collection, key }) => `"${collection}.${key}",`);
      const lines =
        paths.length > 0 ? `\n${filled(paths, SHOWN_INDENT + "  ")}\n${SHOWN_INDENT}` : "";
      return shorthand(show, "entriesAt", lines);
    }),
  );
  return [...made, ...madeRecords, ...shown];
}

/** TypeScript takes the type of a key such as `constructor` from `Object`, and so widens its text. */
function member(key: string, code: string): string {
  return property(key, key in Object.prototype && code.startsWith("{") ? `${code} as const` : code);
}

function inline(value: unknown, named: Named): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const name = named.get(value);
  if (name !== undefined) return name;
  if (Array.isArray(value)) return `[${value.map((item) => inline(item, named)).join(", ")}]`;
  const properties = Object.entries(value).map(([key, part]) => member(key, inline(part, named)));
  return properties.length === 0 ? "{}" : `{ ${properties.join(", ")} }`;
}

/** A value as code. What holds no rows of its own is a row, and is never split. */
function laidOut(value: unknown, named: Named, indent: string, isTop = false): string {
  const line = inline(value, named);
  if (typeof value !== "object" || value === null || named.has(value) || line === "{}") return line;
  const holdsRows = (part: unknown): boolean =>
    Array.isArray(part) && part.some((item) => typeof item === "object");
  const isRow = !holdsRows(value) && !Object.values(value).some(holdsRows);
  if (!isTop && (isRow || (line.length <= LONGEST_LINE && !line.includes("\n")))) return line;
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    const items = value.map((item) => `${laidOut(item, named, inner)},`);
    return `[\n${filled(items, inner, (item) => item.startsWith("{"))}\n${indent}]`;
  }
  const properties = Object.entries(value).map(
    ([key, part]) => `${member(key, laidOut(part, named, inner))},`,
  );
  return `{\n${filled(properties, inner, (each) => isTop || each.endsWith("],") || each.includes("\n"))}\n${indent}}`;
}

/** Short items share lines, as the words of a paragraph do. */
function filled(
  items: readonly string[],
  indent: string,
  standsAlone = (_item: string) => false,
): string {
  let text = "";
  let room = 0;
  for (const item of items) {
    const shares = item.length < room && !standsAlone(item);
    text += shares ? ` ${item}` : `\n${indent}${item}`;
    room = standsAlone(item) ? 0 : (shares ? room - 1 : 100 - indent.length) - item.length;
  }
  return text.slice(1);
}
