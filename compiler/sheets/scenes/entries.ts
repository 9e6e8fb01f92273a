import type { Expression } from "../../model/expression.js";
import type { Reaction, Scene, SceneEntry } from "../../model/scene.js";
import { momentName } from "../../model/scene-walk.js";
import { argumentPhrase, withArguments } from "../../wording/arguments.js";
import { changesOf } from "../../wording/changes.js";
import { joined } from "../../wording/condition.js";
import { conditional, deedList, inReadingOrder, pauseBetween } from "../../wording/deeds.js";
import { isNaming } from "../../wording/names.js";
import {
  BINDS,
  isMessage,
  message,
  partsOf,
  series,
  substituted,
  title,
  verbatim,
  type Phrase,
  type Series,
} from "../../wording/phrase.js";
import type { Phraser } from "../../wording/phraser.js";
import { figuresPhrase, splitOutcomes } from "../../wording/scenes.js";
import type { SheetContext } from "../context.js";
import { isNamesake } from "./given.js";

/** Something that an action leads to, and when. */
export interface Consequence {
  /** The labels of the outcomes that lead to it. There are none if it follows any. */
  readonly outcomes: readonly string[];
  readonly when?: Phrase;
  readonly deeds: readonly Phrase[];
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

/** Deeds under a condition. There are none where constants rule it out. */
export function consequence(
  phraser: Phraser,
  condition: Expression | undefined,
  deeds: readonly Phrase[],
): Consequence[] {
  if (deeds.length === 0 || (condition && phraser.known(condition) === false)) return [];
  if (condition === undefined) return [{ outcomes: [], deeds }];
  const { outcomes, rest } = splitOutcomes(phraser, condition);
  const tests = rest.filter((e) => phraser.known(e) !== true);
  return [{ outcomes, deeds, when: tests.length > 0 ? joined(phraser, "and", tests) : undefined }];
}

/** The sentences of some consequences. Neighbours that follow the same outcomes, and hang on nothing else, share one. */
export function stepsOf(all: readonly Consequence[]): Phrase[] {
  const merged: Consequence[] = [];
  for (const next of all) {
    const last = merged.at(-1);
    if (last && !last.when && !next.when && last.outcomes.join() === next.outcomes.join())
      merged.splice(-1, 1, { ...last, deeds: [...last.deeds, ...next.deeds] });
    else merged.push(next);
  }
  return merged.flatMap(({ outcomes: labels, when, deeds }) => {
    if (labels.length === 0) return when ? conditional(when, deeds) : deeds;
    const [outcomes, deed] = [series(labels.map(title), "or"), deedList(deeds)];
    const slots = { outcomes, deed, pause: pauseBetween(when, deed) };
    return when ? message("action.onIf", { ...slots, when }) : message("action.on", slots);
  });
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
  if (authored)
    return consequence(phraser, undefined, authored.length > 0 ? [verbatim(authored)] : []);
  if (entry.kind !== "change")
    return consequence(phraser, entry.when, [reactionPhrase(entry, scene, phraser)]);
  const changes = entry.writes.flatMap(({ place, value }) => {
    const target = phraser.simplified(place);
    return isNaming(target) ? changesOf(phraser, target, value) : [];
  });
  return consequence(phraser, entry.when, inReadingOrder(phraser, changes));
}

/** "any one enemy that is near", for "each enemy that is near". */
function oneOf(figures: Phrase): Phrase {
  const isGroup = (part: Phrase): boolean => isMessage(part, "role.figures");
  const group = partsOf(figures).find(isGroup);
  return group?.kind === "message" && isMessage(figures, "loop.list")
    ? substituted(figures, (part) =>
        part === group ? { ...group, slots: { ...group.slots, which: "one" } } : undefined,
      )
    : message("role.oneOf", { figures });
}

function reactionPhrase(entry: Reaction, scene: Scene, phraser: Phraser): Phrase {
  const figures = (e: Expression, which = "each"): Phrase =>
    figuresPhrase(e, which) ??
    (which === "one" && e.type.kind === "list" ? oneOf(phraser.quantity(e)) : phraser.quantity(e));
  const slots = { subject: figures(entry.to), actions: actionNames(scene, entry.actions, "or") };
  const isOwn = momentName(entry.to) === "actor";
  let deed: Phrase = message(
    entry.kind === "offer" ? "action.offer" : isOwn ? "action.do" : "action.doTo",
    slots,
  );
  // An offer is taken against one of its targets, and a forced action against each.
  const which = entry.kind === "offer" ? "one" : "each";
  if (entry.at) deed = message("action.at", { deed, target: figures(entry.at, which) });
  const given = entry.given.filter(({ field, value }) => !isNamesake(phraser, field, value));
  deed = withArguments(
    deed,
    given.map((setting) => argumentPhrase(phraser, setting)),
  );
  if (entry.else === undefined) return deed;
  const action = actionNames(scene, [entry.else], "or");
  return message("action.else", { deed, action }, BINDS.clause);
}
