import type { ProseReview } from "../check/freshness.js";

/** What `check` says of prose beside its diagnostics. Neither note is of a fault, so neither is a warning. */
export function notesOn({ inherited, unrecorded }: ProseReview, target: string): string[] {
  const notes = [];
  if (inherited.length > 0)
    notes.push(
      [
        "This prose of the base tells of logic that has changed, so it is not printed:",
        ...inherited.map((path) => `  ${path}`),
        `Give your own words under \`change\`, or keep what is still true with \`skywright accept ${target} PATH\`.`,
      ].join("\n"),
    );
  if (unrecorded.length > 0)
    notes.push(
      `Some prose is new or rewritten. \`skywright accept ${target}\` records the logic that it tells of.`,
    );
  return notes;
}
