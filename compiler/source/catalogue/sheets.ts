import { error, warning } from "./entry.js";

export const sheetMessages = {
  "stale-prose": warning<{ path: string; ruleset: string }>(
    "Logic has changed since the prose that tells of it was written.",
    ({ path, ruleset }) => [
      `\`${path}\` was written for logic that has since changed, so it is not printed.`,
      `Reread it, and rewrite it. If it is still true, run \`skywright accept ${ruleset} ${path}\`.`,
    ],
  ),
  "unmatched-branch": error<{ word: string }>(
    "In prose, an `{{ if }}` has no `{{ end }}`, or an `{{ else }}` or `{{ end }}` has no `{{ if }}`.",
    ({ word }) => [
      word === "if"
        ? "This `{{ if }}` is never ended."
        : `This \`{{ ${word} }}\` has no \`{{ if }}\` of its own.`,
      "Write `{{ if ties_lose }}You lose.{{ else }}Roll again.{{ end }}`. A cell, a card or a diagram's note takes only `{{ if a then b else c }}`.",
    ],
  ),
  "bad-diagram": error<{ problem: string; hint: string }>(
    "A diagram, or a line of a card, does not say clearly what to show.",
    ({ problem, hint }) => [problem, hint],
  ),
  "left-off-sheet": warning<{ what: string; reason: string }>(
    "A diagram or a card's line from the base no longer fits the house rules, and is not printed.",
    ({ what, reason }) => [
      `${what} is left out, because it no longer fits the rules. ${reason}`,
      "Mend it under `change`, or name it under `remove` to go without.",
    ],
  ),
  "bad-colour": error<{ text: string }>(
    "The accent colour is not written as hexadecimal digits.",
    ({ text }) => [
      `\`${text}\` is not a colour.`,
      'Write its six digits, in quotes: `accent: "#8a1c1c"`.',
    ],
  ),
  "bad-logo": error<{ path: string; problem: string }>(
    "The logo is missing, too large, outside the ruleset's folder or not a picture.",
    ({ path, problem }) => [
      `The logo \`${path}\` ${problem}.`,
      "Put a PNG, JPEG or SVG file of at most 2 MB in the ruleset's own folder, and give its name.",
    ],
  ),
  "missing-glyph": error<{ characters: string; fonts: string }>(
    "A PDF needs a character that its font does not have.",
    ({ characters, fonts }) => [
      `There is no ${characters} in ${fonts}.`,
      "Name a font file that has it with `--font`, or write it another way.",
    ],
  ),
  "bad-font": error<{ path: string }>("The font option does not name a font file.", ({ path }) => [
    `\`${path}\` is not a font, nor a folder that holds one.`,
    "Give `--font` the path of a .ttf, .otf or .ttc file, or of a folder with one family's files.",
  ]),
  "bad-template": error<{ name: string; problem: string }>(
    "The folder of templates holds none, or one of them fails.",
    ({ name, problem }) => [
      `\`${name}\` could not be used: ${problem}`,
      "The folder may hold sheet.html.hbs, sheet.css, sheet.md.hbs and sheet.typ. Start from a copy of the built-in one.",
    ],
  ),
};
