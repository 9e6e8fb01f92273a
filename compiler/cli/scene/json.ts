import type { Meta } from "../../../runtime/meta.js";
import { isKeyed } from "../../../runtime/saved/json.js";
import { figuresOf, ownedValues } from "../../../runtime/saved/scene-values.js";
import type { Table } from "./table.js";

/** Spells a save's camelCase keys as the ruleset does. */
export class YamlNames {
  readonly #names = new Map<string, string>();
  readonly #figures: ReadonlySet<string>;

  /** `figures` are names in a path that stay as they are. */
  constructor(meta: Meta | undefined, figures: Iterable<string> = []) {
    this.#figures = new Set(figures);
    const { rules = {}, tables = {}, records = {}, scenes = {} } = meta ?? {};
    const actions = Object.values(scenes).flatMap((scene) => Object.entries(scene.actions));
    const callables = [...Object.entries(rules), ...Object.entries(tables)];
    const fields = [
      ...callables.flatMap(([, { inputs }]) => inputs),
      ...actions.flatMap(([, { choices }]) => choices),
      ...Object.values(records).flatMap((record) => record.fields),
      ...Object.values(scenes).flatMap(({ world, between, kinds }) => [
        ...world,
        ...between,
        ...Object.values(kinds).flatMap(({ tracks }) => tracks),
      ]),
    ];
    for (const [key, { name }] of [...callables, ...actions]) this.#names.set(key, name);
    for (const { key, name } of fields) this.#names.set(key, name);
  }

  /** A key that the rules no longer have is spelt as it most likely was. */
  name(key: string): string {
    return this.#names.get(key) ?? key.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  }

  path(path: string): string {
    const parts = path.split(".");
    const spelt = parts.map((part, index) =>
      index < parts.length - 1 && (this.#figures.has(part) || !this.#names.has(part))
        ? part
        : this.name(part),
    );
    return spelt.join(".");
  }

  /** A value, or values by path, with every key respelt. */
  value(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.value(item));
    if (!isKeyed(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [this.path(key), this.value(each)]),
    );
  }
}

/** Every value of a game, by the path that sets it. */
export function valuesByPath({
  game: { state },
  rules: { meta, about },
}: Table): [string, unknown][] {
  const names = new YamlNames(meta);
  const declared = Array.from(
    ownedValues(meta, about, state),
    ({ owners, field, value }): [string, unknown] => [
      [...owners, field.name].join("."),
      names.value(value === undefined ? field.default : value),
    ],
  );
  const builtIn = figuresOf(state).flatMap(([name, { side, tactic, out }]) =>
    Object.entries({ side, tactic, out }).map(([key, value]): [string, unknown] => [
      `${name}.${key}`,
      value,
    ]),
  );
  return [...declared.filter(([, value]) => value !== undefined), ...builtIn];
}

export function stateJson(table: Table): object {
  const { round, acting, ending, winner } = table.game.state;
  return { round, acting, ending, winner, values: Object.fromEntries(valuesByPath(table)) };
}
