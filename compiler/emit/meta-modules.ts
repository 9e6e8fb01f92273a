import type { Meta } from "../../runtime/meta.js";
import type { Callable } from "../model/ruleset.js";
import type { Declaration, Emitter } from "./emitter.js";
import { plainExport, requirementsExport } from "./exports.js";
import { metaKey } from "./meta.js";
import { metadataModule } from "./metadata.js";
import type { Import, SourceModule } from "./modules.js";

/** The entry points `meta` and `encounter`, and their own files. They hold no rule to check. */
export function metaModules(meta: Meta, emitter: Emitter, signatures: Declaration): SourceModule[] {
  const rules = emitter.nameOf(signatures);
  return [
    metadataModule(meta, emitter),
    engineModule(emitter),
    metaEntry(rules),
    encounterEntry(rules),
  ];
}

const values = (moduleSpecifier: string, ...namedImports: string[]): Import => ({
  moduleSpecifier,
  namedImports,
});

const types = (from: string, ...names: string[]): Import => ({
  ...values(from, ...names),
  isTypeOnly: true,
});

function engineModule(emitter: Emitter): SourceModule {
  const { tables, rules } = emitter.context.ruleset;
  const callables = [...tables.values(), ...rules.values()];
  /** A module's functions by key. Only one that is exported by another name must be named. */
  const byKey = (
    module: string,
    exportOf: (callable: Callable) => Declaration | undefined,
  ): string => {
    const renamed = callables.flatMap((callable) => {
      const [key, exported] = [metaKey(callable), exportOf(callable)];
      const name = exported ? emitter.nameOf(exported) : key;
      return name === key ? [] : [`${key}: ${module}.${name}`];
    });
    return renamed.length > 0 ? `{ ...${module}, ${renamed.join(", ")} }` : module;
  };
  const hasTests = callables.some(requirementsExport);
  return {
    path: "lib/engine",
    declared: false,
    imports: [
      { moduleSpecifier: "../index.js", namespaceImport: "index" },
      ...(hasTests
        ? [{ moduleSpecifier: "./requirements.js", namespaceImport: "requirements" }]
        : []),
      types("../runtime/index.js", "Dice", "Fields", "Value"),
    ],
    statements: [
      `const functions: Record<string, unknown> = ${byKey("index", plainExport)};`,
      `const tests: Record<string, (input: never) => readonly string[]> = ${hasTests ? byKey("requirements", requirementsExport) : "{}"};`,
      `/** Runs a rule by its key, on inputs that have been validated. */
export function run(rule: string, inputs: Fields, dice: Dice): Value {
return (functions[rule] as (input: Fields, dice: Dice) => Value)(inputs, dice);
}`,
      `export function unmetNames(rule: string, inputs: Fields): readonly string[] {
return Object.hasOwn(tests, rule) ? tests[rule]!(inputs as never) : [];
}`,
    ],
  };
}

function metaEntry(rules: string): SourceModule {
  return {
    path: "meta",
    declared: true,
    imports: [
      values("./lib/engine.js", "unmetNames"),
      values("./lib/metadata.js", "meta"),
      values("./runtime/meta.js", "requirementsNamed", "type RequirementMeta"),
      values("./runtime/validate.js", "validateInputs", "validInputs", "type Validation"),
      types("./lib/types.js", rules),
    ],
    statements: [
      `export * from "./lib/metadata.js";
export type * from "./runtime/meta.js";
export type { Problem, Validation } from "./runtime/validate.js";`,
      `/** Checks untrusted input for a rule or table: every field, and that there is no other key. */
export function validate<Rule extends keyof ${rules}>(rule: Rule, input: unknown): Validation<${rules}[Rule]["input"]> {
return validateInputs(meta, rule, input) as Validation<never>;
}`,
      `/** The requirements that stand in a rule's way, with their reasons. It rolls nothing. */
export function unmet<Rule extends keyof ${rules}>(rule: Rule, input: ${rules}[Rule]["input"]): RequirementMeta[] {
return requirementsNamed(meta, rule, unmetNames(rule, validInputs(meta, rule, input)));
}`,
    ],
  };
}

function encounterEntry(rules: string): SourceModule {
  return {
    path: "encounter",
    declared: true,
    imports: [
      values("./lib/engine.js", "run", "unmetNames"),
      values("./lib/metadata.js", "meta"),
      values("./runtime/encounter.js", "openEncounter", "type Encounter"),
      types("./lib/types.js", rules),
    ],
    statements: [
      `export type { Difference, Encounter, SavedEncounter, Step } from "./runtime/encounter.js";`,
      `/**
 * Starts an encounter, or goes on with one that \`JSON.stringify\` saved. A save opens whatever the
 * rules now say, and \`differences\` lists the steps that they would not repeat.
 */
export function encounter(saved?: unknown): Encounter<${rules}> {
return openEncounter({ meta, run, unmet: unmetNames }, saved);
}`,
    ],
  };
}
