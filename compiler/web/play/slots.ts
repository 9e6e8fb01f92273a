import { own } from "../../../runtime/inputs.js";
import type { FieldMeta, Meta } from "../../../runtime/meta.js";
import { fitsField } from "../../../runtime/validate.js";
import { same, type Fields, type Value } from "../../../runtime/value.js";
import { zip } from "../../sheets/diagrams/zip.js";
import { enumValuesOf, present, recordOf, startOf } from "../shared/values.js";

/** The names under which values pass from rule to rule. */
export class Slots {
  readonly #meta: Meta;
  /** Every input that has each key, the commonest wording first. */
  readonly #inputs = new Map<string, FieldMeta[]>();
  /** The keys that some rule both takes and gives back: what changes as play goes on. */
  readonly #stateKeys = new Set<string>();
  /** The pairs of inputs that exchange values when the sides swap. */
  readonly #pairs: (readonly [FieldMeta, FieldMeta])[] = [];

  constructor(meta: Meta) {
    this.#meta = meta;
    const rules = Object.values(meta.rules);
    const all = [...rules, ...Object.values(meta.tables)].flatMap(({ inputs }) => inputs);
    for (const input of commonestFirst(all, (each) =>
      JSON.stringify([each.key, each.type, each.label]),
    ))
      this.#inputs.set(input.key, [...(this.#inputs.get(input.key) ?? []), input]);
    for (const { inputs, type } of rules.filter(({ outcomes }) => outcomes)) {
      const results = new Set(recordOf(meta, type)?.fields.map(({ key }) => key));
      for (const { key } of inputs) if (results.has(key)) this.#stateKeys.add(key);
    }
    const neighbours = rules.flatMap(({ inputs }) => {
      const records = inputs.filter(({ type }) => type.kind === "record");
      return zip(records, records.slice(1));
    });
    for (const [a, b] of commonestFirst(neighbours, ([a, b]) => `${a.key} ${b.key}`))
      this.#pair(a, b);
    for (const [a, b] of this.#pairs.slice()) this.#pairPrefixedInputs(a.name, b.name);
  }

  #pair(a: FieldMeta | undefined, b: FieldMeta | undefined): void {
    const taken = this.#pairs.flat().some(({ key }) => key === a?.key || key === b?.key);
    if (a && b && !taken && same(a.type, b.type)) this.#pairs.push([a, b]);
  }

  /** `kite_height` goes with `foe_height`; failing that, `own_height` or `foe_height` with `height`. */
  #pairPrefixedInputs(first: string, second: string): void {
    const commonest = [...this.#inputs.values()].flatMap((inputs) => inputs.slice(0, 1));
    const named = new Map(commonest.map((input) => [input.name, input]));
    const owners = [
      [first, `${second}_`],
      [first, ""],
      [second, ""],
      ["own", ""],
    ] as const;
    for (const [owner, other] of owners) {
      for (const [name, input] of named) {
        if (name.startsWith(`${owner}_`))
          this.#pair(named.get(other + name.slice(owner.length + 1)), input);
      }
    }
  }

  /** The input that describes each of these values, if any rule takes it. The commonest come first. */
  describing(values: Fields): FieldMeta[] {
    return [...this.#inputs].flatMap(
      ([key, inputs]) =>
        inputs.find((input) => fitsField(this.#meta, input, own(values, key))) ?? [],
    );
  }

  /** Whether a value is worth keeping in sight: a record, or something that rules update. */
  isCentral({ key, type }: FieldMeta): boolean {
    return this.#stateKeys.has(key) || type.kind === "record";
  }

  /** Every value of each enum input that a player chooses freely, as opposed to the game's state. */
  choicesAmong(inputs: readonly FieldMeta[]): Fields[] {
    const paired = new Set(this.#pairs.flat().map(({ key }) => key));
    return inputs.flatMap(({ key, type }) =>
      type.kind !== "enum" || this.#stateKeys.has(key) || paired.has(key)
        ? []
        : enumValuesOf(this.#meta, type).map(({ name }) => ({ [key]: name })),
    );
  }

  /** The inputs that could hold a result: those of its unit, enum or record. */
  inputsThatHold(result: Pick<FieldMeta, "type" | "unit">, value: Value): FieldMeta[] {
    const isDeclared = ["enum", "record"].includes(present(result.type).kind);
    const suits = (input: FieldMeta): boolean =>
      (isDeclared
        ? same(present(input.type), present(result.type))
        : input.unit !== undefined && input.unit === result.unit) &&
      fitsField(this.#meta, input, value);
    return [...this.#inputs.values()].flatMap((inputs) => inputs.find(suits) ?? []);
  }

  /** The values that change when the sides swap. There are none until some pair has both values. */
  swapped(values: Fields): Fields {
    const valueOf = (input: FieldMeta): Value | undefined =>
      fitsField(this.#meta, input, own(values, input.key)) ? values[input.key] : undefined;
    if (!this.#pairs.some((pair) => pair.every((input) => valueOf(input) !== undefined))) return {};
    const changes = this.#pairs
      .filter((pair) => pair.some((input) => valueOf(input) !== undefined))
      .flatMap(([a, b]) => [[a, b] as const, [b, a] as const])
      .map(([to, from]) => [
        to.key,
        valueOf(from) === undefined ? startOf(this.#meta, from) : valueOf(from),
      ]);
    return Object.fromEntries(changes);
  }
}

/** One of each kind, in order of how many there are of it. */
function commonestFirst<T>(items: readonly T[], kindOf: (item: T) => string): T[] {
  const kinds = new Map<string, { item: T; count: number }>();
  for (const item of items) {
    const kind = kinds.get(kindOf(item)) ?? { item, count: 0 };
    kinds.set(kindOf(item), { ...kind, count: kind.count + 1 });
  }
  return [...kinds.values()].sort((a, b) => b.count - a.count).map(({ item }) => item);
}
