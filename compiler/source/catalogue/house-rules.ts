import type { Hint } from "../hint.js";
import { error, warning } from "./entry.js";

export const houseRuleMessages = {
  "nothing-extended": error<{ key: string }>(
    "A ruleset has `change`, `add` or `remove`, and no `extends` or `import`.",
    ({ key }) => [
      `\`${key}\` alters another ruleset, and this one does not say which.`,
      "Name it at the top of the file, as in `extends: ./kite-duel.yaml`.",
    ],
  ),
  "extends-itself": error<{ chain: string }>(
    "Following `extends` or `import` leads back to where it started.",
    ({ chain }) => [
      `These build on each other in a circle: ${chain}.`,
      "Point this at the ruleset that they are all based on.",
    ],
  ),
  "unknown-path": error<{ found: string; missing: string; hint: Hint }>(
    "A house rule's path leads to nothing in the base.",
    ({ found, missing, hint }) => [
      `${found === "" ? "The base" : `\`${found}\``} has no \`${missing}\`.`,
      hint,
    ],
  ),
  "path-too-wide": error<{ path: string; hint: Hint }>(
    "A house rule's path names a whole section, or a part of the base's header.",
    ({ path, hint }) => [`A house rule cannot alter \`${path}\` this way.`, hint],
  ),
  "already-exists": error<{ path: string; hint: Hint }>(
    "A house rule adds something that the base already has.",
    ({ path, hint }) => [`There is already a \`${path}\`.`, hint],
  ),
  "overwritten-change": error<{ path: string; later: string }>(
    "One change would undo another in the same house rule.",
    ({ path, later }) => [
      `This change to \`${path}\` would be lost, because \`${later}\` is replaced after it.`,
      "Keep one of the two, or make both alterations in the later one.",
    ],
  ),
  "changes-nothing": warning<{ path: string }>(
    "A change gives the value that the base has already.",
    ({ path }) => [
      `\`${path}\` has this value already.`,
      "Give it the value that you want, or delete the line.",
    ],
  ),
  "misplaced-before": error(
    "`before` stands somewhere other than directly in an entry of a house rule's `add`.",
    () => [
      "`before` does nothing here: it only places an entry of a house rule's `add`.",
      "Write the entries in the order that you want. To move one of the base's, put it under `remove` and again under `add`.",
    ],
  ),
  "parents-disagree": error<{ path: string; first: string; second: string }>(
    "Two rulesets under one `extends` alter the same thing in different ways.",
    ({ path, first, second }) => [
      `\`${first}\` and \`${second}\` disagree about \`${path}\`.`,
      `Settle it in the ruleset that extends both: write \`${path}:\` and the value that you want under \`change:\`, or list the path under \`remove:\`.`,
    ],
  ),
  "bad-set": error<{ typed: string }>(
    "`--set` is not followed by a path, `=` and a value.",
    ({ typed }) => [
      `\`${typed}\` is not a path, \`=\` and a value.`,
      "Write it as in `--set constants.stall_dc=14`, with no spaces round the `=`.",
    ],
  ),
};
