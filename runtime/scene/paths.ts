import { listed } from "../words.js";

// The compiler reads paths with the ruleset's names, and a package with camelCase keys. Both come
// here, each with its own description of a field.

/** The fields of a scene, by whichever name a path uses. */
export interface Owners<Field> {
  readonly world: ReadonlyMap<string, Field>;
  readonly between: ReadonlyMap<string, Field>;
  /** Undefined where there is no figure of that name. */
  figure(name: string): FigureFields<Field> | undefined;
  readonly figureNames: readonly string[];
  /** The fields of the record that a field holds, if it holds one. */
  within(field: Field): ReadonlyMap<string, Field>;
}

export interface FigureFields<Field> {
  readonly tracks: ReadonlyMap<string, Field>;
  readonly stats: ReadonlyMap<string, Field>;
  /** What every figure has: its side, its tactic and whether it is out. */
  readonly own: ReadonlyMap<string, Field>;
}

export interface Place<Field> {
  readonly holder: "world" | "between" | keyof FigureFields<Field>;
  /** No figure for the world, two for a pair, and otherwise one. */
  readonly figures: readonly string[];
  /** The value, and then each field within it that the path goes on to. */
  readonly fields: readonly Field[];
  readonly last: Field;
}

/** The part of a path that names nothing, and the names that could stand there. */
export interface Unknown {
  readonly unknown: string;
  readonly known: readonly string[];
}

/** Finds `mph`, `blue.line`, `blue.weapon.bonus` or `red.blue.range`. */
export function placeOf<Field>(path: string, owners: Owners<Field>): Place<Field> | Unknown {
  const names = path.split(".");
  const [first = "", second = "", third] = names;
  const figure = names.length > 1 ? owners.figure(first) : undefined;
  if (figure === undefined) {
    const others = names.length > 1 ? owners.figureNames : [];
    return along("world", [], owners.world, names, owners, others);
  }
  if (third !== undefined && second !== first && owners.figure(second))
    return along("between", [first, second], owners.between, names.slice(2), owners, []);
  const holder = figure.tracks.has(second) ? "tracks" : figure.stats.has(second) ? "stats" : "own";
  const others = [
    ...figure.tracks.keys(),
    ...figure.stats.keys(),
    ...(third ? owners.figureNames : []),
  ];
  return along(holder, [first], figure[holder], names.slice(1), owners, others);
}

function along<Field>(
  holder: Place<Field>["holder"],
  figures: readonly string[],
  outermost: ReadonlyMap<string, Field>,
  [name = "", ...rest]: readonly string[],
  owners: Owners<Field>,
  others: readonly string[],
): Place<Field> | Unknown {
  const field = outermost.get(name);
  if (field === undefined) return { unknown: name, known: [...others, ...outermost.keys()] };
  if (rest.length === 0) return { holder, figures, fields: [field], last: field };
  const inner = along(holder, figures, owners.within(field), rest, owners, []);
  return "unknown" in inner ? inner : { ...inner, fields: [field, ...inner.fields] };
}

export function unknownInWords(path: string, { unknown, known }: Unknown): string {
  const choices = known.length > 0 ? ` It can be ${listed(known, "or")}.` : "";
  return `In the path ${JSON.stringify(path.slice(0, 80))}, there is no ${JSON.stringify(unknown.slice(0, 40))}.${choices}`;
}
