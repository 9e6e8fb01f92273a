import { scalarYaml } from "../../../load/edit-tree.js";
import { stored, storedKeys } from "../../shared/storage.js";
import type { System } from "../data.js";

/** One file of YAML. It is not stored until it is edited, so opening one overwrites nothing. */
export interface Draft {
  /** Where the browser keeps it. */
  readonly key: string;
  readonly text: string;
  readonly fromLink?: boolean;
}

const START = "draft:";

export function newDraft(text: string): Draft {
  return { key: `${START}${Date.now()}-${Math.random().toString(36).slice(2, 8)}`, text };
}

/** Newest first. */
export function keptDrafts(): Draft[] {
  return storedKeys(START)
    .sort()
    .reverse()
    .flatMap((key) => {
      // Another tab may have deleted it since the keys were listed.
      const text = stored(key);
      return text === undefined ? [] : { key, text };
    });
}

export function begunOn({ key }: Draft): Date {
  return new Date(Number.parseInt(key.slice(START.length)));
}

/** A line of the header, read loosely, since a draft need not compile. */
export function headerOf(text: string, key: "id" | "title"): string | undefined {
  return new RegExp(`^${key}: +["']?([^\\n"#]{0,80}[^\\s"'#])`, "m").exec(text)?.[1];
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
