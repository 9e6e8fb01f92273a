import { offering, type Hint } from "../hint.js";
import { error, warning } from "./entry.js";

const scalarUnit = (unit: string): string => (/^\p{L}/u.test(unit) ? unit : JSON.stringify(unit));

export const expressionMessages = {
  "bad-expression": error<{ wanted: string; found?: string; advice: Hint }>(
    "A formula or a condition cannot be read.",
    ({ wanted, found, advice }) => [
      found === undefined
        ? `This formula ends where ${wanted} should come.`
        : `I expected ${wanted} here, but found \`${found}\`.`,
      advice,
    ],
  ),
  "chained-comparison": error("Two comparisons are run together.", () => [
    "Only two things can be compared at once.",
    "Join two comparisons with `and`, as in `1 < x and x < 5`.",
  ]),
  "comma-in-value": error<{ before: string; after: string }>(
    "A number in a formula or a value has a comma in it.",
    ({ before, after }) => {
      const typed = `${before},${after}`;
      const one = `${before}${after.length === 3 && before !== "0" ? "" : "."}${after}`;
      return [
        `The comma in \`${typed}\` could mean more than one thing.`,
        offering(
          `Write \`${one}\` for one number, or put a space after the comma for two.`,
          { typed, text: one },
          { typed, text: `${before}, ${after}` },
        ),
      ];
    },
  ),
  "wrong-type": error<{ wanted: string; found: string; hint: Hint; types?: readonly string[] }>(
    "A value is not of the kind that its place needs.",
    ({ wanted, found, hint }) => [`This needs to be ${wanted}, but it is ${found}.`, hint],
    ({ types = [] }) => types,
  ),
  "units-differ": warning<{ found: string; wanted: string }>(
    "A number in one unit is compared with, added to or used as one in another.",
    ({ found, wanted }) => [
      `This is in \`${found}\`, but its place needs \`${wanted}\`.`,
      found.includes(" per ") || found.includes(" × ")
        ? "Check the `unit` of each part. A rate is written as `unit: ft per round`."
        : `Check that this is the name you meant. To convert it, multiply by a constant with \`unit: ${scalarUnit(`${wanted} per ${found}`)}\`.`,
    ],
  ),
  "wrong-arguments": error<{
    callee: string;
    problem: string;
    usage: string;
    inputs?: readonly string[];
  }>(
    "A rule, table or built-in is called with too few, too many or repeated values.",
    ({ callee, problem, usage }) => [`\`${callee}\` ${problem}.`, `Call it as \`${usage}\`.`],
    ({ callee, inputs = [] }) => [callee, ...inputs],
  ),
  "misplaced-loop": error("A `for` stands where nothing gathers its values.", () => [
    "Nothing here says what to do with the values of this `for`.",
    "Put it alone inside `sum(...)`, `count(...)`, `any(...)`, `all(...)`, `min(...)`, `max(...)` or `[...]`.",
  ]),
  "impossible-dice": error<{ problem: string; hint: Hint }>(
    "Dice are written that cannot be rolled.",
    ({ problem, hint }) => [`These dice cannot be rolled: ${problem}.`, hint],
  ),
  "explodes-on": error<{ dice: string; operator?: string; band: string }>(
    "Exploding dice are followed, with no space, by what other dice rollers read as the faces to explode on.",
    ({ dice, operator, band }) => [
      operator === undefined
        ? "The faces that explode go in brackets."
        : `\`${dice}${operator}\` could say which faces explode, or compare the total.`,
      `To explode on those faces, write \`${dice}(${band})\`. To compare the total, leave a space: \`${dice} ${operator ?? ">="} ...\`.`,
    ],
  ),
  "no-such-figure": error<{ usage: string; reason: string }>(
    "The highest, lowest or mean of some dice is asked for, and they have none to give.",
    ({ usage, reason }) => [
      `\`${usage}\` cannot be worked out. ${reason}`,
      "Write the number that you mean, or use simpler dice.",
    ],
  ),
  "no-such-item": error<{ wanted: number; longest: number }>(
    "A list is asked for an item, or a number of items, that it cannot have.",
    ({ wanted, longest }) =>
      wanted > longest
        ? [
            `This needs a list of ${wanted} or more, but the list has ${longest}.`,
            "Ask for less, or add to the list.",
          ]
        : [
            `A list cannot be asked for ${wanted}.`,
            "Items count from 1. For the highest, write `max(list)`.",
          ],
  ),
  "bad-roll": error("A table's `roll` is not plain dice.", () => [
    "A table's `roll` is dice and whole numbers, joined by `+`, `-` or `*`.",
    "Write it as in `roll: 2d6` or `roll: d8 + d12`. For anything else, give the table `inputs`, and roll in a rule.",
  ]),
  "dice-not-allowed": error<{ place: string }>(
    "Dice are rolled where the value must be known beforehand.",
    ({ place }) => [
      `This rolls dice, but ${place} cannot.`,
      "Roll in a rule's steps or outcomes. To print dice, name a constant of type `dice`.",
    ],
  ),
  "unclosed-placeholder": error("Prose opens `{{` and does not close it.", () => [
    "This `{{` is never closed.",
    "End the placeholder with `}}`, as in `{{ top_speed }}`.",
  ]),
  "placeholder-not-filled": warning(
    "A `{{ }}` stands in a label or a value, where it is not worked out.",
    () => [
      "This `{{ }}` will be printed as it stands.",
      "It is worked out only in `text`, `summary`, `ruling`, `else` and a table's cells. Move it to one of those.",
    ],
  ),
  "placeholder-failed": error<{ reason: string }>(
    "A value to be printed cannot be worked out.",
    ({ reason }) => [`This cannot be worked out. ${reason}`, "Check the values that it uses."],
  ),
};
