import schema from "../../../schema/ruleset.schema.json" with { type: "json" };
import { inlineYaml } from "../../load/edit-tree.js";
import { pathText } from "../../load/house/forms.js";
import { labelOf, outlineOf, roleOf } from "../../load/house/outline.js";
import type { Mapping } from "../../source/tree.js";

/**
 * The schema of the language, with the paths of these bases for an editor to complete. Other paths
 * stay allowed: the base may grow, and a row's key has several spellings.
 */
export function editorSchema(bases: readonly Mapping[]): object {
  if (bases.length === 0) return schema;
  const changeable = new Map<string, object>();
  const removable = new Set<string>();
  for (const root of bases) {
    for (const { path, node } of outlineOf(root)) {
      if (roleOf(path, root) === "example") continue;
      if (path.length % 2 === 0) removable.add(pathText(path));
      if (node.kind === "map") continue;
      changeable.set(pathText(path), {
        description: `${labelOf(path, root)}. In the base: ${inlineYaml(node)}`,
      });
    }
  }
  const { change, remove } = schema.properties;
  return {
    ...schema,
    properties: {
      ...schema.properties,
      change: { ...change, properties: Object.fromEntries(changeable) },
      remove: {
        ...remove,
        items: { anyOf: [...(removable.size > 0 ? [{ enum: [...removable] }] : []), remove.items] },
      },
    },
  };
}
