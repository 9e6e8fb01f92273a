/** Scripts that put spaces between words, so that a star inside a word is not emphasis. */
const ALPHANUMERIC = String.raw`\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{N}`;

/** The stars and underscores that Markdown may take for emphasis, but that a writer means as text. */
const LITERAL_MARKS = new RegExp(
  [
    // A product, as in "2d6*10" or "(level + 1)*STR".
    String.raw`(?<=[${ALPHANUMERIC})\]%½¼¾])\*(?=[${ALPHANUMERIC}(½¼¾]|[-−.]\d)`,
    // Dice times a number, as in "2d6 *10", unless a later word closes the emphasis.
    String.raw`(?<=d\d{1,3} )\*(?=\d+\b(?![^*\n]{0,80}[^\s\d*]\*))`,
    // A power, as in "2**level".
    String.raw`(?<=[\d)])\*\*(?=\d)`,
    // Blanks to fill in, as in "___ of ___" or "__/__".
    String.raw`(?<!\\)_{3,}|(?<![\p{L}\p{N}\\])_+(?=[/:.,]_)|(?<=_[/:.,])_+`,
  ].join("|"),
  "gu",
);

/** Prose with each star or underscore that is not emphasis replaced. */
export function replaceLiteralMarks(prose: string, replace: (mark: string) => string): string {
  return prose.replaceAll(LITERAL_MARKS, (marks) => marks.replaceAll(/./g, replace));
}

/** Prose for another program's Markdown reader, such as the one behind an editor's tooltips. */
export function escapeLiteralMarks(prose: string): string {
  return replaceLiteralMarks(prose, (mark) => `\\${mark}`);
}
