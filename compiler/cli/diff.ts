import { diskFiles } from "../build/disk.js";
import { focusOnEdits } from "../compile/focus.js";
import { shippedOutcomes } from "../compile/shipped.js";
import { diff as compare } from "../execute/diff/index.js";
import { diffInWords } from "../execute/diff/words.js";
import { writeChangeset } from "./changeset.js";
import { WrongCall } from "./failure.js";
import { open, opened } from "./open.js";
import { inert, print, printJson, styled } from "./terminal.js";

interface DiffOptions {
  readonly set?: readonly string[];
  readonly changeset?: string | true;
  readonly setups?: boolean;
  readonly json?: boolean;
}

export async function diff(
  first: string,
  second: string | undefined,
  { set, changeset, json, setups = true }: DiffOptions,
): Promise<void> {
  const after = open(second ?? first, { set }, second === undefined ? focusOnEdits : undefined);
  const base = second === undefined ? after.slicedBase() : open(first);
  if (base === undefined) {
    throw new WrongCall(
      `\`${first}\` extends nothing. Name a second ruleset to compare it with, or try a change with --set.`,
    );
  }
  const before = opened(base);
  const found = compare(before, after, {
    setups,
    known: shippedOutcomes(before.loaded, diskFiles()),
  });
  const folder = changeset === true ? ".changeset" : changeset;
  const written = folder && (await writeChangeset(found, before.loaded, folder));
  if (json) return printJson({ ...found, ...(written && { changeset: written }) });

  const others = second === undefined && !set ? after.loaded.parents.length - 1 : 0;
  const from = others > 0 ? `the ${others + 1} rulesets that it extends` : found.before.title;
  print(
    styled(
      "bold",
      `${found.after.title}, against ${from === found.after.title ? "what it was" : from}`,
    ),
  );
  if (found.changes.length === 0) print("\nNo rule, table, figure or sheet differs.");
  for (const { heading, lines } of diffInWords(found)) {
    print(`\n${styled("bold", heading)}`);
    for (const line of lines) print(`  ${inert(line)}`);
  }
  if (written) print(`\nWrote ${inert(written)}`);
}
