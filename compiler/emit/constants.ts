import { camelCase } from "../model/names.js";
import type { Constant } from "../model/ruleset.js";
import { memoised } from "../model/walk.js";
import { docOf } from "./docs.js";
import { declaration, type Declaration } from "./emitter.js";
import { frozenCode } from "./fields.js";
import { typeOf } from "./types.js";
import { literal } from "./values.js";

export const constantOf: (constant: Constant) => Declaration = memoised((constant: Constant) =>
  declaration(
    "constants",
    camelCase(constant.name),
    () => {
      const value = literal(constant.value);
      const shared = typeof constant.value === "object" && constant.value !== null;
      const type = typeOf(constant.type);
      return { kind: "constant", type, value: shared ? frozenCode(value) : value };
    },
    (context) => docOf(constant, context),
  ),
);
