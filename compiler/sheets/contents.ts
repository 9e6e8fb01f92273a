import { wholeFile } from "../load/text.js";
import { asWritten } from "../model/names.js";
import type { Sheet, Shown } from "../model/presentation.js";
import type { Ruleset } from "../model/ruleset.js";
import { playOf, viewsOf } from "../model/scene-views.js";
import { languageOf } from "../wording/language.js";
import { noun, title as titled } from "../wording/phrase.js";

type Shelf = "play" | "rules" | "tables" | "diagrams" | "figures" | "terms";

/** Everything that a sheet could show, under the headings of a sheet that nobody has arranged. */
function shelvesOf(ruleset: Ruleset): [name: Shelf, show: Shown[]][] {
  return [
    ["play", [...ruleset.scenes.values()].flatMap(playOf)],
    ["rules", ruleset.ruleOrder.filter((each) => each.kind !== "rule" || !each.table)],
    ["tables", asWritten(ruleset).tables],
    ["diagrams", [...ruleset.presentation.diagrams.values()]],
    ["figures", [...ruleset.constants.values()]],
    ["terms", [...ruleset.enums.values(), ...ruleset.records.values()]],
  ];
}

export function everythingIn(ruleset: Ruleset): Shown[] {
  return shelvesOf(ruleset).flatMap(([, show]) => show);
}

/** The sheets that a ruleset asks for, or else one of everything and a record sheet for each scene. */
export function sheetsOf(ruleset: Ruleset, language = languageOf(ruleset)): Sheet[] {
  const { presentation, title } = ruleset;
  const span = wholeFile(ruleset.id);
  if (presentation.sheets.size > 0) return [...presentation.sheets.values()];
  const sections = shelvesOf(ruleset).map(([name, show]) => ({
    name,
    label: language.say(`section.${name}`),
    show,
    span,
  }));
  const records = Array.from(ruleset.scenes.values(), (scene): Sheet => {
    const heading = language.say("play.ofScene", {
      scene: titled(title),
      part: noun(language.say("play.record")),
    });
    const show = [viewsOf(scene).record];
    const section = { name: scene.name, label: scene.label, show, span };
    const name = `${scene.name}_record`;
    return { name, label: heading, title: heading, span, quick: false, sections: [section] };
  });
  return [{ name: "rules", label: title, title, span, quick: false, sections }, ...records];
}

/** Whether a sheet shows nothing but blank records, and so is a form to write on. */
export function isRecordSheet({ sections }: Sheet): boolean {
  const show = sections.flatMap((section) => section.show);
  return show.length > 0 && show.every((item) => item.kind === "scene" && item.part === "record");
}
