import { error, warning } from "./entry.js";

export const sceneMessages = {
  "input-has-no-source": error<{ action: string; input: string; entry?: boolean; near?: string }>(
    "An action runs a rule, and nothing says where one of its inputs comes from.",
    ({ action, input, entry, near }) =>
      entry
        ? [
            `The action \`${action}\` needs \`${input}\`, and this entry does not pass it.`,
            `Add \`given: {${input}: ...}\` here, or give it a default.`,
          ]
        : [
            `Nothing says where the action \`${action}\` gets \`${input}\` from.`,
            near !== undefined
              ? `The scene's \`given\` has \`${near}\`, which no rule takes. Is that a slip for \`${input}\`?`
              : `Name its source under the action's or the scene's \`given\`, list its values under \`choose\`, or give it a default.`,
          ],
    ({ action, input }) => [action, input],
  ),
  "given-does-not-fit": error<{ action: string; input: string; wanted: string; found: string }>(
    "The scene's `given` has the wrong type for one of the rules that take an input of that name.",
    ({ action, input, wanted, found }) => [
      `The action \`${action}\` needs \`${input}\` to be ${wanted}, but this is ${found}.`,
      `Give that action a \`given: {${input}: ...}\` of its own, or say with \`by\` and \`at\` which kinds of figure it is for.`,
    ],
    ({ action, input }) => [action, input],
  ),
  "not-for-every-kind": error<{
    name: string;
    role: string;
    place: string;
    lacking: string;
    fix: string;
  }>(
    "An expression reads a value that some kinds of figure do not have.",
    ({ name, role, place, lacking, fix }) => [
      `In ${place}, the ${role} may be ${lacking}, which has no \`${name}\`.`,
      fix,
    ],
    ({ name }) => [name],
  ),
  "not-a-place": error<{ written: string }>(
    "A scene sets or spends something that is not one of its values.",
    ({ written }) => [
      `\`${written}\` is not a value that the scene can change.`,
      "Name a value of `world`, `tracks` or `between`, or a field of a figure, as in `target.speed`.",
    ],
  ),
  "written-twice": error<{ place: string; first: string; second: string }>(
    "One step of an action gives a value two new values.",
    ({ place, first, second }) => [
      `\`${place}\` would be set twice at once: by ${first}, and by ${second}.`,
      "Keep one of them. An input that is a formula, such as `x + 0`, is not handed back.",
    ],
  ),
  "entry-needs-one-deed": error<{ name: string; found: string }>(
    "An entry of `before` or `after` has more than one of `then`, `do` and `offer`, or keys but none of these.",
    ({ name, found }) => [
      `The entry \`${name}\` has ${found}.`,
      "Give it one of `then`, `do` and `offer`. For two things to happen, write two entries.",
    ],
  ),
  "applies-to-nothing": warning<{ what: string; hint: string }>(
    "A part of a scene can never come into play.",
    ({ what, hint }) => [`${what} can never come into play.`, hint],
  ),
  "left-out-of-scene": warning<{ scene: string; parts?: string; reason: string }>(
    "A part of the base's scene no longer fits the house rules, and the scene is played without it.",
    ({ scene, parts, reason }) => [
      parts === undefined
        ? `The scene \`${scene}\` is left out, because it no longer fits the rules. ${reason}`
        : `The scene \`${scene}\` goes without what no longer fits the rules: ${parts}. ${reason}`,
      `Mend this line under \`change\`, by a path that starts \`scenes.${scene}\`, or name what you can do without under \`remove\`.`,
    ],
  ),
  "outcome-unknown-to-scene": warning<{
    scene: string;
    rule: string;
    name: string;
    tested: string;
  }>(
    "A house rule's new outcome takes rolls from one that the base's scene tests for.",
    ({ scene, rule, name, tested }) => [
      `The scene \`${scene}\` tests \`${rule}\` for \`${tested}\`, and does not take the new outcome \`${name}\` for it.`,
      `Say what it is to the scene: add \`counts_as: ${tested}\`, or another outcome, or \`counts_as: none\`.`,
    ],
  ),
  "offer-has-no-line": warning<{ tactic: string; actions: string; first: string }>(
    "A tactic has no line for an offer, and so always declines it.",
    ({ tactic, actions, first }) => [
      `The tactic \`${tactic}\` always declines ${actions}.`,
      `Add a line such as \`${first}: {}\`. To decline on purpose, write \`${first}: {when: false}\`.`,
    ],
  ),
};
