import type { Expression } from "../../model/expression.js";
import { expressionsOfEntry, readsChoice, readsMoment } from "../../model/scene-walk.js";
import type { Action, Condition, Scene } from "../../model/scene.js";
import { memoised } from "../../model/walk.js";
import { demandsOf } from "../../wording/condition.js";
import { mergedStatements } from "../../wording/merge.js";
import { message, series, title, verbatim, type Phrase } from "../../wording/phrase.js";
import type { Phraser } from "../../wording/phraser.js";
import type { SheetContext } from "../context.js";
import { leftAligned, MEMBERS, table } from "../lines.js";
import type { Block } from "../model.js";
import { consequence, entryConsequence, stepsOf, type Consequence } from "./entries.js";

// What a scene says once, for several actions, is printed once.

export function demands(
  conditions: readonly Condition[],
  phraser: Phraser,
  context: SheetContext,
): Phrase[] {
  const all = conditions.flatMap((condition) => {
    if (condition.cost || phraser.known(condition.when) === true) return [];
    const authored = context.authored(condition);
    return authored ? [verbatim(authored)] : demandsOf(phraser, condition.when);
  });
  return mergedStatements(phraser, "and", all);
}

/** Rows that each hold some words, and the actions that they are for. */
class Gathered<Said> {
  readonly rows = new Map<string, { name: string; said: Said[]; actions: Action[] }>();

  add(name: string, words: string, said: Said, action: Action): void {
    const row = this.rows.get(`${name} ${words}`) ?? { name, said: [], actions: [] };
    row.said.push(said);
    row.actions.push(action);
    this.rows.set(`${name} ${words}`, row);
  }

  /** Makes one row of neighbours that are for the same actions. */
  joinNeighbours(join: (first: readonly Said[], next: readonly Said[]) => Said[]): void {
    let last: { said: Said[]; actions: Action[] } | undefined;
    for (const [key, row] of this.rows) {
      const { actions } = row;
      if (
        last?.actions.length === actions.length &&
        last.actions.every((each) => actions.includes(each))
      ) {
        last.said = join(last.said, row.said);
        this.rows.delete(key);
      } else last = row;
    }
  }

  table(
    key: string,
    heads: readonly [string, string],
    word: (said: readonly Said[]) => readonly Phrase[],
    scene: Scene,
    context: SheetContext,
  ): Block[] {
    const all = [...this.rows.values()];
    const rows = all.map(({ name, said, actions }, at) => ({
      key: `${name} ${all.slice(0, at).filter((row) => row.name === name).length}`,
      cells: [context.words(whichActions(actions, scene)), context.sentences(word(said))],
    }));
    const columns = heads.map((head, at) => [at === 0 ? MEMBERS : "words", head] as const);
    return table(key, columns, rows).map(leftAligned);
  }
}

function whichActions(actions: readonly Action[], scene: Scene): Phrase {
  const others = [...scene.actions.values()].filter((action) => !actions.includes(action));
  const labels = (all: readonly Action[]): Phrase =>
    series([...new Set(all.map(({ label }) => label))].map(title), "comma");
  if (others.length === 0) return message("action.all");
  return others.length + 1 < actions.length
    ? message("action.allBut", { actions: labels(others) })
    : labels(actions);
}

/** The scene's own requirements. A quick reference has room only for those with a summary. */
export function sharedNeedsBlocks(scene: Scene, context: SheetContext, phraser: Phraser): Block[] {
  const gathered = new Gathered<readonly Phrase[]>();
  const worded = new Map<string, Phrase[]>();
  const textOf = memoised((all: Phrase[]) => context.text(series(all, "comma")));
  for (const action of scene.actions.values()) {
    for (const condition of action.conditions) {
      if (!condition.shared || (context.quick && !condition.summary)) continue;
      const id = `${condition.name} ${variantOf(action, [condition.when])}`;
      const all = worded.get(id) ?? demands([condition], phraser, context);
      worded.set(id, all);
      if (all.length > 0) gathered.add(condition.name, textOf(all), all, action);
    }
  }
  gathered.joinNeighbours(([first = []], [next = []]) => [[...first, ...next]]);
  const heads = [context.say("action.these"), context.say("action.need")] as const;
  return gathered.table("shared-needs", heads, ([first = []]) => first, scene, context);
}

/** What a shared part's words can depend on: the action's choices, or the rule whose result it reads. */
function variantOf({ name, rule }: Action, expressions: readonly Expression[]): string {
  if (expressions.some(readsChoice)) return `action ${name}`;
  return readsMoment("result", ...expressions) ? `rule ${rule?.callable.name}` : "";
}

/** Whether an action's `again` was written once for several. */
export function isAgainShared(action: Action, { actions }: Scene): boolean {
  const own = action.rule?.again?.span;
  const isSame = ({ rule }: Action): boolean =>
    rule?.again?.span.start === own?.start && rule?.again?.span.file === own?.file;
  return own !== undefined && [...actions.values()].filter(isSame).length > 1;
}

/** The scene's own `before` or `after`. Each rule may have other outcomes, so these are pooled. */
export function sharedEntryBlocks(
  scene: Scene,
  key: "before" | "after",
  context: SheetContext,
  phraser: Phraser,
): Block[] {
  const gathered = new Gathered<Consequence>();
  const textOf = (each: Consequence): string => context.text(series(stepsOf([each]), "comma"));
  for (const action of key === "after" ? scene.actions.values() : []) {
    const again = isAgainShared(action, scene) ? action.rule?.again : undefined;
    for (const each of again ? consequence(phraser, again, [message("action.again")]) : [])
      gathered.add(":again", textOf(each), each, action);
  }
  const shared = [...scene.actions.values()].flatMap((action) =>
    action[key].filter((entry) => entry.shared).map((entry) => ({ action, entry })),
  );
  // They happen in the order written, which no one action need show in full.
  const inOrder = shared.toSorted((a, b) => a.entry.span.start - b.entry.span.start);
  const worded = new Map<string, [words: string, each: Consequence][]>();
  for (const { action, entry } of inOrder) {
    // Each action has its own copy of the entry, but only derived words can differ among them.
    const id = `${entry.name} ${entry.summary ? "" : variantOf(action, expressionsOfEntry(entry))}`;
    const all =
      worded.get(id) ??
      entryConsequence(entry, scene, phraser, context).map((each): [string, Consequence] => [
        `${each.outcomes.length > 0} ${textOf({ ...each, outcomes: [] })}`,
        each,
      ]);
    worded.set(id, all);
    for (const [words, each] of all) gathered.add(entry.name, words, each, action);
  }
  const pooled = (all: readonly Consequence[]): Phrase[] => {
    const outcomes = [...new Set(all.flatMap((each) => each.outcomes))];
    return stepsOf(all.slice(0, 1).map((first) => ({ ...first, outcomes })));
  };
  const heads = [context.say(`action.${key}`), context.say("action.happens")] as const;
  return gathered.table(`shared-${key}`, heads, pooled, scene, context);
}
