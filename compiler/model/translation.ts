import { labelFromName } from "./names.js";
import type { Named } from "./ruleset.js";

/** What a translated ruleset carries beside its own words. It is plain data, so a page can hold it. */
export interface Translation {
  readonly locale: string;
  /** Skywright's own phrases, by id. Any that is missing is printed in English. */
  readonly messages: Readonly<Record<string, string>>;
  /** What a reader should know of the translation, such as who made it. */
  readonly notices?: readonly string[];
}

/** Whether its author gave it a label that says more than its name, in whatever language it now is. */
export function hasOwnLabel({ name, label, sourceLabel = label }: Named): boolean {
  return sourceLabel !== labelFromName(name);
}
