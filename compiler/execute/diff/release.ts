import type { Expression } from "../../model/expression.js";
import type { Field, Ruleset } from "../../model/ruleset.js";
import type { SceneValue } from "../../model/scene.js";
import { innermost, typeName, type Type } from "../../model/type.js";

/** What someone who has installed the package would see, by semantic versioning. */
export interface Release {
  readonly level: "major" | "minor" | "patch" | "none";
  /** What makes it that level. */
  readonly reasons: readonly string[];
}

/** Something that code which uses the package can name. */
interface Export {
  readonly owner?: string;
  readonly type?: Type;
  /** Set where the caller supplies it. */
  readonly supplied?: Field;
  /** Set where the caller reads it. */
  readonly read?: boolean;
}

export function releaseFor(before: Ruleset, after: Ruleset, anyChange: boolean): Release {
  const [olds, nows] = [exportsOf(before), exportsOf(after)];
  const reasons: Record<Verdict[0], string[]> = { major: [], minor: [] };
  for (const [name, { owner }] of olds) {
    if (!nows.has(name) && (owner === undefined || nows.has(owner)))
      reasons.major.push(`${name} is gone`);
  }
  for (const [name, now] of nows) {
    const old = olds.get(name);
    if (old === undefined && now.owner !== undefined && !olds.has(now.owner)) continue;
    const [level, what] = old ? (altered(old, now) ?? []) : added(now);
    if (level) reasons[level].push(`${name} ${what}`);
  }
  const level = (["major", "minor"] as const).find((each) => reasons[each].length > 0);
  if (level) return { level, reasons: reasons[level] };
  return anyChange
    ? { level: "patch", reasons: ["every name and type stays as it was"] }
    : { level: "none", reasons: [] };
}

type Verdict = ["major" | "minor", string];

function added({ supplied }: Export): Verdict {
  return supplied && supplied.default === undefined
    ? ["major", "is new and must be given"]
    : ["minor", "is new"];
}

function altered(old: Export, now: Export): Verdict | undefined {
  const nameOf = ({ type }: Export): string => (type ? typeName(type) : "");
  const [was, is] = [nameOf(old), nameOf(now)];
  // Whole numbers and fractions are one type to JavaScript, though not to a check of inputs.
  const asNumber = (name: string): string => name.replace(/\binteger$/, "number");
  const [from, to] = [old.supplied, now.supplied];
  const widens = to !== undefined && !now.read && asNumber(is) === `optional ${asNumber(was)}`;
  const narrows = to !== undefined && asNumber(was) === was && asNumber(is) !== is;
  if ((asNumber(was) !== asNumber(is) && !widens) || narrows)
    return ["major", `is now ${is}, not ${was}`];
  if (from === undefined || to === undefined) return undefined;
  if (from.default !== undefined && to.default === undefined) return ["major", "must now be given"];
  const low = (field: Field): number => field.min ?? -Infinity;
  const high = (field: Field): number => field.max ?? Infinity;
  if (low(to) > low(from) || high(to) < high(from)) return ["major", "refuses values that it took"];
  const loosens =
    was !== is ||
    low(to) < low(from) ||
    high(to) > high(from) ||
    (from.default === undefined && to.default !== undefined);
  return loosens ? ["minor", "takes more than it did"] : undefined;
}

/** By their names in words. */
function exportsOf({
  enums,
  constants,
  records,
  tables,
  rules,
  scenes,
}: Ruleset): Map<string, Export> {
  const all = new Map<string, Export>();
  const add = (kind: string, name: string, details: Export = {}): string => {
    const words = `the ${kind} \`${name}\`${details.owner === undefined ? "" : ` of ${details.owner.replace(/^the \w+ /, "")}`}`;
    all.set(words, details);
    return words;
  };
  for (const { name, values } of enums.values()) {
    const owner = add("enum", name);
    for (const value of values.keys()) add("value", value, { owner });
  }
  for (const { name, type } of constants.values()) add("constant", name, { type });
  for (const { name, fields, presets } of records.values()) {
    const owner = add("record", name);
    for (const field of fields.values())
      add("field", field.name, { owner, type: field.type, supplied: field, read: true });
    for (const preset of presets.keys()) add("preset", preset, { owner });
  }
  for (const { name, type, inputs } of [...tables.values(), ...rules.values()]) {
    const owner = add("function", name, { type });
    for (const input of inputs.values())
      add("input", input.name, { owner, type: input.type, supplied: input });
    const result = innermost(type);
    for (const field of result.kind === "record" && result.record.origin
      ? result.record.fields.values()
      : []) {
      add("result", field.name, { owner, type: field.type });
      const values = innermost(field.type);
      const isOwn = field.name === "outcome" || field.name === "unmet";
      const kind = isOwn && values.kind === "enum" && values.enum.origin?.slice(0, -1);
      if (kind) for (const value of values.enum.values.keys()) add(kind, value, { owner });
    }
  }
  for (const {
    name,
    world,
    between,
    kinds,
    actions,
    endings,
    tactics,
    setups,
  } of scenes.values()) {
    const owner = add("scene", name);
    const addValues = (values: ReadonlyMap<string, SceneValue>, holder: string): void => {
      for (const value of values.values())
        add("value", value.name, {
          owner: holder,
          ...suppliedUnless(value.start, value),
          read: true,
        });
    };
    addValues(new Map([...world, ...between]), owner);
    for (const kind of kinds.values()) addValues(kind.tracks, add("kind", kind.name, { owner }));
    for (const action of actions.values()) {
      const taken = add("action", action.name, { owner });
      for (const choice of action.choices.filter(({ values }) => values))
        add("choice", choice.name, { owner: taken, ...suppliedUnless(choice.fallback, choice) });
    }
    for (const ending of endings) add("ending", ending.name, { owner });
    for (const tactic of tactics.keys()) add("tactic", tactic, { owner });
    for (const setup of setups.keys()) add("setup", setup, { owner });
  }
  return all;
}

/** In a scene, a default is an expression. All that matters here is whether there is one. */
function suppliedUnless(fallback: Expression | undefined, field: Field): Export {
  return { type: field.type, supplied: { ...field, default: fallback && null } };
}
