import type { Item } from "../../analysis/outline.js";
import { pathText } from "../../load/house/forms.js";

/** Something that a house rule can change in one line. */
export interface Setting {
  readonly path: string;
  readonly label: string;
  /** As YAML. */
  readonly value: string;
  readonly line: string;
}

export function settingOf({ path, label, written, changeLine }: Item): Setting {
  return { path: pathText(path), label, value: written, line: changeLine };
}

/** Indented as a house rule needs them, so that a line can be copied whole. */
export function changeLines(lead: string, settings: readonly Setting[]): string[] {
  return [
    `${lead} into your house rule and give it another value:`,
    "change:",
    ...settings.map(({ line }) => `  ${line}`),
  ];
}
