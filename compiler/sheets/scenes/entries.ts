import type { Expression } from "../../model/expression.js";
import type { Setting } from "../../model/ruleset.js";
import type { Reaction, Scene, SceneEntry } from "../../model/scene.js";
import { bindingOf } from "../../wording/brackets.js";
import { changesOf } from "../../wording/effects.js";
import { isNaming, settingPhrase } from "../../wording/names.js";
import {
  BINDS,
  logic,
  message,
  noun,
  series,
  title,
  verbatim,
  type Phrase,
  type Series,
} from "../../wording/phrase.js";
import type { Phraser } from "../../wording/phraser.js";
import { figuresPhrase, momentName, splitOutcomes } from "../../wording/scenes.js";
import type { SheetContext } from "../context.js";

/** Something that an action leads to, and when. */
export interface Consequence {
  /** The labels of the outcomes that lead to it. There are none if it follows any. */
  readonly outcomes: readonly string[];
  readonly when?: Phrase;
  readonly deed: Phrase;
}

export function actionNames(
  scene: Scene,
  names: readonly string[],
  joiner: Series["joiner"],
): Phrase {
  const labels = names.map((name) => title(scene.actions.get(name)?.label ?? name));
  return series(
    labels.map((label) => message("action.named", { label })),
    joiner,
  );
}

/** A deed under a condition. There is none where constants rule it out. */
export function consequence(
  phraser: Phraser,
  condition: Expression | undefined,
  deed: Phrase,
): Consequence[] {
  if (condition === undefined) return [{ outcomes: [], deed }];
  if (phraser.known(condition) === false) return [];
  const { outcomes, rest } = splitOutcomes(phraser, condition);
  const tests = rest.filter((e) => phraser.known(e) !== true).map((e) => phraser.condition(e));
  return [{ outcomes, deed, when: tests.length > 0 ? logic("and", tests) : undefined }];
}

export function consequencePhrase({ outcomes: labels, when, deed }: Consequence): Phrase {
  const outcomes = series(labels.map(title), "or");
  const pause = when && bindingOf(when) < BINDS.statement ? "long" : "short";
  if (labels.length === 0) return when ? message("action.if", { when, deed, pause }) : deed;
  return when
    ? message("action.onIf", { outcomes, when, deed, pause })
    : message("action.on", { outcomes, deed });
}

/** Neighbours that follow the same outcomes, and hang on nothing else, as one. */
export function merged(all: readonly Consequence[]): Consequence[] {
  const result: Consequence[] = [];
  for (const next of all) {
    const last = result.at(-1);
    const isAlike =
      last && !last.when && !next.when && last.outcomes.join() === next.outcomes.join();
    if (isAlike && next.outcomes.length > 0)
      result.splice(-1, 1, { ...last, deed: series([last.deed, next.deed], "semicolon") });
    else result.push(next);
  }
  return result;
}

/** An entry of a `before` or an `after`: its author's summary, or else what it does and when. */
export function entryConsequence(
  entry: SceneEntry,
  scene: Scene,
  phraser: Phraser,
  context: SheetContext,
): Consequence[] {
  if (entry.when && phraser.known(entry.when) === false) return [];
  const authored = context.authored(entry);
  if (authored) return authored.length > 0 ? [{ outcomes: [], deed: verbatim(authored) }] : [];
  if (entry.kind !== "change")
    return consequence(phraser, entry.when, reactionPhrase(entry, scene, phraser));
  const changes = entry.writes.flatMap(({ place, value }) => {
    const target = phraser.simplified(place);
    return isNaming(target) ? changesOf(phraser, target, value) : [];
  });
  return changes.length === 0 ? [] : consequence(phraser, entry.when, series(changes, "semicolon"));
}

/** A value that is passed on. Out of a rule's own context, "task spur" needs its colon. */
export function givenPhrase(phraser: Phraser, setting: Setting): Phrase {
  const phrase = settingPhrase(phraser, setting);
  return phrase.kind === "message" && phrase.id === "setting.value"
    ? { ...phrase, id: "setting.formula" }
    : phrase;
}

function reactionPhrase(entry: Reaction, scene: Scene, phraser: Phraser): Phrase {
  const figures = (e: Expression, which = "each"): Phrase =>
    figuresPhrase(e, which) ??
    (which === "one" && e.type.kind === "list"
      ? message("role.oneOf", { figures: phraser.quantity(e) })
      : phraser.quantity(e));
  const slots = { subject: figures(entry.to), actions: actionNames(scene, entry.actions, "or") };
  const isOwn = momentName(entry.to) === "actor";
  let deed = message(
    entry.kind === "offer" ? "action.offer" : isOwn ? "action.do" : "action.doTo",
    slots,
  );
  // An offer is taken against one of its targets, and a forced action against each.
  const which = entry.kind === "offer" ? "one" : "each";
  if (entry.at) deed = message("action.at", { deed, target: figures(entry.at, which) });
  const settings = entry.given
    .filter(({ field, value }) => !phraser.readsAs(phraser.quantity(value), noun(field.label)))
    .map((setting) => givenPhrase(phraser, setting));
  if (settings.length > 0)
    deed = message("action.given", { deed, settings: series(settings, "semicolon") });
  return entry.else === undefined
    ? deed
    : message("action.else", { deed, action: actionNames(scene, [entry.else], "or") });
}
