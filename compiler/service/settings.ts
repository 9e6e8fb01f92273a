import { inlineYaml, scalarYaml } from "../load/edit-tree.js";
import { pathText } from "../load/house/forms.js";
import { isSetting, labelOf, outlineOf, type Part } from "../load/house/outline.js";
import type { Loaded } from "../load/loaded.js";
import { child, entriesOf, type Mapping } from "../source/tree.js";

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
    .flatMap((part) => [part, ...defaultsIn(part, root)])
    .filter((part) => isSetting(part, root))
    .sort((a, b) => rank(b) - rank(a))
    .map(({ path, node }) => ({
      label: labelOf(path, root),
      path: scalarYaml(pathText(path)),
      value: inlineYaml(node),
    }));
}

/** The fields that a preset leaves at their defaults, as if it had written them out. */
function defaultsIn({ path, node }: Part, root: Mapping): Part[] {
  const [section = "", record = "", group] = path;
  if (section !== "records" || group !== "presets" || path.length !== 4) return [];
  const fields = child(child(child(root, section), record), "fields");
  return (fields ? entriesOf(fields) : []).flatMap(({ key, value }) => {
    const usual = child(value, "default");
    return usual && !child(node, key.text) ? { path: [...path, key.text], node: usual } : [];
  });
}
