import { camelCase, pascalCase } from "../model/names.js";
import { HELPERS } from "./runtime.js";

/** The files of a generated package. Apps reach `index`, `explain`, `odds` and `requirements`. */
export const MODULES = [
  "types",
  "enums",
  "constants",
  "presets",
  "defaults",
  "records",
  "rules",
  "inputs",
  "requirements",
  "scripts",
  "explained",
  "chances",
  "subjects",
  "scenes",
  "solving",
  "index",
  "explain",
  "odds",
] as const;
export type Module = (typeof MODULES)[number];

const words = (text: string): string[] => text.split(/\s+/);

const JAVASCRIPT =
  words(`arguments await break case catch class const continue debugger default delete do else enum
  eval export extends false finally for function if implements import in instanceof interface let new null package
  private protected public return static super switch this throw true try typeof undefined var void while with yield
  require exports`);

/** Names that no variable may have: JavaScript's, and those of modules that others import whole. */
export const RESERVED: ReadonlySet<string> = new Set([
  ...JAVASCRIPT,
  ...words(
    "types enums constants presets defaults records rules inputs scripts explained chances subjects index",
  ),
]);

/** These are as released, and cannot grow. Types are used through their module, so no other clashes. */
const TAKEN_TYPES: ReadonlySet<string> = new Set(
  words(`Array Function Map Math Number Object Record Readonly Exclude Extract Infinity NaN RuleError
  ErrorCode ScriptedDice RolledDie Reason Dice Narrator Explanation Chances Wanted Odds OddsOptions`),
);

/** What a package's entry points export beside its rules. */
const TAKEN_EXPORTS: ReadonlySet<string> = new Set(
  words("presets constants seeded scripted recorded isRuleError explanationText spokenChildren"),
);

/**
 * The name under which a package exports a rule or a table. No camelCase name has an underscore,
 * so adding one cannot collide.
 */
export function exportName(name: string): string {
  const key = camelCase(name);
  return TAKEN_EXPORTS.has(key) ? `${key}_` : key;
}

/** What a declaration is called within its own module. */
export function localName(exported: string): string {
  return RESERVED.has(exported) || HELPERS.has(exported) ? `${exported}_` : exported;
}

export function typeNameFor(name: string): string {
  const wanted = pascalCase(name);
  return TAKEN_TYPES.has(wanted) ? `${wanted}Type` : wanted;
}
