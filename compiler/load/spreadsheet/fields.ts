import { child, entriesOf, scalarAt, shortOrLong } from "../../source/tree.js";
import type { Mapping, Node } from "../../source/tree.js";

/** What a column can fill: a field, a field within one such as `tail.length`, or a preset's prose. */
export interface Target {
  readonly path: string;
  /** Its name, then its label. */
  readonly headings: readonly string[];
  readonly type: "integer" | "number" | "boolean" | "text" | "other";
  readonly list: boolean;
  readonly optional: boolean;
  readonly required: boolean;
  /** Its unit, then the name of its measure. */
  readonly units: readonly string[];
}

const PLAIN = ["integer", "number", "boolean", "text"] as const;
const PROSE = ["text", "summary", "ref"];

/** Presets are added before types are checked, so this reads a record's fields as written. */
export function targetsOf(record: Node, root: Mapping): Target[] {
  const prose = PROSE.filter((path) => !child(child(record, "fields"), path)).map(
    (path): Target => ({ ...NO_FIELD, path, headings: [path] }),
  );
  return [...fieldsOf(record, root, true), ...prose];
}

const NO_FIELD = {
  type: "text",
  list: false,
  optional: false,
  required: false,
  units: [],
} as const;

function fieldsOf(record: Node, root: Mapping, isOuter: boolean): Target[] {
  return entriesOf(child(record, "fields")).flatMap(({ key: { text: path }, value }) => {
    const words = (shortOrLong(value, "type")?.text ?? "").trim().toLowerCase().split(/\s+/);
    const name = words.at(-1) ?? "";
    const measure = child(child(root, "measures"), name);
    const plain = (measure && shortOrLong(measure, "type")?.text) ?? name;
    const [unit, label] = [scalarAt(value, "unit"), scalarAt(value, "label")];
    const ownUnit = unit?.text ?? scalarAt(measure, "unit")?.text;
    const optional = words[0] === "optional";
    const target: Target = {
      path,
      headings: label ? [path, label.text] : [path],
      type: PLAIN.find((each) => each === plain) ?? "other",
      list: words.includes("list"),
      optional,
      required: isOuter && !optional && !child(value, "default"),
      units: ownUnit === undefined ? [] : measure && !unit ? [ownUnit, name] : [ownUnit],
    };
    const inner = isOuter && !target.list ? child(child(root, "records"), name) : undefined;
    const within = (inner ? fieldsOf(inner, root, false) : []).map((field) => ({
      ...field,
      path: `${path}.${field.path}`,
      headings: target.headings.flatMap((outer) => field.headings.map((own) => `${outer} ${own}`)),
    }));
    return [target, ...within];
  });
}
