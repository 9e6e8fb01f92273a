import { own } from "../../../runtime/inputs.js";
import type { FieldMeta, Meta, NamedMeta, RuleMeta, TableMeta } from "../../../runtime/meta.js";
import { present, recordOf } from "./values.js";
import { isTranslated, say } from "./words.js";

/** A rule, a table or a piece of guidance. */
export interface Topic {
  readonly key: string;
  readonly about: NamedMeta;
  /** Absent for guidance. */
  readonly callable?: RuleMeta | TableMeta;
  /** `roll` and `apply` are steps of an encounter; the others are only consulted. */
  readonly use: "roll" | "apply" | "look up" | "read";
}

/** A rule or a table. */
export type CallableTopic = Required<Topic>;

export function isCallable(topic: Topic): topic is CallableTopic {
  return topic.callable !== undefined;
}

export interface Chapter {
  readonly label: string;
  readonly topics: readonly Topic[];
}

export function topicOf(meta: Meta, key: string): Topic | undefined {
  const rule = own(meta.rules, key);
  const callable = rule ?? own(meta.tables, key);
  const about = callable ?? own(meta.guidance, key);
  const use = rule?.rolls ? "roll" : rule?.outcomes ? "apply" : callable ? "look up" : "read";
  return about && { key, about, callable, use };
}

/** A topic's label, with what tells it apart from any other that has the same. */
export function titleOf(meta: Meta, { key, about }: Topic): string {
  const isTwin = (all: Readonly<Record<string, NamedMeta>>): boolean =>
    Object.values(all).some((each) => each.name !== about.name && each.label === about.label);
  const isTable = Object.hasOwn(meta.tables, key);
  // A name is in the ruleset's first language, so a translation numbers the twins.
  const twins = Object.values({ ...meta.rules, ...meta.guidance, ...meta.tables })
    .filter(({ label }) => label === about.label)
    .map(({ name }) => name);
  const words = isTranslated()
    ? String(twins.indexOf(about.name) + 1)
    : about.name.replaceAll("_", " ");
  const hasTwin = isTwin({ ...meta.rules, ...meta.guidance }) || (isTable && isTwin(meta.tables));
  if (!hasTwin || (!isTable && words === about.label.toLowerCase())) return about.label;
  return say("ui.aside", {
    main: about.label,
    aside: isTable && !isTwin(meta.tables) ? say("rule.table") : words,
  });
}

export function isAction({ use }: Topic): boolean {
  return use === "roll" || use === "apply";
}

/** The sections of the fullest sheet, then whatever it leaves out. Actions come first in each. */
export function chaptersOf(meta: Meta): Chapter[] {
  const arrangements = Object.values(meta.sheets).map(({ sections }) =>
    sections.map(({ label, show }) => ({
      label,
      keys: show
        .filter(({ collection }) => ["rules", "tables", "guidance"].includes(collection))
        .map(({ key }) => key),
    })),
  );
  const keysIn = (sections: (typeof arrangements)[number]): string[] =>
    sections.flatMap(({ keys }) => keys);
  const [fullest = []] = arrangements.toSorted((a, b) => keysIn(b).length - keysIn(a).length);
  const placed = new Set(keysIn(fullest));
  const rest = (label: string, other: string, all: string[]): (typeof fullest)[number] => ({
    label: placed.size > 0 ? other : label,
    keys: all.filter((key) => !placed.has(key)),
  });
  const rules = Object.keys(meta.rules).filter((key) => !own(meta.tables, key));
  return [
    ...fullest,
    rest(say("rule.section.rules"), say("rule.section.otherRules"), [
      ...rules,
      ...Object.keys(meta.guidance),
    ]),
    rest(say("rule.section.tables"), say("rule.section.otherTables"), Object.keys(meta.tables)),
  ]
    .filter(({ keys }) => keys.length > 0)
    .map(({ label, keys }) => ({
      label,
      topics: keys
        .flatMap((key) => topicOf(meta, key) ?? [])
        .toSorted((a, b) => Number(isAction(b)) - Number(isAction(a))),
    }));
}

/** What a rule's chances can be asked of. The first is the usual one; a key of "" is the whole. */
export function subjectsOf(
  meta: Meta,
  callable: RuleMeta | TableMeta,
): [FieldMeta, ...FieldMeta[]] {
  const [first, ...others] = (recordOf(meta, callable.type)?.fields ?? []).filter(
    ({ type }) => !["record", "list"].includes(present(type).kind),
  );
  return first ? [first, ...others] : [{ ...callable, key: "" }];
}
