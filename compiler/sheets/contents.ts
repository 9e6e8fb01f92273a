import { wholeFile } from "../load/text.js";
import type { Sheet, Shown } from "../model/presentation.js";
import type { Ruleset } from "../model/ruleset.js";
import { ENGLISH } from "../wording/language.js";

type Shelf = "rules" | "tables" | "diagrams" | "figures" | "terms";

/** Everything that a sheet could show, under the headings of a sheet that nobody has arranged. */
function shelvesOf(ruleset: Ruleset): [name: Shelf, show: Shown[]][] {
  return [
    ["rules", [...ruleset.ruleOrder]],
    ["tables", [...ruleset.tables.values()]],
    ["diagrams", [...ruleset.presentation.diagrams.values()]],
    ["figures", [...ruleset.constants.values()]],
    ["terms", [...ruleset.enums.values(), ...ruleset.records.values()]],
  ];
}

export function everythingIn(ruleset: Ruleset): Shown[] {
  return shelvesOf(ruleset).flatMap(([, show]) => show);
}

/** The sheets that a ruleset asks for, or else one of everything. */
export function sheetsOf(ruleset: Ruleset, language = ENGLISH): Sheet[] {
  const { presentation, title } = ruleset;
  const span = wholeFile(ruleset.id);
  if (presentation.sheets.size > 0) return [...presentation.sheets.values()];
  const sections = shelvesOf(ruleset).map(([name, show]) => ({
    name,
    label: language.say(`section.${name}`),
    show,
    span,
  }));
  return [{ name: "rules", label: title, title, span, quick: false, sections }];
}
