import { own } from "../inputs.js";
import type { Meta } from "../meta.js";
import type {
  ActionCode,
  ActionHead,
  ChangeCode,
  ConditionCode,
  Formula,
  EntryCode,
  ReactionCode,
  RuleCode,
} from "./code.js";
import type { SceneRules } from "./state.js";

/** What is known of an action before its code is linked. */
export interface Head extends Omit<ActionHead, "does"> {
  readonly key: string;
  /** Its place among the scene's actions, and how many those are. */
  readonly index: number;
  readonly among: number;
  /** A list of just its key, for the prompts that force it. */
  readonly alone: readonly string[];
}

export interface Action
  extends Head, Omit<ActionCode, "requires" | "requiresOfChoices" | "before" | "effect" | "after"> {
  readonly requires: readonly Condition[] | undefined;
  readonly requiresOfChoices: readonly Condition[] | undefined;
  readonly name: string;
  readonly rule?: Rule;
  /** Each `before` entry, a gap for the rule, and then each `after` entry. */
  readonly parts: readonly (Entry | undefined)[];
  readonly rulePart: number;
}

export interface Condition {
  readonly holds: Formula<boolean>;
  readonly reason: string;
  readonly isCost: boolean;
}

export interface Rule extends RuleCode {
  /** Its key in `meta.rules` or `meta.tables`. */
  readonly key: string;
}

/** It has a change or a reaction. */
export interface Entry extends Pick<EntryCode, "when">, Partial<ChangeCode> {
  readonly name: string;
  readonly reaction: ReactionCode | undefined;
}

export function linkHead(
  key: string,
  head: Omit<ActionHead, "does">,
  index: number,
  among: number,
): Head {
  const { by, at, targets, phases, unchosen } = head;
  return { key, index, among, alone: [key], by, at, targets, phases, unchosen };
}

export function linkAction(head: Head, { meta, about, code }: SceneRules): Action {
  const { name, rule = "" } = own(about.actions, head.key);
  const written = own(code.actions, head.key)?.does ?? {};
  const does = code.adapt?.(head.key, written) ?? written;
  return actionOf(head, name, does, does.rule && linkRule(rule, does.rule, meta));
}

const isActorIn: Formula<boolean> = ({ actor }) => !actor.out;

function actionOf(head: Head, name: string, does: ActionCode, rule: Rule | undefined): Action {
  const { key, index, among, alone, by, at, targets, phases, unchosen } = head;
  const { pay, effect, endsTurn, endsTurnByResult } = does;
  const before = linkEntries(does.before);
  const then = effect
    ? [linkEntry("then", typeof effect === "function" ? { when: isActorIn, set: effect } : effect)]
    : [];
  return {
    key,
    index,
    among,
    alone,
    by,
    at,
    targets,
    phases,
    unchosen,
    name,
    requires: does.requires?.map(linkCondition),
    choices: does.choices?.map((each) => ({
      key: each.key,
      values: each.values,
      default: each.default,
    })),
    requiresOfChoices: does.requiresOfChoices?.map(linkCondition),
    pay,
    rule,
    parts: [...before, undefined, ...then, ...linkEntries(does.after)],
    rulePart: before.length,
    endsTurn,
    endsTurnByResult,
  };
}

export const NO_ACTION = /* @__PURE__ */ actionOf(
  /* @__PURE__ */ linkHead("", {}, 0, 0),
  "",
  {},
  undefined,
);

function linkCondition(code: ConditionCode): Condition {
  const isCost = "affords" in code;
  return { holds: isCost ? code.affords : code.holds, reason: code.reason, isCost };
}

function linkRule(key: string, rule: RuleCode, meta: Meta): Rule {
  const { inputs, run, unmet, again, handsBack, keep } = rule;
  const stated = (own(meta.rules, key)?.requires ?? []).map(({ name, reason = name }) => [
    name,
    reason,
  ]);
  const reasons = { ...Object.fromEntries(stated), ...rule.reasons };
  return { key, inputs, run, unmet, reasons, again, handsBack, keep };
}

function linkEntries(entries: ActionCode["after"] = {}): Entry[] {
  return Object.entries(entries).map(([name, entry]) => linkEntry(name, entry));
}

function linkEntry(name: string, entry: EntryCode): Entry {
  const { when } = entry;
  if ("set" in entry) return { name, when, set: entry.set, reaction: undefined };
  const { offer, to, at, given } = entry;
  return {
    name,
    when,
    set: undefined,
    reaction: { do: entry.do, offer, else: entry.else, to, at, given },
  };
}
