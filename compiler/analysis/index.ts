import type { Checked } from "../check/index.js";
import type { Loaded } from "../load/loaded.js";
import { rootItem, type Item } from "./outline.js";
import { SymbolIndex } from "./symbols.js";

/** What is known of a ruleset, with or without errors. Tools read this, and not the YAML. */
export interface Analysis extends Pick<Checked, "model" | "unsoundRules"> {
  readonly loaded: Loaded;
  /** The root of the tree of all that a house rule can point at. */
  readonly outline: Item;
  /** The same for what it extends. */
  readonly baseOutline?: Item;
  readonly index: SymbolIndex;
  /**
   * Whether the model and the index hold all of the declaration of this key.
   * @internal
   */
  covers(key: string): boolean;
}

/** The index is made when it is first read, so a plain `check` does not pay for it. */
export function analysisOf(loaded: Loaded, checked: Checked): Analysis {
  const { model, unsoundRules, references, locals, slice } = checked;
  let index: SymbolIndex | undefined;
  return {
    model,
    unsoundRules,
    loaded,
    outline: rootItem(loaded.root),
    baseOutline: loaded.base && rootItem(loaded.base.root),
    get index() {
      return (index ??= new SymbolIndex(loaded, references, locals, slice));
    },
    covers: (key) => slice.has(key),
  };
}
