import { offering, type Hint, type Rewrite } from "../hint.js";
import { error } from "./entry.js";

export const yamlMessages = {
  "bad-yaml": error<{ problem: string; hint: Hint }>(
    "A line is not laid out as YAML needs.",
    ({ problem, hint }) => [problem, hint],
  ),
  "bad-indentation": error(
    "A line starts further left or right than the lines that it belongs with.",
    () => [
      "This line does not line up with the lines around it.",
      "Entries that belong together start in the same column, and the parts of an entry start two spaces further in.",
    ],
  ),
  "indented-with-other-space": error<{ character: string; lines: number }>(
    "A line is indented with a tab or a no-break space.",
    ({ character, lines }) => [
      `This line is indented with ${character}${lines > 1 ? ` (${lines} lines are, in all)` : ""}.`,
      "Indent with ordinary spaces only, two for each level.",
    ],
  ),
  "needs-quotes": error<{ mark: string; mended: string; rewrite: Rewrite }>(
    "Text holds a mark that means something in YAML, such as `: `, or starts with one, such as `*`, `>` or `{`.",
    ({ mark, mended, rewrite }) => [
      `The \`${mark}\` here means something to YAML, so this needs quotes round it.`,
      offering(`Write \`${mended}\`.`, rewrite),
    ],
  ),
  "exclamation-mark": error<{ mended: string; rewrite: Rewrite }>(
    "A condition starts with `!`, which YAML would drop.",
    ({ mended, rewrite }) => [
      "`!` does not mean `not` here.",
      offering(`Write \`${mended}\`.`, rewrite),
    ],
  ),
  "missing-space": error<{ mark: string; mended: string; rewrite: Rewrite }>(
    "A colon, or a list's dash, has no space after it.",
    ({ mark, mended, rewrite }) => [
      `The \`${mark}\` needs a space after it.`,
      offering(`Write \`${mended}\`.`, rewrite),
    ],
  ),
  "split-at-comma": error<{ key: string; mended: string; rewrite: Rewrite }>(
    "A comma inside `{ }` cuts a value in two.",
    ({ key, mended, rewrite }) => [
      `Inside \`{ }\` a comma ends the value, so this one cuts \`${key}\` short.`,
      offering(
        `Write \`${mended}\`, or drop the braces and give each key a line of its own.`,
        rewrite,
      ),
    ],
  ),
  "comma-in-number": error<{ typed: string; mended: string; rewrite: Rewrite; inList: boolean }>(
    "A number inside `{ }` or `[ ]` has a comma, which splits it in two.",
    ({ typed, mended, rewrite, inList }) => [
      `The comma in \`${typed}\` splits it into separate numbers.`,
      offering(
        `Write \`${mended}\`${inList ? ", or put a space after each comma that separates two numbers" : ""}.`,
        rewrite,
      ),
    ],
  ),
  "empty-value": error<{ key: string; hint: Hint }>(
    "A key, or an item of a list, has nothing after it.",
    ({ key, hint }) => [`\`${key}\` has nothing after it.`, hint],
  ),
  "duplicate-key": error<{ key: string; first: string }>(
    "A key is written twice in one place, or a name in two files of one folder.",
    ({ key, first }) => [
      `\`${key}\` is written twice: here, and ${first}.`,
      "Join the two into one, or rename or delete one of them.",
    ],
  ),
  "unknown-anchor": error<{ name: string }>(
    "An alias such as `*name` has no `&name` above it.",
    ({ name }) => [
      `\`*${name}\` repeats something marked \`&${name}\`, and nothing above it in this file is.`,
      "Mark the value that it should repeat. If this is ordinary text, put it in quotes.",
    ],
  ),
  "second-document": error("A file goes on after a line of `---`.", () => [
    "A line of `---` or `...` ends the ruleset, and there is more after it.",
    "Delete that line, or start it with `#` to keep it as a divider.",
  ]),
};
