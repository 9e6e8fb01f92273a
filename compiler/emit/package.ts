import type { Prose, Rule, Ruleset } from "../model/ruleset.js";
import { constantOf, presetsOf } from "./data.js";
import { Emitter, type Declaration } from "./emitter.js";
import { explainExport, oddsExport, plainExport, requirementsExport } from "./exports.js";
import { describe } from "./meta.js";
import { metaModules } from "./meta-modules.js";
import { modulesOf, type SourceModule } from "./modules.js";
import { enumType, recordType, signaturesType } from "./types.js";

/** What a file starts with. For an entry point, that is what it exports beside its rules. */
const OPENINGS: Readonly<Record<string, string>> = {
  index: `export * as constants from "./lib/constants.js";
export * as presets from "./lib/presets.js";
export type * from "./lib/types.js";
export { isRuleError, recorded, scripted, seeded } from "./runtime/index.js";
export type { Dice, ErrorCode, RolledDie, RuleError, ScriptedDice } from "./runtime/index.js";`,
  explain: `export * from "./runtime/explain.js";`,
  odds: `export type * from "./runtime/odds/index.js";`,
  "lib/rules": `// These functions trust their arguments, which the ones in index.ts have checked.
// Adding 0 to a number turns -0 into 0.`,
};

/** The TypeScript of a ruleset's package, but for the runtime. A `Program` will do for the argument. */
export function packageModules(program: {
  readonly ruleset: Ruleset;
  prose(prose: Prose): string;
}): SourceModule[] {
  const { ruleset } = program;
  const emitter = new Emitter(ruleset, { typed: true, prose: (prose) => program.prose(prose) });
  const records = [...ruleset.records.values()];
  const callables = [...ruleset.tables.values(), ...ruleset.rules.values()];
  const functions = new Map(callables.map((each) => [each, plainExport(each, emitter)]));
  const requirements = new Map(
    [...ruleset.rules.values()].flatMap((rule): [Rule, Declaration][] =>
      rule.body.kind === "outcomes" && rule.body.requires.length > 0
        ? [[rule, requirementsExport(rule, rule.body, emitter)]]
        : [],
    ),
  );
  // The ruleset's own types are declared first, so that they keep their names in any clash.
  const enums = new Map(Array.from(ruleset.enums.values(), (e) => [e, enumType(e, emitter)]));
  const recordTypes = records.map((record) => recordType(record, emitter));
  const signatures = signaturesType(callables, emitter);
  const roots = [
    ...enums.values(),
    ...recordTypes,
    ...Array.from(ruleset.constants.values(), (constant) => constantOf(constant, emitter)),
    ...records.filter(({ presets }) => presets.size > 0).map((each) => presetsOf(each, emitter)),
    ...functions.values(),
    ...requirements.values(),
    ...callables.map((callable) => explainExport(callable, emitter)),
    ...callables.map((callable) => oddsExport(callable, emitter)),
    signatures,
  ];
  const modules = modulesOf(roots, ["index", "explain", "odds", "types", "constants", "presets"]);
  return [
    ...modules.map((module) => {
      const more = OPENINGS[module.path];
      return more ? { ...module, statements: [more, ...module.statements] } : module;
    }),
    ...metaModules(describe(program), { enums, functions, requirements, signatures }),
  ];
}
