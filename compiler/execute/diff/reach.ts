import { typeNameIn } from "../../check/fields.js";
import { itemsOf } from "../../load/edit-tree.js";
import type { Path } from "../../load/house/forms.js";
import { outline, thingsIn, type Part } from "../../load/house/outline.js";
import type { Expression } from "../../model/expression.js";
import type { Shown } from "../../model/presentation.js";
import type { Callable, Named, Ruleset } from "../../model/ruleset.js";
import { innermost, type Type } from "../../model/type.js";
import { expressionsOf, memoised, visit } from "../../model/walk.js";
import { textOf } from "../../source/span.js";
import { child, type Mapping } from "../../source/tree.js";
import { placeholdersOf } from "../cells.js";

// Here everything goes by its path: `constants.stall_dc`, `records.kite.fields.speed`.

/** The paths that a change at `keys` counts as a change to. */
export function subjectsOf(keys: Path, root: Mapping): string[] {
  // The model keeps no trace of which types were measures, or which bounds were constants.
  const namingIt = (slots: readonly string[]): string[] =>
    thingsIn(root)
      .flatMap(outline)
      .filter(
        ({ path, node }: Part) =>
          path[0] !== keys[0] &&
          slots.includes(path.at(-1)!) &&
          node.kind === "scalar" &&
          typeNameIn(node) === keys[1],
      )
      .flatMap(({ path }) =>
        path[0] === "constants" ? `constants.${path[1]}` : subjectsOf(path, root),
      );
  if (keys[0] === "requires") {
    const [, name = "", part, rule] = keys;
    if (part === "rules" && rule !== undefined) return [`rules.${rule}`];
    const listed = itemsOf(child(child(child(root, "requires"), name), "rules"));
    return listed.flatMap((item) => (item.kind === "scalar" ? `rules.${item.text}` : []));
  }
  if (keys[0] === "measures") return namingIt(["type"]);
  if (keys[0] === "constants")
    return [`constants.${keys[1]}`, ...namingIt(["min", "max", "default"])];
  const thing = keys.slice(0, 2).join(".");
  return keys[0] === "records" && keys.length > 3
    ? [keys.slice(0, 4).join("."), `${thing} as shown`]
    : [thing];
}

function pathOf({ kind, name }: Shown): string {
  return `${kind === "guidance" ? "rule" : kind}s.${name}`;
}

function enumIn(type: Type): string[] {
  const inner = innermost(type);
  return inner.kind === "enum" && !inner.enum.origin ? [pathOf(inner.enum)] : [];
}

function usedBy(expressions: readonly Expression[]): string[] {
  const used: string[] = [];
  const note = (e: Expression): void => {
    used.push(...enumIn(e.type));
    if (e.kind === "constant") used.push(pathOf(e.constant));
    // The checker has put the constant's own dice in place of `roll(constant)`.
    const written = e.kind === "dice" || e.kind === "literal" ? textOf(e.span) : "";
    const rolledConstant = /^roll\W+(\w+)\W+$/.exec(written)?.[1];
    if (rolledConstant) used.push(`constants.${rolledConstant}`);
    if (e.kind === "call") used.push(pathOf(e.callee));
    if (e.kind === "preset") used.push(`${pathOf(e.preset.record)}.presets.${e.preset.name}`);
    const record = e.kind === "field" ? innermost(e.record.type) : undefined;
    if (e.kind === "field" && record?.kind === "record")
      used.push(`${pathOf(record.record)}.fields.${e.field.name}`);
  };
  for (const expression of expressions) visit(expression, note);
  return used;
}

const uses = memoised((callable: Callable): string[] => [
  ...[...callable.inputs.values()].flatMap(({ type }) => enumIn(type)),
  ...usedBy(callable.kind === "rule" ? expressionsOf(callable) : placeholdersOf(callable)),
]);

/** The rules and tables that are among `changed`, or use something that is, however indirectly. */
export function callablesReached(
  { tables, rules }: Ruleset,
  changed: ReadonlySet<string>,
): Callable[] {
  const byPath = new Map(
    [...tables.values(), ...rules.values()].map((callable) => [pathOf(callable), callable]),
  );
  const reaches: (callable: Callable) => boolean = memoised(
    (callable: Callable) =>
      changed.has(pathOf(callable)) ||
      uses(callable).some(
        (path) => changed.has(path) || (byPath.has(path) && reaches(byPath.get(path)!)),
      ),
  );
  return [...byPath.values()].filter(reaches);
}

export interface SheetReached {
  readonly name: string;
  readonly title: string;
  /** The headings under which something is affected. */
  readonly sections: readonly string[];
}

/** The sheets that show something changed or reached, or prose that quotes it. */
export function sheetsReached(
  ruleset: Ruleset,
  changed: ReadonlySet<string>,
  reached: readonly Callable[],
): SheetReached[] {
  const { sheets } = ruleset.presentation;
  if (sheets.size === 0)
    return changed.size > 0 ? [{ name: "rules", title: ruleset.title, sections: [] }] : [];
  const affected = new Set([...changed, ...reached.map(pathOf)]);
  const isAffected = (shown: Shown): boolean =>
    [
      pathOf(shown),
      `${pathOf(shown)} as shown`,
      ...quotedBy(shown),
      ...(shown.kind === "rule" || shown.kind === "table" ? uses(shown) : []),
    ].some((path) => affected.has(path));
  return [...sheets.values()].flatMap(({ name, title, sections }) => {
    const touched = sections.filter(
      (section) =>
        section.show.some(isAffected) || quotedBy(section).some((path) => affected.has(path)),
    );
    return touched.length > 0 || changed.has(`sheets.${name}`)
      ? [{ name, title, sections: touched.map(({ label }) => label) }]
      : [];
  });
}

function quotedBy(named: Named | Shown): string[] {
  const body = "body" in named ? named.body : undefined;
  const parts =
    body?.kind === "outcomes"
      ? [...body.outcomes, ...body.requires]
      : body?.kind === "modifiers"
        ? body.modifiers
        : [];
  const prose = [named, ...parts].flatMap(({ text = [], summary = [], ruling = [] }) => [
    ...text,
    ...summary,
    ...ruling,
  ]);
  return usedBy(prose.filter((part) => typeof part !== "string"));
}
