import type { Action, Scene, SceneEntry } from "../../model/scene.js";
import { message, noun, series, title, verbatim, type Phrase } from "../../wording/phrase.js";
import type { SheetContext } from "../context.js";
import { bold, joined, leftAligned, line, paragraph, table, withCapital } from "../lines.js";
import type { Block, Line } from "../model.js";
import { choicePhrase } from "./choices.js";
import { costsOf, sortedActions, takersOf } from "./costs.js";
import {
  consequence,
  consequencePhrase,
  entryConsequence,
  merged,
  type Consequence,
} from "./entries.js";
import { Givens } from "./given.js";
import { demands, isAgainShared, sharedEntryBlocks, sharedNeedsBlocks } from "./shared.js";

/** Every action of a scene in full, and then what the scene says once for several. */
export function actionBlocks(scene: Scene, context: SheetContext): Block[] {
  const { chosen, reactions, forced } = sortedActions(scene);
  const keeps = [...scene.actions.values()].some(({ rule }) => rule?.keeps.length);
  const givens = new Givens(scene, context);
  const tableOf = (head: "head" | "reaction" | "automatic", all: readonly Action[]): Block[] => {
    const heads = [
      ["name", context.say(`action.${head}`)],
      ["working", context.say("head.working")],
    ] as const;
    const rows = all.map((action) => {
      const own = [...action.conditions, ...action.before, ...action.after];
      const note = context.note(
        action,
        own.filter(({ shared }) => !shared),
      );
      const name = line(bold(action.label), note);
      return { key: action.name, cells: [name, working(action, scene, givens, context)] };
    });
    return table(`actions-${head}`, heads, rows).map(leftAligned);
  };
  return [
    ...givens.blocks(),
    ...paragraph("keeps", line(keeps ? context.say("action.keeps") : "")),
    ...tableOf("head", chosen),
    ...tableOf("reaction", reactions),
    ...tableOf("automatic", forced),
    ...sharedNeedsBlocks(scene, context),
    ...sharedEntryBlocks(scene, "before", context),
    ...sharedEntryBlocks(scene, "after", context),
  ];
}

/** An action's parts, in the order that they happen. */
function working(action: Action, scene: Scene, givens: Givens, context: SheetContext): Line {
  const { rule, endsTurn, offered } = action;
  const phraser = context.phraser(action.choices);
  const term = (label: string, meaning: Line): Line =>
    meaning.length === 0
      ? []
      : context.words(message("rule.term", { label: title(label), meaning: verbatim(meaning) }));
  const listed = (id: "who" | "phase" | "cost" | "choose" | "with", all: Phrase[]): Line =>
    term(context.say(`action.${id}`), context.sentences([series(all, "semicolon")]));
  const entries = (all: readonly SceneEntry[]): Consequence[] =>
    all
      .filter(({ shared }) => !shared)
      .flatMap((entry) => entryConsequence(entry, scene, phraser, context));
  const needs = action.conditions
    .filter(({ shared }) => !shared)
    .flatMap((condition) => demands(condition, phraser, context));
  const [who, when] = takersOf(action, scene);
  const resolves = rule ? [message("action.resolve", { rule: title(rule.callable.label) })] : [];
  const again =
    rule?.again && !isAgainShared(action, scene)
      ? consequence(phraser, rule.again, message("action.again"))
      : [];
  const ends =
    endsTurn && !offered ? consequence(phraser, endsTurn, message("action.endsTurn")) : [];
  return withCapital(
    joined([
      context.lineAbout(action),
      listed("who", [who]),
      listed("phase", [when]),
      context.words(series(targetOf(action, scene), "none")),
      term(context.say("action.needs"), context.sentences(needs)),
      listed(
        "choose",
        action.choices.flatMap((choice) => choicePhrase(choice, phraser)),
      ),
      listed("cost", costsOf(action, context)),
      context.sentences([...merged(entries(action.before)).map(consequencePhrase), ...resolves]),
      listed("with", givens.of(action)),
      context.sentences(
        merged([...again, ...entries(action.after), ...ends]).map(consequencePhrase),
      ),
    ]),
  );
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
