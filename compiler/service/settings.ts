import { itemsIn, type Item } from "../analysis/outline.js";
import { scalarYaml } from "../load/edit-tree.js";
import { pathText } from "../load/house/forms.js";

/** Something in a base that a house rule can change. `path` and `value` are YAML. */
export interface Setting {
  readonly label: string;
  readonly path: string;
  readonly value: string;
}

/** Constants first, since they are what a ruleset offers to be changed. */
export function settingsOf(outline: Item): Setting[] {
  const rank = ({ path: [section = ""] }: Item): number =>
    ["enums", "rules", "records", "tables", "constants"].indexOf(section);
  return itemsIn(outline)
    .flatMap((item) => [item, ...item.defaults])
    .filter(({ isSetting }) => isSetting)
    .sort((a, b) => rank(b) - rank(a))
    .map(({ path, label, written }) => ({
      label,
      path: scalarYaml(pathText(path)),
      value: written,
    }));
}
