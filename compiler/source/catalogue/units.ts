import { error } from "./entry.js";

export const unitMessages = {
  "bad-conversion": error<{ why: "unit" | "form" | "rival"; measure?: string }>(
    "A measure's `converts` does not say what one of its unit comes to.",
    ({ why, measure }) =>
      why === "rival"
        ? [
            `\`${measure}\` has the same unit, and converts it differently.`,
            "Keep `converts` on one of them. It holds for everything in that unit.",
          ]
        : why === "unit"
          ? [
              "Only a measure with a simple `unit` can be converted.",
              "Give it one, such as `unit: ft`. A rate such as `ft per round` follows the units in it.",
            ]
          : [
              "This must be a number above 0, and then a unit.",
              "Write what one of the measure's unit comes to, with a decimal point: `metric: 0.3 m`.",
            ],
  ),
  "no-such-units": error<{ title: string; name: string; known: string }>(
    "`--units` names a system that none of the ruleset's measures converts to.",
    ({ title, name, known }) => [
      `${title} has no \`${name}\` units.`,
      known
        ? `It can be shown in ${known}. For its own units, leave out \`--units\`.`
        : "Give each measure that should change a factor, as in `feet: {type: integer, unit: ft, converts: {metric: 0.3 m}}`.",
    ],
  ),
  "cannot-convert": error<{ written: string; why: "list" | "quotient" }>(
    "A figure cannot be shown truly in other units, because its own unit is not known.",
    ({ written, why }) =>
      why === "list"
        ? [
            `\`${written}\` is not in the unit that its place needs, so it cannot be converted.`,
            "Give it and its place the same `unit`.",
          ]
        : [
            `\`${written}\` could be a count, or could be in the unit of what it divides.`,
            "Write its unit after the `}}`, divide by a constant that has a `unit`, or move it to a rule that has one.",
          ],
  ),
};
