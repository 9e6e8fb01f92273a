import { error, warning } from "./entry.js";

export const ruleMessages = {
  "rule-needs-one-body": error<{ name: string; found: readonly string[] }>(
    "A rule has none of `formula`, `modifiers` and `outcomes`, or more than one.",
    ({ name, found }) => [
      found.length === 0
        ? `The rule \`${name}\` does not say what it gives.`
        : `The rule \`${name}\` has both \`${found[0]}\` and \`${found[1]}\`.`,
      "Give it one of `formula`, `modifiers` and `outcomes`, or only `text` if it is guidance.",
    ],
  ),
  "no-last-outcome": error<{ name: string }>(
    "A rule's last outcome has a `when`, so nothing may match.",
    ({ name }) => [
      `The rule \`${name}\` does not say what happens when no \`when\` holds.`,
      "End with an outcome that has no `when`.",
    ],
  ),
  "outcome-after-last": error<{ name: string; last: string }>(
    "An outcome follows one that has no `when`.",
    ({ name, last }) => [
      `The outcome \`${name}\` can never be reached, because \`${last}\` has no \`when\`.`,
      `The first outcome that matches wins. Give \`${last}\` a \`when\`, or move it to the end.`,
    ],
  ),
  "unreachable-outcome": warning<{ name: string; shadowed: boolean }>(
    "An outcome's condition can never hold, or earlier outcomes take every case of it.",
    ({ name, shadowed }) => [
      `The outcome \`${name}\` can never be reached.`,
      shadowed
        ? "The first outcome that matches wins, and earlier ones take every case of this. Put the narrower one first."
        : "Its `when` never holds. Compare it with what the dice and the inputs can be.",
    ],
  ),
  "example-failed": error<{ rule: string; example: string; problem: string }>(
    "A rule or table does not give what its example expects.",
    ({ rule, example, problem }) => [
      `The example \`${example}\` of \`${rule}\` fails. ${problem}`,
      "If the rule is right, change the example; if the example is right, mend the rule.",
    ],
  ),
};
