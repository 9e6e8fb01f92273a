import { wholeFile } from "../load/text.js";
import type { Sheet, Shown } from "../model/presentation.js";
import type { Ruleset } from "../model/ruleset.js";

/** Everything that a sheet could show, under the headings of a sheet that nobody has arranged. */
function shelvesOf(ruleset: Ruleset): [name: string, label: string, show: Shown[]][] {
  return [
    ["rules", "Rules", [...ruleset.ruleOrder]],
    ["tables", "Tables", [...ruleset.tables.values()]],
    ["diagrams", "Diagrams", [...ruleset.presentation.diagrams.values()]],
    ["figures", "Figures", [...ruleset.constants.values()]],
    ["terms", "Terms", [...ruleset.enums.values(), ...ruleset.records.values()]],
  ];
}

export function everythingIn(ruleset: Ruleset): Shown[] {
  return shelvesOf(ruleset).flatMap(([, , show]) => show);
}

/** The sheets that a ruleset asks for, or else one of everything. */
export function sheetsOf(ruleset: Ruleset): Sheet[] {
  const { presentation, title } = ruleset;
  const span = wholeFile(ruleset.id);
  if (presentation.sheets.size > 0) return [...presentation.sheets.values()];
  const sections = shelvesOf(ruleset).map(([name, label, show]) => ({ name, label, show, span }));
  return [{ name: "rules", label: title, title, span, quick: false, sections }];
}
