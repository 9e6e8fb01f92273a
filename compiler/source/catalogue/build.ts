import { error } from "./entry.js";

export const buildMessages = {
  "output-in-the-way": error<{ files: string }>(
    "A build would have to replace a file that it did not write, or one that was edited since.",
    ({ files }) => [
      `The build would replace ${files}, which it did not write or which was edited since. Nothing was changed.`,
      "Move or delete what is in the way, or build somewhere else with `--out`.",
    ],
  ),
  "output-holds-ruleset": error(
    "The folder that a build would write is the one that holds the ruleset.",
    () => [
      "This folder holds the ruleset itself, so its build cannot go here.",
      "Build somewhere else with `--out`.",
    ],
  ),
  "output-shared": error<{ id: string }>(
    "Two rulesets in one build have the same id, and so would have the same folder.",
    ({ id }) => [
      `Another ruleset in this build already has the id \`${id}\`.`,
      "Give one of them another `id`, or build them apart with `--out`.",
    ],
  ),
  "output-not-written": error<{ reason: string }>(
    "The system would not let a build write its files.",
    ({ reason }) => [
      `The build could not be saved: ${reason}`,
      "Close any program that has one of its files open, and check that the folder may be written to and has room.",
    ],
  ),
  "sheet-named-play": error(
    "A sheet is named `play`, so its file would be that of the play page.",
    () => [
      "The sheet named `play` and the play page would both be `sheets/play.html`.",
      "Rename the sheet, or leave `play` out of `--format`.",
    ],
  ),
  "several-characters": error<{ name: string; names: readonly string[] }>(
    "The name given for a character's page stands for more than one preset.",
    ({ name, names }) => [
      `\`${name}\` stands for ${names.length} presets, and a page is for one.`,
      `Name one with its record, as in \`${names[0]}\`.`,
    ],
  ),
  "bad-package-name": error<{ name: string }>(
    "The name or scope given for a package is not one that npm allows.",
    ({ name }) => [
      `\`${name}\` cannot be the name of a package.`,
      "Use small letters, digits and hyphens, as in `kite-duel`, and no name of one of Node's own modules, such as `events`. Give another with `--name`, or add `--scope @my-table`.",
    ],
  ),
};
