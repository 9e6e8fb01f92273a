import { ownThen, ownWhen } from "../../model/scene-walk.js";
import type { Action, Scene, SceneEntry } from "../../model/scene.js";
import { memoised } from "../../model/walk.js";
import { argumentPhrase, withArguments } from "../../wording/arguments.js";
import { Conventions } from "../../wording/conventions.js";
import { message, noun, series, title, verbatim, type Phrase } from "../../wording/phrase.js";
import type { Phraser } from "../../wording/phraser.js";
import type { SheetContext } from "../context.js";
import { demandBlocks } from "../entries/needs.js";
import { listBlock, outlineOf, runTogether, sentenceBlocks } from "../entries/outline.js";
import { joined, line, paragraph } from "../lines.js";
import type { Block } from "../model.js";
import { chosen } from "./choices.js";
import { costsOf, sortedActions, takersOf } from "./costs.js";
import { consequence, entryConsequence, stepsOf, type Consequence } from "./entries.js";
import { Givens } from "./given.js";
import { demands, isAgainShared, sharedEntryBlocks, sharedNeedsBlocks } from "./shared.js";

/** More steps than this, or any with a list of its own, are numbered. */
const MOST_STEPS_IN_A_PARAGRAPH = 3;

/** Every action of a scene in full, with what the scene says once for several before and after them. */
export function actionBlocks(scene: Scene, context: SheetContext): Block[] {
  const conventions = new Conventions();
  const phraserOf = memoised((owner: Action | Scene): Phraser =>
    Object.assign(context.phraser("choices" in owner ? owner.choices : []), { conventions }),
  );
  const { chosen: free, reactions, forced } = sortedActions(scene);
  const givens = new Givens(scene, context, phraserOf);
  const word = (action: Action): Block[] =>
    working(action, scene, givens, phraserOf(action), context);
  const tables = (): Block[] => [
    ...sharedNeedsBlocks(scene, context, phraserOf(scene)),
    ...sharedEntryBlocks(scene, "before", context, phraserOf(scene)),
    ...sharedEntryBlocks(scene, "after", context, phraserOf(scene)),
  ];
  // Only the wording shows which calls are printed, since prose may stand in for any of them. So
  // all is worded once, and then again wherever a convention has shortened a call.
  const drafts = new Map(
    [...free, ...reactions, ...forced].map((action) => [action, word(action)]),
  );
  const draftTables = tables();
  const usual = conventions.settle();
  const isStale = (owner: Action | Scene): boolean =>
    [...phraserOf(owner).callees].some((callee) => usual.has(callee));
  givens.update([...drafts.keys()].filter(isStale));
  const each = (all: readonly Action[]): Block[] =>
    all.flatMap((action) => (isStale(action) ? word(action) : (drafts.get(action) ?? [])));
  const group = (id: "action.reactions" | "action.automatics", all: readonly Action[]): Block[] =>
    all.length === 0 ? [] : [...paragraph(id, context.words(message(id))), ...each(all)];
  const keeps = [...scene.actions.values()].some(({ rule }) => rule?.keeps.length);
  return [
    ...paragraph("keeps", line(keeps ? context.say("action.keeps") : "")),
    ...givens.preamble().flatMap(([key, words]) => sentenceBlocks(key, words, context)),
    ...[...usual].flatMap(([{ name, label }, settings]) => {
      const all = settings.map((setting) => argumentPhrase(context.phraser(), setting));
      const words = withArguments(message("action.inCalls", { rule: title(label) }), all);
      return sentenceBlocks(`usual-${name}`, words, context);
    }),
    ...each(free),
    ...group("action.reactions", reactions),
    ...group("action.automatics", forced),
    ...(isStale(scene) ? tables() : draftTables),
  ];
}

/** An action's parts, in the order that they happen. Each block's key opens with the action's own. */
function working(
  action: Action,
  scene: Scene,
  givens: Givens,
  phraser: Phraser,
  context: SheetContext,
): Block[] {
  const key = `action-${action.name}`;
  const term = (id: "who" | "phase" | "cost" | "choose", all: readonly Phrase[]): Block[] => {
    const meaning = context.sentences([series(all, "semicolon")]);
    const words = message("rule.term", {
      label: message(`action.${id}`),
      meaning: verbatim(meaning),
    });
    return paragraph(`${key}/${id}`, meaning.length === 0 ? [] : context.words(words));
  };
  const parts = [...action.conditions, ...action.before, ...action.after];
  const note = context.note(
    action,
    parts.filter(({ shared }) => !shared),
  );
  const name = line(
    context.language.runs(message("rule.heading", { label: title(action.label) })),
    note,
  );
  const [who, when] = takersOf(action, scene);
  const needs = action.conditions
    .filter(({ shared }) => !shared)
    .map((each) => (each === ownWhen(action) ? { ...each, summary: action.whenText } : each));
  const choices = action.choices.flatMap((choice) => chosen(choice, phraser, context));
  const briefs = choices.flatMap(({ brief }) => brief ?? []);
  const chooseList = message("outline.term", { label: message("action.choose") });
  const cost = context.line(action.spendsText);
  const terms = [
    ...term("who", [who]),
    ...term("phase", [when]),
    ...paragraph(`${key}/target`, context.words(series(targetOf(action, scene), "none"))),
    ...demandBlocks(`${key}/needs`, demands(needs, phraser, context), context),
    ...(briefs.length === choices.length &&
    (briefs.length < 2 || choices.every(({ isShort }) => isShort))
      ? term("choose", briefs)
      : [
          ...paragraph(`${key}/choose`, context.words(chooseList)),
          listBlock(
            `${key}/choices`,
            choices.map(({ item }) => item),
            context,
          ),
        ]),
    ...term("cost", cost.length > 0 ? [verbatim(cost)] : costsOf(action, context, phraser)),
  ];
  const steps = stepBlocks(
    `${key}/steps`,
    deedsOf(action, scene, givens, phraser, context),
    context,
  );
  const then = message("outline.term", { label: message("action.then") });
  return runTogether([
    { kind: "headed", key, line: joined([name, context.lineAbout(action)]) },
    ...terms,
    ...paragraph(`${key}/then`, terms.length > 0 && steps.length > 0 ? context.words(then) : []),
    ...steps,
  ]);
}

function deedsOf(
  action: Action,
  scene: Scene,
  givens: Givens,
  phraser: Phraser,
  context: SheetContext,
): Phrase[] {
  const { rule, endsTurn, offered } = action;
  const entries = (all: readonly SceneEntry[]): Consequence[] =>
    all
      .filter(({ shared }) => !shared)
      .map((entry) => (entry === ownThen(action) ? { ...entry, summary: action.thenText } : entry))
      .flatMap((entry) => entryConsequence(entry, scene, phraser, context));
  const resolve = rule && message("action.resolve", { rule: title(rule.callable.label) });
  const authored = context.line(action.givenText);
  const again =
    rule?.again && !isAgainShared(action, scene)
      ? consequence(phraser, rule.again, [message("action.again")])
      : [];
  const ends =
    endsTurn && !offered ? consequence(phraser, endsTurn, [message("action.endsTurn")]) : [];
  return [
    ...stepsOf(entries(action.before)),
    ...(resolve
      ? [authored.length > 0 ? verbatim(authored) : withArguments(resolve, givens.of(action))]
      : []),
    ...stepsOf([...again, ...entries(action.after), ...ends]),
  ];
}

function stepBlocks(key: string, steps: readonly Phrase[], context: SheetContext): Block[] {
  if (steps.length === 1 || (steps.length <= MOST_STEPS_IN_A_PARAGRAPH && !steps.some(outlineOf)))
    return steps.flatMap((step, at) => sentenceBlocks(`${key}-${at}`, step, context));
  const items = steps.map((step, at) => ({
    key: String(at),
    blocks: sentenceBlocks("item", step, context),
  }));
  return [{ kind: "list", key, start: 1, items }];
}

/** An action that is only led to has the target that it is given. */
function targetOf({ at, offered }: Action, scene: Scene): Phrase[] {
  const isAnyKind = at?.kinds.length === scene.kinds.size;
  if (at === undefined || (offered && isAnyKind)) return [];
  const kinds = series(
    at.kinds.map(({ label }) => noun(label)),
    "or",
  );
  return [message(isAnyKind ? "action.target" : "action.targetKinds", { side: at.side, kinds })];
}
