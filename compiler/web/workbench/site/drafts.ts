import { scalarYaml } from "../../../load/edit-tree.js";
import { store, stored, storedKeys } from "../../shared/storage.js";
import type { System } from "../data.js";

/** One file of YAML, and what lies beside it. */
export interface DraftFiles {
  readonly text: string;
  /** Its record of prose. */
  readonly lock?: string;
  /** Spreadsheets and images by name, in base64. */
  readonly attached?: Readonly<Record<string, string>>;
}

/** It is not stored until it is edited, so opening one overwrites nothing. */
export interface Draft extends DraftFiles {
  /** Where the browser keeps it. */
  readonly key: string;
  readonly fromLink?: boolean;
}

const START = "draft:";

/** Drafts that the browser would not store. They last as long as the page does. */
const unkept = new Map<string, Draft>();

export function newDraft(files: DraftFiles): Draft {
  return { key: `${START}${Date.now()}-${Math.random().toString(36).slice(2, 8)}`, ...files };
}

export function draftAt(key: string): Draft | undefined {
  const [text, lock, json] = [key, `lock:${key}`, `attached:${key}`].map(stored);
  const attached = json === undefined ? undefined : JSON.parse(json);
  return unkept.get(key) ?? (text === undefined ? undefined : { key, text, lock, attached });
}

export function keepDraft({ key, text, lock, attached }: Draft): void {
  store(`bin:${key}`, undefined);
  const isKept =
    store(key, text) &&
    store(`lock:${key}`, lock) &&
    store(`attached:${key}`, attached && JSON.stringify(attached));
  if (isKept) unkept.delete(key);
  else unkept.set(key, { key, text, lock, attached });
}

export function hasUnkept(): boolean {
  return unkept.size > 0;
}

/** Newest first. */
export function allDrafts(): Draft[] {
  const keys = new Set([...storedKeys(START), ...unkept.keys()]);
  // Another tab may have erased one since the keys were listed.
  return [...keys]
    .sort()
    .reverse()
    .flatMap((key) => draftAt(key) ?? []);
}

export function isInBin({ key }: Draft): boolean {
  return stored(`bin:${key}`) !== undefined;
}

/** False where the browser would not note it. */
export function setInBin({ key }: Draft, isIn: boolean): boolean {
  return store(`bin:${key}`, isIn ? "" : undefined);
}

/** Forgets a draft, and the games that were played with it. */
export function erase({ key }: Draft): void {
  unkept.delete(key);
  const games = [`play:${key}`, ...storedKeys(`play:${key}:`)];
  for (const each of [key, `lock:${key}`, `attached:${key}`, `bin:${key}`, ...games])
    store(each, undefined);
}

export function begunOn({ key }: Draft): Date {
  return new Date(Number.parseInt(key.slice(START.length)));
}

/** A line of the header, read loosely, since a draft need not compile. */
export function headerOf(text: string, key: "id" | "title"): string | undefined {
  return new RegExp(`^${key}: +["']?([^\\n"#]{0,80}[^\\s"'#])`, "m").exec(text)?.[1];
}

/** The first lines of what a house rule does, which tell apart drafts that have one title. */
export function gistOf({ text }: Draft): string[] {
  const [, body = ""] = text.split(/^(?:change|add|remove):/m);
  const lines = body.split("\n").map((line) => line.trim());
  return lines.filter((line) => /^[^#]/.test(line)).slice(0, 3);
}

/** Numbers a new draft's title where another draft has it. */
export function withOwnTitle(text: string): string {
  const title = headerOf(text, "title");
  const taken = new Set(allDrafts().map((draft) => headerOf(draft.text, "title")));
  if (title === undefined || !taken.has(title)) return text;
  let number = 2;
  while (taken.has(`${title} ${number}`)) number++;
  return text.replace(/^(title: .*?)("?)$/m, `$1 ${number}$2`);
}

export function houseRuleOn({ id, title }: System): string {
  return `id: ${scalarYaml(`my-${id}`.slice(0, 64).replace(/[-_]$/, ""))}
title: ${scalarYaml(`${title}, with house rules`)}
extends: ${scalarYaml(id)}

# Only what your table does differently.
# Press "Change something", or start a
# line with change:, add: or remove:
`;
}
