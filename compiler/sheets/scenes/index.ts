import type { SceneView } from "../../model/presentation.js";
import { noun, title } from "../../wording/phrase.js";
import type { SheetContext } from "../context.js";
import { line } from "../lines.js";
import type { Entry } from "../model.js";
import { actionBlocks } from "./actions.js";
import { costBlocks } from "./costs.js";
import { recordSheetBlocks } from "./record.js";
import { sequenceBlocks, valuesOf } from "./sequence.js";

/** A scene's sequence of play, its table of actions, or its blank record sheet. */
export function sceneEntry({ scene, part }: SceneView, context: SheetContext): Entry {
  const own = context.say(`play.${part}`);
  const heading =
    context.program.ruleset.scenes.size > 1
      ? context.say("play.ofScene", { scene: title(scene.label), part: noun(own) })
      : own;
  const actions = [...scene.actions.values()];
  switch (part) {
    case "sequence": {
      const parts = [...scene.kinds.values(), ...valuesOf(scene), ...scene.endings];
      const note = context.note(scene, parts);
      return { title: line(heading, note), ref: "", blocks: sequenceBlocks(scene, context) };
    }
    case "actions": {
      const blocks = (context.quick ? costBlocks : actionBlocks)(scene, context);
      const parts = actions.flatMap((each) => [...each.conditions, ...each.before, ...each.after]);
      const shared = new Map(parts.filter((each) => each.shared).map((each) => [each.name, each]));
      const note = context.note({ ...scene, ruling: undefined }, [...shared.values()]);
      return { title: line(heading, note), ref: "", blocks };
    }
    case "record":
      return { title: [], ref: "", blocks: recordSheetBlocks(scene, context) };
  }
}
