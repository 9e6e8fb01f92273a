export { recorded, scripted, seeded } from "./dice.js";
export type { Dice, RolledDie, ScriptedDice } from "./dice.js";
export { isRuleError } from "./errors.js";
export type { ErrorCode, RuleError } from "./errors.js";
export type { Fields, Value } from "./value.js";
