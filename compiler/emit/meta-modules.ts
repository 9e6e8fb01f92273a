import type { Meta } from "../../runtime/meta.js";
import type { Callable } from "../model/ruleset.js";
import type { Declaration, Emitter } from "./emitter.js";
import { plainExport, requirementsExport } from "./exports.js";
import { metaKey } from "./meta.js";
import type { Import, SourceModule } from "./modules.js";
import { enumType } from "./types.js";
import { objectOf } from "./values.js";

/** The entry points `meta` and `encounter`, and their own files. They hold no rule to check. */
export function metaModules(meta: Meta, emitter: Emitter, signatures: Declaration): SourceModule[] {
  const rules = emitter.nameOf(signatures);
  return [
    dataModule(meta, emitter),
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

const COLLECTIONS = [
  ["enums", "EnumMeta", "Each enum, with its values from lowest to highest."],
  ["constants", "ConstantMeta", "Each constant, with its value."],
  ["records", "RecordMeta", "Each record's fields and presets, and the fields of each result."],
  ["tables", "TableMeta", "Each table, with its inputs and every cell."],
  ["rules", "RuleMeta", "Each rule, with its inputs, outcomes and requirements."],
  ["guidance", "NamedMeta", "The rules that hold only prose."],
  ["sheets", "SheetMeta", "The printed sheets, whose sections also serve to group the rules."],
] as const;

function dataModule(meta: Meta, emitter: Emitter): SourceModule {
  const { enums } = emitter.context.ruleset;
  const valueTypes = new Map(
    Array.from(enums.values(), (each) => [metaKey(each), emitter.nameOf(enumType(each))]),
  );
  const collections = COLLECTIONS.map(([name, type, doc]) => {
    const entries = Object.entries(meta[name]);
    const members = entries.map(([key]) => {
      const typed = name === "enums" && valueTypes.has(key);
      return `readonly ${key}: ${type}${typed ? `<types.${valueTypes.get(key)}>` : ""};\n`;
    });
    const data = entries.map(([key, value]) => `${key}: ${JSON.stringify(value)},\n`);
    // An object with no keys still has to pass for a collection.
    const shape = entries.length === 0 ? `Record<string, ${type}>` : `{\n${members.join("")}}`;
    return `/** ${doc} */\nexport const ${name}: ${shape} = {\n${data.join("")}};`;
  });
  const names: string[] = COLLECTIONS.map(([name]) => name);
  const whole = Object.entries(meta).map(
    ([key, value]) => [key, names.includes(key) ? key : JSON.stringify(value)] as const,
  );
  const metaTypes = [...COLLECTIONS.map(([, type]) => type), "Meta"].toSorted();
  return {
    path: "lib/metadata",
    checked: false,
    declared: true,
    imports: [
      types("../runtime/meta.js", ...metaTypes),
      ...(enums.size > 0
        ? [{ moduleSpecifier: "./types.js", namespaceImport: "types", isTypeOnly: true }]
        : []),
    ],
    statements: [
      ...collections,
      `/** The whole ruleset, described as plain JSON. */
export const meta: Meta & {\n${names.map((name) => `readonly ${name}: typeof ${name};\n`).join("")}} = ${objectOf(whole)};`,
    ],
  };
}

function engineModule(emitter: Emitter): SourceModule {
  const { tables, rules } = emitter.context.ruleset;
  const table = (exportOf: (callable: Callable) => Declaration | undefined): string =>
    [...tables.values(), ...rules.values()]
      .map((callable) => {
        const exported = exportOf(callable);
        return exported
          ? `${metaKey(callable)}: ${exported.module}.${emitter.nameOf(exported)},\n`
          : "";
      })
      .join("");
  const requirements = table(requirementsExport);
  return {
    path: "lib/engine",
    checked: false,
    declared: false,
    imports: [
      { moduleSpecifier: "../index.js", namespaceImport: "index" },
      ...(requirements !== ""
        ? [{ moduleSpecifier: "./requirements.js", namespaceImport: "requirements" }]
        : []),
      types("../runtime/index.js", "Dice", "Fields", "Value"),
    ],
    statements: [
      `const functions: Record<string, (input: never, dice: Dice) => unknown> = {\n${table(plainExport)}};`,
      `const tests: Record<string, (input: never) => readonly string[]> = {\n${requirements}};`,
      `/** Runs a rule by its key, on inputs that have been validated. */
export function run(rule: string, inputs: Fields, dice: Dice): Value {
return functions[rule]!(inputs as never, dice) as Value;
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
    checked: false,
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
    checked: false,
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
