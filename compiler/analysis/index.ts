import type { Checked } from "../check/index.js";
import { outlineOf, type Part } from "../load/house/outline.js";
import type { Loaded } from "../load/loaded.js";
import { SymbolIndex } from "./symbols.js";

/** What is known of a ruleset, with or without errors. Tools read this, and not the YAML. */
export interface Analysis extends Pick<Checked, "model" | "unsoundRules"> {
  readonly loaded: Loaded;
  /** Every path that a house rule can point at, with its value as written. */
  readonly outline: readonly Part[];
  readonly index: SymbolIndex;
}

/** The outline and the index are made when first read, so a plain `check` does not pay for them. */
export function analysisOf(loaded: Loaded, checked: Checked): Analysis {
  const { model, unsoundRules, references, locals } = checked;
  let index: SymbolIndex | undefined;
  return {
    model,
    unsoundRules,
    loaded,
    get outline() {
      return outlineOf(loaded.root);
    },
    get index() {
      return (index ??= new SymbolIndex(loaded, references, locals));
    },
  };
}
