import type { Field, Named, Preset, Rule, Ruleset } from "../../model/ruleset.js";
import type { Action, Scene } from "../../model/scene.js";
import { innermost } from "../../model/type.js";
import { sortedActions } from "../scenes/costs.js";

/** Something that a character may do: a scene's action, or a rule that its card lists. */
export type Move = Named & { readonly rule?: Rule } & (
    | { readonly scene: Scene; readonly action: Action; readonly input?: undefined }
    | { readonly scene?: undefined; readonly action?: undefined; readonly input: Field }
  );

/** The moves that scenes give to the preset's kind of figure, then any more that its card lists. */
export function movesOf({ record }: Preset, { scenes, presentation }: Ruleset): Move[] {
  const acts = [...scenes.values()].flatMap((scene) => {
    const { chosen, reactions } = sortedActions(scene);
    return [...chosen, ...reactions]
      .filter(({ by }) => by.some((kind) => kind.record === record))
      .map((action): Move => {
        const callable = action.rule?.callable;
        const { name, label, span } = action;
        const rule = callable?.kind === "rule" ? callable : undefined;
        return { name, label, span, scene, action, rule };
      });
  });
  const listed = (presentation.cards.get(record.name)?.lines ?? [])
    .flatMap(({ reading }) => (reading.kind === "qualifying" ? reading.rules : []))
    .flatMap(({ rule, input }): Move[] => {
      const { name, label, span } = rule;
      const isNew = input && !acts.some((move) => move.rule === rule);
      return isNew ? [{ name, label, span, rule, input }] : [];
    });
  return [...acts, ...listed];
}

/** The rules with outcomes that take the preset's record, and that no scene, card or rule runs. */
export function undeclaredRules(preset: Preset, ruleset: Ruleset): Rule[] {
  const rules = [...ruleset.rules.values()];
  const cardLines = ruleset.presentation.cards.get(preset.record.name)?.lines ?? [];
  const run = new Set([
    ...movesOf(preset, ruleset).map(({ rule }) => rule),
    ...allActions(ruleset).map(({ rule }) => rule?.callable),
    ...cardLines.map(({ reading }) =>
      reading.kind === "chance" ? reading.call.callee : undefined,
    ),
    ...rules.flatMap(({ calls }) => [...calls]),
  ]);
  const takes = ({ type }: Field): boolean => {
    const inner = innermost(type);
    return inner.kind === "record" && inner.record === preset.record;
  };
  return rules.filter(
    (rule) =>
      (rule.rolls || rule.body.kind === "outcomes") &&
      !run.has(rule) &&
      [...rule.inputs.values()].some(takes),
  );
}

function allActions({ scenes }: Ruleset): Action[] {
  return [...scenes.values()].flatMap(({ actions }) => [...actions.values()]);
}
