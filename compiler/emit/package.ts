import type { Meta } from "../../runtime/meta.js";
import type { Enum, Ruleset } from "../model/ruleset.js";
import { outcomesOf } from "../model/type.js";
import { constantOf } from "./constants.js";
import { Emitter, type Context } from "./emitter.js";
import { explainExport, oddsExport, plainExport, requirementsExport } from "./exports.js";
import { metaModules } from "./meta-modules.js";
import { modulesOf, type SourceModule } from "./modules.js";
import { presetsOf } from "./records.js";
import { sceneEntryPoint } from "./scene/entry-point.js";
import { sceneCode } from "./scene/index.js";
import { sceneOddsEntryPoint } from "./scene/odds-entry-point.js";
import { solvingCode } from "./scene/solving.js";
import { enumType, recordType, signaturesType } from "./types.js";

/** What a file starts with. For an entry point, that is what it exports beside its rules. */
const OPENINGS: Readonly<Record<string, string>> = {
  index: `export * as constants from "./lib/constants.js";
export * as presets from "./lib/presets.js";
export type * from "./lib/types.js";
export { isRuleError, recorded, scripted, seeded } from "./runtime/index.js";
export type { Dice, ErrorCode, RolledDie, RuleError, ScriptedDice } from "./runtime/index.js";`,
  explain: `// Each function of index.ts, giving its result and how that came about.

export * from "./runtime/explain.js";`,
  odds: `// Each function of index.ts, giving the exact chance of each result.

export type * from "./runtime/odds/index.js";`,
  "lib/rules": `// These functions trust their arguments. The ones in index.ts check them, and describe each rule.`,
  "lib/inputs": `// Each check throws unless the inputs that its rule reads are sound.`,
  "lib/subjects": `// What odds may be asked of each result: its fields, and the order of their values.`,
  "lib/scenes": `// Each scene's structure as data, with its expressions as functions, for runtime/scene to play.`,
  "lib/solving": `// What runtime/solve needs beside a scene's code: its rules, unchecked, and their chances.`,
  "lib/chances": `// The rules again, with each roll a draw from its distribution. A part that is \`merged\` is run for
// every way in which its draws can fall, and its equal results are added up.`,
};

/** The outcomes of each rule that another calls. Apps may name their type, whether or not our code does. */
function outcomesCalledFor({ rules }: Ruleset): Enum[] {
  const callees = new Set([...rules.values()].flatMap(({ calls }) => [...calls]));
  return [...callees].flatMap(({ type }) => outcomesOf(type) ?? []);
}

/** The TypeScript of a ruleset's package, but for the runtime. A `Program` will do for the argument. */
export function packageModules(context: Context & { readonly meta: Meta }): SourceModule[] {
  const { ruleset } = context;
  const emitter = new Emitter(context, { typed: true });
  const records = [...ruleset.records.values()];
  const scenes = [...ruleset.scenes.values()];
  const callables = [...ruleset.tables.values(), ...ruleset.rules.values()];
  const signatures = signaturesType(callables);
  // The ruleset's own types come first, so that they keep their names in any clash.
  const roots = [
    ...Array.from(ruleset.enums.values(), enumType),
    ...records.map(recordType),
    ...Array.from(ruleset.constants.values(), constantOf),
    ...records.filter(({ presets }) => presets.size > 0).map(presetsOf),
    ...callables.map(plainExport),
    ...callables.flatMap((callable) => requirementsExport(callable) ?? []),
    ...callables.map(explainExport),
    ...callables.map(oddsExport),
    signatures,
    ...outcomesCalledFor(ruleset).map(enumType),
    ...scenes.map(sceneCode),
    ...scenes.map(solvingCode),
  ];
  const modules = modulesOf(
    roots,
    ["index", "explain", "odds", "types", "constants", "presets"],
    emitter,
  );
  return [
    ...modules.map((module) => {
      const more = OPENINGS[module.path];
      return more ? { ...module, statements: [more, ...module.statements] } : module;
    }),
    ...metaModules(context.meta, emitter, signatures),
    ...(scenes.length > 0
      ? [sceneEntryPoint(scenes, emitter), sceneOddsEntryPoint(scenes, emitter)]
      : []),
  ];
}
