import { booleanIn, numberIn } from "../check/scalars.js";
import { inlineYaml } from "../load/edit-tree.js";
import { longForm, partsOf, type Path } from "../load/house/forms.js";
import { changeLine, isSetting, labelOf, partsInside, roleOf } from "../load/house/outline.js";
import type { Part } from "../load/house/outline.js";
import { follow, unknownPath } from "../load/house/paths.js";
import { memoised } from "../model/walk.js";
import { child, entriesOf, type Mapping } from "../source/tree.js";
import { plainMarks } from "../syntax/typography.js";

export type Role = ReturnType<typeof roleOf>;

/**
 * One thing that a house rule can point at, with its value as written. The items of a ruleset make
 * a tree, which is built as far as it is read. Tools read this, and so know nothing of YAML.
 */
export class Item {
  readonly path: Path;
  readonly #part: Part;
  readonly #root: Mapping;
  #parts?: readonly Item[];

  constructor(part: Part, root: Mapping) {
    this.path = part.path;
    this.#part = part;
    this.#root = root;
  }

  get kind(): "scalar" | "list" | "map" {
    return this.#part.node.kind;
  }

  /** For a scalar, what it says. */
  get text(): string | undefined {
    const { node } = this.#part;
    return node.kind === "scalar" ? node.text : undefined;
  }

  /** Its value on one line, as it could be typed. */
  get written(): string {
    return inlineYaml(this.#part.node);
  }

  /** Its value without the differences that come of how it was typed. */
  get canonical(): string {
    const plain = plainMarks(this.text ?? this.written)
      .replaceAll(/\s+/g, " ")
      .trim();
    return String(numberIn(plain) ?? booleanIn(plain) ?? plain);
  }

  /** Its path in a player's words. */
  get label(): string {
    return labelOf(this.path, this.#root);
  }

  get role(): Role {
    return this.roleAt(this.path);
  }

  /** What the thing at any path of this ruleset bears on. */
  roleAt(path: Path): Role {
    return roleOf(path, this.#root);
  }

  /** Whether it is a figure, an expression or a list that bears on play: what people change. */
  get isSetting(): boolean {
    return isSetting(this.#part, this.#root);
  }

  /** The line that, under `change:`, gives it the value that it has. */
  get changeLine(): string {
    return changeLine(this.#part);
  }

  /** The items directly inside it, in the order written. */
  get parts(): readonly Item[] {
    return (this.#parts ??= partsInside(this.#part).map((part) => new Item(part, this.#root)));
  }

  /** It and all that is inside it. */
  get all(): Item[] {
    const all: Item[] = [];
    const add = (item: Item): void => {
      all.push(item);
      item.parts.forEach(add);
    };
    add(this);
    return all;
  }

  /** A list of names as an item whose parts they are. */
  get asNames(): Item {
    const { path, node } = this.#part;
    return new Item({ path, node: partsOf(node, path) }, this.#root);
  }

  /** For a preset, the fields that it leaves at their defaults, as if it had written them out. */
  get defaults(): Item[] {
    const { path, node } = this.#part;
    const [section = "", record = "", group] = path;
    if (section !== "records" || group !== "presets" || path.length !== 4) return [];
    const fields = child(child(child(this.#root, section), record), "fields");
    return entriesOf(fields).flatMap(({ key, value }) => {
      const usual = child(node, key.text) ? undefined : child(value, "default");
      return usual ? new Item({ path: [...path, key.text], node: usual }, this.#root) : [];
    });
  }

  at(...keys: Path): Item | undefined {
    const [first, ...rest] = keys;
    if (first === undefined) return this;
    return this.parts.find(({ path }) => path.at(-1) === first)?.at(...rest);
  }

  /** True where a house rule has taken it from its base untouched, so no part of it can differ. */
  isInheritedBy(other: Item): boolean {
    return this.#part.node === other.#part.node;
  }

  /** Follows a path as a person types it. It gives nothing where not even the first key is known. */
  follow(typed: string): { item?: Item; unknown?: ReturnType<typeof unknownPath> } {
    const reached = follow(this.#root, typed);
    const { path, node, rest } = reached;
    if (rest.length === 0)
      return { item: new Item({ path, node: longForm(node, path) }, this.#root) };
    return path.length > 0 ? { unknown: unknownPath(this.#root, reached) } : {};
  }
}

/** The item that holds a ruleset's sections. It is made once for each tree. */
export const rootItem = memoised((root: Mapping) => new Item({ path: [], node: root }, root));

/** Every item within the sections, in the order written. */
export const itemsIn = memoised((outline: Item): readonly Item[] =>
  outline.parts.flatMap(({ parts }) => parts).flatMap(({ all }) => all),
);
