export type { ErrorChance, Odds, ValueChance } from "./exact.js";
export type { Chance } from "./fractions.js";
export type { FieldsOf, OddsOptions, ValueOf } from "./summary.js";
