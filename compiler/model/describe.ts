import { typeName, type Type } from "./type.js";

/** A type in a homebrewer's words, for messages. */
export function describeType(type: Type): string {
  switch (type.kind) {
    case "integer":
      return "a whole number";
    case "number":
      return "a number";
    case "boolean":
      return "true or false";
    case "text":
      return "text";
    case "dice":
      return "dice, such as 2d6+3";
    case "enum":
      return type.enum.origin
        ? `one of the ${type.enum.origin} of its ${["kinds", "phases"].includes(type.enum.origin) ? "scene" : "rule"}`
        : `a value of \`${type.enum.name}\``;
    case "record":
      return type.record.origin
        ? `a whole ${type.record.origin} of \`${type.record.name}\``
        : `a \`${type.record.name}\` record`;
    case "figure":
      return "a figure";
    case "list":
      return type.of.kind === "nothing" ? "a list" : `a ${typeName(type)}`;
    case "optional":
      return type.of.kind === "nothing" ? "none" : `${describeType(type.of)} or none`;
    case "nothing":
      return "nothing";
  }
}
