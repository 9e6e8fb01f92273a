import type { Hint } from "../hint.js";
import { error, warning } from "./entry.js";

export const fileMessages = {
  "ruleset-not-found": error<{ name: string; hint: Hint }>(
    "No file, folder, bundled ruleset or installed package has the name given.",
    ({ name, hint }) => [`There is no ruleset at \`${name}\`.`, hint],
  ),
  "unreadable-file": error<{ path: string; reason: string }>(
    "The system would not let a file or a folder be read.",
    ({ path, reason }) => [
      `\`${path}\` cannot be read (${reason}).`,
      "Check that you are allowed to open it, and that no other program has it locked.",
    ],
  ),
  "outside-folder": error<{ path: string }>(
    "A file of a ruleset is a link to something outside the ruleset's folder.",
    ({ path }) => [
      `\`${path}\` does not lead to a file inside the ruleset's folder.`,
      "Put a copy of the file in the folder, in place of the link.",
    ],
  ),
  "ignored-file": warning<{ name: string; mended: string }>(
    "A file in a ruleset's folder looks like YAML, but its name ends in `.txt`.",
    ({ name, mended }) => [
      `\`${name}\` is not read, because its name does not end in \`.yaml\`.`,
      `Rename it to \`${mended}\`.`,
    ],
  ),
  "not-utf8": error("A file is not saved as UTF-8, or as UTF-16 with a byte order mark.", () => [
    "This file has a character that cannot be read.",
    "Save the file as UTF-8: most editors offer that under Save As, as Encoding. If it is UTF-8 already, type the marked character again.",
  ]),
  "control-character": error<{ character: string }>(
    "A file holds an invisible control character.",
    ({ character }) => [
      `There is an invisible control character here (${character}).`,
      "Delete it, or type the line again. Text pasted from a PDF often brings these along.",
    ],
  ),
  "empty-file": error("A ruleset's file has nothing in it.", () => [
    "This file is empty.",
    "Start it with two lines such as `id: kite-duel` and `title: Kite Duel`. If you have typed them, save the file.",
  ]),
  "unknown-format": error<{ format: string }>(
    "The file is written in a version of the language that this release does not read.",
    ({ format }) => [
      `This file is in format ${format}, and this release of Skywright reads format 1.`,
      "Update Skywright. If you meant the version of your own rules, write `version` in place of `format`.",
    ],
  ),
  "header-outside-ruleset-file": error<{ key: string }>(
    "A file in a ruleset's folder, other than `ruleset.yaml`, has a header.",
    ({ key }) => [
      `\`${key}\` belongs in this folder's \`ruleset.yaml\`.`,
      "Every YAML file in the folder is part of one ruleset. Delete the header here, or, if this file is a ruleset of its own, move it out of the folder.",
    ],
  ),
};
