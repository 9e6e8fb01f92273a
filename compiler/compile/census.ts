import { BODIES } from "../check/rule.js";
import { idOf } from "../load/loaded.js";
import { child, entriesOf } from "../source/tree.js";
import type { Finished } from "./finish.js";

/** How much a ruleset holds. Only its own examples count, since only they are run. */
export interface Census {
  readonly id: string;
  readonly rules: number;
  readonly tables: number;
  readonly scenes: number;
  readonly examples: number;
}

/** Counts declarations and not the model, which may be a slice. Undefined after an error. */
export function censusOf({ loaded, ruleset, isWhole }: Finished): Census | undefined {
  if (!loaded || !ruleset) return undefined;
  const { root, ownFiles } = loaded;
  const rules = entriesOf(child(root, "rules")).filter(({ value }) =>
    BODIES.some((body) => child(value, body)),
  );
  const tables = entriesOf(child(root, "tables"));
  // A house rule that leaves a scene out is always checked whole.
  const scenes = entriesOf(child(root, "scenes")).filter(
    ({ key }) => !isWhole || ruleset.scenes.has(key.text),
  );
  const examples = [...rules, ...tables, ...scenes]
    .flatMap(({ value }) => entriesOf(child(value, "examples")))
    .filter(({ value }) => ownFiles.has(value.span.file));
  return {
    id: idOf(root),
    rules: rules.length,
    tables: tables.length,
    scenes: scenes.length,
    examples: examples.length,
  };
}
