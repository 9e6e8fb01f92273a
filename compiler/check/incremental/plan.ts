import type { Loaded } from "../../load/loaded.js";
import { memoised } from "../../model/walk.js";
import { spellingsIn } from "../unit-names.js";
import { ALL_TYPES, declarationsOf, namesOf, outlineName, rulesListedBy } from "./declarations.js";
import type { Declaration } from "./declarations.js";
import { Depth, editsBetween, type Edit } from "./edits.js";
import type { Proof } from "./proof.js";

/** What the edits since a proof have reached, as keys of declarations. */
export interface Plan {
  readonly proof: Proof;
  /** The scenes of which nothing is assumed, since they or the types have been edited. */
  readonly rebuilt: ReadonlySet<string>;
  /** Those that must be checked again. No other can have a message. */
  readonly due: ReadonlySet<string>;
  /** Those whose examples must be run. */
  readonly unproved: ReadonlySet<string>;
}

/** Undefined where the edits may reach anything. */
export function planFor({ root }: Loaded, proof: Proof): Plan | undefined {
  const edits = editsBetween(proof.root, root);
  if (edits === undefined || changesUnits(edits, root, proof)) return undefined;
  const all = edits.length > 0 ? declarationsOf(root) : new Map<string, Declaration>();
  const altered = new Set<string>();
  const due = new Set(edits.map(({ key }) => key));
  const spread = (name: string): void => {
    const { readers, quoters } = usersIn(proof);
    for (const key of readers.get(name) ?? []) altered.add(key);
    for (const key of quoters.get(name) ?? []) due.add(key);
  };
  for (const { key, depth, versions } of edits) {
    if (depth < Depth.meaning) continue;
    altered.add(key);
    const listed = versions.flatMap(rulesListedBy);
    for (const rule of listed) altered.add(rule);
    for (const name of versions.flatMap(namesOf)) {
      spread(name);
      if (depth === Depth.outline) spread(outlineName(name));
    }
    for (const rule of listed.flatMap((each) => all.get(each) ?? []))
      for (const name of namesOf(rule)) spread(outlineName(name));
  }
  const rebuilt = new Set(edits.flatMap(({ key, depth }) => (depth < Depth.meaning ? [] : key)));
  const rebuild = (holder: string): void => {
    rebuilt.add(holder);
    for (const { key } of partsOf(holder, root)) altered.add(key);
  };
  // A set visits what is added to it meanwhile.
  for (const key of altered) {
    due.add(key);
    const declaration = all.get(key);
    // A formula of a scene's own, such as its order of turns, is nothing to its actions.
    if (rebuilt.has(key) || key.startsWith("records.")) rebuild(key);
    const names = [declaration ?? declarationsOf(proof.root).get(key) ?? []]
      .flat()
      .flatMap(namesOf);
    for (const name of names) spread(name);
    if (names.includes(ALL_TYPES)) usersIn(proof).readers.get(ALL_TYPES)?.forEach(rebuild);
  }

  const unproved = new Set(due);
  // An example of a scene may come to play any action or tactic.
  const played = holdersOf(altered, root, ["actions", "tactics"]);
  for (const { key, path, holder = "" } of all.values())
    if (path[2] === "examples" && (played.has(holder) || altered.has(holder))) unproved.add(key);
  for (const [key, facts] of Object.entries(proof.facts)) {
    if (facts.unproved) unproved.add(key);
    if (!facts.recheck) continue;
    due.add(key);
    // Some warnings about a scene are found only among all of its parts.
    if (key.startsWith("scenes.")) for (const part of partsOf(key, root)) due.add(part.key);
  }
  return { proof, rebuilt, due, unproved };
}

/** What a unit means depends on the measures, and on every other spelling of a unit. */
function changesUnits(edits: readonly Edit[], root: Loaded["root"], proof: Proof): boolean {
  const deep = edits.filter(({ depth }) => depth >= Depth.meaning);
  if (deep.some(({ key }) => key.startsWith("measures."))) return true;
  const mayDiffer = deep.some(({ versions }) => {
    const [old, now] = versions.map(({ entry }) => [...spellingsIn(entry.value)].join("\n"));
    return old !== (now ?? "");
  });
  return mayDiffer && [...spellingsIn(root)].join("\n") !== proof.spellings.join("\n");
}

/** By each name, the declarations that looked it up. */
export const usersIn = memoised(({ facts }: Proof) => {
  const [readers, quoters] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const [key, { reads, quotes }] of Object.entries(facts)) {
    for (const name of reads) append(readers, name, key);
    for (const name of quotes) append(quoters, name, key);
  }
  return { readers, quoters };
});

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

const partsByHolder = memoised((root: Loaded["root"]) => {
  const parts = new Map<string, Declaration[]>();
  for (const each of declarationsOf(root).values())
    if (each.holder) append(parts, each.holder, each);
  return parts;
});

/** The declarations within a record, a scene or a sheet. */
export function partsOf(key: string, root: Loaded["root"]): readonly Declaration[] {
  return partsByHolder(root).get(key) ?? [];
}

/** What holds those of the keys that lie in one of these groups. */
export function holdersOf(
  keys: Iterable<string>,
  root: Loaded["root"],
  groups: readonly string[],
): Set<string> {
  const holders = new Set<string>();
  for (const key of keys) {
    const { path = [], holder } = declarationsOf(root).get(key) ?? {};
    if (holder && groups.includes(path[2] ?? "")) holders.add(holder);
  }
  return holders;
}
