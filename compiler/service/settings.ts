import { inlineYaml, scalarYaml } from "../load/edit-tree.js";
import { pathText } from "../load/house/forms.js";
import { isSetting, labelOf, outlineOf, type Part } from "../load/house/outline.js";
import type { Loaded } from "../load/loaded.js";

/** Something in a base that a house rule can change. `path` and `value` are YAML. */
export interface Setting {
  readonly label: string;
  readonly path: string;
  readonly value: string;
}

/** Constants first, since they are what a ruleset offers to be changed. */
export function settingsOf({ root }: Loaded): Setting[] {
  const rank = ({ path: [section = ""] }: Part): number =>
    ["enums", "rules", "records", "tables", "constants"].indexOf(section);
  return outlineOf(root)
    .filter((part) => isSetting(part, root))
    .sort((a, b) => rank(b) - rank(a))
    .map(({ path, node }) => ({
      label: labelOf(path, root),
      path: scalarYaml(pathText(path)),
      value: inlineYaml(node),
    }));
}
