import type { Entry, List, Mapping, Node, Scalar } from "../../source/tree.js";
import { mappingOf, scalarOf } from "../edit-tree.js";
import { isNameAt, isNameList, longForm, shapeOf, type Path } from "./forms.js";
import { noteKey } from "./rows.js";

type WritableMapping = Omit<Mapping, "entries"> & { readonly entries: Map<string, Entry> };
type Writable = WritableMapping | (Omit<List, "items"> & { readonly items: Node[] });

/** A tree under alteration. It copies a node when it first writes to it, and so spares the base. */
export class Draft {
  readonly #root: WritableMapping;
  /** Each copy that it has made, by itself. */
  readonly #copies = new Map<Node, Writable>();

  constructor(base: Mapping) {
    this.#root = { ...base, entries: new Map(base.entries) };
  }

  get root(): Mapping {
    return this.#root;
  }

  /** Sets the entry `key` at `parent`. A new one goes ahead of `before`, or else last. */
  put(parent: Path, entry: Entry, before?: string): void {
    const holder = this.#open(parent, entry.key);
    if (holder.kind === "list") {
      const { items } = holder;
      const [own, next] = [indexOf(items, entry.key.text), indexOf(items, before)];
      if (own === -1) items.splice(next === -1 ? items.length : next, 0, entry.key);
      else if (entry.value.kind === "scalar") items[own] = entry.value;
      return;
    }
    const { entries } = holder;
    const isPlaced = before !== undefined && entries.has(before) && !entries.has(entry.key.text);
    const later = isPlaced ? [...entries].slice([...entries.keys()].indexOf(before)) : [];
    for (const [name] of later) entries.delete(name);
    const old = entries.get(entry.key.text);
    entries.set(entry.key.text, { ...entry, was: old?.was ?? old?.value });
    noteKey(entries, entry.key.text);
    for (const [name, other] of later) entries.set(name, other);
  }

  /** `path` must exist. */
  delete(path: Path, cause: Scalar): void {
    const holder = this.#open(path.slice(0, -1), cause);
    const [name, owner] = path.toReversed();
    if (holder.kind === "list") holder.items.splice(indexOf(holder.items, name), 1);
    else if (name !== undefined) holder.entries.delete(name);
    // If the holder cannot do without that key, the error belongs with the removal.
    if (!isNameAt(path) && owner !== undefined) {
      this.put(path.slice(0, -2), { key: scalarOf(owner, cause.span), value: holder });
    }
  }

  /** The node at `path`, in its long form and free to write to. What is missing is made. */
  #open(path: Path, { span }: Scalar): Writable {
    let node: Writable = this.#root;
    for (const [index, name] of path.entries()) {
      if (node.kind === "list") throw new Error(`${path.join(".")} leads through a list.`);
      const { entries }: WritableMapping = node;
      const here = path.slice(0, index + 1);
      const { key, value }: Entry = entries.get(name) ?? {
        key: scalarOf(name, span),
        value: isNameList(here) ? { kind: "list", items: [], span } : mappingOf([], span),
      };
      const long = longForm(value, here);
      // Whoever edits an example takes it over, and answers for its result.
      const own = shapeOf(here).endsWith(".*.examples.*") ? { ...long, span } : long;
      node = this.#copies.get(own) ?? this.#copy(own);
      if (node !== value) entries.set(name, { key, value: node });
    }
    return node;
  }

  #copy(node: Node): Writable {
    const copy: Writable =
      node.kind === "list"
        ? { ...node, items: [...node.items] }
        : {
            kind: "map",
            entries: new Map(node.kind === "map" ? node.entries : []),
            span: node.span,
          };
    this.#copies.set(copy, copy);
    return copy;
  }
}

function indexOf(items: readonly Node[], text: string | undefined): number {
  return items.findIndex((item) => item.kind === "scalar" && item.text === text);
}
