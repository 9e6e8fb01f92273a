import type { Type } from "../model/type.js";

/** A value of the type, to show in a hint. */
export function sampleOf(type: Type): string {
  switch (type.kind) {
    case "optional":
      return sampleOf(type.of);
    case "list":
      return `[${sampleOf(type.of)}]`;
    case "enum":
      return type.enum.values.keys().next().value ?? "";
    case "record": {
      const fields = [...type.record.fields.values()].slice(0, 2);
      return (
        type.record.presets.keys().next().value ??
        `{${fields.map((f) => `${f.name}: ${sampleOf(f.type)}`).join(", ")}}`
      );
    }
    default:
      return {
        integer: "10",
        number: "1.5",
        boolean: "true",
        dice: "2d6",
        text: "words",
        figure: "actor",
        nothing: "",
      }[type.kind];
  }
}
