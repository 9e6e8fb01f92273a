import { error, warning } from "./entry.js";

export const translationMessages = {
  untranslated: warning<{ locale: string; count: number; first: readonly string[] }>(
    "Some words have no translation, or one that is fuzzy or was made for other words.",
    ({ locale, count, first }) => [
      `${count === 1 ? "One text has" : `${count} texts have`} no translation into ${locale} that holds, and ${count === 1 ? "is" : "are"} printed as written: ${first.map((path) => `\`${path}\``).join(", ")}${count > first.length ? " and more" : ""}.`,
      `Run \`skywright translate\` on the ruleset with \`--language ${locale}\`, and fill in the empty and fuzzy entries of this file.`,
    ],
  ),
  "bad-translation": error<{ context: string; problem: string }>(
    "A translation does not have the placeholders of its source.",
    ({ context, problem }) => [
      `The translation of \`${context}\` ${problem}.`,
      "Copy each placeholder from the source as it is. They may stand in another order.",
    ],
  ),
  "bad-translation-file": error<{ problem: string }>(
    "A translation's file is not a sound PO file.",
    ({ problem }) => [
      `This cannot be read as a PO file. ${problem}`,
      "Mend it, and save it as UTF-8. An editor such as Poedit keeps the format right.",
    ],
  ),
};
