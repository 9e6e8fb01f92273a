import { inlineYaml } from "../../load/edit-tree.js";
import { pathText } from "../../load/house/forms.js";
import { changeLine, labelOf, type Part } from "../../load/house/outline.js";
import type { Mapping } from "../../source/tree.js";

/** Something that a house rule can change in one line. */
export interface Setting {
  readonly path: string;
  readonly label: string;
  /** As YAML. */
  readonly value: string;
  readonly line: string;
}

export function settingOf(part: Part, root: Mapping): Setting {
  const { path, node } = part;
  return {
    path: pathText(path),
    label: labelOf(path, root),
    value: inlineYaml(node),
    line: changeLine(part),
  };
}

/** Indented as a house rule needs them, so that a line can be copied whole. */
export function changeLines(lead: string, settings: readonly Setting[]): string[] {
  return [
    `${lead} into your house rule and give it another value:`,
    "change:",
    ...settings.map(({ line }) => `  ${line}`),
  ];
}
