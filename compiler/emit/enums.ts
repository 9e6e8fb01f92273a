import { formatOf, pascalCase } from "../model/names.js";
import type { Enum } from "../model/ruleset.js";
import { memoised } from "../model/walk.js";
import { call, helper, joined, js, ts } from "./code.js";
import { declaration, type Declaration, type Definition } from "./emitter.js";
import { enumType, fullName } from "./types.js";
import { literal, quoted } from "./values.js";

/** Up to this many keys, a `switch` is the quickest lookup. */
export const LONGEST_SWITCH = 16;

/** Something that is declared once for each enum that needs it, such as `rankOfSize`. */
function enumPart(prefix: string, define: (of: Enum) => Definition): (of: Enum) => Declaration {
  return memoised((of: Enum) =>
    declaration("enums", prefix + pascalCase(fullName(of)), () => define(of)),
  );
}

export const valuesOf: (of: Enum) => Declaration = enumPart("valuesOf", (of) => ({
  kind: "constant",
  type: js`readonly ${enumType(of)}[]`,
  value: literal([...of.values.keys()]),
}));

const ranksOf = enumPart("ranksOf", (of) => {
  const pairs = literal(Array.from(of.values.keys(), (name, rank) => [name, rank]));
  return { kind: "constant", value: js`/* @__PURE__ */ new Map${ts`<unknown, number>`}(${pairs})` };
});

export const rankOf: (of: Enum) => Declaration = enumPart("rankOf", (of) => {
  const cases = (): string[] =>
    Array.from(of.values.keys(), (name, rank) => `case ${quoted(name)}: return ${rank};\n`);
  return {
    kind: "function",
    parameters: [{ name: "value", type: enumType(of) }],
    returns: "number",
    body:
      of.values.size > LONGEST_SWITCH
        ? js`return ${ranksOf(of)}.get(value)${ts`!`};`
        : js`switch (value) {\n${cases()}}`,
  };
});

export const enumCheck: (of: Enum) => Declaration = enumPart("check", (of) => {
  const fails =
    of.values.size > LONGEST_SWITCH
      ? js`!${ranksOf(of)}.has(value)`
      : joined(
          Array.from(of.values.keys(), (name) => `value !== ${quoted(name)}`),
          " && ",
        );
  return {
    kind: "function",
    parameters: [
      { name: "value", type: "unknown" },
      { name: "holder", type: helper("Holder") },
      { name: "key", type: "string" },
    ],
    returns: "void",
    body: js`if (${fails}) throw ${call("notAmong", "value", "holder", "key", valuesOf(of))};`,
  };
});

export const labelsOf: (of: Enum) => Declaration = enumPart("labelsOf", (of) => ({
  kind: "constant",
  value: literal(formatOf({ type: { kind: "enum", enum: of } }).labels),
}));
