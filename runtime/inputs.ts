// These give plain booleans, so that the types an app declared are not narrowed away.

export function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): boolean {
  return Array.isArray(value);
}

export function isNumber(value: unknown, min: number, max: number): boolean {
  return typeof value === "number" && value >= min && value <= max;
}

export function isInteger(value: unknown, min: number, max: number): boolean {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** Reads a key such as `constructor`, which every object would otherwise seem to have. */
export function own<T extends object, Key extends keyof T>(
  object: T,
  key: Key,
): Exclude<T[Key], Function> {
  return (Object.hasOwn(object, key) ? object[key] : undefined) as Exclude<T[Key], Function>;
}

export function givenOr<T>(value: T | undefined, fallback: NoInfer<T>): T {
  return value === undefined ? fallback : value;
}
