import { readsChoice, readsMoment } from "../../model/scene-walk.js";
import type { Action, Scene } from "../../model/scene.js";
import { identityOf } from "../../model/walk.js";
import { bracketDepth } from "../../wording/brackets.js";
import { afterBy, amountOf } from "../../wording/movement.js";
import { message, noun, series, slotOf, title, type Phrase } from "../../wording/phrase.js";
import type { Phraser } from "../../wording/phraser.js";
import type { SheetContext } from "../context.js";
import { needsTable } from "../entries/outline.js";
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

/** Whether every action that can be chosen ends the turn. */
export function isOneActionATurn(scene: Scene): boolean {
  return sortedActions(scene).chosen.every(
    ({ endsTurn }) => endsTurn?.kind === "literal" && endsTurn.value === true,
  );
}

/** What an action spends. A quick reference has no room for an amount that must be worked out. */
export function costsOf({ spends }: Action, context: SheetContext, phraser: Phraser): Phrase[] {
  const paid = spends.filter(({ amount }) => phraser.known(amount) !== 0);
  return paid.map(({ place, field, amount }) => {
    const label = noun(field.label);
    if (identityOf(amount) === identityOf(place)) return message("action.allOf", { label });
    const isOwn = place.kind !== "owned" || phraser.isOwn(place);
    const unit = field.unit ?? (isOwn ? context.language.grammar.unitOf(field.label) : undefined);
    const words = amountOf(phraser, amount, { ...field, unit, signed: false });
    const isShort = bracketDepth(words) === 0 && !(words.kind === "cases" && needsTable(words));
    if (context.quick && !isShort) return message("action.varies", { label });
    if (isOwn && saysUnit(words, unit)) return words;
    return message(phraser.known(amount) === undefined ? "action.amount" : "action.count", {
      subject: isOwn ? label : phraser.quantity(place),
      value: afterBy(words),
    });
  });
}

/** Whether an amount says what it counts: "1 action" needs no "Actions left". */
function saysUnit(amount: Phrase, unit: string | undefined): boolean {
  const plural = unit?.split("|")[1];
  if (plural === undefined) return false;
  if (amount.kind === "cases")
    return [...amount.cases.map(({ value }) => value), amount.otherwise].every((each) =>
      saysUnit(each, unit),
    );
  const inner = slotOf(amount, "value") ?? slotOf(amount, "noun");
  if (inner) return saysUnit(inner, unit);
  return (
    amount.kind === "number" || (amount.kind === "label" && amount.label.toLowerCase() === plural)
  );
}

/** Whether an action ends the turn, with the condition if that is short and needs no rule beside it. */
function turnEnding({ endsTurn }: Action, phraser: Phraser): Phrase[] {
  const ends = endsTurn && phraser.known(endsTurn);
  if (!endsTurn || ends === false) return [];
  const value = message("action.ends");
  if (ends) return [value];
  const isOwn = !readsChoice(endsTurn) && !readsMoment("result", endsTurn);
  const when = isOwn && endsTurn.kind !== "logic" ? phraser.condition(endsTurn) : undefined;
  return [
    when && bracketDepth(when) === 0 ? message("case", { value, when }) : message("action.mayEnd"),
  ];
}

/** The actions on a quick reference: a row for all of those that take the same. */
export function costBlocks(scene: Scene, context: SheetContext): Block[] {
  const { chosen, reactions } = sortedActions(scene);
  const isOnce = isOneActionATurn(scene);
  const hasTakers = [...chosen, ...reactions].some(({ by }) => by.length < scene.kinds.size);
  const groups = new Map<string, { cells: Phrase[]; labels: Set<string> }>();
  for (const action of [...chosen, ...reactions]) {
    const isChosen = chosen.includes(action);
    const takes = [
      ...(isChosen ? [] : [noun(context.say("action.reaction"))]),
      ...costsOf(action, context, context.phraser(action.choices)),
    ];
    const ending = isChosen ? turnEnding(action, context.phraser()) : [];
    const told = isOnce ? takes : [...takes, ...ending];
    const [who, when] = takersOf(action, scene);
    const cells = [
      hasTakers && action.by.length === scene.kinds.size ? message("action.anyone") : who,
      when,
      told.length > 0 || isOnce ? series(told, "semicolon") : message("action.free"),
    ];
    // The key has the ending even where it goes unsaid, so that a house rule's rows find the base's.
    const key = [who, when, ...takes, ...ending].map((part) => context.text(part)).join();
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
