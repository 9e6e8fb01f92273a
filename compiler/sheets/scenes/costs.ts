import type { Action, Scene } from "../../model/scene.js";
import { identityOf } from "../../model/walk.js";
import { within } from "../../wording/brackets.js";
import {
  BINDS,
  isMessage,
  message,
  noun,
  series,
  slotOf,
  title,
  type Phrase,
} from "../../wording/phrase.js";
import type { Phraser } from "../../wording/phraser.js";
import type { SheetContext } from "../context.js";
import { leftAligned, MEMBERS, table, withCapital } from "../lines.js";
import type { Block } from "../model.js";
import { sharedNeedsBlocks } from "./shared.js";

export interface Sorted {
  readonly chosen: readonly Action[];
  /** Those that a figure may take only when an entry offers them. */
  readonly reactions: readonly Action[];
  /** Those that happen by themselves, or because another action leads to them. */
  readonly forced: readonly Action[];
}

export function sortedActions({ actions, automatic }: Scene): Sorted {
  const all = [...actions.values()];
  const staged = new Set([...automatic.values()].flat());
  const offers = new Set(
    all
      .flatMap(({ before, after }) => [...before, ...after])
      .flatMap((entry) => (entry.kind === "offer" ? entry.actions : [])),
  );
  const others = all.filter(({ name, offered }) => offered || staged.has(name));
  return {
    chosen: all.filter((action) => !others.includes(action)),
    reactions: others.filter(({ name }) => offers.has(name)),
    forced: others.filter(({ name }) => !offers.has(name)),
  };
}

/** Who may take an action and in which phases, where that is not everyone and always. */
export function takersOf({ by, phases = [] }: Action, scene: Scene): [who: Phrase, when: Phrase] {
  const kinds = by.length < scene.kinds.size ? by : [];
  const named = phases.flatMap((name) => scene.phases?.values.get(name) ?? []);
  const listed = (all: readonly { readonly label: string }[]): Phrase =>
    series(
      all.map(({ label }) => title(label)),
      "comma",
    );
  return [listed(kinds), listed(named)];
}

/** What an action spends. A quick reference does not work out an amount that varies. */
export function costsOf({ spends }: Action, context: SheetContext, phraser: Phraser): Phrase[] {
  return spends.map(({ place, field, amount }) => {
    const label = noun(field.label);
    if (identityOf(amount) === identityOf(place)) return message("action.allOf", { label });
    if (context.quick && phraser.known(amount) === undefined)
      return message("action.varies", { label });
    const value = phraser.quantity(amount, { ...field, signed: false });
    const isOwn = place.kind !== "owned" || phraser.isOwn(place);
    // "1 action" needs no "Actions left".
    const count = isMessage(value, "case") ? slotOf(value, "value") : value;
    if (isOwn && count?.kind === "number" && count.unit?.includes("|")) return value;
    return message(phraser.known(amount) === undefined ? "action.amount" : "action.count", {
      subject: isOwn ? label : phraser.quantity(place),
      value: within(value, BINDS.clause),
    });
  });
}

/** The actions on a quick reference: a row for all of those that take the same. */
export function costBlocks(scene: Scene, context: SheetContext): Block[] {
  const { chosen, reactions } = sortedActions(scene);

  const groups = new Map<string, { cells: Phrase[]; labels: Set<string> }>();
  for (const action of [...chosen, ...reactions]) {
    const ends = action.endsTurn ? context.phraser().known(action.endsTurn) : false;
    const isChosen = chosen.includes(action);
    const takes = [
      ...(isChosen ? [] : [noun(context.say("action.reaction"))]),
      ...costsOf(action, context, context.phraser(action.choices)),
      ...(isChosen && ends !== false ? [message(ends ? "action.ends" : "action.mayEnd")] : []),
    ];
    const cells = [
      ...takersOf(action, scene),
      takes.length > 0 ? series(takes, "semicolon") : message("action.free"),
    ];
    const key = cells.map((cell) => context.text(cell)).join();
    groups.set(key, { cells, labels: (groups.get(key)?.labels ?? new Set()).add(action.label) });
  }
  const rows = Array.from(groups, ([key, { cells, labels }]) => ({
    key,
    cells: [series([...labels].map(title), "comma"), ...cells].map((cell) =>
      withCapital(context.words(cell)),
    ),
  }));
  const heads = (["head", "who", "phase", "takes"] as const).map(
    (key) => [key === "head" ? MEMBERS : key, context.say(`action.${key}`)] as const,
  );
  return [
    ...table("costs", heads, rows).map(leftAligned),
    ...sharedNeedsBlocks(scene, context, context.phraser()),
  ];
}
