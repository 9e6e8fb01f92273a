import { buildMessages } from "./build.js";
import { expressionMessages } from "./expressions.js";
import { nameMessages } from "./names.js";
import { ruleMessages } from "./rules.js";
import { valueMessages } from "./values.js";
import { fileMessages } from "./files.js";
import { houseRuleMessages } from "./house-rules.js";
import { limitMessages } from "./limits.js";
import { sceneMessages } from "./scenes.js";
import { schemaMessages } from "./schema.js";
import { sheetMessages } from "./sheets.js";
import { translationMessages } from "./translations.js";
import { spreadsheetMessages } from "./spreadsheets.js";
import { unitMessages } from "./units.js";
import { yamlMessages } from "./yaml.js";

/** Every diagnostic, by its stable code. */
export const catalogue = {
  ...fileMessages,
  ...yamlMessages,
  ...schemaMessages,
  ...spreadsheetMessages,
  ...houseRuleMessages,
  ...nameMessages,
  ...valueMessages,
  ...expressionMessages,
  ...unitMessages,
  ...ruleMessages,
  ...sceneMessages,
  ...sheetMessages,
  ...translationMessages,
  ...buildMessages,
  ...limitMessages,
};

export type Code = keyof typeof catalogue;
export type FactsOf<C extends Code> = Parameters<(typeof catalogue)[C]["word"]>[0];
