/** Anything that a rule takes or gives. Enum values and dice are strings; `none` is null. */
export type Value = number | boolean | string | null | readonly Value[] | Fields;

/** A record, or a rule's inputs, by camelCase key. */
export interface Fields {
  readonly [key: string]: Value;
}

/** Whether two lists or records hold the same values. */
export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Freezes data that every caller shares. */
export function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) {
    Object.values(value).forEach(frozen);
    Object.freeze(value);
  }
  return value;
}

/** Presets, each with its defaults filled in by `whole`. */
export function frozenEach<Name extends string, T>(
  whole: (value: T) => T,
  presets: Record<Name, NoInfer<T>>,
): Record<Name, T> {
  for (const name in presets) presets[name] = whole(presets[name]);
  return frozen(presets);
}
