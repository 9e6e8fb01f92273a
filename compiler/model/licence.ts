import type { Source } from "./ruleset.js";

/** The line of a licence where those who build on the work must add their own notices. */
const CREDITS_LINE = /^[ \t]*\{\{\s*credits\s*\}\}[ \t]*$/m;

/** Sources whose licences name, at `{{ credits }}`, each source that has no licence text. */
export function withCreditsInLicences(sources: readonly Source[]): Source[] {
  const notices = sources.filter(({ licenseText }) => licenseText === undefined).map(noticeOf);
  const credits = [...new Set(notices.toReversed())].join("\n\n");
  return sources.map((source) => ({
    ...source,
    licenseText: source.licenseText
      ?.replace(CREDITS_LINE, () => credits)
      .replaceAll(/\n{3,}/g, "\n\n"),
  }));
}

/** A source's credit, after its title, date and holder unless the credit gives them already. */
function noticeOf({ title, author, publisher, year, credit = "" }: Source): string {
  const isCredited = [title, author, publisher, year].every((fact = "") => credit.includes(fact));
  if (isCredited) return credit.trim();
  const holders = [publisher, author].filter(Boolean).join("; ");
  const copyright = [year && `© ${year}`, holders].filter(Boolean).join(", ");
  const facts = [title, copyright].filter(Boolean).map((part = "") => part.replace(/\.?$/, "."));
  return [...facts, credit].join(" ").trim();
}
