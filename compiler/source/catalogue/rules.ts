import { offering, reworded } from "../hint.js";
import { didYouMean } from "../suggest.js";
import { error, warning } from "./entry.js";

export const ruleMessages = {
  "rule-needs-one-body": error<{ name: string; found: readonly string[] }>(
    "A rule has none of `formula`, `modifiers`, `outcomes` and `repeat`, or more than one.",
    ({ name, found }) => [
      found.length === 0
        ? `The rule \`${name}\` does not say what it gives.`
        : `The rule \`${name}\` has both \`${found[0]}\` and \`${found[1]}\`.`,
      "Give it one of `formula`, `modifiers`, `outcomes` and `repeat`, or only `text` if it is guidance.",
    ],
  ),
  "repeat-needs-while": error<{ name: string; callee: string; outcome: string }>(
    "A rule has `repeat`, but no `while`.",
    ({ name, callee, outcome }) => [
      `The rule \`${name}\` does not say when to run \`${callee}\` again.`,
      `Add a line such as \`while: outcome == ${outcome}\`.`,
    ],
  ),
  "repeat-needs-outcomes": error<{ callee: string }>(
    "`repeat` names a table, or a rule that has no outcomes.",
    ({ callee }) => [
      `\`${callee}\` has no \`outcomes\`, so it hands nothing back to go on with.`,
      `Repeat a rule with \`outcomes\`. To add up several results, write \`sum(${callee}(...) for turn in 1..3)\`.`,
    ],
  ),
  "repeat-lacks-input": error<{ name: string; callee: string; input: string; type: string }>(
    "A rule lacks an input of the rule that it repeats, or gives it another type.",
    ({ name, callee, input, type }) => [
      `\`${callee}\` needs \`${input}\`, and \`${name}\` has no input of that name and type to give it.`,
      `Write \`${input}: ${type}\` under the \`inputs\` of \`${name}\`.`,
    ],
  ),
  "requirement-does-not-fit": error<{ requirement: string; rule: string; lacks?: string }>(
    "A shared requirement lists something that cannot have one, or a rule that lacks an input that it reads.",
    ({ requirement, rule, lacks }) =>
      lacks === undefined
        ? [
            `\`${rule}\` has no \`outcomes\`, \`formula\` or \`modifiers\`, so \`${requirement}\` cannot refuse it.`,
            "Take it off this list, and list the rules that use it.",
          ]
        : [
            `The requirement \`${requirement}\` reads \`${lacks}\`, which the rule \`${rule}\` does not have.`,
            `Give \`${rule}\` that input, or a requirement \`${requirement}\` of its own, or take it off this list.`,
          ],
    ({ requirement, rule, lacks = rule }) => [requirement, rule, lacks],
  ),
  "no-last-outcome": error<{ name: string }>(
    "A rule's last outcome has a `when`, so nothing may match.",
    ({ name }) => [
      `The rule \`${name}\` does not say what happens when no \`when\` holds.`,
      "Take the `when` off the last outcome, so that it has all the rest, or add one more that has none.",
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
  "condition-never-holds": warning<{
    condition: string;
    subject: string;
    low: number;
    high: number;
  }>(
    "A roll is compared with a number that it cannot reach.",
    ({ condition, subject, low, high }) => [
      `\`${condition}\` can never hold, since \`${subject}\` runs from ${low} to ${high}.`,
      "Change the condition to suit the dice, or take it out.",
    ],
  ),
  "needs-counts-as": error<{ rule: string; name: string; tested: string; caller?: string }>(
    "A house rule's new outcome takes rolls from one that another rule tests for.",
    ({ rule, name, tested, caller }) => [
      `The new outcome \`${name}\` of \`${rule}\` takes rolls from \`${tested}\`, which ${caller === undefined ? "a sheet" : `\`${caller}\``} tests for.`,
      `Say what it is to other rules: add \`counts_as: ${tested}\`, or another outcome, or \`counts_as: none\`.`,
    ],
  ),
  "sets-not-changes": warning<{ name: string; sign: string; amount: string }>(
    "A `then` gives an input a value that looks like a change to it.",
    ({ name, sign, amount }) => [
      `This makes \`${name}\` ${sign}${amount}, whatever it was before.`,
      offering(
        `To change it by that much, write \`${name} ${sign} ${amount}\`. To set it, write \`(${sign}${amount})\`.`,
        { text: `${name} ${sign} ${amount}` },
        { text: `(${sign}${amount})` },
      ),
    ],
  ),
  "almost-an-input": warning<{ name: string; input: string }>(
    "A `then` sets a new field whose name is nearly that of an input.",
    ({ name, input }) => [
      `This sets a new field, \`${name}\`, and leaves \`${input}\` as it was.`,
      reworded(
        didYouMean(input, name),
        (text) => `${text} If not, give \`${name}\` a \`label\` under \`results\`.`,
      ),
    ],
  ),
  "rolled-again": warning<{ dice: string }>(
    "The same dice are written in the `when` of two outcomes, and so are rolled twice.",
    ({ dice }) => [
      `This \`${dice}\` is a new roll, not the one that an earlier outcome tested.`,
      `To test one roll, make it a step, \`steps: {total: ${dice}}\`, and test \`total\`. For two rolls, make two steps.`,
    ],
  ),
  "almost-a-stack": warning<{ name: string; other: string }>(
    "One modifier's `stacks_as` is nearly that of another.",
    ({ name, other }) => [
      `No other modifier stacks as \`${name}\`, so this one always counts in full.`,
      `Did you mean \`${other}\`?`,
    ],
  ),
  "example-failed": error<{ rule: string; example: string; problem: string; ofDice: boolean }>(
    "A rule or table does not give what its example expects.",
    ({ rule, example, problem, ofDice }) => [
      `The example \`${example}\` of \`${rule}\` fails. ${problem}`,
      ofDice
        ? "`dice` lists one face for each die, in the order rolled. An explosion comes straight after its die."
        : "If the rule is right, change the example; if the example is right, mend the rule.",
    ],
  ),
};
